"""Changing a local file while other programs, which take no lock, may be saving it too.

Comparing and then renaming would lose a save that falls between the two. So the old file is swapped out first,
and compared once nobody can reach it by its name.
"""

import errno
import fcntl
import hashlib
import os
import shutil
import signal
import stat
import sys
import time
from contextlib import suppress
from io import BufferedReader
from pathlib import Path
from typing import BinaryIO, cast

from fabr.core.names import conflict_copy_name
from fabr.core.privacy import draft_name
from fabr.files import attributes
from fabr.files.atomic_rename import Swapper, rename_new
from fabr.files.folder import BackupCopy, ChangedMeanwhile
from fabr.system import disk

# How long a program that looked up the file's name just before a swap may take to open the old file.
_LATE_WRITE_SECONDS = 0.1


def digest(path: Path) -> str:
    with disk.open_plain(path) as file:
        return digest_of_stream(file)


def digest_of_stream(content: BinaryIO) -> str:
    return hashlib.file_digest(cast(BufferedReader, content), "sha256").hexdigest()


def create(path: Path, content: BinaryIO, draft: str, mode: int | None, modified: float | None) -> None:
    new = path.with_name(draft)
    with disk.drafting(new) as file:
        if mode is not None:
            new.chmod(mode)
        shutil.copyfileobj(content, file)
        disk.flush(file)
        if modified is not None:
            os.utime(new, (time.time(), modified))
        rename_new(new, path)
    disk.flush_folder(path.parent)


def replace(path: Path, content: BinaryIO, draft: str, expected: str, swapper: Swapper) -> None:
    if digest(path) != expected:
        raise ChangedMeanwhile(path)
    old = swap(path, content, draft, swapper)
    if _is_untouched(old, expected):
        old.unlink()
        return
    swapper.exchange(old, path)
    content.seek(0)
    if _is_untouched(old, digest_of_stream(content)):
        old.unlink()
    else:  # Our text was in place for a moment, and someone wrote to that too.
        rename_new(old, path.with_name(conflict_copy_name(path.name)))
    raise ChangedMeanwhile(path)


def append_line(path: Path, line: bytes) -> None:
    with os.fdopen(os.open(path, os.O_RDWR | os.O_APPEND | os.O_CREAT | os.O_NOFOLLOW, 0o666), "a+b") as file:
        size = os.fstat(file.fileno()).st_size
        is_cut_short = size > 0 and os.pread(file.fileno(), 1, size - 1) != b"\n"
        file.write(b"\n" + line if is_cut_short else line)
        disk.flush(file)
    disk.flush_folder(path.parent)


def discard(path: Path, draft: str, expected: str) -> None:
    old = path.with_name(draft)
    if digest(path) != expected:
        raise ChangedMeanwhile(path)
    if old != path:
        if path.lstat().st_nlink > 1:
            raise PermissionError(errno.EPERM, "The file has other hard links, which could not come back", str(path))
        rename_new(path, old)
    if not _is_untouched(old, expected):
        rename_new(old, path.with_name(conflict_copy_name(path.name)) if os.path.lexists(path) else path)
        raise ChangedMeanwhile(path)
    old.unlink()
    disk.flush_folder(path.parent)


def swap(path: Path, content: BinaryIO, draft: str, swapper: Swapper) -> Path:
    """Returns where the old file now is."""
    other, status = path.with_name(draft), path.stat()
    if not status.st_mode & stat.S_IWUSR:  # A rename would get round it, but the person meant it.
        raise PermissionError(errno.EACCES, "The file is read-only", str(path))
    if status.st_nlink > 1:  # Writing in place would change its other names, which may be anywhere.
        raise PermissionError(errno.EPERM, "The file has other hard links, which an edit would break", str(path))
    with disk.drafting(other) as file:
        with suppress(PermissionError):
            os.fchown(file.fileno(), status.st_uid, status.st_gid)
        shutil.copystat(path, other)
        if sys.platform == "darwin":  # There, that leaves out Finder's tags and the date of creation.
            attributes.write(other, attributes.read(path))
        shutil.copyfileobj(content, file)
        disk.flush(file)
    try:
        os.utime(other)
        swapper.exchange(other, path)
    except OSError:
        other.unlink(missing_ok=True)
        raise
    disk.flush_folder(path.parent)
    return other


def backup_copy(path: Path, limit: int) -> BackupCopy:
    """The file is read after the checks, so that a final copy has all of its bytes."""
    is_old = abs(time.time() - path.lstat().st_ctime) > _LATE_WRITE_SECONDS
    in_use = is_open_for_writing(path)
    with disk.open_plain(path) as file:
        return BackupCopy(file.read(limit), in_use or is_open_for_writing(path), is_old and not in_use)


def _is_untouched(path: Path, expected: str) -> bool:
    return not path.is_symlink() and not is_open_for_writing(path) and digest(path) == expected


def is_open_for_writing(path: Path) -> bool:
    """Linux refuses a read lease on such a file. Some network disks refuse every lease, which the probe detects."""
    if not _refuses_lease(path):
        return False
    probe = path.with_name(draft_name())
    probe.touch()
    try:
        return not _refuses_lease(probe)
    finally:
        probe.unlink()


def _refuses_lease(path: Path) -> bool:
    if sys.platform != "linux":
        return False
    with disk.open_plain(path) as file:
        try:
            fcntl.fcntl(file, fcntl.F_SETSIG, signal.SIGURG)  # The usual signal for a broken lease would kill us.
            fcntl.fcntl(file, fcntl.F_SETLEASE, fcntl.F_RDLCK)
        except OSError as error:
            return error.errno == errno.EAGAIN
    return False
