"""What a task can reach: its own folder, its sources, its skills and other approved folders, less what is private."""

import posixpath
import unicodedata
from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import dataclass, field
from functools import cache

from fabr.core import limits, privacy, skill_paths
from fabr.core.errors import Refused
from fabr.core.location import Location
from fabr.core.text import printable
from fabr.files import ignore, keynote
from fabr.files.folder import Entry, Folder, Kind, Mount
from fabr.files.ignore import Fabrignores
from fabr.files.listing_filter import IgnoredFiles
from fabr.files.local import LocalFolder
from fabr.files.placeholders import DATALESS, NOT_FETCHED, placeholder_for, placeholder_of

HOW_TO_ASK = (
    "For another folder of the workspace, put its path in `reads` or `writes` of the plan, or later of `amend`. "
    "It opens once the person approves."
)


@dataclass
class Unseen:
    """What a walk passed by."""

    private: int = 0
    closed_folders: list[Location] = field(default_factory=list)


class Boundary:
    """Make one for each tool call, because it remembers the ignore files that it has read."""

    def __init__(
        self,
        folder_of: Callable[[Location], Folder],
        root: Location,
        own_record: Location | None = None,
        mounts: Sequence[Mount] = (),
        others: Sequence[Location] = (),
    ) -> None:
        """The task's own record is hidden, so that the evaluator cannot read the executor's report."""
        self._folders = cache(lambda source: folder_of(Location("", source)))
        self.root = root
        self.all_mounts = list(mounts)
        self._mounted = {mount.root.source: mount for mount in mounts}
        # Only the sources. A skill is read like one, but never changed, locked or copied as one.
        self.mounts = {mount.root.source: mount for mount in mounts if not skill_paths.is_in_skill(mount.root)}
        self.own_record = own_record
        self.others = list(others)  # Folders and files of the workspace that the person has approved too.
        self._ignores: dict[str, Fabrignores] = {}  # By source.
        self._looked_in: set[Location] = set()  # The folders whose ignore file has been read, if they have one.
        self._keynotes: set[Location] = set()
        self._ignored_files = IgnoredFiles(self.folder_of)

    def folder_of(self, location: Location) -> Folder:
        return self._folders(location.source)

    def over(self, folder_of: Callable[[Location], Folder]) -> "Boundary":
        return Boundary(folder_of, self.root, self.own_record, self.all_mounts, self.others)

    def reaching(self, others: Sequence[Location]) -> "Boundary":
        return Boundary(self.folder_of, self.root, self.own_record, self.all_mounts, others)

    @property
    def may_ask(self) -> bool:
        """Whether other folders can be asked for: by a task in the workspace, and not by a question."""
        return bool(self.own_record and not self.root.source)

    def reaches(self, location: Location) -> bool:
        return location.within(self.root_of(location)) or self.is_in_other(location)

    def is_in_other(self, location: Location) -> bool:
        return any(_composed(location).within(_composed(other)) for other in self.others)

    def is_on_the_way(self, folder: Location) -> bool:
        """Whether it is out of reach, but holds something approved. Only that can be seen in it."""
        return any(_composed(other).within(_composed(folder)) for other in self.others) and not self.reaches(folder)

    def outside(self, path: str) -> Refused:
        can_ask = self.may_ask and not path.startswith("~/") and self.root.beside(path)
        advice = HOW_TO_ASK if can_ask else "Give paths from that folder, which is `.`."
        return Refused(f"{path} is outside the task's folder. {advice}")

    def no_such_skill(self, name: str) -> Refused:
        advice = f"If the brief lists it, ask for it with `amend`, as `{skill_paths.path_of(name)}` in `reads`."
        return Refused(f"{name} is no skill of this task. {advice}")

    def root_of(self, location: Location) -> Location:
        return mount.root if (mount := self._mounted.get(location.source)) else self.root

    def show(self, location: Location) -> str:
        return printable(location.seen_from(self.root))

    async def stat(self, location: Location) -> Entry | None:
        return await self.folder_of(location).stat(location)

    def why_fixed(self, location: Location) -> str | None:
        if skill_paths.is_in_skill(location):
            return "a skill is only read under this name"
        ignores_case = self.folder_of(location).ignores_case
        names = [self.in_workspace(location) or location, *self._in_inner_workspaces(location)]
        return next(filter(None, (privacy.why_fixed(name, ignores_case) for name in names)), None)

    def spelled(self, path: str) -> Location:
        """Where a path says that it leads. Raises Refused if that is outside."""
        if printable(path) != path:
            raise Refused("A path cannot hold control characters.")
        first, _, rest = path.partition("/")
        mount = self._mounted.get(first[1:].lower()) if first.startswith("@") else None
        if not mount and (skill := skill_paths.name_in(path)):
            raise self.no_such_skill(skill)
        plain = posixpath.normpath(rest.lstrip("/") if mount else path)
        if plain.startswith(("/", "~/")) or plain.split("/")[0] == "..":
            if mount:
                raise Refused(f"{path} is outside the source {first}.")
            place = None if plain.startswith("~/") else self.root.beside(plain)
            if not place or not (self.reaches(place) or self.is_on_the_way(place)):
                raise self.outside(path)
            return place
        if mount:
            return mount.root if plain == "." else mount.root.lineage[0] / plain
        return self.root if plain == "." else self.root / plain

    async def locate(self, path: str, follow_link: bool = True) -> Location:
        """Where a path from the model really leads. Raises Refused if the task may not go there."""
        asked, first = self.spelled(path), path.partition("/")[0]
        looks_like_source = first.startswith("@") and "/" in path and asked.source == self.root.source
        if looks_like_source and not await self.stat(self.root / first):
            raise Refused(f"{first} is no source of this task. The person makes it one by naming it in the todo.")
        if not follow_link and (entry := await self.stat(asked)) and entry.kind is Kind.LINK:
            raise Refused(f"{path} is a link, and links are left alone.")
        real = await self.folder_of(asked).resolve(asked)
        if real is None or not (
            self.reaches(real) or (_composed(real) == _composed(asked) and await self._is_passage(real))
        ):
            where = "its source" if asked.source in self._mounted else "the task's folder"
            raise Refused(f"{path} leads outside {where}.")
        if real == self.own_record:
            raise Refused(f"{path} is this task's own record. Your brief holds all that you need from it.")
        entry = await self.stat(real)
        is_folder = entry is not None and entry.kind is Kind.FOLDER
        # A presentation may be moved to a free name that ends in `.key`, but no key may be written under one.
        is_new_key = follow_link and not entry and privacy.is_named_like_key(real.name)
        if is_new_key or await self.hides(asked, is_folder) or await self.hides(real, is_folder):
            raise Refused(f"{path} is private: no tool can read or change it.")
        return real

    async def _is_passage(self, location: Location) -> bool:
        """A folder on the way may be named, as where to move a file that is approved under its name there."""
        if not self.is_on_the_way(location):
            return False
        entry = await self.stat(location)
        return not entry or entry.kind is Kind.FOLDER

    async def read(
        self, location: Location, limit: int = limits.FILE_BYTES, entry: Entry | None = None
    ) -> bytes | None:
        """A whole file, or None if there is none. Give its `entry` if a walk has just found it."""
        entry = entry or await self.stat(location)
        if entry is None:
            return None
        if entry.kind is not Kind.FILE:
            raise Refused(f"{self.show(location)} is a {entry.kind}, not a file.")
        if entry.size > limit:
            size = f"{entry.size:,} bytes, over the limit of {limit:,}"
            raise Refused(f"{self.show(location)} has {size}. It can be moved, but not read or edited.")
        data = await self._content(entry, limit)
        if privacy.holds_private_key(data):
            raise Refused(f"{self.show(location)} holds a private key: no tool can read or change it.")
        return data

    async def _content(self, entry: Entry, limit: int) -> bytes:
        """Refuses a placeholder, except that it lets macOS download a file."""
        location, placeholder = entry.location, placeholder_of(entry)
        if placeholder and placeholder is not DATALESS:
            raise placeholder.refusal(self.show(location))
        try:
            data = await self.folder_of(location).read(location, limit)
        except OSError:
            if placeholder:
                raise NOT_FETCHED.refusal(self.show(location)) from None
            raise
        if not placeholder and (pointer := placeholder_of(entry, data)):
            raise pointer.refusal(self.show(location))
        return data

    async def require_not_in_cloud(self, missing: Location) -> None:
        if placeholder := await placeholder_for(missing, self.folder_of(missing)):
            raise placeholder.refusal(self.show(missing))

    async def file_above(self, location: Location) -> Location | None:
        """The file that a path goes on from as if it were a folder, as in `download.zip/tickets.csv`."""
        for place in reversed(location.lineage):
            if entry := await self.stat(place):
                return place if entry.kind is Kind.FILE and place != location else None
        return None

    def not_a_folder(self, file: Location) -> Refused:
        return Refused(
            f"{self.show(file)} is a file, not a folder. What a zip or a mail holds can be read, searched and queried, "
            "but nothing in it can be written, moved or sent."
        )

    async def log_of(self, database: Location, limit: int) -> bytes:
        """A SQLite file that is in use has its latest rows in a log beside it."""
        log = await self.stat(database.parent / f"{database.name}-wal")
        return (await self.read(log.location, limit) or b"") if log and log.kind is Kind.FILE else b""

    async def entries(self, folder: Location) -> tuple[list[Entry], int]:
        """What the task may see in a folder, and how many entries are kept from it."""
        everything = await self.folder_of(folder).entries(folder)
        visible = everything
        if self.is_on_the_way(folder):
            visible = [one for one in visible if self.is_in_other(one.location) or await self._is_passage(one.location)]
        visible = [entry for entry in visible if await self._shows(entry)]
        return visible, len(everything) - len(visible)

    async def walk(
        self, folder: Location, left_out: list[Entry] | None = None, deep: bool = True, unseen: Unseen | None = None
    ) -> AsyncIterator[Entry]:
        """All that the task may see below a folder, nearest first. Links are not followed.

        If `left_out` is given, what git or Obsidian ignores goes there instead, unless `folder` itself is ignored.
        """
        if left_out is not None and await self.is_left_out(folder, is_folder=True):
            left_out = None
        pending, unseen = [folder], unseen or Unseen()
        for current in pending:
            try:
                entries, hidden = await self.entries(current)
            except (PermissionError, FileNotFoundError, NotADirectoryError):
                unseen.closed_folders.append(current)
                continue
            unseen.private += hidden
            for entry in entries:
                if left_out is not None and await self.is_left_out(entry.location, entry.kind is Kind.FOLDER):
                    left_out.append(entry)
                    continue
                yield entry
                if deep and entry.kind is Kind.FOLDER:
                    pending.append(entry.location)

    async def hides(self, location: Location, is_folder: bool = False) -> bool:
        free = set()  # Names that nothing has yet, so that there is no key to hide.
        for name in self._names_of(location):
            for place in privacy.named_like_keys(name):
                if place in self._keynotes or await keynote.is_keynote(self.folder_of(place), place):
                    self._keynotes.add(place)
                elif not await self.stat(place):
                    free.add(place)
        if self._is_hidden_by_name(location, self._keynotes | free if free else self._keynotes):
            return True
        for name in self._names_of(location):
            await self._read_ignore_files(name)
        return self._is_ignored(location, is_folder)

    def add_ignore_file(self, file: Location, data: bytes) -> None:
        """Also for one inside a zip, once `hides` has been asked about the zip."""
        self._ignores[file.source].add(file.parent.path, ignore.read_fabrignore(data, str(file)))

    def is_private(self, location: Location, is_folder: bool = False) -> bool:
        """Like `hides`, but uses only what a walk has read already. A `.key` name that it has not seen is private."""
        return self._is_hidden_by_name(location, self._keynotes) or self._is_ignored(location, is_folder)

    def may_be_private(self, folder: Location, names: Sequence[str]) -> set[str]:
        """A quick look at many names in a folder that is not private. `is_private` is False for all others."""
        found = privacy.may_be_hidden(names)
        for name in self._names_of(folder):
            if name.source in self._ignores:
                found |= self._ignores[name.source].may_hide(name.path, names)
        return found

    def rules_of_privacy(self, top: Location) -> object:
        """While this stays equal, so does what `may_be_private` says of any folder below `top`."""
        return [
            (name, self._ignores[name.source].version) for name in self._names_of(top) if name.source in self._ignores
        ]

    async def is_left_out(self, location: Location, is_folder: bool) -> bool:
        return await self._ignored_files.includes(location, is_folder)

    def _is_hidden_by_name(self, location: Location, keynotes: set[Location]) -> bool:
        return any(privacy.is_hidden(name, keynotes) or name == self.own_record for name in self._names_of(location))

    def _is_ignored(self, location: Location, is_folder: bool) -> bool:
        names = (name for name in self._names_of(location) if name.source in self._ignores)
        return any(self._ignores[name.source].hide(name.path, is_folder) for name in names)

    def _names_of(self, location: Location) -> list[Location]:
        in_workspace = self.in_workspace(location)
        return [location, in_workspace] if in_workspace else [location]

    def _in_inner_workspaces(self, location: Location) -> list[Location]:
        """Its path from the root of each workspace on its way, if that path is in `pages/` or `sources/`."""
        files, parts = self.folder_of(location), location.parts
        if not isinstance(files, LocalFolder):
            return []
        depths = [depth for depth, name in enumerate(parts) if name.lower() in privacy.FABRS_FOLDERS]
        roots = [depth for depth in depths if files.root.joinpath(*parts[:depth], privacy.MARKER).is_dir()]
        return [Location("/".join(parts[depth:])) for depth in roots]

    def in_workspace(self, location: Location) -> Location | None:
        """Its other name, if it is in a source that lies inside the workspace."""
        mount = self._mounted.get(location.source)
        return Location("/".join(mount.inside.parts + location.parts)) if mount and mount.inside else None

    async def _shows(self, entry: Entry) -> bool:
        is_folder = entry.kind is Kind.FOLDER
        if await self.hides(entry.location, is_folder):
            return False
        # Fabr's home does not resolve.
        return not is_folder or await self.folder_of(entry.location).resolve(entry.location) is not None

    async def _read_ignore_files(self, location: Location) -> None:
        """Reads every ignore file above the location, up to the root of its disk."""
        files = self.folder_of(location)
        if location.source not in self._ignores:
            self._ignores.setdefault(location.source, Fabrignores(await files.ignore_files_above()))
        if location.parent in self._looked_in:
            return
        for folder in location.lineage[:-1]:
            file = folder / privacy.IGNORE_FILE
            if folder not in self._looked_in and await files.stat(file):
                try:
                    data = await files.read(await files.resolve(file) or file, limits.FILE_BYTES)
                except OSError:
                    raise ignore.unreadable(file) from None
                self.add_ignore_file(file, data)
            self._looked_in.add(folder)


def _composed(location: Location) -> Location:
    """An accent has two spellings, and a plan may not have the one on the disk."""
    return Location(unicodedata.normalize("NFC", location.path), location.source)
