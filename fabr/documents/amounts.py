"""What the columns of amounts in a table mean to each other: debits and credits, and running balances."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from fabr.documents.cells import Cell, shown
from fabr.documents.columns import marks_in
from fabr.documents.layout import is_date
from fabr.documents.rows import Row, Rows
from fabr.documents.sides import Side, side_of

_SAMPLE_ROWS = 50
_ZERO = Decimal()
_AMOUNT_TITLE = re.compile(
    r"amount|amt|value|betrag|umsatz|bedrag|montant|import[eo]|valor|monto|kwota|bel[oø]|summ?|total|tutar|částka|сумма|金[额額]",
    re.IGNORECASE,
)
_BALANCE_TITLE = re.compile(r"bal(?:an|\b)|sald|solde|kontostand|running|остаток|残高|余额", re.IGNORECASE)
# `Debit` and `Credit` are also kinds of card, and `C` and `D` are also grades.
_NOT_SIDES_TITLE = re.compile(r"card|method|payment|paid|tender|grade|size|class|group|rating|zone", re.IGNORECASE)
_SURE_DEBIT = re.compile(r"dr\.?|dbit|soll|af", re.IGNORECASE)


class SideColumn(NamedTuple):
    """A column that says which of another's amounts are debits."""

    column: int
    debits: set[Cell]
    is_decisive: bool  # Whether it gives every amount its side, and the amounts have no signs of their own.


class Amounts:
    def __init__(self, header: Row, rows: Rows) -> None:
        self._rows = rows
        self._titles = [shown(header.at(column)) for column in range(rows.width)]
        self._sample = rows.first(_SAMPLE_ROWS)
        self._values: dict[int, list[list[Decimal]]] = {}
        self._sums: dict[int, list[list[Decimal]]] = {}

    def values(self, column: int) -> list[list[Decimal]]:
        """The column's numbers, with 0 for any other cell. There are two lists if the decimal mark is unclear."""
        if column not in self._values:
            cells = self._rows.column(column)
            numbers = {cell: number for cell in set(cells) if (number := self._rows.read_number(cell))}
            marks = sorted(marks_in(numbers.values()))[:1] or ["."]
            if any(number.ambiguous for number in numbers.values()) and not marks_in(numbers.values()):
                marks = [".", ","]
            self._values[column] = []
            for mark in marks:
                exact = {
                    cell: -abs(number.value(mark)) if number.side is Side.DEBIT else number.value(mark)
                    for cell, number in numbers.items()
                }
                self._values[column].append([exact.get(cell, _ZERO) for cell in cells])
        return self._values[column]

    def running_sums(self, column: int) -> list[list[Decimal]]:
        """As `values`, but each is the sum of the rows before it, and one more is the sum of all."""
        if column not in self._sums:
            self._sums[column] = [list(accumulate(values, initial=_ZERO)) for values in self.values(column)]
        return self._sums[column]

    def columns_in(self, row: Row) -> list[int]:
        """The columns in which the row has an amount."""
        return [column for column, cell in enumerate(row.cells) if self._rows.read_number(cell) and not is_date(cell)]

    def movements(self, column: int) -> Iterator[list[Decimal]]:
        """Each way in which the rows may change a balance that is in this column."""
        sides = self.sides_of(column)
        for values in self.values(column):
            yield values
            if sides:
                yield negated(values, self._rows.column(sides.column), sides.debits)
        titled = {self._side_in_title(index): index for index in range(self._rows.width)}
        if Side.DEBIT in titled and Side.CREDIT in titled:
            pairs = zip(self.values(titled[Side.CREDIT])[-1], self.values(titled[Side.DEBIT])[-1], strict=True)
            yield [abs(credit) - abs(debit) for credit, debit in pairs]

    def _side_in_title(self, column: int) -> Side | None:
        sides = {side_of(word) for word in re.findall(r"\w{2,}", self._titles[column])} - {None}
        return sides.pop() if len(sides) == 1 else None

    @cached_property
    def _side_columns(self) -> list[int]:
        found = []
        for column in range(self._rows.width):
            cells = [row.at(column) for row in self._sample if row.at(column) != ""]
            if 2 * sum(bool(side_of(cell)) for cell in cells) > len(cells):
                found.append(column)
        return found

    def sides_of(self, column: int) -> SideColumn | None:
        """None if no other column bears on this one's signs."""
        if not self._side_columns or column in self._side_columns:
            return None
        index = min(self._side_columns, key=lambda other: (abs(other - column), -other))
        is_named = bool(_AMOUNT_TITLE.search(self._titles[column]))
        if not is_named and self._side_in_title(column):
            return None
        values, cells = self.values(column)[0], self._rows.column(index)
        has_cents = any(value % 1 for value in set(values) if value.adjusted() < 20)
        if not (is_named or has_cents or abs(index - column) == 1):
            return None
        sides = {cell: side_of(cell) for cell in {cell for cell, value in zip(cells, values, strict=True) if value}}
        debits = {cell for cell, side in sides.items() if side is Side.DEBIT}
        if set(sides.values()) <= {Side.CREDIT}:
            return None
        if min(values) < 0:
            signed = all(
                value <= 0 if cell in debits else value >= 0 for cell, value in zip(cells, values, strict=True)
            )
            return None if signed else SideColumn(index, debits, False)
        is_amount = is_named or (has_cents and abs(index - column) == 1)
        is_decisive = is_amount and all(sides.values()) and not _BALANCE_TITLE.search(self._titles[column])
        if _NOT_SIDES_TITLE.search(self._titles[index]) and not any(map(_SURE_DEBIT.fullmatch, map(str, debits))):
            is_decisive = False
        return SideColumn(index, debits, is_decisive)

    def is_running_balance(self, column: int) -> bool:
        """Whether the column changes from row to row by another column's amount, or is a balance by date."""
        if _BALANCE_TITLE.search(self._titles[column]) and any(map(is_date, self._sample[-1].cells)):
            return True
        sample = Amounts(Row(0, []), self._rows.between(0, _SAMPLE_ROWS))
        others = [sample.values(other)[0] for other in range(self._rows.width) if other != column]
        sizes = [{abs(values[position]) for values in others} for position in range(len(self._sample))]
        steps = [abs(later - earlier) for earlier, later in pairwise(sample.values(column)[0])]
        for sizes_by_step in (sizes[1:], sizes[:-1]):  # The oldest row comes first, or the newest does.
            explained = [step for step, size in zip(steps, sizes_by_step, strict=True) if step and step in size]
            if len(set(explained)) > 1 and len(explained) >= 0.8 * len(steps):
                return True
        return False


def negated(values: Sequence[Any], sides: Sequence[Cell], debits: set[Cell]) -> list[Any]:
    """The values, with those of debits made negative."""
    return [-abs(value) if value and side in debits else value for value, side in zip(values, sides, strict=True)]


def are_equal(one: Decimal, other: Decimal) -> bool:
    return abs(one - other) < Decimal("0.005")
