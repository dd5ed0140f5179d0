"""The name under which a decision is stored."""

import getpass
import os
from contextlib import suppress
from contextvars import ContextVar

from fabr.core import clients

# Set by an interface that runs in the background, to whoever it acts for.
REMOTE_PERSON: ContextVar[str] = ContextVar("remote_person", default="")


def person() -> str:
    if REMOTE_PERSON.get():
        return REMOTE_PERSON.get()
    with suppress(KeyError, OSError):
        return getpass.getuser()
    return f"user {os.getuid()}"


def acting_client() -> str:
    """The MCP client that this code acts for. Empty if it acts for the person."""
    return REMOTE_PERSON.get() if clients.is_client(REMOTE_PERSON.get()) else ""
