"""Dead processes, lost databases and full disks."""

import asyncio
import os
import resource
import shutil
import signal
import time

import pytest

from fabr.client import engine_control
from fabr.engine import engine, server, workers
from tests import chaos
from tests.support.bench import moves
from tests.support.model import Hold, call, definition, plan, read, write
from tests.support.person import Terminal, eventually, files_in, put, tree_of

pytestmark = pytest.mark.slow


@pytest.mark.timeout(400)
def test_chaos():
    killed, _, _ = chaos.shake(kills=6, seed=1)
    assert killed.total() >= 6


@pytest.fixture
def stop_without_the_reply(home, monkeypatch):
    monkeypatch.setattr(engine, "REPLY_SECONDS", 0)
    return lambda: asyncio.run(engine.stop(home))


def test_three_thousand_files_are_sorted_across_a_kill_and_undone(terminal, model, home):
    kinds = [f"k{number}" for number in range(10)]
    put(terminal.folder, {f"Inbox/{number}.{kinds[number % 10]}": str(number) for number in range(3_000)})
    for number, path in enumerate(sorted(terminal.folder.glob("Inbox/*"))):
        path.chmod([0o644, 0o600, 0o755, 0o444][number % 4])
    (terminal.folder / "Inbox").chmod(0o750)
    before = tree_of(terminal.folder)
    sort = call("move", **moves(*((f"Inbox/*.{kind}", f"Sorted/{kind}/") for kind in kinds)))
    model.script(plan=[plan(["Inbox", "Sorted"])], execute=[sort, call("trash", paths=["Inbox"])])
    task = terminal.json("run", "Sort")["id"]
    [worker] = workers.living(home)
    terminal.run("approve", task)

    eventually((terminal.folder / "Sorted/k5").exists)
    os.kill(worker.pid, signal.SIGKILL)
    assert 1_000 < len(list(terminal.folder.glob("Sorted/*/*"))) < 3_000
    assert terminal.json("wait", task)["status"] == "done"
    assert files_in(terminal.folder) == {f"Sorted/k{n % 10}/{n}.k{n % 10}": str(n).encode() for n in range(3_000)}
    assert model.results("execute")[0]["content"].startswith("Moved 3,000 paths")

    assert terminal.json("undo", task)["left"] == []
    assert tree_of(terminal.folder) == before


def test_a_server_that_dies_in_mid_call_comes_back_and_the_reply_is_not_paid_for_twice(terminal, model, home):
    hold = Hold(definition())
    model.script(define=[hold])
    task = terminal.json("run", "Make a list", "--detach")["id"]
    assert hold.reached.wait(60)
    dead = server.running(home)
    os.kill(dead.pid, signal.SIGKILL)
    eventually(lambda: (alive := server.running(home)) and alive.pid != dead.pid)
    time.sleep(5)  # The attempt's heartbeat runs out.
    hold.release.set()
    assert terminal.json("wait", task)["status"] == "needs-approval" and len(model.requests["define"]) == 1


@pytest.mark.parametrize("damage", [os.unlink, lambda file: file.write_text("no database " * 1_000)])
def test_without_temporals_database_a_task_goes_on_from_the_ledger(
    terminal, model, home, damage, stop_without_the_reply
):
    hold = Hold(write("b.md"))
    model.script(plan=[plan(["*.md"])], execute=[write("a.md"), hold, write("b.md")])
    task = terminal.json("run", "Make a list")["id"]
    terminal.run("approve", task)
    assert hold.reached.wait(60)
    stop_without_the_reply()
    for file in list(home.path.glob("engine/*.sqlite*")):
        damage(file)
    terminal.run("resume", task)
    assert terminal.json("wait", task)["status"] == "done"
    assert sorted(files_in(terminal.folder)) == ["a.md", "b.md"] and len(model.requests["plan"]) == 1


def test_edits_made_while_the_engine_was_down_count_at_its_next_start(terminal, model, stop_without_the_reply):
    hold = Hold(definition())
    model.script(define=[definition(questions=["How long?"]), definition(), hold])
    answered, reworded = (terminal.json("run", title) for title in ("Answered", "Reworded"))
    cancelled = terminal.json("run", "Cancelled", "--detach")
    assert hold.reached.wait(60)
    stop_without_the_reply()
    assert "is stored" in terminal.run("approve", reworded["id"], env={"TEMPORAL_ADDRESS": "127.0.0.1:9"}).stderr
    time.sleep(2)
    for task, old, new in [
        (answered, "Answer:", "Answer: Five days"),
        (reworded, "`list.md`", "other.md"),
        (cancelled, "status: working", "status: cancelled"),
    ]:
        record = terminal.folder / task["path"]
        record.write_text(record.read_text().replace(old, new))
    terminal.run("up")

    eventually(lambda: "status: needs-approval" in (terminal.folder / answered["path"]).read_text())
    assert "Writes: other.md" in terminal.json("wait", reworded["id"])["waiting"]["plan"]
    assert "was marked cancelled" in (terminal.folder / cancelled["path"]).read_text()
    assert len(model.requests["define"]) == 3 and not model.requests["execute"]


