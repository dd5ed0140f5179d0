"""The values that a workbook stores. calamine reads them quickly, but knows nothing of formats or hidden rows."""

import io
from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from python_calamine import (
    CalamineWorkbook,
    CellError,
    MergedCellsNotSupported,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from fabr.documents.cells import Cell, Unknown, tidy
from fabr.documents.checks import encrypted
from fabr.documents.workbooks.sheet import Sheet


def stored_sheets(name: str, data: bytes, known: Mapping[str, Sheet]) -> list[Sheet]:
    """`known` has what a format's own reader found, by the sheet's name. Its cells win over the stored ones."""
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    except PasswordError:
        raise encrypted(name) from None
    sheets = []
    for about in workbook.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet = known.get(about.name) or Sheet(about.name)
        sheet.hidden = about.visible != SheetVisibleEnum.Visible
        try:
            stored = workbook.get_sheet_by_name(about.name, load_merged_cells=True)
            sheet.merges = stored.merged_cell_ranges
        except MergedCellsNotSupported:
            stored = workbook.get_sheet_by_name(about.name, load_merged_cells=False)
        better = sheet.rows
        sheet.rows = [_row(values) for values in stored.to_python(skip_empty_area=False, preserve_errors=True)]
        for row, cells in enumerate(better):
            for column, cell in enumerate(cells):
                if cell != "":
                    sheet.put((row, column), cell)
        sheets.append(sheet)
    return sheets


def _row(values: list[Any]) -> list[Cell]:
    while values and values[-1] == "":
        values.pop()
    return [value if isinstance(value, float) else cell_of(value) for value in values]


def cell_of(value: object) -> Cell:
    match value:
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
