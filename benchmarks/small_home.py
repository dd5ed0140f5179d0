"""What the home grows by: 40 edits of a large file, and a year of a page's refreshes."""

import asyncio
import base64
import json
import random
import sqlite3
from collections.abc import Callable
from contextlib import closing
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path

from temporalio.client import ScheduleBackfill, ScheduleHandle, ScheduleOverlapPolicy

from benchmarks.report import Report, run
from benchmarks.rig import Calls, finished_task, rig
from fabr.client.files import task_undo
from fabr.client.pages import page_manager
from fabr.client.tasks.guards import start_engine
from fabr.core import limits
from fabr.core.digests import digest_of
from fabr.core.protocol import PageRef
from fabr.engine import engine, schedules
from fabr.pages.page import Page
from fabr.workspace.workspace import Workspace

FILE_BYTES = 5_500_000
TASKS, EDITS_EACH = 4, 10
REFRESHES_A_YEAR = 365 * 96
INTO_A_CYCLE = 30
SETTLING_SECONDS = 75  # For the job to run, and for Temporal to delete.
FULL_WAL_BYTES = 4_200_000  # SQLite starts its write-ahead log again after 1,000 pages.
MB = 1_000_000

_TIMER_DAYS = limits.HISTORY_DAYS + 1
_MINUTE = timedelta(minutes=1)
_DUE = (datetime(2026, 1, 1, tzinfo=UTC) + timedelta(minutes=15 * number) for number in count())
_SCRIPT = 'import json, os; print(json.dumps({"set": {"reading": os.urandom(500).hex()}}))'


def bytes_in(folder: Path, pattern: str = "**/*") -> int:
    return sum(file.stat().st_size for file in folder.glob(pattern) if file.is_file())


async def edits(report: Report, kind: str, filler: Callable[[random.Random], str]) -> None:
    dice, lines, size = random.Random(1), list[str](), 0
    while size < FILE_BYTES:
        lines.append(f"<{len(lines)}> {filler(dice)}\n")
        size += len(lines[-1])
    places = iter(dice.sample(range(len(lines)), TASKS * EDITS_EACH))

    def executor(turn: int) -> Calls:
        if turn > EDITS_EACH:
            return []
        if not turn:
            return [("read_file", {"path": "big.txt"})]
        mark = f"<{next(places)}> "
        return [("edit_file", {"path": "big.txt", "old": mark, "new": f"{mark}edited "})]

    async with rig(executor) as workspace:
        (file := workspace.root / "big.txt").write_text("".join(lines))
        done = [(digest_of(file.read_bytes()), await finished_task(workspace)) for _ in range(TASKS)]
        assert file.read_text().count("> edited ") == TASKS * EDITS_EACH
        report.figure(f"40 edits of 5.5 MB of {kind}: versions", bytes_in(workspace.home.path / "blobs") / MB, "MB", 12)
        report.figure("    the ledger, with its log", bytes_in(workspace.home.path, "ledger.sqlite*") / MB, "MB")
        inexact = 0
        for before, todo in reversed(done):
            await task_undo.undo(workspace, todo)
            inexact += digest_of(file.read_bytes()) != before
        report.figure("    undos that were not exact", inexact, "", 0)


async def refresh(schedule: ScheduleHandle, workspace: Workspace) -> None:
    """The Schedule fires for its next quarter of an hour, without the wait."""
    page, due = await Page.read(workspace, "board"), next(_DUE)
    workspace.ledger.pages.note(page.ref, refreshed_at=0)  # Otherwise it counts as caught up for.
    await schedule.backfill(ScheduleBackfill(due - _MINUTE, due + _MINUTE, ScheduleOverlapPolicy.ALLOW_ALL))
    async with asyncio.timeout(60):
        while (last := (await Page.read(workspace, "board")).fields.get("lastRefresh")) == page.fields.get(
            "lastRefresh"
        ):
            await asyncio.sleep(0.02)
    assert last and last["ok"], last


