"""What a task can reach: its own folder and the sources that it names, less what is private."""

import posixpath
from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from fabr.core import limits, privacy
from fabr.core.errors import FabrError, Refused
from fabr.core.location import Location
from fabr.core.text import printable
from fabr.folders.clutter import Clutter
from fabr.folders.folder import Entry, Folder, Kind

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

_IGNORE_FIX = "Make it a UTF-8 text file in the workspace, with one .gitignore pattern on each line."


@dataclass(frozen=True)
class Mount:
    """A source as a task sees it."""

    root: Location
    inside: Location | None = None  # Where the source's folder is in the workspace, whose rules then hold for it too.
    above: tuple[tuple[str, bytes], ...] = ()  # Ignore files in the folders around it, each with the path from there.


class Boundary:
    """Make one for each tool call, for it remembers the ignore files that it has read."""

    def __init__(
        self,
        folder_of: Callable[[Location], Folder],
        root: Location,
        own_record: Location | None = None,
        mounts: Sequence[Mount] = (),
    ) -> None:
        """The task's own record is hidden, so that the evaluator cannot read the executor's report."""
        self._folders = cache(lambda source: folder_of(Location("", source)))
        self.root = root
        self.mounts = {mount.root.source: mount for mount in mounts}
        self._own_record = own_record
        self._ignores: dict[Location, GitIgnoreSpec | None] = {}
        self._clutter = Clutter(self.folder_of)

    def folder_of(self, location: Location) -> Folder:
        return self._folders(location.source)

    def over(self, folder_of: Callable[[Location], Folder]) -> "Boundary":
        return Boundary(folder_of, self.root, self._own_record, list(self.mounts.values()))

    def root_of(self, location: Location) -> Location:
        return mount.root if (mount := self.mounts.get(location.source)) else self.root

    def show(self, location: Location) -> str:
        return printable(location.seen_from(self.root))

    async def stat(self, location: Location) -> Entry | None:
        return await self.folder_of(location).stat(location)

    def why_fixed(self, location: Location) -> str | None:
        return privacy.why_fixed(self._in_workspace(location) or location, self.folder_of(location).ignores_case)

    def spelled(self, path: str) -> Location:
        """Where a path says that it leads. Raises Refused if that is outside."""
        if printable(path) != path:
            raise Refused("A path cannot hold control characters.")
        first, _, rest = path.partition("/")
        mount = self.mounts.get(first[1:].lower()) if first.startswith("@") else None
        plain = posixpath.normpath(rest.lstrip("/") if mount else path)
        if plain.startswith(("/", "~/")) or plain.split("/")[0] == "..":
            if mount:
                raise Refused(f"{path} is outside the source {first}.")
            raise Refused(f"{path} is outside the task's folder. Give paths from that folder, which is `.`.")
        if mount:
            return mount.root if plain == "." else mount.root.lineage[0] / plain
        return self.root if plain == "." else self.root / plain

    async def locate(self, path: str, follow_link: bool = True) -> Location:
        """Where a path from the model really leads. Raises Refused if the task may not go there."""
        asked, first = self.spelled(path), path.partition("/")[0]
        if (
            first.startswith("@")
            and asked.source == self.root.source
            and "/" in path
            and not await self.stat(self.root / first)
        ):
            raise Refused(f"{first} is no source of this task. The person makes it one by naming it in the todo.")
        if not follow_link and (entry := await self.stat(asked)) and entry.kind is Kind.LINK:
            raise Refused(f"{path} is a link, and links are left alone.")
        real = await self.folder_of(asked).resolve(asked)
        if real is None or not real.within(self.root_of(asked)):
            where = "its source" if asked.source in self.mounts else "the task's folder"
            raise Refused(f"{path} leads outside {where}.")
        if real == self._own_record:
            raise Refused(f"{path} is this task's own record. Your brief holds all that you need from it.")
        entry = await self.stat(real)
        is_folder = entry is not None and entry.kind is Kind.FOLDER
        if await self.hides(asked, is_folder) or await self.hides(real, is_folder):
            raise Refused(f"{path} is private: no tool can read or change it.")
        return real

    async def read(self, location: Location, limit: int = limits.FILE_BYTES) -> bytes | None:
        """A whole file, or None if there is none."""
        entry = await self.stat(location)
        if entry is None:
            return None
        if entry.kind is not Kind.FILE:
            raise Refused(f"{self.show(location)} is a {entry.kind}, not a file.")
        if entry.size > limit:
            size = f"{entry.size:,} bytes, over the limit of {limit:,}"
            raise Refused(f"{self.show(location)} has {size}. It can be moved, but not read or edited.")
        data = await self.folder_of(location).read(location, limit)
        if privacy.holds_private_key(data):
            raise Refused(f"{self.show(location)} holds a private key: no tool can read or change it.")
        return data

    async def log_of(self, database: Location, limit: int) -> bytes:
        """A SQLite file that is in use has its latest rows in a log beside it."""
        log = await self.stat(database.parent / f"{database.name}-wal")
        return (await self.read(log.location, limit) or b"") if log and log.kind is Kind.FILE else b""

    async def entries(self, folder: Location) -> tuple[list[Entry], int]:
        """What the task may see in a folder, and how many entries are kept from it."""
        everything = await self.folder_of(folder).entries(folder)
        visible = [entry for entry in everything if await self._shows(entry)]
        return visible, len(everything) - len(visible)

    async def walk(
        self, folder: Location, left_out: list[Entry] | None = None, deep: bool = True
    ) -> AsyncIterator[Entry]:
        """All that the task may see below a folder, nearest first. Links are not followed.

        If there is a `left_out`, clutter goes there instead, unless the folder is clutter itself.
        """
        if left_out is not None and await self._clutter.includes(folder, is_folder=True):
            left_out = None
        pending = [folder]
        for current in pending:
            try:
                entries, _ = await self.entries(current)
            except (PermissionError, FileNotFoundError, NotADirectoryError):
                continue
            for entry in entries:
                if left_out is not None and await self._clutter.includes(entry.location, entry.kind is Kind.FOLDER):
                    left_out.append(entry)
                    continue
                yield entry
                pending += [entry.location] * (deep and entry.kind is Kind.FOLDER)

    async def hides(self, location: Location, is_folder: bool = False) -> bool:
        if privacy.is_hidden(location) or location == self._own_record:
            return True
        for name in filter(None, (location, self._in_workspace(location))):
            for folder in name.lineage[:-1]:
                await self._ignored_in(folder)
        return self.is_private(location, is_folder)

    def is_private(self, location: Location, is_folder: bool = False) -> bool:
        """By the ignore files that have been read so far, which after a walk are all."""
        for prefix, data in self.mounts[location.source].above if location.source in self.mounts else ():
            if _spec_of(data, f"A {privacy.IGNORE_FILE} above @{location.source}").match_file(
                privacy.folded(f"{prefix}/{location.path}") + "/" * is_folder
            ):
                return True
        for name in filter(None, (location, self._in_workspace(location))):
            if privacy.is_hidden(name) or (name != location and name == self._own_record):
                return True
            for folder in name.lineage[:-1]:
                spec, path = self._ignores.get(folder), name.path[len(folder.path) :].lstrip("/")
                if spec and spec.match_file(privacy.folded(path) + "/" * is_folder):
                    return True
        return False

    async def is_clutter(self, location: Location, is_folder: bool) -> bool:
        return await self._clutter.includes(location, is_folder)

    def _in_workspace(self, location: Location) -> Location | None:
        mount = self.mounts.get(location.source)
        return Location("/".join(mount.inside.parts + location.parts)) if mount and mount.inside else None

    async def _shows(self, entry: Entry) -> bool:
        is_folder = entry.kind is Kind.FOLDER
        if await self.hides(entry.location, is_folder):
            return False
        return (
            not is_folder or await self.folder_of(entry.location).resolve(entry.location) is not None
        )  # Fabr's home has none.

    async def _ignored_in(self, folder: Location) -> "GitIgnoreSpec | None":
        if folder not in self._ignores:
            self._ignores[folder] = await self._read_ignores(folder / privacy.IGNORE_FILE)
        return self._ignores[folder]

    async def _read_ignores(self, location: Location) -> "GitIgnoreSpec | None":
        if not await self.stat(location):
            return None
        try:
            folder = self.folder_of(location)
            return _spec_of(await folder.read(await folder.resolve(location) or location, limits.FILE_BYTES), location)
        except OSError:
            raise FabrError(f"{location} cannot be read", _IGNORE_FIX) from None


@lru_cache(maxsize=16)
def _spec_of(data: bytes, name: object) -> "GitIgnoreSpec":
    """Stops the task if the file cannot be read, for going on without it would show what it hides."""
    from pathspec import GitIgnoreSpec  # Listing todos does without it.

    try:
        return GitIgnoreSpec.from_lines(privacy.ignore_patterns(data.decode("utf-8-sig")))
    except ValueError:
        raise FabrError(f"{name} cannot be read", _IGNORE_FIX) from None
