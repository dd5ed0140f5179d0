"""What a new worker does about tasks that wait: nothing, unless something happened while it was away."""

import asyncio

import pytest
from temporalio.client import WorkflowExecutionStatus

from fabr.core import limits
from fabr.core.location import WORKSPACE, Location
from fabr.core.status import Status
from fabr.engine import engine, workers
from fabr.engine.connection import Connection
from fabr.engine.feed import News
from fabr.ledger.events import EventKind
from fabr.tasks import record_edits
from fabr.worker import record_watcher
from fabr.worker.lost_workflows import LostWorkflows
from fabr.worker.record_watcher import Watcher
from fabr.worker.task_queue import serving
from fabr.worker.watched_places import WatchedPlaces
from tests.support.model import definition
from tests.support.person import Person

SLOW_POLL = News(is_slow_poll=True)


@pytest.fixture
async def alone(temporal, model, workspace, monkeypatch):
    """The person, with a task that waits for an answer, and whose worker has dealt with its record and stopped."""
    monkeypatch.setenv("TEMPORAL_ADDRESS", temporal)
    monkeypatch.setattr(limits, "TYPING_SECONDS", 0)
    model.script(define=[definition(questions=["Which year?"])])
    workers.register_self(workspace, temporal)
    person = Person(workspace, await engine.connect(await engine.start(workspace.home, None, print)))
    async with serving(workspace, person.connection):
        assert (await person.run()).status == "needs-answer"
    await watch_anew(workspace)
    return person


async def watch_anew(workspace):
    watcher = Watcher(workspace)
    async with asyncio.timeout(60):
        while again_in := await watcher.follow(SLOW_POLL):
            await asyncio.sleep(again_in)


def spy_on(monkeypatch, owner, name):
    calls, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given, **named: calls.append(given) or real(*given, **named))
    return calls


async def test_a_record_is_taken_up_again_only_if_it_or_its_task_has_changed(alone, monkeypatch):
    noticed = spy_on(monkeypatch, record_edits, "notice")
    alone.record.touch()
    await watch_anew(alone.workspace)
    assert not noticed

    alone.task.tell(EventKind.STORY, "Something happened.")
    await watch_anew(alone.workspace)
    assert "Something happened." in alone.record.read_text()

    alone.edit("status: needs-answer", "status: cancelled")
    await watch_anew(alone.workspace)
    assert alone.task.state.status is Status.CANCELLED


async def test_an_answer_that_the_last_worker_had_merged_but_not_yet_taken_is_taken(alone):
    alone.edit("Answer:", "Answer: 2026")
    await record_watcher.notice(alone.workspace, alone.task.ref, typing=True)
    assert alone.task.open_gate
    await watch_anew(alone.workspace)
    assert not alone.task.open_gate


async def test_only_a_workflow_that_is_not_listed_is_asked_about_and_it_comes_back(alone, monkeypatch):
    async def until_listed(wanted):
        async with asyncio.timeout(60):
            while await alone.connection.open_workflows(alone.workspace) != wanted:
                await asyncio.sleep(0.1)

    woken = spy_on(monkeypatch, Connection, "wake")
    await until_listed({alone.task.ref.key})
    await LostWorkflows(alone.workspace, alone.connection).restart_waiting(SLOW_POLL)
    assert not woken

    await alone.handle.terminate()
    await until_listed(set())
    async with serving(alone.workspace, alone.connection):
        await until_listed({alone.task.ref.key})
    assert alone.task.state.status is Status.NEEDS_ANSWER


@pytest.mark.parametrize("signal", [None, "answer"])
async def test_a_task_that_ends_while_it_is_woken_gets_no_second_workflow(alone, monkeypatch, signal):
    def after_the_end(call):
        async def late(*given, **named):
            if alone.task.state.status.has_workflow:
                alone.workspace.ledger.tasks.set_status(alone.task.ref, Status.DONE)
                await alone.handle.terminate()
            return await call(*given, **named)

        return late

    service, first_run = alone.connection.client.workflow_service, (await alone.handle.describe()).run_id
    for verb in ("describe", "signal", "start", "signal_with_start"):
        name = f"{verb}_workflow_execution"
        monkeypatch.setattr(service, name, after_the_end(getattr(service, name)))
    await alone.connection.wake(alone.workspace, alone.task.ref, signal)
    last = await alone.handle.describe()
    assert (last.run_id, last.status) == (first_run, WorkflowExecutionStatus.TERMINATED)


def test_places_follow_new_tasks_and_moves_and_put_the_last_active_first(workspace):
    ledger, places = workspace.ledger, WatchedPlaces(workspace, WORKSPACE)
    for task_id, path in (("a", "a.todo.md"), ("b", "Trip/b.todo.md"), ("c", "Trip/c.todo.md")):
        ledger.tasks.start(workspace.ref(task_id), Location(path), "Title", budget=1)
    places.load()
    assert list(places.folders()) == ["Trip", ""]
    assert (places.at(["Trip"]), places.at(["Trip/b.todo.md", "other.md"])) == ({"b", "c"}, {"b"})

    ledger.tasks.start(workspace.ref("d"), Location("New/d.todo.md"), "Title", budget=1)
    ledger.events.add(workspace.ref("d"), EventKind.STATUS, Status.WORKING)
    assert places.update([]) == {"d"}
    ledger.tasks.relocate(workspace.ref("a"), Location("Trip/a.todo.md"), "")
    assert places.update(["a", "b"]) == {"a"}
    assert list(places.folders()) == ["Trip", "New"]
