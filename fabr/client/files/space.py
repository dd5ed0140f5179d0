"""The disk space that old versions take. Those that undo needs are kept until the person frees them."""

import asyncio
import time
from collections.abc import Iterable
from contextlib import nullcontext
from dataclasses import dataclass

from fabr.core import limits
from fabr.core.protocol import TaskRef
from fabr.files.locks import versions_lock
from fabr.home.home import Home
from fabr.ledger.ledger import Ledger

ARRIVING_SECONDS = 3_600


@dataclass(frozen=True)
class Space:
    versions: int
    bytes: int
    old_versions: int  # Those that no task under way needs, and that were changed longer ago than the limit.
    old_bytes: int
    freed: bool


async def survey(home: Home, days: int, free: bool = False) -> Space:
    """For all workspaces of the home, because they share their versions."""
    ledger, cutoff = home.ledger, time.time() - days * limits.DAY_SECONDS
    async with versions_lock(home, to_free=True) if free else nullcontext():
        needed, journalled, old_tasks = waiting_to_be_saved(ledger), set[str](), []
        for ref, changed_at, digests in ledger.journal.versions():
            state = ledger.tasks.get(ref)
            journalled |= digests
            if changed_at > cutoff or (state and state.status.is_unfinished):
                needed |= digests
            elif state:
                old_tasks.append(ref)
        sizes = home.blobs.sizes()
        # A file that has only just been stored may be on its way into the ledger.
        arriving = home.blobs.sizes(stored_since=time.time() - ARRIVING_SECONDS).keys() - journalled
        old = sizes.keys() - needed - arriving
        if free:
            await home.blobs.drop(old)
            for ref in old_tasks:
                ledger.revisions.forget_older(ref)
    return Space(len(sizes), sum(sizes.values()), len(old), sum(sizes[name] for name in old), free)


async def drop_unused(home: Home) -> None:
    """Drops the old versions that no change ever named, such as those of a refused write.

    What is older than the ledger stays, because it may belong to an earlier one that the person is mending.
    """

    async def unused() -> set[str]:
        stored = await asyncio.to_thread(home.blobs.sizes, home.ledger.events.first_at())
        recent = await asyncio.to_thread(home.blobs.sizes, time.time() - limits.KEPT_DAYS * limits.DAY_SECONDS)
        unnamed = home.ledger.journal.not_named(stored.keys() - recent.keys())
        return unnamed and unnamed - waiting_to_be_saved(home.ledger)

    if await unused():  # The lock holds up every writer, so it is taken only if there is work.
        async with versions_lock(home, to_free=True):
            await home.blobs.drop(await unused())


async def compress_rest(home: Home) -> None:
    """Compresses what the write path has left plain, and what an earlier Fabr stored."""
    blobs, journal = home.blobs, home.ledger.journal
    plain = await asyncio.to_thread(lambda: list(filter(blobs.can_shrink, blobs.sizes())))
    for entry in journal.with_versions(plain) if plain else []:
        await blobs.compress(journal.versions_around(entry))


def waiting_to_be_saved(ledger: Ledger) -> set[str]:
    """What a service or a command gave to a task that is under way, and the task has not yet written to a file."""
    return given_to(ledger, (state.ref for state in ledger.tasks.all_unfinished()))


def given_to(ledger: Ledger, refs: Iterable[TaskRef]) -> set[str]:
    """The versions that services and commands gave to these tasks."""
    digests: set[str | None] = set()
    for ref in refs:
        digests |= {grant.file for grant in ledger.grants.of_task(ref)}
        digests |= {wanted["after"] for ran in ledger.tasks.commands(ref) for wanted in ran["wanted"]}
    return {digest for digest in digests if digest}
