"""Finding a folder's skills: its own, those of the folders above it, and then the person's."""

import os
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from fabr.core import limits, privacy, skill_paths, wording
from fabr.core.errors import FabrError, Refused
from fabr.core.location import Location
from fabr.core.text import one_line, printable
from fabr.files.boundary import Boundary
from fabr.files.folder import Mount
from fabr.files.local import LocalFolder
from fabr.files.threads import in_thread
from fabr.skills import contents, header, personal
from fabr.workspace.workspace import Workspace

SHELVES = (".agents/skills", ".claude/skills")

_IMPLICIT_USE = "agents/openai.yaml"  # Where Codex has what Claude Code calls `disable-model-invocation`.


@dataclass(frozen=True)
class Skill:
    name: str
    description: str
    place: str  # Where it was found: from the workspace's root, or from `~`.
    root: Path  # Where its folder really is.
    main_file: str
    is_personal: bool
    only_when_named: bool


@dataclass(frozen=True)
class Problem:
    place: str
    cause: str
    fix: str

    def __str__(self) -> str:
        return f"{self.place} is not loaded, because {self.cause}. {self.fix}"


@dataclass
class Catalog:
    skills: dict[str, Skill] = field(default_factory=dict)  # The nearest first.
    shadowed: list[Skill] = field(default_factory=list)  # A nearer one has the name.
    problems: list[Problem] = field(default_factory=list)


@dataclass(frozen=True)
class _Candidate:
    path: Path
    is_personal: bool
    main_file: Path | None = None  # Where it really is.
    error: FabrError | None = None


async def of(workspace: Workspace, folder: Location) -> Catalog:
    """A folder on another machine has those of the workspace's root."""
    catalog, seen = Catalog(), set[Path]()
    for candidate in await in_thread(partial(_candidates, workspace, folder)):
        top, prefix = (Path.home(), "~/") if candidate.is_personal else (workspace.root, "")
        place = one_line(f"{prefix}{candidate.path.relative_to(top)}")
        if (real := candidate.main_file or _real(candidate.path)) in seen:
            continue
        seen.add(real)
        try:
            skill = await _loaded(workspace, candidate, place)
        except FabrError as error:
            catalog.problems.append(Problem(place, error.cause, wording.either(error.fix, error.in_app)))
        except OSError as error:
            catalog.problems.append(Problem(place, *_unreadable(error)))
        else:
            if catalog.skills.setdefault(skill.name, skill) is not skill:
                catalog.shadowed.append(skill)
    return catalog


def folder_of(workspace: Workspace, name: str, root: Path) -> LocalFolder:
    return LocalFolder(root, workspace.home.path, skill_paths.root_of(name).source)


def mount_of(workspace: Workspace, name: str, root: Path) -> Mount:
    inside = Location("/".join(root.relative_to(workspace.root).parts)) if root.is_relative_to(workspace.root) else None
    return Mount(skill_paths.root_of(name), inside)


def _candidates(workspace: Workspace, folder: Location) -> list[_Candidate]:
    home, reach, own = Path.home(), [workspace.root], list[_Candidate]()
    if personal.is_on(workspace.home):
        own = _on_shelves(home, None)
        reach += [_real(home / shelf) for shelf in SHELVES] + [one.main_file.parent for one in own if one.main_file]
    found = []
    for above in reversed((Location() if folder.source else folder).lineage):
        if (top := workspace.root / above.path) != _real(home):  # Its skills need the agreement, even in a workspace.
            found += _on_shelves(top, reach)
    return found + own


def _on_shelves(top: Path, reach: list[Path] | None) -> list[_Candidate]:
    """`reach` holds the folders that a link may lead into. The person's own links may lead anywhere."""
    shelves = [top / shelf for shelf in SHELVES if os.path.lexists(top / shelf)]
    return [candidate for shelf in shelves for candidate in _in_folder(shelf, reach, depth=0)]


def _in_folder(folder: Path, reach: list[Path] | None, depth: int) -> list[_Candidate]:
    """A shelf is at depth 0. A skill is on it, or in a folder that groups several."""
    is_personal = reach is None
    try:
        _require_within(folder, reach)
        names = sorted(path.name for path in folder.iterdir())
        mains = [name for name in names if skill_paths.is_main_file(name)]
        if mains and depth:
            _require_within(folder / mains[0], reach)
            return [_Candidate(folder, is_personal, _real(folder / mains[0]))]
        inner = [folder / name for name in names if not name.startswith(".") and not (folder / name).is_file()]
        if len(inner) > limits.SKILLS_IN_A_FOLDER:
            raise FabrError(f"it has over {limits.SKILLS_IN_A_FOLDER:,} folders", "Take some out.")
        found = [one for path in inner for one in _in_folder(path, reach, depth + 1)] if depth < 2 else []
        if (depth or mains) and not any(one.main_file for one in found):
            raise FabrError("it holds no skill", "A skill is a folder of its own, with a SKILL.md in it.")
        return found
    except FabrError as error:
        return [_Candidate(folder, is_personal, error=error)]
    except OSError as error:
        return [_Candidate(folder, is_personal, error=FabrError(*_unreadable(error)))]


def _require_within(path: Path, reach: list[Path] | None) -> None:
    if reach and not any(map(_real(path).is_relative_to, reach)):
        fix = "Put a copy in its place. For a skill in your home, run `fabr skills --home on`."
        raise FabrError("it is a link that points outside the workspace", fix)


async def _loaded(workspace: Workspace, candidate: _Candidate, place: str) -> Skill:
    if not (main := candidate.main_file):
        assert candidate.error
        raise candidate.error
    if not skill_paths.is_main_file(main.name):  # Else a link could make a skill of any folder.
        raise FabrError("its SKILL.md is a link to another kind of file", "Put a copy in its place.")
    if printable(str(main)) != str(main):
        raise FabrError("its path is not plain UTF-8 text", "Rename its folder.")
    data = await _read(workspace, main, candidate.is_personal)
    name, description, only_when_named = header.read(data, candidate.path.name)
    paths = await in_thread(partial(contents.paths_in, main.parent))
    if _IMPLICIT_USE in paths and not only_when_named:
        only_when_named = header.forbids_implicit_use(await in_thread(paths[_IMPLICIT_USE].read_bytes))
    return Skill(name, description, place, main.parent, main.name, candidate.is_personal, only_when_named)


async def _read(workspace: Workspace, main: Path, is_personal: bool) -> bytes:
    """Under the same rules of privacy as any file."""
    is_outside = is_personal or not main.is_relative_to(workspace.root)
    disk = LocalFolder(Path("/") if is_outside else workspace.root, workspace.home.path)
    boundary, private = Boundary(lambda _: disk, Location()), FabrError("it is private", "No task can read it.")
    try:
        location = await boundary.locate(f"./{main.relative_to(disk.root)}")
    except Refused:
        raise private from None
    data = await disk.read(location, limits.RULES_BYTES + 1)
    if len(data) > limits.RULES_BYTES:
        cause = f"its SKILL.md is too large, with over {limits.RULES_BYTES:,} bytes"
        raise FabrError(cause, "Move some of it into other files of the skill.")
    if privacy.holds_private_key(data):
        raise FabrError("its SKILL.md holds a private key", "Take that out.")
    return data


def _unreadable(error: OSError) -> tuple[str, str]:
    return f"it cannot be read ({error.strerror})", "Check its links and permissions."


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))
