"""Waiting for work that a cancel cannot stop at once, so that no write goes on after its lock is released."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Event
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


class Abandoned(Exception):
    """Ends work in a thread whose caller was cancelled."""


def give_up_if(cancelled: Event) -> None:
    if cancelled.is_set():
        raise Abandoned


async def in_own_thread(work: Callable[[Event], T]) -> T:
    """The work is told of a cancel. It has a thread of its own, because a few long commands would use up the pool."""
    cancelled, pool = Event(), ThreadPoolExecutor(1, "sandbox")
    result = asyncio.get_running_loop().run_in_executor(pool, work, cancelled)
    pool.shutdown(wait=False)
    return await to_the_end(result, cancelled.set)
