"""Files that only stand for content that is kept elsewhere, as cloud drives and Git LFS leave them."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from fabr.core.errors import Refused
from fabr.core.location import Location
from fabr.files.folder import Entry, Folder, Kind


class Placeholder(NamedTuple):
    what: str
    fix: str

    def refusal(self, path: str) -> Refused:
        return Refused(f"{path} is {self.what}. {self.fix}")


_DOWNLOAD = "Ask the person to download it, or to have their cloud drive keep its folder on this computer."

DATALESS = Placeholder("in the cloud, not downloaded", "read_file and query download the files that they are given.")
NOT_FETCHED = Placeholder("in the cloud, and could not be downloaded", _DOWNLOAD)
_ICLOUD = Placeholder("an iCloud placeholder, not downloaded", _DOWNLOAD)
_NEXTCLOUD = Placeholder("a Nextcloud or ownCloud placeholder, not downloaded", _DOWNLOAD)
_EMPTY = Placeholder("empty, so probably not downloaded", _DOWNLOAD)
_GOOGLE = Placeholder("only a link to a file in Google Drive", "Ask the person to download it as docx, xlsx or PDF.")
_LFS = Placeholder("a Git LFS pointer, not downloaded", "Ask the person to run `git lfs pull`.")

_NEXTCLOUD_ENDINGS = (".nextcloud", ".owncloud")
_GOOGLE_ENDINGS = (".gdoc", ".gsheet", ".gslides", ".gdraw", ".gform", ".gtable")
_NEVER_EMPTY = re.compile(
    r"\.(pdf|docx?|xls[xmb]?|ppt[xm]?|od[tsp]|rtf|pages|numbers|epub|eml|msg|zip"
    r"|jpe?g|png|gif|webp|tiff?|bmp|avif|hei[cf]|dng|mp[34]|m4a|wav|mov)\Z"
)
_LFS_POINTER = re.compile(rb"version https://git-lfs\.github\.com/spec/v1\r?\n(.+\n)*oid sha256:\w{64}\r?\nsize \d+\s*")
_LFS_BYTES = 1024  # Its specification's limit.
_USUAL_LFS_SIZES = range(125, 141)  # Without extensions, only the digits of the size differ.


def placeholder_of(entry: Entry, data: bytes = b"") -> Placeholder | None:
    """Without the file's `data`, it finds all but Git LFS pointers."""
    name = entry.location.name.lower()
    if entry.kind is not Kind.FILE:
        return None
    if name.endswith(_GOOGLE_ENDINGS):
        return _GOOGLE
    if name.startswith(".") and name.endswith(".icloud"):
        return _ICLOUD
    if name.endswith(_NEXTCLOUD_ENDINGS) and entry.size <= 1:
        return _NEXTCLOUD
    if entry.is_dataless:
        return DATALESS
    if not entry.size and _NEVER_EMPTY.search(name):
        return _EMPTY
    return _LFS if len(data) < _LFS_BYTES and _LFS_POINTER.fullmatch(data) else None


async def placeholders_among(
    entries: Sequence[Entry], folder_of: Callable[[Location], Folder]
) -> dict[Location, Placeholder]:
    """It downloads nothing."""
    found = {}
    for entry in entries:
        placeholder = placeholder_of(entry)
        if not placeholder and entry.kind is Kind.FILE and entry.size in _USUAL_LFS_SIZES:
            with suppress(OSError):
                placeholder = placeholder_of(entry, await folder_of(entry.location).read(entry.location, _LFS_BYTES))
        if placeholder:
            found[entry.location] = placeholder
    return found


def name_behind(name: str) -> str | None:
    """The name that a placeholder's file will have, if that is another."""
    if name.startswith(".") and name.endswith(".icloud"):
        return name[1:].removesuffix(".icloud")
    return name.rpartition(".")[0] if name.endswith(_NEXTCLOUD_ENDINGS) else None


async def placeholder_for(missing: Location, folder: Folder) -> Placeholder | None:
    """Some cloud drives give a file another name until it is downloaded."""
    if not missing.name:
        return None
    names = [f".{missing.name}.icloud", *(missing.name + ending for ending in _NEXTCLOUD_ENDINGS)]
    entries = await folder.stat_many([missing.parent / name for name in names])
    return next(filter(None, (placeholder_of(entry) for entry in entries if entry)), None)
