"""Finds the rows of a statement that hold a balance and not a payment, by their words and by their arithmetic."""

import re
from collections.abc import Iterator
from decimal import Decimal
from difflib import SequenceMatcher
from itertools import accumulate, combinations

from fabr.documents import layout
from fabr.documents.amounts import Amounts, are_equal
from fabr.documents.balance_words import STEMS, Label, label_of
from fabr.documents.rows import Row, Rows

_END_ROWS = 4  # Balances are among the first and last few rows, beside totals and each other.
_NEXT_LABELS = 3  # A payment to a shop named `Saldo` may lie between two balances.
_SAMPLE_ROWS = 30
_WHOLE_WORD = re.compile(r"[^\W\d]{5}|[\u3000-\ud7ff]{2}")  # Two signs make a word in East Asia.
_MOST_ROWS_ON_ARITHMETIC_ALONE = 20_000


def find_balances(header: Row, rows: Rows) -> tuple[list[Row], list[Row]]:
    """The rows that are balances, and the rows that may be."""
    if len(rows) < 2:
        return [], []
    statement = _Statement(header, rows)
    sure, possible = statement.find()
    if len(sure) == len(rows):
        return [], []  # It is a table of balances.
    return list(map(rows.row, sorted(sure))), list(map(rows.row, sorted(possible - sure)))


def _words(row: Row) -> list[str]:
    return [str(cell) for cell in row.cells if layout.is_word(cell)]


def _label(row: Row) -> Label:
    return max((label_of(cell) for cell in row.cells if isinstance(cell, str)), default=Label.NONE)


