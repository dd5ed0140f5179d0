"""Finds the table in a grid: its header, and the rows that are not data."""

import re
from itertools import pairwise

from fabr.documents.cells import Cell, Unknown, shown
from fabr.documents.dates import read_compact_dates, read_dates
from fabr.documents.numbers import read_number
from fabr.documents.rows import Row, Rows

NO_VALUE = {"n/a", "n.a.", "na", "nan", "null", "none", "-", "--", "\u2013", "\u2014"}

_TOP_ROWS = 40
_MOST_REMARKS = 200
_TOTAL = r"(?:(?:grand|sub)[- ]?)?totals?|sum|(?:zwischen|gesamt)?summe|gesamt|totaal|totale|somme|suma|итого|合計|合计"
_WITH_TOTAL = re.compile(rf"\b(?:{_TOTAL})\b", re.IGNORECASE)
_STAND_IN = re.compile(r"tb[acd]|unknown|\?+|(?:about|approx\.?|ca\.) \d.*", re.IGNORECASE)
_BRACKETED = re.compile(r"[(\[].*[)\]]")

ONLY_TOTAL = re.compile(rf"(?:{_TOTAL})\W*", re.IGNORECASE)
TOTAL_STEMS = ("tota", "sum", "gesamt", "somme", "итого", "合計", "合计")  # Every label of a total has one.


def is_value(cell: Cell) -> bool:
    return isinstance(cell, Unknown) or bool(read_number(cell) or read_dates(cell))


def is_word(cell: Cell) -> bool:
    return cell != "" and not is_value(cell) and str(cell).lower() not in NO_VALUE


def is_period(cell: Cell) -> bool:
    return bool(re.fullmatch(r"(?:19|20)\d\d", shown(cell)) or read_dates(cell))


def has_stand_in(row: Row) -> bool:
    """Whether a word stands in for an amount, which makes a row of data look like a header."""
    return any(_STAND_IN.fullmatch(str(cell)) for cell in row.filled[1:])


def find_start(rows: Rows) -> tuple[int, bool]:
    """The index of the table's first row, and whether that is a header."""
    top = rows.first(_TOP_ROWS)
    widths = [len(row.filled) for row in top]
    start = next(index for index, width in enumerate(widths) if 2 * width > max(widths))
    if max(widths) == 1 and len(top) > 2 and top[1].number > top[0].number + 1 and is_word(top[1].filled[0]):
        start = 1  # In a table of one column, only the gap below a title tells it from a header.
    # Rows above the header, such as an export's details, can be wide too. The header is wider, or follows a gap.
    for index in range(start + 1, len(top) - 1):
        above, row, below = top[index - 1 : index + 2]
        distinct = max(len(set(earlier.filled)) for earlier in top[:index])
        is_set_off = row.number > above.number + 1 or widths[index - 1] == 1
        apart = is_set_off and distinct <= 2 <= widths[index] and not has_stand_in(row)
        if row.cells == top[start].cells:
            break
        if all(map(is_word, row.filled)) and heads_values(row, [below]) and (widths[index] > distinct or apart):
            start = index
        elif widths[index] > 2 and _values_line_up(above, row):
            break
    if is_header(top[start], top[start + 1 : start + 6]):
        return start, True
    if start and widths[start - 1] > 1 and heads_values(top[start - 1], top[start : start + 5]):
        return start - 1, True  # A header with many empty cells.
    while start and _values_line_up(top[start - 1], top[start]):
        start -= 1
    return start, False


def _values_line_up(row: Row, other: Row) -> bool:
    return any(is_value(cell) and is_value(other.at(column)) for column, cell in enumerate(row.cells))


def heads_values(row: Row, below: list[Row]) -> bool:
    return bool(below) and any(
        is_word(cell) and all(is_value(other.at(column)) for other in below) for column, cell in enumerate(row.cells)
    )


def is_header(row: Row, below: list[Row]) -> bool:
    """A year or a date can be a header, unless the cells below it are years or dates too."""
    return heads_values(row, below) or all(
        not is_value(cell) or (is_period(cell) and not any(is_period(other.at(column)) for other in below))
        for column, cell in enumerate(row.cells)
    )


def is_units(row: Row, below: list[Row]) -> bool:
    """Whether the row under the header holds only units, such as `EUR` or `(kg)`."""
    return bool(below) and all(
        cell == "-" or (not is_value(cell) and (_BRACKETED.fullmatch(str(cell)) or is_value(below[0].at(column))))
        for column, cell in enumerate(row.cells)
        if cell != ""
    )


def count_footnotes(rows: Rows) -> int:
    """How many rows at the end hold one remark each, and are set apart from a wider table."""
    count = 0
    for index, (row, above) in enumerate(pairwise(reversed(rows.last(_MOST_REMARKS))), 1):
        if len(row.filled) > 1 or not is_word(row.filled[0]):
            return count
        if row.number > above.number + 1 or row.filled == ["```"] or has_total_label(above):
            count = index
    return 0


def is_total_label(cell: Cell) -> bool:
    return isinstance(cell, str) and len(cell) < 60 and bool(_WITH_TOTAL.search(cell))


def has_total_label(row: Row) -> bool:
    return any(map(is_total_label, row.cells))


def is_date(cell: Cell) -> bool:
    return bool(read_dates(cell) or (len(text := shown(cell)) >= 8 and read_compact_dates(text)))


def is_dated(row: Row) -> bool:
    return any(map(is_date, row.cells))


def is_sparse(row: Row, data_row: Row) -> bool:
    return len(details(row)) < len(details(data_row)) or (not details(row) and row.at(0) == "" != data_row.at(0))


def details(row: Row) -> list[str]:
    """The row's cells that are not numbers."""
    return [str(cell) for cell in row.filled if not read_number(cell) and not isinstance(cell, Unknown)]
