"""Taking a list of moves, or the rows of a new file, from a query over for_each's tables."""

import csv
import io
import re
from collections import defaultdict
from dataclasses import fields
from pathlib import PurePosixPath
from typing import Literal

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from fabr.agent.prompt import first_few, prompt
from fabr.agent.tools import job_tables
from fabr.agent.tools.base import Call, WritingTool
from fabr.core.errors import Refused
from fabr.core.text import a_few, bullets, counted, inert, one_line, shorten
from fabr.documents import reader
from fabr.documents.cells import Grid
from fabr.documents.values import Hints, Selected

PLACE_OF_ROWS = "[rows]"

_NAMED_PROBLEMS = 10
_SEPARATORS = {".csv": ",", ".tsv": "\t", ".xlsx": ","}
_OF_MARKDOWN = (".md", ".txt", ".docx", ".pdf")
_FORMULA = re.compile(r"\s*(=|[-+@](?![\d\s.,]*\Z))")  # A number with a sign is none.
_ENDING = re.compile(r"\.[a-z][a-z0-9]{1,4}\Z", re.IGNORECASE)
_OUTSIDE_LINK = re.compile(r"(?<=\])\((?=[\s<]*([^/)\s]*[:&]|[/\\]{2}))")


class TakesRows(WritingTool):
    sql: str = Field("", max_length=100_000, description="Only as for_each's result says.")
    # As in `query`. They cost no words here, because a refusal names the one that is needed.
    decimal_mark: SkipJsonSchema[reader.DecimalMark | None] = None
    date_order: SkipJsonSchema[reader.DateOrder | None] = None
    text_columns: SkipJsonSchema[list[str]] = Field([])
    skip_unreadable: SkipJsonSchema[bool] = False

    def _grids(self, call: Call) -> list[Grid]:
        task = call.task
        jobs = job_tables.used_in(task, self.sql) or task.ledger.big_jobs.of_task(task.ref)[-1:]
        if not jobs:
            raise Refused("`sql` takes its rows from a table of for_each's, and this task has none.")
        return [job_tables.grid_of(task, call.boundary, job, call.held_changes) for job in jobs]

    async def _selected(self, grids: list[Grid]) -> Selected:
        """The model may never see these rows, so a file that was not read must not drop out of them unnoticed."""
        hints = self.model_dump(include={hint.name for hint in fields(Hints)})
        selected = await reader.select(grids, self.sql, **hints)
        has_thought_of_them = job_tables.ERROR in {*selected.names, *re.findall(r"\w+", self.sql.lower())}
        if (notes := [note for grid in grids for note in grid.notes]) and not has_thought_of_them:
            raise Refused(
                f"Nothing was changed, because {notes[0]}. Read those yourself, and add their rows with UNION ALL. "
                f"Say `WHERE {job_tables.ERROR} IS NULL` for the rest, and tell the person of any that stay unread."
            )
        return selected

    async def selected_moves(self, call: Call, is_meant: bool) -> list[tuple[str, str]]:
        if not self.sql.strip():
            return []
        grids = self._grids(call)
        selected = await self._selected(grids)
        if len(selected.names) != 2:
            raise Refused("The query must give two columns, the old path and the new one. Nothing was moved.")
        if not selected.rows:
            raise Refused("The query gives no rows, so nothing was moved.")
        pairs = [(old, new.strip()) for old, new in selected.rows]
        if problems := _problems_in(pairs):
            raise Refused(f"Nothing was moved.\n{bullets(first_few(problems, _NAMED_PROBLEMS))}")
        if not is_meant and (slips := _slips_in(pairs, grids)):
            listed = bullets(first_few(slips, _NAMED_PROBLEMS))
            raise Refused(f"Nothing was moved.\n{listed}\n{prompt('slips-in-moves')}")
        return pairs

    async def with_rows(self, call: Call, path: str, content: str) -> tuple[str, list[str]]:
        """The content with the query's rows in it, and remarks on those for the model."""
        if not self.sql.strip():
            return content, []
        ending = PurePosixPath(path).suffix.lower()
        if ending not in (*_SEPARATORS, *_OF_MARKDOWN):
            raise Refused(f"`sql` can fill only these kinds of file: {', '.join([*_SEPARATORS, *_OF_MARKDOWN])}.")
        selected = await self._selected(self._grids(call))
        table = _markdown(selected) if ending in _OF_MARKDOWN else _delimited(selected, ending)
        above, _, below = (part.strip("\n") for part in content.partition(PLACE_OF_ROWS))
        gap = "\n\n" if ending in _OF_MARKDOWN else "\n"
        remarks = [f"The query gave {counted(len(selected.rows), 'row')}.", selected.summary]
        return gap.join(filter(None, [above, table, below])) + "\n", remarks


