"""Reads OpenDocument spreadsheets, which store each cell's text as it is shown beside its value."""

import io
import re
import zipfile
from collections import defaultdict
from datetime import timedelta
from functools import cache
from itertools import product

from lxml import etree

from fabr.documents.cells import Cell, Unknown, tidy
from fabr.documents.checks import encrypted
from fabr.documents.numbers import read_number
from fabr.documents.workbooks.formats import SHARED_SYMBOLS, number_format
from fabr.documents.workbooks.sheet import LAST_COLUMN, Formula, Place, Sheet, check_extent
from fabr.documents.workbooks.stored import cell_of, stored_sheets
from fabr.documents.workbooks.xml import elements

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_ERROR = re.compile(r"#[A-Z/0]+[!?]?|Err:\d+")
_SHOWN_NUMBER = re.compile(r"(\D*)(\d(?:.*\d)?)(\D*)")
_DURATION = re.compile(r"(-?)PT(\d+)H(\d+)M([\d.]+)S")


def sheets_of(name: str, data: bytes) -> list[Sheet]:
    archive = zipfile.ZipFile(io.BytesIO(data))
    if b"encryption-data" in archive.read("META-INF/manifest.xml"):
        raise encrypted(name)
    scans: defaultdict[str, _Scan] = defaultdict(lambda: _Scan(name))
    for element in elements(archive.read("content.xml"), f"{_TABLE}table-row", f"{_TABLE}table-column"):
        title = next(element.iterancestors(f"{_TABLE}table")).get(f"{_TABLE}name", "")
        scans[title].sheet.name = title
        if element.tag.endswith("row"):
            scans[title].read_row(element)
        else:
            scans[title].read_column(element)
    sheets = stored_sheets(name, data, {title: scan.sheet for title, scan in scans.items()})
    for scan in scans.values():
        scan.sheet.flag_stand_ins(scan.without_value)
    return sheets


class _Scan:
    def __init__(self, file_name: str) -> None:
        self.sheet = Sheet("")
        self.without_value: list[Place] = []
        self._file_name = file_name
        self._next_row = self._next_column = self._width = 0

    def read_column(self, element: etree._Element) -> None:
        columns = _repeated(element, "columns", self._next_column)
        self._next_column = columns.stop
        if _is_hidden(element):
            self.sheet.hidden_columns.update(columns[:LAST_COLUMN])

    def read_row(self, element: etree._Element) -> None:
        rows, columns = _repeated(element, "rows", self._next_row), range(0)
        self._next_row = rows.stop
        is_hidden = _is_hidden(element)
        for cell in element:
            attributes = {_local(key): value for key, value in cell.items()}
            columns = range(columns.stop, columns.stop + int(attributes.get("number-columns-repeated", 1)))
            if len(cell) or "value-type" in attributes or "formula" in attributes:
                self._width = max(self._width, columns.stop)
                check_extent(self._file_name, rows.stop, self._width)
                self._read_cell(cell, attributes, rows, columns)
                if is_hidden:
                    self.sheet.hidden_rows.update(rows)

    def _read_cell(self, cell: etree._Element, attributes: dict[str, str], rows: range, columns: range) -> None:
        if span := attributes.get("number-rows-spanned"):
            self.sheet.merges.append(((rows[0], columns[0]), (rows[0] + int(span) - 1, columns[0])))
        if (better := _formatted(cell, attributes)) is not None:
            for place in product(rows, columns):
                self.sheet.put(place, better)
        if source := attributes.get("formula"):
            self.sheet.formulas |= dict.fromkeys(product(rows, columns), Formula(re.sub(r"^\w+:", "", source)))
            if not len(cell) and not any(key.endswith("value") for key in attributes):
                self.without_value += product(rows, columns)


@cache
def _local(attribute: str) -> str:
    """Its name without the namespace. LibreOffice adds a `value-type` of its own, which also tells errors."""
    return ("own-" if "calcext" in attribute else "") + attribute.rpartition("}")[2]


def _repeated(element: etree._Element, what: str, start: int) -> range:
    return range(start, start + int(element.get(f"{_TABLE}number-{what}-repeated", 1)))


def _is_hidden(element: etree._Element) -> bool:
    return element.get(f"{_TABLE}visibility") in ("collapse", "filter")


def _formatted(cell: etree._Element, attributes: dict[str, str]) -> Cell | None:
    """None if the stored value says all."""
    if "time-value" in attributes and (duration := _DURATION.fullmatch(attributes["time-value"])):
        sign, hours, minutes, seconds = duration.groups()
        return cell_of(timedelta(hours=int(hours), minutes=int(minutes), seconds=float(seconds)) * (-1 if sign else 1))
    kind, stored = attributes.get("value-type"), attributes.get("value", "")
    is_error = attributes.get("own-value-type") == "error"
    if not stored and not is_error:
        return None
    line = cell[-1] if len(cell) else cell  # A comment would come before it.
    text = tidy("".join(line.itertext()) if len(line) else line.text or "")
    if is_error or _ERROR.fullmatch(text):
        return Unknown(text)
    if kind == "percentage":
        return number_format("0%").applied_to(float(stored))
    return None if text == stored and kind == "float" else _as_shown(float(stored), text, attributes.get("currency"))


def _as_shown(value: float, text: str, currency: str | None) -> Cell:
    """Gives the value the unit or the leading zeros that its text has."""
    before, digits, after = found.groups() if (found := _SHOWN_NUMBER.fullmatch(text)) else ("", "", "")
    before = before.rstrip(",.")
    symbol = (before + after).strip("-+() ")
    if currency and (not symbol or symbol in SHARED_SYMBOLS):
        before, after = "", f" {currency}"
    if symbol.upper() in ("DR", "CR") or (not currency and _is_identifier(value, digits)):
        return text
    pattern = "0.00" if digits[-3:-2] in (".", ",") else "0"
    if after.strip() in ("K", "M") or (symbol and not currency and _is_scaled(value, digits)):
        pattern += ","
    return number_format(f'"{before}"{pattern}"{after}"').applied_to(value)


def _is_identifier(value: float, digits: str) -> bool:
    has_all_digits = value.is_integer() and re.sub(r"\D", "", digits).lstrip("0") == f"{value:.0f}"
    return has_all_digits and (digits.startswith("0") or not read_number(digits))


def _is_scaled(value: float, digits: str) -> bool:
    """Whether the value is shown in thousands or millions."""
    number = read_number(digits)
    return number is not None and all(abs(float(reading) - abs(value)) >= 1 for reading in number.readings.values())
