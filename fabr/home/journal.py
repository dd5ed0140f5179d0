"""Every change that a task makes to a file, written down before it is made."""

import sqlite3
import time
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from fabr.core.changes import Action, Change
from fabr.core.location import Location
from fabr.core.protocol import Checkpoint
from fabr.home.database import Database


class State(StrEnum):
    PENDING = "pending"
    DONE = "done"
    SKIPPED = "skipped"


@dataclass(frozen=True)
class Entry:
    seq: int
    state: State
    change: Change


@dataclass(frozen=True)
class Journal:
    db: Database

    def intend(self, at: Checkpoint, call: str, changes: Sequence[Change]) -> None:
        with self.db.transaction():
            for change in changes:
                self.db.append(
                    "journal",
                    task=at.ref.key,
                    epoch=at.epoch,
                    call=call,
                    at=time.time(),
                    state=State.PENDING,
                    action=change.action,
                    source=change.location.source,
                    path=change.location.path,
                    before=change.before,
                    after=change.after,
                    mode=change.mode,
                    destination=change.destination.path if change.destination else None,
                )

    def mark(self, entry: Entry, state: State) -> None:
        self.db.run("UPDATE journal SET state = ? WHERE seq = ?", state, entry.seq)

    def of_call(self, call: str) -> list[Entry]:
        return [_entry(row) for row in self.db.all("SELECT * FROM journal WHERE call = ? ORDER BY seq", call)]

    def made_by(self, at: Checkpoint) -> list[Change]:
        """All that the task has changed, in this epoch or an earlier one."""
        rows = self.db.all("SELECT * FROM journal WHERE task = ? AND state = ? ORDER BY seq", at.ref.key, State.DONE)
        return [_entry(row).change for row in rows]


def _entry(row: sqlite3.Row) -> Entry:
    destination = None if row["destination"] is None else Location(row["destination"], row["source"])
    location = Location(row["path"], row["source"])
    change = Change(Action(row["action"]), location, row["before"], row["after"], row["mode"], destination)
    return Entry(row["seq"], State(row["state"]), change)
