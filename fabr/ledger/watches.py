"""The routines that fire on files, and the files that each of them has seen."""

import json
import os
import sqlite3
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from fabr.core.protocol import TaskRef
from fabr.core.status import Status
from fabr.ledger.database import Table
from fabr.ledger.tasks import UNFINISHED
from fabr.system.stamps import Stamp


@dataclass(frozen=True)
class Watch:
    ref: TaskRef
    pattern: str
    folder: str
    folder_identity: str
    journal_seq: int
    since_ns: int | None = None
    earlier_pattern: str = ""


class Sample(NamedTuple):
    digest: str
    lines: list[int]  # The checksums of some lines, if it is a note.


@dataclass(frozen=True)
class SeenFile:
    stamp: Stamp
    sample: Sample
    is_waiting: bool = False  # It has landed, and no occurrence has got it yet.
    given_to: str | None = None


class Watches(Table[Watch]):
    """A file's path is from its routine's folder. It is stored as bytes, because a name need not be UTF-8."""

    _SELECT = "SELECT watches.*, workspace, id FROM watches CROSS JOIN tasks ON key = task"

    def get(self, ref: TaskRef) -> Watch | None:
        return self._one("task = ?", ref.key)

    def in_force(self, workspace: str) -> list[Watch]:
        return self._all(f"workspace = ? AND source = '' AND status IN ({UNFINISHED})", workspace)

    def save(self, watch: Watch) -> None:
        self.db.run(
            """INSERT INTO watches VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE
               SET pattern = ?2, folder = ?3, folder_identity = ?4, journal_seq = ?5, since_ns = ?6,
                   earlier_pattern = ?7""",
            *(watch.ref.key, watch.pattern, watch.folder, watch.folder_identity, watch.journal_seq),
            *(watch.since_ns, watch.earlier_pattern),
        )

    def remove(self, ref: TaskRef) -> None:
        self.db.run("DELETE FROM watches WHERE task = ?", ref.key)

    def seen(self, ref: TaskRef) -> dict[str, SeenFile]:
        rows = self.db.all("SELECT path, stamp, sample, is_waiting, given_to FROM seen_files WHERE task = ?", ref.key)
        return {
            os.fsdecode(path): SeenFile(
                Stamp(*json.loads(stamp)), Sample(*json.loads(sample)), bool(is_waiting), given_to
            )
            for path, stamp, sample, is_waiting, given_to in rows
        }

    def see(self, ref: TaskRef, files: Mapping[str, SeenFile]) -> None:
        for path, file in files.items():
            values = os.fsencode(path), json.dumps(file.stamp), json.dumps(file.sample), file.is_waiting, file.given_to
            self.db.run("REPLACE INTO seen_files VALUES (?, ?, ?, ?, ?, ?)", ref.key, *values)

    def forget(self, ref: TaskRef, paths: Iterable[str]) -> None:
        for path in paths:
            self.db.run("DELETE FROM seen_files WHERE task = ? AND path = ?", ref.key, os.fsencode(path))

    def give(self, ref: TaskRef, paths: Iterable[str], to: TaskRef) -> None:
        sql = "UPDATE seen_files SET is_waiting = 0, given_to = ? WHERE task = ? AND path = ?"
        for path in paths:
            self.db.run(sql, to.key, ref.key, os.fsencode(path))

    def waiting(self, ref: TaskRef) -> list[str]:
        sql = "SELECT path FROM seen_files WHERE task = ? AND is_waiting ORDER BY path"
        return [os.fsdecode(path) for path in self.db.column(sql, ref.key)]

    def left(self, ref: TaskRef) -> dict[str, list[str]]:
        """By its id, the files that are still there of each occurrence that stopped before it was done."""
        sql = """SELECT id, seen_files.path FROM seen_files CROSS JOIN tasks ON key = given_to
                 WHERE task = ? AND key != task AND status IN (?, ?, ?) ORDER BY seen_files.path"""
        found: dict[str, list[str]] = {}
        for task_id, path in self.db.all(sql, ref.key, Status.FAILED, Status.CANCELLED, Status.SUSPENDED):
            found.setdefault(task_id, []).append(os.fsdecode(path))
        return found

    def _read(self, row: sqlite3.Row) -> Watch:
        ref = TaskRef(row["workspace"], row["id"])
        change = row["since_ns"], row["earlier_pattern"]
        return Watch(ref, row["pattern"], row["folder"], row["folder_identity"], row["journal_seq"], *change)
