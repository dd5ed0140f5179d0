"""Which changes touch a skill. It goes by a folder's SKILL.md, because a link from anywhere may put that to use."""

import os
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from fabr.core import limits, skill_paths
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.files.local import LocalFolder
from fabr.files.threads import in_thread
from fabr.skills import header
from fabr.system import disk
from fabr.workspace.workspace import Workspace


async def skills_around(workspace: Workspace, places: Iterable[Location]) -> dict[Location, Location]:
    """Each place that lies in a skill, or is one, with that skill's folder."""
    return await in_thread(partial(_skills_around, _on_this_machine(workspace, places)))


async def whole_skills(workspace: Workspace, places: Iterable[Location]) -> list[Location]:
    """Those whose change could add a skill: a SKILL.md, or a folder that takes one along when it moves."""
    paths = _on_this_machine(workspace, places)
    return await in_thread(lambda: [place for place, root in paths.items() if _holds_main_file(root / place.path)])


def _on_this_machine(workspace: Workspace, places: Iterable[Location]) -> dict[Location, Path]:
    """Each with the root of its source. No skill is loaded from another machine."""
    files_of = cache(lambda source: workspace.folder_of(Location("", source)))
    return {place: files.root for place in places if isinstance(files := files_of(place.source), LocalFolder)}


def _skills_around(roots: dict[Location, Path]) -> dict[Location, Location]:
    is_skill = cache(_is_skill)
    return {place: above for place, root in roots.items() for above in place.lineage if is_skill(root / above.path)}


def _is_skill(folder: Path) -> bool:
    """A note that happens to be called `Skill.md` does not make one."""
    with suppress(OSError, FabrError):
        names = os.listdir(folder)  # noqa: PTH208 - It is much quicker than making a Path for each.
        if main := min(filter(skill_paths.is_main_file, names), default=""):
            with disk.open_plain(Path(os.path.realpath(folder / main))) as file:
                header.read(file.read(limits.RULES_BYTES), "any")
            return True
    return False


def _holds_main_file(path: Path) -> bool:
    below = (name for _, _, names in os.walk(path) for name in names)
    return skill_paths.is_main_file(path.name) or any(map(skill_paths.is_main_file, below))
