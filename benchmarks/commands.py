"""How soon commands answer, beside their peers: `python -m benchmarks.commands`."""

import asyncio
import shutil
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks import rivals
from benchmarks.report import Report, run
from benchmarks.rig import FABR, TODOS, instant_model, plant, rig, timed
from fabr.demo.wire import Request, Response
from fabr.engine import engine
from fabr.workspace.workspace import Workspace

RUNS = 9

_EMPTY_COMMAND = "import typer\ndef add(title: str): pass\ntyper.run(add)"


def medians(**commands: Callable[[], float]) -> dict[str, float]:
    """They take turns, so that a slow moment falls on all alike."""
    rounds = [[command() for command in commands.values()] for _ in range(RUNS)]
    return dict(zip(commands, map(statistics.median, zip(*rounds, strict=True)), strict=True))


def plant_backlog(folder: Path) -> None:
    (folder / "backlog/tasks").mkdir(parents=True)
    settings = "project_name: peer\nfilesystem_only: true\nremote_operations: false\ncheck_active_branches: false\n"
    (folder / "backlog/config.yml").write_text(settings)
    for number in range(1, TODOS + 1):
        task = f"---\nid: TASK-{number}\ntitle: Todo {number}\nstatus: To Do\n---\nNotes\n"
        (folder / f"backlog/tasks/task-{number} - Todo-{number}.md").write_text(task)


async def quick_commands(report: Report, workspace: Workspace) -> None:
    fabr = partial(timed, FABR, folder=workspace.root)
    (workspace.root / "a.todo.md").write_text("---\nid: first\n---\nSome *notes*.\n")
    times = medians(
        imports=partial(timed, sys.executable, "-c", "import typer, pydantic"),
        floor=partial(timed, sys.executable, "-c", _EMPTY_COMMAND, "A todo"),
        add=partial(fabr, "add", "A todo"),
        show=partial(fabr, "show", "first"),
        help=partial(fabr, "--help"),
    )
    report.figure('python -c "import typer, pydantic"', peer := times.pop("imports"), "ms")
    floor = times.pop("floor")
    report.figure(f"  A Typer command that does nothing ({floor:.0f} ms) against that", floor / peer, "times")
    for name, ms in times.items():
        report.figure(f"  fabr {name} ({ms:.0f} ms) against that", ms / peer, "times", 1.5)


async def listing(report: Report, workspace: Workspace) -> None:
    plant(workspace.root)
    plant_backlog(other := workspace.root.with_name("backlog"))
    await asyncio.sleep(2)
    times = medians(
        fabr=partial(timed, FABR, "list", folder=workspace.root, holds=f"Todo {TODOS - 1}"),
        rg=partial(timed, await rivals.ripgrep(), "--files", "-g", "*.todo.md", folder=workspace.root),
        backlog=partial(timed, rivals.backlog(), "task", "list", "--plain", folder=other, holds=f"Todo {TODOS}"),
    )
    report.figure("fabr list, 2,000 todos among 100,000 files", times["fabr"], "ms")
    report.figure(f"  against rg --files ({times['rg']:.0f} ms)", times["fabr"] / times["rg"], "times", 4)
    report.figure(f"  against Backlog.md ({times['backlog']:.0f} ms)", times["fabr"] / times["backlog"], "times", 0.25)


async def cold_start(report: Report) -> None:
    asked, ours, theirs, model = list[float](), [], [], instant_model(lambda _: [])

    def noting(request: Request) -> Response:
        asked.append(time.perf_counter())
        return model(request)

    for _ in range(5):
        async with rig(answer=noting) as workspace:
            asked.clear()
            started = time.perf_counter()
            await asyncio.to_thread(timed, FABR, "run", "A task", "--json", folder=workspace.root)
            ours.append(1000 * (asked[0] - started))
            await engine.stop(workspace.home)
            shutil.rmtree(workspace.home.folder("engine"))
            started = time.perf_counter()
            await engine.start(workspace.home, None, print)
            server = 1000 * (time.perf_counter() - started)
            theirs.append(
                server + timed(sys.executable, "-c", "import anthropic, temporalio.client, temporalio.worker")
            )
    fabr, peer = statistics.median(ours), statistics.median(theirs)
    report.figure("Starting the server, and importing the two SDKs", peer, "ms")
    report.figure(f"  fabr run to its first request ({fabr:.0f} ms) against that", fabr / peer, "times", 1.5)


async def main(report: Report) -> None:
    for measure in (quick_commands, listing):
        async with rig() as workspace:
            await measure(report, workspace)
    await cold_start(report)


if __name__ == "__main__":
    run(main)
