"""The checkboxes that were handed to the agent. Only a row here, and never a record, says which line a todo ticks."""

import sqlite3
from typing import NamedTuple

from fabr.core.protocol import TaskRef
from fabr.ledger.database import Table


class Handed(NamedTuple):
    """A checkbox as it was when it was handed over."""

    workspace: str
    todo: str
    path: str
    words: str  # This and the next two are digests.
    place: str
    gist: str | None  # None unless its title alone told it from the others in its note.
    had_twin: bool
    was_unique: bool  # Whether no other note had a checkbox with its words.
    settled_in: int | None = None  # The last epoch whose end has been followed by a tick, or by the attempt.


class HandedCheckboxes(Table[Handed]):
    _SELECT = "SELECT handed_checkboxes.* FROM handed_checkboxes"

    def add(self, handed: Handed) -> None:
        self.db.insert("handed_checkboxes", **handed._asdict())

    def get(self, ref: TaskRef) -> Handed | None:
        return self._one("workspace = ? AND todo = ?", ref.workspace, ref.task)

    def in_workspace(self, workspace: str) -> list[Handed]:
        """Oldest first."""
        return self._all("workspace = ? ORDER BY rowid", workspace)

    def remove(self, ref: TaskRef) -> None:
        self.db.run("DELETE FROM handed_checkboxes WHERE workspace = ? AND todo = ?", ref.workspace, ref.task)

    def settle(self, ref: TaskRef, epoch: int) -> None:
        sql = "UPDATE handed_checkboxes SET settled_in = ? WHERE workspace = ? AND todo = ?"
        self.db.run(sql, epoch, ref.workspace, ref.task)

    def unsettled(self, workspace: str) -> list[TaskRef]:
        """The tasks that are done, and whose lines have yet to be ticked."""
        sql = """SELECT todo FROM handed_checkboxes AS handed CROSS JOIN tasks
                 ON key = 'task-' || todo || '-' || handed.workspace
                 WHERE handed.workspace = ? AND status = 'done' AND settled_in IS NOT epoch"""
        return [TaskRef(workspace, todo) for todo in self.db.column(sql, workspace)]

    def _read(self, row: sqlite3.Row) -> Handed:
        return Handed(*row)
