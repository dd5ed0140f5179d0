"""Reading and saving a record as a plain file. A delegated task's goes through `tasks/record_sync.py` instead."""

import asyncio
import itertools
from collections.abc import Callable
from contextlib import suppress
from io import BytesIO

from fabr.core import limits, names
from fabr.core.digests import digest_of
from fabr.core.errors import FabrError, blaming
from fabr.core.location import Location
from fabr.core.privacy import draft_name
from fabr.files.folder import ChangedMeanwhile
from fabr.records.record import Record
from fabr.workspace.workspace import Workspace

Edit = Callable[[Record], Record]

_ATTEMPTS = 200
_RETRY_SECONDS = 0.01


async def read(workspace: Workspace, location: Location) -> Record:
    data = await workspace.folder_of(location).read(location, limits.RECORD_BYTES + 1)
    with blaming(location):
        return Record.decode(data).checked()


async def create(workspace: Workspace, folder: Location, title: str, record: Record) -> Location:
    """Saves a new record under the first name that is free, in any letter case."""
    files = workspace.folder_of(folder)
    for ancestor in folder.lineage:
        if not await files.stat(ancestor):
            await files.make_folder(ancestor)
    taken = {entry.location.name.casefold() for entry in await files.entries(folder)}
    for copy in itertools.count(1):
        location = folder / names.file_name(title, copy)
        if location.name.casefold() not in taken:
            with suppress(FileExistsError):
                await files.create(location, BytesIO(record.encode()), draft_name())
                break
    return location


async def save(workspace: Workspace, location: Location, edit: Edit) -> Record:
    """Applies `edit` to the record as it now is. The caller holds the todo's lock.

    Editors take no lock, so if one saves in between, the edit is applied again to what it saved.
    """
    for _ in range(_ATTEMPTS):
        with suppress(ChangedMeanwhile, FileNotFoundError), blaming(location):
            before = await read(workspace, location)
            if (after := edit(before)) != before:
                await overwrite(workspace, location, before.encode(), after.encode())
            return after
        await asyncio.sleep(_RETRY_SECONDS)
    raise FabrError(f"{location} is gone, or keeps changing", "Stop the program that writes to it, and try again.")


async def overwrite(workspace: Workspace, location: Location, old: bytes, new: bytes) -> None:
    """Raises ChangedMeanwhile unless the file still holds `old`."""
    await workspace.folder_of(location).replace(location, BytesIO(new), draft_name(), digest_of(old))
