"""Comparing two lists of lines."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

# Aligning takes a bit of memory for each pair of lines. Past this many, the texts are aligned in parts.
_MOST_PAIRS = 30_000**2
_SECTION_START = re.compile(r"\[[^\]]+\]$|BEGIN:")  # As in INI files, vCards and calendars.


class Hunk(NamedTuple):
    """`old[start:end]` became `lines`."""

    start: int
    end: int
    lines: Sequence[str]

    @property
    def removed(self) -> range:
        return range(self.start, self.end)


def hunks(old: Sequence[str], new: Sequence[str]) -> list[Hunk]:
    from rapidfuzz.distance import Indel, Postfix, Prefix  # Listing todos does without it.

    numbers: dict[str, int] = {}
    a, b = ([numbers.setdefault(line, len(numbers)) for line in side] for side in (old, new))
    head = Prefix.similarity(a, b)
    tail = Postfix.similarity(a[head:], b[head:])
    a, b = a[head : len(a) - tail], b[head : len(b) - tail]
    if len(a) * len(b) > _MOST_PAIRS and (middle := _shared_middle(a, b)):
        i, j = head + middle[0], head + middle[1]
        below = [Hunk(hunk.start + i, hunk.end + i, hunk.lines) for hunk in hunks(old[i:], new[j:])]
        return hunks(old[:i], new[:j]) + below
    alike = Indel.opcodes(a, b).as_matching_blocks() if len(a) * len(b) <= _MOST_PAIRS else []
    found, i, j = [], 0, 0
    for next_i, next_j, size in [*((block.a, block.b, block.size) for block in alike), (len(a), len(b), 0)]:
        if (i, j) != (next_i, next_j):
            found.append(Hunk(head + i, head + next_i, new[head + j : head + next_j]))
        i, j = next_i + size, next_j + size
    return found


def _shared_middle(a: list[int], b: list[int]) -> tuple[int, int] | None:
    """Where a line near the middle is, that each side has once. Without one, all that differs is one hunk."""
    in_a, in_b = Counter(a), Counter(b)
    middle = range(len(a) // 4, len(a) * 3 // 4)
    unique = (index for index in middle if in_a[a[index]] == in_b[a[index]] == 1)
    index = min(unique, key=lambda index: abs(index - len(a) // 2), default=None)
    return None if index is None else (index, b.index(a[index]))


def readable_hunks(old: Sequence[str], new: Sequence[str]) -> list[Hunk]:
    """The hunks as a person would draw them.

    Where lines repeat, an added or removed block can slide up or down and still give the same text. Each is put where
    it starts with its least indented line, which makes it whole items of a list or whole paragraphs.
    """
    found = _joined([part for hunk in hunks(old, new) for part in _split(hunk, old)], old)
    for index in range(len(found)):
        found[index] = _slid(found[index], _best_shifts(found, index, old)[-1])
    return found


def earliest(found: Sequence[Hunk], old: Sequence[str], others: Sequence[Hunk]) -> list[Hunk]:
    """Another reading, as good: a hunk slides up if that takes it past a line which one of the `others` removes."""
    removed = {index for other in others for index in other.removed}
    starting = {other.start: other for other in others}
    slid = list(found)
    for index, hunk in enumerate(found):
        shift = _best_shifts(slid, index, old)[0]
        passed = [*range(hunk.start + shift, hunk.start), *range(hunk.end + shift, hunk.end)]
        if hunk != starting.get(hunk.start) and not removed.isdisjoint(passed):
            slid[index] = _slid(hunk, shift)
    return slid


def _split(hunk: Hunk, old: Sequence[str]) -> Iterator[Hunk]:
    """An edited line, and a block after it that belongs further down, can come out of the alignment as one hunk."""
    size = min(len(hunk.lines), len(hunk.removed))
    rest = Hunk(hunk.start + size, hunk.end, hunk.lines[size:])
    if size and _room_below(rest, old, len(old)):
        yield Hunk(hunk.start, rest.start, hunk.lines[:size])
        yield rest
    else:
        yield hunk


def _joined(found: Sequence[Hunk], old: Sequence[str]) -> list[Hunk]:
    """The alignment may have cut one added or removed block in two, around a line that repeats."""
    joined: list[Hunk] = []
    for hunk in found:
        while joined and _kind(joined[-1]) == _kind(hunk):
            last = joined[-1]
            gap, down = hunk.start - last.end, _room_below(last, old, hunk.start)
            if down + _room_above(hunk, old, last.end) < gap:
                break
            upper, lower = _slid(joined.pop(), down), _slid(hunk, down - gap)
            hunk = Hunk(upper.start, lower.end, [*upper.lines, *lower.lines])
        joined.append(hunk)
    return joined


def _best_shifts(found: Sequence[Hunk], index: int, old: Sequence[str]) -> list[int]:
    """In order. A hunk stays a line apart from its neighbours, unless it touches one already."""
    hunk, block = found[index], _block(found[index], old)
    if not block:
        return [0]
    top = found[index - 1].end + 1 if index else 0
    bottom = found[index + 1].start - 1 if index + 1 < len(found) else len(old)
    shifts = range(-_room_above(hunk, old, top), _room_below(hunk, old, bottom) + 1)
    scores = {shift: _awkwardness(block, shift, old, hunk.start + shift) for shift in shifts}
    least = min(scores.values())
    return [shift for shift in shifts if scores[shift] == least]


def _awkwardness(block: Sequence[str], shift: int, old: Sequence[str], start: int) -> tuple[float, int]:
    """A block starts best with its least indented line, and then next to an empty one."""
    first, second = block[shift % len(block)], block[(shift + 1) % len(block)]
    if not first.strip():
        return depth(second), 1
    return depth(first), 0 if start and not old[start - 1].strip() else 2


def _room_above(hunk: Hunk, old: Sequence[str], top: int) -> int:
    block, room = _block(hunk, old), 0
    while block and hunk.start - room > top and old[hunk.start - room - 1] == block[(-room - 1) % len(block)]:
        room += 1
    return room


def _room_below(hunk: Hunk, old: Sequence[str], bottom: int) -> int:
    block, room = _block(hunk, old), 0
    while block and hunk.end + room < bottom and old[hunk.end + room] == block[room % len(block)]:
        room += 1
    return room


def _slid(hunk: Hunk, shift: int) -> Hunk:
    cut = shift % len(hunk.lines) if hunk.lines else 0
    return Hunk(hunk.start + shift, hunk.end + shift, [*hunk.lines[cut:], *hunk.lines[:cut]])


def _block(hunk: Hunk, old: Sequence[str]) -> Sequence[str]:
    """The lines that a hunk only adds, or only removes. One that does both cannot slide, and has none."""
    if hunk.lines and hunk.removed:
        return []
    return hunk.lines or old[hunk.start : hunk.end]


def _kind(hunk: Hunk) -> tuple[bool, bool]:
    return bool(hunk.lines), bool(hunk.removed)


def first_depth(lines: Sequence[str]) -> float:
    return depth(next((line for line in lines if line.strip()), ""))


def depth(line: str) -> float:
    """How far a line is indented. A closing bracket belongs to the item above it, and so counts as a little deeper."""
    text = line.lstrip()
    if not text:
        return math.inf
    if _SECTION_START.match(line.rstrip()):
        return -1
    indent = len(line) - len(text)
    return indent + 0.5 if text.startswith(("}", "]", ")", "</")) else indent
