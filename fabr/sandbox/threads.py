"""Blocking work that is told of a cancel, and never outlives whoever awaits it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Event
from typing import TypeVar

T = TypeVar("T")


class Abandoned(Exception):
    """Ends work in a thread whose caller was cancelled."""


def give_up_if(cancelled: Event) -> None:
    if cancelled.is_set():
        raise Abandoned


async def in_thread(work: Callable[[Event], T]) -> T:
    """In a thread of its own, for a few long commands would use up the loop's small pool."""
    cancelled, pool = Event(), ThreadPoolExecutor(1, "sandbox")
    result = asyncio.get_running_loop().run_in_executor(pool, work, cancelled)
    pool.shutdown(wait=False)
    try:
        return await asyncio.shield(result)
    except asyncio.CancelledError:
        cancelled.set()
        while not result.done():
            with suppress(Exception, asyncio.CancelledError):
                await asyncio.shield(result)
        raise
