"""Charts and pivots keep a copy of the cells that they show, which an edit leaves stale."""

import re
from contextlib import suppress

from cellrune import Cell, CellRuneError, Workbook, format_display_text
from lxml import etree

from fabr.documents.workbook_edits.grid import PAGE_CELLS, opened
from fabr.documents.workbook_edits.parts import Parts, child_of
from fabr.documents.workbook_edits.ranges import SHEET, sheet_named
from fabr.documents.workbook_edits.results import text_of
from fabr.documents.workbooks.xml import is_true

_CELLS = re.compile(rf"({SHEET})!([$A-Z]+\d+)(?::([$A-Z]+\d+))?")


def refresh_charts(parts: Parts) -> None:
    """A chart of a named range keeps its copy. Excel and LibreOffice draw from the cells in any case."""
    if not (charts := list(parts.in_folder("charts"))):
        return
    with opened(parts.saved()) as workbook:
        for part, chart in charts:
            changed = [_refresh(source, workbook) for source in list(chart.iter("{*}numRef", "{*}strRef"))]
            if any(changed):
                parts.put(part, chart)


def mark_pivots(parts: Parts) -> bool:
    """Asks the program that opens the file to refresh the pivots that read its cells. Returns whether it has any."""
    caches = [(part, cache) for part, cache in parts.in_folder("pivotcache") if source_of(cache) is not None]
    for part, cache in caches:
        if not is_true(cache.get("refreshOnLoad")):
            cache.set("refreshOnLoad", "1")
            parts.put(part, cache)
    return bool(caches)


def source_of(cache: etree._Element) -> etree._Element | None:
    source = cache.find("{*}cacheSource/{*}worksheetSource")
    return None if source is None or any(key.endswith("}id") for key in source.attrib) else source  # Another file's.


def _refresh(source: etree._Element, workbook: Workbook) -> bool:
    is_numeric, cells = source.tag.endswith("numRef"), _cells_of(source.findtext("{*}f") or "", workbook)
    if not cells:
        return False
    points = {str(index): text for index, cell in enumerate(cells) if (text := _point(cell, is_numeric))}
    name = "numCache" if is_numeric else "strCache"
    cache = source.find(f"{{*}}{name}")
    if cache is None:
        cache = child_of(source, name)
        source.insert(1, cache)
        if is_numeric:
            child_of(cache, "formatCode").text = cells[0]["number_format"]["code"] or "General"
    with suppress(ValueError):
        old = {point.get("idx"): point.findtext("{*}v") for point in cache.iterfind("{*}pt")}
        if {index: text_of(float(text)) if is_numeric else text for index, text in old.items()} == points:
            return False
    for stale in cache.xpath("*[local-name() != 'formatCode']"):
        cache.remove(stale)
    child_of(cache, "ptCount", val=str(len(cells)))
    for index, text in points.items():
        child_of(child_of(cache, "pt", idx=index), "v").text = text
    return True


def _cells_of(reference: str, workbook: Workbook) -> list[Cell]:
    """Empty if they cannot all be read."""
    cells: list[Cell] = []
    if _CELLS.sub("", reference).strip("(),"):
        return []
    for sheet, start, end in _CELLS.findall(reference):
        corners = start.replace("$", ""), (end or start).replace("$", "")
        try:
            page = workbook.read_range(sheet_named(sheet), *corners, limit=PAGE_CELLS)
        except CellRuneError:
            return []
        if page["next_offset"] or any(cell["source_value_state"] == "missing" for cell in page["cells"]):
            return []
        cells += page["cells"]
    return cells


def _point(cell: Cell, is_numeric: bool) -> str:
    value = cell["source_value"]
    if value["kind"] != "number":
        return "" if is_numeric else str(value.get("value", ""))
    if not is_numeric:
        with suppress(CellRuneError):
            return format_display_text(value, cell["number_format"]["code"] or "General")
    return text_of(value["value"])
