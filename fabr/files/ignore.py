"""The one reader of ignore files. A `.gitignore` is read as git reads it, and a `.fabrignore` hides at least as much.

Paths here start at the ignore file's folder, and the path of a folder ends in `/`.
"""

import posixpath
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import PurePath
from typing import NamedTuple

from fabr.core import limits
from fabr.core.errors import FabrError
from fabr.core.privacy import IGNORE_FILE
from fabr.core.text import BOM, shorten

_REMEMBERED_FOLDERS = 10_000
_MOST_CHOICES = 200
_CLASSES = ("alnum", "alpha", "blank", "cntrl", "digit", "graph", "lower", "print", "punct", "space", "upper", "xdigit")
_SPECIAL = re.compile(
    r"""
    \\.                                             # An escaped character,
    | \[ (?P<negation> [!^] | (?![!^]) )            # or a set, in which
      (?P<members> (?: \] | (?!\]) )                # a first `]` is a member,
        (?: \[:[^\]]*:\] | \\. | (?!\[:[^\]]*:\]) [^\]\\] )*
      ) \]
    | [\\\[]                                        # or a backslash or a bracket that starts neither.
    """,
    re.VERBOSE | re.DOTALL,
)
_MEMBER = re.compile(r"\[:(?P<name>[^\]]*):\]|\\?(?P<first>.)(?:-\\?(?P<last>.))?", re.DOTALL)
_TRAILING_SPACES = re.compile(r"(\\.)| +\Z", re.DOTALL)
_WINDOWS_SEPARATOR = re.compile(r"\\(?=\w|$)")


class _Pattern(NamedTuple):
    regex: re.Pattern[str]
    is_exception: bool
    is_for_folders: bool
    is_for_any_depth: bool  # It has no slash, so it is compared with the last name of a path.


class Patterns:
    """The patterns of one ignore file."""

    def __init__(self, patterns: Sequence[_Pattern]) -> None:
        self._last_first = patterns[::-1]
        self._covers_folder = lru_cache(maxsize=_REMEMBERED_FOLDERS)(self.covers)

    def __bool__(self) -> bool:
        return bool(self._last_first)

    def verdict(self, path: str) -> bool | None:
        """Whether the last line that matches this very path ignores it. None if no line matches."""
        is_folder, path = path.endswith("/"), path.removesuffix("/")
        name = path.rpartition("/")[2]
        for pattern in self._last_first:
            if pattern.is_for_folders and not is_folder:
                continue
            if pattern.regex.fullmatch(name if pattern.is_for_any_depth else path):
                return not pattern.is_exception
        return None

    def may_ignore(self, start: str, names: Sequence[str]) -> set[str]:
        """A quick look at many names in the folder `start`. It passes over exceptions, so it may give too many."""
        found: set[str] = set()
        for is_for_any_depth, regex in self._united.items():
            paths = names if is_for_any_depth else [start + name for name in names]
            found.update(path.rpartition("/")[2] for path in filter(regex.fullmatch, paths))
        return found

    @cached_property
    def _united(self) -> dict[bool, re.Pattern[str]]:
        texts = defaultdict(list)
        for pattern in self._last_first:
            if not pattern.is_exception:
                texts[pattern.is_for_any_depth].append(pattern.regex.pattern)
        return {kind: re.compile("|".join(some)) for kind, some in texts.items()}

    def covers(self, path: str) -> bool:
        """Whether the path or a folder on its way is ignored. As in git, nothing in such a folder can be excepted."""
        parent = path.removesuffix("/").rpartition("/")[0]
        return bool(parent and self._covers_folder(f"{parent}/")) or bool(self.verdict(path))


class FileAbove(NamedTuple):
    """A `.fabrignore` in a folder above the root of a workspace or a source."""

    patterns: Patterns
    way_down: str  # From its folder to that root.