def test_a_workspace_that_is_moved_keeps_its_tasks_and_a_copy_has_none(terminal, model, home):
    model.script(execute=[write()])
    task = terminal.json("run", "Make a list")["id"]
    copy = shutil.copytree(terminal.folder, terminal.folder.with_name("copy"))
    terminal.folder = terminal.folder.rename(terminal.folder.with_name("moved"))
    assert "--take-over" in terminal.fails("-C", copy, "approve", task)
    terminal.run("approve", task)
    assert terminal.json("wait", task)["status"] == "done" and list(files_in(terminal.folder)) == ["list.md"]
    shutil.rmtree(terminal.folder)
    assert [one["away"] for one in Terminal(copy, terminal.env).json("status")["workspaces"]] == [False, True]


async def test_a_changed_pin_starts_a_fresh_database_and_waiting_tasks_go_on(terminal, workspace, monkeypatch):
    task, home = terminal.json("run", "Make a list")["id"], workspace.home
    old_database, installed = home.path / f"engine/temporal-{server.VERSION}.sqlite", server.program()
    with monkeypatch.context() as upgraded:
        upgraded.setattr(server, "VERSION", "next")
        upgraded.setattr(server, "program", lambda: installed)
        for process in (*workers.supervisors(home), *workers.living(home)):  # An upgrade replaces these too.
            await process.stop()
        await engine_control.up(home, workspace, False, print)
    assert old_database.exists() and (home.path / "engine/temporal-next.sqlite").exists()
    client = (await engine.connect(engine.endpoint(home))).client
    while not [run async for run in client.list_workflows(f"WorkflowId = '{workspace.ref(task).key}'")]:
        await asyncio.sleep(0.2)
    terminal.run("approve", task)
    assert terminal.json("wait", task)["status"] == "done"


async def test_a_read_only_file_needs_help_and_stays_whole(person, model):
    put(person.folder, {"list.md": "hat\n"})
    (person.folder / "list.md").chmod(0o444)
    model.script(execute=[read("list.md"), write()])
    stuck = await person.run_approved()
    assert stuck.status == "needs-help" and "list.md cannot be used: The file is read-only" in stuck.waiting.message
    assert files_in(person.folder) == {"list.md": b"hat\n"}
    (person.folder / "list.md").chmod(0o644)
    assert (await person.resume()).status == "done" and files_in(person.folder) == {"list.md": b"socks\n"}


async def test_a_read_only_record_needs_help_too(person, model):
    model.script(define=[lambda _: person.record.chmod(0o444) or definition()])
    assert "read-only" in (await person.run()).waiting.message
    person.record.chmod(0o644)
    assert (await person.resume()).status == "needs-approval"


async def test_a_write_that_runs_out_of_room_needs_help_and_leaves_the_file_whole(person, model):
    """The kernel's limit on a file's size fails a write half way, as a full disk does."""
    large, unlimited = "hat\n" + "x" * 18_000_000, resource.getrlimit(resource.RLIMIT_FSIZE)
    put(person.folder, {"list.md": large})
    await person.workspace.home.blobs.keep(large.encode())
    await person.workspace.home.blobs.keep(large.replace("hat", "cap").encode())
    model.script(execute=[read("list.md"), call("edit_file", path="list.md", old="hat", new="cap")])
    await person.run()
    resource.setrlimit(resource.RLIMIT_FSIZE, (17_000_000, unlimited[1]))
    try:
        stuck = await person.approve()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, unlimited)
    assert stuck.status == "needs-help" and "Free some disk space" in stuck.waiting.message
    assert files_in(person.folder) == {"list.md": large.encode()}
    assert (await person.resume()).status == "done" and files_in(person.folder)["list.md"].startswith(b"cap\n")


async def test_a_home_that_is_nearly_full_gives_up_its_reserve_and_asks_for_help(person, model, monkeypatch):
    await person.run()
    with monkeypatch.context() as full:
        usage = shutil.disk_usage(person.folder)._replace(free=1_000)
        full.setattr(shutil, "disk_usage", lambda _: usage)
        assert "is full" in (await person.approve()).waiting.message
        assert not (person.workspace.home.path / "reserve").exists() and not model.requests["execute"]
    assert (await person.resume()).status == "done"
