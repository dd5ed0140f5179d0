"""Splits the text of a workbook into its sheets."""

import re
from dataclasses import dataclass, field

from fabr.core.errors import Refused
from fabr.core.text import shorten
from fabr.documents.makers.charts import Chart, chart_in
from fabr.documents.makers.table_text import rows_in
from fabr.documents.makers.typed_cells import Cell, typed_rows

TOTAL = re.compile(r"(?:grand )?totals?:?", re.IGNORECASE)

_HEADING = re.compile(r"(#{1,6}) +(?:Sheet: *)?([^\t|]+)")
_SHEET_NAME = re.compile(r"(?!')[^\[\]:*?/\\]{1,31}(?<!')")
_MOST_CELLS = 300_000
_MOST_COLUMNS = 16_384
_MOST_CELL_CHARS = 32_767


@dataclass
class Sheet:
    name: str
    rows: list[list[Cell]]
    charts: list[Chart]

    @property
    def heading(self) -> int | None:
        """The row that names the columns, which may be below a title. A row of figures is none, but years may be."""
        filled = [[cell for cell in row if cell.value != "" or cell.formula] for row in self.rows[:5]]
        index = next((index for index, cells in enumerate(filled) if len(cells) > 1), 0)
        if 0 < index < len(filled) - 1 and len(filled[index + 1]) == 1:  # It is one column, with a stray comma.
            index = 0
        is_heading = bool(filled and filled[index]) and all(map(_could_head, filled[index]))
        return index if is_heading else None


def _could_head(cell: Cell) -> bool:
    return not cell.formula and (not isinstance(cell.value, float) or cell.value in range(1900, 2200))


@dataclass
class _Section:
    name: str
    level: int = 0
    lines: list[str] = field(default_factory=list)
    charts: list[tuple[str, list[str]]] = field(default_factory=list)


def sheets_in(text: str) -> list[Sheet]:
    sheets, names, cells = list[Sheet](), set[str](), 0
    for section in _sections(text):
        if not _SHEET_NAME.fullmatch(section.name) or section.name.lower() in names:
            raise Refused(
                f"“{shorten(section.name, 60)}” cannot name a sheet. Each needs a name of its own, of up to 31 "
                "characters and without [ ] : * ? / \\."
            )
        names.add(section.name.lower())
        rows = rows_in("\n".join(section.lines))
        width = max(map(len, rows), default=0)
        cells += len(rows) * width
        if cells > _MOST_CELLS or width > _MOST_COLUMNS or any(len(one) > _MOST_CELL_CHARS for r in rows for one in r):
            raise Refused(
                f"A new workbook may have {_MOST_CELLS:,} cells, {_MOST_COLUMNS:,} columns, "
                f"and {_MOST_CELL_CHARS:,} characters in a cell."
            )
        charts = [chart_in(fence, "\n".join(lines)) for fence, lines in section.charts]
        sheets.append(Sheet(section.name, typed_rows(rows), [chart for chart in charts if chart]))
    return sheets


def _sections(text: str) -> list[_Section]:
    sections, is_quoted, chart_lines = [_Section("Sheet1")], False, None
    lines = text.split("\n")
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        heading, section = _HEADING.fullmatch(line), sections[-1]
        if line.startswith("```chart") and not is_quoted:
            chart_lines = list[str]()
            section.charts.append((line[3:], chart_lines))
        elif line.startswith("```") and not is_quoted:
            chart_lines = None
        elif chart_lines is not None:
            chart_lines.append(line)
        elif heading and not is_quoted and ("," not in line or following[:1] in ("", "|")):  # Not `# of guests,Name`.
            if not any(section.lines) and section.level < len(heading[1]):  # Nothing, or a title above the sheets.
                sections.pop()
            sections.append(_Section(heading[2].strip(), len(heading[1])))
        else:
            section.lines.append(line if line.strip(" ") else "")
            if line.count('"') % 2 and (is_quoted or re.search(r'(?:^|[,;\t])"', line)):
                is_quoted = not is_quoted
    return sections
