"""The two jobs: an edit that the model asks for, and completing a workbook that a command has saved."""

import re
from collections.abc import Mapping
from datetime import datetime

from cellrune import CellRuneError
from lxml import etree

from fabr.core.errors import Refused
from fabr.core.text import a_few, counted, shorten
from fabr.documents import limits
from fabr.documents.checks import check_container
from fabr.documents.values import CellInput, SheetEdit
from fabr.documents.workbook_edits import copies, rows
from fabr.documents.workbook_edits.entries import Entries
from fabr.documents.workbook_edits.grid import Grid, bounds_of, cell_name, moved, opened
from fabr.documents.workbook_edits.layout import Layout, is_new_total
from fabr.documents.workbook_edits.parts import Parts
from fabr.documents.workbook_edits.results import Results, result_at, text_of
from fabr.documents.workbook_edits.widths import widened
from fabr.documents.workbooks.formulas import failure
from fabr.documents.workbooks.sheet import LAST_COLUMN

_CELLS = re.compile(r"[A-Z]{1,3}[1-9]\d{0,6}(:[A-Z]{1,3}[1-9]\d{0,6})?")
_MISTAKES = ("calculation.parse_error", "calculation.circular_reference")


def completed(name: str, data: bytes, now: datetime, original: bytes) -> tuple[bytes, list[str]]:
    """With remarks for the model."""
    check_container(name, data)
    results = Results(name, data, now, resaved=original)
    count = sum(map(len, results.stored.values()))
    stored = [f"Fabr stored the values of {counted(count, 'formula')}."] if count else []
    remarks = _finish(results, has_changed=bool(original))
    return results.parts.saved(), stored + remarks


def edited(name: str, data: bytes, edit: SheetEdit, now: datetime) -> tuple[bytes, list[str], list[str]]:
    """With remarks for the model, and the texts that were replaced, deleted or read by a new formula."""
    check_container(name, data)
    try:
        editor = _Editor(name, data, edit)
        return editor.run(now), editor.remarks, sorted(editor.touched)
    except CellRuneError as error:
        if (error.details["source_id"] or "").startswith("xl/pivot"):
            why = "that would move a pivot. Put the rows below it, or change cells with `cells`"
        else:
            why = f"{shorten(str(error), 300)}. If no other edit will do, tell the person what to change"
        raise Refused(f"{name} was not changed, because {why}.") from None


def _finish(results: Results, has_changed: bool) -> list[str]:
    copies.refresh_charts(results.parts)
    remarks = []
    if has_changed and copies.mark_pivots(results.parts):
        remarks.append("A pivot's cells keep their old figures until Excel or LibreOffice opens the file.")
    if results.errors:
        remarks.append(f"Errors: {a_few([f'{cell} is {error}' for cell, error in results.errors.items()])}.")
    if results.missing:
        named = a_few([f"{cell} ({why})" for cell, why in results.missing.items()])
        remarks.append(f"These have no value until a spreadsheet program computes them: {named}.")
    return remarks


