"""A command that does nothing, beside a 3 GB file and 200,000 ignored ones: `python -m benchmarks.big_folder`."""

import asyncio
import os
import statistics
import time
from pathlib import Path

from benchmarks.report import Report, run
from benchmarks.rig import proposed_task, rig
from fabr.agent import shell
from fabr.home.home import Home
from fabr.tasks import transitions
from fabr.tasks.task import Task
from fabr.workspace import capabilities
from fabr.workspace.workspace import Workspace

PACKAGES, FOLDERS, FILES = 1_000, 5, 40
RUNS = 9


def plant(root: Path) -> None:
    (root / ".gitignore").write_text("node_modules/\n")
    (root / ".fabrignore").write_text("*.secret\nprivate/\n")
    (root / "index.js").write_text("console.log('hello')\n")
    with (root / "recording.raw").open("wb") as file:
        os.posix_fallocate(file.fileno(), 0, 3_000_000_000)
    for package in range(PACKAGES):
        for part in range(FOLDERS):
            (folder := root / f"node_modules/package-{package}/part-{part}").mkdir(parents=True)
            for number in range(FILES):
                (folder / f"module-{number}.js").write_text(f"module.exports = {number}\n")
    for name in ("package-1/.env", "package-2/part-0/notes.secret"):
        (root / "node_modules" / name).write_text("private\n")


def cpu_so_far() -> float:
    return sum(os.times()[:4])


async def seconds_for(task: Task, command: str, output: str = "") -> float:
    """All that `run_command` does, from reading the folder to looking for changes."""
    started = time.perf_counter()
    boundary = await transitions.checked_boundary(task)
    ran = await shell.run(task, boundary, command, [boundary.root], 60)
    took = time.perf_counter() - started
    assert (ran.exit_code, ran.output, ran.changes) == (0, output, []), ran
    return took


async def main(report: Report) -> None:
    async with rig() as planned_in:
        todo = await proposed_task(planned_in)
        del os.environ["FABR_CAPABILITIES"]
        workspace = Workspace(planned_in.root, Home(planned_in.home.path))  # This reads the settings again.
        task = Task.current(workspace, workspace.ref(todo.id))
        await capabilities.declared(workspace.home, workspace)  # A worker probes the machine once, before any plan.
        await asyncio.to_thread(plant, workspace.root)
        await asyncio.to_thread(os.sync)
        at_start = cpu_so_far()
        report.figure("The first command that does nothing", await seconds_for(task, "true"), "s", 2)
        after_first = cpu_so_far()
        report.figure("  its CPU time, with the sandbox's", after_first - at_start, "s")
        later = [await seconds_for(task, "true") for _ in range(RUNS)]
        report.figure("Later ones, median", statistics.median(later), "s", 0.3)
        report.figure("  their mean CPU time", (cpu_so_far() - after_first) / RUNS, "s")
        report.figure("Later ones, worst", max(later), "s")
        look = "cd node_modules; cat package-1/.env 2>/dev/null; cat package-7/part-3/module-9.js"
        report.figure("One that reads in the tree", await seconds_for(task, look, "module.exports = 9\n"), "s")


if __name__ == "__main__":
    run(main)
