"""What another program says when it fails, as one line for a person: no stack of calls, and no JSON."""

import json
import re
from contextlib import suppress

from fabr.core.text import one_line

# How Python, Node and Bun begin the line of an uncaught error. Node and Bun print more after it.
_ERROR_LINE = re.compile(r"([\w.]*(Error|Exception)\b[^:]{0,40}|error): ")


def reason_in(output: str) -> str:
    """The line of a traceback that names its error, or else the last line."""
    lines = output.strip().splitlines()
    errors = [line for line in lines if _ERROR_LINE.match(line)]
    return (errors or lines)[-1]


def message_in(body: object) -> str:
    """The words in a server's error, however deeply it has wrapped them. Empty if it has none."""
    match body:
        case {"message": str(said), "metadata": {"raw": str(raw)}}:  # OpenRouter passes on its provider's words so.
            return ": ".join(filter(None, [said, message_in(raw)]))
        case str(said) if said.lstrip().startswith("<"):  # A web page says nothing of use.
            return ""
        case str(said):
            return _unwrapped(said)
        case {"message": str(said)} | {"detail": str(said)} | {"msg": str(said)}:
            return message_in(said)
        case {"error": inner} | {"detail": inner} | [inner, *_]:
            return message_in(inner)
    return ""


def _unwrapped(said: str) -> str:
    """A gateway quotes the JSON that it got, amid words of its own."""
    if found := re.search(r'(?:\[\s*)?\{\s*"', said):
        with suppress(ValueError, RecursionError):
            inner, _ = json.JSONDecoder().raw_decode(said, found.start())
            return one_line(f"{said[: found.start()]} {message_in(inner)}").rstrip(" :-")
    return reason_in(said) if "Traceback (most recent call last)" in said else one_line(said)
