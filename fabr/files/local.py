"""A folder on this machine."""

import asyncio
import os
import stat
import sys
import unicodedata
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from contextlib import suppress
from functools import partial, wraps
from pathlib import Path
from typing import Any, BinaryIO, Concatenate, ParamSpec, TypeVar

from fabr.core import limits
from fabr.core.location import WORKSPACE, Location
from fabr.core.privacy import MARKER
from fabr.files import atomic_save, attributes, ignore
from fabr.files.atomic_rename import Swapper, rename_new
from fabr.files.folder import KINDS, BackupCopy, Entry, Kind
from fabr.files.ignore import FileAbove
from fabr.files.threads import in_thread
from fabr.system import disk

_CHUNK_BYTES = 1 << 20

_SF_DATALESS = 0x4000_0000  # `stat` has it from Python 3.13.

P = ParamSpec("P")
T = TypeVar("T")


def _off_the_loop(
    blocking: Callable[Concatenate["LocalFolder", P], T],
) -> Callable[Concatenate["LocalFolder", P], Coroutine[Any, Any, T]]:
    @wraps(blocking)
    async def run(folder: "LocalFolder", /, *args: P.args, **kwargs: P.kwargs) -> T:
        folder.check()
        try:
            result = await in_thread(partial(blocking, folder, *args, **kwargs))
        except OSError:
            folder.check()
            raise
        folder.check()  # If the whole folder has just gone, its files only seem to be missing.
        return result

    return run


