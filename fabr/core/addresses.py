"""Web addresses that somebody other than the model chose: those in a person's words, and the hits of a search."""

import re
from collections.abc import Iterable
from urllib.parse import unquote_plus

from fabr.core.text import one_line

_WHOLE = re.compile(r"https?://[^\s/?#]\S*", re.IGNORECASE)
# It ends at a space, at a quotation mark, or between the text and the target of a Markdown link.
_IN_TEXT = re.compile(r"(?<![\w/=+.-])https?://(?:(?!\]\()[^\s<>\"`“”‘’«»，。])+", re.IGNORECASE)  # noqa: RUF001
_PUNCTUATION = ".,;:!?'*"
_OPENING = {")": "(", "]": "["}


def in_text(text: str) -> list[str]:
    """Each whole address, in order, without the punctuation of the sentence around it."""
    found = (_without_punctuation(address) for address in _IN_TEXT.findall(text))
    return list(dict.fromkeys(filter(_is_whole, found)))


def true_hits(hits: Iterable[str], query: str) -> tuple[str, ...]:
    """Leaves out what only echoes the query, because the model wrote that."""
    return tuple(hit for hit in hits if _is_whole(hit) and not _echoes(hit, query))


def _is_whole(address: str) -> bool:
    return address.isprintable() and bool(_WHOLE.fullmatch(address))


def _without_punctuation(address: str) -> str:
    unopened = {closing: address.count(closing) - address.count(opening) for closing, opening in _OPENING.items()}
    end = len(address)
    while (last := address[end - 1]) in _PUNCTUATION or unopened.get(last, 0) > 0:
        if last in unopened:
            unopened[last] -= 1
        end -= 1
    return address[:end]


def _echoes(hit: str, query: str) -> bool:
    """Whether the query spells the address, or the address has the query among its parameters."""
    address, asked = _folded(hit.partition("://")[2]).rstrip("/"), _folded(query)
    parameters = re.split("[?#]", address, maxsplit=1)[1:]
    return address in asked or any(asked in part for part in parameters)


def _folded(text: str) -> str:
    return one_line(unquote_plus(text)).casefold()
