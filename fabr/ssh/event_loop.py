"""The event loop that owns every connection. It has its own thread, because callers' loops come and go."""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from functools import cache
from typing import TypeVar

from fabr.files.threads import to_the_end

T = TypeVar("T")

_starting = threading.Lock()


async def in_background(work: Callable[[], Awaitable[T]], interruptible: bool) -> T:
    """A caller that is cancelled waits until the work has ended, so that nothing outlives the caller's lock."""
    with _starting:
        loop = _loop()
    outcome = Future[T]()
    tasks: list[asyncio.Future[T]] = []

    def report(task: asyncio.Future[T]) -> None:
        if task.cancelled():
            outcome.cancel()
        elif error := task.exception():
            outcome.set_exception(error)
        else:
            outcome.set_result(task.result())

    async def run() -> T:
        return await work()

    def start() -> None:
        tasks.append(loop.create_task(run()))
        tasks[0].add_done_callback(report)

    def interrupt() -> None:
        if interruptible:
            loop.call_soon_threadsafe(lambda: tasks[0].cancel())

    loop.call_soon_threadsafe(start)
    return await to_the_end(asyncio.wrap_future(outcome), interrupt)


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="ssh", daemon=True).start()
    return loop
