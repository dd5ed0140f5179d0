"""The versions of a file that Fabr holds, and putting one back."""

from dataclasses import dataclass, replace
from datetime import datetime

from fabr.client.files import task_undo, undo_links
from fabr.core import limits, privacy
from fabr.core.changes import Action, Change
from fabr.core.errors import FabrError
from fabr.core.location import WORKSPACE, Location
from fabr.documents.changes.diff import compared
from fabr.files.folder import Kind
from fabr.files.lineage import History
from fabr.ledger.events import EventKind
from fabr.ledger.journal import Cause, JournalEntry
from fabr.tasks import record_locator
from fabr.tasks.task import Task
from fabr.workspace import secrets, user_edits
from fabr.workspace.person import person
from fabr.workspace.workspace import Workspace

DOERS = {Cause.AGENT: "the agent", Cause.UNDO: "an undo", Cause.RESTORE: "a restore", Cause.PERSON: "you"}


@dataclass(frozen=True)
class Version:
    number: int
    at: datetime
    task: str  # Empty for a change of the person's own.
    what: str
    digest: str
    size: int | None  # None once it has been freed.
    mode: int | None
    current: bool


async def of(workspace: Workspace, location: Location) -> list[Version]:
    """Oldest first, under whatever names the file has had."""
    blobs, now = workspace.home.blobs, await digest_now(workspace, location)
    if not (entries := _entries_for(workspace, location)):  # Its folder may have been moved just now.
        await record_locator.follow_moves(workspace, WORKSPACE)
        entries = _entries_for(workspace, location)
    versions: list[Version] = []
    for entry in entries:
        doer = DOERS[Cause.UNDO if undo_links.is_patch(entry) else entry.cause]
        verb = "changed" if entry.change.after else "trashed"
        for digest, what in ((entry.change.before, f"before {doer} {verb} it"), (entry.change.after, f"by {doer}")):
            if digest and not (versions and versions[-1].digest == digest):
                at, size = moment(entry), blobs.size(digest) if blobs.has(digest) else None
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
            f"Fabr holds no {which} of {location}", "It keeps only what was changed through Fabr. See `fabr versions`."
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
        write = Change(Action.WRITE, location, before, version.digest, there.mode if there else version.mode)
        last = _entries_for(workspace, location)[-1]
        is_in_trash = not there and last.change.action is Action.TRASH
        if is_in_trash and (last.change.before == version.digest or not last.ref.task):
            # So that it is the same file as before, with the same past.
            write = replace(write, reverses=last.seq, attributes=last.change.attributes)
        changes = [*await user_edits.folders_for(workspace, location), write]
        if not version.task:
            await user_edits.make(workspace, changes, Cause.RESTORE)
            return version
        task = Task.current(workspace, workspace.ref(version.task))
        user_edits.require_none((await task_undo.make(task, changes, Cause.RESTORE))[1])
    task.tell(EventKind.TOOL, f"{person()} restored version {version.number} of {location}")
    return version


async def compare(workspace: Workspace, location: Location, number: int, previous: bool = False) -> str:
    """What restoring a version would change, or else what changed from the `previous` one to it."""
    blobs, version = workspace.home.blobs, await pick(workspace, location, number)
    old = await pick(workspace, location, number - 1) if previous and number > 1 else None
    entry = None if previous else await workspace.folder_of(location).stat(location)
    if max(version.size or 0, (old and old.size) or 0, entry.size if entry else 0) > limits.FILE_BYTES:
        return "(too large to compare)"
    now = await workspace.folder_of(location).read(location, limits.FILE_BYTES) if entry else b""
    sides = await blobs.read(old.digest) if old else now, await blobs.read(version.digest)
    if any(map(privacy.holds_private_key, sides)):
        return "(it holds a private key)"
    return await compared(location.name, *sides, secrets.mask_of(workspace.home))


def changed_by(workspace: Workspace, location: Location) -> list[str]:
    """The ids of the tasks whose agents have changed or moved a file, the latest first."""
    entries = reversed(_entries_for(workspace, location))
    return list(dict.fromkeys(entry.ref.task for entry in entries if entry.cause is Cause.AGENT))


def moment(entry: JournalEntry) -> datetime:
    return datetime.fromtimestamp(round(entry.at)).astimezone()


def _entries_for(workspace: Workspace, location: Location) -> list[JournalEntry]:
    entries = workspace.ledger.journal.about(workspace.id, location)
    trails = History(entries).trails
    entries = [entry for entry in entries if entry.change.action is not Action.NOTHING]
    named = {trails[entry.seq] for entry in entries if entry.change.location == location}
    # A file that has moved on takes its past along, unless that leaves its old name with none.
    own = {trail for trail in trails.values() if trail.location == location or (trail in named and not trail.location)}
    return [entry for entry in entries if trails[entry.seq] in (own or named)]


async def digest_now(workspace: Workspace, location: Location) -> str | None:
    entry = await workspace.folder_of(location).stat(location)
    return await workspace.folder_of(location).digest(location) if entry and entry.kind is Kind.FILE else None
