"""The event loop that owns every connection. It has its own thread, because callers' loops come and go."""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from functools import cache
from typing import TypeVar

from fabr.files.threads import to_the_end

T = TypeVar("T")

_starting = threading.Lock()


async def in_background(work: Callable[[], Awaitable[T]], interruptible: bool) -> T:
    """A caller that is cancelled waits until the work has ended, so that nothing outlives the caller's lock."""
    with _starting:
        loop = _loop()
    interrupted = loop.create_future()

    async def run() -> T:
        job = asyncio.ensure_future(work())
        interrupted.add_done_callback(lambda _: job.cancel())
        return await job

    def interrupt() -> None:
        if interruptible:
            loop.call_soon_threadsafe(interrupted.cancel)

    # Cancelling the outcome itself would not wait for the work to end.
    outcome = asyncio.run_coroutine_threadsafe(run(), loop)
    return await to_the_end(asyncio.wrap_future(outcome), interrupt)


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="ssh", daemon=True).start()
    return loop
