"""Gives the formulas of a new workbook their values, and formats to match the cells that they use."""

import csv
import math
import re
from collections.abc import Container, Iterator
from contextlib import suppress
from datetime import datetime

from cellrune import RangeValue, Workbook
from openpyxl.utils import column_index_from_string

from fabr.core import charsets
from fabr.core.errors import Refused
from fabr.core.text import shorten
from fabr.documents.delimited import separator_of, split
from fabr.documents.makers.sheet_text import Sheet
from fabr.documents.makers.typed_cells import DATE, Cell
from fabr.documents.workbooks.formulas import calculate, failure
from fabr.documents.workbooks.sheet import address

_STRING = re.compile(r'"[^"]*"')
_REFERENCE = re.compile(r"(?:'([^']+)'!|(\w+)!)?\$?\b([A-Z]{1,3})(?:\$?(\d+)\b(?![(!])(?::[$A-Z\d]+)?|:\$?[A-Z]+\b)")
_REACHES_OUT = re.compile(
    r"(?i)\||\[[^\]]*\][^!(]*!|(?:HYPERLINK|WEBSERVICE|IMAGE|IMPORT\w+|RTD|CALL|DDE|REGISTER(?:\.ID)?)\s*\("
)
_GIVES_DATE = re.compile(r"(?i)=(?:DATE|TODAY|NOW|EDATE|EOMONTH|WORKDAY)\([^()]*\)(?:[-+]\d+)?")
_KEEPS_DATE = re.compile(r"(?i)=(?:(?:MIN|MAX)\([^()]*\)|[^-+*/()&<>=]+(?:[-+]\d+)?)")


def formulas_of(sheets: list[Sheet]) -> Iterator[tuple[Sheet, int, int, Cell]]:
    for sheet in sheets:
        for row, cells in enumerate(sheet.rows):
            yield from ((sheet, row, column, cell) for column, cell in enumerate(cells) if cell.formula)


def keep_as_text(sheets: list[Sheet], tables_read: list[bytes], names: Container[str] = ()) -> list[str]:
    """What was copied from a CSV file, or would reach outside the workbook, is no formula. Returns those cells.

    `names` are those of the workbook's ranges and tables, in lower case.
    """
    copied, kept = _cells_like_formulas(tables_read), []
    for sheet, row, column, cell in formulas_of(sheets):
        code = _STRING.sub("", cell.formula)
        word = re.match(r"=\s*([^\W\d][\w.]*)", code)
        computes = _REFERENCE.search(code.upper()) or re.search(r"\w\(", code)
        is_words = word and word[1].lower() not in names and not computes
        if cell.formula in copied or _REACHES_OUT.search(code) or is_words:
            cell.value, cell.number_format, cell.formula = cell.formula, "@", ""
            kept.append(f"{sheet.name}!{address((row, column))}")
    return kept


def _cells_like_formulas(tables: list[bytes]) -> set[str]:
    found = set[str]()
    for table in tables:
        if b"=" in table and (decoded := charsets.decode(table)):
            with suppress(csv.Error):
                for row in split(decoded.text, separator_of(decoded.text)):
                    found.update(cell.strip() for cell in row if cell.startswith("="))
    return found


def fill_in_values(sheets: list[Sheet], draft: bytes, now: datetime) -> list[str]:
    """Returns the cells whose value is an error, such as #DIV/0!."""
    errors, by_name = [], {sheet.name: sheet for sheet in sheets}
    with Workbook.from_bytes(draft) as workbook:
        calculate(workbook, now)
        for sheet, row, column, cell in formulas_of(sheets):
            place = address((row, column))
            result: RangeValue = workbook.read_values(sheet.name, place, place)[0][0]
            if why := failure(result):
                raise Refused(
                    f"{sheet.name}!{place} cannot be computed ({why}): {shorten(cell.formula, 200)}. "
                    "Correct it, or put ' before it if it is text."
                )
            value = result.get("value", 0.0)
            assert isinstance(value, str | float | bool)
            cell.value = value
            if result["kind"] == "error":
                errors.append(f"{sheet.name}!{place} is {value}")
            elif isinstance(value, float):
                cell.number_format = _format_of(cell, column, sheet, by_name)
    return errors


def _format_of(cell: Cell, column: int, sheet: Sheet, sheets: dict[str, Sheet]) -> str:
    code = _STRING.sub("", cell.formula).replace(" ", "")
    used = [one.number_format for one in _cells_used(cell.formula, sheet, sheets) if one.number_format != "@"]
    if _GIVES_DATE.fullmatch(code) or (used and used[0].startswith(DATE) and _KEEPS_DATE.fullmatch(code)):
        return DATE
    heading = str(sheet.rows[sheet.heading or 0][column].value).lower()
    if "/" in code and "100" not in code and re.search(r"%|percent|share", heading):
        return "0.0%"
    is_whole = isinstance(cell.value, float) and cell.value.is_integer()
    amounts = [one for one in used if one and not one.startswith(DATE) and not one.endswith("%")]
    if len(used) == 1 and used[0].endswith("%") and not re.search(r"[*/]|COUNT", code):
        return used[0]
    if re.match(r"(?i)=COUNT", code) or not amounts or (len(amounts) > 1 and "/" in code):
        return _format_of_plain(float(str(cell.value)))
    fullest = max(amounts, key=len)
    return fullest if is_whole or "." in fullest else fullest.replace("#,##0", "#,##0.00")


def _format_of_plain(number: float) -> str:
    if round(number, 4) == number:
        return ""
    is_in_cents = math.isclose(number, round(number, 2))  # Binary sums give such values as 303.04999999999995.
    return "0.00" if is_in_cents else "0.00##"


def _cells_used(formula: str, own: Sheet, sheets: dict[str, Sheet]) -> Iterator[Cell]:
    """The first cell of each reference."""
    for quoted, bare, letters, number in _REFERENCE.findall(_STRING.sub("", formula)):
        rows, column = sheets.get(quoted or bare, own).rows, column_index_from_string(letters) - 1
        row = int(number or 2) - 1
        if 0 <= row < len(rows) and column < len(rows[row]):
            yield rows[row][column]
