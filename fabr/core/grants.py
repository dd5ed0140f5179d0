"""A grant: the person's permission for one attempt at one outside call."""

import hashlib
import json
import re
from collections.abc import Iterator
from dataclasses import astuple, dataclass
from enum import StrEnum
from typing import NamedTuple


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
class Reading:
    """Marks a call that code knows to only read, with no upload, saved file or bank value."""

    address: str = ""  # Of a page, if the call has no other argument.
    most_hits: int | None = None  # Of a search: how many of its hits its grant covers too.


class Basis(StrEnum):
    """The wider grant under which a call is sent without a wait of its own."""

    HIT = "hit"
    ADDRESS = "address"
    ROUTINE = "routine"


class Cover(NamedTuple):
    basis: Basis
    who: str
    reading: Reading
    search: int | None = None  # For a hit, the `seq` of the search's grant.


@dataclass(frozen=True)
class Grant:
    seq: int
    call: str
    gate: str | None
    request: Request
    state: GrantState
    who: str
    said: str
    sent_at: float | None
    reply: str
    file: str | None
    reading: Reading | None = None
    hits: tuple[str, ...] = ()
    basis: Basis | None = None
    search: int | None = None

    @property
    def most_hits(self) -> int | None:
        return self.reading.most_hits if self.reading else None


def about_hits(most_hits: int | None) -> str:
    return f"The agent may then read up to {most_hits} of its hits without asking." if most_hits else ""


def spelled_out(arguments: str) -> str:
    """A request's arguments with a line for each value. Each is still written `exactly`, so nothing can hide."""
    try:
        return "\n".join(_lines(json.loads(arguments), ""))
    except (ValueError, RecursionError):
        return arguments


def _lines(value: object, name: str) -> Iterator[str]:
    if value and isinstance(value, dict):
        for key, inner in value.items():
            plain = key if re.fullmatch(r"[\w-]+", key, re.ASCII) else exactly(key)
            yield from _lines(inner, f"{name}.{plain}" if name else plain)
    elif value and isinstance(value, list):
        for number, inner in enumerate(value, 1):
            yield from _lines(inner, f"{name} ({number})".lstrip())
    elif name or value:
        yield f"{name}: {exactly(value)}" if name else exactly(value)


def exactly(arguments: object) -> str:
    """One line of JSON in which nothing is invisible, and several spaces cannot be mistaken for one."""
    text = json.dumps(arguments, ensure_ascii=False, sort_keys=True)
    return "".join(char if char.isprintable() else json.dumps(char)[1:-1] for char in text).replace("  ", " \\u0020")
