"""Reads xlsx and xlsm workbooks: the stored values, and the formats, formulas and hidden rows beside them."""

import posixpath
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import product

from lxml import etree

from fabr.documents.office.package import Package
from fabr.documents.workbooks.formats import BUILT_IN, NumberFormat, number_formats
from fabr.documents.workbooks.formulas import Doubted, compute
from fabr.documents.workbooks.sheet import LAST_COLUMN, Formula, Place, Sheet, check_extent
from fabr.documents.workbooks.stored import stored_sheets
from fabr.documents.workbooks.xml import elements, is_true, root_of

_PLAIN = NumberFormat()


def sheets_of(name: str, data: bytes) -> list[Sheet]:
    scans = scans_of(name, data)
    sheets = stored_sheets(name, data, {scan.sheet.name: scan.sheet for scan in scans})
    if doubted := [scan.doubted for scan in scans if scan.doubted]:
        compute(data, doubted, sum(scan.cell_count for scan in scans), sum(len(one.formulas) for one in sheets))
    return sheets


def scans_of(name: str, data: bytes) -> list["Scan"]:
    package = WorkbookPackage(data)
    scans = [Scan(name, title, part, package) for title, part in package.sheet_parts()]
    # A program that cannot compute stores nothing, or 0. A file that shows no sign of that may hold true zeros.
    are_all_zero = not any(scan.has_results for scan in scans)
    asks_to_compute = package.asks_to_compute()
    is_from_office = package.is_from_office() and not asks_to_compute
    keeps_zeros = is_from_office or not (asks_to_compute or are_all_zero)
    for scan in scans:
        zeros = scan.zeros if are_all_zero or not is_from_office else {}
        if scan.without_value or zeros:
            scan.doubted = Doubted(scan.sheet, scan.without_value | zeros, set(zeros) if keeps_zeros else set())
    return scans


class WorkbookPackage(Package):
    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        self._workbook = root_of(self.read("xl/workbook.xml"))

    def sheet_parts(self) -> Iterator[tuple[str, str]]:
        targets = {link.get("Id"): link.get("Target", "") for link in root_of(self.read("xl/_rels/workbook.xml.rels"))}
        for sheet in self._workbook.iterfind("{*}sheets/{*}sheet"):
            link = next((value for key, value in sheet.items() if key.endswith("}id")), None)
            if target := targets.get(link):
                part = target if target.startswith(("/", "xl/")) else f"xl/{target}"
                yield sheet.get("name"), posixpath.normpath(part).lstrip("/")

    @cached_property
    def formats(self) -> dict[str | None, NumberFormat]:
        """By the style that a cell names. A cell that names none has the first."""
        if not self.has("xl/styles.xml"):
            return {}
        styles = root_of(self.read("xl/styles.xml"))
        codes = {str(number): code for number, code in BUILT_IN.items()}
        codes |= {one.get("numFmtId"): one.get("formatCode", "") for one in styles.iterfind("{*}numFmts/{*}numFmt")}
        formats = number_formats(codes.get(one.get("numFmtId"), "") for one in styles.iterfind("{*}cellXfs/{*}xf"))
        return {None: formats[0] if formats else _PLAIN} | {str(index): one for index, one in enumerate(formats)}

    def asks_to_compute(self) -> bool:
        return any(is_true(options.get("fullCalcOnLoad")) for options in self._workbook.iterfind("{*}calcPr"))

    def is_from_office(self) -> bool:
        """Excel saves the order in which it computed, and LibreOffice saves its name."""
        return self.has("xl/calcchain.xml") or self._workbook.find("{*}fileVersion[@appName='Calc']") is not None