class Fabrignores:
    """The `.fabrignore` files that apply in one tree. Each applies separately, so none can show what another hides."""

    def __init__(self, above: Sequence[FileAbove]) -> None:
        self._above = above
        self._inside: dict[str, Patterns] = {}

    def add(self, folder: str, patterns: Patterns) -> None:
        """`folder` is a path from the tree's root, with no slash at its end."""
        self._inside[_composed(folder)] = patterns

    def hide(self, path: str, is_folder: bool) -> bool:
        """`path` is from the tree's root, and is empty for the root itself."""
        if not (self._above or self._inside):
            return False
        end = "/" if is_folder else ""
        return any(patterns.covers(rest + end) for patterns, rest in self._applying_to(path))

    def may_hide(self, folder: str, names: Sequence[str]) -> set[str]:
        """Those of the folder's names that a pattern matches."""
        applying = list(self._applying_to(posixpath.join(folder, "name")))
        composed = list(map(_composed, names)) if applying else []
        found = {
            name for patterns, rest in applying for name in patterns.may_ignore(rest.removesuffix("name"), composed)
        }
        return {name for name, spelling in zip(names, composed, strict=True) if spelling in found} if found else set()

    @property
    def version(self) -> object:
        """Equal for two that hide the same, for as long as `read_fabrignore` remembers their files."""
        return tuple(self._above), frozenset(self._inside.items())

    def _applying_to(self, path: str) -> Iterator[tuple[Patterns, str]]:
        """Each file's patterns, with the path as seen from that file's folder."""
        parts = _composed(path).split("/") if path else []
        for file in self._above:
            yield file.patterns, "/".join([_composed(file.way_down), *parts])
        for depth in range(len(parts)):
            if patterns := self._inside.get("/".join(parts[:depth])):
                yield patterns, "/".join(parts[depth:])


def read_gitignore(data: bytes) -> Patterns:
    text = data.decode("utf-8-sig", errors="surrogateescape")
    lines = text.split("\n" if "\n" in text else "\r")  # Within a line, a return is a character, as in `Icon\r`.
    return Patterns([pattern for line in lines for pattern in _as_git_reads(line.removesuffix("\r"))])


@lru_cache(maxsize=256)
def read_fabrignore(data: bytes, name: str) -> Patterns:
    """Raises FabrError unless every line is understood, because going on without one would show what it hides."""
    try:
        text = _composed(data.decode())
    except UnicodeDecodeError:
        raise unreadable(name) from None
    if "\0" in text or len(data) >= limits.FILE_BYTES:  # It is UTF-16, or only its start was read.
        raise unreadable(name)
    patterns = []
    for number, line in enumerate(text.replace(BOM, "").splitlines(), 1):
        try:
            patterns += _as_meant(line)
        except ValueError as error:
            cause = f"{name} cannot be read: in line {number}, `{shorten(line, 80)}`, {error}"
            raise FabrError(cause, "Correct that line. Until then, no task can read the files below it.") from None
    return Patterns(patterns)


def places_above(root: PurePath) -> dict[str, str]:
    """Each path at which an ignore file would apply to `root`, with the way down from its folder."""
    return {str(folder / IGNORE_FILE): str(root.relative_to(folder)) for folder in root.parents}


def unreadable(name: object) -> FabrError:
    return FabrError(f"{name} cannot be read", "Make it a UTF-8 text file, with one .gitignore pattern on each line.")


def _as_git_reads(line: str) -> list[_Pattern]:
    text = _TRAILING_SPACES.sub(r"\1", line)
    if not text or text.startswith("#"):
        return []
    try:
        return [_compile(text.removeprefix("!"), text.startswith("!"), is_lenient=False)]
    except ValueError:
        return []  # Git passes over a pattern that it cannot read.


