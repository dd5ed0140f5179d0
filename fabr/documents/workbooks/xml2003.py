"""Reads the XML workbooks of Excel 2003, which many programs still export with the ending .xls."""

import re

from lxml import etree

from fabr.documents.cells import Cell, Unknown, tidy
from fabr.documents.workbooks.formats import NumberFormat, number_formats
from fabr.documents.workbooks.sheet import LAST_COLUMN, Formula, Place, Sheet, check_extent
from fabr.documents.workbooks.xml import elements, is_true

NAMESPACE = "urn:schemas-microsoft-com:office:spreadsheet"

_NAMED_FORMATS = {"Percent": "0.00%", "Currency": "$0.00", "Euro Currency": "€0.00"}


def sheets_of(name: str, text: str) -> list[Sheet]:
    xml = re.sub(r"^\s*<\?xml[^>]*>", "", text).encode()  # The declared encoding is no longer that of the bytes.
    formats: dict[str | None, NumberFormat] = {}
    sheets, scan = [], _Scan(name)
    for element in elements(xml, "{*}Styles", "{*}Column", "{*}Row", "{*}Worksheet"):
        match etree.QName(element).localname:
            case "Styles":
                formats = _formats(element)
            case "Column":
                scan.read_column(element)
            case "Row" if element.getparent().tag.endswith("Table"):
                scan.read_row(element, formats)
            case "Worksheet":
                scan.sheet.name = _get(element, "Name") or ""
                scan.sheet.hidden = "Hidden" in element.findtext("{*}WorksheetOptions/{*}Visible", "")
                scan.sheet.flag_stand_ins(scan.without_value)
                sheets.append(scan.sheet)
                scan = _Scan(name)
    return sheets


def _formats(styles: etree._Element) -> dict[str | None, NumberFormat]:
    codes: dict[str | None, str] = {}
    for style in styles:
        own = style.find("{*}NumberFormat")
        code = codes.get(_get(style, "Parent"), "") if own is None else _get(own, "Format") or ""
        codes[_get(style, "ID")] = _NAMED_FORMATS.get(code, "" if code == "General Number" else code)
    return dict(zip(codes, number_formats(codes.values()), strict=True))


class _Scan:
    def __init__(self, file_name: str) -> None:
        self.sheet = Sheet("")
        self.without_value: list[Place] = []
        self._file_name = file_name
        self._column_styles: dict[int, str | None] = {}
        self._next_row = self._next_column = self._width = 0

    def read_column(self, element: etree._Element) -> None:
        columns = _covered(element, "Span", self._next_column)[:LAST_COLUMN]
        self._next_column = columns.stop
        self._column_styles |= dict.fromkeys(columns, _get(element, "StyleID"))
        if is_true(_get(element, "Hidden")):
            self.sheet.hidden_columns.update(columns)

    def read_row(self, element: etree._Element, formats: dict[str | None, NumberFormat]) -> None:
        rows, columns = _covered(element, "Span", self._next_row), range(0)
        self._next_row = rows.stop
        if is_true(_get(element, "Hidden")):
            self.sheet.hidden_rows.add(rows[0])
        for cell in element.iterfind("{*}Cell"):
            columns = _covered(cell, "MergeAcross", columns.stop)
            place, data, source = (rows[0], columns[0]), cell.find("{*}Data"), _get(cell, "Formula")
            if data is None and not source:
                continue
            self._width = max(self._width, columns[0] + 1)
            check_extent(self._file_name, rows[0] + 1, self._width)
            if below := int(_get(cell, "MergeDown") or 0):
                self.sheet.merges.append((place, (rows[0] + below, columns[0])))
            if data is not None:
                style = _get(cell, "StyleID") or _get(element, "StyleID") or self._column_styles.get(columns[0])
                self.sheet.put(place, _cell(data, formats.get(style, NumberFormat())))
            if source:
                self.sheet.formulas[place] = Formula(source)
                if data is None or (self.sheet.at(place) == "" and _get(data, "Type") != "String"):
                    self.without_value.append(place)


def _cell(data: etree._Element, number_format: NumberFormat) -> Cell:
    text = tidy("".join(data.itertext()))
    match _get(data, "Type"):
        case "Number" if re.fullmatch(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d\d?)?", text):
            return number_format.applied_to(float(text))
        case "DateTime":  # A time alone is stored on the day before Excel's first.
            return text.removeprefix("1899-12-31T").removesuffix(".000").removesuffix("T00:00:00").replace("T", " ")
        case "Boolean":
            return str(is_true(text)).upper()
        case "Error":
            return Unknown(text)
    return text


def _covered(element: etree._Element, extra: str, start: int) -> range:
    """The rows or columns that an element stands for. It follows the one before, unless it gives its own index."""
    start = int(_get(element, "Index") or start + 1) - 1
    return range(start, start + 1 + int(_get(element, extra) or 0))


def _get(element: etree._Element, attribute: str) -> str | None:
    value: str | None = element.get(f"{{{NAMESPACE}}}{attribute}") or element.get(attribute)
    return value
