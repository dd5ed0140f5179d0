"""The cells of a table as a file holds them, and how values are printed."""

import math
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from fabr.core.text import one_line, shorten

_MOST_SPANS = 10


class Unknown(str):
    """A cell whose value the file does not have: an error, or a formula that was never computed."""


@dataclass(frozen=True)
class AmountFormat:
    """What a number format puts around a number, such as a currency or a percent sign."""

    unit: str
    before: str
    after: str
    decimals: int  # The fewest to show.


class Formatted(float):
    """A number whose format gives it a unit. It keeps its full value, so 10% is 0.1."""

    __slots__ = ("format",)
    format: AmountFormat

    @property
    def unit(self) -> str:
        return self.format.unit

    @property
    def text(self) -> str:
        """Never rounded, so that the figures that are read add up to the sum that is queried."""
        size = without_noise(abs(self) * 100) if self.unit == "%" else abs(self)
        digits = f"{size:.{self.format.decimals}f}"
        if float(digits) != size and float(digits) != without_noise(size):
            digits = shown(size)
        return f"{'-' if self < 0 else ''}{self.format.before}{digits}{self.format.after}"

    def __eq__(self, other: object) -> bool:
        """€5 is not $5, or a column's distinct cells would lose one of the two currencies."""
        return isinstance(other, Formatted) and float.__eq__(self, other) and self.unit == other.unit

    __hash__ = float.__hash__


Cell = str | float  # An empty cell is "", and a sheet's dates are ISO text.


@dataclass
class Grid:
    """A CSV file or a sheet. `rows[0]` is row 1."""

    name: str
    origin: str
    rows: list[list[Cell]]
    separator: str | None = None
    hidden_rows: set[int] = field(default_factory=set)  # By their numbers.
    notes: list[str] = field(default_factory=list)  # What a query's result must say about the sheet.
    # Only a table of Fabr's own has these, which stay text. It has its headings in row 1, and no totals or remarks.
    exact_columns: list[str] = field(default_factory=list)


def tidy(text: str) -> str:
    """Normalises Unicode, and removes invisible characters and surrounding space."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).replace("\xa0", " ").replace("\u202f", " ").strip("\ufeff\u200b")
    return text.replace("\0", "").strip()


def tidy_all(texts: Sequence[str]) -> list[str]:
    """As `tidy` on each. Plain ASCII has only space to lose."""
    joined = "".join(texts)
    return list(map(str.strip if joined.isascii() and "\0" not in joined else tidy, texts))


def without_noise(number: float) -> float:
    """Removes the floating-point error from an amount, such as the result of 0.1 + 0.2 or 1234.2 - 1234.1."""
    if float(f"{number:.12g}") == number or math.isnan(number):
        return number
    rounded = round(number, 4)
    # The error left by a subtraction has few significant bits, unlike a value that really is tiny.
    if abs(number - rounded) < max(1e-9, abs(number) * 1e-14) and number.as_integer_ratio()[1] <= 2**62:
        return rounded
    return float(f"{number:.15g}")


def shown(value: object) -> str:
    if isinstance(value, Formatted):
        return value.text
    if isinstance(value, float):  # Adding 0.0 turns -0.0 into 0.0.
        return repr(value + 0.0 if value.is_integer() else without_noise(value) + 0.0).removesuffix(".0")
    if isinstance(value, bytes):
        return f"[{len(value):,} bytes]"
    return "NULL" if value is None else str(value)


def cited(value: object) -> str:
    return f"`{shorten(shown(value), 60)}`"


def spans(noun: str, numbers: Iterable[int], label: Callable[[int], str] = str) -> str:
    """Such as `rows 3, 7-9`. Only the first few spans are named."""
    ordered = sorted(numbers)
    runs: list[list[int]] = []
    for number in ordered:
        if runs and runs[-1][1] == number - 1:
            runs[-1][1] = number
        else:
            runs.append([number, number])
    named = [label(first) if first == last else f"{label(first)}-{label(last)}" for first, last in runs[:_MOST_SPANS]]
    more = f", … ({len(ordered):,} in all)" if len(runs) > _MOST_SPANS else ""
    return f"{noun}{'s' if len(ordered) > 1 else ''} {', '.join(named)}{more}"


def table_line(values: Iterable[object]) -> str:
    return " | ".join(map(_in_line, values))


def _in_line(value: object) -> str:
    text = shown(value)
    if "  " in text or text != text.strip() or not text.isprintable():  # Few need it, and it is slow.
        text = one_line(text)
    return text.replace("|", "\\|")


def sql_name(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
