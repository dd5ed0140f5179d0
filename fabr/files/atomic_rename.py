"""Two renames that Python's standard library does not offer: one that never replaces, and one that swaps."""

import ctypes
import errno
import os
import shutil
import sys
from pathlib import Path

_libc = ctypes.CDLL(None, use_errno=True)
_AT_FDCWD = -100
_NO_REPLACE = 4 if sys.platform == "darwin" else 1
_EXCHANGE = 2
_UNSUPPORTED = (errno.EINVAL, errno.ENOSYS, errno.ENOTSUP)


def rename_new(source: Path, destination: Path) -> None:
    if _rename(source, destination, _NO_REPLACE):
        return
    # Network file systems lack the flag, which leaves a moment between the look and the rename.
    if os.path.lexists(destination):
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(destination))
    source.rename(destination)


def exchange(draft: Path, path: Path) -> None:
    """Each takes the other's name, and at no moment is `path` missing."""
    if _rename(draft, path, _EXCHANGE):
        return
    # Without the flag, a file that is renamed onto `path` between these steps is lost.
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
