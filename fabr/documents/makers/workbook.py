"""A workbook from the text of its tables."""

import io
import re
import unicodedata
from dataclasses import replace
from datetime import datetime
from functools import cache
from typing import Any

import xlsxwriter

from fabr.core.text import a_few
from fabr.documents.makers import formula_cells
from fabr.documents.makers.charts import Chart
from fabr.documents.makers.sheet_charts import chart_of
from fabr.documents.makers.sheet_text import TOTAL, Sheet, sheets_in
from fabr.documents.makers.typed_cells import DATE, Cell, looks_like_figure, remarks_on_figures, typed_rows
from fabr.documents.workbooks.sheet import address

_NARROWEST, _WIDEST = 9, 42  # In characters.
_PORTRAIT_CHARS = 90
_CHART_ROWS = 16
_A4 = 9


def workbook(text: str, tables_read: list[bytes], now: datetime) -> tuple[bytes, list[str]]:
    """With remarks for the model."""
    sheets, remarks = sheets_in(text), []
    if kept := formula_cells.keep_as_text(sheets, tables_read):
        remarks.append(
            f"Kept as text, because each is copied from a file, is no formula, or reaches outside: {a_few(kept)}."
        )
    if any(formula_cells.formulas_of(sheets)):
        draft = _saved([replace(sheet, charts=[]) for sheet in sheets], now)
        if errors := formula_cells.fill_in_values(sheets, draft, now):
            remarks.append(f"{a_few(errors)}.")
    for sheet in sheets:
        if sheet.heading is not None and sheet.rows[sheet.heading][-1] == Cell(""):
            remarks.append(
                f"{sheet.name} has a row that is longer than its heading. In CSV, quote a cell with a comma."
            )
    return _saved(sheets, now), remarks + _doubts(sheets)


def _doubts(sheets: list[Sheet]) -> list[str]:
    texts, unclear = [], []
    for sheet in sheets:
        first = 0 if sheet.heading is None else sheet.heading + 1
        for column, cells in enumerate(zip(*sheet.rows[first:], strict=True)):
            has_figures = any(isinstance(cell.value, float | datetime) for cell in cells)
            for row, cell in enumerate(cells, first):
                if cell.may_be_thousands:
                    unclear.append(f"{sheet.name}!{address((row, column))}")
                elif has_figures and not cell.formula and looks_like_figure(cell):
                    texts.append(f"{sheet.name}!{address((row, column))}")
    return remarks_on_figures(texts, unclear)


def workbook_of_chart(chart: Chart) -> bytes:
    rows = typed_rows(chart.rows)
    for row, texts in zip(rows, chart.rows, strict=True):
        row[0] = Cell(texts[0])
    return _saved([Sheet("Sheet1", rows, [])], datetime(2000, 1, 1))


def _saved(sheets: list[Sheet], now: datetime) -> bytes:
    saved = io.BytesIO()
    with xlsxwriter.Workbook(saved, {"in_memory": True, "use_future_functions": True}) as book:
        book.set_properties({"created": now})
        for sheet in sheets:
            _add_sheet(book, sheet)
    return saved.getvalue()


def _add_sheet(book: Any, sheet: Sheet) -> None:
    @cache
    def format_of(number_format: str, is_bold: bool, wraps: bool, is_heading: bool, side: str) -> Any:
        heading = {"bold": True, "bg_color": "#E4EAF3", "bottom": 1} if is_heading else {}
        look = {"num_format": number_format or "General", "bold": is_bold, "text_wrap": wraps, "valign": "top"}
        return book.add_format(look | heading | {"align": side, "indent": 1})

    page, heading = book.add_worksheet(sheet.name), sheet.heading
    widths = [_NARROWEST] * len(sheet.rows[0]) if sheet.rows else []
    for row, cells in enumerate(sheet.rows):
        is_title = heading is not None and row < heading
        is_total = bool(cells) and TOTAL.fullmatch(str(cells[0].value)) is not None
        for column, cell in enumerate(cells):
            width = 0 if is_title else _width(cell)
            widths[column] = max(widths[column], min(width, _WIDEST))
            wraps = width > _WIDEST or "\n" in str(cell.value)
            side = _side_of(sheet.rows[row + 1][column] if row == heading and row + 1 < len(sheet.rows) else cell)
            look = format_of(cell.number_format, cell.is_bold or is_title or is_total, wraps, row == heading, side)
            _write(page, row, column, cell, look)
    for column, width in enumerate(widths):
        page.set_column(column, column, width)
    if heading is not None:
        page.freeze_panes(heading + 1, 0)
        page.repeat_rows(heading)
    for index, chart in enumerate(sheet.charts):
        page.insert_chart(index * _CHART_ROWS + 1, len(widths) + 1, chart_of(book, sheet, chart))
    page.set_paper(_A4)
    page.fit_to_pages(1, 0)
    if sum(widths) > _PORTRAIT_CHARS or sheet.charts:
        page.set_landscape()


def _write(page: Any, row: int, column: int, cell: Cell, look: Any) -> None:
    if cell.formula:
        page.write_formula(row, column, cell.formula, look, cell.value)
    elif isinstance(cell.value, str) and cell.value:
        page.write_string(row, column, cell.value, look)
    elif cell.value != "" or look.bottom:
        page.write(row, column, cell.value, look)


def _side_of(cell: Cell) -> str:
    return "right" if isinstance(cell.value, float) and not cell.number_format.startswith(DATE) else "left"


def _width(cell: Cell) -> int:
    if isinstance(cell.value, datetime):
        return len(cell.number_format) + 4
    if isinstance(cell.value, float):
        return len(f"{cell.value:,.0f}") + len(re.sub(r'#,##0|"', "", cell.number_format)) + 4
    lines = str(cell.value).split("\n")
    return 4 + max(len(line) + sum(unicodedata.east_asian_width(one) == "W" for one in line) for line in lines)