class _Editor:
    def __init__(self, name: str, data: bytes, edit: SheetEdit) -> None:
        self.remarks: list[str] = []
        self.touched: set[str] = set()
        self._name, self._original, self._data, self._edit = name, data, data, edit
        self._sheet = self._chosen_sheet()
        self._given: dict[tuple[int, int], CellInput] = {}

    def run(self, now: datetime) -> bytes:
        edit, cells = self._edit, _expanded(self._edit.cells)
        if edit.delete_rows:
            self._delete()
        if edit.rows:
            self._add_rows()
        elif cells:
            self._join_if_next_row(cells)
        self._given |= cells
        formulas = self._set_cells() if self._given else {}
        if edit.delete_rows and len(broken := _broken(self._data)) > len(_broken(self._original)):
            raise Refused(f"Deleting those rows would leave #REF! in {a_few(broken)}. Give new formulas in `cells`.")
        results = Results(self._name, self._data, now, unedited=self._original)
        self._check(formulas, results)
        self.remarks += _finish(results, has_changed=True)
        changed = [cell_name(*place) for place in self._given] + results.stored.get(self._sheet, [])
        return widened(results.parts.saved(), self._sheet, changed, fits_text=edit.is_new)

    def _chosen_sheet(self) -> str:
        asked = self._edit.sheet
        with opened(self._data) as workbook:
            sheets = workbook.summary()["sheets"]
            names = [sheet["name"] for sheet in sheets]
            found = [name for name in names if name.lower() == asked.lower()]
            if self._edit.is_new:
                if found or not asked:
                    raise Refused(f"A new sheet needs a name of its own in `sheet`. There are: {', '.join(names)}.")
                workbook.add_sheet(asked)
                self._data = workbook.edits_to_bytes()
                return asked
        found = found if asked else [sheet["name"] for sheet in sheets if sheet["visibility"] == "visible"]
        if len(found) != 1:
            raise Refused(f"Give `sheet` as one of: {', '.join(names)}. To add one, set `new_sheet` too.")
        return found[0]

    def _grid(self) -> Grid:
        with opened(self._data) as workbook:
            return Grid(workbook, self._sheet)

    def _delete(self) -> None:
        grid = self._grid()
        if beyond := [row for row in self._edit.delete_rows if row > max(grid.rows, default=0)]:
            raise Refused(f"{self._sheet} has nothing in or below row {beyond[0]}, so nothing was deleted.")
        self._touch([cell.value for row in self._edit.delete_rows for cell in grid.row(row).values()])
        self._data = rows.deleted(self._data, grid, self._edit.delete_rows)

    def _add_rows(self) -> None:
        given = self._edit.rows
        columns = [column for row in given for column, value in enumerate(row, 1) if value not in (None, "")]
        layout = Layout(self._grid(), columns)
        entries = next((index for index, row in enumerate(given) if is_new_total(row)), len(given))
        end = (layout.end() if entries else max([0, *layout.filled, *layout.totals])) if not self._edit.at_row else 0
        first = self._edit.at_row or end + 1
        new = range(first, first + len(given))
        has_room = not self._edit.at_row and all(map(layout.is_free, new))
        keeps_gap = layout.is_free(new.stop) or layout.grid.row(first)
        shift = 0 if has_room and keeps_gap else len(new)
        if shift:
            self._data = rows.inserted(self._data, layout.grid, new)
        self.remarks.append(f"The new rows are {first} to {new[-1]}." if len(new) > 1 else f"The new row is {first}.")
        if entries:
            self._join(layout, new[:entries], shift)
        for row, values in zip(new, given, strict=True):
            self._given |= {(row, column): value for column, value in enumerate(values, 1) if value is not None}

    def _join_if_next_row(self, cells: dict[tuple[int, int], CellInput]) -> None:
        """Cells that fill the empty rows right below a list are new rows too."""
        by_row = dict[int, list[CellInput]]()
        for (row, _), value in cells.items():
            by_row.setdefault(row, []).append(value)
        entries = {row for row, values in by_row.items() if len(values) > 1 and not is_new_total(values)}
        if not entries:
            return
        grid = self._grid()
        empty = entries - grid.rows.keys()
        if empty and len(grid.row((first := min(empty)) - 1)) > 1:
            layout, stop = Layout(grid, [column for row, column in cells if row == first]), first
            while stop in empty:
                stop += 1
            if layout.is_entry(first - 1) and not any(row < first for row in layout.totals):
                self._join(layout, range(first, stop), 0)

    def _join(self, layout: Layout, new: range, shift: int) -> None:
        self._data, grown = rows.joined(self._data, layout, new, shift)
        if grown:
            self.remarks.append(f"These grew with the list: {a_few(grown)}.")
        if fixed := [str(row + shift) for row, ranges in layout.totals.items() if row >= new[0] and not ranges]:
            self.remarks.append(f"The total in row {fixed[0]} adds up no range, so it leaves out the new rows.")

    def _set_cells(self) -> dict[str, str]:
        """Returns the new formulas."""
        self._require_outside_pivots()
        entries = Entries(self._data, self._sheet, self._given)
        self._touch([entries.grid.at(*place).value for place in self._given])
        self._data = entries.saved(self._edit.tables_read)
        self.remarks += entries.doubts()
        if entries.kept_as_text:
            why = "each is copied from a file, is no formula, or reaches outside"
            self.remarks.append(f"Kept as text, because {why}: {a_few(entries.kept_as_text)}.")
        return entries.formulas

    def _require_outside_pivots(self) -> None:
        parts = Parts(self._data)
        for pivot in parts.package.links(parts.of_sheet(self._sheet), "pivotTable").values():
            left, top, right, bottom = bounds_of(parts.xml(pivot).find("{*}location").get("ref"))
            for row, column in self._given:
                if top <= row <= bottom and left <= column <= right:
                    raise Refused(f"{cell_name(row, column)} is part of a pivot. Change the cells that it reads.")

    def _check(self, formulas: dict[str, str], results: Results) -> None:
        workbook, values, read = results.workbook, [], set[tuple[str, str]]()
        if not workbook:
            return
        for address, formula in formulas.items():
            result = result_at(workbook, self._sheet, address)
            if result.get("code") in _MISTAKES or result.get("value") == "#NAME?":
                raise Refused(
                    f"{address} cannot be computed ({failure(result) or 'unknown name'}): {shorten(formula, 200)}. "
                    "Write it in English, with commas, or put ' before it if it is text."
                )
            if "value" in result and result["kind"] != "error":
                values.append(f"{address} is {shorten(text_of(result.get('value', '')), 60)}")
            if self._edit.has_secrets:
                sources = workbook.precedents(self._sheet, address, limit=1_000)["entries"]
                read |= {(source["sheet_name"], source["range"]) for source in sources}
        grids = {sheet: Grid(workbook, sheet) for sheet, _ in read}
        for sheet, cells in read:
            left, top, right, bottom = bounds_of(cells)
            for row in range(top, min(bottom, max(grids[sheet].rows, default=0)) + 1):
                self._touch([cell.value for column, cell in grids[sheet].row(row).items() if left <= column <= right])
        if values:
            self.remarks.append(f"{a_few(values)}.")

    def _touch(self, values: list[CellInput]) -> None:
        if self._edit.has_secrets:
            self.touched.update(text_of(value) for value in values if value is not None)


