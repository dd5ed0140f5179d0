"""Opens the bytes of a SQLite file in memory."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from fabr.core.text import counted
from fabr.documents.cells import sql_name

_ROLLBACK_JOURNAL = b"\x01\x01"  # Bytes 18 and 19 of the header. SQLite cannot open a WAL database in memory.


def connect() -> sqlite3.Connection:
    connection = sqlite3.connect(":memory:", isolation_level=None)
    connection.executescript("PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON; PRAGMA temp_store = MEMORY")
    return connection


def attach(connection: sqlite3.Connection, schema: str, data: bytes, log: bytes = b"") -> list[str]:
    """Attaches a SQLite file as `schema`, and returns the names of its tables and views."""
    data = with_log(data, log) if log else data
    connection.execute(f"ATTACH ':memory:' AS {sql_name(schema)}")
    connection.deserialize(data[:18] + _ROLLBACK_JOURNAL + data[20:], name=schema)
    listing = f"SELECT name FROM {sql_name(schema)}.sqlite_master WHERE type IN ('table', 'view')"
    return [name for (name,) in connection.execute(listing) if not name.startswith("sqlite_")]


def with_log(data: bytes, log: bytes) -> bytes:
    """The database with its write-ahead log applied. SQLite itself decides which frames were committed."""
    with tempfile.TemporaryDirectory(prefix="fabr-") as folder:
        Path(folder, "copy").write_bytes(data)
        Path(folder, "copy-wal").write_bytes(log)
        with closing(sqlite3.connect(Path(folder, "copy"))) as connection:
            return connection.serialize()


def row_count(connection: sqlite3.Connection, reference: str) -> str:
    try:
        return counted(connection.execute(f"SELECT count(*) FROM {reference}").fetchone()[0], "row")
    except sqlite3.OperationalError as error:  # Such as a virtual table whose extension is missing.
        return f"not readable ({error})"


def text_lines(name: str, data: bytes) -> Iterator[str]:
    with closing(connect()) as connection:
        attach(connection, "file", data)
        listing = "SELECT type, name, sql FROM file.sqlite_master WHERE sql NOT NULL AND name NOT GLOB 'sqlite_*'"
        for kind, title, definition in connection.execute(listing).fetchall():
            if kind == "table":
                yield f"-- {title}: {row_count(connection, f'file.{sql_name(title)}')}"
            yield f"{definition};"
