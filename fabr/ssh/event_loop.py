"""The event loop that owns every connection. It has a thread of its own, for callers' loops come and go."""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from typing import TypeVar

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
    return await _to_its_end(asyncio.wrap_future(outcome), interrupt)


async def in_thread(blocking: Callable[[], T]) -> T:
    """Like `asyncio.to_thread`, but the thread has ended by the time a cancellation comes through."""
    return await _to_its_end(asyncio.get_running_loop().run_in_executor(None, blocking), lambda: None)


async def _to_its_end(work: asyncio.Future[T], interrupt: Callable[[], None]) -> T:
    try:
        await asyncio.wait([work])
    except asyncio.CancelledError:
        interrupt()
        while not work.done():
            with suppress(asyncio.CancelledError):
                await asyncio.wait([work])
        if not work.cancelled():
            work.exception()  # Or asyncio would log it as overlooked.
        raise
    return work.result()


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="ssh", daemon=True).start()
    return loop
