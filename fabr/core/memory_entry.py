"""What the person has said, as the lines of the stated log hold it."""

import hashlib
import json
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from functools import cached_property

from fabr.core.text import shorten

_UNDATED = datetime.fromtimestamp(0, UTC)
_DECODER = json.JSONDecoder(strict=False)
_OBJECTS_IN_A_LINE = 20


class Said(StrEnum):
    TITLE = "title"
    NOTES = "notes"
    ANSWER = "answer"
    REJECTION = "rejection"
    HINT = "hint"
    REMEMBER = "remember"


@dataclass(frozen=True)
class Statement:
    at: datetime
    session: str  # The task's id.
    text: str
    kind: str = ""
    folder: str | None = None  # From the workspace's root, which is "".
    question: str = ""
    task: str = ""  # The task's title, which outlives its record here.

    @cached_property
    def id(self) -> str:
        return hashlib.sha256(json.dumps([self.at.timestamp(), self.session, self.text]).encode()).hexdigest()[:8]

    @property
    def subject(self) -> tuple[str, str, str | None]:
        """What makes two entries the same. The same words for another question or folder are another entry."""
        return self.text, self.question, self.folder

    @property
    def day(self) -> str:
        return "undated" if self.at == _UNDATED else f"{self.at:%Y-%m-%d}"

    @property
    def short_title(self) -> str:
        """Its task's title, as other tasks are given it."""
        return shorten(self.task, 60)

    @property
    def line(self) -> bytes:
        fields = {"at": self.at.isoformat(timespec="milliseconds"), "session": self.session, "text": self.text}
        more = {"kind": self.kind, "question": self.question, "task": self.task}
        fields |= {key: value for key, value in more.items() if value}
        if self.folder is not None:
            fields["folder"] = self.folder
        return json.dumps(fields, ensure_ascii=False).encode(errors="replace") + b"\n"

    def binds(self, folder: str) -> bool:
        """Whether it is a rule for this folder, or for one above it."""
        return self.kind == Said.REMEMBER and f"{folder}/".startswith(f"{self.folder}/" if self.folder else "")


def statements_in(line: bytes) -> list[Statement]:
    """Usually one. A line that a crash cut short holds only what was appended to it afterwards."""
    text, found = re.sub(r",\s*}[\s,]*$", "}", line.decode(errors="replace")), []
    start = text.find("{")
    for _ in range(_OBJECTS_IN_A_LINE):
        if start < 0:
            break
        end = start + 1
        with suppress(ValueError, RecursionError):
            fields, end = _DECODER.raw_decode(text, start)
            found += _statement({key.lower(): value for key, value in fields.items() if isinstance(value, str)})
        start = text.find("{", end)
    return found


def _statement(fields: dict[str, str]) -> list[Statement]:
    text, folder, at = fields.get("text", ""), fields.get("folder"), _UNDATED
    with suppress(KeyError, ValueError, OverflowError, OSError):
        given = datetime.fromisoformat(fields["at"].strip())
        at = given if given.tzinfo else given.astimezone()
    if folder:
        folder = "/".join(part for part in folder.replace("\\", "/").split("/") if part not in ("", "."))
    kind, question, task = fields.get("kind", "").strip().lower(), fields.get("question", ""), fields.get("task", "")
    return [Statement(at, fields.get("session", ""), text, kind, folder, question, task)] if text.strip() else []
