"""Waiting for work that a cancel cannot stop at once, so that no write goes on after its lock is released."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

T = TypeVar("T")


async def to_the_end(work: Awaitable[T], on_cancel: Callable[[], None] = lambda: None) -> T:
    """However often the caller is cancelled, it gets the cancel only after the work has ended."""
    job = asyncio.ensure_future(work)
    try:
        await asyncio.wait([job])
    except asyncio.CancelledError:
        on_cancel()
        while not job.done():
            with suppress(asyncio.CancelledError):
                await asyncio.wait([job])
        if not job.cancelled():
            job.exception()  # Otherwise asyncio logs that it was never retrieved.
        raise
    return job.result()


async def in_thread(blocking: Callable[[], T]) -> T:
    return await to_the_end(asyncio.get_running_loop().run_in_executor(None, blocking))