class Scan:
    """One pass over a sheet's XML, for what calamine leaves out."""

    def __init__(self, file_name: str, name: str, part: str, package: WorkbookPackage) -> None:
        xml, formats = package.read(part), package.formats
        self.sheet = Sheet(name)
        self.part = part
        self.doubted: Doubted | None = None  # The formulas whose values are missing or are stand-ins.
        self.without_value: dict[Place, NumberFormat] = {}  # Formulas, as are `zeros`.
        self.zeros: dict[Place, NumberFormat] = {}
        self.has_results = False
        self.cell_count = 0
        self._file_name = file_name
        self._formats = formats
        self._meaningful = {style: one for style, one in formats.items() if one.adds_meaning}
        self._has_formulas = any(end in xml for end in (b"</f>", b":f>"))
        self._shared: dict[str, Formula] = {}
        self._array_cells: set[Place] = set()
        self._height = self._width = 0
        row = -1
        for element in elements(xml, "{*}row", "{*}col"):
            if element.tag.endswith("row"):
                row = int(element.get("r") or row + 2) - 1
                self._read_row(element, row)
            elif _is_hidden(element, "width"):
                last = min(int(element.get("max")), LAST_COLUMN)
                self.sheet.hidden_columns.update(range(int(element.get("min")) - 1, last))
        for place in self._array_cells:  # These have no value in the file, because they were not met.
            self.without_value[place] = _PLAIN

    def _read_row(self, element: etree._Element, row: int) -> None:
        if _is_hidden(element, "ht"):
            self.sheet.hidden_rows.add(row)
        if not len(element):
            return
        self.cell_count += len(element)
        last = element[-1]
        if not self._has_formulas and not self._meaningful and len(last) and last.get("r"):
            self._reach(row, _column_of(last))  # Most of the time goes into visiting cells, and here none needs it.
            return
        column, last_filled = -1, -1
        for cell in element:
            column = _column_of(cell) if cell.get("r") else column + 1
            if not len(cell):
                continue
            last_filled = column
            if self._has_formulas and (cell[0].tag[-1] == "f" or (row, column) in self._array_cells):
                self._read_formula(cell, (row, column))
            if (number_format := self._meaningful.get(cell.get("s"))) and cell.get("t", "n") == "n":
                value = cell[-1]
                if value.tag[-1] == "v" and value.text:
                    self._reach(row, column)
                    self.sheet.put((row, column), number_format.applied_to(float(value.text)))
        if last_filled >= 0:
            self._reach(row, last_filled)

    def _reach(self, row: int, column: int) -> None:
        if row >= self._height or column >= self._width:
            self._height, self._width = max(self._height, row + 1), max(self._width, column + 1)
            check_extent(self._file_name, self._height, self._width)

    def _read_formula(self, cell: etree._Element, place: Place) -> None:
        value = None
        for child in cell:
            if child.tag[-1] == "f":
                self.sheet.formulas[place] = self._formula(child, place)
            elif child.tag[-1] == "v":
                value = child.text or ("" if cell.get("t") == "str" else None)
            elif child.tag.endswith("is"):
                value = "".join(child.itertext())
        self._array_cells.discard(place)
        if value in (None, "0.0"):  # Java programs store 0.0 as a stand-in. Excel would write 0.
            self.without_value[place] = self._formats.get(cell.get("s"), _PLAIN)
        elif value in ("", "0") and cell.get("t") != "s":
            self.zeros[place] = self._formats.get(cell.get("s"), _PLAIN)
        else:
            self.has_results = True

    def _formula(self, element: etree._Element, place: Place) -> Formula:
        source = f"={element.text.removeprefix('=')}" if element.text else ""
        kind = element.get("t")
        if kind == "shared" and source:
            self._shared[element.get("si")] = Formula(source, place)
        elif kind == "shared":
            return self._shared.get(element.get("si"), Formula(""))
        elif kind == "array" and ":" in element.get("ref", ""):
            corner = element.get("ref").partition(":")[2].replace("$", "")
            letters = corner.rstrip("0123456789")
            bottom, right = int(corner.removeprefix(letters)) - 1, _column(letters)
            self._reach(bottom, right)
            self._array_cells.update(product(range(place[0], bottom + 1), range(place[1], right + 1)))
        return Formula(source)


def _is_hidden(element: etree._Element, size: str) -> bool:
    """Filtering and collapsing hide a row in the same way as the person does."""
    return is_true(element.get("hidden")) or element.get(size) in ("0", "0.0")


def _column_of(cell: etree._Element) -> int:
    return _column(cell.get("r").rstrip("0123456789"))


@cache
def _column(letters: str) -> int:
    number = 0
    for letter in letters.upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1
