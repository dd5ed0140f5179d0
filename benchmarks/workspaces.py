"""Ten idle workspaces against one: `python -m benchmarks.workspaces`. It reads Linux's /proc."""

import asyncio
import re
from pathlib import Path

from benchmarks.report import Report, run
from benchmarks.rig import cpu_seconds, finished_task, proposed_task, rig
from fabr.client import engine_control
from fabr.engine import server, webapp, workers
from fabr.home.home import Home
from fabr.workspace.workspace import Workspace

WORKSPACES = 10

_SETTLE_SECONDS = 15
_IDLE_SECONDS = 30


def process_ids(home: Home) -> list[int]:
    """All of Fabr's processes, with their children."""
    started = (server.running(home), *workers.living(home), *workers.supervisors(home), *webapp.living(home))
    found = [process.pid for process in started if process]
    for pid in found:  # The list grows as it is read.
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            found += [int(child) for child in children.read_text().split() if int(child) not in found]
    return [pid for pid in found if megabytes(pid)]


def megabytes(pid: int) -> float:
    resident = re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(resident[1]) * 1024 / 1e6 if resident else 0


async def idle_megabytes(report: Report, count: int, name: str) -> float:
    """Each workspace has run one task to its end, and has another that waits."""
    async with rig() as first:
        home, everything = first.home, [first]
        for number in range(1, count):
            (root := first.root.with_name(f"workspace-{number}")).mkdir()
            everything.append(Workspace.create(root, home))
        for workspace in everything:
            await engine_control.up(home, workspace, False, print)
            await finished_task(workspace)
            await proposed_task(workspace)
        await asyncio.sleep(_SETTLE_SECONDS)
        pids = process_ids(home)
        before = sum(map(cpu_seconds, pids))
        await asyncio.sleep(_IDLE_SECONDS)
        share, memory = 100 * (sum(map(cpu_seconds, pids)) - before) / _IDLE_SECONDS, sum(map(megabytes, pids))
        report.figure(f"{name}: processes", len(pids), "")
        report.figure(f"{name}: memory", memory, "MB")
        report.figure(f"{name}: CPU, of one core", share, "%")
        return memory


async def main(report: Report) -> None:
    one = await idle_megabytes(report, 1, "One idle workspace")
    ten = await idle_megabytes(report, WORKSPACES, "Ten idle workspaces")
    report.figure("The memory of ten, against one", ten / one, "times", 1.2)


if __name__ == "__main__":
    run(main)
