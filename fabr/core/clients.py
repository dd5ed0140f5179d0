"""How the ledger and a record name another agent that hands Fabr work as an MCP client."""

import re

_PREFIX = "mcp:"  # Neither a user's name nor a task's id has a colon.
_MARK = re.compile(r"\(from the MCP client [\w.-]+\)")


def id_for(name: str) -> str:
    """A client chooses its own name, so only plain characters of it are kept."""
    return _PREFIX + (re.sub(r"[^A-Za-z0-9.]+", "-", name)[:40].strip("-.") or "unnamed")


def is_client(who: str) -> bool:
    return who.startswith(_PREFIX)


def named(who: str) -> str:
    """For the start of a sentence."""
    return f"The MCP client {who.removeprefix(_PREFIX)}" if is_client(who) else who


def marked(who: str, words: str) -> str:
    """A client's words say whose they are wherever they are shown or copied. Anyone else's stay as they are."""
    return f"(from the MCP client {who.removeprefix(_PREFIX)}) {words}" if words and is_client(who) else words


def has_mark(text: str) -> bool:
    return bool(_MARK.search(text))
