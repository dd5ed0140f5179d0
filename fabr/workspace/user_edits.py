"""The person's own changes to files. Like an agent's, each is journalled first, and keeps what it replaces."""

from collections.abc import Sequence

from fabr.core import names
from fabr.core.changes import Action, Change
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.files.folder import Kind
from fabr.ledger.journal import Cause
from fabr.workspace.workspace import Workspace


class LeftAlone(FabrError):
    pass


async def make(workspace: Workspace, changes: Sequence[Change], cause: Cause = Cause.PERSON) -> str:
    """Returns the name of the call in the journal."""
    call = _journalled(workspace, changes, cause)
    require_none((await workspace.applier.apply_all(call))[1])
    return call


async def attempt(workspace: Workspace, changes: Sequence[Change], cause: Cause = Cause.PERSON) -> dict[Location, str]:
    """The caller holds the files' lock. Returns what was left alone, and why."""
    return (await workspace.applier.apply_all(_journalled(workspace, changes, cause)))[1]


def _journalled(workspace: Workspace, changes: Sequence[Change], cause: Cause) -> str:
    workspace.ledger.journal.intend_for_person(workspace.id, call := f"{cause}/{names.new_id()}", changes, cause)
    return call


def require_none(left: dict[Location, str]) -> None:
    if place := next(iter(left), None):
        raise LeftAlone(f"{place} was left alone: {left[place]}", "See to that, and try again.")


async def write(workspace: Workspace, location: Location, before: bytes | None, after: bytes) -> None:
    await make(workspace, await write_changes(workspace, location, before, after))


async def write_changes(workspace: Workspace, location: Location, before: bytes | None, after: bytes) -> list[Change]:
    folders = await folders_for(workspace, location) if before is None else []
    return [*folders, *await edit_change(workspace, location, location, before, after)]


async def edit_change(
    workspace: Workspace, origin: Location, location: Location, before: bytes | None, after: bytes
) -> list[Change]:
    """The change that edits a file which is now at `origin`, and will have been moved to `location`."""
    if before == after:
        return []
    blobs, entry = workspace.home.blobs, await workspace.folder_of(origin).stat(origin)
    if entry and entry.is_read_only:
        raise FabrError(f"{origin} is read-only", "Change its permissions to edit it.")
    old, new = None if before is None else await blobs.keep(before), await blobs.keep(after)
    return [Change(Action.WRITE, location, old, new, entry.mode if entry else None)]


async def folders_for(workspace: Workspace, location: Location) -> list[Change]:
    """The changes that make the missing folders above a location."""
    above = location.lineage[1:-1]
    found = await workspace.folder_of(location).stat_many(above)
    if entry := next((entry for entry in found if entry and entry.kind is not Kind.FOLDER), None):
        raise FabrError(f"{entry.location} is a {entry.kind}, not a folder", "Choose another place.")
    return [Change(Action.MAKE_FOLDER, folder) for folder, entry in zip(above, found, strict=True) if not entry]
