"""The sheets of a workbook, with the values that were computed when it was saved."""

import io
import re
import zipfile
from collections.abc import Iterator
from datetime import timedelta

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    MergedCellsNotSupported,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from fabr.documents.cells import Cell, Grid, Unknown, table_line, tidy
from fabr.documents.checks import encrypted
from fabr.documents.kinds import ZIP

_FORMULA_WITHOUT_VALUE = re.compile(rb"(?:</(?:\w+:)?f>|<(?:\w+:)?f\b[^<>]*/>)(?!\s*<(?:\w+:)?v>[^<])")


def text_lines(name: str, data: bytes) -> Iterator[str]:
    for grid in grids_of(name, data):
        rows = [(number, row) for number, row in enumerate(grid.rows, 1) if any(cell != "" for cell in row)]
        yield f"--- Sheet {grid.name}{' (hidden)' if grid.hidden else ''}{'' if rows else ' (empty)'} ---"
        yield from (f"{number}: {table_line(row)}".rstrip(" |") for number, row in rows)


def grids_of(name: str, data: bytes) -> Iterator[Grid]:
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    except PasswordError:
        raise encrypted(name) from None
    formulas = _formulas(data) if _may_lack_values(data) else {}
    for about in workbook.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        try:
            sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=True)
            merges = sheet.merged_cell_ranges
        except MergedCellsNotSupported:
            sheet, merges = workbook.get_sheet_by_name(about.name, load_merged_cells=False), []
        rows = _rows(sheet, formulas.get(about.name, {}))
        for (top, left), (bottom, _) in merges:
            _fill_down(rows[top : bottom + 1], left)
        hidden = about.visible != SheetVisibleEnum.Visible
        yield Grid(about.name, f"{name}, {'hidden sheet' if hidden else 'sheet'} {about.name}", rows, hidden=hidden)


def _rows(sheet: CalamineSheet, formulas: dict[tuple[int, int], str]) -> list[list[Cell]]:
    stored = sheet.to_python(skip_empty_area=False, preserve_errors=True, empty_as_none=True)
    rows = [[_cell(value) for value in row] for row in stored]
    for (down, across), formula in formulas.items():
        if down >= len(stored) or across >= len(stored[down]) or stored[down][across] is None:
            rows += [[] for _ in range(down + 1 - len(rows))]
            rows[down] += [""] * (across + 1 - len(rows[down]))
            rows[down][across] = Unknown(f"[a formula with no stored value: {formula}]")
    return rows


def _cell(value: object) -> Cell:
    match value:
        case None:
            return ""
        case str():
            return tidy(value)
        case bool():
            return str(value).upper()
        case int() | float():
            return float(value)
        case CellError():
            return Unknown(value.value)
        case timedelta():
            minutes, seconds = divmod(round(abs(value.total_seconds())), 60)
            return f"{'-' if value.days < 0 else ''}{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
    return str(value)


def _fill_down(rows: list[list[Cell]], column: int) -> None:
    """Repeats a merged label in each of its rows. A number is not repeated, because sums would count it twice."""
    if rows and column < len(rows[0]) and isinstance(label := rows[0][column], str):
        for row in rows[1:]:
            row[column : column + 1] = [label]


def _may_lack_values(data: bytes) -> bool:
    if not data.startswith(ZIP):
        return False
    archive = zipfile.ZipFile(io.BytesIO(data))
    parts = (part for part in archive.namelist() if re.fullmatch(r"xl/worksheets/[^/]+\.xml", part))
    return any(_FORMULA_WITHOUT_VALUE.search(archive.read(part)) for part in parts)


def _formulas(data: bytes) -> dict[str, dict[tuple[int, int], str]]:
    """calamine reads a formula with no stored value as empty. openpyxl sees it, but is too slow for every workbook."""
    import openpyxl

    formulas = {}
    for sheet in openpyxl.load_workbook(io.BytesIO(data), read_only=True).worksheets:
        sheet.reset_dimensions()  # The size that a sheet states may be wrong.
        formulas[sheet.title] = {
            (down, across): str(getattr(cell.value, "text", cell.value))
            for down, row in enumerate(sheet.iter_rows())
            for across, cell in enumerate(row)
            if cell.data_type == "f"
        }
    return formulas
