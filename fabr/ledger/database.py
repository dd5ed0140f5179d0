"""The ledger's SQLite file: its connection, transactions and format version."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from fabr.core.errors import FabrError
from fabr.system.locks import locked_blocking

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
_BUSY_SECONDS = 30

Value = TypeVar("Value")


def compact(connection: sqlite3.Connection) -> None:
    """Writes a database anew and empties its write-ahead log, so that no byte of a deleted row stays in either."""
    connection.execute("VACUUM")
    [(is_busy, _, _)] = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    if is_busy:
        raise sqlite3.OperationalError("another program keeps reading it")


class Database:
    """One connection, used from one thread. Never `await` inside a transaction."""

    def __init__(self, path: Path) -> None:
        try:
            self._connection = sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)
            self._connection.row_factory = sqlite3.Row
            self._connection.executescript("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON")
            if self.value("PRAGMA user_version") != len(MIGRATIONS):
                self._migrate(path)
        except sqlite3.DatabaseError as error:
            fix = "Free some disk space, or restore the file from a backup."
            raise FabrError(f"The ledger {path} cannot be opened ({error})", fix) from None

    def run(self, sql: str, *values: Any) -> sqlite3.Cursor:
        return self._connection.execute(sql, values)

    def all(self, sql: str, *values: Any) -> list[sqlite3.Row]:
        return self.run(sql, *values).fetchall()

    def one(self, sql: str, *values: Any) -> sqlite3.Row | None:
        rows = self.all(sql, *values)
        return rows[0] if rows else None

    def value(self, sql: str, *values: Any) -> Any:
        """The first column of the first row, or None if there is no row."""
        row = self.one(sql, *values)
        return row[0] if row else None

    def column(self, sql: str, *values: Any) -> list[Any]:
        return [row[0] for row in self.all(sql, *values)]

    def insert(self, table: str, **values: Any) -> int | None:
        """The new row's number, or None if its key was taken: the first write wins."""
        columns, marks = ", ".join(values), ", ".join("?" * len(values))
        cursor = self.run(f"INSERT INTO {table} ({columns}) VALUES ({marks}) ON CONFLICT DO NOTHING", *values.values())
        return cursor.lastrowid if cursor.rowcount else None

    def append(self, table: str, **values: Any) -> int:
        number = self.insert(table, **values)
        assert number is not None
        return number

    @contextmanager
    def transaction(self) -> Iterator[None]:
        if self._connection.in_transaction:
            yield
            return
        self._connection.execute("BEGIN IMMEDIATE")
        with self._connection:
            yield

    def stamp(self) -> tuple[int, int]:
        """It changes whenever this process or another has written."""
        return self._connection.total_changes, self.value("PRAGMA data_version")

    def compact(self) -> None:
        compact(self._connection)

    def copy_to(self, path: Path) -> None:
        """The copy is of one moment, whoever writes meanwhile."""
        self.run("VACUUM INTO ?", str(path))
        with closing(sqlite3.connect(path)) as copy:
            copy.execute("PRAGMA journal_mode = WAL")

    def is_sound(self) -> bool:
        return bool(self.value("PRAGMA quick_check") == "ok")

    def close(self) -> None:
        self._connection.close()

    def _migrate(self, path: Path) -> None:
        with locked_blocking(path.with_suffix(".lock")):
            version = self.value("PRAGMA user_version")
            if version > len(MIGRATIONS):
                raise FabrError(f"The ledger {path} was written by a newer Fabr", "Upgrade Fabr.")
            self.all("PRAGMA journal_mode = WAL")
            for number, script in enumerate(MIGRATIONS[version:], version + 1):
                with self._connection:  # A failure leaves the ledger whole, in its previous format.
                    self._connection.executescript(f"BEGIN; {script.read_text()} PRAGMA user_version = {number}")


class Table(Generic[Value]):
    """A table whose rows are fetched with `_SELECT`, and made into values by `_read`."""

    _SELECT: ClassVar[str]

    def __init__(self, db: Database) -> None:
        self.db = db

    def _read(self, row: sqlite3.Row) -> Value:
        raise NotImplementedError

    def _all(self, where: str, *values: Any) -> list[Value]:
        return [self._read(row) for row in self.db.all(f"{self._SELECT} WHERE {where}", *values)]

    def _one(self, where: str, *values: Any) -> Value | None:
        return next(iter(self._all(where, *values)), None)
