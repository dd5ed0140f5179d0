"""The person's rules: each AGENTS.md and CLAUDE.md from the workspace's root down to a folder, and their imports."""

from dataclasses import dataclass, field
from pathlib import Path

from fabr.core import charsets, limits, names
from fabr.core.errors import FabrError, Refused
from fabr.core.globs import is_rule_name
from fabr.core.location import Location
from fabr.core.text import printable, size
from fabr.files.boundary import Boundary
from fabr.files.folder import Folder, Kind
from fabr.memory import rule_imports
from fabr.workspace.workspace import Workspace

CLAUDES_FOLDER = ".claude"
_MOST_HOPS = 5  # As in Claude Code.
_OUTSIDE = "it leads outside the workspace or source"
_NEIGHBOUR = "it leads outside the folder that these rules are for"  # A cloned folder must not send the files near it.


@dataclass(frozen=True)
class RuleFile:
    root: Path  # Of the workspace that its locations are in.
    folder: Location  # It holds here and below.
    location: Location
    real: Location  # Differs if it is a link.
    importers: tuple[Location, ...]
    text: str

    @property
    def as_given(self) -> str:
        """An import says which file it is, because the rules that import it speak of it by name."""
        return f"From {self.location.seen_from(self.folder)}:\n{self.text}" if self.importers else self.text


@dataclass(frozen=True)
class Unread:
    root: Path
    file: Location
    imported: str  # The path as `file` spells it. Empty if `file` itself was not read.
    cause: str


@dataclass
class Rules:
    files: list[RuleFile] = field(default_factory=list)  # No two have the same text.
    copies: list[RuleFile] = field(default_factory=list)  # Each is a link to one of those, or has its text.
    unread: list[Unread] = field(default_factory=list)

    async def add(self, workspace: Workspace, folder: Location) -> "Rules":
        """Adds all that hold in this folder. Raises FabrError rather than do without a file that was meant to count."""
        if folder.source:
            await self.add(workspace, Location())
        reader = _Reader(self, workspace.root, Boundary(workspace.folder_of, folder.lineage[0]))
        for ancestor in folder.lineage:
            await reader.add_folder(ancestor)
        return self


async def named_in(files: Folder, folder: Location) -> list[Location]:
    """A folder's own rule files, the most personal last."""
    all_names = await files.names(folder)
    found = [folder / name for name in all_names if is_rule_name(name)]
    inner = folder / CLAUDES_FOLDER
    real = await files.resolve(inner) if CLAUDES_FOLDER in all_names else None
    if real and (entry := await files.stat(real)) and entry.kind is Kind.FOLDER:
        found += [inner / name for name in await files.names(real) if name.lower() == "claude.md"]
    return sorted(
        found, key=lambda file: (".local." in file.name.lower(), file.parent == inner, file.name.lower(), file)
    )


async def nearest_folder(workspace: Workspace, place: Location) -> Location:
    """The last folder on the way to a path that exists, is no link and is not private. Its rules hold for the path."""
    boundary, found = Boundary(workspace.folder_of, Location()), Location()
    for name in place.parts:
        real = await workspace.folder_of(found).resolve(found / name)
        entry = await boundary.stat(real) if real and real.parent == found else None
        is_link = (named := await boundary.stat(found / name)) and named.kind is Kind.LINK
        if not entry or entry.kind is not Kind.FOLDER or is_link or await boundary.hides(entry.location, True):
            break
        found = entry.location
    return found


class _Unusable(Exception):
    """A file that Fabr may read, but cannot give to a model. The message says why."""


