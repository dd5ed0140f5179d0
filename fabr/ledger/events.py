"""What happened in a task, in order and in words for a person."""

import sqlite3
import time
from dataclasses import dataclass
from enum import StrEnum

from fabr.core.protocol import TaskRef
from fabr.core.text import one_line
from fabr.ledger.database import Table

Mark = tuple[int, int]  # A moment in the ledger.


class EventKind(StrEnum):
    STEP = "step"
    STATUS = "status"
    TOOL = "tool"
    SAID = "said"  # The text of one of the model's replies.
    TROUBLE = "trouble"  # A refused call or a retry, which the task gets over by itself.
    OUTAGE = "outage"  # It lasts for as long as this is the task's latest event.
    STORY = "story"  # A decision or a report, which the record keeps.


@dataclass(frozen=True)
class Event:
    seq: int
    at: float
    kind: EventKind
    text: str


class Events(Table[Event]):
    _SELECT = "SELECT * FROM events"

    def add(self, ref: TaskRef, kind: EventKind, text: str) -> None:
        self.db.append("events", task=ref.key, at=time.time(), kind=kind, text=one_line(text))

    def after(self, ref: TaskRef, seq: int) -> list[Event]:
        return self._all("task = ? AND seq > ? ORDER BY seq", ref.key, seq)

    def latest(self, ref: TaskRef) -> int:
        return int(self.db.value("SELECT max(seq) FROM events WHERE task = ?", ref.key) or 0)

    def last(self, ref: TaskRef, count: int) -> list[Event]:
        return self._all("task = ? ORDER BY seq DESC LIMIT ?", ref.key, count)[::-1]

    def first_at(self) -> float:
        """When the ledger's story begins, or now if it has none."""
        return float(self.db.value("SELECT at FROM events ORDER BY seq LIMIT 1") or time.time())

    def mark(self) -> Mark:
        [row] = self.db.all("SELECT (SELECT max(seq) FROM events), (SELECT max(seq) FROM decisions)")
        return row[0] or 0, row[1] or 0

    def tasks_since(self, mark: Mark) -> set[str]:
        """The keys of the tasks that have had an event or a decision since, or were erased."""
        sql = """SELECT iif(task GLOB 'erased-*', 'task-' || substr(task, 8), task) FROM events WHERE seq > ?
                 UNION ALL SELECT task FROM decisions WHERE seq > ?"""
        return set(self.db.column(sql, *mark))

    def of_kind(self, ref: TaskRef, kind: EventKind) -> list[Event]:
        return self._all("task = ? AND kind = ? ORDER BY seq", ref.key, kind)

    def _read(self, row: sqlite3.Row) -> Event:
        return Event(row["seq"], row["at"], EventKind(row["kind"]), row["text"])
