"""Finds which row or column of a sheet became which."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import zip_longest

from fabr.core.hunks import hunks

Line = tuple[str, ...]  # What a row or a column holds.
Pair = tuple[int | None, int | None]  # An old index and a new one. None means that it was inserted or deleted.

_MOST_WEIGHED_CELLS = 2_000_000


class Alignment:
    def __init__(self, pairs: list[Pair]) -> None:
        self.pairs = pairs
        self.kept = [(old, new) for old, new in pairs if old is not None and new is not None]

    @classmethod
    def in_place(cls, count: int) -> "Alignment":
        return cls([(index, index) for index in range(count)])

    @classmethod
    def by_content(cls, old: Sequence[Line], new: Sequence[Line]) -> "Alignment":
        pairs: list[Pair] = []
        i = j = 0
        for hunk in hunks([repr(line) for line in old], [repr(line) for line in new]):
            pairs += [(i + step, j + step) for step in range(hunk.start - i)]
            j += hunk.start - i
            pairs += _most_alike(old, new, hunk.removed, range(j, j + len(hunk.lines)))
            i, j = hunk.end, j + len(hunk.lines)
        return cls(pairs + [(i + step, j + step) for step in range(len(old) - i)])

    def now_at(self, old: int) -> int:
        """One that is gone, or lies past the end, moves as the one before it did."""
        position = bisect_right(self.kept, old, key=lambda pair: pair[0])
        was, now = self.kept[position - 1] if position else (0, 0)
        return old + now - was

    def inserted(self) -> list[int]:
        """Without those at the end, which moved nothing."""
        last = self.kept[-1][1] if self.kept else 0
        return [new for old, new in self.pairs if old is None and new is not None and new < last]

    def deleted(self) -> list[int]:
        last = self.kept[-1][0] if self.kept else 0
        return [old for old, new in self.pairs if new is None and old is not None and old < last]


def _most_alike(old: Sequence[Line], new: Sequence[Line], olds: range, news: range) -> list[Pair]:
    """Pairs the lines of a changed stretch in order, so that they share the most."""
    if not olds or not news or sum(len(old[i]) + 1 for i in olds) * len(news) > _MOST_WEIGHED_CELLS:
        return list(zip_longest(olds, news))
    contents = {j: set(new[j]) - {""} for j in news}
    best = {(i, j): 0.0 for i in range(olds.start, olds.stop + 1) for j in range(news.start, news.stop + 1)}
    for i in reversed(olds):
        for j in reversed(news):
            shared = len(contents[j].intersection(old[i])) + 0.1  # Two that share nothing are still an edit.
            best[i, j] = max(best[i + 1, j + 1] + shared, best[i + 1, j], best[i, j + 1])
    pairs: list[Pair] = []
    i, j = olds.start, news.start
    while i < olds.stop and j < news.stop:
        if best[i, j] == best[i + 1, j + 1] + (len(contents[j].intersection(old[i])) + 0.1):
            pairs.append((i, j))
            i, j = i + 1, j + 1
        elif best[i, j] == best[i + 1, j]:
            pairs.append((i, None))
            i += 1
        else:
            pairs.append((None, j))
            j += 1
    return pairs + list(zip_longest(range(i, olds.stop), range(j, news.stop)))
