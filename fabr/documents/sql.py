"""Runs the model's SQL, which may read the loaded tables and do nothing else."""

import gc
import re
import sqlite3
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from itertools import chain
from pathlib import PurePosixPath

from fabr.core.errors import Refused
from fabr.core.text import counted, printable, shorten, size
from fabr.documents import blanks, databases, hidden_rows, limits
from fabr.documents.catalog import ALIAS, Catalog, LoadedTable
from fabr.documents.cells import Grid, cited, shown, table_line
from fabr.documents.columns import Column
from fabr.documents.sums import use_exact_sums
from fabr.documents.values import Hints

_READING_PRAGMAS = {"table_info", "table_xinfo", "index_list", "index_info", "foreign_key_list", "data_version"}
_FORBIDDEN_FUNCTIONS = {"load_extension", "fts3_tokenizer"}
_STEPS_BETWEEN_CHECKS = 10_000
_SUMMARY_CHARS = 10_000
_ENDING_CHARS = 200
_ROWS_TO_JUDGE = 20


def answer(files: Mapping[str, bytes], grids: Sequence[Grid], sql: str, hints: Hints) -> str:
    with _loaded(files, grids, sql, hints) as (connection, catalog):
        if not sql.strip():
            return _within(printable(catalog.description()), limits.RESULT_CHARS)
        with _Statement(connection, catalog, sql).running() as (summary, names, rows):
            listed = _rows(names, rows, limits.RESULT_CHARS - len(summary) - _ENDING_CHARS)
        return _within(printable(f"{summary}\n\n{listed}".lstrip("\n")), limits.RESULT_CHARS)


def select(grids: Sequence[Grid], sql: str, hints: Hints) -> dict[str, object]:
    """The fields of `Selected`. Unlike in an answer, nothing is shortened."""
    with (
        _loaded({}, grids, sql, hints) as (connection, catalog),
        _Statement(connection, catalog, sql).running() as (summary, names, rows),
    ):
        texts, room = list[list[str]](), limits.INPUT_BYTES
        for row in rows:
            texts.append(["" if value is None else shown(value) for value in row])
            room -= sum(map(len, texts[-1]))
            if len(texts) > limits.SELECTED_ROWS or room < 0:
                raise Refused(f"The query gives over {limits.SELECTED_ROWS:,} rows or {size(limits.INPUT_BYTES)}.")
    return {"names": names, "rows": texts, "summary": printable(summary)}


@contextmanager
def _loaded(
    files: Mapping[str, bytes], grids: Sequence[Grid], sql: str, hints: Hints
) -> Iterator[tuple[sqlite3.Connection, Catalog]]:
    with closing(databases.connect()) as connection, _without_collector():
        catalog = Catalog(connection, files, grids, hints, sql)
        connection.execute("PRAGMA query_only = ON")
        connection.create_function("extension", 1, _extension)
        connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, limits.INPUT_BYTES)
        deadline = time.monotonic() + limits.SQL_SECONDS
        connection.set_progress_handler(lambda: time.monotonic() > deadline, _STEPS_BETWEEN_CHECKS)
        yield connection, catalog


def _extension(path: object) -> str:
    """With its dot. It is empty and never NULL for a name that has none, so that it can be joined to a new name."""
    suffix = PurePosixPath(str(path)).suffix
    return suffix if suffix[1:].isalnum() else ""


