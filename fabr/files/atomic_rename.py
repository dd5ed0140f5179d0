"""Two renames that Python's standard library does not offer: one that never replaces, and one that swaps."""

import ctypes
import errno
import os
import shutil
import sys
from pathlib import Path

from fabr.core.names import conflict_copy_name
from fabr.system import disk
from fabr.system.trials import Trial, swap_works

_libc = ctypes.CDLL(None, use_errno=True)
_AT_FDCWD = -100
_NO_REPLACE = 4 if sys.platform == "darwin" else 1
_EXCHANGE = 2
_UNSUPPORTED = (errno.EINVAL, errno.ENOSYS, errno.ENOTSUP)


def rename_new(source: Path, destination: Path) -> None:
    # Some file systems lack the flag or ignore it. There, a moment is left between this look and the rename.
    if not os.path.lexists(destination):
        if not _rename(source, destination, _NO_REPLACE):
            source.rename(destination)
    elif disk.as_listed(destination) == source != destination:
        _change_letter_case(source, destination)
    else:
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(destination))


def _change_letter_case(source: Path, destination: Path) -> None:
    source.rename(destination)
    if disk.as_listed(destination) != destination:  # Linux does nothing if both names lead to one file.
        between = source.with_name(conflict_copy_name(source.name))  # The person would find it after a crash.
        rename_new(source, between)
        rename_new(between, destination)


class Swapper:
    """Swaps files below `root`. It uses the system's own swap only on a disk where it has seen that work."""

    def __init__(self, root: Path, home: Path) -> None:
        self.root = root
        self.home = home

    def exchange(self, draft: Path, path: Path) -> None:
        """Each takes the other's name, and at no moment is `path` missing."""
        trial = Trial.of("swap", self.root, path.parent, self.home)
        if (works := trial.has_passed) is None:
            trial.keep(works := swap_works(path.parent, exchange))
        if not works or not _watched_exchange(draft, path, trial):
            _exchange_in_steps(draft, path)


def exchange(one: Path, other: Path) -> bool:
    """The system's own swap, taken at its word. False if it has none."""
    return _rename(one, other, _EXCHANGE)


def _watched_exchange(draft: Path, path: Path, trial: Trial) -> bool:
    """What serves a disk can change after its trial. So the old file is held open, in case the swap drops it."""
    with disk.open_plain(path) as old:
        if not exchange(draft, path):
            return False
        if not os.path.lexists(draft):
            trial.keep(False)
            with disk.drafting(draft) as copy:
                shutil.copymode(path, draft)
                shutil.copyfileobj(old, copy)
                disk.flush(copy)
    return True


def _exchange_in_steps(draft: Path, path: Path) -> None:
    """A file that is renamed onto `path` between these steps is lost."""
    old = draft.with_name(f"{draft.name}-old")
    try:
        old.hardlink_to(path)
    except OSError:
        shutil.copy2(path, old)
    draft.replace(path)
    old.rename(draft)


def _rename(source: Path, destination: Path, flags: int) -> bool:
    """False if the system or the file system does not know the flags."""
    if sys.platform == "darwin":
        failed = _libc.renamex_np(bytes(source), bytes(destination), flags)
    elif hasattr(_libc, "renameat2"):
        failed = _libc.renameat2(_AT_FDCWD, bytes(source), _AT_FDCWD, bytes(destination), flags)
    else:
        return False
    code = ctypes.get_errno()
    if failed and code not in _UNSUPPORTED:
        raise OSError(code, os.strerror(code), str(destination))
    return not failed
