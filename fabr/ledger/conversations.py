"""Transcripts. Only `forget` changes them once written, because the API refuses a changed history."""

import json
import sqlite3
from dataclasses import dataclass
from typing import Any

from fabr.core.protocol import Checkpoint, TaskRef
from fabr.ledger.database import Database
from fabr.ledger.tasks import conversation_id

Block = dict[str, Any]


@dataclass(frozen=True)
class Conversation:
    id: str
    system: str
    tools: list[Block]
    opening: str


@dataclass(frozen=True)
class Turn:
    """A message to the model and its reply, stored together: a request that got no reply leaves no trace."""

    number: int
    fresh: bool  # The model's context starts here, with nothing from earlier turns.
    heard: int  # The last decision that the model has been told of.
    tokens: int  # The size of the context after the reply.
    prompt: list[Block]
    reply: list[Block]

    @property
    def calls(self) -> list[Block]:
        return [block for block in self.reply if block["type"] == "tool_use"]


@dataclass(frozen=True)
class Result:
    text: str
    failed: bool = False
    ends_step: bool = False
    picture: Block | None = None

    @property
    def content(self) -> str | list[Block]:
        return [{"type": "text", "text": self.text}, self.picture] if self.picture else self.text


@dataclass(frozen=True)
class Conversations:
    db: Database

    def start(self, at: Checkpoint, system: str, tools: list[Block], opening: str) -> None:
        row = {"id": conversation_id(at), "task": at.ref.key, "epoch": at.epoch}
        self.db.insert("conversations", **row, system=system, tools=json.dumps(tools), opening=opening)

    def get(self, at: Checkpoint) -> Conversation | None:
        row = self.db.one("SELECT * FROM conversations WHERE id = ?", conversation_id(at))
        return Conversation(row["id"], row["system"], json.loads(row["tools"]), row["opening"]) if row else None

    def add_turn(self, at: Checkpoint, turn: Turn) -> None:
        row = vars(turn) | {"prompt": json.dumps(turn.prompt), "reply": json.dumps(turn.reply)}
        self.db.insert("turns", conversation=conversation_id(at), **row)

    def turn(self, at: Checkpoint, number: int) -> Turn | None:
        row = self.db.one("SELECT * FROM turns WHERE conversation = ? AND number = ?", conversation_id(at), number)
        return _turn(row) if row else None

    def turns(self, at: Checkpoint, start: int = 0) -> list[Turn]:
        sql = "SELECT * FROM turns WHERE conversation = ? AND number >= ? ORDER BY number"
        return [_turn(row) for row in self.db.all(sql, conversation_id(at), start)]

    def latest_context(self, at: Checkpoint) -> list[list[Block]]:
        """The prompt and the reply of each turn since the last fresh start."""
        sql = "SELECT prompt, reply FROM turns WHERE conversation = ? AND number >= ? ORDER BY number"
        rows = self.db.all(sql, conversation_id(at), self.last_turn(at, fresh=True))
        messages = ",".join(message for row in rows for message in row)
        return list(json.loads(f"[{messages}]"))  # One parse is much quicker than one for each.

    def last_turn(self, at: Checkpoint, fresh: bool = False) -> int:
        """The number of the last turn, or of the last that started a fresh context. Turns count from 1."""
        where = "conversation = ? AND fresh" if fresh else "conversation = ?"
        sql = f"SELECT number FROM turns WHERE {where} ORDER BY number DESC LIMIT 1"
        return int(self.db.value(sql, conversation_id(at)) or 0)

    def turns_taken(self, at: Checkpoint) -> int:
        sql = """SELECT total((SELECT max(number) FROM turns WHERE conversation = id))
                 FROM conversations WHERE task = ? AND epoch >= (SELECT began FROM tasks WHERE key = task)"""
        return int(self.db.value(sql, at.ref.key))

    def totals(self, ref: TaskRef) -> tuple[int, int]:
        """A task's turns, and the tokens that they took in and gave out."""
        sql = "SELECT count(*), total(tokens) FROM turns JOIN conversations ON id = conversation WHERE task = ?"
        [(turns, tokens)] = self.db.all(sql, ref.key)
        return turns, int(tokens)

    def add_result(self, at: Checkpoint, turn: int, position: int, result: Result) -> bool:
        """False if the call has a result already."""
        row = vars(result) | {"picture": result.picture and json.dumps(result.picture)}
        return bool(self.db.insert("results", conversation=conversation_id(at), turn=turn, position=position, **row))

    def results(self, at: Checkpoint, turn: int) -> list[Result]:
        sql = "SELECT * FROM results WHERE conversation = ? AND turn = ? ORDER BY position"
        rows = self.db.all(sql, conversation_id(at), turn)
        return [
            Result(row["text"], bool(row["failed"]), bool(row["ends_step"]), json.loads(row["picture"] or "null"))
            for row in rows
        ]

    def sight(self, reader: str, digest: str, known: int) -> None:
        sql = "INSERT INTO sightings VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET known = max(known, excluded.known)"
        self.db.run(sql, reader, digest, known)

    def forget_sightings(self, prefix: str) -> None:
        self.db.run("DELETE FROM sightings WHERE substr(reader, 1, length(?1)) = ?1", prefix)

    def sighted(self, reader: str, digest: str) -> int | None:
        row = self.db.one("SELECT known FROM sightings WHERE reader = ? AND digest = ?", reader, digest)
        return int(row["known"]) if row else None


def _turn(row: sqlite3.Row) -> Turn:
    prompt, reply = json.loads(row["prompt"]), json.loads(row["reply"])
    return Turn(row["number"], bool(row["fresh"]), row["heard"], row["tokens"], prompt, reply)
