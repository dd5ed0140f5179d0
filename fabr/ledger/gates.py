"""Gates: each is one wait for the person, and takes one decision."""

import json
import sqlite3
import time
from collections.abc import Sequence
from dataclasses import dataclass

from fabr.core.errors import Advice
from fabr.core.names import new_id
from fabr.core.protocol import Checkpoint, TaskRef, Wait
from fabr.core.status import Status
from fabr.ledger.database import Table


@dataclass(frozen=True)
class Gate:
    id: str
    status: Status
    message: str
    writes: list[str]  # What an amendment would add to the contract.
    diff: str  # The changes that a grant would allow.
    decided: bool
    closed: bool
    advice: Advice | None = None


class Gates(Table[Gate]):
    _SELECT = "SELECT gates.*, decisions.seq IS NOT NULL AS decided FROM gates LEFT JOIN decisions ON gate = id"

    def open(self, at: Checkpoint, wait: Wait, writes: Sequence[str] = (), diff: str = "") -> Gate:
        self.db.insert(
            "gates",
            id=new_id(),
            task=at.ref.key,
            key=_key(at, wait),
            status=wait.status,
            message=wait.message,
            writes=json.dumps(writes),
            diff=diff,
            advice=json.dumps(vars(wait.advice)) if wait.advice else None,
            opened_at=time.time(),
        )
        gate = self.find(at, wait)
        assert gate
        return gate

    def find(self, at: Checkpoint, wait: Wait) -> Gate | None:
        return self._one("gates.task = ? AND key = ?", at.ref.key, _key(at, wait))

    def get(self, gate_id: str) -> Gate | None:
        return self._one("id = ?", gate_id)

    def current(self, ref: TaskRef) -> Gate | None:
        return self._one("gates.task = ? AND closed_at IS NULL ORDER BY gates.rowid DESC LIMIT 1", ref.key)

    def last_of_call(self, ref: TaskRef, call: str) -> Gate | None:
        """The key of a wait that a tool call opens starts with the call's id."""
        return self._one(
            "gates.task = ? AND instr(key || '/', ?) ORDER BY gates.rowid DESC LIMIT 1", ref.key, f"/{call}/"
        )

    def opened_between(self, workspace: str, start: float, end: float) -> list[TaskRef]:
        """The tasks that still wait at a gate which was opened between these times."""
        sql = """SELECT tasks.id FROM gates CROSS JOIN tasks ON gates.task = tasks.key
                 LEFT JOIN decisions ON gate = gates.id
                 WHERE workspace = ? AND tasks.status = gates.status AND closed_at IS NULL AND seq IS NULL
                 AND opened_at > ? AND opened_at <= ?"""
        return [TaskRef(workspace, task) for task in self.db.column(sql, workspace, start, end)]

    def close(self, gate_id: str) -> None:
        self.db.run("UPDATE gates SET closed_at = ? WHERE id = ? AND closed_at IS NULL", time.time(), gate_id)

    def retire(self, gate_id: str) -> None:
        """Closes it, and lets the same wait open a new one."""
        self.close(gate_id)
        self.db.run("UPDATE gates SET key = id WHERE id = ?", gate_id)

    def close_all(self, ref: TaskRef) -> None:
        self.db.run("UPDATE gates SET closed_at = ? WHERE task = ? AND closed_at IS NULL", time.time(), ref.key)

    def _read(self, row: sqlite3.Row) -> Gate:
        decided, closed = bool(row["decided"]), row["closed_at"] is not None
        writes, advice = json.loads(row["writes"]), Advice(**json.loads(row["advice"])) if row["advice"] else None
        return Gate(row["id"], Status(row["status"]), row["message"], writes, row["diff"], decided, closed, advice)


def _key(at: Checkpoint, wait: Wait) -> str:
    return f"{at.visit}/{wait.status}/{wait.key}"
