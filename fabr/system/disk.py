"""Making what was written to a local disk outlast a crash."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from fabr.core.privacy import draft_name


def expanded(path: Path) -> Path:
    """Unlike `Path.expanduser`, it takes `~$budget.xlsx` for a file's name, and does not raise."""
    return Path(os.path.expanduser(path))  # noqa: PTH111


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
    os.fsync(file.fileno())


def flush_folder(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
