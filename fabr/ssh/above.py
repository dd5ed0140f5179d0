"""The ignore files above the root of a remote source."""

import asyncio
import stat
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from fabr.core import limits
from fabr.files import ignore
from fabr.files.ignore import FileAbove

if TYPE_CHECKING:
    from fabr.ssh.connection import Link


async def ignore_files_above(link: "Link", root: str) -> list[FileAbove]:
    """If the root lies behind a link, those above both of its paths hold."""
    paths = [await link.absolute(root)]
    try:
        paths.append(await link.files.real_path(paths[0]))
    except FileNotFoundError:
        return []  # Whoever reads a file there will say that the root is missing.
    places = {place for path in paths for place in ignore.places_above(PurePosixPath(path)).items()}
    found = await asyncio.gather(*(_read(link, path, way_down) for path, way_down in places))
    return [file for file in found if file]


async def _read(link: "Link", path: str, way_down: str) -> FileAbove | None:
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
