"""Making one journalled change, in a way that is safe to repeat.

Finding the state after the change means that it was made. Finding the state before it means that it
is still to be made. Anything else is someone else's work, and is left alone.
"""

import errno
import hashlib

from fabr.core.changes import Action, Change
from fabr.core.location import Location
from fabr.folders.folder import ChangedMeanwhile, Folder, Kind
from fabr.home.blobs import Blobs

_SOMEONE_ELSES_DOING = (errno.EEXIST, errno.ENOENT, errno.ENOTDIR, errno.ENOTEMPTY, errno.EISDIR)


async def apply(change: Change, folder: Folder, blobs: Blobs) -> None:
    """Raises ChangedMeanwhile if the files are neither as before the change nor as after it."""
    for location in filter(None, (change.location, change.destination)):
        if await folder.resolve(location) != location:  # A link has taken the place of a folder.
            raise ChangedMeanwhile(location)
    if await is_made(change, folder):
        return
    try:
        await _make(change, folder, blobs)
    except OSError as error:
        if error.errno in _SOMEONE_ELSES_DOING:
            raise ChangedMeanwhile(change.location) from None
        raise


async def is_made(change: Change, folder: Folder) -> bool:
    entry = await folder.stat(change.location)
    if change.action is Action.WRITE:
        return entry is not None and entry.kind is Kind.FILE and await digest(folder, change.location) == change.after
    if change.action is Action.MAKE_FOLDER:
        return entry is not None and entry.kind is Kind.FOLDER
    return entry is None and (not change.destination or await folder.stat(change.destination) is not None)


async def digest(folder: Folder, location: Location) -> str:
    hasher = hashlib.sha256()
    async for chunk in folder.chunks(location):
        hasher.update(chunk)
    return hasher.hexdigest()


async def _make(change: Change, folder: Folder, blobs: Blobs) -> None:
    if change.after:
        before = await blobs.read(change.before) if change.before else None
        await folder.write(change.location, await blobs.read(change.after), before)
    elif change.destination:
        await folder.move(change.location, change.destination)
    elif change.action is Action.MAKE_FOLDER:
        await folder.make_folder(change.location)
    elif change.action is Action.TRASH_FOLDER or await digest(folder, change.location) == change.before:
        await folder.remove(change.location)
    else:
        raise ChangedMeanwhile(change.location)
