"""Finds the bound files that a command must not read: those that hold a key, and those too large to scan for one.

A few files are scanned before a command. Of many, only those that it opens are scanned, afterwards, and the runner
throws away a run that opened one of the wrong kind.
"""

import math
import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, suppress
from functools import lru_cache
from itertools import chain
from pathlib import Path
from threading import Event

from fabr.core import limits
from fabr.files.threads import give_up_if
from fabr.sandbox import files, tree_index
from fabr.sandbox.copies import HoldsSecret, Tree, parents, scanned_chunks
from fabr.sandbox.open_watch import OpenWatch

_FILES_AHEAD = 5_000
_BYTES_AHEAD = 50_000_000


class KeyScan:
    """Make one for each tree and command."""

    def __init__(self, tree: Tree, cancelled: Event) -> None:
        self.withheld: set[str] = set()
        self.unread: dict[str, os.stat_result] = {}  # Too large, and not named by the plan.
        self._tree = tree
        self._cancelled = cancelled
        self._clean, self._suspect = _memory_of(tree.root, tuple(tree.secrets))
        self._watch: OpenWatch | None = None

    @property
    def is_watched(self) -> bool:
        return self._watch is not None

    def before(self, stack: ExitStack, may_watch: bool) -> None:
        bound, self._watch = self._tree.bound, None
        self._scan(bound.files, most_bytes=0)
        self._scan(filter(bound.holds, list(self._suspect)))
        is_small = len(bound.files) + tree_index.count_of(bound.index) <= _FILES_AHEAD
        if may_watch and is_small and self._scan(self._all(), _BYTES_AHEAD):
            return
        if may_watch:
            folders = (path for path, folder in bound.index.items() if not folder.is_closed)
            with suppress(OSError):
                self._watch = stack.enter_context(closing(OpenWatch(self._tree.root, chain(bound.files, folders))))
                return
        self._scan(self._all())

    def opened_too_much(self) -> bool:
        """Whether the command may have read a file that would have been kept from it."""
        if not self._watch:
            return False
        known, opened = len(self.withheld) + len(self.unread), self._watch.opened()
        if opened is None:
            self._scan(self._all())
        else:
            shown = [path for path in opened if not self._is_hidden(path)]
            in_trees = filter(self._tree.bound.holds, shown)
            self.withheld.update(filter(self._tree.hides, in_trees))  # It appeared while the command ran.
            self._scan(shown, may_give_up=False)  # A run that stays unchecked costs the scratch files.
        return len(self.withheld) + len(self.unread) > known

    def _all(self) -> Iterator[str]:
        return chain(self._tree.bound.files, tree_index.files_in(self._tree.bound.index))

    def _is_hidden(self, path: str) -> bool:
        hidden = self._tree.bound.hidden
        return bool(hidden) and (path in hidden or not hidden.isdisjoint(parents(path)))

    def _scan(self, paths: Iterable[str], most_bytes: float = math.inf, may_give_up: bool = True) -> bool:
        """False if some files were left unscanned because of `most_bytes`."""
        is_whole = True
        for path in paths:
            if may_give_up:
                give_up_if(self._cancelled)
            if path in self.withheld or self._is_hidden(path):
                continue
            try:
                status = os.lstat(f"{self._tree.root}/{path}")
            except (FileNotFoundError, NotADirectoryError, PermissionError):
                continue
            signature = files.signature(status)
            if not stat.S_ISREG(status.st_mode) or self._clean.get(path) == hash(signature):
                continue
            if self._tree.is_unread(path, status):
                self.unread[path], self._suspect[path] = status, signature
            elif status.st_size > limits.SCANNED_BYTES:
                continue
            elif self._suspect.get(path) == signature:
                self.withheld.add(path)
            elif status.st_size > most_bytes:
                is_whole = False
            else:
                most_bytes -= status.st_size
                self._read(path, status)
        return is_whole

    def _read(self, path: str, status: os.stat_result) -> None:
        is_settled = files.is_settled(status)
        try:
            for _ in scanned_chunks(self._tree.root / path, self._tree.secrets):
                pass
        except (HoldsSecret, PermissionError):
            self.withheld.add(path)
            self._suspect[path] = files.signature(status)
        except FileNotFoundError:
            return
        else:
            self._suspect.pop(path, None)
            if is_settled:
                self._clean[path] = hash(files.signature(status))


@lru_cache(maxsize=4)
def _memory_of(root: Path, secrets: tuple[bytes, ...]) -> tuple[dict[str, int], dict[str, str]]:
    """The files that were clean and those that were kept from a command, each with its signature at that time."""
    return {}, {}
