"""Looking at the files and folders that a person may see: the workspace's and its sources', less what is private."""

import os
from dataclasses import dataclass
from pathlib import Path

from fabr.core import charsets, limits, privacy
from fabr.core.errors import FabrError, Refused
from fabr.core.location import Location
from fabr.core.text import size
from fabr.documents import reader
from fabr.documents.kinds import HEIC_ENDINGS
from fabr.files import keynote
from fabr.files.folder import Entry, Kind
from fabr.workspace import sources
from fabr.workspace.workspace import Workspace

_LISTED_FOLDERS = 1_000


class OutOfBounds(FabrError):
    pass


@dataclass(frozen=True)
class FileView:
    path: str
    size: int | None  # None if there is no such file now.
    text: str | None  # None if it is not text.
    is_cut: bool
    note: str | None = None  # What the person should know before reading it.


@dataclass(frozen=True)
class MachineFolder:
    path: str
    parent: str | None
    folders: list[str]


async def locate(workspace: Workspace, path: str) -> Location:
    """`path` is from the workspace's root, or `@slug/path`. Links are followed, and must stay inside."""
    parts = [part for part in path.split("/") if part not in ("", ".")]
    outside = OutOfBounds(f"{path} is outside the workspace", "Add its folder as a source to use it.")
    if path.startswith("/") or ".." in parts or "\0" in path:
        raise outside
    root, asked = Location(), Location("/".join(parts))
    if parts and parts[0].startswith("@") and not os.path.lexists(workspace.root / parts[0]):
        [source] = await sources.opened(workspace, [parts[0][1:]])
        if not source.mount:
            raise outside
        root, asked = source.mount.root, Location("/".join(parts[1:]), source.slug)
    folder = workspace.folder_of(asked)
    real = await folder.resolve(asked)
    if not real or not real.within(root):
        raise outside
    if await keynote.is_hidden(folder, asked) or await keynote.is_hidden(folder, real):
        raise private(path)
    return real


async def view(workspace: Workspace, location: Location) -> FileView:
    if not (entry := await file_at(workspace, location)):
        return FileView(str(location), None, None, False)
    data = await read(workspace, location, limits.SHOWN_BYTES)
    if not (decoded := charsets.decode(data)):
        return FileView(str(location), entry.size, None, entry.size > len(data))
    is_cut = entry.size > len(data)
    is_plain = not decoded.note or (is_cut and decoded.codec == "utf-8")  # A cut may fall inside a letter.
    note = None if is_plain else f"It is not UTF-8{decoded.note}."
    return FileView(str(location), entry.size, decoded.text, is_cut, note)


async def content(workspace: Workspace, location: Location) -> bytes:
    """For a browser to show. Most cannot show HEIC, so that is converted."""
    if not (entry := await file_at(workspace, location)):
        raise FabrError(f"There is no file at {location}", "It may have been moved or undone.")
    if entry.size > limits.MEDIA_BYTES:
        raise FabrError(f"{location} is over {size(limits.MEDIA_BYTES)}", "Open it in a program of its own.")
    data = await read(workspace, location, limits.MEDIA_BYTES)
    if not location.name.lower().endswith(HEIC_ENDINGS):
        return data
    try:
        return (await reader.picture_of(location.name, data)).data
    except Refused as refusal:
        raise FabrError(f"{location} cannot be shown", "Open it in a program of its own.") from refusal


async def subfolders(workspace: Workspace, folder: Location) -> list[str]:
    entries = await workspace.folder_of(folder).entries(folder)
    return [
        entry.location.in_tree
        for entry in entries
        if entry.kind is Kind.FOLDER and not entry.location.name.startswith(".")
    ]


def browse_machine(path: str) -> MachineFolder:
    """The names of the folders in one, anywhere on this machine, for choosing a source."""
    folder = Path(os.path.realpath(os.path.expanduser(path or "~")))  # noqa: PTH111 - It never raises.
    if privacy.is_hidden(Location(str(folder).lstrip("/"))):
        raise private(path)
    with os.scandir(folder) as children:
        found = [child.name for child in children if not child.name.startswith(".") and child.is_dir()]
    parent = str(folder.parent) if folder.parent != folder else None
    return MachineFolder(str(folder), parent, sorted(found, key=str.casefold)[:_LISTED_FOLDERS])


async def file_at(workspace: Workspace, location: Location) -> Entry | None:
    entry = await workspace.folder_of(location).stat(location)
    if entry and entry.kind is not Kind.FILE:
        raise FabrError(f"{location} is a {entry.kind}", "Choose a file.")
    return entry


async def read(workspace: Workspace, location: Location, limit: int) -> bytes:
    if privacy.holds_private_key(data := await workspace.folder_of(location).read(location, limit)):
        raise private(location)
    return data


def private(path: object) -> OutOfBounds:
    return OutOfBounds(f"{path} is private, and Fabr does not show it", "Open it in a program of your own.")