class _Reader:
    def __init__(self, rules: Rules, root: Path, boundary: Boundary) -> None:
        self._rules, self._root, self._boundary = rules, root, boundary
        self._files = boundary.folder_of(boundary.root)
        self._seen: set[Location] = set()
        self._given = {_words(file) for file in rules.files}
        self._room_for_imports = limits.RULE_FILE_BYTES

    async def add_folder(self, folder: Location) -> None:
        pending = []
        for place in await named_in(self._files, folder):
            try:
                target = await self._files.resolve(place)
                if target and not (target.within(folder) or is_rule_name(target.name)):
                    raise Refused(_NEIGHBOUR)
                real, text = await self._read(place, limits.RULE_FILE_BYTES)
                pending.append(RuleFile(self._root, folder, place, real, (), text))
            except Refused as cause:
                self._rules.unread.append(Unread(self._root, place, "", str(cause)))
            except _Unusable as cause:
                fix = "Mend it, or list it in .fabrignore to go on without its rules."
                raise FabrError(f"The rules in {place} cannot be read, because {cause}", fix) from None
        self._seen |= {file.real for file in pending}
        followed: set[Location] = set()
        for file in pending:  # It grows, so each import is reached by its shortest way.
            (self._rules.copies if _words(file) in self._given else self._rules.files).append(file)
            self._given.add(_words(file))
            if file.real not in followed:
                followed.add(file.real)
                pending += await self._imports_of(file)

    async def _imports_of(self, file: RuleFile) -> list[RuleFile]:
        imported = []
        for path, place in (await self._mentioned_in(file)).items():
            try:
                if not place:
                    raise Refused(_OUTSIDE)
                if (target := await self._files.resolve(place)) in self._seen:
                    continue
                if target and not target.within(file.folder):
                    raise Refused(_NEIGHBOUR)
                if len(file.importers) == _MOST_HOPS:
                    raise Refused(f"imports go only {_MOST_HOPS} deep")
                real, text = await self._read(place, self._room_for_imports)
            except (Refused, _Unusable) as cause:
                self._rules.unread.append(Unread(self._root, file.location, path, str(cause)))
                continue
            imported.append(RuleFile(self._root, file.folder, place, real, (*file.importers, file.real), text))
            self._seen.add(real)
            self._room_for_imports -= len(text)
        return imported

    async def _mentioned_in(self, file: RuleFile) -> dict[str, Location | None]:
        """The mentions that are meant as files. A person's handle or a package's name is only text."""
        paths = rule_imports.paths_in(rule_imports.prose_of(file.text))
        places = {path: rule_imports.place_of(path, file.real.parent, self._root) for path in paths}
        inside = {one for place in places.values() if place and _can_exist(place) for one in (place, place.parent)}
        kinds = {entry.location: entry.kind for entry in await self._files.stat_many(list(inside)) if entry}
        return {path: place for path, place in places.items() if _is_meant_as_file(path, place, kinds)}

    async def _read(self, file: Location, room: int) -> tuple[Location, str]:
        """Where it really is, and its text. Raises Refused if Fabr must not read it."""
        real = await self._files.resolve(file)
        if not real:
            raise Refused(_OUTSIDE)
        if await self._boundary.hides(file) or await self._boundary.hides(real):
            raise Refused("it is private")
        if names.is_record(real.name):
            raise Refused("it is a todo's record")
        entry = await self._files.stat(real)
        if not entry or entry.kind is not Kind.FILE:
            raise Refused("there is no such file")
        if entry.size > room:
            limit = size(limits.RULE_FILE_BYTES)
            raise _Unusable(f"it has {size(entry.size)}, and a rule file, or all imports together, may have {limit}")
        try:
            data = await self._boundary.read(real, entry=entry)
        except Refused as cause:
            raise _Unusable(str(cause).rstrip(".")) from None
        except OSError as error:
            raise _Unusable(f"it does not open ({error.strerror})") from None
        if not data:
            return real, ""
        if not (decoded := charsets.decode(data)):
            raise _Unusable("it is not text")
        return real, printable(decoded.text)


def _words(file: RuleFile) -> str:
    return " ".join(file.text.split())


def _can_exist(place: Location) -> bool:
    return all(len(name.encode()) <= 255 for name in place.parts)


def _is_meant_as_file(path: str, place: Location | None, kinds: dict[Location, Kind]) -> bool:
    if place and place in kinds:
        return kinds[place] is not Kind.FOLDER
    if path != rule_imports.bare(path):
        return False
    is_prose = path.lower().endswith((".md", ".txt"))
    if not place:  # `@/lib` is a common short name in code.
        return is_prose or not path.startswith("/")
    return is_prose and (path.startswith(".") or place.parent in kinds)  # `@box/a.md` may be in a source.
