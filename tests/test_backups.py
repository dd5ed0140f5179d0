"""`fabr backup` and its restore."""

import asyncio
from datetime import date, timedelta
from pathlib import Path
from threading import Thread

import pytest

from fabr.agent import tool_runner
from fabr.client import backups, memory
from fabr.core.errors import FabrError
from fabr.core.grants import GrantState
from fabr.core.location import Location
from fabr.core.protocol import PageRef
from fabr.core.source_config import Target
from fabr.core.status import Status
from fabr.home.blobs import Blobs
from fabr.home.home import Home
from fabr.home.web_sessions import Logins
from fabr.ledger.routines import StandingApproval
from fabr.memory import stated_log
from fabr.tasks import own_addresses, record_edits, restoration, transitions, unasked_approval
from fabr.tasks.task import Task
from fabr.telegram import state as chat
from fabr.workspace import approved_folders, sources
from fabr.workspace.workspace import Workspace
from tests.support import pages, services
from tests.support.bench import Bench
from tests.support.model import Hold, call, finish, read, write
from tests.support.person import put

HIT, FARES = "https://shop.example/desks/1", "https://ferry.example/fares"


@pytest.fixture
def web(home, monkeypatch):
    with services.BrightData() as service:
        service.configure(monkeypatch)
        service.stock(3)
        yield service


async def restored(folder, to):
    return await backups.restore(Home(to), backups.read(folder), print)


