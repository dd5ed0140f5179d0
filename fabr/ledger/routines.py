"""Tasks that repeat, and the standing approvals under which their occurrences run."""

import json
import sqlite3
import time
from dataclasses import astuple, dataclass
from datetime import date
from typing import NamedTuple

from fabr.core.grants import Request
from fabr.core.protocol import Checkpoint, TaskRef
from fabr.core.status import Status
from fabr.ledger.database import Table
from fabr.records.contract import Contract


class Routine(NamedTuple):
    ref: TaskRef
    title: str
    status: Status
    cron: str  # Empty if it has no `repeat:`.
    occurrence: str | None  # The id of the last occurrence.
    slot: str | None
    started_at: float | None


class StandingApproval(NamedTuple):
    contract: Contract
    wording: str
    budget: float
    until: date
    who: str


@dataclass(frozen=True)
class StandingCall:
    """A reading call that each occurrence may make once, with exactly these arguments."""

    id: str
    request: Request
    most_hits: int | None
    who: str


class Routines(Table[Routine]):
    _SELECT = "SELECT routines.*, workspace, id, status, title FROM routines CROSS JOIN tasks ON key = task"

    def get(self, ref: TaskRef) -> Routine | None:
        return self._one("task = ?", ref.key)

    def in_workspace(self, workspace: str) -> list[Routine]:
        return self._all("workspace = ?", workspace)

    def set_cron(self, ref: TaskRef, cron: str) -> None:
        self.db.run(
            "INSERT INTO routines (task, cron) VALUES (?, ?) ON CONFLICT DO UPDATE SET cron = excluded.cron",
            ref.key,
            cron,
        )

    def note_occurrence(self, ref: TaskRef, occurrence: str, slot: str | None) -> None:
        """One that files began has no `slot`."""
        sql = "UPDATE routines SET occurrence = ?, slot = coalesce(?, slot), started_at = ? WHERE task = ?"
        self.db.run(sql, occurrence, slot, time.time(), ref.key)

    def stand(self, at: Checkpoint, approval: StandingApproval) -> None:
        terms = approval.contract.to_json(), approval.wording, approval.budget, str(approval.until), approval.who
        self.db.run("REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?)", at.ref.key, at.epoch, *terms)

    def standing(self, ref: TaskRef) -> StandingApproval | None:
        """The standing approval in force. Whatever voids a task's approval voids this too."""
        sql = """SELECT * FROM standings JOIN tasks ON key = task AND tasks.epoch = standings.epoch
                 WHERE task = ? AND until >= ?"""
        row = self.db.one(sql, ref.key, str(date.today()))
        if not row or not Status(row["status"]).is_managed:
            return None
        contract, until = Contract.from_json(row["contract"]), date.fromisoformat(row["until"])
        return StandingApproval(contract, row["wording"], row["usd"], until, row["who"])

    def revoke(self, ref: TaskRef) -> None:
        self.db.run("DELETE FROM standings WHERE task = ?", ref.key)

    def add_call(self, ref: TaskRef, request: Request, most_hits: int | None, who: str) -> None:
        sql = "REPLACE INTO standing_calls VALUES (?, ?, ?, ?, ?)"
        self.db.run(sql, ref.key, request.digest[:8], json.dumps(astuple(request)), most_hits, who)

    def standing_calls(self, ref: TaskRef) -> list[StandingCall]:
        if not self.standing(ref):
            return []
        rows = self.db.all("SELECT * FROM standing_calls WHERE task = ? ORDER BY rowid", ref.key)
        return [
            StandingCall(row["id"], Request(*json.loads(row["request"])), row["most_hits"], row["who"]) for row in rows
        ]

    def revoke_call(self, ref: TaskRef, call_id: str) -> None:
        self.db.run("DELETE FROM standing_calls WHERE task = ? AND id = ?", ref.key, call_id)

    def _read(self, row: sqlite3.Row) -> Routine:
        ref = TaskRef(row["workspace"], row["id"])
        return Routine(
            ref, row["title"], Status(row["status"]), row["cron"], row["occurrence"], row["slot"], row["started_at"]
        )
