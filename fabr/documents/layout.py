"""Finds the table in a grid: its header, and the rows that are not data."""

import re
from collections import defaultdict
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from fabr.documents.cells import Cell, Unknown, shown
from fabr.documents.dates import read_dates
from fabr.documents.numbers import read_number

NO_VALUE = {"n/a", "n.a.", "na", "nan", "null", "none", "-", "--", "\u2013", "\u2014"}

_TOP_ROWS = 40
_TOTAL = r"(?:(?:grand|sub)[- ]?)?totals?|sum|(?:zwischen|gesamt)?summe|gesamt|totaal|totale|somme|suma|итого|合計|合计"
_ONLY_TOTAL = re.compile(rf"(?:{_TOTAL})\W*", re.IGNORECASE)
_WITH_TOTAL = re.compile(rf"\b(?:{_TOTAL})\b", re.IGNORECASE)
_BRACKETED = re.compile(r"[(\[].*[)\]]")


class Row(NamedTuple):
    number: int
    cells: list[Cell]

    @property
    def filled(self) -> list[Cell]:
        return [cell for cell in self.cells if cell != ""]

    def at(self, column: int) -> Cell:
        return self.cells[column] if column < len(self.cells) else ""


def _is_value(cell: Cell) -> bool:
    return isinstance(cell, Unknown) or bool(read_number(cell) or read_dates(cell))


def _is_word(cell: Cell) -> bool:
    return cell != "" and not _is_value(cell) and str(cell).lower() not in NO_VALUE


def _is_period(cell: Cell) -> bool:
    return bool(re.fullmatch(r"(?:19|20)\d\d", shown(cell)) or read_dates(cell))


def find_start(rows: list[Row]) -> tuple[int, bool]:
    """The index of the table's first row, and whether that is a header."""
    top = rows[:_TOP_ROWS]
    widths = [len(row.filled) for row in top]
    start = next(index for index, width in enumerate(widths) if 2 * width > max(widths))
    if max(widths) == 1 and len(top) > 2 and top[1].number > top[0].number + 1 and _is_word(top[1].filled[0]):
        start = 1  # In a table of one column, only the gap below a title tells it from a header.
    # Rows above the header, such as an export's details, can be wide too. The header is wider, or follows a gap.
    for index in range(start + 1, len(top) - 1):
        above, row, below = top[index - 1 : index + 2]
        distinct = max(len(set(earlier.filled)) for earlier in top[:index])
        apart = row.number > above.number + 1 and distinct <= 2 <= widths[index]
        if all(map(_is_word, row.filled)) and _heads_values(row, [below]) and (widths[index] > distinct or apart):
            start = index
        elif widths[index] > min(2, max(widths) - 1) and _values_line_up(above, row):
            break
    if _is_header(top[start], top[start + 1 : start + 6]):
        return start, True
    if start and widths[start - 1] > 1 and _heads_values(top[start - 1], top[start : start + 5]):
        return start - 1, True  # A header with many empty cells.
    while start and _values_line_up(top[start - 1], top[start]):
        start -= 1
    return start, False


def _values_line_up(row: Row, other: Row) -> bool:
    return any(_is_value(cell) and _is_value(other.at(column)) for column, cell in enumerate(row.cells))


def _heads_values(row: Row, below: list[Row]) -> bool:
    return bool(below) and any(
        _is_word(cell) and all(_is_value(other.at(column)) for other in below) for column, cell in enumerate(row.cells)
    )


def _is_header(row: Row, below: list[Row]) -> bool:
    """A year or a date can be a header, unless the cells below it are years or dates too."""
    return _heads_values(row, below) or all(
        not _is_value(cell) or (_is_period(cell) and not any(_is_period(other.at(column)) for other in below))
        for column, cell in enumerate(row.cells)
    )


def is_units(row: Row, below: list[Row]) -> bool:
    """Whether the row under the header holds only units, such as `EUR` or `(kg)`."""
    return bool(below) and all(
        cell == "-" or (not _is_value(cell) and (_BRACKETED.fullmatch(str(cell)) or _is_value(below[0].at(column))))
        for column, cell in enumerate(row.cells)
        if cell != ""
    )


def count_footnotes(rows: list[Row]) -> int:
    """How many rows at the end hold one remark each, and are set apart from a wider table."""
    count = 0
    for index, (row, above) in enumerate(pairwise(reversed(rows)), 1):
        if len(row.filled) > 1 or not _is_word(row.filled[0]):
            return count
        if row.number > above.number + 1 or row.filled == ["```"] or _has_total_label(above):
            count = index
    return 0


def _has_total_label(row: Row) -> bool:
    return any(isinstance(cell, str) and len(cell) < 60 and _WITH_TOTAL.search(cell) for cell in row.cells)


def find_totals(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    """The rows that are totals, and the rows that may be. A label is not enough: `Total` also names a company."""
    labelled = {row.number for row in rows if _has_total_label(row)}
    if not rows or not (labelled or _is_sparse(rows[-1], rows[0])):
        return [], []
    totals: list[Row] = []
    possible: list[Row] = []
    whole, section = _Sums(), _Sums()
    for row in rows:
        if whole.rows and (row.number in labelled or row is rows[-1]):
            adds_up = whole.matches(row) or section.matches(row)
            verdict = _is_total(row, rows[0], adds_up, last=row is rows[-1])
            if verdict:
                totals.append(row)
                section = _Sums()
                continue
            if verdict is None:
                possible.append(row)
        whole.add(row)
        section.add(row)
    return totals, possible


def _is_total(row: Row, data_row: Row, adds_up: bool, last: bool) -> bool | None:
    """Returns None if that is unclear."""
    details = _details(row)
    sparse = _is_sparse(row, data_row)
    dated = any(map(read_dates, details))
    if not _has_total_label(row):
        if not sparse or dated or len(details) > 1:
            return False
        return adds_up or (False if details else None)
    says_only_total = any(map(_ONLY_TOTAL.fullmatch, details))
    if says_only_total and len(details) == 1 and (sparse or last):
        return True
    if adds_up and (sparse or not dated):
        return True
    return None if sparse or adds_up or (says_only_total and not dated) else False


def _is_sparse(row: Row, data_row: Row) -> bool:
    return len(_details(row)) < len(_details(data_row)) or (not _details(row) and row.at(0) == "" != data_row.at(0))


def _details(row: Row) -> list[str]:
    """The row's cells that are not numbers."""
    return [str(cell) for cell in row.filled if not read_number(cell) and not isinstance(cell, Unknown)]


class _Sums:
    """Running sums of each column, under either decimal mark."""

    def __init__(self) -> None:
        self.rows = 0
        self._sums: defaultdict[tuple[int, str], Decimal] = defaultdict(Decimal)

    def add(self, row: Row) -> None:
        self.rows += 1
        for key, value in self._numbers(row):
            self._sums[key] += value

    def matches(self, row: Row) -> bool:
        """Whether a number in `row` is its column's sum. The sum of a single row does not count."""
        gaps = (abs(self._sums[key] - value) for key, value in self._numbers(row) if value)
        return self.rows > 1 and any(gap < Decimal("0.005") for gap in gaps)

    @staticmethod
    def _numbers(row: Row) -> list[tuple[tuple[int, str], Decimal]]:
        numbers = [(column, number) for column, cell in enumerate(row.cells) if (number := read_number(cell))]
        return [((column, mark), value) for column, number in numbers for mark, value in number.readings.items()]
