"""Infers a column's type from all of its cells. If they are ambiguous, it records a doubt and does not guess."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property

from fabr.core.text import counted
from fabr.documents.cells import Cell, Unknown, cited, shown
from fabr.documents.dates import ORDERS, read_compact_dates, read_dates
from fabr.documents.layout import NO_VALUE
from fabr.documents.numbers import Number, is_currency
from fabr.documents.rows import Rows
from fabr.documents.sides import Side
from fabr.documents.values import Hints

Value = str | int | float | None

_CODE = re.compile(r"'?0\d+|\d{16,}|\+\d{8,}")  # Postcodes, card and phone numbers, which must stay text.
_DATE_NAME = re.compile(r"(?<!to_)date$|^dat(?:e|um)", re.IGNORECASE)
_DAY_WORDS = re.compile(
    r"dat(?:e|um|o)|(?:^|_)(?:data|dt|day|dia|día|jour|den|gün|on|when|due|dob|born|time|timestamp)(?:_|$)|^dt|ymd|yymm"
    r"|(?:^|_|s)(?:tag|dag)$|valuta|wertstellung|fecha|posted|booked|created|päivä|pvm|tarih|dátum|дата|日|날짜",
    re.IGNORECASE,
)
_CODE_WORDS = re.compile(
    r"(?:^|_)(?:id|no|nr|num|n|key)$|(?-i:[a-z](?:I[dD]|N[or])$)|number|numm?er|num[eé]ro|nr$|code|ref|mandat",
    re.IGNORECASE,
)
_NUMBERED_THINGS = re.compile(
    r"(?:^|_)(?:id|inv|acct|po)(?:_|$)|invoice|rechnung|fa[ck]tu|fattura|order|auftrag|bestell|commande|pedido|receipt"
    r"|beleg|ticket|account|[ck]onto|rekening|compte|cuenta|customer|client|kunde|klant|member|policy|contract|batch"
    r"|lot|serial|sku|item|article|artikel|doc|phone|tel|version|build|amount|betrag|bedrag|price|total|count",
    re.IGNORECASE,
)
_MONTH = re.compile(r"(?:19|20)\d\d(?:0[1-9]|1[0-2])")
_FIRST_DAY, _LAST_DAY = 20_000, 70_000  # 1954 to 2091, as a spreadsheet counts days.
_MOST_LABELS = 1_000


@dataclass
class Column:
    name: str
    type: str
    values: list[Value]
    notes: list[str] = field(default_factory=list)
    doubt: str = ""  # If set, why a query may not use the column. Its values are then the original text.
    has_compact_dates: bool = False


class _Doubt(Exception):
    pass


def marks_in(numbers: Iterable[Number]) -> set[str]:
    """The decimal marks that numbers show unambiguously: 12,50 does, and 1,250 does not."""
    return {mark for number in numbers if len(number.readings) == 1 for mark in number.readings}


class ColumnReader:
    def __init__(self, name: str, rows: Rows, index: int, hints: Hints) -> None:
        self._name = name
        self._cells = rows.column(index)
        self._row_numbers = rows.numbers
        self._hints = hints
        self._notes: list[str] = []
        self._as_text = f'pass text_columns ["{name}"] to get the column as written'
        self._distinct = [
            cell for cell in dict.fromkeys(self._cells) if cell != "" and str(cell).lower() not in NO_VALUE
        ]
        self._numbers = {cell: number for cell in self._distinct if (number := rows.read_number(cell))}
        self.marks = marks_in(self._numbers.values())

    def read(self, usual_mark: Callable[[], str | None]) -> Column:
        """`usual_mark` gives the decimal mark of the other columns."""
        if self._name.casefold() in map(str.casefold, self._hints.text_columns):
            return self._text()
        try:
            return self._typed(usual_mark)
        except _Doubt as doubt:
            return self._text(str(doubt))

    def _typed(self, usual_mark: Callable[[], str | None]) -> Column:
        if compact := self._compact_dates():
            return self._of_dates(compact, are_compact=True)
        if not self.marks and any(isinstance(cell, str) and _CODE.fullmatch(cell) for cell in self._numbers):
            return self._text()
        if self._most_are(self._numbers):
            return self._of_numbers(usual_mark)
        dates = {cell: readings for cell in self._distinct if (readings := read_dates(cell))}
        if self._most_are(dates):
            return self._of_dates(dates)
        self._note_spellings()
        return self._text()

    @cached_property
    def _counts(self) -> Counter[Cell]:
        return Counter(self._cells)

    def _most_are(self, wanted: Collection[Cell]) -> bool:
        """A cell whose value is unknown may be of any kind."""
        others = [cell for cell in self._distinct if cell not in wanted and not isinstance(cell, Unknown)]
        if not others or len(others) == len(self._distinct):
            return len(others) < len(self._distinct)
        return 2 * sum(map(self._counts.__getitem__, others)) <= sum(map(self._counts.__getitem__, self._distinct))

    def _compact_dates(self) -> dict[Cell, dict[str, str]]:
        """Empty unless the column holds dates such as 20260301, which could also be the number of an invoice."""
        if _CODE_WORDS.search(self._name) or not any(map(self._as_compact_date, self._distinct[:9])):
            return {}
        dates = {cell: readings for cell in self._distinct if (readings := self._as_compact_date(cell))}
        if _DAY_WORDS.search(self._name):
            if max(len(shown(cell)) for cell in dates) < 8 and not self._may_be_short_dates():
                return {}
            if len(dates) < len(self._distinct):
                dates |= {cell: readings for cell in self._distinct if (readings := read_dates(cell))}
            if not self._most_are(dates):
                return {}
            self._distinct = [cell for cell in self._distinct if shown(cell).strip("0")]  # 00000000 is no date.
            return dates
        days = [readings.get("year-first", "") for cell, readings in dates.items() if len(shown(cell)) >= 8]
        if len(days) < len(self._distinct) or not all(days):
            return {}
        # Numbers that count up through a year, such as 20260101 and 20260102, look like the days of one month.
        numbers = sorted(int(day[:10].replace("-", "")) for day in days)
        may_count_up = numbers[-1] - numbers[0] < len(numbers) or all(day[5:7] == "01" for day in days)
        if not may_count_up and not _NUMBERED_THINGS.search(self._name):
            return dates
        self._notes.append("kept as written, so if these are dates as YYYYMMDD, compare them in that form")
        return {}

    def _as_compact_date(self, cell: Cell) -> dict[str, str]:
        number = self._numbers.get(cell)
        # Another program may have taken the dates for numbers, and saved 20260301.0 or 20,260,301.
        if number and not number.unit and 10**7 < (value := number.value()) < 10**8 and value == int(value):
            return read_compact_dates(str(int(value)) if _DAY_WORDS.search(self._name) else shown(cell))
        return read_compact_dates(shown(cell))

    def _may_be_short_dates(self) -> bool:
        """Whether cells such as 260301 are neither times, a spreadsheet's day numbers, nor months such as 202603."""
        texts = list(map(shown, self._distinct))
        is_named = re.search(r"dat[eu]|tag|dag|fecha", self._name, re.IGNORECASE)
        return bool(is_named) and any(len(text) > 5 and not _MONTH.fullmatch(text) for text in texts)

    def _text(self, doubt: str = "") -> Column:
        texts = {cell: shown(cell) or None for cell in set(self._cells)}
        return Column(self._name, "TEXT", list(map(texts.get, self._cells)), [] if doubt else self._notes, doubt)

    def _where(self, cell: Cell) -> str:
        return f"{cited(cell)} in row {self._row_numbers[self._cells.index(cell)]:,}"

    def _of_numbers(self, usual_mark: Callable[[], str | None]) -> Column:
        unclear = next((cell for cell, number in self._numbers.items() if number.ambiguous), None)
        mark = next(iter(self.marks)) if len(self.marks) == 1 else self._hints.decimal_mark
        if unclear is not None and not mark and not self.marks:
            mark = usual_mark()
        if unclear is not None and mark is None:
            either = " or ".join(shown(float(value)) for value in self._numbers[unclear].readings.values())
            raise _Doubt(f'{self._where(unclear)} could be {either}. Pass decimal_mark "." or ",".')
        if "," in self.marks or unclear is not None:
            self._notes.append("both decimal marks" if len(self.marks) > 1 else f'decimal mark "{mark}"')
        self._check_units(self._numbers)
        exact = {cell: number.value(mark) for cell, number in self._numbers.items()}
        if any(number.side for number in self._numbers.values()):
            exact = self._signed(exact)
        whole = not self.marks and all(value == int(value) and abs(value) < 2**53 for value in exact.values())
        if exact and _DATE_NAME.search(self._name) and all(_FIRST_DAY < day < _LAST_DAY for day in exact.values()):
            self._notes.append(f"probably a spreadsheet's day numbers, so use date({self._name} + 2415018.5)")
        values: dict[Cell, Value] = dict(zip(exact, map(int if whole else float, exact.values()), strict=True))
        return self._column("INTEGER" if whole else "REAL", values, "a number")

    def _signed(self, amounts: Mapping[Cell, Decimal]) -> dict[Cell, Decimal]:
        """Gives a sign to amounts that are marked `DR` or `CR`."""
        sides = {cell: number.side for cell, number in self._numbers.items() if amounts[cell]}
        examples = {side: cell for cell, side in reversed(sides.items())}
        fix = f"To treat them apart, {self._as_text}."
        if len(examples) == 3:
            raise _Doubt(f"{self._where(examples[None])} is not marked as a debit or a credit, as others are. {fix}")
        for cell, side in sides.items():
            if side is Side.CREDIT and amounts[cell] < 0:
                raise _Doubt(f"{self._where(cell)} is both a credit and negative. {fix}")
        negative = Side.DEBIT
        # A card's statement marks only its credits, and its charges are positive.
        if Side.DEBIT not in examples and any(side is None and amounts[cell] > 0 for cell, side in sides.items()):
            negative = Side.CREDIT
        if negative in examples:
            self._notes.append(f"{negative.value}s such as {self._where(examples[negative])} are negative")
        elif Side.CREDIT in examples:
            self._notes.append(f"credits such as {self._where(examples[Side.CREDIT])} are positive")
        return {cell: -abs(amount) if sides.get(cell) is negative else amount for cell, amount in amounts.items()}

    def _check_units(self, numbers: Mapping[Cell, Number]) -> None:
        if not any(number.unit for number in numbers.values()):
            return
        examples = {number.unit: cell for cell, number in reversed(list(numbers.items())) if number.value()}
        units = sorted(examples.keys() - {""})
        if len(units) > 1 or (units and "" in examples and not is_currency(units[0])):
            one, other, *_ = (self._where(examples[unit]) for unit in [*units, ""] if unit in examples)
            raise _Doubt(f"{one} and {other} have different units. To treat them apart, {self._as_text}.")
        if units:
            self._notes.append("percentages as fractions, so 5% is 0.05" if units == ["%"] else f"in {units[0]}")

    def _of_dates(self, dates: Mapping[Cell, dict[str, str]], are_compact: bool = False) -> Column:
        fitting = [order for order in ORDERS if all(order in readings for readings in dates.values())]
        asked = self._hints.date_order
        if asked and (asked in fitting or len(fitting) != 1):
            fitting = [asked]
        elif len(fitting) > 1 and not are_compact and not any("-" in str(cell) for cell in dates):
            fitting = [order for order in fitting if order != "year-first"]  # 31/01/24 is not in 2031.
        fix = f"Pass date_order {' or '.join(map(repr, fitting or ORDERS[:2]))}.".replace("'", '"')
        if not fitting:
            one = next(iter(dates))
            other = next(cell for cell in dates if next(iter(dates[one])) not in dates[cell])
            raise _Doubt(f"{self._where(one)} and {self._where(other)} put day and month in different orders. {fix}")
        for cell, readings in dates.items():
            if len(either := sorted({readings.get(order, "") for order in fitting})) > 1:
                raise _Doubt(f"{self._where(cell)} could be {' or '.join(either)}. {fix}")
        order = fitting[0]
        if any(len(readings) < len(ORDERS) or len(set(readings.values())) > 1 for readings in dates.values()):
            self._notes.append(f"{order} dates, now ISO")
        if any(len(readings.get(order, "")) > len("2026-01-31") for readings in dates.values()):
            self._notes.append(f"with times of day, so compare date({self._name}) with a day")
        column = self._column("DATE", {cell: days[order] for cell, days in dates.items() if order in days}, "a date")
        column.has_compact_dates = are_compact
        return column

    def _column(self, kind: str, values: Mapping[Cell, Value], expected: str) -> Column:
        unreadable = [cell for cell in self._distinct if cell not in values]
        if unreadable and not self._hints.skip_unreadable:
            listed = ", ".join(map(self._where, unreadable[:5])) + (", …" if len(unreadable) > 5 else "")
            raise _Doubt(
                f"not every cell is {expected}: {listed}. Pass skip_unreadable to make such cells NULL, "
                f"or {self._as_text}."
            )
        typed = list(map(values.get, self._cells))
        if nulls := typed.count(None):
            example = (
                unreadable[0] if unreadable else max((cell for cell in self._counts if cell not in values), key=bool)
            )
            such = f"such as {self._where(example)}" if example else "being empty"
            self._notes.append(f"{counted(nulls, 'cell is', 'cells are')} NULL, {such}")
        return Column(self._name, kind, typed, self._notes)

    def _note_spellings(self) -> None:
        seen: dict[str, Cell] = {}
        for cell in self._distinct[:_MOST_LABELS]:
            first = seen.setdefault(unicodedata.normalize("NFKC", str(cell)).casefold().rstrip("."), cell)
            if first != cell:
                self._notes.append(f"spellings differ, as in {cited(first)} and {cited(cell)}")
                return
