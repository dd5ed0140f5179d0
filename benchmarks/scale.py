"""Thousands of tasks that wait, and hundreds that work: `python -m benchmarks.scale`. It reads Linux's /proc."""

import asyncio
import math
import os
import random
import re
import signal
import statistics
import time
from collections import Counter

from benchmarks.report import Report, run
from benchmarks.rig import Calls, cpu_seconds, instant_model, rig
from benchmarks.workspaces import megabytes, process_ids
from fabr.client.tasks import controls, decisions, task_watch, todos
from fabr.core.location import Location
from fabr.core.protocol import TaskRef
from fabr.core.status import Status
from fabr.demo.wire import Request, Response
from fabr.engine import engine, webapp, workers
from fabr.engine.connection import Connection
from fabr.engine.processes import comes_true
from fabr.home.home import Home
from fabr.ledger.erasures import ROWS_OF_A_TASK
from fabr.records.record import Record
from fabr.todos.catalog import Todo
from fabr.workspace.workspace import Workspace

WAITING = int(os.environ.get("WAITING", 20_000))
WORKING, WRITES = 200, 3

_AT_ONCE = 20
_IDLE_SECONDS = 120
_QUIET_SECONDS, _QUIET_SHARE = 10, 0.03
_FOLDER = "Planned for real"


def count(workspace: Workspace, status: Status) -> int:
    return workspace.ledger.tasks.count(workspace.id, status)


async def proposed(workspace: Workspace, total: int) -> list[Todo]:
    """Each in a folder of its own, and taken through define and plan like any other."""
    made = []
    for number in range(total):
        made.append(todo := await todos.add(workspace, Location(f"{number // 100}/{number}"), f"Task {number}"))
        await controls.run(workspace, todo, print)
        while count(workspace, Status.WORKING) > (_AT_ONCE if number < total - 1 else 0):
            await asyncio.sleep(0.1)
    assert count(workspace, Status.NEEDS_APPROVAL) == total
    return made


def copy_waiting(workspace: Workspace, todo: Todo, total: int) -> list[TaskRef]:
    """Planning so many would take an hour, so each gets the record and the rows of one that really got there."""
    ledger, original = workspace.ledger, workspace.ref(todo.id)
    record, gate = ledger.revisions.latest(original), ledger.gates.current(original)
    assert record and gate
    tables = {"spend": "task = ?1"} | {table: where for table, where in ROWS_OF_A_TASK.items() if table != "revisions"}
    rows = [
        (table, {column: value for column, value in dict(row).items() if column != "seq"})
        for table, where in reversed(tables.items())
        for row in ledger.file.all(f"SELECT * FROM {table} WHERE {where}", original.key)
    ]

    def renamed(text: str, task_id: str) -> str:
        return text.replace(todo.id, task_id).replace(gate.id, f"g{task_id}").replace(_FOLDER, _folder_for(task_id))

    refs = [workspace.ref(f"t{number:05}") for number in range(total)]
    with ledger.transaction():
        for ref in refs:
            for table, row in rows:
                copy = {name: renamed(one, ref.task) if isinstance(one, str) else one for name, one in row.items()}
                ledger.file.append(table, **copy)
            location, text = Location(renamed(todo.location.path, ref.task)), renamed(record.text, ref.task)
            (folder := workspace.root / location.parent.path).mkdir(parents=True)
            (folder / location.name).write_text(text)
            ledger.revisions.add(ref, Record(text))
            ledger.tasks.relocate(ref, location, str(folder.stat().st_ino))
    return refs


def _folder_for(task_id: str) -> str:
    return f"{task_id[:-2]}/{task_id}"


async def bring_to_gates(workspace: Workspace, connection: Connection, refs: list[TaskRef]) -> None:
    """Starts each one's workflow, and waits until the worker has run it as far as it goes."""
    remaining = iter(refs)

    async def one_by_one() -> None:
        for ref in remaining:
            await connection.wake(workspace, ref)
            while True:
                await asyncio.sleep(1)
                found = (await connection.client.get_workflow_handle(ref.key).describe()).raw_description
                if not (found.HasField("pending_workflow_task") or found.pending_activities):
                    break

    await asyncio.gather(*(one_by_one() for _ in range(2 * _AT_ONCE)))


def usage(home: Home) -> tuple[float, float]:
    """The megabytes that all of the home's processes hold, and the seconds of CPU that they have used."""
    pids = process_ids(home)
    return sum(map(megabytes, pids)), sum(map(cpu_seconds, pids))


async def until_idle(home: Home) -> None:
    while True:
        _, before = usage(home)
        await asyncio.sleep(_QUIET_SECONDS)
        if usage(home)[1] - before < _QUIET_SHARE * _QUIET_SECONDS:
            return


