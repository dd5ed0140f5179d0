"""What the workspace's folders and records held when they were last read, kept in the home between commands.

Each entry counts only while its folder or file has the same stamp, so the cache may be old, or be deleted, at any time.
"""

import marshal
import os
import sys
import time
import zlib
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from fabr.core import names
from fabr.system import disk
from fabr.system.stamps import Stamp, stamp_of

# These are plain tuples, because thousands of them must load in a few milliseconds.
Fields = tuple[Any, ...]  # What the catalog needs of a record. The first is its id.
_Stamp = tuple[int, ...]
_Listing = tuple[list[str], list[str]]  # The names of a folder's folders, and of its records and their backups.


def _version_of_parser() -> bytes:
    """It changes with the code that reads a record, whether or not Fabr's version number does."""
    fabr = Path(__file__).parent.parent
    files = sorted(file.path for package in ("core", "records", "todos") for file in os.scandir(fabr / package))
    stamps = [stamp_of(file) for file in files if file.endswith(".py")]
    return repr((sys.version, yaml.__version__, stamps)).encode()


_VERSION = _version_of_parser()  # It is taken now, because a worker may outlive an upgrade.


def is_record_or_backup(name: str) -> bool:
    return ".todo" in name.lower() and names.is_record(name.rstrip("~"))


class RecordCache:
    """For one look at a workspace: `walk`, read what that returns, and `save`. Both block."""

    def __init__(self, file: Path, root: Path, enter: Callable[[str], bool]) -> None:
        self._file, self._root, self._enter = file, f"{root}/", enter
        self.unchanged: dict[str, Fields] = {}
        self._paths: list[str] = []  # Of all the records and backups that the walk found.
        self._listings: dict[_Stamp, _Listing] = {}  # By the stamp alone, so that a folder's name need not be stored.
        self._records: dict[str, tuple[_Stamp, Fields]] = {}
        # These two hold only what is old enough for its stamp to count.
        self._new_listings: dict[str, tuple[_Stamp, _Listing]] = {}
        self._new_records: dict[str, _Stamp] = {}

    def walk(self) -> list[str]:
        """Fills `unchanged`, and returns the paths of the other records, and of editors' backups of records."""
        self._load()
        now, to_read = time.time_ns(), []
        self.unchanged, self._new_records, self._new_listings = {}, {}, {}
        self._paths = paths = self._find(now)
        backed_up = {path.rstrip("~") for path in paths if path.endswith("~")}
        for path in paths:
            stamp, known = stamp_of(self._root + path), self._records.get(path)
            if known and known[0] == stamp and path not in backed_up:
                self.unchanged[path] = known[1]
                continue
            to_read.append(path)
            if stamp and stamp.was_settled_at(now) and path not in backed_up:
                self._new_records[path] = tuple(stamp)
        return sorted(to_read)

    def save(self, read: Mapping[str, Fields], erased: Collection[str]) -> None:
        """Adds these records, and not even the name of any other file. Of two processes, the last one wins.

        Records with `erased` ids are left out, also if a slower process has put them back. So are the names
        of folders once there is such an id, because nothing tells any more which folders that task made or worked in.
        """
        records = {path: self._records[path] for path in self.unchanged}
        records |= {path: (stamp, read[path]) for path, stamp in self._new_records.items() if path in read}
        records = {path: entry for path, entry in records.items() if entry[1][0] not in erased}
        incomplete = {path[: path.rfind("/") + 1] for path in self._paths if path not in records}
        listings = {
            stamp: listing
            for prefix, (stamp, listing) in self._new_listings.items()
            if not (erased and listing[0]) and prefix not in incomplete
        }
        if records != self._records or listings != self._listings:
            data = marshal.dumps((listings, records))
            with suppress(OSError):  # A full disk must not stop a listing.
                self._file.parent.mkdir(exist_ok=True)
                disk.save_privately(self._file, _checksum(data) + data)

    def _load(self) -> None:
        with suppress(OSError):
            stored = self._file.read_bytes()
            if stored[4:] and stored[:4] == _checksum(stored[4:]):
                self._listings, self._records = marshal.loads(stored[4:])

    def _find(self, now: int) -> list[str]:
        """A folder's stamp is trusted only on the home's disk, because some network mounts never change one."""
        pending, found, trusted_disk = [""], [], self._file.parent.parent.stat().st_dev
        for folder in pending:
            try:
                status = os.lstat(self._root + folder)
                stamp, is_trusted = Stamp.of(status), status.st_dev == trusted_disk
                listing = (is_trusted and self._listings.get(stamp)) or self._list(folder)
            except OSError:
                continue
            prefix = f"{folder}/" if folder else ""
            if is_trusted and stamp.was_settled_at(now):
                self._new_listings[prefix] = tuple(stamp), listing
            for name in listing[0]:
                pending.append(prefix + name)
            for name in listing[1]:
                found.append(prefix + name)
        return found

    def _list(self, folder: str) -> _Listing:
        folders, files = [], []
        with os.scandir(self._root + folder) as children:
            for child in children:
                if child.is_dir(follow_symlinks=False):
                    if self._enter(child.name):
                        folders.append(child.name)
                elif is_record_or_backup(child.name) and child.is_file(follow_symlinks=False):
                    files.append(child.name)
        return folders, files


def _checksum(data: bytes) -> bytes:
    """It fails for a damaged cache, and for one that another version wrote."""
    return zlib.crc32(data, zlib.crc32(_VERSION)).to_bytes(4)
