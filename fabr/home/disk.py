"""Writing a local file so that a crash leaves the old one or the new one, never a mixture."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from fabr.core.privacy import DRAFT_PREFIX


@contextmanager
def draft_in(folder: Path) -> Iterator[tuple[Path, BinaryIO]]:
    """A new file for the caller to fill, `flush` and rename. If it is still there afterwards, it goes."""
    path = folder / f"{DRAFT_PREFIX}{secrets.token_hex(6)}"
    try:
        with path.open("xb") as file:
            yield path, file
    finally:
        path.unlink(missing_ok=True)


def flush(file: BinaryIO) -> None:
    file.flush()
    os.fsync(file.fileno())


def flush_folder(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
