"""Temporal's side of a worker has a thread and an event loop of its own, which never call the ledger.

Ledger calls are synchronous, and one may wait many seconds for another process. So activities run on the workspace's
loop, and their heartbeats are sent from here. A stalled loop then delays an activity, but does not make it time out.
An activity must not call `activity.heartbeat` itself, because that works only on this loop.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import Any

from temporalio import activity
from temporalio.worker import ActivityInboundInterceptor, ExecuteActivityInput, Interceptor, Worker

_HEARTBEAT_SECONDS = 0.5


@asynccontextmanager
async def in_own_thread(make_worker: Callable[[Interceptor], Worker]) -> AsyncIterator[None]:
    """Like `async with worker`: if the worker fails, the caller is cancelled and gets its error."""
    loop, caller, stop = asyncio.get_running_loop(), asyncio.current_task(), Future[None]()
    assert caller

    async def run() -> None:
        async with make_worker(_OnCallersLoop(loop)):
            await asyncio.wrap_future(stop)

    def cancel_caller(_: object) -> None:
        caller.cancel()

    running = loop.run_in_executor(ThreadPoolExecutor(1, thread_name_prefix="temporal"), asyncio.run, run())
    running.add_done_callback(cancel_caller)
    try:
        yield
    finally:
        running.remove_done_callback(cancel_caller)
        if not stop.done():
            stop.set_result(None)
        await running


class _OnCallersLoop(Interceptor):
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop

    def intercept_activity(self, next: ActivityInboundInterceptor) -> ActivityInboundInterceptor:
        return _Activity(next, self._loop)


class _Activity(ActivityInboundInterceptor):
    def __init__(self, next: ActivityInboundInterceptor, loop: asyncio.AbstractEventLoop) -> None:
        super().__init__(next)
        self._loop = loop

    async def execute_activity(self, input: ExecuteActivityInput) -> Any:
        started = Future[Any]()

        async def work() -> Any:
            started.set_result(asyncio.current_task())
            return await self.next.execute_activity(input)

        outcome = asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work(), self._loop))
        while not outcome.done():
            try:
                await asyncio.wait([outcome], timeout=_HEARTBEAT_SECONDS)
            except asyncio.CancelledError:  # Pass it on, and wait for the work to clean up.
                started.add_done_callback(lambda task: self._loop.call_soon_threadsafe(task.result().cancel))
            if not outcome.done() and activity.info().heartbeat_timeout:
                activity.heartbeat()
        return outcome.result()