@contextmanager
def _without_collector() -> Iterator[None]:
    """Python would look through a large table for garbage again and again, and find none."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def _within(text: str, limit: int) -> str:
    ending = "\n[The rest is left out. Query fewer files or columns.]"
    return text if len(text) <= limit else text[: limit - len(ending)] + ending


class _Statement:
    def __init__(self, connection: sqlite3.Connection, catalog: Catalog, sql: str) -> None:
        self._connection = connection
        self._catalog = catalog
        self._sql = sql
        self._read: defaultdict[str, set[str]] = defaultdict(set)
        self._rejected: list[object] = []
        self._denied = False

    @contextmanager
    def running(self) -> Iterator[tuple[str, list[str], Iterable[Sequence[object]]]]:
        """Gives how the tables were read, the names and the rows. It also explains an error in fetching those."""
        # Exact sums cannot be window functions, so a statement with OVER keeps SQLite's own.
        if not re.search(r"\bover\s*(?:\(|\w)", self._sql, re.IGNORECASE):
            use_exact_sums(self._connection, self._rejected)
        self._connection.set_authorizer(self._authorize)
        try:
            self._check_quoted()
            cursor = self._connection.execute(self._sql)
            self._check_doubts()
            names = [column[0] for column in cursor.description or ()]
            summary = _within(self._summary(), _SUMMARY_CHARS)
            first = cursor.fetchmany(_ROWS_TO_JUDGE)
            if reasons := blanks.explain(self._connection, self._catalog, self._sql, self._columns_read(), first):
                summary = f"{summary}\n{_within(reasons, _SUMMARY_CHARS)}"
            tables = [entry for entry, _ in self._used()]
            if other := hidden_rows.other_result(self._connection, tables, self._sql, first):
                summary = f"{summary}\n{other}"
            yield summary, names, chain(first, cursor)
        except (sqlite3.Error, UnicodeError) as error:
            self._check_doubts()
            self._connection.set_authorizer(None)
            self._connection.set_progress_handler(None, 0)
            raise Refused(f"{self._explain(error)}\nThe tables are:\n{self._catalog.listing()}") from None

    def _authorize(self, action: int, first: str | None, second: str | None, *_: str | None) -> int:
        match action:
            case sqlite3.SQLITE_READ:
                self._read[(first or "").lower()].add(second or "")
                allowed = True
            case sqlite3.SQLITE_FUNCTION:
                allowed = second not in _FORBIDDEN_FUNCTIONS
            case sqlite3.SQLITE_PRAGMA:
                allowed = (first or "").lower() in _READING_PRAGMAS
            case sqlite3.SQLITE_UPDATE:
                allowed = first == "sqlite_master"  # Asked on opening a virtual table. `query_only` stops a real write.
            case _:
                allowed = action in (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_RECURSIVE)
        self._denied |= not allowed
        return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY

    def _columns_read(self) -> list[tuple[str, str]]:
        """Each table's and column's name, as the statement knows them."""
        return [(table, column) for table, columns in self._read.items() for column in sorted(columns) if column]

    def _used(self) -> list[tuple[LoadedTable, list[Column]]]:
        used = []
        for entry in self._catalog.entries:
            read = self._read[entry.name.lower()] | (self._read[ALIAS] if entry.is_aliased else set())
            if read:
                used.append((entry, [column for column in entry.columns if column.name in read]))
        return used

    def _summary(self) -> str:
        used = self._used() or [(entry, []) for entry in self._catalog.entries[:1]]
        return "\n".join(self._catalog.summary(entry, columns) for entry, columns in used)

    def _check_doubts(self) -> None:
        """Refuses a statement that names an unclear column. `SELECT *` may show one, but not in a UNION."""
        doubts = [
            f"Column {column.name} of {entry.name} is unclear: {column.doubt}"
            for entry, columns in self._used()
            for column in columns
            if column.doubt and re.search(rf"(?<!\w)(?:{re.escape(column.name)}|union)(?!\w)", self._sql, re.IGNORECASE)
        ]
        if doubts:
            raise Refused("\n".join(doubts))

    def _check_quoted(self) -> None:
        """Fails on a misspelled column in double quotes, which SQLite would otherwise read as a string."""
        ticked = re.sub(r"""'[^']*'|"([^"`]+)"(?!")""", lambda at: f"`{at[1]}`" if at[1] else at[0], self._sql)
        if ticked != self._sql and '""' not in self._sql and not self._sql.lstrip().lower().startswith("explain"):
            self._connection.execute(f"EXPLAIN {ticked}")

    def _explain(self, error: Exception) -> str:
        if self._denied:
            return "The tables are read-only, and other files are out of reach. Use one SELECT statement."
        if self._rejected:
            value = self._rejected[0]
            holders = [column.name for _, columns in self._used() for column in columns if value in column.values]
            return (
                f"{cited(value)}{f' in column {holders[0]}' if holders else ''} is not a number, so it cannot be added "
                "up. Leave such rows out with WHERE, or convert them with replace() and CAST."
            )
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_INTERRUPT:
            return f"The query was stopped after {limits.SQL_SECONDS} s. Make it simpler, and check its joins."
        quotes = " Double quotes are for names, and single quotes for text." if '"' in self._sql else ""
        return f"SQL error: {str(error).rstrip('.')}.{quotes}"


def _rows(names: list[str], rows: Iterable[Sequence[object]], room: int) -> str:
    lines = [table_line(shorten(name, 200) for name in names)]
    room -= len(lines[0])
    for count, row in enumerate(rows):
        line = table_line(shorten(shown(value), limits.CELL_CHARS) for value in row)
        room -= len(line) + 1
        if count == limits.RESULT_ROWS or room < 0:
            ending = f"(Only the first {counted(count, 'row')}. For more, use LIMIT and OFFSET, or fewer columns.)"
            return "\n".join([*lines, ending])
        lines.append(line)
    return "\n".join([*lines, f"({counted(len(lines) - 1, 'row')})"])
