"""Reading and saving records. `save` is the one function that changes one."""

import itertools
from collections.abc import Callable

from fabr.core import limits, names
from fabr.core.errors import FabrError, MalformedRecord
from fabr.core.location import Location
from fabr.core.record import Record
from fabr.folders.folder import ChangedMeanwhile
from fabr.home.locks import locked
from fabr.workspace.workspace import Workspace

Edit = Callable[[Record], Record]

_ATTEMPTS = 200


async def read(workspace: Workspace, location: Location) -> Record:
    data = await workspace.folder_of(location).read(location, limits.RECORD_BYTES + 1)
    try:
        return Record.decode(data).checked()
    except MalformedRecord as error:
        raise error.at(location) from None


async def create(workspace: Workspace, folder: Location, title: str, record: Record) -> Location:
    """Saves a new record under the first name that is free, in any letter case."""
    files = workspace.folder_of(folder)
    for ancestor in folder.lineage:
        if not await files.stat(ancestor):
            await files.make_folder(ancestor)
    taken = {entry.location.name.casefold() for entry in await files.entries(folder)}
    for copy in itertools.count(1):
        location = folder / names.file_name(title, copy)
        try:
            if location.name.casefold() not in taken:
                await files.write(location, record.text.encode(), replacing=None)
                break
        except ChangedMeanwhile:
            if not await files.stat(location):
                raise FabrError(f"The folder {folder} is gone", "Choose another with --in.") from None
    return location


async def update(workspace: Workspace, location: Location, edit: Edit) -> Record:
    async with locked(workspace.records_lock):
        return await save(workspace, location, edit)


async def save(workspace: Workspace, location: Location, edit: Edit) -> Record:
    """Applies `edit` to the record as it now is. The caller holds the records lock.

    Editors take no lock, so if one saves in between, the edit is applied again to what it saved.
    """
    for _ in range(_ATTEMPTS):
        before = await read(workspace, location)
        try:
            after = edit(before)
            data = after.text.encode()
            Record.decode(data)
            if after != before:
                await workspace.folder_of(location).write(location, data, replacing=before.text.encode())
            return after
        except MalformedRecord as error:
            raise error.at(location) from None
        except ChangedMeanwhile:
            continue
    raise FabrError(f"{location} keeps changing while Fabr saves it", "Stop the program that writes to it.")
