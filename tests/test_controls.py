"""Pausing, shelving, redoing, confirming each change, and taking over from another machine."""

import asyncio
import shutil

import pytest

from fabr.client.tasks import controls, decisions, todos, views
from fabr.core.errors import FabrError, Superseded
from fabr.core.status import Command, Status
from fabr.engine import workers
from fabr.home.home import Home
from fabr.tasks import transitions
from fabr.worker.task_queue import serving
from fabr.workspace.workspace import Workspace
from tests.support.bench import Bench, moves
from tests.support.model import Hold, call, definition, finish, plan, read, text, write
from tests.support.person import Person, files_in, put, reached
from tests.support.waits import WAITS, bring_to


async def held(person, model, *later):
    hold = Hold(write())
    model.script(execute=[hold, *later])
    await person.run()
    await person.approve(wait=False)
    await reached(hold)
    return hold


async def test_a_pause_in_mid_call_changes_nothing_and_wastes_no_reply(person, model):
    hold = await held(person, model)
    assert (await person.stop("pause")).status == "paused" and "status: paused" in person.record.read_text()
    hold.release.set()
    task = person.task
    async with asyncio.timeout(60):
        while not task.ledger.conversations.turn(task.thread, 3):
            await asyncio.sleep(0.05)
    await asyncio.sleep(0.5)
    assert not files_in(person.folder)
    assert (await person.resume()).status == "done", "the approval stays"
    assert files_in(person.folder) == {"list.md": b"socks\n"}
    assert len(model.requests["execute"]) == 2


async def test_a_resume_before_the_reply_has_come_does_not_ask_again(person, model):
    hold = await held(person, model)
    await person.stop("pause")
    await asyncio.sleep(0.5)
    await controls.resume(person.workspace, person.todo, print)
    await asyncio.sleep(0.5)
    hold.release.set()
    assert (await person.wait()).status == "done" and len(model.requests["execute"]) == 2


async def test_a_suspended_task_has_no_workflow_and_no_approval(person, model):
    hold = await held(person, model, write("list.md", "hat\n"))
    shelved = await person.stop("suspend")
    assert (shelved.status, shelved.waiting) == ("suspended", None)
    assert await person.handle.result() == "suspended"
    hold.release.set()
    assert (await person.resume(budget=7)).status == "needs-approval" and not files_in(person.folder)
    assert (await person.approve()).budget_usd == 7
    assert files_in(person.folder) == {"list.md": b"hat\n"} and len(model.requests["plan"]) == 1


@pytest.mark.parametrize("status", WAITS)
async def test_each_wait_can_be_paused_suspended_redone_and_cancelled(person, model, status):
    waiting = await bring_to(status, person, model)
    assert (await person.stop("pause")).waiting is None
    with pytest.raises(FabrError, match="is paused"):
        await person.approve()
    resumed = await person.resume()
    assert resumed.status == "needs-approval" if status == "needs-help" else resumed.status == status
    assert status in ("needs-help", "needs-harness") or resumed.waiting == waiting.waiting

    assert (await person.stop("suspend")).status == "suspended"
    assert (await person.resume()).status in ("needs-answer", "needs-harness", "needs-approval")
    assert (await person.redo()).status in ("needs-answer", "needs-approval")
    assert (await person.stop("cancel")).status == await person.handle.result() == "cancelled"


async def test_plan_a_is_approved_then_replaced_and_nothing_is_written_until_b_is(person, model):
    hold = await held(person, model, [write("list.md"), write("b.md")])
    model.script(plan=[plan(["b.md"])])
    assert "Writes: `b.md`" in (await person.redo(hint="Call it b")).waiting.plan
    hold.release.set()
    await asyncio.sleep(0.5)
    assert not files_in(person.folder) and "Call it b" in model.brief("plan")
    assert (await person.approve()).status == "done"
    assert list(files_in(person.folder)) == ["b.md"]


async def test_a_redo_of_a_finished_task_drops_the_old_verdicts_and_keeps_the_story(person, model):
    model.script(execute=[write()])
    first = await person.run_approved()
    again = await person.redo()
    assert again.status == "needs-approval" and again.spent_usd > first.spent_usd
    record = person.record.read_text()
    assert "**pass**" not in record and "approved the plan" in record and "created [`list.md`]" in record


