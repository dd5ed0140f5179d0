"""A local mirror of a remote folder, for reading and searching."""

import hashlib
import os
from contextlib import aclosing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from fabr.core.errors import FabrError, explain_os_error
from fabr.core.location import Location
from fabr.files.threads import in_thread
from fabr.ssh import archive, bulk_list
from fabr.ssh.folder import SshFolder, in_folder
from fabr.ssh.mirror import Mirror
from fabr.ssh.snapshot_plan import Survey
from fabr.system.locks import locked

if TYPE_CHECKING:
    from fabr.ssh.connection import Link


class Snapshot:
    def __init__(self, folder: SshFolder, top: Location, store: Path) -> None:
        """Snapshots of different folders can share a `store`."""
        self._folder = folder
        self._top = top
        key = hashlib.sha256(os.fsencode("\0".join((folder.host.name, folder.root, top.path)))).hexdigest()[:16]
        self.tree = store.resolve() / key / "tree"

    async def refresh(self, with_git: bool = False) -> int:
        """Returns how many files it fetched."""
        try:
            self.tree.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            async with locked(self.tree.with_name("lock"), poll_seconds=0.02):
                return await self._folder.host.use(partial(self._refresh, with_git))
        except OSError as error:
            raise explain_os_error(error, f"The snapshot in {self.tree.parent}") from None

    async def _refresh(self, with_git: bool, link: "Link") -> int:
        root = await self._folder.checked_root(link)
        mirror = await in_thread(lambda: Mirror(self.tree, None if with_git else (self._top / ".git").path))
        try:
            wanted = await Survey(self._folder, link, root, self._top, with_git, mirror.content).run(mirror.folders)
            await in_thread(lambda: mirror.prepare(wanted))
            if mirror.awaited:
                await _fetch(link, root, mirror)
            await in_thread(lambda: mirror.complete(wanted))
        except ValueError as error:
            cause = f"The archive from {link.name} cannot be read: {error}"
            raise FabrError(cause, "Check that its tar is GNU's, BSD's or BusyBox's, and try again.") from None
        finally:
            await in_thread(mirror.close)
        return len(mirror.fetched)


async def _fetch(link: "Link", root: str, mirror: Mirror) -> None:
    async with aclosing(link.stream(in_folder(root, archive.SCRIPT), bulk_list.arguments(mirror.awaited))) as pieces:
        async for piece in pieces:
            await in_thread(partial(mirror.unpack, piece))
