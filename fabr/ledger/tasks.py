"""Delegated tasks: the state of each, and what its steps have noted."""

import json
import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from fabr.core.location import Location
from fabr.core.protocol import Checkpoint, QuestionRef, Step, TaskRef
from fabr.core.status import Status
from fabr.ledger.database import Table
from fabr.records.sections import Section

COMMAND_NOTE = "ran "  # With the id of a call, the name under which its command's outcome is noted.
OCCURRENCE_OF = "occurrence_of"  # The note with the id of an occurrence's routine.
APPROVAL_ENDED = "approval ended"  # The note of an epoch whose contract no follow-up may go on with.
NEW_FAILURE = "new failure"  # Noted as true when an epoch fails, and as false once the person has dismissed that.

UNFINISHED = ", ".join(f"'{status}'" for status in Status if status.is_unfinished)
_WAITING = ", ".join(f"'{status}'" for status in Status if status.is_waiting)
_WITH_WORKFLOW = ", ".join(f"'{status}'" for status in Status if status.has_workflow)
_NEWLY_FAILED = f"""status = '{Status.FAILED}' AND EXISTS (
    SELECT 1 FROM notes WHERE task = key AND notes.epoch = tasks.epoch AND name = '{NEW_FAILURE}' AND value = 'true')"""
_RECENTLY_FINISHED = 100
_TASKS_IN = "workspace = ? AND +key GLOB 'task-*'"  # The table also has rows for questions and for erased tasks.


@dataclass(frozen=True)
class TaskState:
    location: Location
    title: str
    status: Status
    budget: float
    checkpoint: Checkpoint
    asks: bool  # Whether the person confirms each change.
    folder_identity: str

    @property
    def ref(self) -> TaskRef:
        return self.checkpoint.ref

    def lets_act(self, epoch: int) -> bool:
        return self.checkpoint.epoch == epoch and self.status.may_run_activities


def conversation_id(at: Checkpoint) -> str:
    return f"{at.ref.key}/{at.visit}"


