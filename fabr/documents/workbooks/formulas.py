"""Computes the formulas of an xlsx or xlsm workbook whose values are missing or are stand-ins."""

import re
import threading
from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta
from string import ascii_uppercase, digits

from cellrune import CellRuneError, RangeValue, Workbook, format_display_text

from fabr.core.text import shorten
from fabr.documents import limits
from fabr.documents.cells import Cell, Unknown
from fabr.documents.workbooks.formats import NumberFormat
from fabr.documents.workbooks.sheet import Place, Sheet, address
from fabr.documents.workbooks.stored import cell_of

_BARE_TOTAL = re.compile(r"(=SUBTOTAL\(\d+,)(\[.*\]\))")
_LAST_DAY = 2_957_000  # Late in the year 9999, where dates end.


@dataclass
class Doubted:
    sheet: Sheet
    formats: dict[Place, NumberFormat]  # The cells to compute.
    plausible: set[Place]  # Those that keep their stored value if they cannot be computed.

    def give_up(self, place: Place, reason: str) -> None:
        if place not in self.plausible:
            self.sheet.mark_not_computed(place, reason)


def compute(data: bytes, doubted: list[Doubted], cell_count: int, formula_count: int) -> None:
    """Puts the results into the sheets. The counts are those of the whole workbook, because all of it is computed."""
    if cell_count > limits.COMPUTED_CELLS or formula_count > limits.COMPUTED_FORMULAS:
        most = f"{limits.COMPUTED_FORMULAS:,} formulas or {limits.COMPUTED_CELLS:,} cells"
        return _give_up(doubted, f"the workbook has more than {most}")
    try:
        with Workbook.from_bytes(data) as workbook:
            calculate(workbook, datetime.now())
            is_from_1904 = workbook.summary()["date_system"] == "excel_1904"
            for each in doubted:
                _fill(workbook, each, is_from_1904)
    except CellRuneError as error:
        is_slow = error.code.endswith("cancelled")
        _give_up(doubted, f"it takes more than {limits.COMPUTE_SECONDS} s" if is_slow else shorten(str(error), 200))


def _give_up(doubted: list[Doubted], reason: str) -> None:
    for each in doubted:
        for place in each.formats:
            each.give_up(place, reason)


def epoch_of(workbook: Workbook) -> datetime:
    return datetime(1904, 1, 1) if workbook.summary()["date_system"] == "excel_1904" else datetime(1899, 12, 30)


def calculate(workbook: Workbook, time: datetime) -> None:
    now = (time - epoch_of(workbook)) / timedelta(days=1)
    _name_tables(workbook)
    timer = threading.Timer(limits.COMPUTE_SECONDS, workbook.cancel_calculation)  # The rest can still be read.
    timer.start()
    try:
        workbook.calculate(today_serial=int(now), now_serial=now)
    finally:
        timer.cancel()


def _name_tables(workbook: Workbook) -> None:
    """Some programs save a table's total as `SUBTOTAL(109,[Cost])`. cellrune needs the table's name before that."""
    for sheet in workbook.summary()["sheets"]:
        for table in (one for one in sheet["tables"] if one["totals_row_count"]):
            first, last = table["range"].split(":")
            start = first.rstrip(digits) + last.lstrip(ascii_uppercase)
            for cell in workbook.read_range(sheet["name"], start, last, limit=len(table["columns"]))["cells"]:
                if total := _BARE_TOTAL.fullmatch(cell["formula"] or ""):
                    workbook.set_formula(sheet["name"], cell["address"], total[1] + table["display_name"] + total[2])


def _fill(workbook: Workbook, doubted: Doubted, is_from_1904: bool) -> None:
    sheet = doubted.sheet
    rows_by_column = defaultdict(list)
    for row, column in doubted.formats:
        rows_by_column[column].append(row)
    for column, rows in rows_by_column.items():
        top = min(rows)
        results = workbook.read_values(sheet.name, address((top, column)), address((max(rows), column)))
        for row in rows:
            place, result = (row, column), results[row - top][0]
            if reason := failure(result):
                doubted.give_up(place, reason)
                continue
            cell = _cell(result, doubted.formats[place], is_from_1904)
            if cell != sheet.at(place):
                sheet.computed += 1
            sheet.put(place, cell)


def failure(result: RangeValue) -> str:
    if result["kind"] == "unavailable":
        detail = shorten(result["detail"] or "", 60)
        if result["code"] == "calculation.unsupported_expression" and "[" in detail:
            return "formula links to another file"
        return f"{result['message']}: {detail}" if detail else result["message"]
    if result["kind"] == "error" and result["value"] == "#SPILL!":
        return "formula fills more cells than the file gives it"
    return "formula has a kind of value that cannot be shown" if result["kind"] == "unsupported" else ""


def _cell(result: RangeValue, number_format: NumberFormat, is_from_1904: bool) -> Cell:
    if result["kind"] == "error":
        return Unknown(result["value"])
    if result["kind"] != "number":
        return cell_of(result.get("value", ""))
    number = result["value"]
    if number_format.is_duration:
        return cell_of(timedelta(days=number))
    if number_format.is_date and 0 <= number < _LAST_DAY:
        code = "hh:mm:ss" if number < 1 else "yyyy-mm-dd hh:mm:ss"
        day = format_display_text(result, code, date_system="excel_1904" if is_from_1904 else "excel_1900")
        return day.removesuffix(" 00:00:00")
    return number_format.applied_to(number)
