"""What happened in a task, in order and in words for a person."""

import sqlite3
import time
from dataclasses import dataclass
from enum import StrEnum

from fabr.core.protocol import TaskRef
from fabr.core.text import one_line
from fabr.ledger.database import Database

Mark = tuple[int, int]  # A moment in the ledger.


class EventKind(StrEnum):
    STEP = "step"
    STATUS = "status"
    TOOL = "tool"
    TROUBLE = "trouble"  # A refused call or a retry, which the task gets over by itself.
    STORY = "story"  # A decision or a report, which the record keeps.


@dataclass(frozen=True)
class Event:
    seq: int
    at: float
    kind: EventKind
    text: str


@dataclass(frozen=True)
class Events:
    db: Database

    def add(self, ref: TaskRef, kind: EventKind, text: str) -> None:
        self.db.append("events", task=ref.key, at=time.time(), kind=kind, text=one_line(text))

    def after(self, ref: TaskRef, seq: int) -> list[Event]:
        return _events(self.db.all("SELECT * FROM events WHERE task = ? AND seq > ? ORDER BY seq", ref.key, seq))

    def latest(self, ref: TaskRef) -> int:
        return int(self.db.all("SELECT max(seq) FROM events WHERE task = ?", ref.key)[0][0] or 0)

    def last(self, ref: TaskRef, count: int) -> list[Event]:
        rows = self.db.all("SELECT * FROM events WHERE task = ? ORDER BY seq DESC LIMIT ?", ref.key, count)
        return _events(rows[::-1])

    def mark(self) -> Mark:
        [row] = self.db.all("SELECT (SELECT max(seq) FROM events), (SELECT max(seq) FROM decisions)")
        return row[0] or 0, row[1] or 0

    def tasks_since(self, mark: Mark) -> set[str]:
        """The keys of the tasks that have had an event or a decision since."""
        sql = "SELECT task FROM events WHERE seq > ? UNION ALL SELECT task FROM decisions WHERE seq > ?"
        return {row["task"] for row in self.db.all(sql, *mark)}

    def of_kind(self, ref: TaskRef, kind: EventKind) -> list[Event]:
        return _events(self.db.all("SELECT * FROM events WHERE task = ? AND kind = ? ORDER BY seq", ref.key, kind))


def _events(rows: list[sqlite3.Row]) -> list[Event]:
    return [Event(row["seq"], row["at"], EventKind(row["kind"]), row["text"]) for row in rows]
