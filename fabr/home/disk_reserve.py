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
        self.release_if_needed()
        with suppress(FileNotFoundError):
            if self._file.stat().st_size == _BYTES:
                return
        if self._free() < _BYTES + 2 * _NEARLY_FULL:
            raise FabrError(f"The disk that holds {self._file.parent} is full", "Free some space; see `fabr space`.")
        self._file.write_bytes(bytes(_BYTES))

    def release_if_needed(self) -> None:
        if self._free() < _NEARLY_FULL:
            self._file.unlink(missing_ok=True)

    def _free(self) -> int:
        return shutil.disk_usage(self._file.parent).free
