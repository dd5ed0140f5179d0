"""A sheet, whichever format it was read from."""

from dataclasses import dataclass, field
from typing import NamedTuple

from fabr.core.errors import Refused
from fabr.documents import limits
from fabr.documents.cells import Cell, Unknown

LAST_COLUMN = 16_384

Place = tuple[int, int]  # A row and a column, counted from 0.


class Formula(NamedTuple):
    source: str  # Empty if the file's format does not let us read it.
    copied_from: Place | None = None  # Excel stores a formula that was filled down only once, at this place.

    def text_at(self, place: Place) -> str:
        if self.copied_from is None:
            return self.source or "a formula"
        from openpyxl.formula.translate import Translator

        return str(Translator(self.source, address(self.copied_from)).translate_formula(address(place)))


@dataclass
class Sheet:
    name: str
    is_html: bool = False  # Then its name is only its number on the page, or empty if it is the only one.
    hidden: bool = False
    rows: list[list[Cell]] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    merges: list[tuple[Place, Place]] = field(default_factory=list)  # The first and last cell of each.
    formulas: dict[Place, Formula] = field(default_factory=dict)
    computed: int = 0  # How many formulas had no true value in the file, and have one now.
    not_computed: dict[Place, str] = field(default_factory=dict)  # With the reason for each.
    notes: list[str] = field(default_factory=list)

    @property
    def title(self) -> str:
        return f"HTML table {self.name}".strip() if self.is_html else f"sheet {self.name}"

    def at(self, place: Place) -> Cell:
        row, column = place
        return self.rows[row][column] if row < len(self.rows) and column < len(self.rows[row]) else ""

    def put(self, place: Place, cell: Cell) -> None:
        row, column = place
        while len(self.rows) <= row:
            self.rows.append([])
        cells = self.rows[row]
        if len(cells) <= column:
            cells += [""] * (column + 1 - len(cells))
        cells[column] = cell

    def mark_not_computed(self, place: Place, reason: str) -> None:
        self.not_computed[place] = reason
        self.put(place, Unknown(f"[not computed: {self.formulas.get(place, Formula('')).text_at(place)}]"))

    def flag_stand_ins(self, without_value: list[Place]) -> None:
        """For the formats whose formulas cannot be computed here."""
        for place in without_value:
            self.mark_not_computed(place, "the file stores no value, and only xlsx and xlsm files are computed")
        stored = {self.at(place) for place in self.formulas if place not in self.not_computed}
        if stored and all(isinstance(cell, float) and not cell for cell in stored):
            self.notes.append("every formula stores 0, so they may never have been computed")


def check_extent(name: str, rows: int, columns: int) -> None:
    """Refuses a sheet before the empty cells between its far corners fill the memory."""
    if rows * columns > limits.SHEET_CELLS or rows > limits.SHEET_ROWS:
        raise Refused(
            f"{name} is too large to read: a sheet spans {rows:,} rows and {columns:,} columns, and the limits are "
            f"{limits.SHEET_ROWS:,} rows and {limits.SHEET_CELLS:,} cells. There may be a stray cell far from the rest."
        )


def column_letters(column: int) -> str:
    ahead, letter = divmod(column, 26)
    return (column_letters(ahead - 1) if ahead else "") + chr(ord("A") + letter)


def address(place: Place) -> str:
    return f"{column_letters(place[1])}{place[0] + 1}"
