"""Trying a file system on scratch files before relying on it, because some report success for what they do not do.

A folder that Docker Desktop shares with its host is one: its swap can drop a file, and its locks can let two in.
"""

import errno
import hashlib
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from fabr.core.errors import FabrError
from fabr.core.privacy import draft_name
from fabr.system import disk
from fabr.system.identity import identity_of
from fabr.system.locks import try_lock

_FOLDER = "trials"
_PASSED, _FAILED = b"passed", b"failed"
_LOCK_ROUNDS = 20  # Some locks fail only now and then.
_NO_LOCKS = (errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP, errno.EINVAL)


class Trial:
    """The outcome of one trial of one place. It is kept in a file, so that no later command repeats the trial."""

    def __init__(self, file: Path) -> None:
        self.file = file

    @classmethod
    def of(cls, what: str, root: Path, folder: Path, home: Path) -> "Trial":
        """`folder` is at or below `root`. Another disk there, or another version of the system, is a new place."""
        numbers = folder.stat().st_dev, os.statvfs(folder).f_fsid  # The next disk that is plugged in may get the same.
        place = what, str(root), identity_of(root), numbers, os.uname().release
        return cls(home / _FOLDER / hashlib.sha256(repr(place).encode()).hexdigest()[:32])

    @property
    def has_passed(self) -> bool | None:
        """None if it has not been made."""
        try:
            return self.file.read_bytes() == _PASSED
        except OSError:
            return None

    def keep(self, passed: bool) -> None:
        with suppress(OSError):  # On a full disk, the trial is only made again.
            self.file.parent.mkdir(exist_ok=True)
            disk.save(self.file, _PASSED if passed else _FAILED)


def swap_works(folder: Path, swap: Callable[[Path, Path], bool]) -> bool:
    with _scratch_file(folder) as one, _scratch_file(folder) as other:
        one.write_bytes(b"one")
        other.write_bytes(b"other")
        if not swap(one, other) or not one.exists() or not other.exists():
            return False
        return (one.read_bytes(), other.read_bytes()) == (b"other", b"one")


def require_working_locks(folder: Path, fix: str) -> None:
    """A failure is not kept, so a folder is accepted as soon as it is mounted in a better way."""
    trial = Trial.of("lock", folder, folder, folder)
    if trial.has_passed:
        return
    try:
        works = all(_lock_excludes(folder) for _ in range(_LOCK_ROUNDS))
    except OSError as error:
        if error.errno not in _NO_LOCKS:  # The disk may be full, and the commands that free some of it must still run.
            return
        works = False
    if not works:
        cause = f"File locks do not work in {folder}, so two of Fabr's processes could damage what is kept there"
        raise FabrError(cause, fix)
    trial.keep(True)


def _lock_excludes(folder: Path) -> bool:
    """Each round has a new file, because a child that another thread is starting may still hold the last one's lock."""
    with _scratch_file(folder) as file:
        tries = [try_lock(file), try_lock(file), try_lock(file, shared=True)]
        for descriptor in tries:
            if descriptor is not None:
                os.close(descriptor)
    return tries[0] is not None and tries[1:] == [None, None]


@contextmanager
def _scratch_file(folder: Path) -> Iterator[Path]:
    """It is named as a draft, which no listing shows and no routine or watcher acts on."""
    file = folder / draft_name()
    file.touch(0o600, exist_ok=False)
    try:
        yield file
    finally:
        file.unlink(missing_ok=True)