class LocalFolder:
    ignores_case = sys.platform == "darwin"

    def __init__(
        self,
        root: Path,
        private: Path,
        source: str = WORKSPACE,
        closed: Sequence[Path] = (),
        check: Callable[[], None] = lambda: None,
    ) -> None:
        """`private` is Fabr's home. It and the `closed` folders are out of reach even where they lie inside `root`.

        `check` raises if the folder is not in its place. It is called before and after each operation.
        """
        self.check = check
        self.root = root  # Resolved already. If a link takes its place, nothing resolves to within it.
        self.private = (private, *closed)
        self._asides = (private / "displaced", self.root / MARKER / "displaced")
        self._source = source
        self._swapper = Swapper(root, private)

    @_off_the_loop
    def resolve(self, location: Location) -> Location | None:
        path = self.root
        for part in location.parts:
            path = _as_on_disk(path, part)
        real = Path(os.path.realpath(path))
        if not real.is_relative_to(self.root) or self._is_private(real):
            return None
        return Location("/".join(real.relative_to(self.root).parts), self._source)

    @_off_the_loop
    def ignore_files_above(self) -> list[FileAbove]:
        found = []
        for path, way_down in ignore.places_above(self.root).items():
            if not os.path.lexists(path):
                continue
            if not Path(path).is_file():
                raise ignore.unreadable(path)
            try:
                with Path(path).open("rb") as file:
                    found.append(FileAbove(ignore.read_fabrignore(file.read(limits.FILE_BYTES), path), way_down))
            except OSError:
                raise ignore.unreadable(path) from None
        return found

    @_off_the_loop
    def stat(self, location: Location) -> Entry | None:
        try:
            return _entry(location, self._path(location).lstat())
        except (FileNotFoundError, NotADirectoryError):
            return None

    @_off_the_loop
    def stat_many(self, locations: Sequence[Location]) -> list[Entry | None]:
        root = str(self.root)
        return [_entry_if_any(root, location) for location in locations]

    @_off_the_loop
    def entries(self, folder: Location) -> list[Entry]:
        found = []
        with os.scandir(self._path(folder)) as children:
            for child in children:
                with suppress(FileNotFoundError):
                    found.append(_entry(folder / child.name, child.stat(follow_symlinks=False)))
        return sorted(found, key=lambda entry: (entry.location.path.casefold(), entry.location.path))

    @_off_the_loop
    def names(self, folder: Location) -> list[str]:
        return os.listdir(self._path(folder))  # noqa: PTH208 - It is much quicker than making a Path for each.

    @_off_the_loop
    def find(self, wanted: Callable[[str], bool], enter: Callable[[str], bool]) -> list[Location]:
        found, pending, prefix = [], [str(self.root)], len(str(self.root).rstrip("/")) + 1
        while pending:
            with suppress(OSError), os.scandir(pending.pop()) as children:
                for child in children:
                    if child.is_dir(follow_symlinks=False):
                        if enter(child.name):
                            pending.append(child.path)
                    elif wanted(child.name) and child.is_file(follow_symlinks=False):
                        found.append(Location(child.path[prefix:], self._source))
        return sorted(found, key=lambda location: location.path)

    @_off_the_loop
    def read(self, location: Location, limit: int, offset: int = 0) -> bytes:
        return self._read(location, limit, offset)

    @_off_the_loop
    def read_many(self, locations: Sequence[Location], limit: int) -> list[bytes | OSError]:
        contents: list[bytes | OSError] = []
        for location in locations:
            try:
                contents.append(self._read(location, limit))
            except OSError as error:
                contents.append(error)
        return contents

    def chunks(self, location: Location) -> AsyncIterator[bytes]:
        return chunks_of(self._path(location))

    @_off_the_loop
    def digest(self, location: Location) -> str:
        return atomic_save.digest(self._path(location))

    @_off_the_loop
    def create(
        self, location: Location, content: BinaryIO, draft: str, mode: int | None = None, modified: float | None = None
    ) -> None:
        atomic_save.create(self._path(location), content, draft, mode, modified)

    @_off_the_loop
    def replace(self, location: Location, content: BinaryIO, draft: str, expected: str) -> None:
        atomic_save.replace(self._path(location), content, draft, expected, self._swapper)

    @_off_the_loop
    def append_line(self, location: Location, line: bytes) -> None:
        atomic_save.append_line(self._path(location), line)

    @_off_the_loop
    def discard(self, location: Location, draft: str, expected: str) -> None:
        atomic_save.discard(self._path(location), draft, expected)

    @_off_the_loop
    def swap(self, location: Location, content: BinaryIO, draft: str) -> None:
        old = atomic_save.swap(self._path(location), content, draft, self._swapper)
        for aside in self._asides:  # Out of the person's sight, in the first of these that is on the same disk.
            with suppress(OSError):
                aside.mkdir(exist_ok=True)
                if not aside.is_symlink():
                    old.rename(aside / draft)
                    return

    @_off_the_loop
    def backup_copy(self, folder: Location, draft: str, limit: int) -> BackupCopy | None:
        for path in (place / draft for place in (self._path(folder), *self._asides)):
            with suppress(FileNotFoundError, NotADirectoryError):
                return atomic_save.backup_copy(path, limit)
        return None

    @_off_the_loop
    def forget_backup_copy(self, folder: Location, draft: str) -> None:
        for path in (place / draft for place in (self._path(folder), *self._asides)):
            with suppress(FileNotFoundError, NotADirectoryError):
                path.unlink()

    @_off_the_loop
    def set_mode(self, location: Location, mode: int) -> None:
        with disk.open_plain(self._path(location)) as file:
            os.fchmod(file.fileno(), mode)
            disk.flush(file)

    @_off_the_loop
    def make_folder(self, location: Location, mode: int | None = None) -> None:
        self._path(location).mkdir(0o777 if mode is None else mode)
        if mode is not None:
            self._path(location).chmod(mode)
        disk.flush_folder(self._path(location.parent))

    @_off_the_loop
    def move(self, location: Location, destination: Location, into: "LocalFolder | None" = None) -> None:
        """`into` is the folder of the destination's source, if that is another."""
        old, new = self._path(location), (into or self).root / destination.path
        rename_new(old, new)
        for folder in {old.parent, new.parent}:
            disk.flush_folder(folder)

    @_off_the_loop
    def disk_of(self, location: Location) -> str:
        path = self._path(location)
        return str(next(place for place in (path, *path.parents) if place.exists()).stat().st_dev)

    @_off_the_loop
    def remove_folder(self, location: Location) -> None:
        self._path(location).rmdir()
        disk.flush_folder(self._path(location.parent))

    @_off_the_loop
    def attributes(self, location: Location) -> str:
        return attributes.read(self._path(location))

    @_off_the_loop
    def set_attributes(self, location: Location, kept: str) -> None:
        attributes.write(self._path(location), kept)

    def _path(self, location: Location) -> Path:
        return self.root / location.path

    def _is_private(self, path: Path) -> bool:
        fold = str.casefold if self.ignores_case else str
        return any(Path(fold(str(path))).is_relative_to(fold(str(private))) for private in self.private)

    def _read(self, location: Location, limit: int, offset: int = 0) -> bytes:
        with disk.open_plain(self._path(location)) as file:
            if offset:
                file.seek(offset)
            return file.read(limit if os.fstat(file.fileno()).st_size >= limit else -1)


async def chunks_of(path: Path) -> AsyncIterator[bytes]:
    with disk.open_plain(path) as file:
        while chunk := await asyncio.to_thread(file.read, _CHUNK_BYTES):
            yield chunk


def _entry_if_any(root: str, location: Location) -> Entry | None:
    try:
        return _entry(location, os.lstat(f"{root}/{location.path}"))
    except OSError:
        return None


def _entry(location: Location, status: os.stat_result) -> Entry:
    kind = KINDS.get(stat.S_IFMT(status.st_mode), Kind.OTHER)
    mode, links = stat.S_IMODE(status.st_mode), status.st_nlink if kind is Kind.FILE else 1
    is_dataless = kind is Kind.FILE and bool(getattr(status, "st_flags", 0) & _SF_DATALESS)
    return Entry(location, kind, status.st_size, mode, status.st_mtime, str(status.st_ino), links, is_dataless)


def _as_on_disk(folder: Path, name: str) -> Path:
    """An accent has two spellings that look alike. Takes the one that exists, so that no twin is made."""
    if name.isascii() or os.path.lexists(folder / name) or not folder.is_dir():
        return folder / name
    wanted = unicodedata.normalize("NFC", name)
    twins = [path for path in folder.iterdir() if unicodedata.normalize("NFC", path.name) == wanted]
    return twins[0] if len(twins) == 1 else folder / name
