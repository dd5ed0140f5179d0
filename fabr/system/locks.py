"""Locks between processes. The kernel frees them when their holder dies, so none is ever stale."""

import asyncio
import fcntl
import os
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from weakref import WeakKeyDictionary, WeakValueDictionary

_COURTESY_SECONDS = 0.5

_queues_by_loop: WeakKeyDictionary[object, WeakValueDictionary[Path, asyncio.Lock]] = WeakKeyDictionary()
_holders: set[object] = set()


def try_lock(path: Path, shared: bool = False) -> int | None:
    """A descriptor that holds the lock until it is closed, or None if another holds it."""
    try:
        return _take(path, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | fcntl.LOCK_NB)
    except BlockingIOError:
        return None


def _take(path: Path, operation: int) -> int:
    """The holder of a lock may remove its file. A lock on a removed file keeps no one out, so it is taken anew."""
    while True:
        with ExitStack() as closing:
            descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)
            closing.callback(os.close, descriptor)
            fcntl.flock(descriptor, operation)
            with suppress(FileNotFoundError):
                if os.path.samestat(os.fstat(descriptor), path.stat()):
                    closing.pop_all()
                    return descriptor


@contextmanager
def locked_blocking(path: Path) -> Iterator[None]:
    """The whole thread waits for it, so hold it only briefly, and never across an `await`."""
    descriptor = _take(path, fcntl.LOCK_EX)
    try:
        yield
    finally:
        os.close(descriptor)


@asynccontextmanager
async def locked(path: Path, poll_seconds: float = 0.005) -> AsyncIterator[None]:
    """Those who wait in one process form a queue, and only its first polls. Processes take turns."""
    async with _queues().setdefault(path, asyncio.Lock()):
        next_in_line = None
        with suppress(TimeoutError):  # The process that is next may be suspended.
            async with asyncio.timeout(_COURTESY_SECONDS):
                next_in_line = await polled(path.with_name(f"{path.name}.next"), poll_seconds)
        try:
            descriptor = await polled(path, poll_seconds)
        finally:
            if next_in_line is not None:
                os.close(next_in_line)
        try:
            yield
        finally:
            os.close(descriptor)


@asynccontextmanager
async def locked_once(path: Path) -> AsyncIterator[None]:
    """Like `locked`, but an asyncio task that holds the lock already goes straight in."""
    holder = asyncio.current_task(), path
    if holder in _holders:
        yield
        return
    async with locked(path):
        _holders.add(holder)
        try:
            yield
        finally:
            _holders.remove(holder)


def any_in_use() -> bool:
    """Whether this event loop is inside `locked`, or is waiting to be."""
    return any(queue.locked() for queue in list(_queues().values()))


def _queues() -> WeakValueDictionary[Path, asyncio.Lock]:
    return _queues_by_loop.setdefault(asyncio.get_running_loop(), WeakValueDictionary())


async def polled(path: Path, seconds: float, shared: bool = False) -> int:
    while (descriptor := try_lock(path, shared)) is None:
        await asyncio.sleep(seconds)
    return descriptor
