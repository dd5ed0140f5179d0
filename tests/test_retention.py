"""What the home drops by itself, and what it never does."""

import asyncio
import fcntl
import os
import random
import sqlite3
import time
from contextlib import closing

import pytest

from fabr.client import doctor
from fabr.client.files import task_undo
from fabr.client.pages import page_manager
from fabr.client.tasks import erasure
from fabr.core import limits
from fabr.core.status import Status
from fabr.engine import old_histories, server
from fabr.engine.connection import task_queue
from fabr.home import leftovers
from fabr.ledger.events import EventKind
from fabr.system.locks import try_lock
from fabr.worker import retention
from tests.support import pages
from tests.support.bench import Bench
from tests.support.model import finish, read, write
from tests.support.person import put

LONG_AGO = time.time() - 100 * limits.DAY_SECONDS


def age(home):
    home.ledger.events.db.run("UPDATE events SET at = ?", LONG_AGO - 1)
    home.ledger.events.db.run("UPDATE journal SET at = ?", LONG_AGO)
    for path in home.path.glob("*/*"):
        os.utime(path, (LONG_AGO, LONG_AGO))


def rows(home, *tables):
    return [home.ledger.events.db.value(f"SELECT count(*) FROM {table}") for table in tables]


@pytest.mark.parametrize("how", ["reply", "redo"])
async def test_a_task_whose_transcript_has_aged_out_goes_on_and_is_undone(person, model, workspace, home, how):
    put(workspace.root, {"Trip/list.md": "mine\n"})
    model.script(execute=[read("list.md"), write(), finish("Socks are listed.")])
    assert (await person.run_approved()).status == "done"
    await retention.prune(workspace)
    assert all(rows(home, "conversations", "turns", "results", "sightings"))
    age(home)
    await retention.prune(workspace)
    assert not any(rows(home, "conversations", "turns", "results", "sightings"))

    model.script(execute=[read("list.md"), write(content="socks\nhat\n")])
    if how == "reply":
        view = await person.reply("Add a hat too")
        assert "Add a hat too" in model.brief("execute") and "Socks are listed." in model.brief("execute")
    else:
        await person.redo()
        view = await person.approve()
    assert view.status == "done" and (workspace.root / "Trip/list.md").read_text() == "socks\nhat\n"
    await task_undo.undo(workspace, person.todo)
    assert (workspace.root / "Trip/list.md").read_text() == "mine\n"


async def test_tables_go_with_the_transcript_but_not_while_the_task_is_unfinished(workspace, home):
    bench, ledger = await Bench.make(workspace), home.ledger
    ledger.big_jobs.add((bench.task.at, 1, 0), "Sum it up", [], {"a.md": 1})
    bench.task.tell(EventKind.TOOL, "for_each")
    await retention.prune(workspace)
    age(home)
    for status, days, left in ((Status.SUSPENDED, 90, 1), (Status.DONE, 365, 1), (Status.DONE, 90, 0)):
        ledger.tasks.set_status(bench.task.ref, status)
        (home.folder() / "settings.env").write_text(f"FABR_TRANSCRIPT_DAYS={days}")
        await retention.prune(workspace)
        assert rows(home, "conversations", "big_jobs", "big_job_rows") == 3 * [left]


async def test_old_versions_are_compressed_and_only_those_that_no_change_names_are_dropped(workspace, home):
    text = random.Random(1).randbytes(20_000).hex()
    put(workspace.root, {"tax/a.txt": f"<0>{text}"})
    bench = await Bench.make(workspace)
    await bench.does("read_file", path="a.txt")
    for number in range(4):
        await bench.does("edit_file", path="a.txt", old=f"<{number}>", new=f"<{number + 1}>")
    home.ledger.tasks.set_status(bench.task.ref, Status.DONE)
    unused = await home.blobs.keep(b"refused")
    age(home)
    arriving = await home.blobs.keep(b"on its way")
    await retention.prune(workspace)
    assert home.blobs.has(arriving) and not home.blobs.has(unused)
    assert sum(home.blobs.sizes().values()) < len(text)
    await bench.undo()
    assert (bench.folder / "a.txt").read_text() == f"<0>{text}"


