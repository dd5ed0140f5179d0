"""What waits on a silent SSH host holds up nothing local, and the locks that allow this lose no update."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from fabr.client import sources
from fabr.client.files import space, task_undo, texts
from fabr.core.changes import Action, Change
from fabr.core.location import Location
from fabr.ledger.journal import Cause, EntryState
from fabr.ssh import login
from tests.support.model import Hold, call, plan, write
from tests.support.person import Person, files_in, put, reached, soon
from tests.support.sshd import sshd


@pytest.fixture
def server(home, monkeypatch):
    """With no keepalives, what waits for it goes on waiting for longer than a test does."""
    monkeypatch.delenv("SSH_AUTH_SOCK", raising=False)
    monkeypatch.setitem(login._WHATEVER_THE_CONFIG_SAYS, "keepalive_interval", 0)
    with sshd() as running:
        monkeypatch.setenv("FABR_SSH_CONFIG", str(running.config))
        (running.home / "projects/inner").mkdir(parents=True)
        yield running


@pytest.fixture
async def box(server, workspace):
    """It reads the settings, so it must come after `person`, which sets some."""
    await sources.add(workspace, "box", "box:~/projects")


@asynccontextmanager
async def in_turn(workspace, source):
    """As another process would be, which shares no lock with the caller."""
    entered, leave = asyncio.Event(), asyncio.Event()

    async def hold():
        async with workspace.applier.turn([source]):
            entered.set()
            await leave.wait()

    holder = asyncio.create_task(hold())
    await entered.wait()
    yield
    leave.set()
    await holder


async def test_a_task_that_waits_on_a_silent_host_holds_up_no_local_task_decision_undo_or_save(
    server, person, box, model
):
    workspace, hold = person.workspace, Hold(call("trash", paths=["@box/old.md"]))
    put(server.home / "projects", {"old.md": "old"})
    model.script(plan=[plan(["@box/*.md"])], execute=[hold])
    await person.add("Tidy @box")
    await person.run()
    await person.approve(wait=False)
    await reached(hold)
    server.cable.silence(after_bytes=1)  # The tool's first request, which it makes while it holds its locks.
    hold.release.set()
    await soon(lambda: server.cable.is_silent)

    local = Person(workspace, person.connection)
    model.script(execute=[write()])
    async with asyncio.timeout(90):
        assert (await local.run_approved()).status == "done" and files_in(local.folder)
        await task_undo.undo(workspace, local.todo)
        await texts.save(workspace, Location("Trip/note.md"), "", "Saved")
        await local.add("Another")
        await local.run()
        assert (await local.stop("cancel")).status == "cancelled"
    assert files_in(local.folder) == {"note.md": b"Saved"}

    assert person.task.state.status == "working"
    server.cable.restore()
    assert (await person.wait()).status == "done" and not files_in(server.home / "projects")


async def test_a_silent_host_holds_up_no_queued_local_task(server, person, box):
    earlier = Person(person.workspace, person.connection)
    await earlier.add("Book a room")
    await person.add(after=[earlier.todo])
    assert (await person.run()).status == "queued"
    server.cable.silence()
    await earlier.stop("complete")
    await person.until("needs-approval")
    server.cable.restore()


@pytest.mark.parametrize("is_remote", [False, True])
async def test_sources_that_overlap_lose_no_update(server, workspace, tmp_path_factory, is_remote):
    outer = server.home / "projects" if is_remote else tmp_path_factory.mktemp("outer")
    put(outer, {"inner/count.md": ""})
    host = "box:" if is_remote else ""
    await sources.add(workspace, "outer", f"{host}{outer}")
    await sources.add(workspace, "inner", f"{host}{outer}/inner")
    names = [Location("inner/count.md", "outer"), Location("count.md", "inner")] * 3
    await asyncio.gather(*(texts.edit(workspace, name, lambda text: f"{text}x") for name in names))
    assert (outer / "inner/count.md").read_text() == "xxxxxx"


async def test_a_call_with_local_and_remote_changes_is_abandoned_only_once_its_host_is_unlocked(box, workspace):
    journal, changes = workspace.ledger.journal, [Change(Action.MAKE_FOLDER, Location("a", at)) for at in ("", "box")]

    async def states_after_a_local_turn():
        async with workspace.applier.turn():
            return {entry.state for entry in journal.of_call("both")}

    async with in_turn(workspace, "box"):
        journal.intend_for_person(workspace.id, "both", changes, Cause.PERSON)
        assert await states_after_a_local_turn() == {EntryState.PENDING}
    assert await states_after_a_local_turn() == {EntryState.SKIPPED}


async def test_freeing_space_waits_for_a_remote_change_and_holds_up_no_local_save(box, workspace):
    async with in_turn(workspace, "box"):
        freeing = asyncio.create_task(space.survey(workspace.home, 0, free=True))
        await asyncio.wait_for(texts.save(workspace, Location("note.md"), "", "Saved"), 60)
        assert not freeing.done()
    assert (await freeing).freed
