"""Three-way merging of text, by lines."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from fabr.core.charsets import decode
from fabr.core.hunks import Hunk, earliest, first_depth, readable_hunks
from fabr.core.merge_doubts import are_entangled, breaks_json
from fabr.core.text import BOM, line_ending, lines_of, with_endings

KeepLine = Callable[[str], bool]


class Conflict(Exception):
    pass


def merge(base: str, ours: str, theirs: str, outlives_conflict: KeepLine | None = None) -> str:
    """Makes our changes to their text. Lines that both added in one place are all kept, ours first.

    Where both changed the same line, theirs wins, and of ours only the lines that `outlives_conflict`.
    Without that rule, it raises Conflict.
    """
    if ours == base:
        return theirs
    old, ending = _bare(base), line_ending(theirs + base)
    our_lines = lines_of(ours if line_ending(base + ours) == ending else with_endings(ours, ending))

    def merged(our_hunks: list[Hunk], their_hunks: list[Hunk]) -> str:
        kept = _reconciled(our_hunks, their_hunks, our_lines, outlives_conflict)
        lines = _combined(len(old), kept, their_hunks, lines_of(theirs))
        return "".join([line if line.endswith(("\n", "\r")) else line + ending for line in lines[:-1]] + lines[-1:])

    our_hunks, their_hunks = readable_hunks(old, _bare(ours)), readable_hunks(old, _bare(theirs))
    text = merged(our_hunks, their_hunks)
    if not outlives_conflict:
        if are_entangled(old, our_hunks, their_hunks) or breaks_json(text, base, ours, theirs):
            raise Conflict
        # Among repeated lines a change can be read in two ways. A guess could give an edit to the wrong item.
        other_reading = earliest(our_hunks, old, their_hunks), earliest(their_hunks, old, our_hunks)
        if other_reading != (our_hunks, their_hunks) and merged(*other_reading) != text:
            raise Conflict
    return text


def take_back(before: bytes, after: bytes, now: bytes) -> bytes:
    """`now` without the change from `before` to `after`. Raises Conflict if later edits touch the same lines."""
    codec = _shared_codec([version for version in (before, after, now) if version])
    old, new, current = (version.decode(codec, errors="surrogateescape") for version in (before, after, now))
    merged = merge(new.removeprefix(BOM), old.removeprefix(BOM), current.removeprefix(BOM))
    if line_ending(old) != line_ending(new) == line_ending(current) and len(lines_of(old)) > 1:
        merged = with_endings(merged, line_ending(old))
    marked_like = old if old and new.startswith(BOM) == current.startswith(BOM) else current
    mark = BOM if marked_like.startswith(BOM) else ""
    return (mark + merged).encode(codec, errors="surrogateescape")


def _shared_codec(versions: list[bytes]) -> str:
    """One that keeps the bytes of all of them. Raises Conflict if merging would put two encodings in one file."""
    found = set()
    for version in versions:
        decoded = decode(version)
        if decoded and decoded.codec.startswith(("utf-16", "utf-32")) and not decoded.is_damaged:
            found.add(decoded.codec)
        elif not decoded or b"\0" in version:
            raise Conflict
        elif version.isascii():
            found.add("ascii")
        else:
            found.add("utf-8" if decoded.codec == "utf-8" else "code page")  # Which page is only a guess.
    if found <= {"ascii", "utf-8"} or found <= {"ascii", "code page"}:
        return "utf-8"  # With escapes, it carries any byte through.
    if len(found) > 1:
        raise Conflict
    return found.pop()


def _bare(text: str) -> list[str]:
    return [line.rstrip("\r\n") for line in lines_of(text)]


def _reconciled(
    ours: list[Hunk], theirs: list[Hunk], our_lines: list[str], outlives_conflict: KeepLine | None
) -> list[Hunk]:
    """Our hunks with their line ends, less what the other side has done too or has overruled."""
    rival_at = {index: hunk for hunk in theirs for index in hunk.removed}
    starting = {hunk.start: hunk for hunk in theirs}
    reconciled, shift = [], 0
    for hunk in ours:
        lines = our_lines[hunk.start + shift : hunk.start + shift + len(hunk.lines)]
        shift += len(hunk.lines) - len(hunk.removed)
        twin = starting.get(hunk.start)
        if twin == hunk:
            continue
        if twin and outlives_conflict:
            lines = lines[_typed_twice(hunk, twin) :]
        rivals = [rival_at[index] for index in hunk.removed if index in rival_at]
        if not any(hunk.lines or rival.lines for rival in rivals):  # Two deletions agree.
            reconciled.append(Hunk(hunk.start, hunk.end, lines))
        elif outlives_conflict:
            kept = [line for line in lines if line.strip() and outlives_conflict(line.rstrip())]
            reconciled.append(Hunk(hunk.start, hunk.start, kept))
        else:
            raise Conflict
    return reconciled


def _typed_twice(ours: Hunk, theirs: Hunk) -> int:
    """How many of our lines are an earlier or a later save of the very text that they added here."""
    shorter = min(len(ours.lines), len(theirs.lines))
    return shorter if ours.lines[:shorter] == theirs.lines[:shorter] else 0


def _combined(base_length: int, ours: list[Hunk], theirs: list[Hunk], their_lines: list[str]) -> list[str]:
    """Lines that we did not add come from their text, so that each keeps its line end."""
    added: dict[int, list[tuple[bool, Sequence[str]]]] = defaultdict(list)
    for hunk in ours:
        added[hunk.start].append((bool(hunk.removed), hunk.lines))
    we_removed = {index for hunk in ours for index in hunk.removed}
    they_removed = {index for hunk in theirs for index in hunk.removed}
    starting = {hunk.start: hunk for hunk in theirs}

    merged: list[str] = []
    remaining = iter(their_lines)
    for index in range(base_length + 1):
        if their := starting.get(index):
            added[index].append((bool(their.removed), [next(remaining) for _ in their.lines]))
        for _, lines in sorted(added.pop(index, []), key=_order):
            merged += lines
        if index < base_length and index not in they_removed:
            line = next(remaining)
            if index not in we_removed:
                merged.append(line)
    return merged


def _order(addition: tuple[bool, Sequence[str]]) -> tuple[bool, float]:
    """Insertions come before a replacement. The more indented of two goes first: it continues the item above."""
    replaces, lines = addition
    return replaces, 0 if replaces else -first_depth(lines)
