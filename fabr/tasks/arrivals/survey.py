"""The files in a routine's folder that match its `when:` just now. Links are not followed."""

import os
from contextlib import suppress
from functools import partial
from pathlib import Path

from fabr.core.location import Location
from fabr.core.when import UNFINISHED_ENDINGS, When
from fabr.files import atomic_save
from fabr.files.boundary import Boundary
from fabr.files.folder import Kind
from fabr.files.placeholders import name_behind, placeholders_among
from fabr.files.threads import in_thread
from fabr.ledger.watches import SeenFile
from fabr.system.stamps import Stamp, stamp_of
from fabr.tasks.arrivals import samples
from fabr.workspace.workspace import Workspace


class Survey:
    """Paths are from the routine's folder."""

    def __init__(self, workspace: Workspace, folder: Location, when: When) -> None:
        self.root = workspace.root / folder.path
        self.files: dict[str, Stamp] = {}
        self.folders: dict[str, Stamp | None] = {}  # Those that were looked in, nearest first.
        self.to_come: set[str] = set()  # The files that are being downloaded, or are only in the cloud.
        self._boundary, self._when, self._home = Boundary(workspace.folder_of, folder), when, workspace.home.path

    @classmethod
    async def take(cls, workspace: Workspace, folder: Location, when: When) -> "Survey":
        survey, level = cls(workspace, folder, when), [""]
        while level:
            level = [below for below in await in_thread(partial(survey._list, level)) if await survey._enters(below)]
        return survey

    async def usable(self, paths: list[str]) -> list[str]:
        """Without private files, Fabr's own, and placeholders for content that has not come yet."""
        boundary = self._boundary
        places = {boundary.root / path: path for path in paths if path not in self.to_come}
        shown = [place for place in places if not boundary.why_fixed(place) and not await boundary.hides(place)]
        entries = [entry for entry in await boundary.folder_of(boundary.root).stat_many(shown) if entry]
        entries = [entry for entry in entries if entry.kind is Kind.FILE]
        placeholders = await placeholders_among(entries, boundary.folder_of)
        return [places[entry.location] for entry in entries if entry.location not in placeholders]

    def seen(self, path: str, is_waiting: bool = False, given_to: str | None = None) -> SeenFile:
        """It blocks."""
        stamp = self.files[path]
        return SeenFile(stamp, samples.take(self.root / path, stamp.size), is_waiting, given_to)

    def is_being_written(self, path: str) -> bool:
        """It blocks."""
        with suppress(OSError):
            return atomic_save.is_open_for_writing(self.root / path)
        return False

    def _list(self, folders: list[str]) -> list[str]:
        """Notes the files in these folders, and returns the folders in them that may hold more."""
        below = []
        for folder in folders:
            self.folders[folder] = stamp_of(self.root / folder)
            passed_over = (FileNotFoundError, NotADirectoryError, PermissionError) if folder else ()
            with suppress(*passed_over), os.scandir(self.root / folder) as children:
                for child in children:
                    path = f"{folder}/{child.name}" if folder else child.name
                    if child.is_dir(follow_symlinks=False):
                        if self._when.leads_into(path) and Path(child.path) != self._home:
                            below.append(path)
                    elif child.name.lower().endswith(UNFINISHED_ENDINGS):
                        self.to_come.add(path.rpartition(".")[0])  # Firefox makes that file first, empty.
                    elif name := name_behind(child.name):
                        self.to_come.add(path.removesuffix(child.name) + name)
                    elif not child.is_symlink() and self._when.matches(path) and (stamp := stamp_of(child.path)):
                        self.files[path] = stamp
        return below

    async def _enters(self, folder: str) -> bool:
        """No wildcard leads into a folder that git ignores, such as `node_modules`."""
        place = self._boundary.root / folder
        if await self._boundary.hides(place, is_folder=True):
            return False
        if self._when.spells_out(folder) or await self._boundary.is_left_out(place.parent, is_folder=True):
            return True
        return not await self._boundary.is_left_out(place, is_folder=True)
