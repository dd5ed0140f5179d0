"""The files that were trashed, by the person or by an agent, and bringing one back."""

import itertools
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from fabr.client import versions
from fabr.core import names
from fabr.core.changes import Action, Change
from fabr.core.errors import FabrError, Missing
from fabr.core.location import WORKSPACE, Location
from fabr.home.journal import Cause, Entry
from fabr.workspace import writing
from fabr.workspace.workspace import Workspace

_MOST = 200


@dataclass(frozen=True)
class Trashed:
    id: int
    path: str
    at: datetime
    by: str
    as_copy: bool  # Another file has had its name since, so it comes back under a new one.


async def contents(workspace: Workspace) -> list[Trashed]:
    """The latest first."""
    return [
        Trashed(entry.seq, str(entry.change.location), versions.moment(entry), versions.DOERS[entry.cause], as_copy)
        for entry, as_copy in await _restorable(workspace)
    ]


async def restore(workspace: Workspace, number: int) -> Location:
    """Returns where the file now is. It replaces nothing."""
    chosen = [(entry.change, as_copy) for entry, as_copy in await _restorable(workspace) if entry.seq == number]
    if not chosen:
        raise Missing("That file is no longer in the trash", "It may have been restored.")
    [(trashing, as_copy)] = chosen
    alike = [
        version for version in await versions.of(workspace, trashing.location) if version.digest == trashing.before
    ]
    if as_copy or not alike:
        return await _restore_copy(workspace, trashing)
    await versions.restore(workspace, trashing.location, alike[-1].number)
    return trashing.location


async def _restorable(workspace: Workspace) -> list[tuple[Entry, bool]]:
    found, sources, later = [], {WORKSPACE, *workspace.ledger.sources.folders(workspace.id)}, set()
    for entry in reversed(workspace.ledger.journal.trashings(workspace.id, _MOST)):
        location, digest = entry.change.location, entry.change.before
        if location.source in sources and digest and workspace.home.blobs.has(digest):
            with suppress(FabrError, OSError):
                there = await workspace.folder_of(location).stat(location)
                is_alike = there and there.size == workspace.home.blobs.size(digest)
                if not (is_alike and await versions.digest_now(workspace, location) == digest):
                    found.append((entry, bool(there) or location in later))
        later.add(location)
    return found


async def _restore_copy(workspace: Workspace, trashing: Change) -> Location:
    old = trashing.location
    stem = old.name.removesuffix(names.SUFFIX) if old.name.endswith(names.SUFFIX) else old.name.rpartition(".")[0]
    stem = stem or old.name
    async with workspace.applier.turn([old.source]):
        for number in itertools.count(1):
            new = old.parent / f"{stem} (restored{f' {number}' * (number > 1)}){old.name.removeprefix(stem)}"
            if not await workspace.folder_of(new).stat(new):
                break
        write = Change(Action.WRITE, new, None, trashing.before, trashing.mode)
        await writing.make(workspace, [*await writing.folders_for(workspace, new), write], Cause.RESTORE)
    return new
