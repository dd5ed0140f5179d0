"""What the patterns in `Writes:` cover."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import dropwhile, takewhile

from fabr.core.text import printable

RULE_FILES = ("AGENTS.md", "CLAUDE.md", "CLAUDE.local.md")

_MAX_CHARS = 500
_MAX_STARS = 4  # In one name. Matching takes time to the power of this.


def is_rule_name(name: str) -> bool:
    return name.lower() in map(str.lower, RULE_FILES)


def checked(pattern: str, may_leave: bool = False) -> str:
    """The pattern in its plain spelling. Raises ValueError with the cause if it cannot be one."""
    parts = [part for part in pattern.strip().split("/") if part not in ("", ".")]
    way_down = list(dropwhile(lambda part: part == "..", parts)) if may_leave else parts
    if pattern.strip().startswith(("/", "~/")) or ".." in way_down:
        raise ValueError(f"`{pattern}` leads outside the task's folder")
    if not pattern.strip() or len(pattern) > _MAX_CHARS or printable(pattern) != pattern or "\n" in pattern:
        raise ValueError(f"a path is one line of 1 to {_MAX_CHARS} characters")
    if parts.count("**") > 2 or any(len(re.findall(r"\*+", part)) > _MAX_STARS for part in parts):
        raise ValueError(f"`{pattern}` has too many wildcards")
    return "/".join(parts) or "**"


def checked_in_plan(pattern: str) -> str:
    """It may start with `../`, which asks for another folder of the workspace."""
    return checked(pattern, may_leave=True)


def leaves(pattern: str) -> bool:
    return pattern.partition("/")[0] == ".."


def fixed_part(pattern: str) -> str:
    """The path before the first name with a wildcard."""
    return "/".join(takewhile(lambda part: not has_wildcard(part), pattern.split("/")))


def has_wildcard(pattern: str) -> bool:
    return "*" in pattern or "?" in pattern


def matches(pattern: str, path: str) -> bool:
    """`*` and `?` stay within a name, `**` crosses folders, and none matches a leading dot.

    All else is literal, because brackets and braces are common in file names.
    """
    from wcmatch import glob  # It is slow to import, and listing todos does not need it.

    pattern, path = (unicodedata.normalize("NFC", text) for text in (pattern, path))
    literal = re.sub(r"[\[\]\\]", r"\\\g<0>", pattern)
    return glob.globmatch(path, literal, flags=glob.GLOBSTAR | glob.FORCEUNIX | glob.CASE)


def covers(writes: Iterable[str], path: str) -> bool:
    """A plain path covers itself and what is below it."""
    return any(
        _names(pattern, path) or (not has_wildcard(pattern) and _names(f"{pattern}/**", path)) for pattern in writes
    )


def covers_folder(writes: Iterable[str], path: str) -> bool:
    """Whether a covered file could lie in this folder, so that the folder may be made."""
    for pattern in writes:
        parts = pattern.split("/")
        if covers([pattern], path) or any(_names("/".join(parts[:depth]), path) for depth in range(1, len(parts))):
            return True
    return False


def _names(pattern: str, path: str) -> bool:
    """Rule files, and names that start with a dot, must be spelled out."""
    guarded = {name for name in path.split("/") if name.startswith(".") or is_rule_name(name)}
    return guarded <= set(pattern.split("/")) and matches(pattern, path)
