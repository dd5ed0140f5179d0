"""Stores the values of the formulas that have none. Every other stored value stays.

cellrune could save them too, but it would erase each value that it cannot compute, such as one from another file.
"""

from collections.abc import Container, Mapping
from contextlib import suppress
from datetime import datetime
from typing import Any

from cellrune import CellRuneError, Workbook
from lxml import etree
from openpyxl.utils import coordinate_to_tuple

from fabr.core.errors import Refused
from fabr.documents import limits
from fabr.documents.workbook_edits.grid import Grid, apply, bounds_of, cell_name, opened
from fabr.documents.workbook_edits.parts import Parts, child_of
from fabr.documents.workbooks.formulas import calculate, failure
from fabr.documents.workbooks.sheet import Place, address
from fabr.documents.workbooks.xlsx import Scan, scans_of

_TYPES = {"number": "n", "text": "str", "logical": "b", "error": "e", "blank": "n"}


class Results:
    def __init__(self, name: str, data: bytes, now: datetime, resaved: bytes = b"", unedited: bytes = b"") -> None:
        """The earlier version is `resaved` if a program has erased its values, or `unedited` if Fabr has changed it."""
        self.parts = Parts(data)
        self.workbook: Workbook | None = None  # If anything was computed.
        self.stored: dict[str, list[str]] = {}  # The cells of each sheet.
        self.errors: dict[str, str] = {}  # By the cell, with its sheet. So is `missing`.
        self.missing: dict[str, str] = {}
        scans = scans_of(name, data)
        # An edit asks for a recalculation, which must not cast doubt on the zeros that were trusted before.
        has_zeros = any(scan.zeros for scan in scans)
        trusts_zeros = has_zeros and unedited and not any(scan.doubted for scan in scans_of(name, unedited))
        wanted = {scan: scan.without_value if trusts_zeros else scan.doubted.formats for scan in scans if scan.doubted}
        if not any(wanted.values()):
            return
        if sum(len(scan.sheet.formulas) for scan in scans) > limits.COMPUTED_FORMULAS:
            raise Refused(f"{name} has more than {limits.COMPUTED_FORMULAS:,} formulas, which is too many to compute.")
        self.workbook = workbook = opened(data)
        calculate(workbook, now)
        if any(failure(result_at(workbook, scan.sheet.name, address(at))) for scan in wanted for at in wanted[scan]):
            _use_stored_values(workbook, scans, wanted, _without_affected_values(resaved, data) if resaved else None)
            calculate(workbook, now)
        for scan, places in wanted.items():
            self._store_in(scan.part, scan.sheet.name, {(row + 1, column + 1) for row, column in places})

    def _store_in(self, part: str, sheet: str, places: set[tuple[int, int]]) -> None:
        root, row, rows = self.parts.xml(part), 0, {row for row, _ in places}
        for line in root.iterfind("{*}sheetData/{*}row"):
            row, column = int(line.get("r") or row + 1), 0
            for cell in line.iterfind("{*}c") if row in rows else ():
                column = coordinate_to_tuple(cell.get("r"))[1] if cell.get("r") else column + 1
                if (row, column) in places:
                    places |= (array := _array_of(cell))
                    rows.update(row for row, _ in array)
                    self._store(cell, sheet, cell_name(row, column))
        if sheet in self.stored:
            self.parts.put(part, root)

    def _store(self, cell: etree._Element, sheet: str, name: str) -> None:
        assert self.workbook
        result = result_at(self.workbook, sheet, name)
        if why := failure(result):
            self.missing[f"{sheet}!{name}"] = why
            return
        if put_value(cell, result):
            self.stored.setdefault(sheet, []).append(name)
            if result["kind"] == "error":
                self.errors[f"{sheet}!{name}"] = result["value"]


def put_value(cell: etree._Element, value: Any) -> bool:
    """Returns whether the cell stored another, or none."""
    kind, text = _TYPES[value["kind"]], text_of(value.get("value", 0.0))
    if (cell.get("t", "n"), cell.findtext("{*}v")) == (kind, text):
        return False
    for old in [*cell.iterfind("{*}v"), *cell.iterfind("{*}is")]:
        cell.remove(old)
    cell.set("t", kind)
    child_of(cell, "v").text = text
    return True


def result_at(workbook: Workbook, sheet: str, cell: str) -> Any:
    return workbook.read_values(sheet, cell, cell)[0][0]


def _use_stored_values(
    workbook: Workbook, scans: list[Scan], wanted: Mapping[Scan, Container[Place]], earlier: Workbook | None
) -> None:
    """Puts its stored value in place of a formula that cannot be computed, so that a total over it can be."""
    known = []
    for scan in scans:
        sheet = scan.sheet.name
        for place in scan.sheet.formulas:
            source, cell = earlier if place in wanted.get(scan, ()) else workbook, address(place)
            if source and failure(result_at(workbook, sheet, cell)):
                with suppress(CellRuneError):  # The sheet is new.
                    stored = source.read_range(sheet, cell, cell)["cells"][0]
                    if stored["source_value_state"] == "saved":
                        known.append((sheet, cell, stored["source_value"]))
    for sheet, cell, value in known:
        with suppress(CellRuneError):  # It is part of an array.
            apply(workbook, {"kind": "set_value", "sheet": sheet, "address": cell, "value": value})


def text_of(value: object) -> str:
    """As the XML spells it."""
    return repr(float(value)).removesuffix(".0") if isinstance(value, float | bool) else str(value)


def _array_of(cell: etree._Element) -> set[tuple[int, int]]:
    formula = cell.find("{*}f[@t='array'][@ref]")
    if formula is None:
        return set()
    left, top, right, bottom = bounds_of(formula.get("ref"))
    return {(row, column) for row in range(top, bottom + 1) for column in range(left, right + 1)}


def _without_affected_values(original: bytes, changed: bytes) -> Workbook:
    """Setting each changed cell makes cellrune drop the values that depend on it."""
    old, new = opened(original), opened(changed)
    kept = {sheet["name"] for sheet in new.summary()["sheets"]}
    for sheet in [one["name"] for one in old.summary()["sheets"]]:
        was, now = Grid(old, sheet).rows, Grid(new, sheet).rows if sheet in kept else {}
        for row in sorted(was.keys() | now.keys()):
            one, other = was.get(row, {}), now.get(row, {})
            for column in one.keys() | other.keys():
                first, second = (cell and (cell.formula or cell.value) for cell in (one.get(column), other.get(column)))
                if first != second:
                    old.set_text(sheet, cell_name(row, column), f"changed at {cell_name(row, column)}")
    return opened(old.edits_to_bytes())
