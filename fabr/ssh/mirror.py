"""A snapshot's side on this machine: the tree, and the stamp that each remote file had when it was copied.

The tree is looked over at each refresh and the stamps are saved last, so a crash costs only some fetching.
"""

import json
import os
import shutil
from contextlib import suppress
from pathlib import Path

from fabr.ssh.archive import Member, Reader
from fabr.ssh.bulk_list import Item
from fabr.ssh.snapshot_plan import LARGEST_FILE_BYTES, Wanted


class Mirror:
    """For one refresh, whose caller holds the lock. Only paths from `Wanted` are ever written."""

    def __init__(self, tree: Path, spared: str | None) -> None:
        """The `spared` folder is left as it is."""
        self.fetched: set[str] = set()
        self.folders: list[str] = []
        self.awaited: dict[str, Item] = {}
        self._tree = tree
        self._spared = spared
        self._stamps_file = tree.with_name("stamps.json")
        self._draft = f"{tree.parent}/draft"
        self._present: dict[str, tuple[int, int]] = {}
        self._stamps: dict[str, str] = {}
        self._reader = Reader()
        self._writing: tuple[Item, int] | None = None
        with suppress(FileNotFoundError, ValueError):
            self._stamps = json.loads(self._stamps_file.read_bytes())
        self._saved = dict(self._stamps)
        tree.mkdir(exist_ok=True)
        self._look_over()

    def content(self, item: Item) -> bytes | None:
        return (self._tree / item.path).read_bytes() if self._is_current(item) else None

    def prepare(self, wanted: Wanted) -> None:
        """Does all that needs no tar, and leaves the rest in `awaited`."""
        for path in self._present.keys() - wanted.files.keys():
            self._remove(path)
        for path in reversed(self.folders):
            if path not in wanted.folders:
                shutil.rmtree(self._tree / path)
        known = set(self.folders)
        for path in wanted.folders:
            if path not in known:
                (self._tree / path).mkdir(exist_ok=True)
        self.awaited = {path: item for path, item in wanted.files.items() if not self._is_current(item)}
        for path in wanted.ignore_files.keys() & self.awaited.keys():
            self._store(self.awaited[path], wanted.ignore_files[path])

    def unpack(self, piece: bytes) -> None:
        for part in self._reader.feed(piece):
            if isinstance(part, Member):
                self._meet(part)
            elif part is None:
                self._finish()
            else:
                self._write(part)

    def complete(self, wanted: Wanted) -> None:
        if self.awaited and not self._reader.is_complete:
            raise ValueError("it ends too soon")
        for path in self.awaited.keys() & self._present.keys():  # Gone since it was listed, or not readable.
            self._remove(path)
        for path, item in wanted.folders.items():
            if (status := (folder := self._tree / path).stat()).st_mtime != item.modified:
                os.utime(folder, (item.modified, item.modified))
            if status.st_mode & 0o777 != (mode := item.mode & 0o777 | 0o700):
                folder.chmod(mode)

    def close(self) -> None:
        """Keeps what has been fetched, even if the refresh failed."""
        if self._writing:
            os.close(self._writing[1])
        if self._stamps != self._saved:
            Path(self._draft).unlink(missing_ok=True)
            Path(self._draft).write_text(json.dumps(self._stamps))
            Path(self._draft).replace(self._stamps_file)

    def _look_over(self) -> None:
        Path(self._draft).unlink(missing_ok=True)
        pending, start = [str(self._tree)], len(str(self._tree)) + 1
        while pending:
            with os.scandir(pending.pop()) as children:
                for child in children:
                    if (path := child.path[start:]) == self._spared:
                        continue
                    if child.is_dir(follow_symlinks=False):
                        pending.append(child.path)
                        self.folders.append(path)
                    else:
                        status = child.stat(follow_symlinks=False)
                        self._present[path] = status.st_size, int(status.st_mtime)

    def _is_current(self, item: Item) -> bool:
        is_known = bool(item.stamp) and self._stamps.get(item.path) == item.stamp
        return is_known and self._present.get(item.path) == (item.size, item.modified)

    def _meet(self, member: Member) -> None:
        if not (item := self.awaited.get(member.name)):
            return
        if member.is_file and member.size <= LARGEST_FILE_BYTES:
            self._begin(item)
        elif member.same_as in self.fetched:
            self._store(item, (self._tree / member.same_as).read_bytes())

    def _store(self, item: Item, data: bytes) -> None:
        self._begin(item)
        self._write(memoryview(data))
        self._finish()

    def _begin(self, item: Item) -> None:
        self._writing = item, os.open(self._draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)

    def _write(self, part: memoryview) -> None:
        while self._writing and part:
            written = os.write(self._writing[1], part)
            part = part[written:]

    def _finish(self) -> None:
        """A file takes its name once it is whole, because readers take no lock."""
        if not self._writing:
            return
        item, descriptor = self._writing
        os.fchmod(descriptor, item.mode & 0o777 | 0o400)
        os.utime(descriptor, (item.modified, item.modified))
        self._writing = None
        os.close(descriptor)
        os.rename(self._draft, f"{self._tree}/{item.path}")  # noqa: PTH104 - a Path for each file is slow.
        self._stamps[item.path] = item.stamp
        self.fetched.add(item.path)
        del self.awaited[item.path]

    def _remove(self, path: str) -> None:
        (self._tree / path).unlink(missing_ok=True)
        self._stamps.pop(path, None)