async def waiting(report: Report) -> None:
    asked = []

    def executor(turn: int) -> Calls:
        asked.append(time.perf_counter())
        return [] if turn else [("write_file", {"path": "made.md", "content": "x"})]

    async with rig(executor) as workspace:
        home, started = workspace.home, time.monotonic()
        todo = await todos.add(workspace, Location(_FOLDER), "Write a file")
        await controls.run(workspace, todo, print)
        await task_watch.wait(workspace, todo, math.inf, print)
        await webapp.ensure(home)
        await until_idle(home)
        refs = copy_waiting(workspace, todo, WAITING - 1)
        connection = await engine.connect(await engine.start(home, workspace, print))
        await bring_to_gates(workspace, connection, refs)
        await until_idle(home)
        assert len(await connection.open_workflows(workspace)) == count(workspace, Status.NEEDS_APPROVAL) == WAITING
        report.figure(f"{WAITING:,} tasks wait for approval after", time.monotonic() - started, "s")
        report.figure("  Memory in all, with the worker that ran them", usage(home)[0], "MB", 1_000)
        await measure_restart(report, home)
        await measure_idle(report, home)
        await measure_wakes(report, workspace, random.Random(1).sample(refs, 20), asked)


async def measure_idle(report: Report, home: Home) -> None:
    _, before = usage(home)
    await asyncio.sleep(_IDLE_SECONDS)
    held, after = usage(home)
    report.figure("  Memory in all, after that", held, "MB", 1_000)
    report.figure("  Idle, of one core", 100 * (after - before) / _IDLE_SECONDS, "%", 1)


async def measure_restart(report: Report, home: Home) -> None:
    """The supervisor replaces the killed worker."""
    [old], (_, before) = workers.living(home), usage(home)
    before -= cpu_seconds(old.pid)
    os.kill(old.pid, signal.SIGKILL)
    await comes_true(lambda: any(worker.pid != old.pid for worker in workers.living(home)))
    await until_idle(home)
    [new] = workers.living(home)
    report.figure("  CPU time of all, from a worker's kill until all are idle", usage(home)[1] - before, "s", 10)
    report.figure("  of which the new worker's", cpu_seconds(new.pid), "s")


async def measure_wakes(report: Report, workspace: Workspace, refs: list[TaskRef], asked: list[float]) -> None:
    wakes = []
    for ref in refs:
        todo = await todos.find(workspace, ref.task, workspace.root)
        asked.clear()
        started = time.perf_counter()
        await decisions.approve(workspace, todo, None, print)
        await task_watch.wait(workspace, todo, math.inf, lambda _: None)
        wakes.append(1000 * (asked[0] - started))
        assert (workspace.root / todo.location.parent.path / "made.md").exists()
    assert count(workspace, Status.DONE) == len(refs)
    report.figure("  From approving one to its next request, median", statistics.median(wakes), "ms", 500)
    report.figure(f"  and worst of {len(refs)}", max(wakes), "ms")


async def working(report: Report) -> None:
    answered, chance, refusals, latency = Counter[tuple[str, int]](), random.Random(1), 0, 0
    model = instant_model(
        lambda turn: [("write_file", {"path": f"{turn}.md", "content": "x"})] if turn < WRITES else []
    )

    def slow_and_busy(request: Request) -> Response:
        nonlocal refusals
        if latency and chance.random() < 0.2:
            refusals += 1
            return Response.error(429, "rate_limit_error", "Slow down", {"retry-after": "2"})
        time.sleep(latency)
        title = re.findall(r"Task \d+", request.body["messages"][0]["content"][0]["text"])[0]
        answered[f"{title} {request.body['tools'][-1]['name']}", len(request.body["messages"])] += 1
        return model(request)

    async with rig(answer=slow_and_busy) as workspace:
        made, latency = await proposed(workspace, WORKING), 1
        [first], endpoint = workers.living(workspace.home), engine.endpoint(workspace.home)
        assert endpoint
        workers.launch(workspace.home, "workers", "fabr.worker", workers.facts_of(workspace.home, endpoint.address))
        await asyncio.sleep(3)
        started = time.monotonic()
        approving = asyncio.gather(*(decisions.approve(workspace, todo, None, lambda _: None) for todo in made))
        while len(list(workspace.root.glob("*/*/1.md"))) < WORKING / 4:
            await asyncio.sleep(0.2)
        busy = count(workspace, Status.WORKING)
        os.kill(first.pid, signal.SIGKILL)
        await approving
        while count(workspace, Status.WORKING):
            await asyncio.sleep(0.2)
        name = f"{WORKING} tasks, {busy} at work when a worker is killed, and {refusals} 429s"
        report.figure(name, time.monotonic() - started, "s")
        refs = [state.ref for state in workspace.ledger.tasks.in_workspace(workspace.id).values()]
        writes = Counter(entry.change.location for ref in refs for entry in workspace.ledger.journal.in_effect(ref))
        report.figure("  Tasks that are not done", WORKING - count(workspace, Status.DONE), "", 0)
        report.figure(
            "  Writes missed or made twice", abs(WORKING * WRITES - len(writes)) + writes.total() - len(writes), "", 0
        )
        report.figure("  Model calls that were cut off and made again", answered.total() - len(answered), "")


async def main(report: Report) -> None:
    await working(report)
    await waiting(report)


if __name__ == "__main__":
    run(main)
