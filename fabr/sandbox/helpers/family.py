"""Finds the processes that descend from one that adopts orphans."""

import os
from contextlib import suppress


class Family:
    def __init__(self, ancestor: int) -> None:
        self._ancestor = ancestor
        self._strangers: set[tuple[int, int]] = set()  # Each id with its inode in /proc, because ids are used again.

    def members(self) -> dict[int, int]:
        """Each descendant with its process group. A stranger stays one, so it is read only once."""
        with os.scandir("/proc") as entries:
            listed = {(int(entry.name), entry.inode()) for entry in entries if entry.name.isdigit()}
        self._strangers &= listed
        parents, groups = {}, {}
        for pid, _ in listed - self._strangers:
            with suppress(OSError, ValueError), open(f"/proc/{pid}/stat", "rb") as file:
                parents[pid], groups[pid] = map(int, file.read().rpartition(b")")[2].split()[1:3])
        members = _below({self._ancestor}, parents)
        # A process whose parent has just ended is neither, and is read again next time.
        strangers = _below({0, *(pid for pid, _ in self._strangers)}, parents) - members
        self._strangers |= {(pid, inode) for pid, inode in listed if pid in strangers and pid != self._ancestor}
        return {pid: groups[pid] for pid in members}


def _below(ancestors: set[int], parents: dict[int, int]) -> set[int]:
    found: set[int] = set()
    while ancestors := {pid for pid, parent in parents.items() if parent in ancestors} - found:
        found |= ancestors
    return found
