"""A change to a file, as a unified diff."""

from collections.abc import Iterator, Sequence

from fabr.core.hunks import Hunk, hunks
from fabr.core.text import lines_of


def unified(before: bytes, after: bytes, context: int = 3) -> str:
    """The hunks, without the lines that name the file."""
    if b"\0" in before or b"\0" in after:
        return f"(not text: {len(before):,} bytes before, {len(after):,} after)"
    old, new = (lines_of(version.decode(errors="replace")) for version in (before, after))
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
