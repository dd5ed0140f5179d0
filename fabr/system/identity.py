"""Knowing a folder again after it was renamed, and telling it from a new one that has its name."""

import ctypes
import hashlib
import os
import struct
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from fabr.system import disk

NEARBY_FOLDERS = 2_000

# Python's `stat` has no time of birth on Linux, so that comes from statx(2).
_libc = ctypes.CDLL(None)
_AT_FDCWD, _AT_SYMLINK_NOFOLLOW = -100, 0x100
_STATX_BTIME = 0x800
_STATX = struct.Struct("=I 28x Q 40x qI 164x")  # Which fields are filled, the inode, and the time of birth.


def identity_of(path: Path) -> str:
    """A rename keeps it, and no copy has it. An inode alone would not do, because a new folder often gets an old one.

    It is empty if there is nothing at the path, or if the disk keeps no times of birth.
    """
    if sys.platform == "darwin":
        try:
            status = path.lstat()
        except OSError:
            return ""
        return f"{status.st_ino}@{status.st_birthtime}" if status.st_birthtime > 0 else ""
    answer = ctypes.create_string_buffer(_STATX.size)
    statx = getattr(_libc, "statx", None)
    if not statx or statx(_AT_FDCWD, bytes(path), _AT_SYMLINK_NOFOLLOW, _STATX_BTIME, answer) != 0:
        return ""
    filled, inode, seconds, nanoseconds = _STATX.unpack(answer.raw)
    return f"{inode}@{seconds}.{nanoseconds}" if filled & _STATX_BTIME and seconds > 0 else ""


def born_together(one: str, other: str) -> bool:
    """Compares only the times of birth, because some disks, such as FAT, renumber their inodes at each mount."""
    return one.partition("@")[2] == other.partition("@")[2]


def find_folder(top: Path, is_it: Callable[[Path], bool], most: int = NEARBY_FOLDERS) -> Path | None:
    """Looks at the `most` nearest folders below `top`. It leaves out links, and hidden folders such as the trash."""
    folders = [top]
    for folder in folders:
        with suppress(OSError), os.scandir(folder) as children:
            for child in children:
                if child.name.startswith(".") or not child.is_dir(follow_symlinks=False):
                    continue
                if is_it(Path(child.path)):
                    return Path(child.path)
                folders.append(Path(child.path))
                if len(folders) > most:
                    return None
    return None


class KnownFolders:
    """The identity that the folder at each path had when it was last seen. Each has a file, so no lock is needed."""

    def __init__(self, store: Path) -> None:
        self.store = store

    def get(self, path: str | Path) -> str:
        try:
            return self._file(path).read_text()
        except FileNotFoundError:
            return ""

    def put(self, path: str | Path, identity: str) -> None:
        if identity != self.get(path):
            disk.save(self._file(path), identity.encode())

    def _file(self, path: str | Path) -> Path:
        return self.store / hashlib.sha256(str(path).encode(errors="replace")).hexdigest()[:32]
