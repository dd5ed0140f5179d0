"""The root folder of a workspace or of a source, for which the ignore files above it hold too."""

import asyncio
import os
from functools import partial
from pathlib import Path

from fabr.core import limits
from fabr.files import ignore
from fabr.files.ignore import FileAbove
from fabr.files.local import LocalFolder
from fabr.ssh import above
from fabr.ssh.folder import SshFolder


class LocalRoot(LocalFolder):
    async def ignore_files_above(self) -> list[FileAbove]:
        return await asyncio.to_thread(ignore_files_above, self.root)


class RemoteRoot(SshFolder):
    async def ignore_files_above(self) -> list[FileAbove]:
        return await self.host.use(partial(above.ignore_files_above, root=self.root))


def ignore_files_above(root: Path) -> list[FileAbove]:
    found = []
    for path, way_down in ignore.places_above(root).items():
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
