"""How a task's tools name a skill's folder: `@skill:NAME`, like a source that no slug can be."""

import re

from fabr.core.location import Location

MAIN_FILE = "SKILL.md"

_SOURCE = "skill:"


def is_main_file(name: str) -> bool:
    return name.lower() == MAIN_FILE.lower()


def root_of(name: str) -> Location:
    return Location("", _SOURCE + name)


def path_of(name: str) -> str:
    return root_of(name).in_tree


def name_in(path: str) -> str:
    """The skill that a path leads into, or nothing."""
    first = path.partition("/")[0].lower()
    return first.removeprefix(f"@{_SOURCE}") if first.startswith(f"@{_SOURCE}") else ""


def used_by(command: str) -> list[str]:
    """The skills that a command names as `$SKILLS/NAME`, unless it has a variable of that name itself."""
    return [] if "SKILLS=" in command else re.findall(r"\$\{?SKILLS\}?\"?/([\w.-]+)", command)


def is_in_skill(location: Location) -> bool:
    return location.source.startswith(_SOURCE)
