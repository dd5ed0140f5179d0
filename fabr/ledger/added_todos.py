"""The todos that agents have added, each with the text that the agent wrote."""

import sqlite3
from typing import NamedTuple

from fabr.ledger.database import Table
from fabr.records.record import Record


class AddedTodo(NamedTuple):
    added_by: str  # The id of the task, or of the MCP client.
    text: str


class AddedTodos(Table[AddedTodo]):
    _SELECT = "SELECT * FROM added_todos"

    def get(self, todo_id: str) -> AddedTodo | None:
        return self._one("id = ?", todo_id)

    def ids(self) -> set[str]:
        return set(self.db.column("SELECT id FROM added_todos"))

    def mark(self, record: Record) -> None:
        """Takes the title and notes for an agent's, if the record says so and the ledger does not know it yet."""
        if record.added_by:
            text = f"{record.title}\n{record.notes}"
            self.db.insert("added_todos", id=record.id, added_by=record.added_by, text=text)

    def pass_on(self, routine_id: str, occurrence_id: str) -> None:
        if added := self.get(routine_id):
            self.db.insert("added_todos", id=occurrence_id, added_by=added.added_by, text=added.text)

    def _read(self, row: sqlite3.Row) -> AddedTodo:
        return AddedTodo(row["added_by"], row["text"])
