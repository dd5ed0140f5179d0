"""The texts that a record has had, which are the bases for merging what an editor saves."""

import json
import time
import zlib
from collections.abc import Iterable
from dataclasses import dataclass

from fabr.core.location import Location
from fabr.core.protocol import TaskRef
from fabr.ledger.database import Database
from fabr.records.record import Record

_FOLLOWED = "record followed"  # The note with a task's version, as it was when its record last called for nothing.
_LATEST = "(SELECT max(seq) FROM revisions WHERE task = key)"
_VERSION = f"json_array(source, path, status, {_LATEST}, (SELECT max(seq) FROM events WHERE task = key))"


@dataclass(frozen=True)
class Displacement:
    rev: str  # Of the text that took the file's place.
    folder: Location
    seen: Record  # The backup copy of the replaced file, as far as it has been merged.


class Revisions:
    def __init__(self, db: Database) -> None:
        self.db = db

    def latest(self, ref: TaskRef) -> Record | None:
        return self._record("WHERE task = ? ORDER BY seq DESC LIMIT 1", ref.key)

    def latest_at(self, ref: TaskRef) -> float:
        return float(self.db.value("SELECT at FROM revisions WHERE task = ? ORDER BY seq DESC LIMIT 1", ref.key) or 0)

    def get(self, ref: TaskRef, rev: str) -> Record | None:
        return self._record("WHERE task = ? AND rev = ?", ref.key, rev)

    def original(self, ref: TaskRef, rev: str) -> Record | None:
        """The text that first had this `rev`, if another has had it since."""
        return self._record("WHERE task = ? AND rev = ? AND original != text", ref.key, rev, column="original")

    def add(self, ref: TaskRef, record: Record) -> None:
        """Makes this the latest."""
        sql = """REPLACE INTO revisions (task, rev, at, text, original) VALUES (?, ?, ?, ?,
                 (SELECT coalesce(original, text) FROM revisions WHERE task = ? AND rev = ?))"""
        self.db.run(sql, ref.key, record.rev, time.time(), zlib.compress(record.text.encode()), ref.key, record.rev)

    def forget_older(self, ref: TaskRef) -> None:
        sql = "DELETE FROM revisions WHERE task = ? AND seq < (SELECT max(seq) FROM revisions WHERE task = ?)"
        self.db.run(sql, ref.key, ref.key)

    def version(self, ref: TaskRef) -> str:
        """It changes whenever the task gets a new text, place, status or event."""
        return str(self.db.value(f"SELECT {_VERSION} FROM tasks WHERE key = ?", ref.key))

    def note_followed(self, ref: TaskRef, version: str) -> None:
        """Notes that all which the record asks for has been done, unless the task has changed since this version."""
        sql = f"REPLACE INTO notes SELECT key, epoch, ?1, ?3 FROM tasks WHERE key = ?2 AND {_VERSION} = ?3"
        self.db.run(sql, _FOLLOWED, ref.key, version)

    def followed(self, refs: Iterable[TaskRef]) -> dict[str, Record]:
        """By id, the latest text of each of these tasks that has not changed since `note_followed`."""
        sql = f"""SELECT id, (SELECT text FROM revisions WHERE seq = {_LATEST}) FROM tasks
                  WHERE key IN (SELECT value FROM json_each(?)) AND {_VERSION} = (
                      SELECT value FROM notes WHERE task = key AND notes.epoch = tasks.epoch AND name = ?)"""
        rows = self.db.all(sql, json.dumps([ref.key for ref in refs]), _FOLLOWED)
        return {task_id: _unpacked(text) for task_id, text in rows if text}

    def displace(self, ref: TaskRef, displacement: Displacement) -> None:
        folder = displacement.folder
        self.db.run(
            "INSERT INTO displacements VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET seen = excluded.seen",
            *(ref.key, displacement.rev, folder.source, folder.path, displacement.seen.text),
        )

    def displacements(self, ref: TaskRef) -> list[Displacement]:
        rows = self.db.all("SELECT * FROM displacements WHERE task = ? ORDER BY rowid", ref.key)
        return [Displacement(row["rev"], Location(row["folder"], row["source"]), Record(row["seen"])) for row in rows]

    def settle(self, ref: TaskRef, displacement: Displacement) -> None:
        self.db.run("DELETE FROM displacements WHERE task = ? AND rev = ?", ref.key, displacement.rev)

    def unsettled(self, workspace: str) -> list[TaskRef]:
        sql = "SELECT DISTINCT id FROM displacements CROSS JOIN tasks ON key = task WHERE workspace = ?"
        return [TaskRef(workspace, task) for task in self.db.column(sql, workspace)]

    def _record(self, where: str, *values: str, column: str = "text") -> Record | None:
        row = self.db.one(f"SELECT {column} FROM revisions {where}", *values)
        return _unpacked(row[column]) if row else None


def _unpacked(text: bytes) -> Record:
    return Record(zlib.decompress(text).decode())
