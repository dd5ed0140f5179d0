"""The fields of a `for_each`: comparing their names, and finding their values in a reply."""

import json
import re
from typing import Any

_DECODER = json.JSONDecoder(parse_constant=lambda _: None, strict=False)
_START_OF_OBJECT = re.compile(r'\{\s*"')


def key(name: str) -> str:
    """`Due date` and `due_date` are one name, because a query spells them alike, and a model may give either."""
    return re.sub(r"[\W_]+", "_", name.casefold()).strip("_")


def values_in(reply: str, names: list[str]) -> dict[str, Any] | None:
    """Models put a code fence or a sentence around their JSON. None unless there is one object, with every name."""
    objects, end = [], 0
    while start := _START_OF_OBJECT.search(reply, end):
        try:
            found, end = _DECODER.raw_decode(reply, start.start())
        except (ValueError, RecursionError):
            return None
        objects.append(found)
    if not objects or any(other != objects[0] for other in objects):  # Taking one of two would lose an amount.
        return None
    given = {key(name): value for name, value in objects[0].items()}
    if any(key(name) not in given for name in names):
        return None
    return {name: given[key(name)] for name in names}
