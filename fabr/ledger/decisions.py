"""What people decided. A signal only says to look here."""

import sqlite3
import time
from typing import NamedTuple

from fabr.core.protocol import Checkpoint, TaskRef
from fabr.core.status import Command, Status
from fabr.ledger.database import Table
from fabr.records.contract import Contract


class Decision(NamedTuple):
    seq: int
    ref: TaskRef
    command: Command
    text: str  # The words, as typed.
    gate: str | None
    waited_as: Status | None
    asked: str
    at: float
    epoch: int
    who: str


class Decisions(Table[Decision]):
    _SELECT = """SELECT decisions.*, gates.status AS waited_as, gates.message, tasks.workspace, tasks.id AS task_id
                 FROM decisions JOIN tasks ON tasks.key = decisions.task LEFT JOIN gates ON gates.id = gate"""

    def add(
        self,
        at: Checkpoint,
        command: Command,
        who: str,
        *,
        gate: str | None = None,
        text: str = "",
        contract: Contract | None = None,
    ) -> Decision | None:
        """None if someone else has decided this gate."""
        terms = contract.to_json() if contract else None
        row = {"task": at.ref.key, "epoch": at.epoch, "gate": gate, "command": command, "text": text}
        seq = self.db.insert("decisions", **row, contract=terms, who=who, at=time.time())
        return self._one("seq = ?", seq) if seq else None

    def at_gate(self, gate: str) -> Decision | None:
        return self._one("gate = ?", gate)

    def made(self, at: Checkpoint) -> list[Decision]:
        """The decisions made since the task was last started from its first step."""
        where = "decisions.task = ? AND decisions.epoch BETWEEN began AND ? ORDER BY seq"
        return self._all(where, at.ref.key, at.epoch)

    def ever_made(self, ref: TaskRef) -> list[Decision]:
        """Those from before a redo too, because the record keeps what came of them."""
        return self._all("decisions.task = ? ORDER BY seq", ref.key)

    def beginnings(self, ref: TaskRef) -> list[Decision]:
        """The decisions that began a round: each run, redo or reply that is the first of its epoch."""
        firsts = "SELECT min(seq) FROM decisions WHERE task = ? GROUP BY epoch"
        where = f"seq IN ({firsts}) AND command IN (?, ?, ?) ORDER BY seq"
        return self._all(where, ref.key, Command.RUN, Command.REDO, Command.REPLY)

    def approved(self, at: Checkpoint) -> Contract | None:
        """The contract in force. Closing, suspending or restarting the task ends it."""
        return self.last_approved(
            at, (Status.DONE, Status.FAILED, Status.CANCELLED, Status.SUSPENDED, Status.SCHEDULED)
        )

    def last_approved(self, at: Checkpoint, unless: tuple[Status, ...] = ()) -> Contract | None:
        """The latest contract of the task's present epoch, unless the task has one of these statuses."""
        row = self.db.one(
            f"""SELECT contract FROM decisions JOIN tasks ON key = task AND tasks.epoch = decisions.epoch
                WHERE task = ? AND tasks.epoch = ? AND contract IS NOT NULL
                AND status NOT IN ({", ".join("?" * len(unless))}) ORDER BY seq DESC LIMIT 1""",
            *(at.ref.key, at.epoch, *unless),
        )
        return Contract.from_json(row["contract"]) if row else None

    def forget_words(self, ref: TaskRef, text: str) -> None:
        self.db.run("UPDATE decisions SET text = '' WHERE task = ? AND text = ?", ref.key, text)

    def undelivered(self, workspace: str) -> list[Decision]:
        # The plus keeps SQLite on the index of undelivered decisions, because this is asked after every write.
        return self._all("NOT delivered AND +workspace = ? ORDER BY seq", workspace)

    def mark_delivered(self, decision: Decision) -> None:
        self.db.run("UPDATE decisions SET delivered = 1 WHERE seq = ?", decision.seq)

    def _read(self, row: sqlite3.Row) -> Decision:
        ref = TaskRef(row["workspace"], row["task_id"])
        waited_as = Status(row["waited_as"]) if row["waited_as"] else None
        return Decision(
            row["seq"],
            ref,
            Command(row["command"]),
            row["text"],
            row["gate"],
            waited_as,
            row["message"] or "",
            row["at"],
            row["epoch"],
            row["who"],
        )
