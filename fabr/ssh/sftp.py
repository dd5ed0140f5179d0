"""File operations over SFTP that fail as the system calls do. The protocol has five codes, so the rest is deduced."""

import asyncio
import errno
import hashlib
import os
import posixpath
import stat
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable
from contextlib import aclosing, asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any, BinaryIO, TypeVar, cast

import asyncssh
from asyncssh import SFTPAttrs, SFTPClientFile

from fabr.ssh.errors import Offline
from fabr.ssh.on_host import Answer, Function, script_for

_CHUNK_BYTES = 1 << 20
_BLOCK_BYTES = 1 << 15  # Small, so that even on a slow link some reply comes before the host counts as silent.
_OPEN_AT_ONCE = 64
_NAME_BYTES = 255
_NEARLY_FULL_BYTES = 4 << 20

T = TypeVar("T")


@dataclass(frozen=True)
class Status:
    mode: int  # With the bits that give the kind.
    size: int
    modified: int
    owner: int | None
    group: int | None


def os_error(code: int, path: str) -> OSError:
    return OSError(code, os.strerror(code), path)


class Files:
    def __init__(
        self,
        sftp: asyncssh.SFTPClient,
        answer: Callable[[Awaitable[Any]], Awaitable[Any]],
        run_script: Callable[[str], Awaitable[bytes]],
    ) -> None:
        self._sftp = sftp
        self._answer = answer
        self._run_script = run_script
        self._readers = asyncio.Semaphore(_OPEN_AT_ONCE)

    async def status(self, path: str, follow: bool = False) -> Status:
        return _status(await self._ask(self._sftp.stat(path) if follow else self._sftp.lstat(path), path))

    async def look(self, path: str, follow: bool = False) -> Status | None:
        try:
            return _status(await self._answer(self._sftp.stat(path) if follow else self._sftp.lstat(path)))
        except asyncssh.SFTPNoSuchFile:
            return None
        except asyncssh.SFTPError as error:
            raise os_error(await self._errno(error, path), path) from None

    async def children(self, path: str) -> dict[str, Status]:
        try:
            found = await self._ask(self._sftp.readdir(os.fsencode(path)), path)
        except FileNotFoundError:
            raise os_error(errno.ENOTDIR if await self.look(path, follow=True) else errno.ENOENT, path) from None
        return {os.fsdecode(one.filename): _status(one.attrs) for one in found if one.filename not in (b".", b"..")}

    async def real_path(self, path: str) -> str:
        return await self._ask(self._sftp.realpath(path), path)

    async def link_target(self, path: str) -> str:
        return os.fsdecode(await self._ask(self._sftp.readlink(path), path))

    async def chunks(self, path: str, limit: int | None = None, offset: int = 0) -> AsyncGenerator[bytes]:
        status = await self.status(path)
        _refuse_link_or_folder(status, path)
        if not stat.S_ISREG(status.mode):  # To open a named pipe would stop the whole session.
            return
        end = 1 << 62 if limit is None else offset + limit
        async with self._opened(path, "rb") as file:
            while offset < end:
                size = min(_CHUNK_BYTES, max(status.size - offset, _BLOCK_BYTES), end - offset)
                if not (chunk := cast(bytes, await self._ask(file.read(size, offset), path))):
                    break
                offset += len(chunk)
                yield chunk

    async def read(self, path: str, limit: int | None = None, offset: int = 0) -> bytes:
        async with self._readers, aclosing(self.chunks(path, limit, offset)) as chunks:
            return b"".join([chunk async for chunk in chunks])

    async def digest(self, path: str) -> str:
        digest = hashlib.sha256()
        async with self._readers, aclosing(self.chunks(path)) as chunks:
            async for chunk in chunks:
                digest.update(chunk)
        return digest.hexdigest()

    async def write_new(
        self, path: str, content: BinaryIO, mode: int | None, modified: float | None = None, like: Status | None = None
    ) -> None:
        """Gives it the owner and group of `like`, as far as that is allowed."""
        async with self._opened(path, "xb", mode) as file:
            for owner in {like.owner, 0xFFFFFFFF} if like and like.owner is not None else ():  # -1 leaves the owner.
                with suppress(OSError):
                    await self._ask(file.setstat(SFTPAttrs(uid=owner, gid=like and like.group)), path)
            while chunk := content.read(_CHUNK_BYTES // 4):
                await self._ask(file.write(chunk), path)
            when = None if modified is None else min(max(int(modified), 0), 0xFFFFFFFF)
            if mode is not None or when is not None:
                with suppress(PermissionError):  # Some file systems have no modes.
                    await self._ask(file.setstat(SFTPAttrs(permissions=mode, atime=when, mtime=when)), path)
            await self._flush(file, path)

    async def append_line(self, path: str, line: bytes) -> None:
        if status := await self.look(path):
            _refuse_link_or_folder(status, path)
        # With no block size each write is one request, so that nothing lands inside the line.
        async with self._opened(path, "a+b", block_size=None) as file:
            last = await self._ask(file.read(1, status.size - 1), path) if status and status.size else b""
            text = line if last in (b"", b"\n") else b"\n" + line
            for start in range(0, len(text), step := self._sftp.limits.max_write_len):
                await self._ask(file.write(text[start : start + step]), path)
            await self._flush(file, path)

    async def flush_folder(self, path: str) -> None:
        """OpenSSH opens a folder as it does a file. Other servers may not."""
        with suppress(OSError):
            async with self._opened(path, "rb") as folder:
                await self._flush(folder, path)

    async def on_host(self, function: Function, *paths: str) -> Answer:
        return Answer((await self._run_script(script_for(function, *paths))).decode().strip())

    async def rename_new(self, path: str, destination: str) -> None:
        _, taken = await asyncio.gather(self.status(path), self.look(destination))
        if taken:  # The server refuses too, and for a file atomically, but it overlooks a link that leads nowhere.
            raise os_error(errno.EEXIST, destination)
        await self._ask(self._sftp.rename(path, destination), destination, if_there=errno.EEXIST)

    async def remove(self, path: str) -> None:
        """Does nothing if the file is missing."""
        with suppress(FileNotFoundError, NotADirectoryError):
            await self._ask(self._sftp.remove(path), path)

    async def make_folder(self, path: str, mode: int | None) -> None:
        await self._ask(self._sftp.mkdir(path, SFTPAttrs(permissions=mode)), path, if_there=errno.EEXIST)
        if mode is not None:
            await self.set_mode(path, mode)

    async def set_mode(self, path: str, mode: int) -> None:
        await self._ask(self._sftp.chmod(path, mode), path)

    async def remove_folder(self, path: str) -> None:
        if not stat.S_ISDIR((await self.status(path)).mode):
            raise os_error(errno.ENOTDIR, path)
        await self._ask(self._sftp.rmdir(path), path, if_there=errno.ENOTEMPTY)

    @asynccontextmanager
    async def _opened(
        self, path: str, how: str, mode: int | None = None, block_size: int | None = _BLOCK_BYTES
    ) -> AsyncIterator[SFTPClientFile]:
        opening = self._sftp.open(path, how, SFTPAttrs(permissions=mode), block_size=block_size)
        file = await self._ask(opening, path, if_there=errno.EEXIST if "x" in how else None)
        try:
            yield file
        except BaseException:
            with suppress(OSError, Offline):
                await self._ask(file.close(), path)
            raise
        await self._ask(file.close(), path)

    async def _flush(self, file: SFTPClientFile, path: str) -> None:
        try:
            await self._ask(file.fsync(), path)
        except OSError as error:
            if error.errno not in (errno.ENOTSUP, errno.EINVAL):
                raise

    async def _ask(self, request: Awaitable[T], path: str, if_there: int | None = None) -> T:
        """`if_there` is what a failure without a reason means when something is at `path`."""
        try:
            return cast(T, await self._answer(request))
        except asyncssh.SFTPError as error:
            if if_there and isinstance(error, asyncssh.SFTPFailure) and await self.look(path):
                raise os_error(if_there, path) from None
            raise os_error(await self._errno(error, path), path) from None

    async def _errno(self, error: asyncssh.SFTPError, path: str) -> int:
        if isinstance(error, asyncssh.SFTPNoSuchFile):
            return await self._why_missing(path)
        if isinstance(error, asyncssh.SFTPPermissionDenied):
            return errno.EACCES
        if isinstance(error, asyncssh.SFTPOpUnsupported):
            return errno.ENOTSUP
        if isinstance(error, asyncssh.SFTPBadMessage):
            is_long = any(len(name) > _NAME_BYTES for name in os.fsencode(path).split(b"/"))
            return errno.ENAMETOOLONG if is_long else errno.EINVAL
        with suppress(asyncssh.SFTPError):
            disk = await self._answer(self._sftp.statvfs(posixpath.dirname(path)))
            if disk.flags & os.ST_RDONLY:
                return errno.EROFS
            if disk.bavail * disk.frsize < _NEARLY_FULL_BYTES or (disk.files and not disk.favail):
                return errno.ENOSPC
        return errno.EIO

    async def _why_missing(self, path: str) -> int:
        while (parent := posixpath.dirname(path)) != path:
            if status := await self.look(path := parent, follow=True):
                return errno.ENOENT if stat.S_ISDIR(status.mode) else errno.ENOTDIR
        return errno.ENOENT


def _status(attrs: SFTPAttrs) -> Status:
    return Status(attrs.permissions or 0, attrs.size or 0, attrs.mtime or 0, attrs.uid, attrs.gid)


def _refuse_link_or_folder(status: Status, path: str) -> None:
    if stat.S_ISLNK(status.mode) or stat.S_ISDIR(status.mode):
        raise os_error(errno.ELOOP if stat.S_ISLNK(status.mode) else errno.EISDIR, path)
