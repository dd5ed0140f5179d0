"""Grants. Each update requires the state that it expects, so only one of two attempts can succeed."""

import json
import sqlite3
import time
from collections.abc import Sequence
from dataclasses import asdict

from fabr.core.grants import Basis, Cover, Grant, GrantState, Reading, Request
from fabr.core.protocol import Checkpoint, TaskRef
from fabr.ledger.database import Table

_PLAIN_COLUMNS = ("seq", "call", "gate", "who", "said", "sent_at", "reply", "file", "search")


class Grants(Table[Grant]):
    _SELECT = "SELECT * FROM grants"

    def ask(self, at: Checkpoint, call: str, request: Request, gate: str, reading: Reading | None = None) -> None:
        self._add(at, call, request, reading, gate=gate, state=GrantState.ASKED)

    def add_covered(self, at: Checkpoint, call: str, request: Request, cover: Cover) -> None:
        terms = {"basis": cover.basis, "who": cover.who, "search": cover.search}
        self._add(at, call, request, cover.reading, **terms, state=GrantState.GRANTED)

    def for_call(self, call: str) -> list[Grant]:
        return self._all("call = ? ORDER BY seq", call)

    def at_gate(self, gate: str) -> list[Grant]:
        return self._all("gate = ? ORDER BY seq", gate)

    def sent_by(self, ref: TaskRef) -> dict[Request, GrantState]:
        return {grant.request: grant.state for grant in self.of_task(ref) if grant.state.may_have_acted}

    def of_task(self, ref: TaskRef) -> list[Grant]:
        return self._all("task = ? ORDER BY seq", ref.key)

    def in_epoch(self, at: Checkpoint) -> list[Grant]:
        return self._all("task = ? AND epoch = ? ORDER BY seq", at.ref.key, at.epoch)

    def set_most_hits(self, search: Grant, most_hits: int) -> None:
        sql = "UPDATE grants SET reading = json_set(reading, '$.most_hits', ?) WHERE seq = ? AND state = ?"
        self.db.run(sql, most_hits, search.seq, GrantState.ASKED)

    def decide(self, grant: Grant, state: GrantState, who: str, said: str) -> None:
        sql = "UPDATE grants SET state = ?, who = ?, said = ? WHERE seq = ? AND state = ?"
        self.db.run(sql, state, who, said, grant.seq, grant.state)

    def use(self, grant: Grant) -> bool:
        """Marks the grant as being sent, before anything is. Only the first caller gets True."""
        sql = "UPDATE grants SET state = ?, sent_at = ? WHERE seq = ? AND state = ?"
        return bool(self.db.run(sql, GrantState.SENDING, time.time(), grant.seq, GrantState.GRANTED).rowcount)

    def settle(
        self, grant: Grant, state: GrantState, reply: str, file: str | None = None, hits: Sequence[str] = ()
    ) -> None:
        sql = "UPDATE grants SET state = ?, reply = ?, file = ?, hits = ? WHERE seq = ? AND state = ?"
        self.db.run(sql, state, reply, file, json.dumps(hits), grant.seq, GrantState.SENDING)

    def void_unused(self) -> None:
        """Those of all tasks, with what is left of each search's hits. A call that had one then asks again."""
        self.db.run("DELETE FROM grants WHERE state = ?", GrantState.GRANTED)
        self.db.run("UPDATE grants SET hits = '[]'")

    def gates_of_unused(self, ref: TaskRef) -> list[str]:
        sql = "SELECT DISTINCT gate FROM grants WHERE task = ? AND state = ? AND gate NOTNULL"
        return self.db.column(sql, ref.key, GrantState.GRANTED)

    def _add(self, at: Checkpoint, call: str, request: Request, reading: Reading | None, **more: object) -> None:
        row = {"task": at.ref.key, "epoch": at.epoch, "call": call, "digest": request.digest}
        self.db.insert("grants", **row, **asdict(request), reading=reading and json.dumps(asdict(reading)), **more)

    def add_to_reply(self, grant: Grant, part: str) -> None:
        sql = "UPDATE grants SET reply = reply || ? WHERE seq = ? AND NOT instr(reply, ?)"
        self.db.run(sql, f"\n\n{part}", grant.seq, part)

    def _read(self, row: sqlite3.Row) -> Grant:
        request = Request(row["tool"], row["destination"], row["effect"], row["arguments"])
        return Grant(
            **{column: row[column] for column in _PLAIN_COLUMNS},
            request=request,
            state=GrantState(row["state"]),
            reading=Reading(**json.loads(row["reading"])) if row["reading"] else None,
            hits=tuple(json.loads(row["hits"])),
            basis=Basis(row["basis"]) if row["basis"] else None,
        )
