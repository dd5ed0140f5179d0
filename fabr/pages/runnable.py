"""Finds the code that a page's script could run besides its own. An approval covers that code too, in two ways.

Helpers that the script names are shown to the person, and their bytes are part of the approval. A script may also load
code that it does not name, so any change by a task to a file within its reach voids the approval, unless it is data.
"""

import posixpath
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from fabr.core import limits
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.text import size
from fabr.files.boundary import Boundary
from fabr.files.folder import Entry, Kind
from fabr.workspace.runnable import DATA_ENDING
from fabr.workspace.workspace import Workspace

_HELPER_BYTES = 5_000_000
_PROGRAM_ENDINGS = (".py", ".js", ".mjs", ".cjs", ".jsx", ".ts", ".mts", ".cts", ".tsx", ".sh")
_LOADED_WITH_THEIR_FOLDER = ("__init__", "__main__", "index")
# The ways in which ordinary Python or JavaScript runs a file whatever its name. A false alarm only costs an approval.
_RUNS_TEXT = re.compile(
    rf"""
    (?<![.\w])(exec|compile)\s*\( | \beval\b | \bFunction\s*\( | \bWorker\s*\(
    | \b(subprocess|popen|runpy|importlib|zipimport|ctypes|pickle|read_pickle|allow_pickle|marshal|shelve|dill|joblib)\b
    | \b(torch|jinja2|mako|ejs|pug|child_process|worker_threads|createRequire|execa|load_extension)\b
    | \bos\.(system|exec|spawn|posix_spawn) | \bfrom\s+os\s+import\b.*\b(system|exec|spawn)
    | \byaml\.(load|unsafe_load|full_load)
    | ["'](node:)?vm["'] | \bBun\.(spawn|\$) | \$`
    | \b(require|import)\(\s*(?!["'][^"']*["']\s*\))
    | \brequire\(\s*["'][^"']*(?!\.json["'])(?i:{DATA_ENDING})["']
    """,
    re.VERBOSE,
)


def runs_text(programs: Iterable[bytes]) -> bool:
    return any(_RUNS_TEXT.search(program.decode(errors="replace")) for program in programs)


async def helpers_of(
    workspace: Workspace, script: Location, code: bytes, folders: Sequence[Location]
) -> dict[str, bytes]:
    """The programs in `folders` whose names occur in the script, or in one of its other helpers.
    It looks beside the script, at the top of each folder, and in the subfolders whose names occur too."""
    boundary, helpers = Boundary(workspace.folder_of, Location()), dict[str, bytes]()
    words, known_words = _words_in(code), set[str]()
    while words != known_words:
        known_words = set(words)
        for file in await _named_programs(boundary, {*script.lineage[:-1], *folders}, words):
            if file == script or file.path in helpers or not any(map(file.within, folders)):
                continue
            if (content := await _read(boundary, file)) is not None:
                helpers[file.path] = content
                words |= _words_in(content)
            if sum(map(len, helpers.values())) > _HELPER_BYTES:
                cause = f"The programs that {script} names have over {size(_HELPER_BYTES)}"
                raise FabrError(cause, "Give the script a folder of its own, and name its data's folders in `reads`.")
    return dict(sorted(helpers.items()))


async def _named_programs(boundary: Boundary, tops: set[Location], words: set[str]) -> list[Location]:
    found, folders = [], list(tops)
    for folder in folders:  # The list grows as named subfolders are found.
        for entry in await _entries(boundary, folder):
            stem, ending = posixpath.splitext(entry.location.name)
            if entry.kind is Kind.FOLDER:
                if entry.location not in tops and _is_named(entry.location.name, words):
                    folders.append(entry.location)
            elif ending.lower() in _PROGRAM_ENDINGS and (_is_named(stem, words) or stem in _LOADED_WITH_THEIR_FOLDER):
                found.append(entry.location)
    return found


async def _entries(boundary: Boundary, folder: Location) -> list[Entry]:
    with suppress(OSError):
        return await boundary.folder_of(folder).entries(folder)
    return []


async def _read(boundary: Boundary, file: Location) -> bytes | None:
    """Follows links. Returns None for anything that is private, outside the workspace, or not a file."""
    folder = boundary.folder_of(file)
    real = await folder.resolve(file)
    if not real or await boundary.hides(file) or await boundary.hides(real):
        return None
    entry = await folder.stat(real)
    with suppress(OSError):
        if entry and entry.kind is Kind.FILE:
            return await folder.read(real, limits.FILE_BYTES)
    return None


def _words_in(code: bytes) -> set[str]:
    return set(re.findall(r"\w+", code.decode(errors="replace").lower()))


def _is_named(name: str, words: set[str]) -> bool:
    return _words_in(name.encode(errors="replace")) <= words