class Tasks(Table[TaskState]):
    _SELECT = "SELECT * FROM tasks"

    def get(self, ref: TaskRef) -> TaskState | None:
        return self._one("key = ?", ref.key)

    def in_workspace(self, workspace: str) -> dict[str, TaskState]:
        return {state.ref.task: state for state in self._all(_TASKS_IN, workspace)}

    def places(self, workspace: str) -> dict[str, Location]:
        rows = self.db.all(f"SELECT id, path, source FROM tasks WHERE {_TASKS_IN}", workspace)
        return {task_id: Location(path, source) for task_id, path, source in rows}

    def with_status(self, workspace: str, status: Status) -> list[TaskState]:
        return self._all(f"{_TASKS_IN} AND status = ?", workspace, status)

    def count(self, workspace: str, status: Status) -> int:
        return int(self.db.value(f"SELECT count(*) FROM tasks WHERE {_TASKS_IN} AND status = ?", workspace, status))

    def at_open_gates(self, workspace: str, most: int) -> tuple[int, list[tuple[TaskState, str]]]:
        """How many tasks wait for the person, and those that have waited longest, each with its gate's id."""
        waiting = f"""FROM tasks CROSS JOIN gates ON gates.task = tasks.key AND gates.status = tasks.status
                      WHERE workspace = ? AND +tasks.key GLOB 'task-*' AND tasks.status IN ({_WAITING})
                      AND closed_at IS NULL AND NOT EXISTS (SELECT 1 FROM decisions WHERE gate = gates.id)"""
        rows = self.db.all(f"SELECT tasks.*, gates.id AS gate_id {waiting} ORDER BY opened_at LIMIT ?", workspace, most)
        total = self.db.value(f"SELECT count(*) {waiting}", workspace) if len(rows) == most else len(rows)
        return total, [(self._read(row), row["gate_id"]) for row in rows]

    def newly_failed_ids(self, workspace: str) -> set[str]:
        """The failed tasks that the person has not dismissed."""
        return set(self.db.column(f"SELECT id FROM tasks WHERE {_TASKS_IN} AND {_NEWLY_FAILED}", workspace))

    def has_newly_failed(self, ref: TaskRef) -> bool:
        return self._one(f"key = ? AND {_NEWLY_FAILED}", ref.key) is not None

    def questions(self, workspace: str, status: Status) -> list[QuestionRef]:
        """Newest first."""
        sql = """SELECT id FROM tasks WHERE workspace = ? AND status = ? AND +key GLOB 'question-*'
                 ORDER BY rowid DESC"""
        return [QuestionRef(workspace, one) for one in self.db.column(sql, workspace, status)]

    def unfinished(self, workspace: str, source: str | None = None) -> list[TaskState]:
        where = f"{_TASKS_IN} AND status IN ({UNFINISHED}) AND source = coalesce(?, source)"
        return self._all(where, workspace, source)

    def ids(self, workspace: str) -> set[str]:
        return set(self.db.column(f"SELECT id FROM tasks WHERE {_TASKS_IN}", workspace))

    def all_unfinished(self) -> list[TaskState]:
        """Those of every workspace."""
        return self._all(
            f"workspace IN (SELECT id FROM workspaces) AND +key GLOB 'task-*' AND status IN ({UNFINISHED})"
        )

    def unfinished_ids(self, workspace: str) -> set[str]:
        return set(self.db.column(f"SELECT id FROM tasks WHERE {_TASKS_IN} AND status IN ({UNFINISHED})", workspace))

    def with_workflow(self, workspace: str) -> list[TaskRef]:
        sql = f"SELECT id FROM tasks WHERE {_TASKS_IN} AND status IN ({_WITH_WORKFLOW})"
        return [TaskRef(workspace, task) for task in self.db.column(sql, workspace)]

    def watched_places(self, workspace: str, source: str) -> dict[str, Location]:
        """The records to watch, oldest first. A task that has just ended may still be open in an editor."""
        sql = f"""SELECT id, path FROM tasks WHERE +{_TASKS_IN} AND source = ? AND key IN (
                      SELECT key FROM tasks WHERE workspace = ? AND status IN ({UNFINISHED})
                      UNION ALL SELECT task FROM displacements
                      UNION ALL SELECT * FROM (
                          SELECT task FROM events WHERE kind = 'status' AND text NOT IN ({UNFINISHED})
                          ORDER BY seq DESC LIMIT {_RECENTLY_FINISHED})
                  ) ORDER BY rowid"""
        return {task_id: Location(path, source) for task_id, path in self.db.all(sql, workspace, source, workspace)}

    def places_of(self, workspace: str, source: str, keys: Iterable[str]) -> dict[str, Location]:
        sql = f"""SELECT id, path FROM tasks WHERE +{_TASKS_IN} AND source = ?
                  AND key IN (SELECT value FROM json_each(?))"""
        rows = self.db.all(sql, workspace, source, json.dumps(list(keys)))
        return {task_id: Location(path, source) for task_id, path in rows}

    def due_to_work(self, workspace: str) -> list[TaskRef]:
        """The tasks that are working, or whose wait has been decided."""
        sql = f"""SELECT id FROM tasks WHERE {_TASKS_IN} AND status IN ({UNFINISHED})
                  AND (status = 'working' OR status LIKE 'needs-%' AND EXISTS (
                      SELECT 1 FROM gates JOIN decisions ON gate = gates.id
                      WHERE gates.task = tasks.key AND closed_at IS NULL))"""
        return [TaskRef(workspace, task) for task in self.db.column(sql, workspace)]

    def start(self, ref: TaskRef, location: Location, title: str, budget: float, step: Step = Step.GATHER) -> None:
        """Starts a task, in a new epoch and with nothing noted if it ran before."""
        self.db.run(
            """INSERT INTO tasks (key, workspace, id, source, path, title, status, budget, step,
                                  epoch, began, visit, repairs)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 1, 1, 1, 0)
               ON CONFLICT (key) DO UPDATE SET
                   source = excluded.source, path = excluded.path, title = excluded.title,
                   status = excluded.status, budget = excluded.budget, step = excluded.step,
                   epoch = epoch + 1, began = epoch + 1, visit = visit + 1, repairs = 0""",
            *(ref.key, ref.workspace, ref.task, location.source, location.path),
            *(title, Status.WORKING, budget, step),
        )

    def rewind(self, ref: TaskRef, step: Step) -> None:
        """Enters a step in a new epoch, which voids approvals and grants. What was noted and said stays."""
        self.db.run("UPDATE tasks SET epoch = epoch + 1, visit = visit + 1, step = ? WHERE key = ?", step, ref.key)

    def reset_repairs(self, ref: TaskRef) -> None:
        self.db.run("UPDATE tasks SET repairs = 0 WHERE key = ?", ref.key)

    def advance(self, to: Checkpoint) -> bool:
        """False if the task has been there already, so that a late repeat cannot turn it back."""
        sql = "UPDATE tasks SET visit = ?, step = ?, repairs = ? WHERE key = ? AND epoch = ? AND visit < ?"
        return bool(self.db.run(sql, to.visit, to.step, to.repairs, to.ref.key, to.epoch, to.visit).rowcount)

    def set_status(self, ref: TaskRef, status: Status) -> bool:
        """False if it had that status already."""
        sql = "UPDATE tasks SET status = ? WHERE key = ? AND status != ?"
        return bool(self.db.run(sql, status, ref.key, status).rowcount)

    def set_asks(self, ref: TaskRef, asks: bool) -> None:
        self.db.run("UPDATE tasks SET asks = ? WHERE key = ?", asks, ref.key)

    def set_budget(self, ref: TaskRef, budget: float) -> None:
        self.db.run("UPDATE tasks SET budget = ? WHERE key = ?", budget, ref.key)

    def relocate(self, ref: TaskRef, to: Location, folder_identity: str) -> None:
        sql = "UPDATE tasks SET source = ?, path = ?, folder = ? WHERE key = ?"
        self.db.run(sql, to.source, to.path, folder_identity, ref.key)

    def note(self, at: Checkpoint, name: str, value: Any) -> None:
        self.db.run("REPLACE INTO notes VALUES (?, ?, ?, ?)", at.ref.key, at.epoch, name, json.dumps(value))

    def noted(self, at: Checkpoint, name: str) -> Any:
        sql = """SELECT value FROM notes JOIN tasks ON key = task
                 WHERE task = ? AND notes.epoch BETWEEN began AND ? AND name = ? ORDER BY notes.epoch DESC LIMIT 1"""
        return json.loads(self.db.value(sql, at.ref.key, at.epoch, name) or "null")

    def last_noted(self, ref: TaskRef, name: str) -> Any:
        """The latest value, even if the task has been restarted since."""
        row = self.db.one("SELECT value FROM notes WHERE task = ? AND name = ? ORDER BY epoch DESC", ref.key, name)
        return json.loads(row["value"]) if row else None

    def all_noted(self, ref: TaskRef, name: str) -> list[Any]:
        """The value of each epoch."""
        noted = self.db.column("SELECT value FROM notes WHERE task = ? AND name = ?", ref.key, name)
        return [json.loads(value) for value in noted]

    def drop_notes(self, name: str) -> None:
        """Those of all tasks."""
        self.db.run("DELETE FROM notes WHERE name = ?", name)

    def commands(self, ref: TaskRef) -> list[dict[str, Any]]:
        """What each of the task's commands printed and changed."""
        noted = self.db.column("SELECT value FROM notes WHERE task = ? AND name GLOB ?", ref.key, f"{COMMAND_NOTE}*")
        return [json.loads(value) for value in noted]

    def epoch_noted(self, ref: TaskRef, name: str) -> int | None:
        """In which epoch it was last noted, since the task was last started afresh."""
        sql = """SELECT max(notes.epoch) FROM notes JOIN tasks ON key = task
                 WHERE task = ? AND name = ? AND notes.epoch >= began"""
        epoch: int | None = self.db.value(sql, ref.key, name)
        return epoch

    def was_ever_undone(self, ref: TaskRef) -> bool:
        return self.db.one("SELECT 1 FROM journal WHERE task = ? AND cause = 'undo' LIMIT 1", ref.key) is not None

    def ever_noted(self, ref: TaskRef, name: str) -> bool:
        return self.db.one("SELECT 1 FROM notes WHERE task = ? AND name = ?", ref.key, name) is not None

    def claim_lines(self, ref: TaskRef, section: Section, lines: Iterable[str]) -> None:
        with self.db.transaction():
            for line in lines:
                self.db.insert("own_lines", task=ref.key, section=section, line=line.rstrip())

    def own_lines(self, ref: TaskRef, section: Section) -> set[str]:
        return set(self.db.column("SELECT line FROM own_lines WHERE task = ? AND section = ?", ref.key, section))

    def _read(self, row: sqlite3.Row) -> TaskState:
        ref = TaskRef(row["workspace"], row["id"])
        if ref.key != row["key"]:
            ref = QuestionRef(row["workspace"], row["id"])
        checkpoint = Checkpoint(ref, row["epoch"], row["visit"], Step(row["step"]), row["repairs"])
        location = Location(row["path"], row["source"])
        return TaskState(
            location, row["title"], Status(row["status"]), row["budget"], checkpoint, bool(row["asks"]), row["folder"]
        )
