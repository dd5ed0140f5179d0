"""Blocking work that is told of a cancel, and never outlives whoever awaits it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from typing import TypeVar

from fabr.files.threads import to_the_end

T = TypeVar("T")


class Abandoned(Exception):
    """Ends work in a thread whose caller was cancelled."""


def give_up_if(cancelled: Event) -> None:
    if cancelled.is_set():
        raise Abandoned


async def in_thread(work: Callable[[Event], T]) -> T:
    """In a thread of its own, because a few long commands would use up the loop's small pool."""
    cancelled, pool = Event(), ThreadPoolExecutor(1, "sandbox")
    result = asyncio.get_running_loop().run_in_executor(pool, work, cancelled)
    pool.shutdown(wait=False)
    return await to_the_end(result, cancelled.set)
