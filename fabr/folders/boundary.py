"""What a task can reach: its own folder, less what is private."""

import posixpath
from collections.abc import AsyncIterator

from pathspec import GitIgnoreSpec

from fabr.core import limits, privacy
from fabr.core.errors import FabrError, Refused
from fabr.core.location import Location
from fabr.core.text import printable
from fabr.folders.folder import Entry, Folder, Kind


class Boundary:
    """Make one for each tool call, for it remembers the ignore files that it has read."""

    def __init__(self, folder: Folder, root: Location, own_record: Location | None = None) -> None:
        """The task's own record is hidden, so that the evaluator cannot read the executor's report."""
        self.folder = folder
        self.root = root
        self._own_record = own_record
        self._ignores: dict[Location, GitIgnoreSpec | None] = {}

    def show(self, location: Location) -> str:
        return printable(location.seen_from(self.root))

    async def locate(self, path: str, follow_link: bool = True) -> Location:
        """Where a path from the model really leads. Raises Refused if the task may not go there."""
        plain = posixpath.normpath(path)
        if printable(path) != path:
            raise Refused("A path cannot hold control characters.")
        if plain.startswith(("/", "~/")) or plain.split("/")[0] == "..":
            raise Refused(f"{path} is outside the task's folder. Give paths from that folder, which is `.`.")
        asked = self.root if plain == "." else self.root / plain
        if not follow_link and (entry := await self.folder.stat(asked)) and entry.kind is Kind.LINK:
            raise Refused(f"{path} is a link, and links are left alone.")
        real = await self.folder.resolve(asked)
        if real is None or not real.within(self.root):
            raise Refused(f"{path} leads outside the task's folder.")
        if real == self._own_record:
            raise Refused(f"{path} is this task's own record. Your brief holds all that you need from it.")
        entry = await self.folder.stat(real)
        is_folder = entry is not None and entry.kind is Kind.FOLDER
        if await self.hides(asked, is_folder) or await self.hides(real, is_folder):
            raise Refused(f"{path} is private: no tool can read or change it.")
        return real

    async def read(self, location: Location) -> bytes | None:
        """A whole file, or None if there is none."""
        entry = await self.folder.stat(location)
        if entry is None:
            return None
        if entry.kind is not Kind.FILE:
            raise Refused(f"{self.show(location)} is a {entry.kind}, not a file.")
        if entry.size > limits.FILE_BYTES:
            size = f"{entry.size:,} bytes, over the limit of {limits.FILE_BYTES:,}"
            raise Refused(f"{self.show(location)} has {size}. It can be moved, but not read or edited.")
        data = await self.folder.read(location, limits.FILE_BYTES)
        if privacy.holds_private_key(data):
            raise Refused(f"{self.show(location)} holds a private key: no tool can read or change it.")
        return data

    async def entries(self, folder: Location) -> tuple[list[Entry], int]:
        """What the task may see in a folder, and how many entries are kept from it."""
        everything = await self.folder.entries(folder)
        visible = [entry for entry in everything if await self._shows(entry)]
        return visible, len(everything) - len(visible)

    async def walk(self, folder: Location) -> AsyncIterator[Entry]:
        """All that the task may see below a folder, nearest first. Links are not followed."""
        pending = [folder]
        for current in pending:
            try:
                entries, _ = await self.entries(current)
            except (PermissionError, FileNotFoundError):
                continue
            for entry in entries:
                yield entry
            pending += [entry.location for entry in entries if entry.kind is Kind.FOLDER]

    async def hides(self, location: Location, is_folder: bool = False) -> bool:
        if privacy.is_hidden(location) or location == self._own_record:
            return True
        for folder in location.lineage[:-1]:
            if spec := await self._ignored_in(folder):
                path = location.path[len(folder.path) :].lstrip("/")
                if spec.match_file(privacy.folded(path) + "/" * is_folder):
                    return True
        return False

    async def _shows(self, entry: Entry) -> bool:
        is_folder = entry.kind is Kind.FOLDER
        if await self.hides(entry.location, is_folder):
            return False
        return not is_folder or await self.folder.resolve(entry.location) is not None  # Fabr's home has none.

    async def _ignored_in(self, folder: Location) -> GitIgnoreSpec | None:
        if folder not in self._ignores:
            self._ignores[folder] = await self._read_ignores(folder / privacy.IGNORE_FILE)
        return self._ignores[folder]

    async def _read_ignores(self, location: Location) -> GitIgnoreSpec | None:
        """Stops the task if the file cannot be read, for going on without it would show what it hides."""
        if not await self.folder.stat(location):
            return None
        try:
            data = await self.folder.read(await self.folder.resolve(location) or location, limits.FILE_BYTES)
            return GitIgnoreSpec.from_lines(privacy.ignore_patterns(data.decode("utf-8-sig")))
        except (OSError, ValueError):
            fix = "Make it a UTF-8 text file in the workspace, with one .gitignore pattern on each line."
            raise FabrError(f"{location} cannot be read", fix) from None
