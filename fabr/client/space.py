"""The disk space that old versions take. They are kept until the person frees them."""

import time
from contextlib import AsyncExitStack
from dataclasses import dataclass

from fabr.home.home import Home
from fabr.home.locks import locked

_DAY_SECONDS = 86_400


@dataclass(frozen=True)
class Space:
    versions: int
    bytes: int
    old_versions: int  # Those that no task under way needs, and that were changed longer ago than the limit.
    old_bytes: int
    freed: bool


async def survey(home: Home, days: int, free: bool = False) -> Space:
    """For all workspaces of the home, for they share their versions."""
    ledger, cutoff = home.ledger, time.time() - days * _DAY_SECONDS
    async with AsyncExitStack() as stack:
        for workspace in ledger.workspaces.ids() if free else []:  # A version is stored before it is journalled.
            await stack.enter_async_context(locked(home.files_lock(workspace)))
        needed, old_tasks = set(), []
        for ref, changed_at, digests in ledger.journal.versions():
            state = ledger.tasks.get(ref)
            if changed_at > cutoff or (state and state.status.under_way):
                needed |= digests
            elif state:
                old_tasks.append(ref)
        sizes = home.blobs.sizes()
        old = sizes.keys() - needed
        if free:
            for name in old:
                home.blobs.free(name)
            for ref in old_tasks:
                ledger.revisions.forget_older(ref)
    return Space(len(sizes), sum(sizes.values()), len(old), sum(sizes[name] for name in old), free)
