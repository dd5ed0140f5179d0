"""Puts what the model gave into cells: as numbers, dates, formulas or text, in a format that shows them."""

import re
from datetime import datetime, timedelta
from typing import Any

from fabr.core.errors import Refused
from fabr.core.text import a_few
from fabr.documents.cells import Formatted
from fabr.documents.makers import formula_cells
from fabr.documents.makers.sheet_text import Sheet
from fabr.documents.makers.typed_cells import DATE, Cell, looks_like_figure, remarks_on_figures, typed_rows
from fabr.documents.values import CellInput
from fabr.documents.workbook_edits.grid import Grid, apply, bounds_of, cell_name, opened
from fabr.documents.workbook_edits.parts import NO_TEXT, Parts, empty
from fabr.documents.workbooks.formats import number_format
from fabr.documents.workbooks.formulas import epoch_of

_SPILLS = re.compile(r"(?i)=(SORT|SORTBY|UNIQUE|FILTER|SEQUENCE|TRANSPOSE|[HV]STACK|TEXTSPLIT|GROUPBY|PIVOTBY)\(")
_FIRST_CELL = re.compile(r"(?i)=(?:(?:SUM|AVERAGE|MIN|MAX|ROUND)\()*\$?([A-Z]{1,3})\$?(\d+)\b(?!\()([^/<>=&]*)")
_THIS_ROW = re.compile(r"([\w.]*)\[@(?:\[([^\]]+)\]|([^\[\]]+))\]")
_TIME = re.compile(r"(\d\d?):([0-5]\d)(?::([0-5]\d))?")
_OPERATOR = r"\s*(?:[-+*/^&]|[<>=]+)\s*"
_AREA = r"\$?[A-Z]{1,3}\$?\d+:\$?[A-Z]{1,3}\$?\d+"
_WORKS_ON_RANGE = re.compile(rf"{_AREA}{_OPERATOR}|.{_OPERATOR}{_AREA}")
_FIRST_CUSTOM_FORMAT = 164


