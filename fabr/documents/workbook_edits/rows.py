"""Deletes rows, and makes room for new ones that look and compute like their neighbours."""

import re
from collections.abc import Sequence
from typing import Any

from cellrune import Workbook
from lxml import etree

from fabr.documents.workbook_edits.grid import Grid, apply, bounds_of, cell_name, moved, opened, summary_of
from fabr.documents.workbook_edits.layout import Layout
from fabr.documents.workbook_edits.parts import NO_TEXT, Parts, child_of, empty
from fabr.documents.workbook_edits.ranges import Growth
from fabr.documents.workbook_edits.shifts import restructured
from fabr.documents.workbooks.xml import is_true


def deleted(data: bytes, grid: Grid, rows: Sequence[int]) -> bytes:
    runs: list[range] = []
    for row in sorted(set(rows)):
        runs.append(range(runs.pop().start if runs and runs[-1].stop == row else row, row + 1))
    changes = [{"kind": "delete_rows", "sheet": grid.name, "first": run[0], "last": run[-1]} for run in reversed(runs)]
    gone = 0
    for run in runs:
        gone += len(run)
        changes += _filled_down_again(grid, run.stop, -gone)
    return restructured(data, grid.name, changes)


def inserted(data: bytes, grid: Grid, rows: range) -> bytes:
    insertion = {"kind": "insert_rows", "sheet": grid.name, "row": rows[0], "count": len(rows)}
    return restructured(data, grid.name, [insertion, *_filled_down_again(grid, rows[0], len(rows))])


def joined(data: bytes, layout: Layout, rows: range, shift: int) -> tuple[bytes, list[str]]:
    """Makes empty rows part of the list beside them, and returns what grew.

    `layout` is from before the rows below were moved down by `shift`.
    """
    grid, above = layout.grid, rows[0] - 1
    is_first = not layout.is_entry(above) and shift > 0 and layout.is_entry(rows[0])
    is_last = above in layout.filled and above not in layout.totals and not (shift and layout.is_entry(rows[0]))
    growth = Growth(grid.name, rows, layout.columns, is_upward=is_first)
    if is_first or is_last:
        data = growth.applied_to(data)
    with opened(data) as workbook:
        for table in summary_of(workbook, grid.name)["tables"]:
            left, top, _, bottom = bounds_of(table["range"])
            if above <= bottom < rows[-1] and left in layout.columns and not table["totals_row_count"]:
                span = {"first_data_row": top + table["header_row_count"], "last_data_row": rows[-1]}
                apply(workbook, {"kind": "resize_table_rows", "table_id": table["id"], **span})
                growth.grown.append(f"the table {table['display_name']}")
        sources: dict[int, int] = {}
        if is_first:
            sources = dict.fromkeys(rows, rows.stop)
        elif layout.is_entry(above):
            is_striped = layout.is_entry(above - 2) and _is_striped(workbook, layout, above)
            bare = [row for row in rows if shift or grid.row(row).keys().isdisjoint(layout.columns)]
            sources = {row: above - (row - above) % 2 if is_striped else above for row in bare}
        return _copied(workbook, layout, rows[0] if is_first else above, sources), list(dict.fromkeys(growth.grown))


def _is_striped(workbook: Workbook, layout: Layout, last: int) -> bool:
    ends = cell_name(last - 2, layout.columns[0]), cell_name(last, layout.columns[0])
    fills = [cell["format"]["fill"] for cell in workbook.read_formats(layout.grid.name, *ends)["cells"]]
    return bool(fills[0] == fills[2] != fills[1])


def _copied(workbook: Workbook, layout: Layout, model: int, sources: dict[int, int]) -> bytes:
    """Each row is copied from its source, and then emptied of all but the formulas that read cells."""
    grid, columns, changes = layout.grid, layout.columns, list[Any]()
    typed = [column for column in columns if not _is_repeated(grid, model, column)]
    emptied = [cell_name(row, column) for row in sources for column in typed]
    for row, source in sources.items():
        spans = [f"{cell_name(one, columns[0])}:{cell_name(one, columns[-1])}" for one in (source, row)]
        changes.append({"kind": "copy_range", "sheet": grid.name, "source": spans[0], "destination": spans[1]})
    changes += [{"kind": "set_value", "sheet": grid.name, "address": cell, "value": NO_TEXT} for cell in emptied]
    apply(workbook, *changes)
    parts = Parts(workbook.edits_to_bytes())
    with parts.changing(grid.name) as sheet:
        empty(sheet, set(emptied))
        lines = {line.get("r"): line for line in sheet.iterfind("{*}sheetData/{*}row")}
        for row, source in sources.items():
            old, new = lines.get(str(source)), lines.get(str(row))
            if old is not None and new is not None and is_true(old.get("customHeight")) and old.get("ht"):
                new.attrib.update({"customHeight": "1", "ht": old.get("ht")})
        _copy_merges(sheet, sources, columns)
    return parts.saved()


def _copy_merges(sheet: etree._Element, sources: dict[int, int], columns: range) -> None:
    for merges in sheet.iterfind("{*}mergeCells"):
        found = [bounds_of(merge.get("ref")) for merge in merges]
        taken = {row for _, top, _, bottom in found for row in range(top, bottom + 1) if row in sources}
        for left, top, right, bottom in found:
            if top == bottom and left in columns and top in sources.values():
                for row in (row for row, source in sources.items() if source == top and row not in taken):
                    child_of(merges, "mergeCell", ref=f"{cell_name(row, left)}:{cell_name(row, right)}")
        merges.set("count", str(len(merges)))


def _is_repeated(grid: Grid, row: int, column: int) -> bool:
    """A sum such as `=12+3.5` is what somebody typed for that row alone."""
    formula = grid.at(row, column).formula
    return bool(formula) and ("[" in formula or moved(formula, 1) != formula or grid.is_filled_down(row, column))


def _filled_down_again(grid: Grid, row: int, shift: int) -> list[Any]:
    """A running balance must go on reading the row above it, whichever row that now is."""
    changes = []
    for column, cell in grid.row(row).items():
        is_plain = cell.formula and not set("!$") & set(cell.formula)
        if is_plain and _reads_row(cell.formula, row - 1) and grid.is_filled_down(row, column):
            place = {"sheet": grid.name, "address": cell_name(row + shift, column)}
            changes.append({"kind": "set_formula", **place, "formula": moved(cell.formula, shift)})
    return changes


def _reads_row(formula: str, row: int) -> bool:
    return bool(re.search(rf"[A-Z]{row}\b(?!\()", formula))
