"""Every change that Fabr makes to a file, written down before it is made."""

import sqlite3
import time
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from fabr.core.changes import Action, Change
from fabr.core.location import Location
from fabr.core.protocol import Checkpoint, TaskRef
from fabr.home.database import Database

_ENTRIES = "SELECT journal.*, workspace, id FROM journal CROSS JOIN tasks ON key = task"


class State(StrEnum):
    PENDING = "pending"
    DONE = "done"
    SKIPPED = "skipped"


class Cause(StrEnum):
    AGENT = "agent"
    UNDO = "undo"
    RESTORE = "restore"


@dataclass(frozen=True)
class Entry:
    seq: int
    ref: TaskRef
    epoch: int
    call: str
    at: float
    cause: Cause
    state: State
    change: Change


@dataclass(frozen=True)
class Journal:
    db: Database

    def intend(self, at: Checkpoint, call: str, changes: Sequence[Change], cause: Cause = Cause.AGENT) -> None:
        with self.db.transaction():
            for change in changes:
                self.db.append(
                    "journal",
                    task=at.ref.key,
                    epoch=at.epoch,
                    call=call,
                    at=time.time(),
                    cause=cause,
                    state=State.PENDING,
                    action=change.action,
                    source=change.location.source,
                    path=change.location.path,
                    before=change.before,
                    after=change.after,
                    mode=change.mode,
                    modified=change.modified,
                    destination=change.destination.path if change.destination else None,
                    reverses=change.reverses,
                )

    def mark(self, entry: Entry, state: State) -> None:
        self.db.run("UPDATE journal SET state = ? WHERE seq = ?", state, entry.seq)

    def abandon(self, call: str) -> None:
        self.db.run("UPDATE journal SET state = 'skipped' WHERE call = ? AND state = 'pending'", call)

    def rebase(self, ref: TaskRef, old: Location, new: Location) -> None:
        """Follows a folder that the person has moved."""
        for column in ("path", "destination"):
            self.db.run(
                f"""UPDATE journal SET {column} = ? || substr({column}, ?)
                    WHERE task = ? AND source = ? AND instr({column}, ?) = 1""",
                *(f"{new.path}/", len(old.path) + 2, ref.key, old.source, f"{old.path}/"),
            )

    def of_call(self, call: str) -> list[Entry]:
        return self._entries("call = ?", call)

    def in_doubt(self, workspace: str) -> list[Entry]:
        """A call's changes are made in order, so only its first pending one can have been begun."""
        firsts = "SELECT min(seq) FROM journal WHERE state = 'pending' GROUP BY call"
        return self._entries(f"seq IN ({firsts}) AND workspace = ?", workspace)

    def done(self, workspace: str, since: int = 0) -> list[Entry]:
        return self._entries("seq >= ? AND state = 'done' AND workspace = ?", since, workspace)

    def standing(self, ref: TaskRef, cause: Cause = Cause.AGENT) -> list[Entry]:
        """What was done for a task, in any epoch, and is not reversed. Reversing a reversal makes it stand again."""
        standing, reversed_ = [], set()
        for entry in reversed(self._entries("task = ? AND state = 'done'", ref.key)):
            if entry.seq not in reversed_:
                standing.append(entry)
                reversed_.add(entry.change.reverses)
        return [entry for entry in reversed(standing) if entry.cause is cause]

    def sources(self, ref: TaskRef) -> set[str]:
        return {row["source"] for row in self.db.all("SELECT DISTINCT source FROM journal WHERE task = ?", ref.key)}

    def first(self, ref: TaskRef) -> int:
        return int(self.db.all("SELECT min(seq) FROM journal WHERE task = ?", ref.key)[0][0] or 0)

    def last_undo(self, workspace: str) -> Entry | None:
        """An entry of the latest undo that has not been taken back."""
        refs = {entry.ref for entry in self._entries("cause = 'undo' AND workspace = ?", workspace)}
        return max(
            (entry for ref in refs for entry in self.standing(ref, Cause.UNDO)),
            key=lambda entry: entry.seq,
            default=None,
        )

    def versions(self) -> list[tuple[TaskRef, float, set[str]]]:
        """For each task of the home, when it last changed a file and the digests that its changes name."""
        sql = """SELECT workspace, id, max(at) AS at, group_concat(before, ' ') AS old, group_concat(after, ' ') AS new
                 FROM journal JOIN tasks ON key = task GROUP BY task"""
        return [
            (TaskRef(row["workspace"], row["id"]), row["at"], set(f"{row['old'] or ''} {row['new'] or ''}".split()))
            for row in self.db.all(sql)
        ]

    def _entries(self, where: str, *values: object) -> list[Entry]:
        return [_entry(row) for row in self.db.all(f"{_ENTRIES} WHERE {where} ORDER BY seq", *values)]


def _entry(row: sqlite3.Row) -> Entry:
    change = Change(
        Action(row["action"]),
        Location(row["path"], row["source"]),
        row["before"],
        row["after"],
        row["mode"],
        None if row["destination"] is None else Location(row["destination"], row["source"]),
        row["modified"],
        row["reverses"],
    )
    ref = TaskRef(row["workspace"], row["id"])
    return Entry(
        row["seq"], ref, row["epoch"], row["call"], row["at"], Cause(row["cause"]), State(row["state"]), change
    )
