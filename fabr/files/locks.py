"""The locks on a workspace's files.

Each SSH source has the lock of its host, and all local folders have one more. Sources on one machine share a lock
because they may overlap, through links too. The order is: hosts by name, the local lock, and then a todo's lock.
Nothing that waits for a host may hold the local lock.
"""

import hashlib
import os
from collections.abc import AsyncIterator, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from contextvars import ContextVar
from pathlib import Path

from fabr.home.home import Home
from fabr.system.locks import locked, polled, try_lock

_held = ContextVar[frozenset[Path]]("held", default=frozenset())  # Work that a holder starts inherits its locks.


def host_locks(home: Home, workspace: str, sources: Iterable[str]) -> list[Path]:
    """In the order in which to take them. Empty if all the sources are local."""
    approvals = (home.ledger.sources.get(workspace, source) for source in set(sources))
    hosts = {approval.target.host for approval in approvals if approval and approval.target.host}
    names = sorted(hashlib.sha256(host.encode()).hexdigest()[:16] for host in hosts)
    return [home.lock(f"{workspace}.{name}.files") for name in names]


@asynccontextmanager
async def holding(locks: Iterable[Path]) -> AsyncIterator[None]:
    """Takes those that the caller does not hold already."""
    async with AsyncExitStack() as stack:
        for lock in locks:
            if lock not in _held.get():
                await stack.enter_async_context(locked(lock))
                stack.callback(_held.set, _held.get())
                _held.set(_held.get() | {lock})
        yield


def is_held_by_another(lock: Path) -> bool:
    if lock in _held.get():
        return False
    if (descriptor := try_lock(lock)) is None:
        return True
    os.close(descriptor)
    return False


@asynccontextmanager
async def versions_lock(home: Home, to_free: bool = False) -> AsyncIterator[None]:
    """Writers share it, because they store a version before they journal it. Waiting for it holds up no one."""
    descriptor = await polled(home.lock("versions"), 0.005, shared=not to_free)
    try:
        yield
    finally:
        os.close(descriptor)
