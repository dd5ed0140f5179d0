"""A page's `data` folder: the SQLite store, and the snapshot that is derived from it. Every function here blocks."""

import math
import sqlite3
import stat
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from fabr.core import limits
from fabr.core.errors import FabrError
from fabr.core.page_paths import SNAPSHOT, STORE
from fabr.core.text import shorten, size
from fabr.pages.data import LATEST, Data, as_text
from fabr.pages.formats import decoded, now_ms
from fabr.system import disk

BESIDE_THE_STORE = (f"{STORE}-wal", f"{STORE}-shm", f"{STORE}-journal")

_TABLES = (
    "CREATE TABLE IF NOT EXISTS kv (key TEXT PRIMARY KEY, value TEXT NOT NULL, updated_at INTEGER NOT NULL)",
    """CREATE TABLE IF NOT EXISTS timeseries (series TEXT NOT NULL, t INTEGER NOT NULL, v REAL NOT NULL,
                                              PRIMARY KEY (series, t)) WITHOUT ROWID""",
)
_JOURNAL_MODE = slice(18, 20)  # In the file's header. A database in memory cannot be in WAL mode.
_BUSY_SECONDS = 5
_FIX = "Restore the file, or delete it to start afresh."


def read(folder: Path) -> Data:
    """The data in the store, or in the snapshot if there is no store, as after a git clone."""
    require_plain(folder)
    if not (folder / STORE).exists():
        return read_snapshot(folder)
    with _opened(folder / STORE) as store:
        store.execute("BEGIN")
        return _data_in(store)


def adopt(folder: Path) -> Data:
    """Reads the data, and creates its store if it has only a snapshot, so that an undo does not remove all of it."""
    data = read(folder)
    return update(folder, lambda same: same) if data != Data() and not (folder / STORE).exists() else data


def read_snapshot(folder: Path) -> Data:
    if not (file := folder / SNAPSHOT).exists():
        return Data()
    return Data.from_snapshot(decoded(file.read_bytes(), SNAPSHOT, _FIX), int(file.stat().st_mtime * 1000))


def update(folder: Path, change: Callable[[Data], Data]) -> Data:
    """Changes the data in one transaction. If `change` raises, nothing is written."""
    require_plain(folder)
    if not (folder / STORE).exists():
        new = change(read_snapshot(folder))
        folder.mkdir(exist_ok=True)
        disk.save(folder / STORE, to_bytes(new, now_ms()))
    else:
        with _opened(folder / STORE) as store, store:
            store.execute("PRAGMA journal_mode = WAL")
            store.execute("BEGIN IMMEDIATE")
            old = _data_in(store)
            new = change(old)
            _write(store, old, new, now_ms())
    draw_snapshot(folder, new)
    return new


def draw_snapshot(folder: Path, data: Data) -> None:
    """Writes the snapshot, unless it shows this data already."""
    with suppress(FabrError):
        if (folder / SNAPSHOT).exists() and read_snapshot(folder).snapshot(0) == data.snapshot(0):
            return
    disk.save(folder / SNAPSHOT, as_text(data.snapshot(now_ms())).encode() + b"\n")


def settle(folder: Path) -> None:
    """Moves the write-ahead log into the store, so that the journal can treat it as one ordinary file."""
    require_plain(folder)
    if any((folder / name).exists() for name in BESIDE_THE_STORE):
        read(folder)
    if (folder / BESIDE_THE_STORE[0]).exists():
        raise FabrError(f"Another program has {STORE} open", "Close it there, and try again.")


def from_bytes(content: bytes) -> Data:
    with _in_memory(content) as store:
        return _data_in(store)


def to_bytes(data: Data, now: int, base: bytes = b"") -> bytes:
    """A store that holds `data`. It keeps the unchanged rows and the other tables of the store `base`."""
    with _in_memory(base) as store:
        with store:
            store.execute("BEGIN")
            _write(store, _data_in(store), data, now)
        content = bytearray(store.serialize())
    content[_JOURNAL_MODE] = b"\2\2"
    return bytes(content)


def require_plain(folder: Path) -> None:
    """Refuses links and oversized files, which may come from a clone or a script. SQLite would follow a link."""
    if folder.is_symlink():
        raise FabrError(f"The page's `{folder.name}` is a link", "Put a plain folder in its place.")
    for file in (folder / name for name in (STORE, SNAPSHOT, *BESIDE_THE_STORE)):
        if file.is_symlink() or (file.exists() and not stat.S_ISREG(file.stat().st_mode)):
            raise FabrError(f"{file.name} is not a plain file", _FIX)
        if file.exists() and file.stat().st_size > limits.STORE_BYTES:
            raise FabrError(f"{file.name} is over {size(limits.STORE_BYTES)}", _FIX)


@contextmanager
def _opened(file: Path | str) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(file, timeout=_BUSY_SECONDS, isolation_level=None)) as store:
            store.execute("PRAGMA trusted_schema = OFF")
            store.execute("PRAGMA synchronous = FULL")
            yield store
    except sqlite3.Error as error:
        raise FabrError(f"{STORE} cannot be used ({shorten(str(error), 100)})", _FIX) from None


@contextmanager
def _in_memory(content: bytes) -> Iterator[sqlite3.Connection]:
    with _opened(":memory:") as store:
        if content:
            store.deserialize(content[: _JOURNAL_MODE.start] + b"\1\1" + content[_JOURNAL_MODE.stop :])
        yield store


def _data_in(store: sqlite3.Connection) -> Data:
    kinds = dict(store.execute("SELECT lower(name), type FROM sqlite_master").fetchall())
    if {"view", "trigger"} & set(kinds.values()):  # Either could run for ever.
        raise FabrError(f"{STORE} has a view or a trigger", _FIX)
    values = store.execute("SELECT CAST(key AS TEXT), CAST(value AS TEXT) FROM kv") if "kv" in kinds else ()
    rows = store.execute("SELECT series, t, v FROM timeseries").fetchall() if "timeseries" in kinds else []
    if not all(isinstance(name, str) and _is_finite(t) and abs(t) < LATEST and _is_finite(v) for name, t, v in rows):
        raise FabrError(f"{STORE} has a point whose `t` or `v` is not a number in range", _FIX)
    return Data(
        {key or "": as_text(decoded(text or "null", f"The value of `{key!s:.80}`", _FIX)) for key, text in values},
        {(name, int(t)): float(v) for name, t, v in rows},
    )


def _is_finite(value: object) -> bool:
    return isinstance(value, int | float) and math.isfinite(value)


def _write(store: sqlite3.Connection, old: Data, new: Data, now: int) -> None:
    for table in _TABLES:
        store.execute(table)
    store.executemany("DELETE FROM kv WHERE key = ?", ([key] for key, _ in old.values.items() - new.values.items()))
    store.executemany(
        "DELETE FROM timeseries WHERE series = ? AND t = ?", (at for at, _ in old.points.items() - new.points.items())
    )
    values, points = sorted(new.values.items() - old.values.items()), sorted(new.points.items() - old.points.items())
    store.executemany("INSERT INTO kv (key, value, updated_at) VALUES (?, ?, ?)", ((*row, now) for row in values))
    store.executemany("INSERT INTO timeseries (series, t, v) VALUES (?, ?, ?)", ((*at, v) for at, v in points))
