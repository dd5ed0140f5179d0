"""A local tree's folders and some of its files, kept up to date by looking only at what has changed.

It needs no file events, which a network or container mount does not send.
"""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from fabr.system.stamps import Stamp, stamp_of


@dataclass(frozen=True)
class _Listing:
    stamp: Stamp
    folders: list[str] = field(default_factory=list)
    files: list[str] = field(default_factory=list)


class Scanner:
    """Finds the files whose names are `wanted`, in the folders whose names pass `enter`. Links are not followed."""

    def __init__(self, root: Path, wanted: Callable[[str], bool], enter: Callable[[str], bool], private: Path) -> None:
        self._private = str(private)
        self._root, self._wanted, self._enter = f"{root}/", wanted, enter
        self._listings: dict[str, _Listing] = {}
        self._stamps: dict[str, Stamp] = {}
        self._looked_at = 0

    @property
    def folders(self) -> list[str]:
        return [path for path in self._listings if path]

    def take(self) -> dict[str, bool]:
        """Each file's path, and whether it may have changed since the last time. It blocks."""
        listings, stamps, pending, now = {}, {}, [""], time.time_ns()
        for folder in pending:
            if not (stamp := stamp_of(self._root + folder)):
                continue
            known = self._listings.get(folder)
            listing = known if known and self._is_unchanged(known.stamp, stamp) else self._list(folder, stamp)
            listings[folder] = listing
            pending += listing.folders
            stamps.update({path: found for path in listing.files if (found := stamp_of(self._root + path))})
        changed = {path: not self._is_unchanged(self._stamps.get(path), stamp) for path, stamp in stamps.items()}
        self._listings, self._stamps, self._looked_at = listings, stamps, now
        return changed

    def _is_unchanged(self, earlier: Stamp | None, stamp: Stamp) -> bool:
        return earlier == stamp and stamp.was_settled_at(self._looked_at)

    def _list(self, folder: str, stamp: Stamp) -> _Listing:
        listing, prefix = _Listing(stamp), f"{folder}/" if folder else ""
        with suppress(OSError), os.scandir(self._root + folder) as children:
            for child in children:
                if child.is_dir(follow_symlinks=False):
                    if self._enter(child.name) and child.path != self._private:
                        listing.folders.append(prefix + child.name)
                elif self._wanted(child.name) and child.is_file(follow_symlinks=False):
                    listing.files.append(prefix + child.name)
        return listing