def bytes_in(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


@pytest.mark.slow
def test_a_backup_of_a_running_home_goes_on_and_sends_nothing_twice(web, terminal, model, workspace, tmp_path):
    put(workspace.root, {"Shop/list.md": "milk\n", "Trip/a.md": "a", "Desk/a.md": "a"})
    model.script(execute=[read("list.md"), write("list.md", "socks\n"), finish(), call("web_search", query="oak")])
    done, granted, waiting = (terminal.json("add", name, "--in", name)["id"] for name in ("Shop", "Desk", "Trip"))
    terminal.run("run", done, "--yes")
    terminal.run("wait", done)
    for arguments in (("run", granted), ("wait", granted), ("approve", granted), ("wait", granted), ("run", waiting)):
        terminal.run(*arguments)
    terminal.run("wait", waiting)
    terminal.run("backup", tmp_path / "saved")
    assert "there already" in terminal.fails("backup", tmp_path / "saved")

    model.script(execute=[call("ask", question="Which?")])
    terminal.run("grant", granted)
    terminal.run("wait", granted)
    assert web.count == 1
    assert "Add --yes" in terminal.fails("backup", "--restore", tmp_path / "saved")
    terminal.run("backup", "--restore", tmp_path / "saved", "--yes")

    assert terminal.json("status")["worker_pids"]
    assert terminal.json("wait", granted)["status"] == "needs-grant" and web.count == 1
    assert "restored from a backup" in terminal.run("log", granted).stdout
    terminal.run("approve", waiting)
    assert terminal.json("wait", waiting)["status"] == "done"
    terminal.run("undo", done)
    assert (workspace.root / "Shop/list.md").read_text() == "milk\n"
    terminal.run("grant", granted)
    assert terminal.json("wait", granted)["status"] == "done" and web.count == 2
    assert {said["kind"] for said in terminal.json("memory")} == {"title"}


async def test_a_restored_home_voids_every_unused_grant(workspace, web, tmp_path):
    ledger = workspace.ledger
    put(workspace.root, {"tax/a.md": "a"})
    unsent, searched, addressed, routine = benches = [await Bench.make(workspace, title=FARES) for _ in range(4)]
    for bench in (unsent, searched):
        bench.store_call("web_search", query="oak")
        [asked] = ledger.grants.at_gate(gate := (await tool_runner.use(bench.task, 1, 0)).gate)
        ledger.grants.decide(asked, GrantState.GRANTED, "user", "")
        ledger.decisions.add(bench.task.at, "grant", "user", gate=gate)
    await searched.use()
    own_addresses.grant(addressed.task, [FARES])
    until = date.today() + timedelta(9)
    ledger.routines.set_cron(routine.task.ref, "@daily")
    ledger.routines.stand(routine.task.at, StandingApproval(routine.task.approved, "", 5, until, "user"))
    ledger.routines.add_call(routine.task.ref, asked.request, None, "user")
    searched.store_call("fetch_page", url=HIT)
    addressed.store_call("fetch_page", url=FARES)
    routine.store_call("web_search", query="oak")

    for bench in benches:  # At work, they would lose their plans' approval too.
        ledger.tasks.set_status(bench.task.ref, Status.PAUSED)
    await backups.make(workspace.home, tmp_path / "saved", with_keys=False)
    for bench in benches:
        ledger.tasks.set_status(bench.task.ref, Status.WORKING)
        assert not (await tool_runner.use(bench.task, bench.turn, 0)).gate
    assert web.count == 5

    again = Workspace(workspace.root, await restored(tmp_path / "saved", tmp_path / "new home"))
    for bench in benches:
        again.ledger.tasks.set_status(bench.task.ref, Status.WORKING)
        gate = (await tool_runner.use(Task(again, bench.task.at), bench.turn, 0)).gate
        assert not again.ledger.gates.get(gate).decided
        assert [grant.state for grant in again.ledger.grants.at_gate(gate)] == [GrantState.ASKED]
    assert web.count == 5


@pytest.mark.parametrize("is_by_earlier_fabr", [False, True])
async def test_a_restore_brings_back_nothing_that_was_withdrawn(workspace, tmp_path, monkeypatch, is_by_earlier_fabr):
    home, ledger, until = workspace.home, workspace.ledger, date.today() + timedelta(9)
    put(tmp_path, {"vault/a.md": "a"})
    put(workspace.root, {"tax/a.md": "a"})
    routine, at_work, waiting, unplanned = [await Bench.make(workspace, writes=one) for one in (*[["**"]] * 3, None)]
    ledger.routines.set_cron(routine.task.ref, "@daily")
    ledger.routines.stand(routine.task.at, StandingApproval(routine.task.approved, "", 5, until, "user"))
    ledger.tasks.set_status(routine.task.ref, Status.SCHEDULED)
    ledger.tasks.set_status(waiting.task.ref, Status.NEEDS_ANSWER)
    unasked_approval.note_yes(unplanned.task)
    sources.approve(workspace, "vault", Target(tmp_path / "vault"), [])
    pages.make_page(workspace, script="print('{}')")
    await pages.approve(workspace)
    approved_folders.switch(workspace, Location("tax"), on=True)
    await memory.remember(workspace, Location("tax"), "Use euros")
    token = Logins(home).redeem(Logins(home).new_ticket())
    with chat.editing(home) as paired:
        paired.bot, paired.chat = "bot", 7
    with monkeypatch.context() as patch:
        if is_by_earlier_fabr:
            patch.setattr(restoration, "end_approvals", lambda _: None)
        backup = await backups.make(home, tmp_path / "saved", with_keys=False)
    Logins(home).end_all()
    chat.forget(home)
    await memory.forget(workspace, await memory.matching(workspace, "Use euros"))

    again = Workspace(workspace.root, await restored(tmp_path / "saved", home.path))
    ledger = again.ledger
    assert not ledger.routines.standing(routine.task.ref) and not ledger.sources.get(again.id, "vault").holds
    assert not ledger.pages.approvals(PageRef(again.id, "board")) and not approved_folders.listed(again)
    plan = Task.current(again, waiting.task.ref).approved
    assert plan and not Task.current(again, at_work.task.ref).approved
    assert not await unasked_approval.give_in_advance(Task.current(again, unplanned.task.ref), plan)
    assert not Logins(again.home).admits(token) and not chat.load(again.home).chat and not await stated_log.read(again)
    assert [one.split("`")[1] for one in backup.to_approve] == [
        f"fabr approve {routine.todo.id} --standing --until {until}",
        "fabr source approve vault",
        "fabr page approve board",
        "fabr auto-approve on",
    ]


@pytest.mark.slow
def test_a_task_that_was_at_work_writes_only_after_a_new_approval(terminal, model, workspace, tmp_path):
    put(tmp_path, {"vault/a.md": "a"})
    put(workspace.root, {"Shop/a.md": "a"})
    terminal.run("source", "add", "vault", tmp_path / "vault")
    model.script(execute=[hold := Hold(finish())])
    task = terminal.json("add", "Shop", "--in", "Shop")["id"]
    for command in ("run", "wait", "approve"):
        terminal.run(command, task)
    assert hold.reached.wait(60)
    terminal.run("backup", tmp_path / "saved")
    terminal.run("pause", task)
    hold.release.set()
    assert "fabr source approve vault" in terminal.run("backup", "--restore", tmp_path / "saved", "--yes").stdout
    terminal.run("source", "approve", "vault")
    assert terminal.json("show", task)["status"] == "paused"

    model.script(execute=[write(), finish()])
    terminal.run("resume", task)
    assert terminal.json("wait", task)["status"] == "needs-approval" and not (workspace.root / "Shop/list.md").exists()
    terminal.run("approve", task)
    assert terminal.json("wait", task)["status"] == "done" and (workspace.root / "Shop/list.md").exists()


async def test_keys_are_in_a_backup_only_if_they_are_asked_for(workspace, home, tmp_path):
    home.credentials.set("NESSIE_API_KEY", "stored-key-1234")
    home.bank.put("pin", "9713-4455")
    home.settings_file.write_text("FABR_MODEL=openai:small\nOPENAI_API_KEY=settings-key-1234\n")
    await backups.make(home, tmp_path / "plain", with_keys=False)
    await backups.make(home, tmp_path / "keyed", with_keys=True)
    assert b"key-1234" not in bytes_in(tmp_path / "plain") and (tmp_path / "keyed").stat().st_mode & 0o077 == 0

    plain, keyed = [await restored(tmp_path / name, tmp_path / f"{name} home") for name in ("plain", "keyed")]
    assert plain.credentials.from_settings() == {"FABR_MODEL": "openai:small"} and not plain.bank.values()
    kept = await restored(tmp_path / "plain", home.path)
    for with_keys in (keyed, kept):
        assert with_keys.bank.values() == {"pin": "9713-4455"}
        assert with_keys.credentials.get("NESSIE_API_KEY") == "stored-key-1234"
        assert with_keys.credentials.get("OPENAI_API_KEY") == "settings-key-1234"


@pytest.mark.parametrize("damage", [lambda data: data[:9_000], lambda data: b"", None])
async def test_a_damaged_backup_replaces_nothing(workspace, home, tmp_path, damage):
    put(workspace.root, {"tax/a.md": "a"})
    await backups.make(home, tmp_path / "saved", with_keys=False)
    bench, ledger = await Bench.make(workspace), tmp_path / "saved/ledger.sqlite"
    ledger.write_bytes(damage(ledger.read_bytes())) if damage else ledger.unlink()
    with pytest.raises((FabrError, FileNotFoundError)):
        await restored(tmp_path / "saved", home.path)
    assert Home(home.path).ledger.tasks.get(bench.task.ref)


async def test_a_backup_that_lacks_a_version_replaces_nothing(workspace, home, tmp_path):
    digest = await home.blobs.keep(b"old")
    assert workspace.id
    await backups.make(home, tmp_path / "saved", with_keys=False)
    (tmp_path / "saved/blobs" / digest).unlink()
    with pytest.raises(FabrError, match="missing"):
        await restored(tmp_path / "saved", home.path)
    assert home.blobs.has(digest)


async def test_a_version_that_is_compressed_just_as_it_is_listed_is_in_the_copy(home, tmp_path, monkeypatch):
    digest, iterdir = await home.blobs.keep(bytes(10_000)), Path.iterdir
    worker = Thread(target=lambda: asyncio.run(home.blobs.compress([digest])))

    def then_compressed(folder):
        found = list(iterdir(folder))
        worker.start()
        worker.join(0.5)
        return found

    with monkeypatch.context() as patch:
        patch.setattr(Path, "iterdir", then_compressed)
        await home.blobs.copy_to(tmp_path / "copy")
    worker.join()
    assert await Blobs(tmp_path / "copy").read(digest) == bytes(10_000)


@pytest.mark.parametrize("ending", [Status.DONE, Status.FAILED, Status.PAUSED, Status.SUSPENDED])
async def test_a_task_that_stopped_after_the_backup_stays_so_and_keeps_its_receipt(workspace, tmp_path, ending):
    put(workspace.root, {"tax/a.md": "a"})
    bench = await Bench.make(workspace)
    await transitions.publish(bench.task)
    await backups.make(workspace.home, tmp_path / "saved", with_keys=False)
    await bench.rewrites("a.md", "b")
    transitions.set_status(bench.task, ending)
    await transitions.publish(bench.task)
    await bench.task.live.settle()
    record = (workspace.root / bench.todo.location.path).read_text()

    again = Workspace(workspace.root, await restored(tmp_path / "saved", tmp_path / "new home"))
    await record_edits.notice(again, bench.task.ref)
    assert again.ledger.tasks.get(bench.task.ref).status is ending
    if not ending.is_unfinished:  # The record of any other follows the restored ledger.
        assert "a.md" in record and (workspace.root / bench.todo.location.path).read_text() == record


async def test_a_backup_is_not_put_where_a_task_could_read_it(workspace, home):
    assert workspace.id
    for place in (workspace.root, home.path):
        with pytest.raises(FabrError, match="no task can read"):
            await backups.make(home, place / "saved", with_keys=False)
