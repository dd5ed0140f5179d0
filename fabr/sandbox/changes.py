"""Finds what a command did to a copy, and parts it into scratch and changes. No command is running meanwhile."""

import asyncio
import hashlib
import os
import stat
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from threading import Event

from fabr.sandbox import files, moves
from fabr.sandbox.copies import Copy, kind_of, parents
from fabr.sandbox.threads import give_up_if, in_thread

Lasts = Callable[[str, str, bool], Awaitable[bool]]

CACHES = ("__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".hypothesis", "node_modules", ".venv")


@dataclass(frozen=True)
class Changed:
    tree: str
    path: str
    kind: str  # "file", "folder" or "other": what is there now, or what was there if it is gone.
    before: str | None  # The SHA-256 of the file that the command was given.
    content: Path | None
    gone: bool
    mode: int
    modified: float = 0
    origin: str | None = None  # The path that it was moved from.


class Comparison:
    def __init__(self, key: str, copy: Copy) -> None:
        self.changes: list[Changed] = []  # Moves come last, in an order in which they can be made.
        self.removes = False  # Whether a file was deleted or emptied.
        self.modes: list[str] = []  # The existing files whose permissions were changed.
        self.new_scratch: list[str] = []
        self._key = key
        self._copy = copy
        self._scratch: list[str] = []
        self._seen: set[str] = set()
        self._differing: dict[str, os.stat_result | None] = {}

    async def make(self, lasts: Lasts, originals: dict[str, os.stat_result]) -> None:
        async def is_scratch(path: str, is_folder: bool) -> bool:
            await asyncio.sleep(0)  # `lasts` may never yield, and there may be 100,000 paths.
            return await lasts(self._key, path, is_folder)

        copy, scratch, folders = self._copy, self._scratch, [""]
        while folders:
            found, folders = await in_thread(partial(self._look_below, folders)), []
            for path, status in found.items():
                if await is_scratch(path, stat.S_ISDIR(status.st_mode)):
                    scratch.append(path)
                else:
                    self._differing[path] = status
                    folders += [f"{path}/"] * stat.S_ISDIR(status.st_mode)
        for path in copy.given.keys() - self._seen:
            if await is_scratch(path, copy.given[path].kind == "folder"):
                scratch.append(path)
            else:
                self._differing[path] = None
        lasting = {path: files.signature(originals[path]) if path in originals else None for path in scratch}
        self.new_scratch = sorted(lasting.keys() - copy.scratch.keys())
        await in_thread(partial(self._collect, originals))
        if lasting != copy.scratch:
            copy.scratch = lasting
            await in_thread(lambda _: copy.save())

    def _look_below(self, folders: Sequence[str], cancelled: Event) -> dict[str, os.stat_result]:
        """What is not as it was given. New folders are not entered, since they may be scratch."""
        found, pending = {}, list(folders)
        while pending:
            give_up_if(cancelled)
            prefix = pending.pop()
            for name, status in files.children(self._copy.folder / prefix):
                self._seen.add(path := prefix + name)
                given = self._copy.given.get(path)
                if given is None or given.copy != files.signature(status):
                    found[path] = status
                elif given.kind == "folder":
                    pending.append(f"{path}/")
        return found

    def written_scratch(self, since: int, cancelled: Event) -> list[str]:
        """The scratch files that were written or moved at that time or later. In a cache, only moved ones count."""
        given = self._copy.given
        gone = {files.size_and_time(given[path].copy) for path, status in self._differing.items() if status is None}
        pending = [(path, (self._copy.folder / path).lstat()) for path in self._scratch if path in self._seen]
        written = []
        for path, status in pending:
            give_up_if(cancelled)
            if stat.S_ISDIR(status.st_mode):
                pending += [(f"{path}/{name}", child) for name, child in files.children(self._copy.folder / path)]
            elif status.st_size and status.st_ctime_ns >= since:
                is_cached = any(name in CACHES for name in path.split("/"))
                if not is_cached or files.size_and_time(files.signature(status)) in gone:
                    written.append(path)
        return written

    def _collect(self, originals: dict[str, os.stat_result], cancelled: Event) -> None:
        given, contents = self._copy.given, files.make_empty(self._copy.place / "changed")

        def digest(path: str) -> str:
            give_up_if(cancelled)
            return _digest(self._copy.folder / path)

        for path, status in self._differing.items():
            if status and stat.S_ISREG(status.st_mode) and not status.st_mode & 0o400:
                (self._copy.folder / path).chmod(status.st_mode & 0o777 | 0o400)
        moved = moves.file_moves(given, self._differing, digest)
        folders = moves.folder_moves(given, self._differing, moved)
        moved = folders | {new: old for new, old in moved.items() if folders.keys().isdisjoint(parents(new))}
        ends, moved_folders = {*moved, *moved.values()}, {*folders, *folders.values()}
        for path, status in sorted(self._differing.items()):
            give_up_if(cancelled)
            if path in ends or not moved_folders.isdisjoint(parents(path)):
                continue
            before, content = given[path].digest if path in given else None, None
            if status is None:
                self.changes.append(Changed(self._key, path, given[path].kind, before, None, True, 0))
                self.removes |= bool(before)
                continue
            if stat.S_ISREG(status.st_mode):
                if before and (status.st_mode ^ originals[path].st_mode) & 0o377:
                    self.modes.append(path)
                if before and before == digest(path):
                    continue
                self.removes |= bool(before) and not status.st_size
                content = (self._copy.folder / path).rename(contents / str(len(self.changes)))
            mode = status.st_mode & 0o777
            self.changes.append(
                Changed(self._key, path, kind_of(status), before, content, False, mode, status.st_mtime)
            )
        for path, origin in moved.items():
            before, status = given[path].digest if path in given else None, self._differing[path]
            if status and path not in folders and (status.st_mode ^ originals[origin].st_mode) & 0o377:
                self.modes.append(path)
            self.changes.append(Changed(self._key, path, given[origin].kind, before, None, False, 0, origin=origin))


def _digest(path: Path) -> str:
    digest = hashlib.sha256()
    with files.open_regular(path) as file:
        while chunk := file.read(1 << 20):
            digest.update(chunk)
    return digest.hexdigest()
