"""Finds what a command did to a copy, and parts it into scratch and changes. No command is running meanwhile."""

import asyncio
import hashlib
import os
import stat
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from threading import Event

from fabr.sandbox import files
from fabr.sandbox.copies import Copy, kind_of
from fabr.sandbox.threads import give_up_if, in_thread

Lasts = Callable[[str, str, bool], Awaitable[bool]]


@dataclass(frozen=True)
class Changed:
    tree: str
    path: str
    kind: str  # "file", "folder" or "other": what is there now, or what was there if it is gone.
    before: str | None  # The SHA-256 of the file that the command was given.
    content: Path | None
    gone: bool
    mode: int
    is_in_scratch: bool = False  # For a file that is gone: its bytes are now among the scratch.


class Comparison:
    def __init__(self, key: str, copy: Copy) -> None:
        self.changes: list[Changed] = []  # By path, so a folder comes before what it holds.
        self.only_modes: list[str] = []
        self.new_scratch: list[str] = []
        self._key = key
        self._copy = copy
        self._seen: set[str] = set()
        self._differing: dict[str, os.stat_result | None] = {}

    async def make(self, lasts: Lasts, originals: dict[str, os.stat_result]) -> None:
        async def is_scratch(path: str, is_folder: bool) -> bool:
            await asyncio.sleep(0)  # `lasts` may never yield, and there may be 100,000 paths.
            return await lasts(self._key, path, is_folder)

        copy, scratch, folders = self._copy, [], [""]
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
        await in_thread(partial(self._collect, originals, scratch))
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

    def _collect(self, originals: dict[str, os.stat_result], scratch: list[str], cancelled: Event) -> None:
        contents = files.make_empty(self._copy.place / "changed")
        gone = (originals[path] for path, status in self._differing.items() if status is None)
        stowed = self._digests_in(
            scratch, {status.st_size for status in gone if stat.S_ISREG(status.st_mode)}, cancelled
        )
        for path, status in sorted(self._differing.items()):
            give_up_if(cancelled)
            given, made, content = self._copy.given.get(path), self._copy.folder / path, None
            before = given.digest if given else None
            if status is None:
                assert given
                self.changes.append(Changed(self._key, path, given.kind, before, None, True, 0, before in stowed))
                continue
            if stat.S_ISREG(status.st_mode):
                made.chmod(status.st_mode & 0o777 | 0o400)
                if before and before == _digest(made):
                    self.only_modes += [path] * bool((status.st_mode ^ originals[path].st_mode) & 0o377)
                    continue
                content = made.rename(contents / str(len(self.changes)))
            mode = status.st_mode & 0o777
            self.changes.append(Changed(self._key, path, kind_of(status), before, content, False, mode))

    def _digests_in(self, scratch: list[str], sizes: set[int], cancelled: Event) -> set[str]:
        """Of the scratch files that have one of these sizes."""
        pending = [(path, (self._copy.folder / path).lstat()) for path in scratch if path in self._seen and sizes - {0}]
        found = set()
        for path, status in pending:
            give_up_if(cancelled)
            if stat.S_ISDIR(status.st_mode):
                pending += [(f"{path}/{name}", child) for name, child in files.children(self._copy.folder / path)]
            elif stat.S_ISREG(status.st_mode) and status.st_size in sizes - {0}:
                with suppress(PermissionError):
                    found.add(_digest(self._copy.folder / path))
        return found


def _digest(path: Path) -> str:
    digest = hashlib.sha256()
    with files.open_regular(path) as file:
        while chunk := file.read(1 << 20):
            digest.update(chunk)
    return digest.hexdigest()
