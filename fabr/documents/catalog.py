"""Loads the files of a query into one in-memory database, and describes what is in it."""

import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from fabr.core.errors import Refused
from fabr.core.text import counted, shorten
from fabr.documents import databases, delimited
from fabr.documents.cells import Grid, shown, spans, sql_name, table_line
from fabr.documents.checks import check_container, reading
from fabr.documents.columns import Column
from fabr.documents.kinds import Kind, is_markup, kind_of
from fabr.documents.tables import Table, table_of, unique_name
from fabr.documents.values import Hints

ALIAS = "data"

_FIRST_ROWS = 3


@dataclass
class LoadedTable:
    """A table that a query can use."""

    name: str
    schema: str
    summary: str  # Where it comes from and how it was read.
    columns: list[Column] = field(default_factory=list)  # Empty for a table of a SQLite file.

    @property
    def reference(self) -> str:
        return f"{sql_name(self.schema)}.{sql_name(self.name)}"


class Catalog:
    def __init__(self, connection: sqlite3.Connection, files: Mapping[str, bytes], hints: Hints, sql: str) -> None:
        self.entries: list[LoadedTable] = []
        self._connection = connection
        self._schemas = ["main", "temp"]
        self._empty: list[str] = []
        grids = []
        for path, data in files.items():
            if not (path.endswith("-wal") and path.removesuffix("-wal") in files):
                with reading(path):
                    grids += self._open(path, data, files.get(f"{path}-wal", b""))
        tables = [self._add(grid, hints) for grid in grids]
        if not self.entries and (files or not sql.strip()):
            raise Refused(f"There is no table to query: {', '.join(self._empty or files) or 'the call'} is empty.")
        # A lone table can also be queried as `data`.
        self.aliased = len(self.entries) == 1 and self.entries[0].name.lower() != ALIAS
        if self.aliased and ALIAS in sql.lower():
            if table := next(filter(None, tables), None):
                self._store(ALIAS, table)  # Through a view, every query would seem to use every column.
            else:
                connection.execute(f"CREATE TEMP VIEW {ALIAS} AS SELECT * FROM {self.entries[0].reference}")

    def _open(self, path: str, data: bytes, log: bytes) -> list[Grid]:
        kind = kind_of(path, data)
        if kind is None and not is_markup(data):
            return [delimited.grid_of(path, data)]
        if kind in (None, Kind.SPREADSHEET):
            from fabr.documents.sheets import grids_of

            check_container(path, data)
            return list(grids_of(path, data))
        if kind is not Kind.DATABASE:
            raise Refused(f"{path} cannot be queried: it is not CSV, TSV, a spreadsheet or a SQLite database ({kind}).")
        if len(self._schemas) - 2 == (most := self._connection.getlimit(sqlite3.SQLITE_LIMIT_ATTACHED)):
            raise Refused(f"A query takes at most {most} SQLite databases.")
        schema = unique_name(PurePosixPath(path).stem, self._schemas, "file")
        self._schemas.append(schema)
        summary = f"{path}, a SQLite database{' with its write-ahead log' if log else ''}"
        self.entries += [
            LoadedTable(name, schema, summary) for name in databases.attach(self._connection, schema, data, log)
        ]
        return []

    def _add(self, grid: Grid, hints: Hints) -> Table | None:
        table = table_of(grid, hints)
        if table is None:
            self._empty.append(grid.origin)
            return None
        name = unique_name(grid.name, (entry.name for entry in self.entries), "sheet")
        self._store(name, table)
        notes = [*table.notes, *grid.notes]
        if hidden := grid.hidden_rows.intersection(table.row_numbers):
            notes.append(self._store_hidden_rows(name, hidden))
        summary = "; ".join([f"{grid.origin}, {counted(len(table.row_numbers), 'row')}", *notes])
        self.entries.append(LoadedTable(name, "main", summary, table.columns))
        return table

    def _store(self, name: str, table: Table) -> None:
        # DATE alone would make SQLite turn a text such as '2026' into a number before comparing.
        types = ", ".join(f"{sql_name(each.name)} {each.type.replace('DATE', 'DATE TEXT')}" for each in table.columns)
        names = ", ".join(["_rowid_", *(sql_name(column.name) for column in table.columns)])
        self._connection.execute(f"CREATE TABLE main.{sql_name(name)} ({types})")
        self._connection.execute("BEGIN")
        self._connection.executemany(
            f"INSERT INTO main.{sql_name(name)} ({names}) VALUES (?{', ?' * len(table.columns)})",
            zip(table.row_numbers, *(column.values for column in table.columns), strict=True),
        )
        self._connection.execute("COMMIT")

    def _store_hidden_rows(self, name: str, numbers: set[int]) -> str:
        """Returns the note about them. They go in a table, because a filter may hide too many rows to list."""
        listing = f"hidden_in_{name}"
        self._connection.execute(f"CREATE TEMP TABLE {sql_name(listing)} (number INTEGER PRIMARY KEY)")
        self._connection.executemany(f"INSERT INTO temp.{sql_name(listing)} VALUES (?)", zip(numbers))
        return (
            f"counted although hidden or filtered out in the sheet: {spans('row', numbers)} "
            f"(give totals with them, and without them by `WHERE rowid NOT IN {_quoted_if_needed(listing)}`)"
        )

    def title(self, entry: LoadedTable) -> str:
        name = _quoted_if_needed(entry.name)
        if sum(other.name.lower() == entry.name.lower() for other in self.entries) > 1:
            name = f"{entry.schema}.{name}"
        return f"{name} (also `{ALIAS}`)" if self.aliased else name

    def summary(self, entry: LoadedTable, columns: list[Column]) -> str:
        """How the table was read, and the notes and doubts about these columns."""
        remarks = [f"Column {column.name}: {'; '.join(column.notes)}." for column in columns if column.notes]
        remarks += [f"Column {column.name} is unclear: {column.doubt}" for column in columns if column.doubt]
        return f"Table {self.title(entry)} is {entry.summary}." + ("\n" + " ".join(remarks) if remarks else "")

    def listing(self) -> str:
        return "\n".join(f"{self.title(entry)}: {self._columns(entry)}" for entry in self.entries)

    def description(self) -> str:
        blocks = []
        for entry in self.entries:
            lines = [self.summary(entry, entry.columns), f"Columns: {self._columns(entry)}"]
            if not entry.columns:
                lines.append(f"Size: {databases.row_count(self._connection, entry.reference)}")
            with suppress(sqlite3.OperationalError):  # The "Size" line has reported the error.
                rows = self._connection.execute(f"SELECT * FROM {entry.reference} LIMIT {_FIRST_ROWS}")
                lines += [table_line(shorten(shown(value), 80) for value in row) for row in rows]
            blocks.append("\n".join(lines))
        return "\n\n".join([*blocks, *(f"{origin} is empty." for origin in self._empty)])

    def _columns(self, entry: LoadedTable) -> str:
        pairs = [(column.name, column.type) for column in entry.columns]
        with suppress(sqlite3.OperationalError):
            listing = f"PRAGMA {sql_name(entry.schema)}.table_xinfo({sql_name(entry.name)})"
            pairs = pairs or [row[1:3] for row in self._connection.execute(listing)]
        return ", ".join(f"{_quoted_if_needed(name)} {kind}".strip() for name, kind in pairs)


def _quoted_if_needed(name: str) -> str:
    return name if name.isidentifier() else sql_name(name)