class _Statement:
    def __init__(self, header: Row, rows: Rows) -> None:
        self._rows = rows
        self._amounts = Amounts(header, rows)
        sample = sorted(rows.first(_SAMPLE_ROWS), key=lambda row: len(layout.details(row)))
        self._sample = sample
        self._usual = sample[len(sample) * 3 // 4]
        self._ends = {*rows.numbers[:_END_ROWS], *rows.numbers[-_END_ROWS:]}
        near = self._ends | rows.labelled(STEMS, lambda text: label_of(text) > Label.MENTION)
        self._labels = {number: _label(rows.row(number)) for number in sorted(near)}
        self._totals = {number for number in self._ends if self._is_total(rows.row(number))}

    def find(self) -> tuple[set[int], set[int]]:
        labelled = [self._rows.row(number) for number, label in self._labels.items() if label > Label.MENTION]
        sure = {row.number for row in labelled if self._is_balance_by_words(row)}
        possible = {row.number for row in labelled if self._labels[row.number] is Label.CLEAR or self._is_odd(row)}
        by_words = set(sure)
        for opening, closing in self._adding_up(labelled, by_words):
            pair = {opening.number, closing.number}
            if self._look_like_balances(opening, closing):
                sure |= pair
            elif by_words <= pair and self._enclose_movements(opening, closing):
                possible |= pair
        return sure, possible

    def _enclose_movements(self, one: Row, other: Row) -> bool:
        apart = abs(self._rows.position(one.number) - self._rows.position(other.number))
        return apart > 1 and layout.is_dated(one) and layout.is_dated(other)

    def _is_total(self, row: Row) -> bool:
        is_apart = self._is_sparse(row) or not layout.is_dated(row)
        return is_apart and layout.has_total_label(row) and self._labels[row.number] <= Label.MENTION

    def _is_sparse(self, row: Row) -> bool:
        return layout.is_sparse(row, self._usual)

    def _is_outermost(self, row: Row) -> bool:
        """Whether only balances and totals lie between the row and one end of the table."""
        if row.number not in self._ends:
            return False
        before = [number for number in self._ends if number < row.number]
        after = [number for number in self._ends if number > row.number]
        return any(
            all(self._labels[number] > Label.MENTION or number in self._totals for number in side)
            for side in (before, after)
        )

    def _is_odd(self, row: Row) -> bool:
        return self._is_sparse(row) or self._is_outermost(row)

    def _is_balance_by_words(self, row: Row) -> bool:
        if self._labels[row.number] is Label.CLEAR:
            # Beside a payee in the middle of a statement, the words may be that payment's reference.
            return self._is_odd(row) or len(_words(row)) == 1
        return layout.is_dated(self._usual) and not layout.is_dated(row) and self._is_sparse(row)

    def _look_like_balances(self, opening: Row, closing: Row) -> bool:
        """Arithmetic is not enough, because any payment and the others also add up to a total."""
        of_opening, of_closing = self._labels[opening.number], self._labels[closing.number]
        if of_opening is Label.CLEAR or min(of_opening, of_closing) is Label.BARE:
            return True
        if not layout.is_dated(self._usual) or _words(opening) == _words(closing):
            return False
        if of_opening is not Label.NONE and (of_closing is not Label.NONE or self._is_sparse(closing)):
            return True
        are_sparse = self._is_sparse(opening) and self._is_sparse(closing) and of_closing is Label.NONE
        return (are_sparse and layout.is_dated(opening) == layout.is_dated(closing)) or self._are_worded_alike(
            opening, closing
        )

    def _are_worded_alike(self, one: Row, other: Row) -> bool:
        """As `Nyitó egyenleg` and `Záró egyenleg` are, in words that other rows do not have."""
        others = [row for row in self._sample if row.number not in (one.number, other.number)]
        for column, (first, second) in enumerate(zip(one.cells, other.cells, strict=True)):
            if first != second and layout.is_word(first) and layout.is_word(second):
                first, second = str(first).lower()[:100], str(second).lower()[:100]
                start, _, size = SequenceMatcher(None, first, second).find_longest_match()
                shared = first[start : start + size].strip()
                if _WHOLE_WORD.search(shared) and not any(shared in str(row.at(column)).lower() for row in others):
                    return True
        return False

    def _adding_up(self, labelled: list[Row], sure: set[int]) -> Iterator[tuple[Row, Row]]:
        """The pairs of rows of which the second is the first plus the movements."""
        ends = [self._rows.row(number) for number in sorted(self._ends - self._totals)]
        pairs = [pair for pair in combinations(ends, 2) if self._may_be_pair(*pair)]
        for index, row in enumerate(labelled):
            pairs += [(row, later) for later in labelled[index + 1 : index + 1 + _NEXT_LABELS]]
        pairs = [(one, other) for one, other in pairs if not {one.number, other.number} <= sure]
        resting = {self._rows.position(number) for number in sure | self._totals}
        in_use = {column for pair in pairs for row in pair for column in self._amounts.columns_in(row)}
        for column in sorted(in_use):
            for movements in self._amounts.movements(column):
                moving = list(movements)
                for position in resting:
                    moving[position] = Decimal()
                sums = list(accumulate(moving, initial=Decimal()))
                yield from filter(None, (self._in_order(pair, movements, sums) for pair in pairs))

    def _may_be_pair(self, one: Row, other: Row) -> bool:
        """Whether two rows near the ends of the table are where an opening and a closing balance would be."""
        numbers = [number for number in sorted(self._ends) if number not in self._totals]
        pair = [one.number, other.number]
        if pair not in (numbers[:2], numbers[-2:], [numbers[0], numbers[-1]]):
            return False
        # Two plain rows in a long table are not worth the time that its sums take.
        is_likely = self._look_like_balances(one, other) or self._look_like_balances(other, one)
        return is_likely or len(self._rows) <= _MOST_ROWS_ON_ARITHMETIC_ALONE

    def _in_order(self, pair: tuple[Row, Row], movements: list[Decimal], sums: list[Decimal]) -> tuple[Row, Row] | None:
        """The opening balance and the closing one, if the pair adds up."""
        first, last = (self._rows.position(row.number) for row in pair)
        count, moved = last - first - 1, sums[last] - sums[first + 1]
        if not count and pair[0].number in self._ends:  # Both come before the movements, or both after.
            count, moved = len(self._rows) - 2, sums[-1] - (sums[last + 1] - sums[first])
        fewest = 1 if all(self._labels[row.number] > Label.MENTION for row in pair) else 2
        change = movements[last] - movements[first]
        if count < fewest or not moved or not are_equal(abs(change), abs(moved)):
            return None
        return pair if are_equal(change, moved) else (pair[1], pair[0])