async def test_an_old_home_is_warned_before_its_first_transcript_goes(workspace, home, monkeypatch):
    bench = await Bench.make(workspace)
    bench.task.tell(EventKind.STORY, "Done")
    home.ledger.tasks.set_status(bench.task.ref, Status.DONE)
    age(home)
    await retention.prune(workspace)
    assert all(rows(home, "conversations")) and "FABR_TRANSCRIPT_DAYS" in await doctor._home(home, None)
    later = time.time() + 31 * limits.DAY_SECONDS
    monkeypatch.setattr(time, "time", lambda: later)
    await retention.prune(workspace)
    assert not any(rows(home, "conversations")) and await doctor._home(home, None) == str(home.path)


async def test_the_versions_of_a_ledger_that_was_set_aside_stay(workspace, home):
    earlier = await home.blobs.keep(b"the only copy of a trashed file")
    age(home)
    await retention.prune(workspace)
    bench = await Bench.make(workspace)
    await retention.prune(workspace)
    await erasure.erase(workspace, bench.todo.id, print)
    assert home.blobs.has(earlier)


def test_logs_locks_and_scratch_files_are_swept(home):
    put(home.folder(), dict.fromkeys(["logs/quiet.log", "logs/quiet.old.log", "page-runs/x/data", "locks/free"], "x"))
    held = try_lock(home.lock("held"))
    age(home)
    put(home.path, {"logs/calls.jsonl": "x" * (limits.LOG_BYTES + 1), "streams/new": "x"})
    with (home.path / "logs/busy.log").open("ab", buffering=0) as output:
        output.write(bytes(limits.LOG_BYTES + 1))
        leftovers.sweep(home)
        output.write(b"next")
    os.close(held)
    left = [path for folder in ("logs", "locks", "streams", "page-runs") for path in home.folder(folder).iterdir()]
    assert {str(path.relative_to(home.path)): path.stat().st_size for path in left} == {
        "locks/held": 0,
        "logs/quiet.log": 0,
        "logs/busy.log": len("next"),
        "logs/busy.old.log": limits.LOG_BYTES + 1,
        "logs/calls.old.jsonl": limits.LOG_BYTES + 1,
        "streams/new": 1,
    }


def test_a_lock_whose_file_is_swept_just_as_it_is_taken_still_has_one_holder(home, monkeypatch):
    lock, flock = home.lock("task"), fcntl.flock

    def after_a_sweep(*arguments):
        monkeypatch.setattr(fcntl, "flock", flock)
        lock.unlink()
        flock(*arguments)

    monkeypatch.setattr(fcntl, "flock", after_a_sweep)
    first = try_lock(lock)
    assert try_lock(lock) is None
    os.close(first)


def test_temporals_database_shrinks_once_it_is_mostly_free_space(tmp_path):
    with closing(sqlite3.connect(file := tmp_path / "temporal.sqlite")) as database:
        database.executescript(
            "CREATE TABLE t AS SELECT zeroblob(21e6) AS x UNION SELECT 1; DELETE FROM t WHERE x != 1"
        )
    server._give_back_free_space(file)
    with closing(sqlite3.connect(file)) as database:
        assert file.stat().st_size < 100_000 and database.execute("SELECT x FROM t").fetchall() == [(1,)]


@pytest.mark.slow
async def test_only_old_histories_and_earlier_refreshes_leave_temporal(person, workspace, monkeypatch):
    async def listed():
        runs = person.connection.client.list_workflows(f"TaskQueue = '{task_queue(workspace)}'")
        return [(run.id, run.status.name) async for run in runs]

    async def until(statuses):
        async with asyncio.timeout(60):
            while sorted(status for _, status in await listed()) != statuses:
                await asyncio.sleep(0.1)
        return await listed()

    await person.run()
    pages.make_page(workspace, script="print('{}')")
    await pages.approve(workspace)
    for _ in range(3):
        await page_manager.refresh(workspace, "board")
    before = await until([*3 * ["COMPLETED"], "RUNNING"])
    assert not await old_histories.delete_old(person.connection, workspace)
    monkeypatch.setattr(limits, "KEPT_REFRESHES", 1)
    await old_histories.delete_refreshes(person.connection, workspace)
    assert await until(["COMPLETED", "RUNNING"]) == before[:2]
    monkeypatch.setattr(limits, "HISTORY_DAYS", -1)
    assert await old_histories.delete_old(person.connection, workspace) == 1
