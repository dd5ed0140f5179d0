"""Disk space held back, so that on a full disk the ledger and Temporal can still note that a task needs help."""

import shutil
from contextlib import suppress
from pathlib import Path

from fabr.core.errors import FabrError

_BYTES = 16_000_000
_NEARLY_FULL = 4_000_000


class Reserve:
    def __init__(self, file: Path) -> None:
        self._file = file

    def require(self) -> None:
        """Sets the space aside if it is not. Raises FabrError if the disk is too full for that."""
        self.require_room()
        if not self._is_set_aside():
            self._file.write_bytes(bytes(_BYTES))

    def require_room(self) -> None:
        self.release_if_needed()
        if not self._is_set_aside() and shutil.disk_usage(self._file.parent).free < _BYTES + 2 * _NEARLY_FULL:
            raise FabrError(f"The disk that holds {self._file.parent} is full", "Free some space. See `fabr space`.")

    def release_if_needed(self) -> None:
        if is_nearly_full(self._file.parent):
            self._file.unlink(missing_ok=True)

    def _is_set_aside(self) -> bool:
        with suppress(FileNotFoundError):
            return self._file.stat().st_size == _BYTES
        return False


def is_nearly_full(folder: Path) -> bool:
    """Some network file systems give no sizes at all."""
    usage = shutil.disk_usage(folder)
    return usage.total > 0 and usage.free < _NEARLY_FULL
