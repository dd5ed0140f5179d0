"""The cells of a table as a file holds them, and how values are printed."""

import math
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from fabr.core.text import one_line, shorten


class Unknown(str):
    """A cell whose value the file does not have: an error, or a formula that was never computed."""


Cell = str | float  # An empty cell is "", and a sheet's dates are ISO text.


@dataclass
class Grid:
    """A CSV file or a sheet. `rows[0]` is row 1."""

    name: str
    origin: str
    rows: list[list[Cell]]
    separator: str | None = None
    hidden: bool = False


def tidy(text: str) -> str:
    """Normalises Unicode, and removes invisible characters and surrounding space."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).replace("\xa0", " ").replace("\u202f", " ").strip("\ufeff\u200b")
    return text.replace("\0", "").strip()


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
    if isinstance(value, float):  # Adding 0.0 turns -0.0 into 0.0.
        return repr(value + 0.0 if value.is_integer() else without_noise(value) + 0.0).removesuffix(".0")
    if isinstance(value, bytes):
        return f"[{len(value):,} bytes]"
    return "NULL" if value is None else str(value)


def cited(value: object) -> str:
    return f"`{shorten(shown(value), 60)}`"


def table_line(values: Iterable[object]) -> str:
    return " | ".join(one_line(shown(value)).replace("|", "\\|") for value in values)


def sql_name(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
