"""Grants. Each update requires the state that it expects, so only one of two attempts can succeed."""

import sqlite3
import time
from dataclasses import asdict

from fabr.core.grants import Grant, GrantState, Request
from fabr.core.protocol import Checkpoint, TaskRef
from fabr.ledger.database import Table


class Grants(Table[Grant]):
    _SELECT = "SELECT * FROM grants"

    def ask(self, at: Checkpoint, call: str, request: Request, gate: str) -> None:
        row = {"task": at.ref.key, "epoch": at.epoch, "call": call, "digest": request.digest, "gate": gate}
        self.db.insert("grants", **row, **asdict(request), state=GrantState.ASKED)

    def for_call(self, call: str) -> list[Grant]:
        return self._all("call = ? ORDER BY seq", call)

    def at_gate(self, gate: str) -> list[Grant]:
        return self._all("gate = ? ORDER BY seq", gate)

    def sent_by(self, ref: TaskRef) -> dict[Request, GrantState]:
        return {grant.request: grant.state for grant in self.of_task(ref) if grant.state.may_have_acted}

    def of_task(self, ref: TaskRef) -> list[Grant]:
        return self._all("task = ? ORDER BY seq", ref.key)

    def decide(self, grant: Grant, state: GrantState, who: str, said: str) -> None:
        sql = "UPDATE grants SET state = ?, who = ?, said = ? WHERE seq = ? AND state = ?"
        self.db.run(sql, state, who, said, grant.seq, grant.state)

    def use(self, grant: Grant) -> bool:
        """Marks the grant as being sent, before anything is. Only the first caller gets True."""
        sql = "UPDATE grants SET state = ?, sent_at = ? WHERE seq = ? AND state = ?"
        return bool(self.db.run(sql, GrantState.SENDING, time.time(), grant.seq, GrantState.GRANTED).rowcount)

    def settle(self, grant: Grant, state: GrantState, reply: str, file: str | None = None) -> None:
        sql = "UPDATE grants SET state = ?, reply = ?, file = ? WHERE seq = ? AND state = ?"
        self.db.run(sql, state, reply, file, grant.seq, GrantState.SENDING)

    def add_to_reply(self, grant: Grant, part: str) -> None:
        sql = "UPDATE grants SET reply = reply || ? WHERE seq = ? AND NOT instr(reply, ?)"
        self.db.run(sql, f"\n\n{part}", grant.seq, part)

    def _read(self, row: sqlite3.Row) -> Grant:
        request = Request(row["tool"], row["destination"], row["effect"], row["arguments"])
        rest = (row[column] for column in ("who", "said", "sent_at", "reply", "file"))
        return Grant(row["seq"], row["call"], row["gate"], request, GrantState(row["state"]), *rest)
