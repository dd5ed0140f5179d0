"""Opening a file's text, and saving it so that only what was changed changes."""

from collections.abc import Callable
from dataclasses import dataclass

from fabr.client.files import file_browser
from fabr.core import charsets, diffs, limits
from fabr.core.digests import digest_of
from fabr.core.errors import FabrError, Outdated, blaming
from fabr.core.hunks import hunks
from fabr.core.location import Location
from fabr.core.merge import Conflict, merge
from fabr.core.text import line_ending, lines_of, size, with_endings
from fabr.workspace import user_edits
from fabr.workspace.workspace import Workspace

_SHOWN_OF_LARGE = 300_000


@dataclass(frozen=True)
class Text:
    digest: str  # Empty if there is no such file.
    size: int
    text: str | None  # With LF line ends and no byte-order mark. None if the file is not text.
    why_fixed: str | None
    encoding: str | None = None  # None for UTF-8.


class ChangedOnDisk(Outdated):
    def __init__(self, location: Location) -> None:
        super().__init__(f"{location} has changed since you opened it", "Nothing was saved.")


async def read(workspace: Workspace, location: Location) -> Text:
    return (await _read(workspace, location))[0]


async def save(workspace: Workspace, location: Location, base: str, text: str) -> str:
    """`base` is the digest that it was opened with. Returns the new one."""
    return await edit(workspace, location, lambda old: _retyped(old, text), base)


async def edit(workspace: Workspace, location: Location, change: Callable[[str], str], base: str | None = None) -> str:
    """`change` gets the text as it is on disk, with its own line ends, but no byte-order mark."""
    async with workspace.applier.turn([location.source]):
        opened, before = await _read(workspace, location)
        if base not in (None, opened.digest) or (base is None and before is None):
            raise ChangedOnDisk(location)
        if opened.why_fixed:
            raise FabrError(f"{location} cannot be changed here", opened.why_fixed)
        with blaming(location):
            after = charsets.edited(before or b"", change)
        if len(after) > limits.NOTE_BYTES:
            raise FabrError(f"{location} would be over {size(limits.NOTE_BYTES)}", "Move part of it to another note.")
        await user_edits.write(workspace, location, before, after)
    return digest_of(after)


def difference(old: str, new: str) -> str:
    return diffs.of_texts(old, new)


def merged(base: str, mine: str, theirs: str) -> str | None:
    """None if both changed the same lines. Where both added in one place, all of each is kept."""
    try:
        return merge(base, mine, theirs)
    except Conflict:
        return None


async def _read(workspace: Workspace, location: Location) -> tuple[Text, bytes | None]:
    if not (entry := await file_browser.file_at(workspace, location)):
        return Text("", 0, "", None), None
    is_large, why = entry.size > limits.NOTE_BYTES, None
    data = await file_browser.read(workspace, location, _SHOWN_OF_LARGE if is_large else limits.NOTE_BYTES + 1)
    if not (decoded := charsets.decode(data)):
        return Text(digest_of(data), entry.size, None, "It is not text. Open it in a program of its own."), data
    if is_large:
        why = f"It has {size(entry.size)}, so this is only its start. Fabr edits up to {size(limits.NOTE_BYTES)}."
    elif decoded.is_guess or decoded.is_damaged:
        why = f"It is not UTF-8{decoded.note}, so saving could damage it. Save it as UTF-8 in another editor first."
    elif entry.is_read_only:
        why = "It is read-only."
    encoding = None if decoded.codec == "utf-8" else decoded.encoding
    return Text(digest_of(data), entry.size, with_endings(decoded.text, "\n"), why, encoding), data


def _retyped(old: str, typed: str) -> str:
    """A line that is the same keeps its own line end."""
    lines, ending = lines_of(old), line_ending(old)
    pieces, position = list[str](), 0
    for hunk in hunks([with_endings(line, "\n") for line in lines], lines_of(with_endings(typed, "\n"))):
        pieces += [*lines[position : hunk.start], *(with_endings(line, ending) for line in hunk.lines)]
        position = hunk.end
    return "".join([*pieces, *lines[position:]])