def _problems_in(pairs: list[tuple[str, str]]) -> list[str]:
    problems, by_new_path = [], defaultdict(list)
    for old, new in pairs:
        name = new.rstrip("/").rpartition("/")[2]
        if not old:
            problems.append(f"The row for `{new}` has no old path.")
        elif not new:
            problems.append(f"{old} gets no new path. One empty cell makes all of it NULL: use coalesce(), or WHERE.")
        elif not re.search(r"[^\W_]", name.rpartition(".")[0] if "." in name else name) and new != "./":
            problems.append(f"{old} would get an empty name: `{new}`.")
        else:
            whole = new + old.rpartition("/")[2] if new.endswith("/") else new
            by_new_path[whole.casefold()].append((old, whole))  # Some disks take two cases for one name.
    clashes = [
        f"{a_few([old for old, _ in rivals], 5)} would share the name `{rivals[0][1]}`. Add a field or a number to it."
        for rivals in by_new_path.values()
        if len(rivals) > 1
    ]
    return problems + clashes


def _slips_in(pairs: list[tuple[str, str]], grids: list[Grid]) -> list[str]:
    """What is seldom meant: a folder that comes from a shop such as `AC/DC`, or a photo that would end in `.pdf`."""
    slips, cells_with_slash = [], _cells_with_slash(grids)
    for old, new in pairs:
        if cell := next((cell for cell in cells_with_slash[old] if _skeleton(cell) in _skeleton(new)), None):
            slips.append(f"The / in `{shorten(cell, 80)}` would put {old} in a folder: `{new}`.")
        ending = _ENDING.search(old)
        if ending and not new.lower().endswith((ending[0].lower(), "/")):
            slips.append(f"{old} would lose its ending: `{new}`.")
    return slips


def _cells_with_slash(grids: list[Grid]) -> defaultdict[str, list[str]]:
    """By the path of their file, old or new."""
    found = defaultdict[str, list[str]](list)
    for headings, *rows in (grid.rows for grid in grids):
        for row in rows:
            cells = dict(zip(headings, map(str, row), strict=True))
            paths = {cells.pop(name) for name in (job_tables.PATH, job_tables.PATH_NOW) if name in cells}
            for path in paths:
                found[path] += [cell for cell in cells.values() if "/" in cell and cell.lower() != "n/a"]
    return found


def _skeleton(text: str) -> str:
    """What is left of a cell in a name, even if the statement changes its case and its spaces."""
    return re.sub(r"[^\w/]|_", "", text.casefold())


def _markdown(selected: Selected) -> str:
    rows = [selected.names, ["---"] * len(selected.names), *selected.rows]
    return "\n".join(f"| {' | '.join(map(_markdown_cell, row))} |" for row in rows)


def _markdown_cell(cell: str) -> str:
    """A link to a file stays one, because the statement may have built it. Any other shows where it leads."""
    return _OUTSIDE_LINK.sub(r"\\(", inert(cell)).replace("|", r"\|")


def _delimited(selected: Selected, ending: str) -> str:
    """The cells come from files that anyone may have written, so none may become a formula, or start a sheet."""
    text, is_workbook = io.StringIO(), ending == ".xlsx"
    quoting: Literal[0, 1] = csv.QUOTE_ALL if is_workbook else csv.QUOTE_MINIMAL
    writer = csv.writer(text, delimiter=_SEPARATORS[ending], lineterminator="\n", quoting=quoting)
    for row in (selected.names, *selected.rows):
        cells = map(one_line, row) if is_workbook else row
        writer.writerow(f"'{cell}" if _FORMULA.match(cell) else cell for cell in cells)
    return text.getvalue().rstrip("\n")
