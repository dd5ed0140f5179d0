"""Finding links and tags, with their places, in text that is known not to be a block of code."""

import bisect
import re
from collections import defaultdict
from collections.abc import Iterator

from markdown_it.helpers import parseLinkDestination

from fabr.notes.links import WIKILINK, Link

TAG = re.compile(r"(?<![^\s\ufeff])#(?P<tag>[\w/-]*(?:[^\W\d]|[/-])[\w/-]*)")

_HTML_TAG = re.compile(r"(?P<html><[A-Za-z][\w-]*\s[^<>]{1,5000}>)")
_HTML_ADDRESS = re.compile(r"""\s(?:src|href|poster|data)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'>]+))""", re.IGNORECASE)
_MARKS = re.compile(
    rf"\\.|(?P<ticks>`+)|{WIKILINK.pattern}|(?P<opening>\[)|\](?P<closing>\()?|{TAG.pattern}|(?={_HTML_TAG.pattern})<"
)
_DEFINED = re.compile(r"\[[^\[\]]*\]:\s*")
_AFTER_DESTINATION = re.compile(r"""\s{0,100}(?:(?:"[^"]{0,1000}"|'[^']{0,1000}'|\([^()]{0,1000}\))\s{0,100})?\)""")
_DESTINATION_CHARS = 2_000


def links_in_html(text: str, start: int, end: int) -> Iterator[Link]:
    for tag in _HTML_TAG.finditer(text, start, end):
        for address in _HTML_ADDRESS.finditer(text, *tag.span()):
            group = address.lastindex or 0
            if link := Link.html(address[group], address.start(group)):
                yield link


def marks_in(text: str, start: int, end: int) -> Iterator[Link | str]:
    ticks = defaultdict(list)
    for run in re.compile("`+").finditer(text, start, end):
        ticks[len(run[0])].append(run.end())
    position, open_brackets = start, 0
    while found := _MARKS.search(text, position, end):
        position = found.end()
        if found["ticks"]:
            alike = ticks[len(found[0])]
            position = next(iter(alike[(after := bisect.bisect_right(alike, position)) : after + 1]), position)
        elif found["inside"]:
            yield Link.wiki(found["inside"], found.start("inside"))
        elif found["tag"]:
            yield found["tag"]
        elif found["html"]:
            if links := list(links_in_html(text, *found.span("html"))):
                yield from links
                position = links[-1].end
        elif found["opening"]:
            open_brackets += 1
        elif found[0][0] == "]" and open_brackets:
            open_brackets -= 1
            span = _destination_at(text, position, end) if found["closing"] else None
            if span and (closed := _AFTER_DESTINATION.match(text, span[1], end)):
                yield from filter(None, [Link.markdown(text[span[0] : span[1]], span[0])])
                position = closed.end()


def defined_in(text: str, start: int, end: int) -> Iterator[Link]:
    if (label := _DEFINED.search(text, start, end)) and (span := _destination_at(text, label.end(), end)):
        yield from filter(None, [Link.markdown(text[span[0] : span[1]], span[0])])


def _destination_at(text: str, start: int, end: int) -> tuple[int, int] | None:
    piece = text[start : min(end, start + _DESTINATION_CHARS)]
    gap = len(piece) - len(piece.lstrip(" "))
    found = parseLinkDestination(piece, gap, len(piece))
    return (start + gap, start + found.pos) if found.ok else None
