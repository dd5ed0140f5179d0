"""Thousands of tasks that wait, and hundreds that work: `python -m benchmarks.scale`. It reads Linux's /proc."""

import asyncio
import os
import random
import re
import signal
import statistics
import time
from collections import Counter
from pathlib import Path

from benchmarks.report import Report, run
from benchmarks.rig import Calls, cpu_seconds, instant_model, rig
from fabr.client.tasks import controls, decisions, todos
from fabr.core.location import Location
from fabr.core.status import Status
from fabr.demo.wire import Request, Response
from fabr.engine import engine, server, workers
from fabr.todos.catalog import Todo
from fabr.workspace.workspace import Workspace

WAITING = int(os.environ.get("WAITING", 5_000))
WORKING, WRITES = 200, 3

_AT_ONCE = 20
_IDLE_SECONDS = 60


def count(workspace: Workspace, status: Status) -> int:
    return len(workspace.ledger.tasks.with_status(workspace.id, status))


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


def usage(workspace: Workspace) -> tuple[float, float]:
    """The megabytes that the server, the worker and the supervisor hold, and the seconds of CPU that they have used."""
    home, megabytes, seconds = workspace.home, 0.0, 0.0
    for process in filter(None, (server.running(home), *workers.living(home), *workers.supervisors(home))):
        seconds += cpu_seconds(process.pid)
        megabytes += int(Path(f"/proc/{process.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6
    return megabytes, seconds


async def waiting(report: Report) -> None:
    asked = []

    def executor(_: int) -> Calls:
        asked.append(time.perf_counter())
        return []

    async with rig(executor) as workspace:
        started = time.monotonic()
        made = await proposed(workspace, WAITING)
        report.figure(f"{WAITING:,} tasks reach their approval in", time.monotonic() - started, "s")
        await asyncio.sleep(_IDLE_SECONDS)
        _, before = usage(workspace)
        await asyncio.sleep(_IDLE_SECONDS)
        megabytes, after = usage(workspace)
        report.figure("  Memory in all", megabytes, "MB", 750)
        report.figure("  Idle, of one core", 100 * (after - before) / _IDLE_SECONDS, "%", 2)
        wakes = []
        for todo in random.Random(1).sample(made, 20):
            asked.clear()
            started = time.perf_counter()
            await decisions.approve(workspace, todo, None, print)
            while not asked or count(workspace, Status.WORKING):
                await asyncio.sleep(0.05)
            wakes.append(1000 * (asked[0] - started))
        report.figure("  From approving one to its next request, median", statistics.median(wakes), "ms")
        report.figure("  and worst of 20", max(wakes), "ms", 500)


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
