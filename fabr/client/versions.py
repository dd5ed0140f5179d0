"""The versions of a file that Fabr holds, and putting one back."""

from dataclasses import dataclass
from datetime import datetime

from fabr.client import undoing
from fabr.core.changes import Action, Change
from fabr.core.errors import FabrError
from fabr.core.location import WORKSPACE, Location
from fabr.folders.folder import Kind
from fabr.folders.trails import follow
from fabr.home.events import Kind as EventKind
from fabr.home.journal import Cause, Entry
from fabr.workspace import tracking
from fabr.workspace.task import Task, person
from fabr.workspace.workspace import Workspace

_DOERS = {Cause.AGENT: "the agent", Cause.UNDO: "an undo", Cause.RESTORE: "a restore"}


@dataclass(frozen=True)
class Version:
    number: int
    at: datetime
    task: str
    what: str
    digest: str
    size: int | None  # None once it has been freed.
    mode: int | None
    current: bool


async def of(workspace: Workspace, location: Location) -> list[Version]:
    """Oldest first, under whatever names the file has had."""
    blobs, now = workspace.home.blobs, await _digest_now(workspace, location)
    if not (entries := _entries_for(workspace, location)):  # Its folder may have been moved just now.
        await tracking.follow_moves(workspace, WORKSPACE)
        entries = _entries_for(workspace, location)
    versions: list[Version] = []
    for entry in entries:
        doer, verb = _DOERS[entry.cause], "changed" if entry.change.after else "trashed"
        for digest, what in ((entry.change.before, f"before {doer} {verb} it"), (entry.change.after, f"by {doer}")):
            if digest and not (versions and versions[-1].digest == digest):
                at, size = (
                    datetime.fromtimestamp(round(entry.at)).astimezone(),
                    blobs.size(digest) if blobs.has(digest) else None,
                )
                versions.append(
                    Version(len(versions) + 1, at, entry.ref.task, what, digest, size, entry.change.mode, digest == now)
                )
    return versions


async def pick(workspace: Workspace, location: Location, number: int | None) -> Version:
    """Without a number, the latest that differs from the file as it is."""
    versions = await of(workspace, location)
    fitting = [version for version in versions if (not version.current if number is None else version.number == number)]
    if not fitting:
        which = f"version {number}" if number is not None else "other version"
        raise FabrError(
            f"Fabr holds no {which} of {location}", "It keeps only what tasks have changed: see `fabr versions`."
        )
    if fitting[-1].size is None:
        raise FabrError(f"Version {fitting[-1].number} of {location} has been freed", "Choose another.")
    return fitting[-1]


async def restore(workspace: Workspace, location: Location, number: int | None) -> Version:
    """What it replaces becomes a version too."""
    folder = workspace.folder_of(location)
    async with workspace.applier.turn([location.source]):
        version, there = await pick(workspace, location, number), await folder.stat(location)
        if there and there.kind is not Kind.FILE:
            raise FabrError(f"{location} is now a {there.kind}", "Move it out of the way.")
        if version.current:
            return version
        before = await workspace.home.blobs.keep_stream(folder.chunks(location)) if there else None
        changes = [Change(Action.MAKE_FOLDER, above) for above in location.lineage[:-1] if not await folder.stat(above)]
        changes.append(Change(Action.WRITE, location, before, version.digest, there.mode if there else version.mode))
        task = Task.current(workspace, workspace.ref(version.task))
        _, left = await undoing.make(task, changes, Cause.RESTORE)
    for place, why in left.items():
        raise FabrError(f"{place} was left alone: {why}", "See to that, and try again.")
    task.tell(EventKind.TOOL, f"{person()} restored version {version.number} of {location}")
    return version


def _entries_for(workspace: Workspace, location: Location) -> list[Entry]:
    entries = workspace.ledger.journal.done(workspace.id)
    trails = follow(entries)
    return [entry for entry in entries if location in (trails[entry.seq].location, entry.change.location)]


async def _digest_now(workspace: Workspace, location: Location) -> str | None:
    entry = await workspace.folder_of(location).stat(location)
    return await workspace.folder_of(location).digest(location) if entry and entry.kind is Kind.FILE else None
