"""Finds what a command did to a copy, and sorts it into scratch files and changes. No command is running meanwhile."""

import asyncio
import os
import stat
from collections import Counter
from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from threading import Event

from fabr.files import atomic_save
from fabr.files.threads import give_up_if, in_own_thread
from fabr.sandbox import files
from fabr.sandbox.copies import UNREAD, Copy, kind_of, parents
from fabr.sandbox.moves import MoveFinder

Lasts = Callable[[str, str, bool], Awaitable[bool]]  # By tree, path and is_folder: whether it stays as scratch.

CACHES = ("__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".hypothesis", "node_modules", ".venv")
_COMPARED_BYTES = 200_000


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
    old_mode: int | None = None  # If it is given, this is only the change of an existing file's mode.


class Comparison:
    def __init__(self, key: str, copy: Copy, root: Path, attached: Collection[str]) -> None:
        """`attached` are the mount points of what was bound, which cannot have changed."""
        self.changes: list[Changed] = []
        self.removes = False  # Whether a file was deleted, or lost half of its bytes.
        self.new_scratch: list[str] = []
        self.altered_placeholders: list[str] = []
        self._attached = attached
        self._placeholders = {
            files.inode(given.copy): path
            for path, given in copy.given.items()
            if given.digest == UNREAD and path not in attached
        }
        self._key = key
        self._copy = copy
        self._root = root
        self._scratch: list[str] = []
        self._seen: set[str] = set()
        self._differing: dict[str, os.stat_result | None] = {}

    async def make(self, lasts: Lasts, originals: dict[str, os.stat_result]) -> None:
        async def is_scratch(path: str, is_folder: bool) -> bool:
            await asyncio.sleep(0)  # `lasts` may never yield, and there may be 100,000 paths.
            return await lasts(self._key, path, is_folder)

        copy, scratch, folders = self._copy, self._scratch, [""]
        while folders:
            found, folders = await in_own_thread(partial(self._look_below, folders)), []
            for path, status in found.items():
                if await is_scratch(path, stat.S_ISDIR(status.st_mode)):
                    scratch.append(path)
                else:
                    self._differing[path] = status
                    if stat.S_ISDIR(status.st_mode):
                        folders.append(f"{path}/")
        for path in copy.given.keys() - self._seen:
            if await is_scratch(path, copy.given[path].kind == "folder"):
                scratch.append(path)
            else:
                self._differing[path] = None
        await in_own_thread(self._keep_what_was_moved_into_scratch)
        lasting = {path: files.signature(originals[path]) if path in originals else None for path in scratch}
        self.new_scratch = sorted(lasting.keys() - copy.scratch.keys())
        await in_own_thread(partial(self._collect, originals))
        if lasting != copy.scratch:
            copy.scratch = lasting
            await in_own_thread(lambda _: copy.save())

    def _look_below(self, folders: Sequence[str], cancelled: Event) -> dict[str, os.stat_result]:
        """What is not as it was given. New folders are not entered, since they may be scratch."""
        found, pending = {}, list(folders)
        while pending:
            give_up_if(cancelled)
            prefix = pending.pop()
            for name, status in files.children(self._copy.folder / prefix):
                self._seen.add(path := prefix + name)
                if path in self._attached:
                    continue
                given = self._copy.given.get(path)
                if given is None or given.copy != files.signature(status):
                    found[path] = status
                elif given.kind == "folder":
                    pending.append(f"{path}/")
        return found

    def written_scratch(self, since: int, cancelled: Event) -> list[str]:
        """The scratch files that were written at that time or later. In a cache, only moved ones count."""
        lost = self._lost()
        return [
            path
            for path, status in self._scratch_files(cancelled)
            if status.st_size
            and (
                files.size_and_time(files.signature(status)) in lost
                or (status.st_ctime_ns >= since and not _is_cached(path))
            )
        ]

    def _keep_what_was_moved_into_scratch(self, cancelled: Event) -> None:
        """A real file stays real, even if git ignores its new path."""
        lost = self._lost()
        for path, status in self._scratch_files(cancelled) if lost else []:
            if files.size_and_time(files.signature(status)) in lost and not _is_cached(path):
                self._differing[path] = status
                for folder in (folder for folder in parents(path) if folder not in self._copy.given):
                    self._differing[folder] = (self._copy.folder / folder).lstat()
        self._scratch[:] = [path for path in self._scratch if path not in self._differing]

    def _lost(self) -> set[str]:
        """The size and time of each file that is no longer as it was given."""
        given = self._copy.given
        return {
            files.size_and_time(given[path].copy) for path in self._differing if path in given and given[path].digest
        }

    def _scratch_files(self, cancelled: Event) -> list[tuple[str, os.stat_result]]:
        found = [(path, (self._copy.folder / path).lstat()) for path in self._scratch if path in self._seen]
        for path, status in found:
            give_up_if(cancelled)
            if stat.S_ISDIR(status.st_mode):
                found += [(f"{path}/{name}", child) for name, child in files.children(self._copy.folder / path)]
        return [
            (path, status) for path, status in found if stat.S_ISREG(status.st_mode) and path not in self._differing
        ]

    def _collect(self, originals: dict[str, os.stat_result], cancelled: Event) -> None:
        given, contents = self._copy.given, files.make_empty(self._copy.place / "changed")
        self.altered_placeholders = [path for path in sorted(self._differing) if self._is_altered_placeholder(path)]
        if self.altered_placeholders:
            return
        self._reset_times_of_placeholders()
        for path, status in self._differing.items():
            if status and stat.S_ISREG(status.st_mode) and not status.st_mode & 0o400:
                (self._copy.folder / path).chmod(status.st_mode & 0o777 | 0o400)
        moved, edited = self._moves(cancelled)
        origins = {*moved.values(), *edited.values()}
        moved_folders = {end for new, old in moved.items() if given[old].kind == "folder" for end in (new, old)}
        for path, status in sorted(self._differing.items()):
            give_up_if(cancelled)
            if status is None and path in origins:
                continue
            if folder := next((folder for folder in parents(path) if folder in moved_folders), None):
                if status and folder in moved:
                    self._note_mode(path, status, originals.get(moved[folder] + path[len(folder) :]))
                continue
            before = given[path].digest if path in given and path not in origins else None
            if status is None:
                self.changes.append(Changed(self._key, path, given[path].kind, before, None, True, 0))
                self.removes |= bool(before)
                continue
            origin, content = moved.get(path) or edited.get(path), None
            is_file, original = stat.S_ISREG(status.st_mode), originals.get(origin or path)
            if origin or before:
                self._note_mode(path, status, original)
            if path in moved:
                self.removes |= bool(before)
            elif is_file:
                if before == UNREAD and self._is_placeholder(status):
                    continue
                if before and before == atomic_save.digest(self._copy.folder / path):
                    continue
                before = given[origin].digest if origin else before
                self.removes |= bool(before and original and 2 * status.st_size <= original.st_size)
                content = (self._copy.folder / path).rename(contents / str(len(self.changes)))
            mode, modified = status.st_mode & 0o777, status.st_mtime
            self.changes.append(
                Changed(self._key, path, kind_of(status), before, content, False, mode, modified, origin)
            )

    def _reset_times_of_placeholders(self) -> None:
        """A move is known by its time. One that was touched too would pass for a new file, which holds only zeros."""
        for path, status in self._differing.items():
            if status and self._is_placeholder(status):
                given = self._copy.given[self._placeholders[str(status.st_ino)]]
                os.utime(self._copy.folder / path, ns=(status.st_atime_ns, files.modified_ns(given.copy)))
                self._differing[path] = (self._copy.folder / path).lstat()

    def _is_placeholder(self, status: os.stat_result | None) -> bool:
        """Under whatever name. A new file may have the inode of one that was removed, but not its size too."""
        path = self._placeholders.get(str(status.st_ino)) if status else None
        return bool(status and path and status.st_size == files.size(self._copy.given[path].copy))

    def _is_altered_placeholder(self, path: str) -> bool:
        """Whether the command unlocked one, and so may have read zeros, or wrote over one."""
        status, given = self._differing[path], self._copy.given.get(path)
        if status and self._is_placeholder(status):
            return bool(stat.S_IMODE(status.st_mode) or status.st_nlink > 1)
        if not (status and given and given.digest == UNREAD):
            return False
        return not any(
            other and str(other.st_ino) == files.inode(given.copy) and self._is_placeholder(other)
            for other in self._differing.values()
        )

    def _note_mode(self, path: str, status: os.stat_result, original: os.stat_result | None) -> None:
        """The owner can always read the file afterwards, because otherwise nothing could be undone."""
        if not original or not stat.S_ISREG(original.st_mode) or not stat.S_ISREG(status.st_mode):
            return
        if (status.st_mode ^ original.st_mode) & 0o377 and not self._is_placeholder(status):
            old, new = stat.S_IMODE(original.st_mode), status.st_mode & 0o777 | 0o400
            self.changes.append(Changed(self._key, path, "file", None, None, False, new, old_mode=old))

    def _moves(self, cancelled: Event) -> tuple[dict[str, str], dict[str, str]]:
        """What was only moved, and the files that were moved and edited."""

        def digest(path: str) -> str:
            give_up_if(cancelled)
            is_unread = self._is_placeholder(self._differing[path])
            return UNREAD if is_unread else atomic_save.digest(self._copy.folder / path)

        @lru_cache(maxsize=100)
        def lines(folder: Path, path: str) -> Counter[bytes]:
            give_up_if(cancelled)
            return _first_lines(folder / path)

        old_lines, new_lines = partial(lines, self._root), partial(lines, self._copy.folder)
        finder = MoveFinder(self._copy.given, self._differing, digest, old_lines, new_lines)
        whole = finder.whole_files()
        folders = finder.folders(whole)
        outside = {new: old for new, old in whole.items() if folders.keys().isdisjoint(parents(new))}
        return folders | outside, finder.edited_files(whole)


def _is_cached(path: str) -> bool:
    return any(name in CACHES for name in path.split("/"))


def _first_lines(path: Path) -> Counter[bytes]:
    """Empty for a file that is not text, or is gone."""
    try:
        with files.open_regular(path) as file:
            data = file.read(_COMPARED_BYTES)
    except OSError:
        return Counter()
    return Counter() if b"\0" in data else Counter(line for line in data.splitlines() if line.strip())
