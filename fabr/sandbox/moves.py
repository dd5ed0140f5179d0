"""Telling which of a command's new files are old ones under another name."""

import os
import stat
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from fabr.sandbox import files
from fabr.sandbox.copies import Given, kind_of, parents

_MOST_COMPARISONS = 2_500


@dataclass(frozen=True)
class MoveFinder:
    """Moves are given as each new path with its old one."""

    given: Mapping[str, Given]
    differing: Mapping[str, os.stat_result | None]  # By path, what is there now in place of what was given.
    digest: Callable[[str], str]
    old_lines: Callable[[str], Counter[bytes]]
    new_lines: Callable[[str], Counter[bytes]]

    def whole_files(self) -> dict[str, str]:
        """A move keeps a file's bytes and its time.

        If a similar file has taken the old name, as after `sed -i.bak`, that is an edit and a copy.
        """
        old = sorted(path for path in self.differing if path in self.given and self.given[path].digest)
        sought = {files.size_and_time(self.given[path].copy) for path in old}
        alike: dict[str, list[str]] = defaultdict(list)
        by_inode, in_place = {}, set()
        for path, signature in sorted(self._signatures().items(), reverse=True):
            if files.size_and_time(signature) in sought:
                likeness = f"{files.size_and_time(signature)} {self.digest(path)}"
                if path in self.given and likeness == self._likeness(path):
                    in_place.add(path)
                else:
                    alike[likeness].append(path)
                    by_inode[likeness, files.inode(signature)] = path
        old = [path for path in old if path not in in_place]

        moves = {}
        for origin in old:
            if destination := by_inode.get((self._likeness(origin), files.inode(self.given[origin].copy))):
                moves[destination] = origin
        origins = set(moves.values())
        for origin in (path for path in old if path not in origins and not self.differing[path]):
            candidates = alike[self._likeness(origin)]  # It may have gone by way of another disk, such as /tmp.
            while candidates and candidates[-1] in moves:
                candidates.pop()
            if candidates:
                moves[candidates.pop()] = origin
        return {new: old for new, old in moves.items() if old in moves or not self._is_similar(old, old)}

    def edited_files(self, moves: Mapping[str, str]) -> dict[str, str]:
        """Of the other files that are gone, those that a new file is much like."""
        origins = set(moves.values())
        gone = [path for path, status in sorted(self.differing.items()) if not status and self.given[path].digest]
        gone = [path for path in gone if path not in origins]
        new = sorted(path for path in self._signatures() if path not in self.given and path not in moves)
        by_name = defaultdict(list)
        for path in new:
            by_name[path.rpartition("/")[2]].append(path)
        found: dict[str, str] = {}
        for origin in gone:
            candidates = by_name[origin.rpartition("/")[2]][:10]
            if len(gone) * len(new) <= _MOST_COMPARISONS:
                candidates += new
            for path in candidates:
                if path not in found and self._is_similar(origin, path):
                    found[path] = origin
                    break
        return found

    def folders(self, moves: Mapping[str, str]) -> dict[str, str]:
        """The new folders that hold just what a folder which is gone held."""
        below: dict[str, set[str]] = defaultdict(set)
        for path in self.differing:
            for folder in parents(path):
                below[folder].add(path[len(folder) :])
        pairs = set()
        for new, old in moves.items():
            while new.rpartition("/")[2] == old.rpartition("/")[2] and "/" in new and "/" in old:
                new, old = new.rpartition("/")[0], old.rpartition("/")[0]
                if new not in self.given and old in self.differing and not self.differing[old]:
                    pairs.add((new, old))
        found = {
            new: old
            for new, old in sorted(pairs)
            if below[new] == below[old] and all(self._is_same(old + rest, new + rest, moves) for rest in below[old])
        }
        return {new: old for new, old in found.items() if found.keys().isdisjoint(parents(new))}

    def _signatures(self) -> dict[str, str]:
        present = self.differing.items()
        return {path: files.signature(status) for path, status in present if status and stat.S_ISREG(status.st_mode)}

    def _likeness(self, path: str) -> str:
        return f"{files.size_and_time(self.given[path].copy)} {self.given[path].digest}"

    def _is_similar(self, old: str, new: str) -> bool:
        """Whether at least half of the lines of the longer file are in both."""
        status = self.differing[new]
        if not status or not stat.S_ISREG(status.st_mode):
            return False
        before, after = self.old_lines(old), self.new_lines(new)
        shared = (before & after).total()
        fewest = 1 if old.rpartition("/")[2] == new.rpartition("/")[2] else 2
        return shared >= fewest and 2 * shared >= max(before.total(), after.total())

    def _is_same(self, old: str, new: str, moves: Mapping[str, str]) -> bool:
        status, given = self.differing[new], self.given[old]
        if not status or kind_of(status) != given.kind:
            return False
        if given.kind == "other":
            return files.inode(files.signature(status)) == files.inode(given.copy)
        return given.kind == "folder" or moves.get(new) == old
