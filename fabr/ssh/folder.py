"""A folder on another machine, as it is now."""

import asyncio
import errno
import math
import os
import posixpath
import shlex
import stat
import time
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Sequence
from functools import cache, partial
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, BinaryIO, TypeVar

from fabr.core import limits
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.files import ignore
from fabr.files.folder import KINDS, BackupCopy, Entry, Kind
from fabr.files.ignore import FileAbove
from fabr.files.threads import in_thread
from fabr.ssh import atomic_save, real_path
from fabr.ssh.event_loop import in_background
from fabr.ssh.hosts import Host

if TYPE_CHECKING:
    from fabr.ssh.connection import Link
    from fabr.ssh.sftp import Files, Status

# A backup copy counts as in use until it has stayed the same for this long, because a host may hide its writer.
QUIET_SECONDS = 0.3
_VAST_FOLDERS = (".git", "node_modules", ".venv", "venv", "__pycache__", ".cache", ".tox", ".Trash", ".trash")
# GNU's `stat` and BSD's take different options.
_DISK_OF_PATH = """until [ -e "$path" ]; do path=$(dirname "$path"); done
stat -L -c %d "$path" 2>/dev/null || stat -L -f %d "$path" 2>/dev/null || true"""

T = TypeVar("T")

_unchanged_since: dict[tuple[Host, str], tuple[int, float]] = {}  # By our clock: the host's may differ.


