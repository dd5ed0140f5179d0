"""How soon commands answer, beside their peers: `python -m benchmarks.commands`."""

import asyncio
import json
import shutil
import sqlite3
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from benchmarks import rivals
from benchmarks.report import Report, run
from benchmarks.rig import FABR, TODOS, instant_model, plant, proposed_task, rig, timed
from fabr.demo.wire import Request, Response
from fabr.engine import engine
from fabr.todos.catalog import Todo
from fabr.workspace.workspace import Workspace

RUNS = 9
WAITING = 5_000

_SMALL_TODO = "---\nid: first\n---\nSome *notes*.\n"
_SETTLING_SECONDS = 2.5  # Fabr reads a file each time until it is two seconds old.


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
    (workspace.root / "a.todo.md").write_text(_SMALL_TODO)
    times = medians(
        imports=partial(timed, sys.executable, "-c", "import typer, pydantic"),
        add=partial(fabr, "add", "A todo"),
        show=partial(fabr, "show", "first"),
        list=partial(fabr, "list", holds="A todo"),
        help=partial(fabr, "--help"),
    )
    report.figure('python -c "import typer, pydantic"', peer := times.pop("imports"), "ms")
    for name, ms in times.items():
        report.figure(f"  fabr {name} ({ms:.0f} ms) against that", ms / peer, "times", 2.2)


def small_beside(workspace: Workspace) -> Path:
    (root := workspace.root.with_name("small")).mkdir()
    (root / "a.todo.md").write_text(_SMALL_TODO)
    return Workspace.create(root, workspace.home).root


async def listing(report: Report, workspace: Workspace) -> None:
    plant(workspace.root)
    plant_backlog(other := workspace.root.with_name("backlog"))
    small = small_beside(workspace)
    await asyncio.sleep(_SETTLING_SECONDS)
    list_all = partial(timed, FABR, "list", folder=workspace.root, holds=f"Todo {TODOS - 1}")
    first = list_all()
    times = medians(
        fabr=list_all,
        rg=partial(timed, await rivals.ripgrep(), "--files", "-g", "*.todo.md", folder=workspace.root),
        backlog=partial(timed, rivals.backlog(), "task", "list", "--plain", folder=other, holds=f"Todo {TODOS}"),
        show=partial(timed, FABR, "show", "t1000", folder=workspace.root, holds="Todo 1000"),
        small=partial(timed, FABR, "show", "first", folder=small),
    )
    report.figure("fabr list, 2,000 todos among 100,000 files", times["fabr"], "ms")
    report.figure(f"  against rg --files ({times['rg']:.0f} ms)", times["fabr"] / times["rg"], "times", 6)
    report.figure(f"  against Backlog.md ({times['backlog']:.0f} ms)", times["fabr"] / times["backlog"], "times")
    report.figure("  The first time, with no index", first, "ms")
    name = f"fabr show there ({times['show']:.0f} ms) against a small workspace"
    report.figure(name, times["show"] / times["small"], "times", 1.2)


async def inbox(report: Report, workspace: Workspace) -> None:
    todo = await proposed_task(workspace)
    await engine.stop(workspace.home)
    plant_waiting(workspace, todo, WAITING - 1)
    small = small_beside(workspace)
    await asyncio.sleep(_SETTLING_SECONDS)
    everything = json.loads(subprocess.check_output([FABR, "inbox", "--json"], cwd=workspace.root))
    assert sum(bool(task["waiting"]["plan"]) for task in everything) == WAITING
    times = medians(
        full=partial(timed, FABR, "inbox", folder=workspace.root, holds="--page 2"),
        empty=partial(timed, FABR, "inbox", folder=small, holds="Nothing"),
    )
    name = f"fabr inbox, {WAITING:,} waiting ({times['full']:.0f} ms) against none ({times['empty']:.0f} ms)"
    report.figure(name, times["full"] / times["empty"], "times", 2)


def plant_waiting(workspace: Workspace, todo: Todo, copies: int) -> None:
    """Copies a waiting task's record and rows, each into a folder of its own. The copies have no workflow."""
    record, key = (workspace.root / todo.location.path).read_text(), workspace.ref(todo.id).key
    with closing(sqlite3.connect(workspace.home.path / "ledger.sqlite")) as ledger, ledger:
        ledger.row_factory = sqlite3.Row
        rows = [("tasks", row) for row in ledger.execute("SELECT * FROM tasks WHERE key = ?", [key])]
        for table in ("gates", "notes", "revisions", "own_lines", "events", "spend"):
            rows += [(table, row) for row in ledger.execute(f"SELECT * FROM {table} WHERE task = ?", [key])]
        for number in range(copies):
            task_id, path = f"w{number}", f"{number // 100}/{number}/{todo.location.name}"
            (workspace.root / path).parent.mkdir(parents=True)
            (workspace.root / path).write_text(record.replace(todo.id, task_id))
            for table, row in rows:
                values = {name: _renamed(value, todo.id, task_id) for name, value in dict(row).items()}
                values |= {name: None for name in ("seq", "id") if isinstance(values.get(name), int)}
                values |= {"tasks": {"path": path}, "gates": {"id": task_id}}.get(table, {})
                ledger.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(values))})", [*values.values()])


def _renamed(value: object, old: str, new: str) -> object:
    return value.replace(old, new) if isinstance(value, str) else value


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
    for measure in (quick_commands, listing, inbox):
        async with rig() as workspace:
            await measure(report, workspace)
    await cold_start(report)


if __name__ == "__main__":
    run(main)
