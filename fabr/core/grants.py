"""A grant: the person's permission for one attempt at one outside call."""

import hashlib
import json
from dataclasses import astuple, dataclass
from enum import StrEnum


class GrantState(StrEnum):
    ASKED = "asked"
    DENIED = "denied"
    GRANTED = "granted"
    SENDING = "sending"
    DONE = "done"
    REFUSED = "refused"
    UNKNOWN = "unknown"
    HAPPENED = "happened"
    NOT_HAPPENED = "not-happened"

    @property
    def pending(self) -> bool:
        return self in (GrantState.ASKED, GrantState.GRANTED)

    @property
    def may_have_acted(self) -> bool:
        return self in (GrantState.SENDING, GrantState.DONE, GrantState.UNKNOWN, GrantState.HAPPENED)


@dataclass(frozen=True)
class Request:
    """All that the person is shown of a call, and all that a grant binds."""

    tool: str
    destination: str
    effect: str
    arguments: str  # JSON, as the model gave it.

    @property
    def digest(self) -> str:
        return hashlib.sha256(json.dumps(astuple(self)).encode()).hexdigest()[:16]

    def __str__(self) -> str:
        return f"{self.tool} {self.arguments} to {self.destination}: {self.effect}"


@dataclass(frozen=True)
class Grant:
    seq: int
    call: str
    gate: str
    request: Request
    state: GrantState
    who: str
    said: str
    sent_at: float | None
    reply: str
    file: str | None


def exactly(arguments: object) -> str:
    """One line of JSON in which nothing is invisible, and several spaces cannot be mistaken for one."""
    text = json.dumps(arguments, ensure_ascii=False, sort_keys=True)
    return "".join(char if char.isprintable() else json.dumps(char)[1:-1] for char in text).replace("  ", " \\u0020")
