"""What a sheet's cells hold, by their row and column as Excel counts them: from 1."""

from collections.abc import Collection
from typing import Any, NamedTuple

from cellrune import SheetSummary, Workbook
from openpyxl.formula.translate import Translator, TranslatorError
from openpyxl.utils import coordinate_to_tuple, get_column_letter, range_boundaries

from fabr.core.errors import Refused
from fabr.documents import limits
from fabr.documents.workbooks.sheet import LAST_COLUMN

PAGE_CELLS = 10_000  # The most that cellrune reads at once.
_READ_LIMITS: Any = dict.fromkeys(
    ("max_entry_uncompressed_bytes", "max_total_uncompressed_bytes"), limits.UNPACKED_BYTES
)


class Content(NamedTuple):
    value: Any = None
    formula: str = ""


class Grid:
    def __init__(self, workbook: Workbook, sheet: str, near: Collection[int] = ()) -> None:
        """With `near`, it has only the stretch around those rows, which is much quicker in a long sheet."""
        self.name = sheet
        self.summary = summary_of(workbook, sheet)
        self.rows: dict[int, dict[int, Content]] = {}  # Only the cells that hold something.
        left, top, right, bottom = bounds_of(self.summary["used_range"] or "A1")
        if near:
            top, bottom = max(min(near) - 2, 1), max(near)
        start, end = cell_name(top, left), cell_name(bottom, right)
        offset: int | None = 0
        while offset is not None:
            page = workbook.read_range(sheet, start, end, offset=offset, limit=PAGE_CELLS, omit_empty=True)
            for cell in page["cells"]:
                content = Content(cell["source_value"].get("value"), cell["formula"] or "")
                if content.formula or content.value not in (None, ""):
                    row, column = coordinate_to_tuple(cell["address"])
                    self.rows.setdefault(row, {})[column] = content
            offset = page["next_offset"]

    def row(self, row: int) -> dict[int, Content]:
        return self.rows.get(row, {})

    def at(self, row: int, column: int) -> Content:
        return self.row(row).get(column, Content())

    def is_filled_down(self, row: int, column: int) -> bool:
        """Whether the cell above or below has the same formula, as it would be after dragging."""
        formula = self.at(row, column).formula
        others = {step: self.at(row + step, column).formula for step in (-1, 1)}
        return any(other and moved(formula, step) == other for step, other in others.items())

    def is_heading(self, row: int) -> bool:
        """It is all text, and has at most a title above it."""
        cells = self.row(row).values()
        is_text = all(isinstance(cell.value, str) and not cell.formula for cell in cells)
        return bool(cells) and is_text and len(self.row(row - 1)) < min(2, len(cells))


def opened(data: bytes) -> Workbook:
    workbook = Workbook.from_bytes(data, read_limits=_READ_LIMITS)
    if sum(sheet["cell_count"] for sheet in workbook.summary()["sheets"]) > limits.COMPUTED_CELLS:
        raise Refused(f"A workbook of more than {limits.COMPUTED_CELLS:,} cells is too large to edit or compute.")
    return workbook


def summary_of(workbook: Workbook, sheet: str) -> SheetSummary:
    return next(one for one in workbook.summary()["sheets"] if one["name"] == sheet)


def apply(workbook: Workbook, *changes: Any) -> None:
    for start in range(0, len(changes), PAGE_CELLS):
        workbook.apply_changes_v2(workbook.summary()["semantic_revision"], changes[start : start + PAGE_CELLS])


def cell_name(row: int, column: int) -> str:
    return f"{get_column_letter(column)}{row}"


def moved(formula: str, rows: int, columns: int = 0) -> str:
    """The formula as it would be if it were copied that far, or nothing if it would then leave the sheet."""
    try:
        return str(Translator(formula, "A1").translate_formula(row_delta=rows, col_delta=columns))
    except TranslatorError:
        return ""


def bounds_of(cells: str) -> tuple[int, int, int, int]:
    """The left, top, right and bottom of a range."""
    left, top, right, bottom = range_boundaries(cells)
    return left or 1, top or 1, right or LAST_COLUMN, bottom or limits.SHEET_ROWS
