"""Paths and files on a local disk, and making what was written there outlast a crash."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BufferedReader
from pathlib import Path
from typing import BinaryIO

from fabr.core.privacy import draft_name


def expanded(path: Path) -> Path:
    """Unlike `Path.expanduser`, it takes `~$budget.xlsx` for a file's name, and does not raise."""
    return Path(os.path.expanduser(path))  # noqa: PTH111


def as_listed(path: Path) -> Path:
    """The path with its last name in the letter case that its folder lists, which matters if the disk ignores case."""
    other_case = path.parent / path.name.swapcase()
    if other_case == path or not os.path.lexists(other_case) or not os.path.lexists(path):
        return path
    with suppress(OSError):
        alike = [child for child in path.parent.iterdir() if child.name.casefold() == path.name.casefold()]
        if len(alike) == 1:
            return alike[0]
    return path


def real_path(path: Path) -> Path:
    """Like `Path.resolve`, but `~/documents` also becomes `~/Documents` on a disk that takes both."""
    real = Path()
    for name in Path(os.path.realpath(path)).parts:  # `resolve` would raise at a loop of links.
        real = as_listed(real / name)
    return real


def open_plain(path: Path) -> BufferedReader:
    # Without O_NONBLOCK, opening a named pipe would wait for ever.
    return os.fdopen(os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK), "rb")


@contextmanager
def drafting(path: Path) -> Iterator[BinaryIO]:
    """A new file for the caller to fill and `flush`. If that fails, the file is removed."""
    file = path.open("xb")
    try:
        with file:
            yield file
    except BaseException:
        path.unlink(missing_ok=True)
        raise


def save(path: Path, data: bytes, mode: int | None = None) -> None:
    """Replaces the file atomically, or creates it."""
    draft = path.with_name(draft_name())
    with drafting(draft) as file:
        if mode is not None:
            draft.chmod(mode)
        file.write(data)
        flush(file)
        draft.replace(path)
    flush_folder(path.parent)


def save_privately(path: Path, data: bytes) -> None:
    save(path, data, 0o600)


def flush(file: BinaryIO) -> None:
    file.flush()
    _sync(file.fileno())


def flush_folder(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        _sync(descriptor)
    finally:
        os.close(descriptor)


def _sync(descriptor: int) -> None:
    if full_sync := getattr(fcntl, "F_FULLFSYNC", None):  # On macOS, `fsync` leaves the data in the drive's cache.
        with suppress(OSError):  # Network disks lack it.
            fcntl.fcntl(descriptor, full_sync)
            return
    os.fsync(descriptor)