def _as_meant(line: str) -> list[_Pattern]:
    """A line of a `.fabrignore` hides what it would in git, and whatever else the person may have meant by it."""
    text = line.strip()
    if not text or text.startswith("#"):
        return []
    with_slashes = _WINDOWS_SEPARATOR.sub("/", text.removeprefix("!")).removeprefix("./")
    if ".." in with_slashes.split("/") or re.match(r"~/|[A-Za-z]:/", with_slashes):
        raise ValueError("the path does not start from the folder of this file")
    if text.startswith("!"):
        return [_compile(with_slashes, is_exception=True, is_lenient=True)]
    patterns = [*_as_git_reads(line), _compile(with_slashes, is_exception=False, is_lenient=True)]
    bare = re.split(r"\s+#", text)[0].strip("\"'")  # Without a comment after it, or quotes around it.
    bare = re.sub(r"[\\/]+", "/", bare).removeprefix("./")
    with_plain_brackets = re.sub(r"[\[\]]", r"\\\g<0>", bare)
    for guess in {text, bare, with_plain_brackets} - {with_slashes}:
        with suppress(ValueError):
            patterns.append(_compile(guess, is_exception=False, is_lenient=True))
    return patterns


def _compile(text: str, is_exception: bool, is_lenient: bool) -> _Pattern:
    """Raises ValueError with the cause. A lenient pattern ignores letter case, and expands `{a,b}` too."""
    from wcmatch import glob  # Imported late, to keep plain todo commands quick.

    body = text.removesuffix("/")
    plain = _SPECIAL.sub(lambda found: _plain(found, is_lenient), body.removeprefix("/"))
    plain = re.sub(r"(?<![^/])\*{3,}(?![^/])", "**", plain)
    if plain.endswith("/**"):
        plain += "/*"  # In git, that is what is inside the folder, and not the folder itself.
    if not is_lenient and ("//" in text or not plain):
        raise ValueError("a name is empty")
    flags = glob.GLOBSTAR | glob.DOTGLOB | glob.FORCEUNIX | (glob.IGNORECASE if is_lenient else glob.CASE)
    regexes, _ = glob.translate(plain, flags=flags)
    if is_lenient and "{" in plain:
        regexes += glob.translate(_choices(plain), flags=flags)[0]
    return _Pattern(re.compile("|".join(regexes)), is_exception, body != text, "/" not in body)


def _choices(pattern: str) -> list[str]:
    """`*.{jpg,png}` gives `*.jpg` and `*.png`."""
    choices = [""]
    for index, piece in enumerate(re.split(r"\{([^{}]*,[^{}]*)\}", pattern)):
        choices = [start + end for start in choices for end in (piece.split(",") if index % 2 else [piece])]
        if len(choices) > _MOST_CHOICES:
            raise ValueError(f"the braces give over {_MOST_CHOICES} patterns")
    return choices


def _plain(found: re.Match[str], is_lenient: bool) -> str:
    """Writes a set in brackets so that wcmatch reads it as git does. Raises ValueError where git reads nothing."""
    if found[0] == "\\":
        raise ValueError("a backslash has nothing after it")
    if found[0] == "[":
        raise ValueError("a `[` is not closed (write `\\[` for a bracket in a name)")
    if found["members"] is None:
        return found[0]
    members = []
    for member in _MEMBER.finditer(found["members"]):
        if member["name"] is None:
            members.append(_range(member["first"], member["last"] or member["first"], is_lenient))
        elif member["name"] in _CLASSES:
            members.append(member[0])
        else:
            raise ValueError(f"there is no class `{member[0]}`")
    return f"[{found['negation']}{''.join(members)}]"


def _range(first: str, last: str, is_lenient: bool) -> str:
    if first > last and not is_lenient:
        last = first  # Of a range that runs backwards, git matches the first character alone.
    elif first > last:
        first, last = first.lower()[0], last.lower()[0]  # `a-Z` is meant to be every letter.
        if first > last:
            raise ValueError(f"the range `{first}-{last}` runs backwards")
    if first == last == "/":
        return "\0"  # No set matches a slash, and wcmatch would end the name there.
    ends = first.replace("/", "0"), last.replace("/", ".")
    return "-".join(end if end.isalnum() or end == "." else f"\\{end}" for end in ends)


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)
