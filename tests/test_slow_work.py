"""Temporal runs the slow work: each piece is an activity, survives a lost heartbeat, and is given up in the end."""

import asyncio
import json
import signal
import subprocess
import sys
from contextlib import ExitStack

import pytest
from temporalio import activity

from fabr.agent.crash_limit import crash_limit
from fabr.client.pages import page_manager
from fabr.core.changes import Action, Change
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.protocol import REFRESH_WORKFLOW, PageRef
from fabr.engine.connection import task_queue
from fabr.ledger.journal import EntryState
from fabr.sandbox.process import Jail
from tests.support.bench import Bench, moves
from tests.support.model import call, plan, read, write
from tests.support.pages import approve, make_page, snapshot_of
from tests.support.person import eventually, files_in, put, soon
from tests.support.services import BrightData

pytestmark = pytest.mark.slow

MOST_CRASHES = 2  # Fewer than Fabr allows, because each takes seconds.
# A worker in which one tool kills the process, as a crash in a library or running out of memory would.
DYING_WORKER = f"""
import os, signal, sys
from fabr.agent import crash_limit
from fabr.agent.tools import move, read
from fabr.cli.main import main

async def die(tool, call):
    os.kill(os.getpid(), signal.SIGKILL)

read.ReadFile.run = move.Trash.run = die
crash_limit.MOST_CRASHES = {MOST_CRASHES}
sys.argv = ["fabr", "worker"]
main()
"""


@pytest.fixture
def web(home, monkeypatch):
    monkeypatch.delenv("FABR_CAPABILITIES")
    with BrightData() as service:
        service.configure(monkeypatch)
        yield service


async def activities_in(handle):
    """Those that are not local: for each, its name, its summary and the event's attributes."""
    found = []
    for event in (await handle.fetch_history()).events:
        if event.HasField("activity_task_scheduled_event_attributes"):
            scheduled = event.activity_task_scheduled_event_attributes
            found.append((scheduled.activity_type.name, json.loads(event.user_metadata.summary.data), scheduled))
    return found


async def test_each_command_check_outside_call_and_move_is_an_activity(web, person, model):
    put(person.folder, {"a.md": "a"})
    model.script(
        plan=[plan(["*.md"], ["shell", "web_search"], checks=["grep CONTENT b.md", "false"])],
        execute=[
            call("run_command", command="echo CONTENT > a.md"),
            [call("move", **moves(("a.md", "b.md"))), write(), call("web_search", query="CONTENT")],
        ],
    )
    await person.run_approved()
    assert (await person.grant()).status == "done"
    await person.handle.result()

    activities = await activities_in(person.handle)
    assert [(name, summary) for name, summary, _ in activities if name != "ask_model"] == [
        ("prepare_approval", "Work out the held changes"),
        ("run_command", "run_command echo"),
        ("move_files", "move a.md → b.md"),
        ("call_service", "web_search"),
        ("list_checks", "List the plan's checks"),
        ("run_check", "Check 1 of 2: grep"),
        ("run_check", "Check 2 of 2: false"),
        ("make_commit", "Make the plan's commit, if it has one"),
    ]
    assert all(one.heartbeat_timeout.seconds and one.retry_policy.maximum_attempts for _, _, one in activities)
    assert not any(b"CONTENT" in event.SerializeToString() for event in (await person.handle.fetch_history()).events)
    assert "CONTENT\n(Exit code 0)" in model.brief("evaluate") and "(Exit code 1)" in model.brief("evaluate")


async def test_a_lost_heartbeat_repeats_no_command_check_or_outside_call(web, person, model, monkeypatch):
    """Heartbeats are dropped on the way to Temporal, and each piece of work is held until it has been retried."""
    retried, commands, run_in_jail = set(), [], Jail.run

    def drop_heartbeat():
        if activity.info().attempt > 1:
            retried.add(activity.info().activity_type)
            beat()

    def run_once_retried(jail, command, *arguments):
        if kind := {"echo x >> list.md": "run_command", "cat list.md": "run_check"}.get(command):
            commands.append(command)
            eventually(lambda: kind in retried)
        return run_in_jail(jail, command, *arguments)

    beat = activity.heartbeat
    monkeypatch.setattr(activity, "heartbeat", drop_heartbeat)
    monkeypatch.setattr(Jail, "run", run_once_retried)
    web.hold()
    model.script(
        plan=[plan(requires=["shell", "web_search"], checks=["cat list.md"])],
        execute=[call("run_command", command="echo x >> list.md"), call("web_search", query="desks")],
    )
    await person.run_approved()
    granting = asyncio.create_task(person.grant())
    await soon(lambda: "call_service" in retried)
    web.release()
    assert (await granting).status == "done"
    assert commands == ["echo x >> list.md", "cat list.md"] and files_in(person.folder) == {"list.md": b"x\n"}
    assert web.count == 1 and not any(result["is_error"] for result in model.results("execute"))