class SshFolder:
    ignores_case = False

    def __init__(self, host: Host, root: str, source: str) -> None:
        self.host = host
        self.root = root
        self.source = source

    async def check(self) -> None:
        await self.host.use(self.checked_root)

    async def checked_root(self, link: "Link") -> str:
        root = await link.absolute(self.root)
        try:
            status = await link.files.look(root, follow=True)
        except OSError as error:
            cause = f"{self.host.name}:{self.root} cannot be used: {error.strerror}"
            raise FabrError(cause, "Check its permissions on that machine.") from None
        if not status or not stat.S_ISDIR(status.mode):
            cause = f"{self.host.name}:{self.root} {'is not a folder' if status else 'is missing'}"
            raise FabrError(cause, "Put the folder there, or add the source with the right path.")
        return root

    async def resolve(self, location: Location) -> Location | None:
        path = await self._at(Location(), lambda files, root: real_path.resolve(files, root, location.parts))
        await self.check()
        return None if path is None else Location(path, self.source)

    async def ignore_files_above(self) -> list[FileAbove]:
        return await self.host.use(partial(_ignore_files_above, self.root))

    async def stat(self, location: Location) -> Entry | None:
        [entry] = await self._many([location], _look)
        if isinstance(entry, OSError):
            raise entry
        return entry

    async def stat_many(self, locations: Sequence[Location]) -> list[Entry | None]:
        return [None if isinstance(entry, OSError) else entry for entry in await self._many(locations, _look)]

    async def entries(self, folder: Location) -> list[Entry]:
        children = await self._at(folder, lambda files, path: files.children(path))
        names = sorted(children, key=lambda name: (name.casefold(), name))
        return [_entry(folder / name, children[name]) for name in names]

    async def names(self, folder: Location) -> list[str]:
        return list(await self._at(folder, lambda files, path: files.children(path)))

    async def find(self, wanted: Callable[[str], bool], enter: Callable[[str], bool]) -> list[Location]:
        """The filters cannot run on the host. It skips only the usual huge folders, and the rest is filtered here."""
        skipped = [f"-name {shlex.quote(name)}" for name in _VAST_FOLDERS if not enter(name)]
        prune = f"-type d \\( {' -o '.join(skipped)} \\) -prune -o" if skipped else ""

        async def listing(link: "Link") -> bytes:
            script = f"find . {prune} -type f -print0 2>/dev/null; [ $? -le 1 ]"  # 1: a folder could not be read.
            return await link.run(in_folder(await self.checked_root(link), script))

        output, may_enter = await self.host.use(listing), cache(enter)

        def sift() -> list[Location]:
            paths = (path.split("/")[1:] for path in os.fsdecode(output).split("\0")[:-1])
            kept = (parts for parts in paths if wanted(parts[-1]) and all(map(may_enter, parts[:-1])))
            return sorted(Location("/".join(parts), self.source) for parts in kept)

        return await in_thread(sift)

    async def read(self, location: Location, limit: int, offset: int = 0) -> bytes:
        return await self._at(location, lambda files, path: files.read(path, limit, offset))

    async def read_many(self, locations: Sequence[Location], limit: int) -> list[bytes | OSError]:
        return await self._many(locations, lambda files, root, location: files.read(_path(root, location), limit))

    async def chunks(self, location: Location) -> AsyncIterator[bytes]:
        async def start(files: "Files", path: str) -> AsyncGenerator[bytes]:
            return files.chunks(path)

        chunks = await self._at(location, start)
        try:
            while chunk := await self._at(location, lambda *_: anext(chunks, b"")):
                yield chunk
        finally:
            await in_background(chunks.aclose, interruptible=False)

    async def digest(self, location: Location) -> str:
        return await self._at(location, lambda files, path: files.digest(path))

    async def create(
        self, location: Location, content: BinaryIO, draft: str, mode: int | None = None, modified: float | None = None
    ) -> None:
        await self._change(
            location, lambda files, path: atomic_save.create(files, path, content, draft, mode, modified)
        )

    async def replace(self, location: Location, content: BinaryIO, draft: str, expected: str) -> None:
        await self._change(location, lambda files, path: atomic_save.replace(files, path, content, draft, expected))

    async def append_line(self, location: Location, line: bytes) -> None:
        await self._change(location, lambda files, path: _durably(files, files.append_line(path, line), path))

    async def discard(self, location: Location, draft: str, expected: str) -> None:
        await self._change(location, lambda files, path: atomic_save.discard(files, path, draft, expected))

    async def swap(self, location: Location, content: BinaryIO, draft: str) -> None:
        await self._change(location, lambda files, path: atomic_save.swap(files, path, content, draft))

    async def backup_copy(self, folder: Location, draft: str, limit: int) -> BackupCopy | None:
        """The file is read after the checks, so that a final copy has all of its bytes."""
        location = folder / draft
        seen, since = _unchanged_since.get((self.host, draft), (None, math.inf))
        is_quiet = time.monotonic() - since > QUIET_SECONDS
        is_closed = is_quiet and not await self._at(location, atomic_save.is_being_written)
        try:
            data = await self.read(location, limit)
        except (FileNotFoundError, NotADirectoryError):
            return None
        if seen != hash(data):
            _unchanged_since[self.host, draft] = hash(data), time.monotonic()
        is_final = is_closed and seen == hash(data)
        return BackupCopy(data, not is_final, is_final)

    async def forget_backup_copy(self, folder: Location, draft: str) -> None:
        await self._change(folder / draft, lambda files, path: files.remove(path))
        _unchanged_since.pop((self.host, draft), None)

    async def set_mode(self, location: Location, mode: int) -> None:
        await self._change(location, lambda files, path: files.set_mode(path, mode))

    async def make_folder(self, location: Location, mode: int | None = None) -> None:
        await self._change(location, lambda files, path: _durably(files, files.make_folder(path, mode), path))

    async def move(self, location: Location, destination: Location) -> None:
        def rename(files: "Files", root: str) -> Awaitable[None]:
            ends = _path(root, location), _path(root, destination)
            return _durably(files, atomic_save.move(files, *ends), *ends)

        try:
            await self._change(Location(), rename)
        except OSError as error:  # SFTP does not say why a rename has failed.
            if await self.disk_of(location.parent) != await self.disk_of(destination.parent):
                raise OSError(errno.EXDEV, os.strerror(errno.EXDEV), error.filename) from None
            raise

    async def disk_of(self, location: Location) -> str:
        async def ask(link: "Link") -> bytes:
            path = shlex.quote(_path(await link.absolute(self.root), location))
            return await link.run(f"path={path}\n{_DISK_OF_PATH}")

        return (await self.host.use(ask)).decode()

    async def remove_folder(self, location: Location) -> None:
        await self._change(location, lambda files, path: _durably(files, files.remove_folder(path), path))

    async def _change(self, location: Location, work: Callable[["Files", str], Awaitable[object]]) -> None:
        await self._at(location, work, changes=True)

    async def _at(self, location: Location, work: Callable[["Files", str], Awaitable[T]], changes: bool = False) -> T:
        async def run(link: "Link") -> T:
            try:
                return await work(link.files, _path(await link.absolute(self.root), location))
            except (FileNotFoundError, NotADirectoryError):
                await self.checked_root(link)
                raise

        return await self.host.use(run, changes)

    async def _many(
        self, locations: Sequence[Location], work: Callable[["Files", str, Location], Awaitable[T]]
    ) -> list[T | OSError]:
        found = await self._at(Location(), lambda files, root: _each(locations, partial(work, files, root)))
        if any(one is None or isinstance(one, OSError) for one in found):
            await self.check()  # A file counts as missing only while the root is there.
        return found


