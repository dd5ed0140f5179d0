"""Watching a task until it needs the person, or ends."""

import asyncio
import math
import time
from collections.abc import AsyncIterator
from dataclasses import dataclass

from fabr.client.tasks import views
from fabr.client.tasks.guards import noticed, tidy
from fabr.core.errors import FabrError, TimedOut
from fabr.core.progress import FileProgress
from fabr.core.protocol import Step
from fabr.core.status import Status
from fabr.engine import engine
from fabr.ledger.events import Event, EventKind
from fabr.tasks import launch, live_text
from fabr.todos.catalog import Todo
from fabr.workspace.workspace import Workspace

POLL_SECONDS = 0.05
_PERSON_POLL_SECONDS = 0.25
_ENGINE_CHECK_SECONDS = 1
# Long enough for another command to replace the worker.
_ENGINE_GRACE_SECONDS = 15


@dataclass(frozen=True)
class Progress:
    events: list[Event]
    step: Step
    spent_usd: float
    saying: str  # The text of the model's reply that is under way.
    files: FileProgress | None
    is_milestone: bool  # Another tenth of the files has been read. Where no line can be redrawn, print one then.


class EngineWatch:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._alive_at = time.monotonic()

    def has_stopped(self) -> bool:
        now = time.monotonic()
        if now - self._alive_at > _ENGINE_CHECK_SECONDS and engine.is_up(self._workspace):
            self._alive_at = now
        return now - self._alive_at > _ENGINE_GRACE_SECONDS


def latest_event(workspace: Workspace, todo: Todo) -> int:
    return workspace.ledger.events.latest(workspace.ref(todo.id))


async def progress(
    workspace: Workspace, todo: Todo, after: int = 0, timeout: float = math.inf, started: float | None = None
) -> AsyncIterator[Progress]:
    """Yields what has happened since the event `after`, for as long as the task works.

    The `timeout` counts from now, or from the monotonic time `started`.
    """
    task = views.task_of(workspace, todo)
    started, engine_watch = started or time.monotonic(), EngineWatch(workspace)
    last_tenth = None
    while task:
        working = task.live_status() is Status.WORKING  # First, so that no last event is missed.
        saying = live_text.as_line(live_text.read(workspace.home, task.ref))
        events = workspace.ledger.events.after(task.ref, after)
        after = events[-1].seq if events else after
        spent = workspace.ledger.spend.by_task(task.ref)
        files, saying = task.progress, saying if working and not events else ""
        tenth = files.tenths if files else None
        yield Progress(events, task.state.checkpoint.step, spent, saying, files, tenth not in (None, last_tenth))
        last_tenth = tenth
        if not working:
            return
        if time.monotonic() - started >= timeout:
            raise TimedOut(f"The task is still working after {timeout:g} s", f"Wait again with `fabr wait {todo.id}`.")
        if engine_watch.has_stopped():
            raise FabrError("The engine has stopped, and the task waits for it", "Run `fabr up`, or `fabr doctor`.")
        await asyncio.sleep(POLL_SECONDS)


async def until_person_acts(workspace: Workspace, todo: Todo) -> None:
    """Returns at once unless the task waits for the person, or is stopped or queued."""
    if not (task := views.task_of(workspace, todo)):
        return
    status, gate = task.live_status(), task.open_gate
    if status.is_unfinished and status not in (Status.WORKING, Status.SCHEDULED):
        while (task.live_status(), task.open_gate) == (status, gate):
            await asyncio.sleep(_PERSON_POLL_SECONDS)


async def keep_going(workspace: Workspace, todo: Todo, say: engine.Say) -> Todo:
    """Before a wait: releases a queued task whose turn has come, and starts the engine for one that works."""
    task = views.task_of(workspace, todo := await noticed(workspace, todo, typing=False))
    if task and task.state.status is Status.QUEUED and not todo.problem and not await launch.must_wait(workspace, todo):
        await launch.release(task)
    if task and task.live_status() is Status.WORKING and not engine.is_up(workspace):
        await engine.start(workspace.home, workspace, say, renew=False)
    return todo


async def next_events(workspace: Workspace, todo: Todo, after: int, timeout: float, started: float) -> list[Event]:
    """Waits for the events that follow `after`. It is empty once there are none and the task no longer works."""
    async for happened in progress(workspace, todo, after, timeout, started):
        if happened.events:
            return happened.events
    await tidy(workspace, todo)
    return []


async def wait(workspace: Workspace, todo: Todo, timeout: float, say: engine.Say) -> None:
    todo = await keep_going(workspace, todo, say)
    async for happened in progress(workspace, todo, timeout=timeout):
        if happened.events and happened.events[-1].kind is EventKind.OUTAGE:
            say(happened.events[-1].text)
        if happened.files and happened.is_milestone:
            say(happened.files.line)
    await tidy(workspace, todo)
