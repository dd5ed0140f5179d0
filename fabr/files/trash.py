"""The changes that put files and whole folders in the trash."""

from collections.abc import Awaitable, Callable, Iterable

from fabr.core.changes import Action, Change
from fabr.core.location import Location
from fabr.files.folder import Entry, Folder, Kind
from fabr.home.blobs import Blobs


async def trash_changes(
    folder_of: Callable[[Location], Folder],
    blobs: Blobs,
    tops: Iterable[Entry],
    check: Callable[[Entry], Awaitable[None]],
) -> list[Change]:
    """Stores a copy of each file in and below `tops`, and returns the changes, with each folder after its contents.

    `check` sees each entry before anything is stored, and a folder before its contents. It must raise for whatever
    may not be trashed, which includes all that is neither a file nor a folder.
    """
    found: dict[Location, Entry] = {}

    async def collect(entry: Entry) -> None:
        await check(entry)
        if entry.kind is Kind.FOLDER:
            for child in await folder_of(entry.location).entries(entry.location):
                await collect(child)
        found[entry.location] = entry

    for top in tops:
        await collect(top)
    changes = []
    for location, entry in found.items():
        if entry.kind is Kind.FOLDER:
            changes.append(Change(Action.TRASH_FOLDER, location, mode=entry.mode))
        else:
            kept = await blobs.keep_stream(folder_of(location).chunks(location))
            changes.append(Change(Action.TRASH, location, kept, mode=entry.mode, modified=entry.modified))
    return changes
