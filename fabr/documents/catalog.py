"""Loads the files of a query into one in-memory database, and describes what is in it."""

import re
import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath

from fabr.core.errors import Refused
from fabr.core.text import counted, shorten
from fabr.documents import databases, delimited
from fabr.documents.cells import Grid, shown, spans, sql_name, table_line
from fabr.documents.checks import check_container, reading
from fabr.documents.columns import Column
from fabr.documents.kinds import Kind, is_markup, kind_of
from fabr.documents.needs import Needs
from fabr.documents.rows import Source
from fabr.documents.tables import Table, tables_of, unique_name
from fabr.documents.values import Hints

ALIAS = "data"

_FIRST_ROWS = 3
_NOT_DIGITS = re.compile(r"[-: T]")
_VALUES_PER_INSERT = 999  # As many as any build of SQLite allows.


@dataclass
class LoadedTable:
    """A table that a query can use."""

    name: str
    schema: str
    summary: str  # Where it comes from and how it was read.
    table: Table | None = None  # None for a table of a SQLite file.
    columns: list[Column] = field(default_factory=list)  # Those of `table` that the statement may use.
    is_aliased: bool = False
    hidden_in: str = ""  # The table that lists its hidden rows, if it has any.

    @property
    def reference(self) -> str:
        return f"{sql_name(self.schema)}.{sql_name(self.name)}"


