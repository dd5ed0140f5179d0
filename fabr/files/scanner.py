"""A local tree's folders and some of its files, kept up to date by looking only at what has changed.

It polls, for a network or container mount sends no events, and a large tree would use up the system's watches.
"""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

# Two changes within a tick of the file system's clock leave one time, so a time this fresh proves nothing.
_COARSEST_TICK_NS = 2_000_000_000

Stamp = tuple[int, int, int, bool]


@dataclass(frozen=True)
class _Listing:
    stamp: Stamp
    folders: list[str] = field(default_factory=list)
    files: list[str] = field(default_factory=list)


class Census:
    """Of the files whose names are `wanted`, in the folders whose names pass `enter`. Links are not followed."""

    def __init__(self, root: Path, wanted: Callable[[str], bool], enter: Callable[[str], bool], private: Path) -> None:
        self._private = str(private)
        self._root, self._wanted, self._enter = f"{root}/", wanted, enter
        self._listings: dict[str, _Listing] = {}
        self._stamps: dict[str, Stamp] = {}

    @property
    def folders(self) -> list[str]:
        return [path for path in self._listings if path]

    def take(self) -> dict[str, bool]:
        """Each file's path, and whether it may have changed since the last time. It blocks."""
        listings, stamps, pending, settled_before = {}, {}, [""], time.time_ns() - _COARSEST_TICK_NS
        for folder in pending:
            if not (stamp := self._stamp(folder, settled_before)):
                continue
            known = self._listings.get(folder)
            listing = known if known and known.stamp == stamp and stamp[-1] else self._list(folder, stamp)
            listings[folder] = listing
            pending += listing.folders
            stamps.update({path: found for path in listing.files if (found := self._stamp(path, settled_before))})
        earlier, self._listings, self._stamps = self._stamps, listings, stamps
        return {path: earlier.get(path) != stamp or not stamp[-1] for path, stamp in stamps.items()}

    def _stamp(self, path: str, settled_before: int) -> Stamp | None:
        try:
            status = os.lstat(self._root + path)
        except OSError:
            return None
        return status.st_ino, status.st_mtime_ns, status.st_ctime_ns, status.st_ctime_ns < settled_before

    def _list(self, folder: str, stamp: Stamp) -> _Listing:
        listing, prefix = _Listing(stamp), f"{folder}/" if folder else ""
        with suppress(OSError), os.scandir(self._root + folder) as children:
            for child in children:
                if child.is_dir(follow_symlinks=False):
                    listing.folders.extend(
                        [prefix + child.name] * (self._enter(child.name) and child.path != self._private)
                    )
                elif self._wanted(child.name) and child.is_file(follow_symlinks=False):
                    listing.files.append(prefix + child.name)
        return listing
