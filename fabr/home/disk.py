"""Making what was written to a local disk outlast a crash."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from fabr.core.privacy import draft_name


@contextmanager
def drafting(path: Path) -> Iterator[BinaryIO]:
    """A new file for the caller to fill and `flush`. If that fails, it goes."""
    file = path.open("xb")
    try:
        with file:
            yield file
    except BaseException:
        path.unlink(missing_ok=True)
        raise


def save_privately(path: Path, data: bytes) -> None:
    """Atomically, and for its owner's eyes alone."""
    draft = path.with_name(draft_name())
    with drafting(draft) as file:
        draft.chmod(0o600)
        file.write(data)
        flush(file)
        draft.replace(path)
    flush_folder(path.parent)


def flush(file: BinaryIO) -> None:
    file.flush()
    os.fsync(file.fileno())


def flush_folder(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
