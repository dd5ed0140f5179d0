"""A bar, line or pie chart, asked for by a fenced block that holds its table."""

import re
from dataclasses import dataclass

from fabr.core.errors import Refused
from fabr.documents.makers.table_text import rows_in
from fabr.documents.makers.typed_cells import typed_rows

_FENCE = re.compile(r"chart\b[ :]*(\w*)\s*(.*)")
_COLOURS = ("#2F5597", "#ED7D31", "#70AD47", "#FFC000", "#7F6BB3", "#5BB5D5", "#C0504D", "#8C8C8C", "#9E6B3A")
_MOST_CELLS = 1_000
_HOW = "Start a chart with ```chart bar TITLE (or line, or pie). In it put CSV: a heading, then a label and numbers."


@dataclass(frozen=True)
class Chart:
    kind: str
    title: str
    rows: list[list[str]]

    @property
    def description(self) -> str:
        """For those who cannot see it, read_file included."""
        return f"A {self.kind} chart. " + "; ".join(", ".join(row) for row in self.rows[:50])

    @property
    def width(self) -> int:
        return max([2, *map(len, self.rows)])

    def amounts(self, column: int) -> list[float | None]:
        cells = [row[column].value if column < len(row) else "" for row in typed_rows(self.rows)[1:]]
        if all(cell == "" for cell in cells) or any(cell != "" and not isinstance(cell, float) for cell in cells):
            raise Refused(f"The chart's column {column + 1} must hold numbers. {_HOW}")
        amounts = [cell if isinstance(cell, float) else None for cell in cells]
        given = [amount for amount in amounts if amount]
        if self.kind == "pie" and (not given or min(given) < 0 or column > 1):
            raise Refused("A pie chart needs one column of positive numbers. Use a bar chart.")
        return amounts


def chart_in(fence: str, table: str) -> Chart | None:
    if not (asked := _FENCE.fullmatch(fence.strip())):
        return None
    if asked[1] not in ("bar", "line", "pie"):
        raise Refused(_HOW)
    rows = [row for row in rows_in(table) if any(row)]
    if sum(map(len, rows)) > _MOST_CELLS:
        raise Refused(f"A chart's table may have {_MOST_CELLS:,} cells.")
    return Chart(asked[1], asked[2].strip('"'), rows)


def colour(index: int) -> str:
    return _COLOURS[index % len(_COLOURS)]
