"""Work that goes on if Temporal gives up on its attempt, so that a lost heartbeat does not waste it."""

import asyncio
from collections.abc import Awaitable, Coroutine
from typing import Any, TypeVar

from temporalio import activity

from fabr.activities.support import so_long_as
from fabr.core import limits
from fabr.core.errors import FabrError, Superseded, Transient, Unreachable
from fabr.ledger.events import EventKind
from fabr.tasks.task import Task

T = TypeVar("T")


class Jobs:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    async def outliving_attempt(self, work: Coroutine[Any, Any, T]) -> T:
        job = asyncio.create_task(work)
        self._running.add(job)
        job.add_done_callback(self._forget)
        return await asyncio.shield(job)

    async def model_turn(self, task: Task, turn: Awaitable[T]) -> T:
        try:
            return await self.outliving_attempt(_within_limits(task, turn))
        except Transient as error:
            if not isinstance(error, Unreachable):
                attempt = f"attempt {activity.info().attempt} of {limits.MODEL_CALL_ATTEMPTS}"
                task.tell(EventKind.TROUBLE, f"{error.cause} ({attempt}).")
            raise

    async def hang_up(self) -> None:
        """Cancels the model calls and slow tool calls that are still running, when the worker stops."""
        for job in self._running:
            job.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _forget(self, job: asyncio.Task[Any]) -> None:
        self._running.discard(job)
        if not job.cancelled():
            job.exception()  # Marks a failure as seen. If no attempt is waiting, the next one meets it again.


async def _within_limits(task: Task, turn: Awaitable[T]) -> T:
    """A pause does not cancel the call, because its reply is paid for and is used after the resume."""

    def require_running() -> None:
        if (state := task.state).checkpoint.epoch != task.at.epoch or not state.status.has_workflow:
            raise Superseded

    try:
        async with asyncio.timeout(limits.MODEL_CALL_SECONDS):
            return await so_long_as(require_running, turn)
    except TimeoutError:
        raise FabrError("The model did not finish its reply within an hour", "Choose a faster one.") from None