def in_folder(folder: str, script: str) -> str:
    """A script that fails if the folder cannot be listed, because that must not look like an empty one."""
    quoted = shlex.quote(folder)
    return f"cd {quoted} && [ -r . ] || {{ printf '%s cannot be read\\n' {quoted} >&2; exit 1; }}\n{script}"


async def _ignore_files_above(root: str, link: "Link") -> list[FileAbove]:
    """If the root lies behind a link, those above both of its paths hold."""
    paths = [await link.absolute(root)]
    try:
        paths.append(await link.files.real_path(paths[0]))
    except FileNotFoundError:
        return []  # Whoever reads a file there will say that the root is missing.
    places = {place for path in paths for place in ignore.places_above(PurePosixPath(path)).items()}
    found = await asyncio.gather(*(_ignore_file(link, path, way_down) for path, way_down in places))
    return [file for file in found if file]


async def _ignore_file(link: "Link", path: str, way_down: str) -> FileAbove | None:
    name = f"{link.name}:{path}"
    try:
        if not await link.files.look(path):
            return None
        real = await link.files.real_path(path)
        status = await link.files.look(real)
        if not status or not stat.S_ISREG(status.mode):
            raise ignore.unreadable(name)
        return FileAbove(ignore.read_fabrignore(await link.files.read(real, limits.FILE_BYTES), name), way_down)
    except OSError:
        raise ignore.unreadable(name) from None


async def _each(locations: Sequence[Location], work: Callable[[Location], Awaitable[T]]) -> list[T | OSError]:
    results: list[T | OSError] = []
    for start in range(0, len(locations), 256):
        for result in await asyncio.gather(*map(work, locations[start : start + 256]), return_exceptions=True):
            if isinstance(result, BaseException) and not isinstance(result, OSError):
                raise result
            results.append(result)
    return results


async def _durably(files: "Files", change: Awaitable[None], *paths: str) -> None:
    await change
    await asyncio.gather(*map(files.flush_folder, set(map(posixpath.dirname, paths))))


async def _look(files: "Files", root: str, location: Location) -> Entry | None:
    status = await files.look(_path(root, location), follow=not location.path)  # The root itself may be a link.
    return _entry(location, status) if status else None


def _path(root: str, location: Location) -> str:
    return f"{root.rstrip('/')}/{location.path}" if location.path else root


def _entry(location: Location, status: "Status") -> Entry:
    kind = KINDS.get(stat.S_IFMT(status.mode), Kind.OTHER)
    return Entry(location, kind, status.size, stat.S_IMODE(status.mode), status.modified)
