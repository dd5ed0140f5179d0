"""Finds where a sheet's list ends, and which rows are its totals."""

import re
from collections.abc import Iterable, Sequence

from fabr.core.errors import Refused
from fabr.documents.workbook_edits.grid import Grid, bounds_of
from fabr.documents.workbook_edits.ranges import RANGE

_ADDS_UP = re.compile(r"(?i)=(?:ROUND\()?(?:SUM|AVERAGE|COUNTA?|MIN|MAX|SUBTOTAL)\((?:\d+, ?)?([A-Z]+)\d+:\1\d+\)")
_LABEL = re.compile(r"(?i)(?:grand |sub-?)?(?:totals?|sum|summe|gesamt|totaal|totale)\W*")


def is_new_total(values: Iterable[object]) -> bool:
    return any(isinstance(value, str) and _ADDS_UP.match(value) for value in values)


class Layout:
    """The list that has these columns. Whatever lies beside it, beyond an empty column, is no part of it."""

    def __init__(self, grid: Grid, given: Sequence[int]) -> None:
        self.grid = grid
        used = {column for cells in grid.rows.values() for column in cells}
        left, right = min(given, default=1), max(given, default=1)
        while left - 1 in used:
            left -= 1
        while right + 1 in used:
            right += 1
        self.columns = range(left, right + 1)
        self.filled = {row: count for row in sorted(grid.rows) if (count := self._typed_cells(row))}
        self.totals = self._totals()

    def end(self) -> int:
        """The list's last row. Totals come after it, and so does a note below an empty row."""
        sections = {top for tops in self.totals.values() for top in tops if top > min(self.totals)}
        if sections - self.totals.keys() and any(row > min(self.totals) for row in self.filled.keys() - self.totals):
            named = ", ".join(map(str, list(self.totals)[:20]))
            raise Refused(f"{self.grid.name} has several lists, with totals in rows {named}. Give `at_row`.")
        rows = [row for row in self.filled if not self.totals or row < min(self.totals)]
        end = max((row for row in rows if self.filled[row] > 1), default=max(rows, default=0))
        while end + 1 in self.filled and end + 1 not in self.totals:
            end += 1
        return end

    def is_free(self, row: int) -> bool:
        """It is empty, or has only formulas that wait for its entries."""
        formulas = [column for column in self.grid.row(row) if column in self.columns]
        is_taken = row in self.filled or row in self.totals
        return not is_taken and all(self.grid.is_filled_down(row, column) for column in formulas)

    def is_entry(self, row: int) -> bool:
        return row in self.filled and row not in self.totals and not self.grid.is_heading(row)

    def _typed_cells(self, row: int) -> int:
        return sum(column in self.columns and not cell.formula for column, cell in self.grid.row(row).items())

    def _totals(self) -> dict[int, list[int]]:
        """For each, the rows at which its ranges start."""
        totals: dict[int, list[int]] = {}
        for table in self.grid.summary["tables"]:
            left, top, _, bottom = bounds_of(table["range"])
            if table["totals_row_count"] and left in self.columns:
                totals[bottom] = [top]
        for row, cells in self.grid.rows.items():
            for column, cell in cells.items():
                tops = _ranges_above(cell.formula, row) if column in self.columns else []
                if tops and not self.grid.is_filled_down(row, column):
                    totals.setdefault(row, []).extend(tops)
        last = max(self.filled, default=0)
        has_label = any(_LABEL.fullmatch(str(cell.value)) for cell in self.grid.row(last).values())
        if has_label and self.filled[last] < max(3, self.filled.get(last - 1, 0)) and not self.grid.is_heading(last):
            totals.setdefault(last, [])
        return dict(sorted(totals.items()))


def _ranges_above(formula: str, row: int) -> list[int]:
    """A lookup's range is no sign of a total."""
    if ":" not in formula or not re.search(r"(?i)SUM|AVERAGE|SUBTOTAL|COUNT|MIN|MAX|AGGREGATE", formula):
        return []
    ranges = [found for found in RANGE.finditer(formula) if found["top"] and not found["sheet"]]
    return [int(found["top"]) for found in ranges if int(found["bottom"]) < row]