class Entries:
    def __init__(self, data: bytes, sheet: str, given: dict[tuple[int, int], CellInput]) -> None:
        self._workbook = opened(data)
        self.grid = grid = Grid(self._workbook, sheet, near=[row for row, _ in given])
        self.formulas: dict[str, str] = {}  # By address.
        self.kept_as_text: list[str] = []
        self._given = given
        self._cells: dict[tuple[int, int], Cell] = {}
        self._formats: dict[str, Any] = {}  # Those that were set here, by address.
        self._format_ids: dict[str, int] = {}
        parts = Parts(data)
        self._names = {name.get("name").lower() for name in parts.xml("xl/workbook.xml").iter("{*}definedName")}
        self._names |= {table.get("displayName", "").lower() for _, table in parts.in_folder("tables")}
        taken = map(int, re.findall(rb'numFmtId="(\d+)"', parts.read("xl/styles.xml")))
        self._first_format = max([_FIRST_CUSTOM_FORMAT - 1, *taken]) + 1
        self._epoch = epoch_of(self._workbook)
        if blank := [(row, column) for row, column in given if column not in grid.row(row)]:
            # cellrune tells the format only of a cell that holds something.
            apply(self._workbook, *({"kind": "set_value", **self._place(*one), "value": NO_TEXT} for one in blank))
            self._workbook = opened(self._workbook.edits_to_bytes())

    def saved(self, tables_read: list[bytes]) -> bytes:
        self._cells = cells = {place: self._typed(value, *place) for place, value in sorted(self._given.items())}
        formulas = {place: cell for place, cell in cells.items() if cell.formula}
        formula_cells.keep_as_text([Sheet("", [list(formulas.values())], [])], tables_read, self._names)
        self.kept_as_text = [cell_name(*place) for place, cell in formulas.items() if not cell.formula]
        filled = [place for place, cell in cells.items() if cell.formula or cell.value != ""]
        self._require_unmerged(filled)
        changes = [change for place, cell in cells.items() for change in self._changes(cell, *place)]
        apply(self._workbook, *self._heading_looks(cells), *changes, *self._widened_tables(cells))
        return self._finished(self._workbook.edits_to_bytes(), {cell_name(*one) for one in cells.keys() - filled})

    def doubts(self) -> list[str]:
        """Remarks on what was saved as it was given, but may not be what was meant."""
        texts, other_units = [], []
        unclear = [cell_name(*place) for place, cell in self._cells.items() if cell.may_be_thousands]
        for (row, column), cell in self._cells.items():
            address = cell_name(row, column)
            if looks_like_figure(cell) and isinstance(self._neighbour(row, column), float):
                texts.append(address)
            elif isinstance(cell.value, float) and (cell.number_format or abs(cell.value) > 1):
                shown = number_format(self._format_at(address)["code"] or "").applied_to(cell.value)
                if isinstance(shown, Formatted) and _is_other_unit(cell, shown.unit):
                    other_units.append(f"{address} shows {shown.text}")
        in_format = [f"In the format that the cell has, {a_few(other_units)}."] if other_units else []
        return remarks_on_figures(texts, unclear) + in_format

    def _finished(self, data: bytes, emptied: set[str]) -> bytes:
        """cellrune cannot mark a formula as one that works on whole ranges."""
        arrays = {address for address, formula in self.formulas.items() if _is_array(formula)}
        if not arrays and not emptied:
            return data
        parts = Parts(data)
        with parts.changing(self.grid.name) as sheet:
            empty(sheet, emptied)
            for formula in sheet.iterfind("{*}sheetData/{*}row/{*}c/{*}f"):
                if (address := formula.getparent().get("r")) in arrays:
                    formula.attrib.update({"t": "array", "ref": address})
        return parts.saved()

    def _place(self, row: int, column: int) -> dict[str, str]:
        return {"sheet": self.grid.name, "address": cell_name(row, column)}

    def _typed(self, value: CellInput, row: int, column: int) -> Cell:
        if not isinstance(value, str):
            return Cell("" if value is None else value if isinstance(value, bool) else float(value))
        cell = _read(self._as_saved(value, row, column) if value.startswith("=") else value)
        if cell.formula or isinstance(cell.value, str):
            return cell
        neighbour = self._neighbour(row, column)
        is_among_codes = isinstance(neighbour, str) and not isinstance(_read(neighbour).value, str)
        is_code = isinstance(neighbour, str) and neighbour.isdigit()
        is_text = is_among_codes or is_code or self._format_at(cell_name(row, column))["code"] == "@"
        return Cell(value) if is_text else cell

    def _neighbour(self, row: int, column: int) -> object:
        """What the cell held, or else the one above it."""
        own = self.grid.at(row, column).value
        return self.grid.at(row - 1, column).value if own is None and not self.grid.is_heading(row - 1) else own

    def _as_saved(self, formula: str, row: int, column: int) -> str:
        """Excel shows `[@Cost]`, but opens only a file that spells it out."""
        own = ""
        for table in self.grid.summary["tables"]:
            left, top, right, bottom = bounds_of(table["range"])
            if top <= row <= bottom and left <= column <= right + 1:
                own = table["display_name"]
        return _THIS_ROW.sub(lambda found: f"{found[1] or own}[[#This Row],[{found[2] or found[3]}]]", formula)

    def _widened_tables(self, cells: dict[tuple[int, int], Cell]) -> list[Any]:
        """A heading that is typed right beside a table gives it one more column."""
        changes = []
        for table in self.grid.summary["tables"]:
            left, top, right, bottom = bounds_of(table["range"])
            last = right
            while (top, last + 1) in cells and cells[top, last + 1].value and last + 1 not in self.grid.row(top):
                last += 1
            if last > right and table["header_row_count"]:
                span = f"{cell_name(top, left)}:{cell_name(bottom, last)}"
                changes.append({"kind": "widen_table_columns", "table_id": table["id"], "range": span})
        return changes

    def _changes(self, cell: Cell, row: int, column: int) -> list[Any]:
        address = cell_name(row, column)
        place, look = self._place(row, column), self._format_at(address)
        wanted = self._format_for(cell, look, is_new=self.grid.at(row, column).value is None)
        changes: list[Any] = []
        if wanted != look:
            self._formats[address] = wanted
            code = wanted["code"] if wanted["id"] >= _FIRST_CUSTOM_FORMAT else None  # The others are built in.
            changes.append(
                {"kind": "set_number_format", **place, "id": wanted["id"], "code": code, "format_kind": wanted["kind"]}
            )
        if cell.formula:
            if _SPILLS.match(cell.formula):
                raise Refused(f"The formula in {address} would fill several cells. Give each cell its own formula.")
            self.formulas[address] = cell.formula
            return [{"kind": "set_formula", **place, "formula": cell.formula}, *changes]
        return [{"kind": "set_value", **place, "value": self._value_of(cell)}, *changes]

    def _value_of(self, cell: Cell) -> Any:
        value = cell.value
        if isinstance(value, datetime):
            value = (value - self._epoch) / timedelta(days=1)
        return {"kind": {str: "text", bool: "logical", float: "number"}[type(value)], "value": value}

    def _format_at(self, address: str) -> Any:
        cells = self._workbook.read_range(self.grid.name, address, address)["cells"]
        return self._formats.get(address) or cells[0]["number_format"]

    def _format_for(self, cell: Cell, look: Any, is_new: bool) -> Any:
        """A cell keeps its format, unless that would hide what it now holds."""
        is_date = cell.number_format.startswith((DATE, "h:"))
        if is_date and look["kind"] in ("general", "number"):
            return self._custom(cell.number_format, "time" if cell.number_format.startswith("h:") else "date")
        if look["kind"] != "general":
            return look
        if cell.formula and is_new and (first := _FIRST_CELL.fullmatch(cell.formula)):
            theirs = self._format_at(first[1].upper() + first[2])
            counts_days = theirs["kind"] == "date" and first[3].startswith("-") and not first[3][1:].isdigit()
            return look if counts_days or theirs["code"] == "@" else theirs
        if re.fullmatch(r"(?i)=(DATE|TODAY|EDATE|EOMONTH|WORKDAY)\([^()]*\)", cell.formula):
            return self._custom(DATE, "date")
        return look if cell.number_format in ("", "@") else self._custom(cell.number_format, "number")

    def _custom(self, code: str, kind: str) -> Any:
        number = self._format_ids.setdefault(code, self._first_format + len(self._format_ids))
        return {"id": number, "code": code, "kind": "date_time" if kind == "date" and ":" in code else kind}

    def _heading_looks(self, cells: dict[tuple[int, int], Cell]) -> list[Any]:
        """A new column's heading looks like the one to its left, and a new sheet's is bold."""
        grid, changes = self.grid, list[Any]()
        is_list = (2, 1) in cells and all(isinstance(cell.value, str) for (row, _), cell in cells.items() if row == 1)
        for row, column in cells:
            place = cell_name(row, column)
            if not grid.summary["cell_count"] and row == 1 and is_list:
                changes.append(
                    {"kind": "set_cell_format", "sheet": grid.name, "address": place, "font": {"bold": True}}
                )
            last = max(grid.row(row), default=column)
            if column > last and grid.is_heading(row) and len(grid.row(row)) > 1:
                ends = {"source": cell_name(row, last), "destination": place}
                changes.append({"kind": "copy_range", "sheet": grid.name, **ends})
        return changes

    def _require_unmerged(self, places: list[tuple[int, int]]) -> None:
        rows = {row for row, _ in places}
        for merged in self.grid.summary["merged_ranges"]:
            left, top, right, bottom = bounds_of(merged)
            if rows.isdisjoint(range(top, bottom + 1)):
                continue
            for row, column in places:
                if top <= row <= bottom and left <= column <= right and (row, column) != (top, left):
                    first = cell_name(top, left)
                    raise Refused(f"{cell_name(row, column)} is merged into {merged}, which shows only {first}.")


def _is_other_unit(given: Cell, unit: str) -> bool:
    """As with 19 in a cell of percentages, or euros in one of dollars."""
    amount = number_format(given.number_format).amount
    return amount.unit != unit if amount else unit == "%" and abs(float(str(given.value))) > 1


def _is_array(formula: str) -> bool:
    """Without the mark, Excel would take one cell of each range in `=SUM(B2:B9*C2:C9)`."""
    code = re.sub(r'"[^"]*"', "", formula.upper())
    return bool(_WORKS_ON_RANGE.search(code)) and not (code.startswith("=SUMPRODUCT(") and "IF(" not in code)


def _read(text: str) -> Cell:
    if time := _TIME.fullmatch(text):
        seconds = int(time[1]) * 3_600 + int(time[2]) * 60 + int(time[3] or 0)
        if seconds < 86_400:
            return Cell(seconds / 86_400, "h:mm:ss" if time[3] else "h:mm")
    return Cell(text) if text.startswith(("+", "**")) else typed_rows([[text]])[0][0]