@pytest.mark.timeout(400)
@pytest.mark.parametrize("deadly", [read("a.md"), call("trash", paths=["a.md"])], ids=["local", "activity"])
def test_a_tool_that_keeps_killing_its_worker_needs_help(terminal, model, temporal, deadly):
    put(terminal.folder, {"a.md": "a"})
    model.script(plan=[plan(["a.md"])], execute=[deadly])
    terminal.env |= {"TEMPORAL_ADDRESS": temporal}
    with ExitStack() as stack:

        def start_worker():
            command = [sys.executable, "-c", DYING_WORKER]
            worker = stack.enter_context(subprocess.Popen(command, cwd=terminal.folder, env=terminal.env))
            stack.callback(worker.kill)
            return worker

        # All are started first, so that no command finds none and starts a healthy one.
        workers = [start_worker() for _ in range(MOST_CRASHES + 1)]
        eventually(lambda: len(terminal.json("status")["worker_pids"]) == len(workers), seconds=200)
        task = terminal.json("run", "Tidy up")["id"]
        terminal.run("approve", task)
        stuck = terminal.json("wait", task)
        assert stuck["status"] == "needs-help" and f"died {MOST_CRASHES} times in a row" in stuck["waiting"]["message"]
        assert [worker.poll() for worker in workers].count(-signal.SIGKILL) == MOST_CRASHES

        terminal.run("resume", task, "--hint", "Leave that file alone")
        assert terminal.json("wait", task)["status"] == "done" and files_in(terminal.folder) == {"a.md": b"a"}


async def test_refresh_now_is_a_workflow_that_only_the_person_can_ask_for(person):
    workspace, client = person.workspace, person.connection.client
    make_page(workspace, script="""print('{"set": {"ran": true}}')""", refresh={"enabled": False})
    with pytest.raises(FabrError, match="fabr page approve board"):
        await page_manager.refresh(workspace, "board")
    await approve(workspace)

    page, queue = PageRef(workspace.id, "board"), task_queue(workspace)
    unasked = await client.execute_workflow(REFRESH_WORKFLOW, page, id=f"unasked-{workspace.id}", task_queue=queue)
    assert unasked.startswith("skipped")

    await page_manager.refresh(workspace, "board")
    assert (await snapshot_of(workspace))["kv"] == {"ran": True}
    query = f"TaskQueue = '{queue}' AND WorkflowId STARTS_WITH 'refresh-board-' AND ExecutionStatus = 'Completed'"
    async with asyncio.timeout(60):
        while not (runs := [run async for run in client.list_workflows(query)]):
            await asyncio.sleep(0.2)
    [(name, summary, _)] = await activities_in(client.get_workflow_handle(runs[0].id))
    assert (name, summary) == ("refresh_page", "Run the script of board")


async def test_deaths_do_not_add_up_while_a_call_gets_further_each_time(workspace):
    task, journal = (await Bench.make(workspace)).task, workspace.ledger.journal
    journal.intend(task.at, "call", [Change(Action.MAKE_FOLDER, Location(str(number))) for number in range(9)])
    cut_short = []  # A start that is never left is what a killed worker leaves behind.
    for entry in journal.of_call("call"):
        cut_short.append(start := crash_limit(task, "call", "move"))
        start.__enter__()
        journal.mark(entry, EntryState.DONE)
    with pytest.raises(FabrError, match="died 5 times"):
        for _ in range(6):
            cut_short.append(start := crash_limit(task, "call", "move"))
            start.__enter__()
