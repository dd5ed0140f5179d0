"""What one of a workspace's workers does besides its tasks. A lock elects it, and its death elects the next."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Awaitable, Callable
from functools import lru_cache, partial

from temporalio.service import RPCError

from fabr.core.errors import FabrError
from fabr.core.poll_interval import Pace
from fabr.engine.connection import Connection
from fabr.system.locks import locked
from fabr.telegram import poller
from fabr.worker.notifications import Notifier
from fabr.worker.pages import PageScheduler, Painter
from fabr.worker.record_watcher import Watcher, watch_remote
from fabr.worker.schedule_sync import Queue, Scheduler
from fabr.workspace import scratch
from fabr.workspace.workspace import Workspace

_DELIVERY_SECONDS = 0.1
_WATCH_SECONDS = 0.2
_TIMING_SECONDS = 0.5
_REVIVAL_SECONDS = 3
_RETRY_SECONDS = 1
# In a workspace with thousands of tasks, a chore rests so many times as long as it took.
_IDLE_SHARE, _BUSY_SHARE = 300, 10
_LONGEST_REST_SECONDS = 4

log = logging.getLogger(__name__)


async def do(workspace: Workspace, connection: Connection) -> None:
    ledger = workspace.ledger
    unvisited = [state.ref for state in ledger.tasks.in_workspace(workspace.id).values() if state.status.has_workflow]
    due_to_work = lru_cache(maxsize=1)(lambda _stamp: ledger.tasks.due_to_work(workspace.id))

    async def deliver() -> None:
        for decision in ledger.decisions.undelivered(workspace.id):
            await connection.deliver(workspace, decision)

    async def revive() -> None:
        """Temporal may have lost a workflow. Those that wait are looked for once, and the others all the time."""
        workspace.home.reserve.release_if_needed()
        for ref in due_to_work(ledger.stamp()):
            await connection.wake(workspace, ref)
        for ref in unvisited[-100:][::-1]:
            await connection.wake(workspace, ref)
            unvisited.pop()

    def share() -> int:
        return _BUSY_SHARE if due_to_work(ledger.stamp()) else _IDLE_SHARE

    async with locked(workspace.home.lock(f"{workspace.id}.chores"), poll_seconds=0.2), asyncio.TaskGroup() as chores:
        chores.create_task(_repeat(deliver, _DELIVERY_SECONDS))
        chores.create_task(_repeat(revive, _REVIVAL_SECONDS))
        chores.create_task(_repeat(Watcher(workspace).look, _WATCH_SECONDS, share))
        chores.create_task(_repeat(partial(watch_remote, workspace), _RETRY_SECONDS))
        chores.create_task(poller.serve(workspace.home))
        chores.create_task(_repeat(partial(scratch.sweep, workspace), _REVIVAL_SECONDS))
        for chore in (PageScheduler(workspace, connection).reconcile, Painter(workspace).paint):
            chores.create_task(_repeat(chore, _TIMING_SECONDS, lambda: _IDLE_SHARE))
        for chore in (Queue(workspace).release, Scheduler(workspace, connection).reconcile, Notifier(workspace).tell):
            chores.create_task(_repeat(chore, _TIMING_SECONDS, lambda: _IDLE_SHARE))


async def _repeat(chore: Callable[[], Awaitable[None]], seconds: float, share: Callable[[], int] = lambda: 0) -> None:
    pace = Pace(_LONGEST_REST_SECONDS)
    while True:
        started = time.monotonic()
        try:
            await chore()
            rest = pace.rest_after(time.monotonic() - started, share())
        except Exception as error:  # One failure must not end the chore for every task.
            log.warning(
                "%s", error, exc_info=not isinstance(error, FabrError | RPCError | OSError | sqlite3.OperationalError)
            )
            rest = _RETRY_SECONDS
        await asyncio.sleep(max(seconds, rest))
