"""Widens the columns whose new numbers would be shown as ####."""

from contextlib import suppress

from cellrune import CellRuneError, format_display_text
from openpyxl.utils import coordinate_to_tuple

from fabr.documents.workbook_edits.grid import apply, cell_name, opened, summary_of

_USUAL, _WIDEST = 8.43, 60  # In characters.


def widened(data: bytes, sheet: str, changed: list[str], fits_text: bool) -> bytes:
    """A number in the General format is rounded to fit, so it needs no more room."""
    with opened(data) as workbook:
        needed, changes = dict[int, int](), []
        merged = {cells.partition(":")[0] for cells in summary_of(workbook, sheet)["merged_ranges"]}
        for address in set(changed) - merged:
            cell, column = workbook.read_range(sheet, address, address)["cells"][0], coordinate_to_tuple(address)[1]
            value, look = cell["source_value"], cell["number_format"]
            if value["kind"] == "number" and look["kind"] != "general":
                with suppress(CellRuneError):
                    shown = format_display_text(value, look["code"] or "General")
                    needed[column] = max(needed.get(column, 0), len(shown.strip()))
            elif value["kind"] == "text" and fits_text:
                needed[column] = max(needed.get(column, 0), min(len(value["value"]), _WIDEST))
        for column, width in sorted(needed.items()):
            widths = workbook.read_formats(sheet, cell_name(1, column), cell_name(1, column))["column_widths"]
            if 0 < (widths[0]["width"] if widths else _USUAL) < width:
                span = {"sheet": sheet, "first": column, "last": column}
                changes.append({"kind": "set_column_width", **span, "width": width + 3})
        apply(workbook, *changes)
        return workbook.edits_to_bytes() if changes else data
