"""Numbers as people write them."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from fabr.documents.cells import Formatted
from fabr.documents.sides import Side, split_side

_CODES = "USD|EUR|GBP|CHF|JPY|CNY|CAD|AUD|NZD|SEK|NOK|DKK|PLN|CZK|HUF|INR|BRL|MXN|ZAR|SGD|HKD|KRW|TRY|RUB"
_CURRENCY = rf"(?:[A-Z]{{0,2}}\$|[€£¥₹₩₽₺₪₫₴₦฿]|{_CODES}|[Kk]r\.?|Fr\.|Rs\.?|zł|Kč)"
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_WORD = rf"(?<= )(?!(?i:{_MONTHS}))(?:[^\W\d_]|°){{1,5}}"
_NUMBER = re.compile(
    rf"(?P<before>[-+( ]*(?P<currency>{_CURRENCY})?[-+( ]*)"
    r"(?P<digits>[.,]?\d(?:[\d.,' ]*\d)?)(?:[.,]-|\.)?"
    r"(?P<exponent>[eE][-+]?\d\d?)?"
    rf"(?P<after>[-) ]*(?P<unit>{_CURRENCY}|%|{_WORD})?[-) ]*)"
)
_SIGNS = str.maketrans("\u2212\u2013\u2012\u2019\u02bc", "---''")
_SAME_DIGITS = bytes.maketrans(b"23456789", b"11111111")
_LONGEST = 48


def _written_with(mark: str, groupers: str) -> re.Pattern[str]:
    """A number with this decimal mark. Digits are grouped in threes, or as in India: 12,34,567."""
    grouped = rf"[1-9]\d{{0,2}}(?P<by>[{groupers}])(?:(?:\d{{3}}(?P=by))*|(?:\d\d(?P=by))+)\d{{3}}"
    return re.compile(rf"(?P<whole>\d*|{grouped})(?:[{mark}](?P<fraction>\d+))?")


_FORMS = {".": _written_with(".", ",' "), ",": _written_with(",", ".' ")}


class Number(NamedTuple):
    readings: dict[str, Decimal]  # Its value under each decimal mark that fits.
    unit: str = ""
    side: Side | None = None  # If it is marked `DR` or `CR`. The readings are without that mark.

    @property
    def ambiguous(self) -> bool:
        return len(self.readings) > 1 and self.readings["."] != self.readings[","]

    def value(self, mark: str | None = None) -> Decimal:
        return self.readings[mark] if mark and mark in self.readings else next(iter(self.readings.values()))


def is_currency(unit: str) -> bool:
    return bool(re.fullmatch(_CURRENCY, unit))


def read_number(cell: str | float) -> Number | None:
    if isinstance(cell, float):
        return Number(dict.fromkeys(_FORMS, Decimal(repr(cell))), cell.unit if isinstance(cell, Formatted) else "")
    if len(cell) > _LONGEST:
        return None
    if not cell.isascii():
        if any(unicodedata.category(letter) == "No" for letter in cell):
            return None  # Normalising would turn 10² into 102.
        cell = unicodedata.normalize("NFKC", cell).translate(_SIGNS)
    number = _read_amount(cell.removeprefix("'"))
    if (not number or number.unit) and (marked := split_side(cell)) and (amount := _read_amount(marked[0])):
        return amount._replace(side=marked[1])
    return number


def _read_amount(text: str) -> Number | None:
    form = _form_of(text.encode().translate(_SAME_DIGITS))
    if form is None:
        return None
    sign, digits, exponent, groupers, unit = form
    readings = {}
    for mark, grouper in groupers.items():
        value = Decimal(sign + text[digits].replace(grouper, "").replace(mark, ".") + text[exponent])
        readings[mark] = value.scaleb(-2) if unit == "%" else value
    return Number(readings, unit)


class _Form(NamedTuple):
    """How a number is written, whichever digits it has."""

    sign: str
    digits: slice
    exponent: slice
    groupers: dict[str, str]  # What groups the digits, if anything does, under each decimal mark that fits.
    unit: str


@lru_cache(maxsize=4_096)  # A column has many numbers, but few ways of writing them.
def _form_of(shape: bytes) -> _Form | None:
    found = _NUMBER.fullmatch(shape.decode())
    if not found or (found["currency"] and found["unit"] and not is_currency(found["unit"])):
        return None
    if (found["exponent"] or "").isalnum() and len(found["digits"]) > 1 and found["digits"].isdigit():
        return None  # A code, such as 12E34.
    signs = re.sub(r"[^-+()]", "", found["before"] + found["after"])
    if signs not in ("", "+", "-", "()"):
        return None
    groupers = {}
    for mark, form in _FORMS.items():
        parts = form.fullmatch(found["digits"])
        if parts and not (parts["by"] and found["exponent"]):
            groupers[mark] = parts["by"] or ""
    sign, unit = "-" if signs in ("-", "()") else "", found["unit"] or found["currency"] or ""
    return (
        _Form(sign, slice(*found.span("digits")), slice(*found.span("exponent")), groupers, unit) if groupers else None
    )
