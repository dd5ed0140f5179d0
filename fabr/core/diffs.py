"""A change to a file, as a unified diff."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from fabr.core.charsets import decode
from fabr.core.hunks import Hunk, hunks
from fabr.core.text import BOM, lines_of


def unified(before: bytes, after: bytes, context: int = 3) -> str:
    """The hunks, without the lines that name the file. A line before them names any encoding but UTF-8."""
    old, new = decode(before), decode(after)
    if not old or not new:
        return f"(not text: {len(before):,} bytes before, {len(after):,} after)"
    if old.is_guess and new.is_guess and old.codec != new.codec:  # Two guesses would show changes that are none.
        with suppress(UnicodeError):
            new = replace(new, text=after.decode(old.codec), codec=old.codec)
    note = new.note or old.note
    if before and after and old.note != new.note:
        note = f"before{old.note or ' (UTF-8)'}, after{new.note or ' (UTF-8)'}"
    old_text, new_text = (BOM + version.text if version.has_bom else version.text for version in (old, new))
    return "\n".join(filter(None, [note.strip(), of_texts(old_text, new_text, context)]))


def of_texts(before: str, after: str, context: int = 3) -> str:
    old, new = lines_of(before), lines_of(after)
    groups: list[list[Hunk]] = []
    for hunk in hunks(old, new):
        if not groups or hunk.start - groups[-1][-1].end > 2 * context:
            groups.append([])
        groups[-1].append(hunk)
    shown, shift = [], 0
    for group in groups:
        start, end = max(group[0].start - context, 0), min(group[-1].end + context, len(old))
        growth = sum(len(hunk.lines) - len(hunk.removed) for hunk in group)
        shown.append(f"@@ -{_extent(start, end - start)} +{_extent(start + shift, end - start + growth)} @@")
        shift += growth
        for hunk in [*group, Hunk(end, end, [])]:
            shown += _marked(" ", old[start : hunk.start])
            shown += _marked("-", old[hunk.start : hunk.end])
            shown += _marked("+", hunk.lines)
            start = hunk.end
    return "\n".join(shown)


def _extent(start: int, length: int) -> str:
    return f"{start + 1 if length else start},{length}"


def _marked(mark: str, lines: Sequence[str]) -> Iterator[str]:
    for line in lines:
        yield mark + line.rstrip("\r\n")
        if not line.endswith(("\n", "\r")):
            yield "\\ No newline at end of file"
