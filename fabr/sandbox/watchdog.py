"""Measures a running sandbox from outside. The kernel's own limits do not bind root, or break node and Java."""

import re
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from fabr.sandbox import files
from fabr.sandbox.limits import Limits

_FIELD = re.compile(rb"^(\w+):\s+(\d+)", re.MULTILINE)
_WALK_SECONDS = 0.005


class DiskUse:
    """How much some folders have grown. Make it before the command starts."""

    def __init__(self, folders: list[Path]) -> None:
        self._folders = folders
        self._at_start = sum(files.sizes(folders))
        self._walk: Iterator[int] = files.sizes(folders)
        self._so_far = 0

    def growth(self) -> int:
        return sum(files.sizes(self._folders)) - self._at_start

    def growth_at_least(self) -> int:
        """Walks a little further at each call, so that a large tree does not hold up the other limits."""
        pause_at = time.monotonic() + _WALK_SECONDS
        for size in self._walk:
            self._so_far += size
            if time.monotonic() > pause_at:
                return self._so_far - self._at_start
        total, self._so_far, self._walk = self._so_far, 0, files.sizes(self._folders)
        return total - self._at_start


def broken_limit(processes: list[Path], disk: DiskUse, limits: Limits) -> str | None:
    if len(processes) - 1 > limits.processes:
        return limits.over_processes
    statuses = {process: _fields(process / "status") for process in processes}
    if sum(status.get(b"Threads", 0) for status in statuses.values()) > limits.threads:
        return limits.over_processes
    held = {process: _bytes(status, b"RssAnon", b"RssShmem", b"VmSwap") for process, status in statuses.items()}
    if sum(held.values()) > limits.memory and sum(map(_share_of, held, held.values())) > limits.memory:
        return limits.over_memory
    if max(sum(map(_written_by, processes)), disk.growth_at_least()) > limits.disk:
        return limits.over_disk
    return None


def _share_of(process: Path, held: int) -> int:
    """Slower to find, but counts only once the memory that forked processes share."""
    shares = _fields(process / "smaps_rollup")
    return _bytes(shares, b"Pss_Anon", b"Pss_Shmem", b"SwapPss") if b"Pss_Anon" in shares else held


def _written_by(process: Path) -> int:
    """Includes its ended children. This sees files that a walk cannot: deleted ones, and those in locked folders."""
    return _fields(process / "io").get(b"write_bytes", 0)


def _bytes(fields: dict[bytes, int], *names: bytes) -> int:
    return 1024 * sum(fields.get(name, 0) for name in names)


def _fields(path: Path) -> dict[bytes, int]:
    with suppress(OSError):
        return {name: int(number) for name, number in _FIELD.findall(path.read_bytes())}
    return {}
