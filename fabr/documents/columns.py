"""Infers a column's type from all of its cells. If they are ambiguous, it records a doubt and does not guess."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from fabr.core.text import counted
from fabr.documents.cells import Cell, Unknown, cited, shown
from fabr.documents.dates import ORDERS, read_dates
from fabr.documents.layout import NO_VALUE
from fabr.documents.numbers import Number, is_currency, read_number
from fabr.documents.values import Hints

Value = str | int | float | None

_CODE = re.compile(r"'?0\d+|\d{16,}|\+\d{8,}")  # Postcodes, card and phone numbers, which must stay text.
_DATE_NAME = re.compile(r"(?<!to_)date$|^dat(?:e|um)", re.IGNORECASE)
_FIRST_DAY, _LAST_DAY = 20_000, 70_000  # 1954 to 2091, as a spreadsheet counts days.
_MOST_LABELS = 1_000


@dataclass
class Column:
    name: str
    type: str
    values: list[Value]
    notes: list[str] = field(default_factory=list)
    doubt: str = ""  # If set, why a query may not use the column. Its values are then the original text.


class _Doubt(Exception):
    pass


class ColumnReader:
    def __init__(self, name: str, cells: Sequence[Cell], row_numbers: Sequence[int], hints: Hints) -> None:
        self._name = name
        self._cells = cells
        self._row_numbers = row_numbers
        self._hints = hints
        self._notes: list[str] = []
        self._as_text = f'pass text_columns ["{name}"] to get the column as written'
        self._distinct = [cell for cell in dict.fromkeys(cells) if cell != "" and str(cell).lower() not in NO_VALUE]
        self._numbers = {cell: number for cell in self._distinct if (number := read_number(cell))}
        # The decimal marks that cells show unambiguously: 12,50 does, and 1,250 does not.
        self.marks = {
            mark for number in self._numbers.values() if len(number.readings) == 1 for mark in number.readings
        }

    def read(self, usual_mark: str | None) -> Column:
        if self._name.casefold() in map(str.casefold, self._hints.text_columns):
            return self._text()
        try:
            return self._typed(usual_mark)
        except _Doubt as doubt:
            return self._text(str(doubt))

    def _typed(self, usual_mark: str | None) -> Column:
        if not self.marks and any(isinstance(cell, str) and _CODE.fullmatch(cell) for cell in self._numbers):
            return self._text()
        unknown = {cell for cell in self._distinct if isinstance(cell, Unknown)}
        if self._most_are({*self._numbers, *unknown}):
            return self._of_numbers(usual_mark)
        dates = {cell: readings for cell in self._distinct if (readings := read_dates(cell))}
        if self._most_are({*dates, *unknown}):
            return self._of_dates(dates)
        self._note_spellings()
        return self._text()

    def _most_are(self, wanted: set[Cell]) -> bool:
        others = set(self._distinct) - wanted
        return bool(wanted) and sum(cell in wanted for cell in self._cells) >= sum(c in others for c in self._cells)

    def _text(self, doubt: str = "") -> Column:
        notes = [] if doubt else self._notes
        return Column(self._name, "TEXT", [shown(cell) or None for cell in self._cells], notes, doubt)

    def _where(self, cell: Cell) -> str:
        return f"{cited(cell)} in row {self._row_numbers[self._cells.index(cell)]:,}"

    def _of_numbers(self, usual_mark: str | None) -> Column:
        mark = self._hints.decimal_mark or (None if self.marks else usual_mark)
        mark = next(iter(self.marks)) if len(self.marks) == 1 else mark
        unclear = next((cell for cell, number in self._numbers.items() if number.ambiguous), None)
        if unclear is not None and mark is None:
            either = " or ".join(shown(float(value)) for value in self._numbers[unclear].readings.values())
            raise _Doubt(f'{self._where(unclear)} could be {either}. Pass decimal_mark "." or ",".')
        if "," in self.marks or unclear is not None:
            self._notes.append("both decimal marks" if len(self.marks) > 1 else f'decimal mark "{mark}"')
        self._check_units(self._numbers)
        exact = {cell: number.value(mark) for cell, number in self._numbers.items()}
        whole = not self.marks and all(value == int(value) and abs(value) < 2**53 for value in exact.values())
        if exact and _DATE_NAME.search(self._name) and all(_FIRST_DAY < day < _LAST_DAY for day in exact.values()):
            self._notes.append(f"probably a spreadsheet's day numbers, so use date({self._name} + 2415018.5)")
        values = {cell: int(value) if whole else float(value) for cell, value in exact.items()}
        return self._column("INTEGER" if whole else "REAL", values, "a number")

    def _check_units(self, numbers: Mapping[Cell, Number]) -> None:
        examples = {number.unit: cell for cell, number in reversed(list(numbers.items())) if number.value()}
        units = sorted(examples.keys() - {""})
        if len(units) > 1 or (units and "" in examples and not is_currency(units[0])):
            one, other, *_ = (self._where(examples[unit]) for unit in [*units, ""] if unit in examples)
            raise _Doubt(f"{one} and {other} have different units. To treat them apart, {self._as_text}.")
        if units:
            self._notes.append("percentages as fractions, so 5% is 0.05" if units == ["%"] else f"in {units[0]}")

    def _of_dates(self, dates: Mapping[Cell, dict[str, str]]) -> Column:
        fitting = [order for order in ORDERS if all(order in readings for readings in dates.values())]
        asked = self._hints.date_order
        if asked and (asked in fitting or len(fitting) != 1):
            fitting = [asked]
        elif len(fitting) > 1 and not any("-" in str(cell) for cell in dates):
            fitting = [order for order in fitting if order != "year-first"]  # 31/01/24 is not in 2031.
        fix = f"Pass date_order {' or '.join(map(repr, fitting or ORDERS[:2]))}.".replace("'", '"')
        if not fitting:
            one, other = (next(cell for cell in dates if order not in dates[cell]) for order in ORDERS[:2])
            raise _Doubt(f"{self._where(one)} and {self._where(other)} put day and month in different orders. {fix}")
        for cell, readings in dates.items():
            if len(either := sorted({readings.get(order, "") for order in fitting})) > 1:
                raise _Doubt(f"{self._where(cell)} could be {' or '.join(either)}. {fix}")
        order = fitting[0]
        if any(len(readings) < len(ORDERS) or len(set(readings.values())) > 1 for readings in dates.values()):
            self._notes.append(f"{order} dates, now ISO")
        return self._column("DATE", {cell: days[order] for cell, days in dates.items() if order in days}, "a date")

    def _column(self, kind: str, values: Mapping[Cell, Value], expected: str) -> Column:
        unreadable = [cell for cell in self._distinct if cell not in values]
        if unreadable and not self._hints.skip_unreadable:
            listed = ", ".join(map(self._where, unreadable[:5])) + (", …" if len(unreadable) > 5 else "")
            raise _Doubt(
                f"not every cell is {expected}: {listed}. Pass skip_unreadable to make such cells NULL, "
                f"or {self._as_text}."
            )
        if nulls := [cell for cell in self._cells if cell not in values]:
            example = unreadable[0] if unreadable else max(nulls, key=bool)
            such = f"such as {self._where(example)}" if example else "being empty"
            self._notes.append(f"{counted(len(nulls), 'cell is', 'cells are')} NULL, {such}")
        return Column(self._name, kind, [values.get(cell) for cell in self._cells], self._notes)

    def _note_spellings(self) -> None:
        seen: dict[str, Cell] = {}
        for cell in self._distinct[:_MOST_LABELS]:
            first = seen.setdefault(unicodedata.normalize("NFKC", str(cell)).casefold().rstrip("."), cell)
            if first != cell:
                self._notes.append(f"spellings differ, as in {cited(first)} and {cited(cell)}")
                return
