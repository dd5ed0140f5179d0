"""What was trashed, by the person or by an agent, and bringing it back."""

import itertools
import posixpath
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime

from fabr.client.files import versions
from fabr.core import names
from fabr.core.changes import Action, Change
from fabr.core.errors import FabrError, Missing
from fabr.core.location import WORKSPACE, Location
from fabr.ledger.journal import Cause, JournalEntry
from fabr.workspace import user_edits
from fabr.workspace.workspace import Workspace

_MOST = 200


@dataclass(frozen=True)
class Trashed:
    id: int
    path: str
    at: datetime
    by: str
    as_copy: bool  # Its name has been used since, so it comes back under a new one.


@dataclass(frozen=True)
class _Item:
    """A file, or a folder with all that it held."""

    top: Location
    entries: list[JournalEntry]
    as_copy: bool

    @property
    def last(self) -> JournalEntry:
        return self.entries[-1]


async def contents(workspace: Workspace) -> list[Trashed]:
    """The latest first."""
    return [
        Trashed(item.last.seq, str(item.top), versions.moment(item.last), versions.DOERS[item.last.cause], item.as_copy)
        for item in await _items(workspace)
    ]


async def restore(workspace: Workspace, number: int) -> Location:
    """Returns where it now is. It replaces nothing."""
    item = next((item for item in await _items(workspace) if item.last.seq == number), None)
    if not item:
        raise Missing("That is no longer in the trash", "It may have been restored.")
    if item.last.ref.task and not item.as_copy:  # The task's own account of its changes must show it.
        for version in reversed(await versions.of(workspace, item.top)):
            if (version.digest, version.task) == (item.last.change.before, item.last.ref.task):
                await versions.restore(workspace, item.top, version.number)
                return item.top
    async with workspace.applier.turn([item.top.source]):
        top = await _free_name(workspace, item) if item.as_copy else item.top
        changes = [_bringing_back(entry, item.top, top) for entry in reversed(item.entries)]
        first = changes[0].location
        await user_edits.make(workspace, [*await user_edits.folders_for(workspace, first), *changes], Cause.RESTORE)
    return top


async def _items(workspace: Workspace) -> list[_Item]:
    items, sources, later = [], {WORKSPACE, *workspace.ledger.sources.folders(workspace.id)}, set()
    for entries in workspace.ledger.journal.trashings(workspace.id, _MOST):
        changes, blobs = [entry.change for entry in entries], workspace.home.blobs
        top = Location(posixpath.commonpath([change.location.path for change in changes]), changes[0].location.source)
        if top.source in sources and all(blobs.has(change.before) for change in changes if change.before):
            with suppress(FabrError, OSError):
                there, digest = await workspace.folder_of(top).stat(top), changes[-1].before
                is_alike = there and digest and there.size == blobs.size(digest)
                if not (is_alike and await versions.digest_now(workspace, top) == digest):
                    items.append(_Item(top, entries, bool(there) or top in later))
        later.add(top)
    return items


async def _free_name(workspace: Workspace, item: _Item) -> Location:
    name = item.top.name
    ending = ""
    if item.last.change.action is Action.TRASH:
        ending = names.SUFFIX if name.endswith(names.SUFFIX) else posixpath.splitext(name)[1]
    for number in itertools.count(1):
        label = "restored" if number == 1 else f"restored {number}"
        place = item.top.parent / f"{name.removesuffix(ending)} ({label}){ending}"
        if not await workspace.folder_of(place).stat(place):
            break
    return place


def _bringing_back(entry: JournalEntry, old_top: Location, top: Location) -> Change:
    """A copy of what an agent trashed reverses nothing, so that the task can still be undone."""
    gone = entry.change
    place = Change(Action.MOVE, old_top, destination=top).follow(gone.location)
    return replace(gone.inverse, location=place, reverses=None if entry.ref.task else entry.seq)
