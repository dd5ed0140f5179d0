"""Reads the tables of a web page, which is what many banks and shops export with the ending .xls."""

import re
from collections.abc import Iterator

from lxml import etree

from fabr.core.errors import Refused
from fabr.core.text import one_line
from fabr.documents.cells import tidy
from fabr.documents.workbooks.sheet import Sheet, check_extent

_BLOCKS = ("p", "div", "br", "li", "tr", "table", "caption", "h1", "h2", "h3", "h4", "h5", "h6")
_HIDDEN_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*collapse", re.IGNORECASE)
_WIDEST_SPAN = 1_000  # HTML's own limit.


def parts_of(name: str, text: str) -> list[Sheet | str]:
    """The page's tables, and the lines of text around them."""
    # Pages end and start again where exports were joined, and the parser would drop all that follows the first end.
    text = re.sub(r"(?i)</(?:html|body)\s*>", "", text)
    page = etree.fromstring(text.encode(), etree.HTMLParser(encoding="utf-8", remove_comments=True, huge_tree=True))
    tables = [] if page is None else list(page.iter("table"))
    if not tables:
        raise Refused(f"{name} is HTML or XML with no table in it. Ask the person for an xlsx or CSV copy.")
    etree.strip_elements(page, "script", "style", "title", "xml", with_tail=False)
    for block in page.iter(*_BLOCKS):
        block.text, block.tail = f"\u2028{block.text or ''}", f"\u2028{block.tail or ''}"
    # A table of one row, or one that only frames others, lays out the page.
    tables = [table for table in tables if _holds_data(table)] or [one for one in tables if not _frames_tables(one)]
    sheets = {table: _sheet(name, table) for table in tables}
    for number, sheet in enumerate(sheets.values(), 1):
        sheet.name = str(number) if len(sheets) > 1 else ""
    return list(_in_order(page, sheets))


def _rows(table: etree._Element) -> list[etree._Element]:
    """In the order shown, which has the footer last. Careless pages leave out the `tr` of the header."""
    rows = [row for row in table.iter("tr", "thead") if _cells(row) and next(row.iterancestors("table")) is table]
    return sorted([table, *rows] if _cells(table) else rows, key=lambda row: row.getparent().tag == "tfoot")


def _cells(row: etree._Element) -> list[etree._Element]:
    return [cell for cell in row if cell.tag in ("td", "th")]


def _frames_tables(table: etree._Element) -> bool:
    return table.find(".//table") is not None


def _holds_data(table: etree._Element) -> bool:
    rows = _rows(table)
    if _frames_tables(table):
        rows = [row for row in rows if len(_cells(row)) > 1 and not _frames_tables(row)]
    return len(rows) > 1


def _sheet(name: str, table: etree._Element) -> Sheet:
    sheet = Sheet("", is_html=True, hidden=any(map(_is_hidden, [table, *table.iterancestors()])))
    taken_until: dict[int, int] = {}  # For each column, the row that follows a cell which spans rows.
    width, shown_columns = 0, set()
    for row, element in enumerate(_rows(table)):
        column = 0
        if _is_hidden(element) or _is_hidden(element.getparent()):
            sheet.hidden_rows.add(row)
        for cell in _cells(element):
            while taken_until.get(column, 0) > row:
                column += 1
            across, down = min(_span(cell, "colspan"), _WIDEST_SPAN), _span(cell, "rowspan")
            if down > 1:
                taken_until |= dict.fromkeys(range(column, column + across), row + down)
                sheet.merges.append(((row, column), (row + down - 1, column)))
            text = tidy(one_line("".join(cell.itertext()) if len(cell) else cell.text or ""))
            sheet.put((row, column), re.sub(r'^="(.*)"$', r"\1", text))  # Exports write ="007" to keep the zeros.
            if not _is_hidden(cell):
                shown_columns.add(column)
            else:
                sheet.hidden_columns.add(column)
            column += across
        width = max(width, column)
        check_extent(name, row + 1, width)
    sheet.hidden_columns -= shown_columns
    return sheet


def _span(cell: etree._Element, attribute: str) -> int:
    span = cell.get(attribute, "").strip()
    return max(int(span), 1) if span.isdecimal() else 1


def _is_hidden(element: etree._Element) -> bool:
    return element.get("hidden") is not None or bool(_HIDDEN_STYLE.search(element.get("style", "")))


def _in_order(page: etree._Element, sheets: dict[etree._Element, Sheet]) -> Iterator[Sheet | str]:
    pieces: list[str] = []
    walk = etree.iterwalk(page, events=("start", "end"))
    for event, element in walk:
        if event == "end":
            pieces.append((" " if element.tag in ("td", "th") else "") + (element.tail or ""))
        elif element in sheets:
            pieces += [text for caption in element.iterfind("caption") for text in caption.itertext()]
            yield from _lines(pieces)
            yield from (sheets[table] for table in element.iter("table") if table in sheets)
            pieces = []
            walk.skip_subtree()
        else:
            pieces.append(element.text or "")
    yield from _lines(pieces)


def _lines(pieces: list[str]) -> Iterator[str]:
    return filter(None, (tidy(one_line(line)) for line in "".join(pieces).split("\u2028")))
