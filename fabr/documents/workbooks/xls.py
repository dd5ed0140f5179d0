"""Reads workbooks in Excel's old binary format."""

import io
import struct
from collections.abc import Iterator

import xlrd

from fabr.documents.workbooks.formats import BUILT_IN, number_formats
from fabr.documents.workbooks.sheet import Formula, Place, Sheet
from fabr.documents.workbooks.stored import stored_sheets

_FORMULA, _SHEET_NAME, _START, _END = 0x06, 0x85, 0x809, 0x0A  # Kinds of record.


def sheets_of(name: str, data: bytes) -> list[Sheet] | None:
    """None if xlrd cannot open the file. It is stricter than calamine, which may still read the values."""
    try:
        known = {sheet.name: sheet for sheet in _details(data)}
    except MemoryError:
        raise
    except Exception:
        return None
    sheets = stored_sheets(name, data, known)
    places = [(sheet, place) for sheet in sheets for place in sheet.formulas]
    are_all_empty = all(sheet.at(place) == "" for sheet, place in places)  # An empty text is the stand-in here.
    for sheet in sheets:
        sheet.flag_stand_ins(list(sheet.formulas) if are_all_empty else [])
    return sheets


def _details(data: bytes) -> Iterator[Sheet]:
    log = io.StringIO()
    book = xlrd.open_workbook(file_contents=data, formatting_info=True, ragged_rows=True, logfile=log)
    codes = BUILT_IN | {key: one.format_str for key, one in book.format_map.items() if one.format_str}
    formats = number_formats(codes.get(style.format_key, "") for style in book.xf_list)
    container = xlrd.compdoc.CompDoc(data, logfile=log)
    formulas = _formula_places(container.get_named_stream("Workbook") or container.get_named_stream("Book"))
    for stored, places in zip(book.sheets(), formulas, strict=True):
        sheet = Sheet(stored.name, formulas=dict.fromkeys(places, Formula("")))
        sheet.hidden_rows = {row for row, info in stored.rowinfo_map.items() if info.hidden}
        sheet.hidden_columns = {column for column, info in stored.colinfo_map.items() if info.hidden}
        for row in range(stored.nrows):
            for column, kind in enumerate(stored.row_types(row)):
                if kind == xlrd.XL_CELL_NUMBER and (found := formats[stored.cell_xf_index(row, column)]).adds_meaning:
                    sheet.put((row, column), found.applied_to(stored.cell_value(row, column)))
        yield sheet


def _formula_places(stream: bytes) -> Iterator[list[Place]]:
    """For each worksheet. No library tells a formula's stored value from a number that was typed."""
    for kind, body in _records(stream, 0):
        if kind == _SHEET_NAME and body[5] == 0:  # Any other is a chart or holds macros.
            records = _records(stream, int.from_bytes(body[:4], "little"))
            yield [struct.unpack_from("<HH", cell) for kind, cell in records if kind == _FORMULA]


def _records(stream: bytes, at: int) -> Iterator[tuple[int, bytes]]:
    """The records of the workbook or the sheet that starts here."""
    depth = 0  # A chart in a sheet has a start and an end of its own.
    while at + 4 <= len(stream):
        kind, length = struct.unpack_from("<HH", stream, at)
        depth += (kind == _START) - (kind == _END)
        if not depth:
            return
        yield kind, stream[at + 4 : at + 4 + length]
        at += 4 + length