class Catalog:
    def __init__(
        self, connection: sqlite3.Connection, files: Mapping[str, bytes], grids: Sequence[Grid], hints: Hints, sql: str
    ) -> None:
        self.entries: list[LoadedTable] = []
        self.empty: list[str] = []  # The files and sheets that hold no table.
        self._connection = connection
        self._needs = Needs(sql)
        self._schemas = ["main", "temp"]
        connection.create_collation("compact_dates", _compare_digits)
        sources = []
        for path, data in files.items():
            if not (path.endswith("-wal") and path.removesuffix("-wal") in files):
                with reading(path):
                    sources += self._open(path, data, files.get(f"{path}-wal", b""))
        for grid in grids:
            as_text = [*hints.text_columns, *(unique_name(heading, (), "") for heading in grid.exact_columns)]
            self._add(Source.of(grid), replace(hints, header_row=1, keep_totals=True, text_columns=as_text))
        for source in sources:
            self._add(source, hints)
        if not self.entries and (files or not sql.strip()):
            raise Refused(f"There is no table to query: {', '.join(self.empty or files) or 'the call'} is empty.")
        if len(self.entries) == 1:
            self._give_alias(self.entries[0])
        elif len(files) == 1:
            self._give_alias(_main_table(self.entries))
        for entry in self.entries:
            self._load(entry)

    def _open(self, path: str, data: bytes, log: bytes) -> list[Source]:
        kind = kind_of(path, data)
        if kind is None and not is_markup(data):
            return [delimited.source_of(path, data)]
        if kind in (None, Kind.SPREADSHEET):
            from fabr.documents.sheets import grids_of

            check_container(path, data)
            return [Source.of(grid) for grid in grids_of(path, data)]
        if kind is not Kind.DATABASE:
            raise Refused(f"{path} cannot be queried: it is not CSV, TSV, a spreadsheet or a SQLite database ({kind}).")
        if len(self._schemas) - 2 == (most := self._connection.getlimit(sqlite3.SQLITE_LIMIT_ATTACHED)):
            raise Refused(f"A query takes at most {most} SQLite databases.")
        schema = unique_name(PurePosixPath(path).stem, self._schemas, "file")
        self._schemas.append(schema)
        summary = f"{path}, a SQLite database{' with its write-ahead log' if log else ''}"
        names = databases.attach(self._connection, schema, data, log)
        self.entries += [LoadedTable(name, schema, summary) for name in names]
        if not names:
            self.empty.append(path)
        return []

    def _add(self, source: Source, hints: Hints) -> None:
        tables = tables_of(source, hints)
        if not tables:
            self.empty.append(source.origin)
        names: list[str] = []
        for _ in tables:
            names.append(unique_name(source.name, [*names, *(entry.name for entry in self.entries)], "sheet"))
        for name, table in zip(names, tables, strict=True):
            notes = [*table.notes, *source.notes]
            if len(tables) > 1:
                listed = shorten(", ".join(names), 200)
                notes.insert(0, f"one of {len(tables)} tables there ({listed}; to read them as one, pass header_row)")
            hidden_in = ""
            if source.hidden_rows and (hidden := source.hidden_rows.intersection(table.row_numbers)):
                hidden_in = f"hidden_in_{name}"
                notes.append(self._store_hidden_rows(hidden_in, hidden))
            summary = "; ".join([f"{source.origin}, {counted(len(table.row_numbers), 'row')}", *notes])
            self.entries.append(LoadedTable(name, "main", summary, table, hidden_in=hidden_in))

    def _give_alias(self, entry: LoadedTable | None) -> None:
        if entry is None or any(other.name.lower() == ALIAS for other in self.entries):
            return
        entry.is_aliased = True
        if entry.table is None and self._needs.names(ALIAS):
            self._connection.execute(f"CREATE TEMP VIEW {ALIAS} AS SELECT * FROM {entry.reference}")

    def _load(self, entry: LoadedTable) -> None:
        table, needs = entry.table, self._needs
        titles = [entry.name] if needs.table(entry.name) else []
        if entry.is_aliased and needs.names(ALIAS):
            titles.append(ALIAS)  # Through a view, every query would seem to use every column.
        if table is None or not titles:
            return
        names = list(filter(needs.column, table.names)) or table.names[:1]
        entry.columns = [table.column_for(name, needs) for name in names]
        for title in titles:
            self._store(title, entry.columns, table.row_numbers)

    def _store(self, name: str, columns: list[Column], row_numbers: Sequence[int]) -> None:
        types = ", ".join(f"{sql_name(column.name)} {self._declared_type(column)}" for column in columns)
        self._connection.execute(f"CREATE TABLE main.{sql_name(name)} ({types})")
        self._connection.execute("BEGIN")
        # Many rows go in each statement, because running one costs more than storing a row.
        step = max(1, _VALUES_PER_INSERT // (len(columns) + 1))
        for start in range(0, len(row_numbers), step):
            part = slice(start, start + step)
            self._insert(name, row_numbers[part], {column.name: column.values[part] for column in columns})
        self._connection.execute("COMMIT")

    def _insert(self, table: str, numbers: Sequence[int], cells: Mapping[str, Sequence[object]]) -> None:
        # SQLite gives a row the next number by itself, so only numbers that skip one are passed.
        (last,) = self._connection.execute(f"SELECT max(_rowid_) FROM main.{sql_name(table)}").fetchone()
        if last != numbers[-1] - len(numbers):
            cells = {"_rowid_": numbers, **cells}
        values: list[object] = [None] * (len(cells) * len(numbers))
        for index, column in enumerate(cells.values()):
            values[index :: len(cells)] = column
        places = ", ".join([f"({', '.join('?' * len(cells))})"] * len(numbers))
        names = ", ".join(map(sql_name, cells))
        self._connection.execute(f"INSERT INTO main.{sql_name(table)} ({names}) VALUES {places}", values)

    def _declared_type(self, column: Column) -> str:
        # DATE alone would make SQLite turn a text such as '2026' into a number before comparing.
        declared = column.type.replace("DATE", "DATE TEXT")
        if column.has_compact_dates and self._needs.has_compact_date:
            return f"{declared} COLLATE compact_dates"  # The model may have read the file, and write a date as it does.
        return declared

    def _store_hidden_rows(self, listing: str, numbers: set[int]) -> str:
        """Returns the note about them. They go in a table, because a filter may hide too many rows to list."""
        self._connection.execute(f"CREATE TEMP TABLE {sql_name(listing)} (number INTEGER PRIMARY KEY)")
        self._connection.executemany(f"INSERT INTO temp.{sql_name(listing)} VALUES (?)", zip(numbers))
        return (
            f"counted although hidden or filtered out in the sheet: {spans('row', numbers)} "
            f"(to leave them out, use `WHERE rowid NOT IN {_quoted_if_needed(listing)}`)"
        )

    def title(self, entry: LoadedTable) -> str:
        name = _quoted_if_needed(entry.name)
        if sum(other.name.lower() == entry.name.lower() for other in self.entries) > 1:
            name = f"{entry.schema}.{name}"
        return f"{name} (also `{ALIAS}`)" if entry.is_aliased else name

    def summary(self, entry: LoadedTable, columns: list[Column]) -> str:
        """How the table was read, and the notes and doubts about these columns."""
        remarks = [f"Column {column.name}: {'; '.join(column.notes)}." for column in columns if column.notes]
        remarks += [f"Column {column.name} is unclear: {column.doubt}" for column in columns if column.doubt]
        return f"Table {self.title(entry)} is {entry.summary}." + ("\n" + " ".join(remarks) if remarks else "")

    def listing(self) -> str:
        lines = [f"{self.title(entry)}: {self._columns(entry)}" for entry in self.entries]
        return "\n".join([*lines, *self.absences()])

    def absences(self) -> list[str]:
        return [f"{origin} is empty." for origin in self.empty]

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
        return "\n\n".join([*blocks, *self.absences()])

    def _columns(self, entry: LoadedTable) -> str:
        pairs = [(name, entry.table.column(name).type) for name in entry.table.names] if entry.table else []
        with suppress(sqlite3.OperationalError):
            listing = f"PRAGMA {sql_name(entry.schema)}.table_xinfo({sql_name(entry.name)})"
            pairs = pairs or [row[1:3] for row in self._connection.execute(listing)]
        return ", ".join(f"{_quoted_if_needed(name)} {kind}".strip() for name, kind in pairs)


def _main_table(entries: list[LoadedTable]) -> LoadedTable | None:
    """The largest table of one file, if the others cannot be taken for it."""
    tables = [entry.table for entry in entries if entry.table]
    if not tables:
        return None
    main = max(tables, key=lambda table: len(table.row_numbers) * len(table.names))
    for other in tables:
        is_remarks = len(other.names) == 1 < len(main.names)  # Such as a sheet named `Read me`.
        is_beside = other.source is main.source and other.names != main.names  # Two months have the same columns.
        if not (other is main or is_remarks or is_beside):
            return None
    return entries[tables.index(main)]


def _compare_digits(one: str, other: str) -> int:
    one, other = (_NOT_DIGITS.sub("", text) for text in (one, other))
    return (one > other) - (one < other)


def _quoted_if_needed(name: str) -> str:
    return name if name.isidentifier() else sql_name(name)
