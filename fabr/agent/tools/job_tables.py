"""The tables that for_each has filled, as the other tools and the evaluator get them."""

import csv
import io
import re
from collections.abc import Sequence
from decimal import Decimal
from pathlib import PurePosixPath
from string import digits

from fabr.agent.prompt import clipped, prompt, tagged
from fabr.core.changes import Change, effects
from fabr.core.text import a_few, counted, paragraphs, printable, shorten
from fabr.documents.cells import Cell, Grid, shown, tidy
from fabr.files.boundary import Boundary
from fabr.ledger.big_jobs import BigJob, Row, RowState
from fabr.tasks.task import Task

PATH, PATH_NOW, ERROR = "path", "path_now", "error"
NAME = re.compile(r"\bfor_each_\d+\b", re.IGNORECASE)

_RESULT = "result"
_TOLD_CHARS = 8_000
_CHECKED_TABLES = 5
_EXACT_INTEGERS = 10**15
_NAME_OF_A_CODE = re.compile(r"(^|[\W_])(id|no|nr|number|code|ref|reference|version)\W*$", re.IGNORECASE)


def named(task: Task, path: str) -> BigJob | None:
    return task.ledger.big_jobs.named(task.ref, path) if NAME.fullmatch(path) else None


def used_in(task: Task, sql: str) -> list[BigJob]:
    words = NAME.findall(sql.lower())
    return [job for job in task.ledger.big_jobs.of_task(task.ref) if job.name in words]


def grid_of(task: Task, boundary: Boundary, job: BigJob, held: Sequence[Change] = ()) -> Grid:
    """It has a row for every file, whether or not that could be read. `held` changes count as made."""
    stored, moves = task.ledger.big_jobs.rows(job), _moves_since(task, boundary, job, held)
    now = [_followed(row.path, moves) for row in stored]
    has_moved = now != [row.path for row in stored]
    rows: list[list[Cell]] = [[PATH, *([PATH_NOW] if has_moved else []), *(job.fields or [_RESULT]), ERROR]]
    for row, path_now in zip(stored, now, strict=True):
        error = "" if row.state is RowState.DONE else row.error or "not read"
        rows.append([row.path, *([path_now] if has_moved else []), *map(_cell, _values(job, row)), error])
    unread = [row.path for row in stored if row.state is not RowState.DONE]
    notes = []
    if unread:
        which = f"{a_few(unread, 5)}; `{ERROR}` says why"
        notes.append(f"{counted(len(unread), 'file')} could not be read ({which}), so any total is short")
    return Grid(
        job.name, "what for_each read", rows, notes=notes, exact_columns=[PATH, PATH_NOW, ERROR, *_codes_in(rows)]
    )


def text_of(grid: Grid) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(shown, row) for row in grid.rows)
    return printable(text.getvalue())


def result_of(task: Task, boundary: Boundary, job: BigJob) -> str:
    """What for_each tells the model: the start of the table, and how to use it without retyping it."""
    return paragraphs(_described(task, boundary, job), prompt("using-a-table").format(name=job.name))


def for_the_evaluator(task: Task, boundary: Boundary) -> str:
    jobs = task.ledger.big_jobs.of_task(task.ref, task.unbroken_since)
    told = [
        paragraphs(f"Asked of each file: {shorten(one.instruction, 500)}", _described(task, boundary, one))
        for one in jobs[-_CHECKED_TABLES:]
    ]
    names = ", ".join(one.name for one in jobs)
    return paragraphs(prompt("checking-tables").format(names=names), *told) if jobs else ""


def so_far(task: Task) -> str:
    """For a fresh context, so that the files are not read and paid for again."""
    jobs = task.ledger.big_jobs.of_task(task.ref, task.unbroken_since)
    tables = (f"{job.name}, of {counted(job.files, 'file')}: {shorten(job.instruction, 200)}" for job in jobs)
    return tagged("tables_of_for_each_that_read_file_and_query_take", "\n".join(tables))


def _described(task: Task, boundary: Boundary, job: BigJob) -> str:
    grid = grid_of(task, boundary, job)
    headings, *rows = grid.rows
    read = [row for row in rows if not row[-1]]
    empty = {heading: sum(row[at] == "" for row in read) for at, heading in enumerate(headings[:-1])}
    gaps = [f"{heading} is empty in {count:,} of the rows with no error" for heading, count in empty.items() if count]
    facts = "; ".join([f"The table {job.name} has {counted(len(rows), 'row')}", *grid.notes, *gaps, *_sums(grid)])
    text = clipped(text_of(grid).rstrip(), _TOLD_CHARS, "\n(Cut here.)")
    return f"{facts}.\n{tagged('table', text)}"


def _sums(grid: Grid) -> list[str]:
    """They save the call of a query. A column with any gap or text is left to `query`, which explains it."""
    sums = []
    for heading, *cells in zip(*grid.rows, strict=True):
        numbers = [cell for cell in cells if isinstance(cell, float)]
        if numbers and numbers == cells and not _NAME_OF_A_CODE.search(str(heading)):
            total = sum(Decimal(repr(number)) for number in numbers)
            sums.append(f"{heading} adds up to {shown(float(total))}, if all rows are in one unit")
    return sums


def _codes_in(rows: list[list[Cell]]) -> list[str]:
    """The columns that stay as the model wrote them, because the invoice number 2024.10 is not 2024.1."""
    return [
        str(heading)
        for heading, *cells in zip(*rows, strict=True)
        if _NAME_OF_A_CODE.search(str(heading)) and any(isinstance(one, str) and one.strip(digits) for one in cells)
    ]


def _values(job: BigJob, row: Row) -> list[str | float | bool | None]:
    if isinstance(row.answer, str):
        return [None] * len(job.fields) or [row.answer]
    return [row.answer.get(field) for field in job.fields]


def _cell(value: str | float | bool | None) -> Cell:
    """A JSON number stays one, because as text 1.234 would be ambiguous."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float) and abs(value) < _EXACT_INTEGERS:
        return float(value)
    return "" if value is None else tidy(printable(str(value)))


def _moves_since(task: Task, boundary: Boundary, job: BigJob, held: Sequence[Change]) -> dict[str, str]:
    made = [entry.change for entry in task.ledger.journal.in_effect(task.ref) if entry.at > job.at]
    later = effects([*made, *held])
    return {boundary.show(effect.origin): boundary.show(effect.location) for effect in later if effect.origin}


def _followed(path: str, moves: dict[str, str]) -> str:
    """The file itself may have moved, or a folder above it."""
    for moved in (path, *map(str, PurePosixPath(path).parents)) if moves else ():
        if moved in moves:
            return moves[moved] + path.removeprefix(moved)
    return path
