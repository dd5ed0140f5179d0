"""Decides what each cell of a new workbook is: a number, a date, a formula or text."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import zip_longest

from fabr.core.text import a_few
from fabr.documents.numbers import is_currency, read_number

DATE = "yyyy-mm-dd"

_BOLD = re.compile(r"\*\*([^*].*)\*\*")
_ISO_DATE = re.compile(r"(?:19|2\d)\d\d-\d\d-\d\d(?:[ T]\d\d:\d\d(:\d\d)?)?")
_OTHER_DATE = re.compile(r"\d\d?[./-]\d\d?[./-]\d{2,4}")
_AMOUNT = re.compile(r"[^\d.,']*(\d+(?:[.,]\d+)*)(?![.,-])[^\d'-]*")
_DECIMAL_COMMA = re.compile(r"\D*\d[\d.]*,\d\d\D*")
_DECIMAL_POINT = re.compile(r"\D*(?:\d[\d,]*\.(?:\d\d?|\d{4,})|0\.\d{3})\D*")
_DOT_BEFORE_THREE_DIGITS = re.compile(r"\D*[1-9]\d{0,2}\.\d{3}[^\d%]*")
_CODE = re.compile(r"0\d+|\+\d{7,}|\d{16,}")
_HEADS_CODES = re.compile(
    r"(?i)(?:.*\W)?(?:(?:tele)?phone|tel|fax|zip|post(?:al)? ?code|plz)\W*(?:no\.?|number|code)?"
    r"|mobile (?:no\.?|number)"
)
_EXACT_DIGITS = 15


@dataclass
class Cell:
    value: str | float | bool | datetime  # A formula's is filled in when it has been computed.
    number_format: str = ""
    formula: str = ""
    is_bold: bool = False
    may_be_thousands: bool = False  # As `1.200 €` may, which was read as 1.2.


def typed_rows(rows: list[list[str]]) -> list[list[Cell]]:
    columns = [_typed_column(list(column)) for column in zip_longest(*rows, fillvalue="")]
    return [list(row) for row in zip(*columns, strict=True)]


def looks_like_figure(cell: Cell) -> bool:
    """Whether it stayed text unasked, though a reader would take it for a number or a date, such as `2,5` or `3 kg`."""
    if not isinstance(cell.value, str) or cell.number_format:
        return False
    return bool(_OTHER_DATE.fullmatch(cell.value) or read_number(cell.value))


def remarks_on_figures(texts: list[str], unclear: list[str]) -> list[str]:
    """Each is a list of addresses."""
    remarks = []
    if texts:
        way = "To count one, give it as 1234.5 or 2026-01-31."
        remarks.append(f"Saved as text among figures, so a sum leaves it out: {a_few(texts)}. {way}")
    if unclear:
        remarks.append(f"The dot was read as a decimal point in {a_few(unclear)}. If 1.200 means 1200, give it so.")
    return remarks


def _typed_column(texts: list[str]) -> list[Cell]:
    holds_codes = bool(_HEADS_CODES.fullmatch(texts[0][:100])) or any(map(_CODE.fullmatch, texts))
    mark = "," if any(_DECIMAL_COMMA.fullmatch(text) and _number(text, ",") for text in texts) else "."
    is_mark_known = mark == "," or any(map(_DECIMAL_POINT.fullmatch, texts))
    cells = []
    for text in texts:
        bold = _BOLD.fullmatch(text)
        cell = _typed(bold[1] if bold else text, mark, holds_codes)
        cell.is_bold = bool(bold)
        if isinstance(cell.value, float) and not is_mark_known:
            cell.may_be_thousands = bool(_DOT_BEFORE_THREE_DIGITS.fullmatch(text))
        cells.append(cell)
    return cells


def _typed(text: str, mark: str, holds_codes: bool) -> Cell:
    if re.match(r"'[-=+@\d]", text):
        return Cell(text[1:], "@")
    if re.match(r"=\s*[-+(]*[\w$'\"]", text):
        return Cell("", formula=text)
    if text in ("TRUE", "FALSE"):
        return Cell(text == "TRUE")
    if date := _ISO_DATE.fullmatch(text):
        with suppress(ValueError):
            time = " hh:mm:ss" if date[1] else " hh:mm" if ":" in text else ""
            return Cell(datetime.fromisoformat(text), DATE + time)
    if holds_codes and text.removeprefix("+").isdigit():
        return Cell(text, "@")
    return _number(text, mark) or Cell(text)


def _number(text: str, mark: str) -> Cell | None:
    """With a format that shows it as it was written."""
    amount = _AMOUNT.fullmatch(text)
    number = read_number(text) if amount else None
    if not amount or not number or number.side or re.match(r"0\d", amount[1]) or re.fullmatch(r"\(\d+\)", text):
        return None
    if mark not in number.readings and "." not in number.readings:
        return None
    whole, _, fraction = amount[1].partition(mark if mark in number.readings else ".")
    if sum(map(str.isdigit, whole)) > _EXACT_DIGITS:
        return None
    is_grouped = not whole.isdigit() or is_currency(number.unit)
    pattern = ("#,##0" if is_grouped else "0") + ("." + "0" * min(len(fraction), _EXACT_DIGITS) if fraction else "")
    if number.unit == "%":
        pattern += "%"
    elif is_currency(number.unit):
        gap = " " if " " in text else ""
        is_first = text.find(number.unit) < amount.start(1)
        pattern = f'"{number.unit}{gap}"{pattern}' if is_first else f'{pattern}"{gap}{number.unit}"'
    elif number.unit:
        return None
    is_plain = pattern == "0" and len(whole) < 11  # Excel shows a longer one as 1E+11.
    return Cell(float(number.value(mark)), "" if is_plain else pattern)
