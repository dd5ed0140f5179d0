"""Finds the words that differ between two texts."""

import re
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from rapidfuzz.distance import Indel

NOTE_MARK = re.compile(r"\[(?:Foot|End)note [^\]\s]+\]")
# Each counts as one word, so that its marks are never changed without its text.
MARKED = re.compile(
    r"(?<![\d*])\*\*(?P<bold>[^*\s](?:[^*\n]*[^*\s])?)\*\*|\^\((?P<raised>[^()\n]+)\)|_\((?P<lowered>[^()\n]+)\)"
    r"|\[struck out: (?P<struck>[^\]\n]+)\]|\[hidden: (?P<hidden>[^\]\n]+)\]"
)
_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff"  # Scripts without spaces between their words.
_WORD = re.compile(
    rf"{NOTE_MARK.pattern}|{MARKED.pattern}|\[not filled in[^\]\n]*\]"
    rf"|\d+(?:[.,]\d+)+|[^\W_{_UNSPACED}]+|[^\S\n]+|(?s:.)"
)


class Difference(NamedTuple):
    start: int
    end: int
    new_start: int
    new_end: int


def words_in(text: str) -> list[str]:
    return [word[0] for word in _WORD.finditer(text)]


def differing(old: list[str], new: list[str]) -> Iterator[Difference]:
    """The stretches of two lists that lie between what they have in common."""
    at, new_at = 0, 0
    for same in Indel.opcodes(old, new).as_matching_blocks():
        if (same.a, same.b) != (at, new_at):
            yield Difference(at, same.a, new_at, same.b)
        at, new_at = same.a + same.size, same.b + same.size


def differences(old_text: str, new_text: str, is_spacing_alike: bool) -> Iterator[Difference]:
    """In characters. The mark of a note counts for much, so that it stays when the words around it are rewritten."""
    old, new = words_in(old_text), words_in(new_text)
    places, new_places = ([0, *accumulate(map(len, words))] for words in (old, new))
    if is_spacing_alike:
        old, new = ([" " if word.isspace() else word for word in words] for words in (old, new))
    at, new_at, stops = 0, 0, []
    for index, word in enumerate(old):
        if NOTE_MARK.fullmatch(word) and word in new[new_at:]:
            new_at = new.index(word, new_at) + 1
            stops.append((index, new_at - 1))
    new_at = 0
    for stop, new_stop in [*stops, (len(old), len(new))]:
        for one in differing(old[at:stop], new[new_at:new_stop]):
            old_span = places[at + one.start], places[at + one.end]
            yield Difference(*old_span, new_places[new_at + one.new_start], new_places[new_at + one.new_end])
        at, new_at = stop + 1, new_stop + 1


def related_lines(old: list[str], new: list[str]) -> list[tuple[int, int]]:
    """The pairs of an old and a new line that share at least half the words of the shorter one, in order."""
    sides = [[(word, at) for at, line in enumerate(lines) for word in _real_words(line)] for lines in (old, new)]
    shared: dict[tuple[int, int], int] = {}
    for same in Indel.opcodes(*([word for word, _ in side] for side in sides)).as_matching_blocks():
        for step in range(same.size):
            pair = sides[0][same.a + step][1], sides[1][same.b + step][1]
            shared[pair] = shared.get(pair, 0) + 1
    sizes = [[len(_real_words(line)) for line in lines] for lines in (old, new)]
    return [pair for pair, count in shared.items() if 2 * count >= min(sizes[0][pair[0]], sizes[1][pair[1]])]


def _real_words(line: str) -> list[str]:
    return [word for word in words_in(line) if any(map(str.isalnum, word))]
