"""A scratch workspace with the real engine, and a model that answers at once."""

import asyncio
import math
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

from fabr.client import controls, decisions, following, todos
from fabr.core.location import Location
from fabr.demo.wire import Json, Request, Response, serving, stream_of
from fabr.engine import engine
from fabr.home import programs
from fabr.home.home import Home
from fabr.workspace.catalog import Todo
from fabr.workspace.workspace import Workspace

# Given the number of turns that the executor has taken, its next call. None finishes.
Executor = Callable[[int], tuple[str, Json] | None]

_SUBMISSIONS: dict[str, Json] = {
    "submit_definition": {"goal": "Files", "assertions": ["They exist"], "questions": []},
    "submit_plan": {"steps": ["Write them"], "writes": ["**"], "requires": []},
    "finish": {"summary": "Done"},
    "submit_verdict": {"results": [{"assertion": 1, "verdict": "pass", "evidence": "Seen"}]},
}


def instant_model(executor: Executor) -> Callable[[Request], Response]:
    def answer(request: Request) -> Response:
        submit, turn = request.body["tools"][-1]["name"], len(request.body["messages"]) // 2
        name, arguments = (executor(turn) if submit == "finish" else None) or (submit, _SUBMISSIONS[submit])
        call = {"type": "tool_use", "id": f"toolu_{turn}", "name": name, "input": arguments}
        return Response(stream_of([call], {"input_tokens": 100, "output_tokens": 10}, "tool_use"))

    return answer


@asynccontextmanager
async def rig(executor: Executor = lambda _: None) -> AsyncIterator[Workspace]:
    with tempfile.TemporaryDirectory() as scratch, serving(instant_model(executor)) as url:
        for name in [name for name in os.environ if name.startswith(("ANTHROPIC_", "FABR_", "TEMPORAL_"))]:
            del os.environ[name]
        os.environ.update(ANTHROPIC_BASE_URL=url, ANTHROPIC_API_KEY="none", FABR_CAPABILITIES="-shell")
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
    await following.wait(workspace, todo, math.inf, print)
    return todo


async def finished_task(workspace: Workspace) -> Todo:
    todo = await proposed_task(workspace)
    await decisions.approve(workspace, todo, None, print)
    await following.wait(workspace, todo, math.inf, print)
    return todo


async def ripgrep() -> str:
    if not (found := shutil.which("rg")):
        await programs.install("ripgrep", prefix := programs.prefix_of("ripgrep"), lambda: None, "Install ripgrep.")
    return found or str(prefix / "bin/rg")


def timed(*command: str | Path, folder: Path | None = None) -> float:
    """In milliseconds."""
    started = time.perf_counter()
    subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, check=True)
    return 1000 * (time.perf_counter() - started)
