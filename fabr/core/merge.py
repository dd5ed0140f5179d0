"""Comparing and merging lines of text."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from fabr.core.text import BOM, line_ending, lines_of, with_endings

# Aligning takes a bit of memory for each pair of lines. Past this many, the changed middle counts as one hunk.
_MOST_PAIRS = 30_000**2


@dataclass(frozen=True)
class Hunk:
    """`old[start:end]` became `lines`."""

    start: int
    end: int
    lines: Sequence[str]


class Conflict(Exception):
    pass


def hunks(old: Sequence[str], new: Sequence[str]) -> list[Hunk]:
    from rapidfuzz.distance import Indel, Postfix, Prefix  # Listing todos does without it.

    numbers: dict[str, int] = {}
    a, b = ([numbers.setdefault(line, len(numbers)) for line in side] for side in (old, new))
    head = Prefix.similarity(a, b)
    tail = Postfix.similarity(a[head:], b[head:])
    a, b = a[head : len(a) - tail], b[head : len(b) - tail]
    alike = Indel.opcodes(a, b).as_matching_blocks() if len(a) * len(b) <= _MOST_PAIRS else []
    found, i, j = [], 0, 0
    for next_i, next_j, size in [*((block.a, block.b, block.size) for block in alike), (len(a), len(b), 0)]:
        if (i, j) != (next_i, next_j):
            found.append(Hunk(head + i, head + next_i, new[head + j : head + next_j]))
        i, j = next_i + size, next_j + size
    return found


def merge(base: str, ours: str, theirs: str, outlives_conflict: Callable[[str], bool] | None = None) -> str:
    """Makes our changes to their text. Lines that both added in one place are all kept, ours first.

    Where both changed the same line, theirs wins, and of ours only the lines that `outlives_conflict`.
    Without that rule, it raises Conflict.
    """
    if ours == base:
        return theirs
    old, ending = _bare(base), line_ending(theirs + base)
    our_lines = lines_of(ours if line_ending(base + ours) == ending else with_endings(ours, ending))
    their_hunks = hunks(old, _bare(theirs))
    our_hunks = _reconciled(hunks(old, _bare(ours)), their_hunks, our_lines, outlives_conflict)

    added: dict[int, list[tuple[bool, Sequence[str]]]] = defaultdict(list)
    for hunk in our_hunks:
        added[hunk.start].append((hunk.end > hunk.start, hunk.lines))
    dropped = {index for hunk in our_hunks for index in range(hunk.start, hunk.end)}
    gone = {index for hunk in their_hunks for index in range(hunk.start, hunk.end)}
    starting = {hunk.start: hunk for hunk in their_hunks}

    merged: list[str] = []
    remaining = iter(lines_of(theirs))
    for index in range(len(old) + 1):
        if their := starting.get(index):
            added[index].append((their.end > their.start, [next(remaining) for _ in their.lines]))
        for _, lines in sorted(added.pop(index, []), key=lambda addition: addition[0]):  # Insertions come first.
            merged += lines
        if index < len(old) and index not in gone:
            merged += [next(remaining)] * (index not in dropped)
    return "".join([line if line.endswith(("\n", "\r")) else line + ending for line in merged[:-1]] + merged[-1:])


def take_back(before: bytes, after: bytes, now: bytes) -> bytes:
    """`now` without the change from `before` to `after`. Raises Conflict if later edits touch the same lines."""
    if any(b"\0" in version for version in (before, after, now)):
        raise Conflict
    old, new, current = (version.decode(errors="surrogateescape") for version in (before, after, now))
    merged = merge(new.removeprefix(BOM), old.removeprefix(BOM), current.removeprefix(BOM))
    return (BOM * current.startswith(BOM) + merged).encode(errors="surrogateescape")


def _bare(text: str) -> list[str]:
    return [line.rstrip("\r\n") for line in lines_of(text)]


def _reconciled(
    ours: list[Hunk], theirs: list[Hunk], our_lines: list[str], outlives_conflict: Callable[[str], bool] | None
) -> list[Hunk]:
    """Our hunks with their line ends, less what the other side has done too or has overruled."""
    rival_at = {index: hunk for hunk in theirs for index in range(hunk.start, hunk.end)}
    starting = {hunk.start: hunk for hunk in theirs}
    reconciled, shift = [], 0
    for hunk in ours:
        lines = our_lines[hunk.start + shift : hunk.start + shift + len(hunk.lines)]
        shift += len(hunk.lines) - (hunk.end - hunk.start)
        twin = starting.get(hunk.start)
        if twin == hunk:
            continue
        repeated = set(twin.lines if twin else ()) - {""}
        lines = [line for line in lines if line.rstrip("\r\n") not in repeated]
        rivals = [rival_at[index] for index in range(hunk.start, hunk.end) if index in rival_at]
        if not any(hunk.lines or rival.lines for rival in rivals):  # Two deletions agree.
            reconciled.append(Hunk(hunk.start, hunk.end, lines))
        elif outlives_conflict:
            kept = [line for line in lines if line.strip() and outlives_conflict(line.rstrip())]
            reconciled.append(Hunk(hunk.start, hunk.start, kept))
        else:
            raise Conflict
    return reconciled
