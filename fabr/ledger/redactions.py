"""Taking forgotten words out of what the ledger holds of a task."""

import json
import re
import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

from fabr.core.protocol import TaskRef
from fabr.ledger.database import Database
from fabr.ledger.erasures import IN_CONVERSATION

FORGOTTEN = "[forgotten]"

_PLAIN_TEXTS = (
    ("conversations", "opening", "task = ?"),
    ("results", "text", IN_CONVERSATION),
    ("events", "text", "task = ? AND kind NOT IN ('step', 'status')"),
    ("grants", "said", "task = ?"),
)
_REASONING = ("thinking", "redacted_thinking")
_NO_WORDS = ("type", "id", "name", "tool_use_id", "source")  # The fields of a block that are the format's own.

Redact = Callable[[str], str]


@dataclass(frozen=True)
class Redactions:
    db: Database

    def of_transcript(self, ref: TaskRef, texts: Iterable[str]) -> None:
        """Afterwards no stored turn may be sent again, because the API refuses a changed history."""
        redact = _redactor(texts)
        for table, column, where in _PLAIN_TEXTS:
            self._rewrite(table, column, where, ref, redact)
        self._rewrite("notes", "value", "task = ? AND name IN ('report', 'earlier answers')", ref, _in_json(redact))
        self._rewrite("turns", "prompt", IN_CONVERSATION, ref, partial(_in_blocks, redact))
        results = "SELECT count(*) FROM results WHERE conversation = turns.conversation AND turn = number"
        sql = f"SELECT rowid AS id, reply, ({results}) AS made FROM turns WHERE {IN_CONVERSATION}"
        for row in self.db.all(sql, ref.key):
            self.db.run(
                "UPDATE turns SET reply = ? WHERE rowid = ?", _reply(redact, row["reply"], row["made"]), row["id"]
            )

    def of_record(self, ref: TaskRef, texts: Iterable[str], record: str) -> None:
        """Leaves what the record still has, because these copies tell the person's edits from Fabr's."""
        redact = _redactor(text for text in texts if _redactor([text])(record) == record)
        self._rewrite("notes", "value", "task = ? AND name GLOB 'words *'", ref, _in_json(redact))
        for row in self.db.all("SELECT * FROM own_lines WHERE task = ?", ref.key):
            if redact(row["line"]) != row["line"]:
                self.db.run("DELETE FROM own_lines WHERE task = ? AND section = ? AND line = ?", *row)
        for seq, *copies in self.db.all("SELECT seq, text, original FROM revisions WHERE task = ?", ref.key):
            text, original = (zlib.decompress(copy).decode() if copy else "" for copy in copies)
            if redact(text) != text:
                self.db.run("DELETE FROM revisions WHERE seq = ?", seq)
            elif redact(original) != original:
                self.db.run("UPDATE revisions SET original = NULL WHERE seq = ?", seq)

    def _rewrite(self, table: str, column: str, where: str, ref: TaskRef, redact: Redact) -> None:
        for number, text in self.db.all(f"SELECT rowid, {column} FROM {table} WHERE {where}", ref.key):
            if (new := redact(text)) != text:
                self.db.run(f"UPDATE {table} SET {column} = ? WHERE rowid = ?", new, number)


def _redactor(texts: Iterable[str]) -> Redact:
    """It finds each text, and each line of one, as whole words however they are wrapped."""
    parts = {tuple(part.split()) for text in texts for part in (text, *text.split("\n")) if re.search(r"\w", part)}
    spellings = sorted((r"\s+".join(map(re.escape, words)) for words in parts), key=len, reverse=True)
    if not spellings:
        return lambda text: text
    return partial(re.compile(rf"(?<![A-Za-z0-9])(?:{'|'.join(spellings)})(?![A-Za-z0-9])").sub, FORGOTTEN)


def _reply(redact: Redact, stored: str, made: int) -> str:
    """Reasoning goes whole, because its signature can hold it encrypted.

    A call that has not been made yet stays, because it must do exactly what the person is shown.
    """
    blocks = [block for block in json.loads(stored) if block["type"] not in _REASONING]
    waiting = [block for block in blocks if block["type"] == "tool_use"][made:]
    return json.dumps([block if block in waiting else _in_block(redact, block) for block in blocks])


def _in_blocks(redact: Redact, stored: str) -> str:
    return json.dumps([_in_block(redact, block) for block in json.loads(stored)])


def _in_block(redact: Redact, block: dict[str, Any]) -> dict[str, Any]:
    changed = {key: _in_value(redact, value) for key, value in block.items() if key not in _NO_WORDS}
    if isinstance(block.get("content"), list):
        changed["content"] = [_in_block(redact, inner) for inner in block["content"]]
    return block | changed


def _in_json(redact: Redact) -> Redact:
    return lambda stored: json.dumps(_in_value(redact, json.loads(stored)))


def _in_value(redact: Redact, value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _in_value(redact, item) for key, item in value.items()}
    if isinstance(value, list):
        return [_in_value(redact, item) for item in value]
    return redact(value) if isinstance(value, str) else value
