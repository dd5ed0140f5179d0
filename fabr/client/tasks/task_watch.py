"""Watching a task until it needs the person, or ends."""

import asyncio
import math
import time
from collections.abc import AsyncIterator
from dataclasses import dataclass

from fabr.client.tasks import views
from fabr.client.tasks.guards import noticed, tidy
from fabr.core.errors import FabrError
from fabr.core.protocol import Step
from fabr.core.status import Status
from fabr.engine import engine
from fabr.ledger.events import Event, EventKind
from fabr.tasks import launch
from fabr.todos.catalog import Todo
from fabr.workspace.workspace import Workspace

_POLL_SECONDS = 0.05
_ENGINE_CHECK_SECONDS = 1
# Long enough for another command to replace the worker.
_ENGINE_GRACE_SECONDS = 15


@dataclass(frozen=True)
class Progress:
    events: list[Event]
    step: Step
    spent_usd: float


def latest_event(workspace: Workspace, todo: Todo) -> int:
    return workspace.ledger.events.latest(workspace.ref(todo.id))


async def progress(
    workspace: Workspace, todo: Todo, after: int = 0, timeout: float = math.inf
) -> AsyncIterator[Progress]:
    """Yields what has happened since the event `after`, for as long as the task works."""
    task = views.task_of(workspace, todo)
    started = alive_at = time.monotonic()
    while task:
        working = task.live_status() is Status.WORKING  # First, so that no last event is missed.
        events = workspace.ledger.events.after(task.ref, after)
        after = events[-1].seq if events else after
        yield Progress(events, task.state.checkpoint.step, workspace.ledger.spend.by_task(task.ref))
        now = time.monotonic()
        if not working:
            return
        if now - started >= timeout:
            raise FabrError(f"The task is still working after {timeout:g} s", f"Wait again with `fabr wait {todo.id}`.")
        if now - alive_at > _ENGINE_CHECK_SECONDS and engine.is_up(workspace):
            alive_at = now
        if now - alive_at > _ENGINE_GRACE_SECONDS:
            raise FabrError("The engine has stopped, and the task waits for it", "Run `fabr up`, or `fabr doctor`.")
        await asyncio.sleep(_POLL_SECONDS)


async def wait(workspace: Workspace, todo: Todo, timeout: float, say: engine.Say) -> None:
    task = views.task_of(workspace, todo := await noticed(workspace, todo, typing=False))
    if task and task.state.status is Status.QUEUED and not todo.problem and not await launch.must_wait(workspace, todo):
        await launch.release(task)
    if task and task.live_status() is Status.WORKING and not engine.is_up(workspace):
        await engine.start(workspace.home, workspace, say, renew=False)
    async for happened in progress(workspace, todo, timeout=timeout):
        if happened.events and happened.events[-1].kind is EventKind.OUTAGE:
            say(happened.events[-1].text)
    await tidy(workspace, todo)
