"""Where a remote path really leads. The server's own answer fails for a path that is still to be made."""

import asyncio
import posixpath
import stat
import unicodedata
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fabr.ssh.sftp import Files

_MOST_LINKS = 40


async def resolve(files: "Files", root: str, parts: list[str]) -> str | None:
    """The path from `root`, or None if it leads outside."""
    paths = [posixpath.join(root, *parts[: depth + 1]) for depth in range(len(parts))]
    modes = await asyncio.gather(*(_mode(files, path) for path in paths))
    if all(_is_plain(name, mode) for name, mode in zip(parts, modes, strict=True)):
        return "/".join(parts)  # The usual case, in one round trip.
    root = await files.real_path(root)
    if (real := await _follow(files, root, parts)) is None:
        return None
    path = posixpath.relpath(real, root)
    return None if path.split("/")[0] == ".." else "" if path == "." else path


def _is_plain(name: str, mode: int) -> bool:
    return name not in ("", ".", "..") and not stat.S_ISLNK(mode) and (bool(mode) or name.isascii())


async def _follow(files: "Files", path: str, parts: list[str]) -> str | None:
    pending, links = parts[::-1], 0
    while pending:
        step = posixpath.normpath(posixpath.join(path, await _as_on_disk(files, path, pending.pop())))
        if links < _MOST_LINKS and stat.S_ISLNK(await _mode(files, step)):
            target, links = await files.link_target(step), links + 1
            pending += target.split("/")[::-1]
            path = "/" if target.startswith("/") else path
        elif links == _MOST_LINKS:  # A circle, or a chain that could still lead anywhere.
            return None
        else:
            path = step
    return path


async def _as_on_disk(files: "Files", folder: str, name: str) -> str:
    """Of the two spellings of an accent, the one that exists."""
    if not name.isascii() and not await _mode(files, posixpath.join(folder, name)):
        with suppress(OSError):
            composed = unicodedata.normalize("NFC", name)
            alike = [other for other in await files.children(folder) if unicodedata.normalize("NFC", other) == composed]
            return alike[0] if len(alike) == 1 else name
    return name


async def _mode(files: "Files", path: str) -> int:
    """0 for what is missing or cannot be looked at."""
    with suppress(OSError):
        if status := await files.look(path):
            return status.mode
    return 0
