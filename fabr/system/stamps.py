"""Telling whether a local file has changed, without reading it."""

import os
from pathlib import Path
from typing import NamedTuple

_COARSEST_TICK_NS = 2_000_000_000


class Stamp(NamedTuple):
    inode: int
    size: int
    modified_ns: int
    changed_ns: int

    @classmethod
    def of(cls, status: os.stat_result) -> "Stamp":
        return cls(status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)

    def was_settled_at(self, time_ns: int) -> bool:
        """Two writes in one tick of the disk's clock can leave the same stamp, so a fresh stamp proves nothing."""
        is_modified_now = abs(time_ns - self.modified_ns) <= _COARSEST_TICK_NS  # FAT may leave `changed_ns` as it was.
        return self.changed_ns < time_ns - _COARSEST_TICK_NS and not is_modified_now


def stamp_of(path: str | Path) -> Stamp | None:
    """None if nothing is there. A link is not followed."""
    try:
        return Stamp.of(os.lstat(path))
    except OSError:
        return None
