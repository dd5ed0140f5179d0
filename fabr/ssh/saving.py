"""Changing a remote file while programs on that machine may be saving it too.

SFTP cannot swap two files. So the old one gets a second name just before the new one takes the first, and is compared
afterwards. The requests leave together, which keeps the gap between them far shorter than a round trip.
"""

import asyncio
import errno
import hashlib
import posixpath
import stat
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from io import BytesIO
from typing import TYPE_CHECKING, BinaryIO

from fabr.core.names import conflict_copy_name
from fabr.folders.folder import ChangedMeanwhile

if TYPE_CHECKING:
    from fabr.ssh.files import Files, Status


def second_name(draft: str) -> str:
    """What the old file is called in the middle of a swap."""
    return f"{draft}-old"


async def create(
    files: "Files", path: str, content: BinaryIO, draft: str, mode: int | None, modified: float | None
) -> None:
    new = _beside(path, draft)
    async with _drafting(files, new):
        await files.write_new(new, content, mode, modified)
        await files.rename_new(new, path)
    await files.flush_folder(posixpath.dirname(path))


async def replace(files: "Files", path: str, content: BinaryIO, draft: str, expected: str) -> None:
    if await files.digest(path) != expected:
        raise ChangedMeanwhile(path)
    old = _beside(path, draft)
    if not await swap(files, path, content, draft) or await _holds(files, old, expected):
        await files.remove(old)
        return
    content.seek(0)
    ours = hashlib.sha256(content.read()).hexdigest()
    if await _exchange(files, old, path) and not await _holds(files, old, ours):
        await files.rename_new(old, _conflict_copy(path))  # Ours was in place for a moment, and was written to as well.
    else:
        await files.remove(old)
    raise ChangedMeanwhile(path)


async def discard(files: "Files", path: str, draft: str, expected: str) -> None:
    old = _beside(path, draft)
    if await files.digest(path) != expected:
        raise ChangedMeanwhile(path)
    if old != path:
        await files.rename_new(path, old)
        if not await _holds(files, old, expected):
            await files.rename_new(old, _conflict_copy(path) if await files.look(path) else path)
            raise ChangedMeanwhile(path)
    await forget(files, old)
    await files.flush_folder(posixpath.dirname(path))


async def swap(files: "Files", path: str, content: BinaryIO, draft: str) -> bool:
    """The old file ends up as `draft`. False if it went away at the last moment, so that there is none."""
    other, status = _beside(path, draft), await files.status(path, follow=True)
    if not status.mode & stat.S_IWUSR:  # A rename would get round it, but the person meant it.
        raise PermissionError(errno.EACCES, "The file is read-only", path)
    async with _drafting(files, other):
        await _write_like(files, other, content, status)
        was_there = await _exchange(files, other, path)
    await files.flush_folder(posixpath.dirname(path))
    return was_there


async def forget(files: "Files", draft: str) -> None:
    await asyncio.gather(files.remove(draft), files.remove(second_name(draft)))


async def _exchange(files: "Files", other: str, path: str) -> bool:
    """False if nothing was at `path` to take the other name."""
    second = second_name(other)
    links = []
    if await _can_link(files, path, second):
        # A link fails if an editor renames a file onto `path` at that very moment. The other then holds that file.
        links = [files.hard_link(path, second), files.hard_link(path, second)]
    else:
        await _write_like(files, second, BytesIO(await files.read(path)), await files.status(path))
    renames = [files.rename_over(other, path), files.rename_over(second, other)]
    *linked, placed, kept = await asyncio.gather(*links, *renames, return_exceptions=True)
    if placed:
        raise placed
    if not kept:
        return True
    if linked and isinstance(linked[-1], FileNotFoundError):
        return False
    raise (linked[0] if linked else None) or kept


async def _can_link(files: "Files", path: str, second: str) -> bool:
    """Found by a trial, for the rename will not wait to hear how the real link went."""
    refusal, _ = await asyncio.gather(files.hard_link(path, second), files.remove(second), return_exceptions=True)
    if isinstance(refusal, FileNotFoundError):
        await files.status(path)  # Raises, unless it was only being replaced.
        return True
    return not refusal


async def _write_like(files: "Files", path: str, content: BinaryIO, like: "Status") -> None:
    await files.write_new(path, content, stat.S_IMODE(like.mode), like=like)


async def _holds(files: "Files", path: str, expected: str) -> bool:
    return stat.S_ISREG((await files.status(path)).mode) and await files.digest(path) == expected


@asynccontextmanager
async def _drafting(files: "Files", draft: str) -> AsyncIterator[None]:
    """A failure takes the draft away, unless it was there before: that one may hold someone's save."""
    try:
        yield
    except OSError as error:
        if (error.errno, error.filename) != (errno.EEXIST, draft):
            with suppress(OSError):
                await forget(files, draft)
        raise


def _beside(path: str, name: str) -> str:
    return posixpath.join(posixpath.dirname(path), name)


def _conflict_copy(path: str) -> str:
    return _beside(path, conflict_copy_name(posixpath.basename(path)))
