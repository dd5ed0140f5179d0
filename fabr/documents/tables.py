"""Makes a typed table of a grid, and says what was decided on the way."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from fabr.core.errors import Refused
from fabr.core.text import counted
from fabr.documents import layout
from fabr.documents.cells import Grid, cited, shown, table_line
from fabr.documents.columns import Column, ColumnReader
from fabr.documents.delimited import ONE_COLUMN, SEPARATORS
from fabr.documents.layout import Row
from fabr.documents.values import Hints

_MARK_BESIDE: dict[str | None, str] = {",": ".", ";": ","}  # The decimal mark that goes with a separator.
_MOST_COLUMNS = 2_000  # SQLite's own limit.


@dataclass
class Table:
    columns: list[Column]
    row_numbers: list[int]
    notes: list[str]


def unique_name(text: str, taken: Iterable[str], fallback: str) -> str:
    """A name that is not `taken`, made of letters, digits and underscores so that it rarely needs quotes in SQL."""
    letters = (letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in text)
    stem = "_".join(unicodedata.normalize("NFC", "".join(letters)).split())[:100] or fallback
    if re.match(r"\d|(?i:sqlite_)", stem):
        stem = f"_{stem}"
    used = {name.casefold() for name in taken}
    name, count = stem, 1
    while name.casefold() in used:
        count += 1
        name = f"{stem}_{count}"
    return name


def table_of(grid: Grid, hints: Hints) -> Table | None:
    """None if the grid is empty."""
    rows = [Row(number, cells) for number, cells in enumerate(grid.rows, 1) if cells.count("") < len(cells)]
    if not rows:
        return None
    notes = []
    if grid.separator == ONE_COLUMN:
        notes.append("one column")
    elif grid.separator:
        notes.append(f"separated by {SEPARATORS.get(grid.separator, cited(grid.separator))}")
    start, headed = layout.find_start(rows) if hints.header_row is None else _given_start(grid, rows, hints.header_row)
    header = rows[start] if headed else Row(0, [])
    notes.append(f"header in row {header.number}" if headed else "no header (if there is one, pass header_row)")
    body = _without(rows, rows[:start], "above the table (if that is wrong, pass header_row)", notes)
    body = _data_rows(header, body[1:] if headed else body, hints, notes)
    overlong = [row for row in body if any(row.cells[len(header.cells) :])] if grid.separator and headed else []
    if hints.skip_unreadable:
        body, overlong = _without(body, overlong, "with more cells than the header", notes), []
    columns = _columns(grid, header, body, hints)
    if overlong:
        for column in columns[1:]:  # An extra separator shifts every cell after it.
            column.doubt = (
                f"{_listed(overlong)} has more cells than the header, probably from a separator without quotes. "
                "Pass skip_unreadable to leave such rows out, or query a corrected copy."
            )
    return Table(columns, [row.number for row in body], notes)


def _given_start(grid: Grid, rows: list[Row], header_row: int) -> tuple[int, bool]:
    numbers = [row.number for row in rows]
    if header_row and header_row not in numbers:
        raise Refused(f"Row {header_row} of {grid.origin} is empty, so it cannot be header_row. 0 means no header.")
    return (numbers.index(header_row), True) if header_row else (0, False)


def _data_rows(header: Row, rows: list[Row], hints: Hints, notes: list[str]) -> list[Row]:
    if len(header.filled) > 1:
        rows = _without(rows, [row for row in rows if row.cells == header.cells], "repeating the header", notes)
        if rows and layout.is_units(rows[0], rows[1:2]):
            rows = _without(rows, rows[:1], "as units", notes)
    if hints.keep_totals:
        return rows
    fix = "(to count such rows, pass keep_totals)"
    rows = _without(rows, rows[len(rows) - layout.count_footnotes(rows) :], f"as remarks {fix}", notes)
    totals, possible = layout.find_totals(rows)
    if possible:
        notes.append(f"counted although it may be a total (`rowid` is the row number): {_listed(possible)}")
    return _without(rows, totals, f"as totals {fix}", notes)


def _without(rows: list[Row], unwanted: list[Row], reason: str, notes: list[str]) -> list[Row]:
    if not unwanted:
        return rows
    notes.append(f"left out {reason}: {_listed(unwanted)}")
    numbers = {row.number for row in unwanted}
    return [row for row in rows if row.number not in numbers]


def _listed(rows: list[Row]) -> str:
    first = ", ".join(f"row {row.number:,} {cited(table_line(row.filled))}" for row in rows[:3])
    return f"{first} and {counted(len(rows) - 3, 'more row')}" if len(rows) > 3 else first


def _columns(grid: Grid, header: Row, rows: list[Row], hints: Hints) -> list[Column]:
    numbers = [row.number for row in rows]
    readers: dict[str, ColumnReader] = {}
    for index in range(max(len(row.cells) for row in [header, *rows])):
        title, cells = shown(header.at(index)), [row.at(index) for row in rows]
        if title or cells.count("") < len(cells):
            name = unique_name(title, readers, f"column_{index + 1}")
            readers[name] = ColumnReader(name, cells, numbers, hints)
        if len(readers) > _MOST_COLUMNS:
            raise Refused(f"{grid.origin} has more than {_MOST_COLUMNS:,} columns, which is too many to query.")
    # Other columns settle what 1.234 means only if they all agree, and the separator agrees too.
    mark = _MARK_BESIDE.get(grid.separator)
    agreed = {mark} == {seen for reader in readers.values() for seen in reader.marks}
    return [reader.read(mark if agreed else None) for reader in readers.values()]
