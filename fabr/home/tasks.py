"""Delegated tasks: where each stands, and what its steps have noted."""

import json
import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from fabr.core.location import Location
from fabr.core.protocol import Checkpoint, Step, TaskRef
from fabr.core.sections import Section
from fabr.core.status import Status
from fabr.home.database import Database


@dataclass(frozen=True)
class TaskState:
    location: Location
    title: str
    status: Status
    budget: float
    checkpoint: Checkpoint

    @property
    def ref(self) -> TaskRef:
        return self.checkpoint.ref


@dataclass(frozen=True)
class Tasks:
    db: Database

    def get(self, ref: TaskRef) -> TaskState | None:
        row = self.db.one("SELECT * FROM tasks WHERE key = ?", ref.key)
        return _state(row) if row else None

    def in_workspace(self, workspace: str) -> dict[str, TaskState]:
        return {row["id"]: _state(row) for row in self.db.all("SELECT * FROM tasks WHERE workspace = ?", workspace)}

    def start(self, ref: TaskRef, location: Location, title: str, budget: float) -> None:
        """Starts a task at its first step, in a new epoch if it ran before."""
        self.db.run(
            """INSERT INTO tasks VALUES (?, ?, ?, ?, ?, ?, ?, ?, 1, 1, ?, 0)
               ON CONFLICT (key) DO UPDATE SET
                   source = excluded.source, path = excluded.path, title = excluded.title,
                   status = excluded.status, budget = excluded.budget, step = excluded.step,
                   epoch = epoch + 1, visit = visit + 1, repairs = 0""",
            *(ref.key, ref.workspace, ref.task, location.source, location.path),
            *(title, Status.WORKING, budget, Step.GATHER),
        )

    def advance(self, to: Checkpoint) -> bool:
        """False if the task has been there already, so that a late repeat cannot turn it back."""
        sql = "UPDATE tasks SET visit = ?, step = ?, repairs = ? WHERE key = ? AND epoch = ? AND visit < ?"
        return bool(self.db.run(sql, to.visit, to.step, to.repairs, to.ref.key, to.epoch, to.visit).rowcount)

    def set_status(self, ref: TaskRef, status: Status) -> None:
        self.db.run("UPDATE tasks SET status = ? WHERE key = ? AND status != ?", status, ref.key, status)

    def set_budget(self, ref: TaskRef, budget: float) -> None:
        self.db.run("UPDATE tasks SET budget = ? WHERE key = ?", budget, ref.key)

    def relocate(self, ref: TaskRef, to: Location) -> None:
        self.db.run("UPDATE tasks SET source = ?, path = ? WHERE key = ?", to.source, to.path, ref.key)

    def note(self, at: Checkpoint, name: str, value: Any) -> None:
        self.db.run("REPLACE INTO notes VALUES (?, ?, ?, ?)", at.ref.key, at.epoch, name, json.dumps(value))

    def noted(self, at: Checkpoint, name: str) -> Any:
        sql = "SELECT value FROM notes WHERE task = ? AND epoch = ? AND name = ?"
        row = self.db.one(sql, at.ref.key, at.epoch, name)
        return json.loads(row["value"]) if row else None

    def claim_lines(self, ref: TaskRef, section: Section, lines: Iterable[str]) -> None:
        with self.db.transaction():
            for line in lines:
                self.db.insert("own_lines", task=ref.key, section=section, line=line.rstrip())

    def own_lines(self, ref: TaskRef, section: Section) -> set[str]:
        rows = self.db.all("SELECT line FROM own_lines WHERE task = ? AND section = ?", ref.key, section)
        return {row["line"] for row in rows}


def _state(row: sqlite3.Row) -> TaskState:
    ref = TaskRef(row["workspace"], row["id"])
    checkpoint = Checkpoint(ref, row["epoch"], row["visit"], Step(row["step"]), row["repairs"])
    location = Location(row["path"], row["source"])
    return TaskState(location, row["title"], Status(row["status"]), row["budget"], checkpoint)