def bytes_in_use(home: Path) -> int:
    """Of the databases' pages that hold rows, and of every other file but logs, which have a limit."""
    databases = [home / "ledger.sqlite", *home.glob("engine/temporal-*.sqlite")]
    total = bytes_in(home) - bytes_in(home, "**/*.sqlite*") - bytes_in(home / "logs")
    for file in databases:
        with closing(sqlite3.connect(f"file:{file}?mode=ro", uri=True)) as database:
            sql = """SELECT (page_count - freelist_count) * page_size
                     FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
            total += database.execute(sql).fetchone()[0]
    return total


def bytes_of_timers(home: Path) -> int:
    """Temporal sets one to delete each history. It stays until it is due, even if the history goes sooner."""
    [file] = home.glob("engine/temporal-*.sqlite")
    with closing(sqlite3.connect(f"file:{file}?mode=ro", uri=True)) as database:
        [(last,)] = database.execute("SELECT max(visibility_timestamp) FROM timer_tasks")
        assert datetime.fromisoformat(last) < datetime.now(UTC) + timedelta(_TIMER_DAYS)
        sql = "SELECT sum(pgsize) FROM dbstat JOIN sqlite_master USING (name) WHERE tbl_name = 'timer_tasks'"
        return int(database.execute(sql).fetchone()[0])


async def add_page(workspace: Workspace) -> None:
    (folder := workspace.root / "pages" / "board").mkdir(parents=True)
    (folder / "index.html").write_text("<p>Board</p>")
    (workspace.root / "refresh.py").write_text(_SCRIPT)
    wanted = {"cron": "*/15 * * * *", "script": "refresh.py"}
    (folder / "page.json").write_text(
        json.dumps({"schemaVersion": 1, "name": "Board", "kind": "live", "refresh": wanted})
    )
    await page_manager.approve_refresh(workspace, "board", (await page_manager.review_refresh(workspace, "board")).pin)
    async with asyncio.timeout(60):
        while not (await Page.read(workspace, "board")).state.schedule:
            await asyncio.sleep(0.1)


async def refreshes(report: Report) -> None:
    """A Schedule's history grows until it continues as new, so the home is weighed at one point of two such cycles."""
    async with rig() as workspace:
        await finished_task(workspace)  # A home in use also has its reserve for a full disk.
        await add_page(workspace)
        home, client = workspace.home.path, (await engine.connect(await start_engine(workspace, print))).client
        name = schedules.page_schedule_id(PageRef(workspace.id, "board"))
        schedule, scheduler = (
            client.get_schedule_handle(name),
            client.get_workflow_handle(f"temporal-sys-scheduler:{name}"),
        )

        async def weigh() -> tuple[int, int]:
            for _ in range(INTO_A_CYCLE):
                await refresh(schedule, workspace)
            await asyncio.sleep(SETTLING_SECONDS)
            timers = bytes_of_timers(home)
            return bytes_in_use(home) - timers, timers

        first_run, cycle = (await scheduler.describe()).run_id, INTO_A_CYCLE
        rest_before, timers_before = await weigh()
        while (await scheduler.describe()).run_id == first_run:
            await refresh(schedule, workspace)
            cycle += 1
        rest, timers = await weigh()
        growth = max(rest - rest_before, 0) / cycle
        timers_to_come = (timers - timers_before) / cycle * REFRESHES_A_YEAR * _TIMER_DAYS / 365
        now, logs = bytes_in(home), bytes_in(home / "logs")
        logs_to_come = min(logs / cycle * REFRESHES_A_YEAR, 2 * limits.LOG_BYTES)
        wal_to_come = max(FULL_WAL_BYTES - bytes_in(home, "ledger.sqlite-wal"), 0)
        report.figure(f"The whole home after {cycle + INTO_A_CYCLE} refreshes", now / MB, "MB")
        report.figure("    its reserve for a full disk", bytes_in(home, "reserve") / MB, "MB")
        report.figure("    Temporal's database, with its log", bytes_in(home / "engine") / MB, "MB")
        report.figure("    what stays of each refresh", growth, "bytes")
        report.figure(f"    Temporal's timers, for {_TIMER_DAYS} days of refreshes", timers_to_come / MB, "MB")
        report.figure("    what logs will grow by, up to their limits", (logs_to_come + wal_to_come) / MB, "MB")
        year = now + growth * REFRESHES_A_YEAR + timers_to_come + logs_to_come + wal_to_come
        report.figure("The whole home after a year of refreshes every 15 minutes", year / MB, "MB", 50)


async def main(report: Report) -> None:
    words = [random.Random(number).randbytes(3).hex() for number in range(500)]
    await edits(report, "words", lambda dice: " ".join(dice.choices(words, k=12)))
    await edits(report, "random text", lambda dice: base64.b85encode(dice.randbytes(80)).decode().replace("<", ","))
    await refreshes(report)


if __name__ == "__main__":
    run(main)
