"""Letting an editor change a record, wherever it is."""

import asyncio
import shutil
import tempfile
from collections.abc import Callable, Collection
from pathlib import Path

from fabr.core import limits
from fabr.core.errors import FabrError, MalformedRecord
from fabr.core.location import Location
from fabr.core.merge import merge
from fabr.files.folder import ChangedMeanwhile
from fabr.records.merge import merge_records
from fabr.records.record import Record
from fabr.todos import catalog, record_store
from fabr.workspace.workspace import Workspace

_COPIES = "editing"


def edit(workspace: Workspace, location: Location, editor: Callable[[Path], None]) -> None:
    """A remote record is edited in a copy here, which is kept until it has been saved there."""
    if not location.source:
        editor(workspace.root / location.path)
        return
    base = asyncio.run(_read(workspace, location))
    copy = Path(tempfile.mkdtemp(dir=workspace.home.folder(_COPIES)), location.name)
    copy.write_bytes(base)
    try:
        editor(copy)
        if (edited := copy.read_bytes()) != base:
            asyncio.run(_save(workspace, location, base, edited))
    except (FabrError, OSError, ChangedMeanwhile) as error:
        cause = error.cause if isinstance(error, FabrError) else "it was moved, is being changed or is read-only"
        raise FabrError(f"{location} was not saved: {cause}", f"Your text is in {copy}") from None
    shutil.rmtree(copy.parent)


def discard_copies(workspace: Workspace, task_ids: Collection[str]) -> None:
    """Those that could not be saved. An editor's own backups beside them go too."""
    for copy in list(workspace.home.folder(_COPIES).glob("*/*")):
        if copy.is_file() and catalog.describe(Location(copy.name), copy.read_bytes()).id in task_ids:
            shutil.rmtree(copy.parent)


async def _read(workspace: Workspace, location: Location) -> bytes:
    if len(data := await workspace.folder_of(location).read(location, limits.FILE_BYTES + 1)) > limits.FILE_BYTES:
        raise FabrError(f"{location} is over {limits.FILE_BYTES:,} bytes", "Edit it on its own machine.")
    return data


async def _save(workspace: Workspace, location: Location, base: bytes, edited: bytes) -> None:
    async with workspace.record_lock(catalog.describe(location, base).id):
        now = await _read(workspace, location)
        try:
            opened, stored, typed = (Record.decode(data).checked() for data in (base, now, edited))
            merged = merge_records(opened, stored, typed, lambda _: ()).encode()
        except MalformedRecord:
            old, theirs, yours = (data.decode(errors="surrogateescape") for data in (base, now, edited))
            merged = merge(old, theirs, yours, outlives_conflict=lambda _: True).encode(errors="surrogateescape")
        await record_store.overwrite(workspace, location, now, edited if now == base else merged)
