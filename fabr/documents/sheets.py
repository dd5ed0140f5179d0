"""A workbook of any format, as text to read and as grids to query."""

import email
import email.policy
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from fabr.core.charsets import decode
from fabr.core.errors import Refused
from fabr.core.text import counted
from fabr.documents.cells import Cell, Grid, Unknown, cited, shown, spans, table_line
from fabr.documents.kinds import COMPOUND, ZIP
from fabr.documents.numbers import read_number
from fabr.documents.office.package import Package
from fabr.documents.values import Gap
from fabr.documents.workbooks import html, ods, xls, xlsx, xml2003
from fabr.documents.workbooks.sheet import Sheet, address, column_letters
from fabr.documents.workbooks.stored import stored_sheets

_MOST_NAMED = 5


def text_lines(name: str, data: bytes) -> Iterator[str | Gap]:
    return _lines(name, data, with_formulas=False)


def formula_lines(name: str, data: bytes) -> Iterator[str | Gap]:
    """The text, with each formula beside its value."""
    return _lines(name, data, with_formulas=True)


def _lines(name: str, data: bytes, with_formulas: bool) -> Iterator[str | Gap]:
    for part in _parts_of(name, data):
        if isinstance(part, Sheet):
            yield from _sheet_lines(part, with_formulas)
        else:
            yield part


def _sheet_lines(sheet: Sheet, with_formulas: bool) -> Iterator[str | Gap]:
    filled = [row for row, cells in enumerate(sheet.rows) if any(cell != "" for cell in cells)]
    title = sheet.title[0].upper() + sheet.title[1:]
    yield f"--- {title}{' (hidden)' if sheet.hidden else ''}{'' if filled else ' (empty)'} ---"
    notes = _notes(sheet)
    if hidden := sheet.hidden_rows.intersection(filled):
        notes.append(f"hidden or filtered out in the sheet: {spans('row', [row + 1 for row in hidden])}")
    if sheet.formulas:
        notes.append(_about_formulas(sheet, with_formulas))
    if notes:
        yield f"[Note: {'; '.join(notes)}.]"
    if sheet.not_computed:
        yield Gap(f"Sheet {sheet.name} has {_about_not_computed(sheet)}.")
    if with_formulas:
        filled = sorted({*filled, *(row for row, _ in sheet.formulas)})
        for place, formula in sheet.formulas.items():
            if place not in sheet.not_computed:
                sheet.put(place, f"{shown(sheet.at(place))} [{address(place)}: {formula.text_at(place)}]".lstrip())
    for row in filled:
        yield f"{row + 1}{' (hidden)' if row in hidden else ''}: {table_line(sheet.rows[row])}".rstrip(" |")


def _about_formulas(sheet: Sheet, are_shown: bool) -> str:
    count = f"it has {counted(len(sheet.formulas), 'formula')}"
    if not any(formula.source for formula in sheet.formulas.values()):
        return f"{count}, whose text cannot be read from this format"
    return count if are_shown else f"{count}, which read_file shows if you pass `formulas`"


def grids_of(name: str, data: bytes) -> Iterator[Grid]:
    for sheet in _parts_of(name, data):
        if isinstance(sheet, Sheet):
            origin = f"{name}, {'hidden ' if sheet.hidden else ''}{sheet.title}"
            table = f"{PurePosixPath(name).stem} {sheet.name}" if sheet.is_html else sheet.name
            notes = _notes(sheet) + ([_about_not_computed(sheet)] if sheet.not_computed else [])
            yield Grid(table, origin, sheet.rows, hidden_rows={row + 1 for row in sheet.hidden_rows}, notes=notes)


def _notes(sheet: Sheet) -> list[str]:
    notes = list(sheet.notes)
    tops: dict[int, Cell] = {}  # The first cell of each hidden column that has any.
    for cells in sheet.rows if sheet.hidden_columns else ():
        for column, cell in enumerate(cells):
            if column in sheet.hidden_columns and cell != "":
                tops.setdefault(column, cell)
    if tops:
        examples = ", ".join(cited(tops[column]) for column in sorted(tops)[:_MOST_NAMED])
        notes.append(f"hidden in the sheet: {spans('column', tops, column_letters)} ({examples})")
    if sheet.computed:
        notes.append(f"Fabr computed {counted(sheet.computed, 'value')} that the file lacks")
    return notes


def _about_not_computed(sheet: Sheet) -> str:
    examples: dict[str, str] = {}  # One cell for each reason.
    for place, reason in sheet.not_computed.items():
        if reason not in examples and len(examples) < _MOST_NAMED:
            examples[reason] = f"{address(place)}: {reason}"
    count = counted(len(sheet.not_computed), "formula that is", "formulas that are")
    return f"{count} not computed ({'; '.join(examples.values())})"


def _parts_of(name: str, data: bytes) -> Sequence[Sheet | str]:
    parts = unmerged_parts(name, data)
    for part in parts:
        if isinstance(part, Sheet):
            _fill_merged(part)
    return parts


def unmerged_parts(name: str, data: bytes) -> Sequence[Sheet | str]:
    """The sheets, with a merged label only in its first cell. A web page has lines of text between them too."""
    return _binary_sheets(name, data) if data.startswith((ZIP, COMPOUND)) else _markup_parts(name, data)


def _binary_sheets(name: str, data: bytes) -> list[Sheet]:
    if data.startswith(ZIP):
        package = Package(data)
        if package.has("xl/workbook.xml"):
            return xlsx.sheets_of(name, data)
        if package.has("content.xml"):
            return ods.sheets_of(name, data)
    elif (sheets := xls.sheets_of(name, data)) is not None:
        return sheets
    sheets = stored_sheets(name, data, {})
    for sheet in sheets:
        sheet.notes.append(
            "only stored values can be read from this file, so its currencies, percentages, leading zeros, "
            "hidden rows and columns, and formulas are not known"
        )
    return sheets


def _markup_parts(name: str, data: bytes) -> Sequence[Sheet | str]:
    if data.lstrip()[:13].lower() == b"mime-version:":  # A web page in one file, which is packed as a mail is.
        pages = email.message_from_bytes(data, policy=email.policy.default).walk()
        html_pages = [page.get_payload(decode=True) for page in pages if page.get_content_type() == "text/html"]
        data = b"".join(page for page in html_pages if isinstance(page, bytes))
    decoded = decode(data)
    if decoded is None:
        raise Refused(f"{name} starts as HTML or XML does, but is not text.")
    is_workbook = xml2003.NAMESPACE in decoded.text and "Worksheet " in decoded.text and "<html" not in decoded.text
    parts = xml2003.sheets_of(name, decoded.text) if is_workbook else html.parts_of(name, decoded.text)
    for part in parts:
        if isinstance(part, Sheet) and decoded.note:
            part.notes.append(decoded.note.strip(" ()"))
    return parts


def _fill_merged(sheet: Sheet) -> None:
    """Repeats a merged label in each of its rows. A number is not repeated, because sums would count it twice."""
    for (top, left), (bottom, _) in sheet.merges:
        label = sheet.at((top, left))
        is_number = isinstance(label, float | Unknown) or (sheet.is_html and read_number(label))  # HTML has only text.
        if label != "" and not is_number:
            for row in range(top + 1, min(bottom + 1, len(sheet.rows))):
                sheet.put((row, left), label)
