"""Changing a remote file while programs on that machine may be saving it too.

As on a local disk, the old file is swapped out first, and compared once nobody can reach it by its name. SFTP cannot
swap two files, count a file's links or tell who has it open, so those steps run in the host's shell.
"""

import errno
import os
import posixpath
import stat
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import TYPE_CHECKING, BinaryIO

from fabr.core.names import conflict_copy_name
from fabr.files.atomic_save import digest_of_stream
from fabr.files.folder import ChangedMeanwhile
from fabr.ssh.on_host import Answer, Function

if TYPE_CHECKING:
    from fabr.ssh.sftp import Files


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
    answer = await _put_in_place(files, "replace_file", path, content, old)
    if answer in (Answer.IN_USE, Answer.OVERTAKEN):
        raise ChangedMeanwhile(path)
    if answer is Answer.DONE and await _holds(files, old, expected):
        await files.remove(old)
        return
    content.seek(0)
    ours = digest_of_stream(content)
    is_back = await files.on_host("exchange", path, old, _conflict_copy(path)) is Answer.DONE
    if is_back and await _is_untouched(files, old, ours):
        await files.remove(old)
    else:  # Ours was in place for a moment, and someone changed that too.
        await _keep(files, old, path)
    raise ChangedMeanwhile(path)


async def discard(files: "Files", path: str, draft: str, expected: str) -> None:
    old = _beside(path, draft)
    if await files.digest(path) != expected:
        raise ChangedMeanwhile(path)
    if old != path:
        answer = await files.on_host("set_aside", path, old)
        if answer is Answer.LINKED:
            raise PermissionError(errno.EPERM, "The file has other hard links, which could not come back", path)
        _raise_if_refused(answer, path)
        if answer is Answer.IN_USE:
            raise ChangedMeanwhile(path)
        if answer is Answer.WRITTEN_TO or not await _holds(files, old, expected):
            await _keep(files, old, path)
            raise ChangedMeanwhile(path)
    await files.remove(old)
    await files.flush_folder(posixpath.dirname(path))


async def swap(files: "Files", path: str, content: BinaryIO, draft: str) -> None:
    """The old file ends up as `draft`."""
    if await _put_in_place(files, "swap_file", path, content, _beside(path, draft)) is Answer.OVERTAKEN:
        raise FileNotFoundError(errno.ENOENT, "Another program was saving the file", path)


async def move(files: "Files", path: str, destination: str) -> None:
    """The host's own rename comes first. SFTP's links and then unlinks, which loses a save between the two."""
    if await files.on_host("move_file", path, destination) is not Answer.DONE:
        await files.rename_new(path, destination)


async def is_being_written(files: "Files", path: str) -> bool:
    return await files.on_host("look_for_writer", path) is Answer.WRITTEN_TO


async def _put_in_place(files: "Files", function: Function, path: str, content: BinaryIO, draft: str) -> Answer:
    """Afterwards `draft` is the old file, or it is gone if the new one did not take its place."""
    status = await files.status(path, follow=True)
    if not status.mode & stat.S_IWUSR:  # A rename would get round it, but the person meant it.
        raise PermissionError(errno.EACCES, "The file is read-only", path)
    async with _drafting(files, draft):
        await files.write_new(draft, content, stat.S_IMODE(status.mode), like=status)
        answer = await files.on_host(function, path, draft, _conflict_copy(path))
        _raise_if_refused(answer, path)
    if answer in (Answer.IN_USE, Answer.OVERTAKEN):
        await files.remove(draft)
    await files.flush_folder(posixpath.dirname(path))
    return answer


def _raise_if_refused(answer: Answer, path: str) -> None:
    if answer is Answer.LINKED:
        raise PermissionError(errno.EPERM, "The file has other hard links, which an edit would break", path)
    if answer is Answer.MISSING:
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), path)
    if answer is Answer.FAILED:
        raise PermissionError(errno.EACCES, "The host refused to rename the file", path)


async def _keep(files: "Files", draft: str, path: str) -> None:
    """Gives someone else's save its name back, or that of a conflicted copy if the name is taken."""
    await files.rename_new(draft, _conflict_copy(path) if await files.look(path) else path)


async def _is_untouched(files: "Files", path: str, expected: str) -> bool:
    return not await is_being_written(files, path) and await _holds(files, path, expected)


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
                await files.remove(draft)
        raise


def _beside(path: str, name: str) -> str:
    return posixpath.join(posixpath.dirname(path), name)


def _conflict_copy(path: str) -> str:
    return _beside(path, conflict_copy_name(posixpath.basename(path)))
