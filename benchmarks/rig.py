"""A scratch workspace with the real engine, and a model that answers at once."""

import asyncio
import math
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

from fabr.client.tasks import controls, decisions, task_watch, todos
from fabr.core.location import Location
from fabr.demo.wire import Json, Request, Response, serving, stream_of
from fabr.engine import engine
from fabr.home.home import Home
from fabr.todos.catalog import Todo
from fabr.workspace.workspace import Workspace

Calls = list[tuple[str, Json]]
# Given the number of turns that the executor has taken, its next calls. With none, it finishes.
Executor = Callable[[int], Calls]

FABR = Path(sys.executable).with_name("fabr")
TODOS = 2_000

_SUBMISSIONS: dict[str, Json] = {
    "submit_definition": {"goal": "Files", "assertions": ["They exist"], "questions": []},
    "submit_plan": {"steps": ["Write them"], "writes": ["**"], "requires": []},
    "finish": {"summary": "Done"},
    "submit_verdict": {"results": [{"assertion": 1, "verdict": "pass", "evidence": "Seen"}]},
}


def _calls_for(body: Json, executor: Executor) -> list[tuple[str, Json]]:
    if body["tools"][-1]["name"] == "submit_verdict":
        names = ["submit_verdict"]
    elif "<step>define</step>" in body["messages"][-1]["content"][-1].get("text", ""):
        names = ["submit_definition", "submit_plan"]
    else:
        has_planned = "<step>define</step>" in body["messages"][0]["content"][0]["text"]
        if calls := executor(len(body["messages"]) // 2 - has_planned):
            return calls
        names = ["finish"]
    return [(name, _SUBMISSIONS[name]) for name in names]


def instant_model(executor: Executor) -> Callable[[Request], Response]:
    def answer(request: Request) -> Response:
        messages, calls = request.body["messages"], _calls_for(request.body, executor)
        turn = len(messages) // 2
        blocks = [
            {"type": "tool_use", "id": f"toolu_{turn}_{number}", "name": name, "input": arguments}
            for number, (name, arguments) in enumerate(calls)
        ]
        return Response(stream_of(blocks, {"input_tokens": 100, "output_tokens": 10}, "tool_use"))

    return answer


@asynccontextmanager
async def rig(
    executor: Executor = lambda _: [], answer: Callable[[Request], Response] | None = None
) -> AsyncIterator[Workspace]:
    with tempfile.TemporaryDirectory() as scratch, serving(answer or instant_model(executor)) as url:
        for name in [name for name in os.environ if name.startswith(("ANTHROPIC_", "OPENAI_", "FABR_", "TEMPORAL_"))]:
            del os.environ[name]
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Else each command compiles Fabr, and pip compiled the peers.
        os.environ.update(ANTHROPIC_BASE_URL=url, ANTHROPIC_API_KEY="none", FABR_CAPABILITIES="-shell")
        os.environ.update(FABR_HOME=f"{scratch}/home", FABR_DAILY_BUDGET_USD="1000", FABR_NOTIFY="off")
        os.environ.update(PYTHON_KEYRING_BACKEND="keyring.backends.null.Keyring", FABR_RECALL_MODEL="off")
        root, home = Path(scratch, "workspace"), Home(Path(scratch, "home"))
        root.mkdir()
        try:
            yield Workspace.create(root, home)
        finally:
            await asyncio.shield(engine.stop(home))


async def proposed_task(workspace: Workspace) -> Todo:
    """A new task that waits for its approval."""
    todo = await todos.add(workspace, Location(), "Write files")
    await controls.run(workspace, todo, print)
    await task_watch.wait(workspace, todo, math.inf, print)
    return todo


async def finished_task(workspace: Workspace) -> Todo:
    todo = await proposed_task(workspace)
    await decisions.approve(workspace, todo, None, print)
    await task_watch.wait(workspace, todo, math.inf, print)
    return todo


def plant(root: Path) -> None:
    """One todo and 49 other files in each of 2,000 folders."""
    for number in range(TODOS):
        (folder := root / f"Area {number // 50}" / f"Project {number}").mkdir(parents=True)
        record = f"---\nfabr: 1\nid: t{number}\ntitle: Todo {number}\nstatus: todo\ndue: 2027-03-01\n---\nNotes\n"
        (folder / f"Todo {number}.todo.md").write_text(record)
        for file in range(49):
            (folder / f"{file}.md").touch()


def cpu_seconds(pid: int) -> float:
    """User and system time of all the process's threads, from Linux's /proc."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def timed(*command: str | Path, folder: Path | None = None, holds: str = "") -> float:
    """In milliseconds. Its output must hold `holds`."""
    started = time.perf_counter()
    ran = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False)
    took = time.perf_counter() - started
    assert not ran.returncode and holds in ran.stdout, ran.stderr
    return 1000 * took
