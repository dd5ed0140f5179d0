"""Which files a routine's `when:` means."""

import posixpath
import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import cached_property

from fabr.core import globs, names

_MOST_CHOICES = 50
# What browsers, sync tools and editors add to a name while they write, or to that of a lock or a backup.
UNFINISHED_ENDINGS = (".crdownload", ".part", ".partial", ".download", ".opdownload", ".filepart", ".aria2", ".!qb")
_TEMPORARY_ENDINGS = (*UNFINISHED_ENDINGS, ".tmp", ".temp", ".swp", ".crswap", "~", "#", ":zone.identifier")
_TEMPORARY_STARTS = ("~$", "~syncthing~", "thumbs.db", "desktop.ini", "icon\r")


class When:
    """A pattern as in `Writes:`, but letter case does not count, and `{a,b}` and `[0-9]` work as in a shell."""

    def __init__(self, typed: str) -> None:
        """Raises ValueError with the cause if it cannot be one."""
        self.text = globs.checked(typed)
        if re.match(r"@[^/]*/", self.text):
            raise ValueError("only the todo's own folder can be watched, and not a source")
        if re.search(r"\{[^}]*(/|\.\.|\{)", self.text):
            raise ValueError("braces hold a plain list of names or endings, such as `*.{pdf,jpg}`")
        choices = 1
        for listed in re.findall(r"\{[^}]*\}", self.text):
            choices *= listed.count(",") + 1
        if choices > _MOST_CHOICES:
            raise ValueError(f"its braces give over {_MOST_CHOICES} patterns")
        # A plain path covers itself and what is below it.
        self._patterns = [self.text] if globs.has_wildcard(self.text) else [self.text, f"{self.text}/**"]

    def matches(self, path: str) -> bool:
        return self._files(path) and not _is_temporary(path.rpartition("/")[2]) and not names.is_record(path)

    def leads_into(self, folder: str) -> bool:
        """Whether a matching file could lie in or below this folder. Safari downloads into a folder of its own."""
        return self._folders(folder) and not folder.lower().endswith(UNFINISHED_ENDINGS)

    def spells_out(self, folder: str) -> bool:
        return f"{self.text}/".casefold().startswith(f"{folder}/".casefold())

    def in_both_cases(self, writes: Sequence[str]) -> list[str]:
        """`Scan.PDF` lands for `*.pdf`, but `Writes:` minds letter case. So a plan names both, for all to see."""
        spelled = []
        for pattern in writes:
            spelled.append(pattern)
            stem, ending = posixpath.splitext(pattern)
            if globs.has_wildcard(stem) and ending[1:].isalnum() and self._may_end_in(ending):
                spelled += [stem + ending.lower(), stem + ending.upper()]
        return list(dict.fromkeys(spelled))

    def _may_end_in(self, ending: str) -> bool:
        endings = re.findall(r"\w+", posixpath.splitext(self.text)[1].lower())
        return not endings or ending[1:].lower() in endings

    @cached_property
    def _files(self) -> Callable[[str], bool]:
        return _matcher(self._patterns)

    @cached_property
    def _folders(self) -> Callable[[str], bool]:
        parts = self._patterns[-1].split("/")
        deepest = len(parts) if parts[-1] == "**" else len(parts) - 1
        return _matcher(["/".join(parts[:depth]) for depth in range(1, deepest + 1)])


def _is_temporary(name: str) -> bool:
    return name.lower().endswith(_TEMPORARY_ENDINGS) or name.lower().startswith(_TEMPORARY_STARTS)


def _matcher(patterns: list[str]) -> Callable[[str], bool]:
    from wcmatch import glob  # It is slow to import, and listing todos does not need it.

    patterns = [unicodedata.normalize("NFC", pattern) for pattern in patterns]
    literals = [re.sub(r"[\[\]{}\\]", r"\\\g<0>", pattern) for pattern in patterns]  # Names hold such marks too.
    flags = glob.GLOBSTAR | glob.FORCEUNIX | glob.IGNORECASE | glob.BRACE
    compiled = glob.compile(patterns + literals, flags=flags, limit=0)
    return lambda path: compiled.match(unicodedata.normalize("NFC", path))
