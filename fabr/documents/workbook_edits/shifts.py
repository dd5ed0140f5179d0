"""Has cellrune insert or delete rows, and keeps what it would refuse to move or would forget."""

import re
from collections import defaultdict
from typing import Any

from cellrune import Workbook
from openpyxl.utils import coordinate_to_tuple

from fabr.core.errors import Refused
from fabr.documents import limits
from fabr.documents.workbook_edits.copies import source_of
from fabr.documents.workbook_edits.grid import PAGE_CELLS, apply, bounds_of, cell_name, opened
from fabr.documents.workbook_edits.parts import Parts
from fabr.documents.workbook_edits.results import put_value

_READS_ONLY_ANOTHER_FILE = re.compile(r"='?\[\d+\][^!]*![$A-Z\d]+")


def restructured(data: bytes, sheet: str, changes: list[Any]) -> bytes:
    """cellrune moves no cells that a pivot reads, so the pivot's source is hidden meanwhile, and moved afterwards."""
    parts, sources = Parts(data), {}
    for part, cache in parts.in_folder("pivotcache"):
        source = source_of(cache)
        if source is not None and source.get("sheet") == sheet and source.get("ref"):
            sources[part] = _range_after(source.get("ref"), changes)
            source.set("sheet", f"not {sheet}")
            parts.put(part, cache)
    with opened(parts.saved()) as workbook:
        kept = _values_to_keep(workbook, sheet, changes)
        apply(workbook, *changes)
        parts = Parts(workbook.edits_to_bytes())
    for part, cells in sources.items():
        cache = parts.xml(part)
        cache.find("{*}cacheSource/{*}worksheetSource").attrib.update({"sheet": sheet, "ref": cells})
        parts.put(part, cache)
    for name, values in kept.items():
        with parts.changing(name) as root:
            for cell in root.iterfind("{*}sheetData/{*}row/{*}c"):
                if cell.get("r") in values and cell.find("{*}v") is None:
                    put_value(cell, values[cell.get("r")])
    return parts.saved()


def _values_to_keep(workbook: Workbook, sheet: str, changes: list[Any]) -> dict[str, dict[str, Any]]:
    """Those that cannot be computed again and that the move leaves true, by their sheet and their new address."""
    kept: dict[str, dict[str, Any]] = defaultdict(dict)
    only_inserts = all(change["kind"] == "insert_rows" for change in changes)
    for name, address in _beyond_cellrune(workbook):
        cell, (row, column) = workbook.read_range(name, address, address)["cells"][0], coordinate_to_tuple(address)
        stays_true = only_inserts or _READS_ONLY_ANOTHER_FILE.fullmatch(cell["formula"] or "")
        if stays_true and cell["source_value_state"] == "saved" and not (name == sheet and _is_deleted(row, changes)):
            kept[name][cell_name(_row_after(row, changes) if name == sheet else row, column)] = cell["source_value"]
    return kept


def _beyond_cellrune(workbook: Workbook) -> list[tuple[str, str]]:
    cells: list[tuple[str, str]] = []
    offset: int | None = 0
    while offset is not None:
        page = workbook.scan_capabilities(offset=offset, limit=PAGE_CELLS, today_serial=1, now_serial=1)
        if page["supported_count"] == page["formula_count"]:
            break
        cells += [
            (one["cell"]["sheet_name"], one["cell"]["address"]) for one in page["entries"] if not one["supported"]
        ]
        offset = page["next_offset"]
    return cells


def _range_after(cells: str, changes: list[Any]) -> str:
    left, top, right, bottom = bounds_of(cells)
    if _is_deleted(top, changes):
        raise Refused(f"Row {top} has the headings that a pivot reads, so it cannot be deleted.")
    return f"{cell_name(_row_after(top, changes), left)}:{cell_name(_row_after(bottom, changes), right)}"


def _row_after(row: int, changes: list[Any]) -> int:
    """A deleted row gives the one above it."""
    for change in changes:
        if change["kind"] == "insert_rows" and row >= change["row"]:
            row += change["count"]
        elif change["kind"] == "delete_rows" and row >= change["first"]:
            row -= min(row, change["last"]) - change["first"] + 1
    return min(row, limits.SHEET_ROWS)


def _is_deleted(row: int, changes: list[Any]) -> bool:
    return any(change["kind"] == "delete_rows" and change["first"] <= row <= change["last"] for change in changes)
