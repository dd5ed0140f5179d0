"""Reading a remote folder from its snapshot."""

import os
import time
from collections.abc import Sequence

from fabr.core.location import Location
from fabr.core.privacy import IGNORE_FILE
from fabr.files.boundary import Boundary
from fabr.files.folder import Entry, Folder
from fabr.files.ignore import FileAbove
from fabr.files.local import LocalFolder
from fabr.ssh.folder import SshFolder
from fabr.ssh.snapshots import Snapshot
from fabr.workspace import scratch
from fabr.workspace.workspace import Workspace

_FRESH_SECONDS = 30
_ASKED_IN_EVERY_FOLDER = (IGNORE_FILE, ".obsidian")


class Mirror(LocalFolder):
    """For reading only. What a snapshot leaves out, such as a link or a file that git ignores, is read live."""

    def __init__(self, workspace: Workspace, live: SshFolder, top: Location) -> None:
        self._store = scratch.snapshot_of(workspace, top)
        self._snapshot = Snapshot(live, top, self._store / "snapshot")
        self._refreshed = self._store / "refreshed"
        self._live = live
        self._top = top
        super().__init__(self._snapshot.tree, self._store / "nothing", top.source)

    async def refresh(self, with_git: bool = False) -> None:
        started = time.time()
        await self._snapshot.refresh(with_git)
        self._refreshed.unlink(missing_ok=True)  # So that the store's own time says when it was last used.
        self._refreshed.touch()
        os.utime(self._refreshed, (started, started))

    def outdate(self) -> None:
        """Marks every snapshot of the source as old, because others may hold the same files."""
        (self._store.parent / "changed").touch()

    @property
    def is_fresh(self) -> bool:
        refreshed, changed = (
            file.stat().st_mtime if file.exists() else 0 for file in (self._refreshed, self._store.parent / "changed")
        )
        return refreshed > max(changed, time.time() - _FRESH_SECONDS)

    async def ignore_files_above(self) -> list[FileAbove]:
        return await self._live.ignore_files_above()

    async def resolve(self, location: Location) -> Location | None:
        return await (super().resolve if self._holds(location) else self._live.resolve)(location)

    async def stat(self, location: Location) -> Entry | None:
        is_known = self._holds(location.parent if location.name in _ASKED_IN_EVERY_FOLDER else location)
        return await (super().stat if is_known else self._live.stat)(location)

    async def entries(self, folder: Location) -> list[Entry]:
        return await (super().entries if self._holds(folder) else self._live.entries)(folder)

    async def read(self, location: Location, limit: int, offset: int = 0) -> bytes:
        return await (super().read if self._holds(location) else self._live.read)(location, limit, offset)

    async def read_many(self, locations: Sequence[Location], limit: int) -> list[bytes | OSError]:
        is_inside = all(location.within(self._top) for location in locations)
        return await (super().read_many if is_inside else self._live.read_many)(locations, limit)

    def _holds(self, location: Location) -> bool:
        return location.within(self._top) and os.path.lexists(self.root / location.path)


def mirrors_of(workspace: Workspace, boundary: Boundary) -> dict[str, Mirror]:
    tops = [boundary.root, *(mount.root for mount in boundary.mounts.values())]
    return {
        top.source: Mirror(workspace, live, top)
        for top in tops
        if isinstance(live := boundary.folder_of(top), SshFolder)
    }


async def mirrored(workspace: Workspace, boundary: Boundary) -> Boundary:
    """The same boundary, over snapshots that are fresh."""
    mirrors = mirrors_of(workspace, boundary)
    for mirror in mirrors.values():
        if not mirror.is_fresh:
            await mirror.refresh()

    def folder_of(location: Location) -> Folder:
        return mirrors.get(location.source) or boundary.folder_of(location)

    return boundary.over(folder_of) if mirrors else boundary