def _expanded(cells: Mapping[str, CellInput]) -> dict[tuple[int, int], CellInput]:
    """A formula for a range is that of its first cell, and is filled from there."""
    places: dict[tuple[int, int], CellInput] = {}
    for key, value in cells.items():
        span = key.upper().replace("$", "")
        left, top, right, bottom = bounds_of(span) if _CELLS.fullmatch(span) else (1, 1, 0, 0)
        if not (left <= right <= LAST_COLUMN and top <= bottom <= limits.SHEET_ROWS):
            raise Refused(f"`{key}` is no cell or range, such as B7 or B2:B9. The sheet's name goes in `sheet`.")
        if len(places) + (bottom - top + 1) * (right - left + 1) > limits.EDITED_CELLS:
            raise Refused(f"One call may set {limits.EDITED_CELLS:,} cells.")
        formula = value if isinstance(value, str) and value.startswith("=") and ":" in span else ""
        for row in range(top, bottom + 1):
            for column in range(left, right + 1):
                places[row, column] = moved(formula, row - top, column - left) if formula else value
    return places


def _broken(data: bytes) -> list[str]:
    parts, found = Parts(data), list[str]()
    for sheet, part in parts.package.sheet_parts():
        if b"#REF!" in parts.read(part):
            formulas: list[etree._Element] = parts.xml(part).findall("{*}sheetData/{*}row/{*}c/{*}f")
            found += [f"{sheet}!{one.getparent().get('r')}" for one in formulas if "#REF!" in (one.text or "")]
    return found
