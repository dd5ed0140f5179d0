"""Makes typed tables of a CSV file or a sheet, and says what was decided on the way."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from fabr.core.errors import Refused
from fabr.documents import layout
from fabr.documents.amounts import Amounts, negated
from fabr.documents.balances import find_balances
from fabr.documents.cells import cited, shown, spans, table_line
from fabr.documents.columns import Column, ColumnReader
from fabr.documents.delimited import ONE_COLUMN, SEPARATORS
from fabr.documents.needs import Needs
from fabr.documents.regions import tables_in
from fabr.documents.rows import Row, Rows, Source
from fabr.documents.totals import find_totals
from fabr.documents.values import Hints

_MARK_BESIDE: dict[str | None, str] = {",": ".", ";": ","}  # The decimal mark that goes with a separator.
_MOST_COLUMNS = 2_000  # SQLite's own limit.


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


def tables_of(source: Source, hints: Hints) -> list["Table"]:
    if not source.rows:
        return []
    parts = tables_in(source.rows) if hints.header_row is None else [source.rows]
    return [Table(source, rows, hints) for rows in parts]


class Table:
    """A column is read when it is first asked for, because most statements use few of them."""

    def __init__(self, source: Source, rows: Rows, hints: Hints) -> None:
        self.notes: list[str] = []
        self.source = source
        self._hints = hints
        self._rows = rows
        self._readers: dict[str, ColumnReader] = {}
        self._columns: dict[str, Column] = {}
        if source.separator == ONE_COLUMN:
            self.notes.append("one column")
        elif source.separator:
            self.notes.append(f"separated by {SEPARATORS.get(source.separator, cited(source.separator))}")
        self._header = self._take_header()
        self._leave_out_headings()
        if not hints.keep_totals:
            self._leave_out_sums()
        self._overlong = self._overlong_rows()
        if hints.skip_unreadable:
            self._leave_out(self._overlong, "with more cells than the header")
            self._overlong = []
        self._indexes = self._name_columns()

    @property
    def names(self) -> list[str]:
        return list(self._indexes)

    @property
    def row_numbers(self) -> Sequence[int]:
        return self._rows.numbers

    def column(self, name: str) -> Column:
        if name not in self._columns:
            column = self._columns[name] = self._reader(name).read(lambda: self._usual_mark)
            if self._overlong and name != self.names[0]:  # An extra separator shifts every cell after it.
                column.doubt = (
                    f"{_listed(self._overlong)} has more cells than the header, probably from a separator without "
                    "quotes. Pass skip_unreadable to leave such rows out, or query a corrected copy."
                )
        return self._columns[name]

    def column_for(self, name: str, needs: Needs) -> Column:
        """The column, with the signs and the warnings that this statement needs."""
        column, index = self.column(name), self._indexes[name]
        if column.type not in ("INTEGER", "REAL") or not self._rows:
            return column
        amounts = Amounts(self._header, self._rows)
        if needs.adds_up(name) and amounts.is_running_balance(index):
            note = "it looks like a running balance, whose sum means nothing; take its value on the last date"
            return replace(column, notes=[*column.notes, note])
        sides = amounts.sides_of(index)
        if not sides:
            return column
        other = next(other for other, at in self._indexes.items() if at == sides.column)
        if sides.is_decisive and needs.adds_up(name) and not needs.names(other):
            debits = " or ".join(sorted(map(cited, sides.debits)))
            note = f"negative where {other} is {debits} (a statement that names {other} gets them as written)"
            values = negated(column.values, self._rows.column(sides.column), sides.debits)
            return replace(column, values=values, notes=[*column.notes, note])
        note = f"as written, so if {other} tells debits from credits, a plain sum is not the net amount"
        return replace(column, notes=[*column.notes, note])

    def _reader(self, name: str) -> ColumnReader:
        if name not in self._readers:
            self._readers[name] = ColumnReader(name, self._rows, self._indexes[name], self._hints)
        return self._readers[name]

    @cached_property
    def _usual_mark(self) -> str | None:
        """Other columns settle what 1.234 means only if they all agree, and the separator agrees too."""
        mark = _MARK_BESIDE.get(self.source.separator)
        return mark if {mark} == {seen for name in self.names for seen in self._reader(name).marks} else None

    def _take_header(self) -> Row:
        rows, given = self._rows, self._hints.header_row
        if given and given not in rows.numbers:
            raise Refused(
                f"Row {given} of {self.source.origin} is empty, so it cannot be header_row. 0 means no header."
            )
        start, headed = layout.find_start(rows) if given is None else (rows.position(given), bool(given))
        header = rows.row(rows.numbers[start]) if headed else Row(0, [])
        self.notes.append(
            f"header in row {header.number}" if headed else "no header (if there is one, pass header_row)"
        )
        if start:
            self.notes.append(
                f"left out above the table (if that is wrong, pass header_row): {_listed(rows.first(start))}"
            )
        self._rows = rows.between(start + headed)
        return header

    def _leave_out_headings(self) -> None:
        if len(self._header.filled) < 2:
            return
        title = self._header.filled[0]
        alike = map(self._rows.row, self._rows.holding(self._header.cells.index(title), [title]))
        self._leave_out([row for row in alike if row.cells == self._header.cells], "repeating the header")
        top = self._rows.first(2)
        if top and layout.is_units(top[0], top[1:]):
            self._leave_out(top[:1], "as units")

    def _leave_out_sums(self) -> None:
        fix = "(to count such rows, pass keep_totals)"
        if remarks := layout.count_footnotes(self._rows):
            self._leave_out(self._rows.last(remarks), f"as remarks {fix}")
        for kind, find in (("balance", find_balances), ("total", find_totals)):
            sure, possible = find(self._header, self._rows)
            if possible:
                self.notes.append(
                    f"counted although it may be a {kind} (`rowid` is the row number): {_listed(possible)}"
                )
            self._leave_out(sure, f"as {kind}s {fix}")

    def _leave_out(self, unwanted: list[Row], reason: str) -> None:
        if unwanted:
            self.notes.append(f"left out {reason}: {_listed(unwanted)}")
            self._rows = self._rows.without([row.number for row in unwanted])

    def _overlong_rows(self) -> list[Row]:
        if not self.source.separator or not self._header.number:
            return []
        rows = self._rows
        beyond = [rows.column(index) for index in range(rows.length(self._header.number), rows.width)]
        return (
            [rows.row(number) for number, *cells in zip(rows.numbers, *beyond, strict=True) if any(cells)]
            if beyond
            else []
        )

    def _name_columns(self) -> dict[str, int]:
        indexes: dict[str, int] = {}
        for index in range(self._rows.width):
            title = shown(self._header.at(index))
            if title or self._rows.column(index).count("") < len(self._rows):
                indexes[unique_name(title, indexes, f"column_{index + 1}")] = index
            if len(indexes) > _MOST_COLUMNS:
                raise Refused(
                    f"{self.source.origin} has more than {_MOST_COLUMNS:,} columns, which is too many to query."
                )
        return indexes


def _listed(rows: list[Row]) -> str:
    first = ", ".join(f"row {row.number:,} {cited(table_line(row.filled))}" for row in rows[:3])
    return f"{first} and {spans('row', (row.number for row in rows[3:]))}" if len(rows) > 3 else first