async def test_with_ask_each_change_waits_with_its_diff_and_reason(person, model):
    put(person.folder, {"list.md": "hat\n", "old.md": "old\n"})
    edit = call("edit_file", path="list.md", old="hat", new="cap", reason="You said cap.")
    model.script(
        plan=[plan(["*.md"])],
        execute=[read("list.md"), edit, [text("It is unused."), call("trash", paths=["old.md"])], finish()],
    )
    await person.run(ask=True)
    first = await person.approve()
    assert first.status == "needs-grant" and files_in(person.folder)["list.md"] == b"hat\n"
    assert first.waiting.diff == "--- list.md\n+++ list.md\n@@ -1,1 +1,1 @@\n-hat\n+cap"
    assert first.waiting.message == "edited list.md. The agent's reason: You said cap."

    second = await person.grant(first.waiting.digest)
    assert "trashed old.md" in second.waiting.message and "It is unused." in second.waiting.message
    with pytest.raises(FabrError, match="changed since you read it"):
        await person.grant(first.waiting.digest)
    assert (await person.deny("I need it")).status == "done"
    assert files_in(person.folder) == {"list.md": b"cap\n", "old.md": b"old\n"}
    assert "I need it" in model.told("execute") and "I need it" in model.brief("evaluate")


async def test_a_grant_does_not_cover_what_came_after_it_was_asked_for(person, model):
    put(person.folder, {"a.tmp": "a"})
    model.script(plan=[plan(["*.tmp"])], execute=[call("trash", paths=["*.tmp"])])
    await person.run(ask=True)
    await person.approve()
    put(person.folder, {"b.tmp": "b"})
    assert "trashed b.tmp" in (await person.grant()).waiting.message
    assert len(files_in(person.folder)) == 2


async def test_two_tasks_never_overwrite_each_other(workspace):
    one, two = await Bench.make(workspace), await Bench.make(workspace)
    put(one.folder, {"list.md": "milk\n"})
    for bench, addition in ((one, "eggs"), (two, "bread")):
        await bench.does("read_file", path="list.md")
        bench.store_call("write_file", path="list.md", content=f"milk\n{addition}\n")
    results = await asyncio.gather(one.use(), two.use())
    assert sorted(result.failed for result in results) == [False, True]
    assert files_in(one.folder)["list.md"] == (b"milk\nbread\n" if results[0].failed else b"milk\neggs\n")


async def test_a_pause_stops_a_large_call_between_two_files_and_it_goes_on_later(workspace):
    bench = await Bench.make(workspace)
    put(bench.folder, {f"{number}.txt": "x" for number in range(400)})
    bench.store_call("move", **moves(("*.txt", "sorted/")))
    moving = asyncio.create_task(bench.use())
    while not list(bench.folder.glob("sorted/*")):
        await asyncio.sleep(0)
    transitions.stop(bench.task, Command.PAUSE, "")
    with pytest.raises(Superseded):
        await moving
    assert 0 < len(bench.task.effects) == len(list(bench.folder.glob("sorted/*"))) < 400
    transitions.set_status(bench.task, Status.WORKING)
    assert (await bench.use()).text.startswith("Moved 400 paths")


@pytest.fixture
def other_machine(person, tmp_path):
    """A synced copy of the workspace, with a home of its own. Calling it syncs the folder there."""

    def sync():
        shutil.copytree(person.workspace.root, tmp_path / "synced", dirs_exist_ok=True)
        return Workspace(tmp_path / "synced", Home(tmp_path / "other-home"))

    return sync


async def test_another_machine_can_read_answer_and_cancel_but_not_approve(person, model, other_machine):
    model.script(define=[definition(questions=["How long?"])])
    await person.run()
    there = other_machine()
    todo = await todos.find(there, person.todo.id, there.root)
    assert (await views.view(there, todo)).elsewhere == person.workspace.machine
    await decisions.answer(there, todo, ["Five days"], print)
    shutil.copy(there.root / todo.location.path, person.record)
    assert (await person.wait()).status == "needs-approval"

    other_machine()
    for refused in (decisions.approve(there, todo, None, print), controls.run(there, todo, print)):
        with pytest.raises(FabrError, match="--take-over"):
            await refused
    await controls.stop(there, todo, Command.CANCEL)
    shutil.copy(there.root / todo.location.path, person.record)
    assert await person.handle.result() == "cancelled"


async def test_a_take_over_goes_on_from_the_record_and_the_first_machine_lets_go(person, model, other_machine):
    hold = await held(person, model, write("list.md", "hat\n"))
    there = other_machine()
    workers.register_self(there, person.connection.endpoint.address)
    async with serving(there, person.connection):
        taker = Person(there, person.connection)
        taker.todo = person.todo
        assert (await taker.resume(take_over=True)).status == "needs-approval"
        taken = taker.record.read_bytes()
        person.record.write_bytes(taken)
        assert await person.handle.result() == "suspended"
        hold.release.set()
        assert (await taker.approve()).status == "done"
    assert person.record.read_bytes() == taken and not files_in(person.folder)
    assert files_in(taker.folder) == {"list.md": b"hat\n"} and len(model.requests["plan"]) == 1
    assert taker.record.read_text().count("Cost:") == 1 and "Make a list" in model.brief("execute")
