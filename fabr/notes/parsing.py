"""The one reading of a note: its links, tags, headings and blocks.

markdown-it finds the blocks, and so what is code. It gives no positions inside a block, and a rename needs them, so
links are then found in each block's own text.
"""

import bisect
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.helpers import parseLinkDestination
from markdown_it.token import Token

from fabr.core.text import BOM, lines_of
from fabr.notes.links import WIKILINK, Link, Style, folded, label_of
from fabr.notes.properties import Properties

TAG = re.compile(r"(?<![^\s])#(?P<tag>[\w/-]*(?:[^\W\d]|[/-])[\w/-]*)")
BLOCK_ID = re.compile(r"(?:^|\s)\^([A-Za-z0-9-]+)$")

_BLOCKS = MarkdownIt("commonmark", {"html": False, "inline_definitions": True}).enable("table").disable("inline")
_MAY_HOLD_CODE = re.compile(r"`|~~~|    |\t|\]:")
_MARKS = re.compile(rf"\\.|(?P<ticks>`+)|{WIKILINK.pattern}|(?P<opening>\[)|\](?P<closing>\()?|{TAG.pattern}")
_DEFINED = re.compile(r"\[(?!\^)[^\]]*\]:\s*")
_AFTER_DESTINATION = re.compile(r"""\s{0,100}(?:(?:"[^"]{0,1000}"|'[^']{0,1000}')\s{0,100})?\)""")
_DESTINATION_CHARS = 2_000


@dataclass(frozen=True)
class Part:
    """A heading with all that stands under it, or a block with an id. Lines count from 0."""

    name: str  # A block's starts with `^`.
    level: int  # 0 for a block.
    line: int
    end: int


class Note:
    """Each thing is worked out when it is first asked for."""

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def folded(self) -> str:
        """A link to a file holds its name, so looking for that here saves parsing most notes."""
        text = unquote(self.text) + self.text if "%" in self.text else self.text
        return folded(text + re.sub(r"\\|'(?=')", "", text) if "\\" in text or "''" in text else text)

    @cached_property
    def properties(self) -> Properties:
        return Properties.of(self.text)

    @cached_property
    def aliases(self) -> list[str]:
        return self.properties.listed("aliases", "alias") if "alias" in self.folded else []

    @cached_property
    def links(self) -> list[Link]:
        in_front = WIKILINK.finditer(self.text, 0, self.properties.body)
        links = [Link.wiki(found["inside"], found.start("inside"), self._quoting(found.start())) for found in in_front]
        return links + [mark for mark in self._marks if isinstance(mark, Link)]

    @cached_property
    def tags(self) -> list[str]:
        listed = (tag for item in self.properties.listed("tags", "tag") for tag in re.findall(r"[^\s#]+", item))
        tags = [*listed, *(mark for mark in self._marks if isinstance(mark, str))]
        spellings = {folded(tag): tag for tag in reversed(tags)}
        return list(dict.fromkeys(spellings[folded(tag)] for tag in tags))

    @cached_property
    def body(self) -> str:
        """The frontmatter's lines are there but empty, so that all lines keep their numbers."""
        front = self.text[: self.properties.body]
        return "\n" * len(lines_of(front.removeprefix(BOM))) + self.text[len(front) :]

    @cached_property
    def parts(self) -> list[Part]:
        tokens, last_line = _BLOCKS.parse(self.body), len(self._line_starts)
        ends, parts = [last_line] * 7, list(_blocks_with_ids(tokens))
        for index, token in reversed(list(enumerate(tokens))):
            if token.type == "heading_open" and token.map:
                level, line = int(token.tag[1]), token.map[0]
                name = BLOCK_ID.sub("", WIKILINK.sub(lambda found: label_of(found[1]), tokens[index + 1].content))
                parts.append(Part(name, level, line, ends[level]))
                ends[level:] = [line] * (7 - level)
        return sorted(parts, key=lambda part: part.line)

    def part(self, anchor: str) -> Part | None:
        """`Trip#Day 2` is the heading Day 2 under Trip. Punctuation and letter case do not count."""
        found = None
        for step in filter(None, anchor.split("#")):
            first, end = (found.line + 1, found.end) if found else (0, len(self._line_starts))
            named = (part for part in self.parts if first <= part.line < end and _key(part.name) == _key(step))
            if not (found := next(named, None)):
                break
        return found

    def line_at(self, offset: int) -> int:
        return bisect.bisect_right(self._line_starts, offset) - 1

    def lines(self, first: int, end: int) -> str:
        return self.text[self._offset_of(first) : self._offset_of(end)]

    def around(self, offset: int, chars: int = 120) -> str:
        """Some of the line that holds a place."""
        line = self.line_at(offset)
        return self.text[max(self._offset_of(line), offset - chars) : min(self._offset_of(line + 1), offset + chars)]

    def _offset_of(self, line: int) -> int:
        return self._line_starts[min(line, len(self._line_starts) - 1)]

    @cached_property
    def _line_starts(self) -> list[int]:
        return list(accumulate(map(len, lines_of(self.text)), initial=0))

    def _quoting(self, offset: int) -> Style:
        quotes = {"'": Style.WIKI_IN_SINGLE_QUOTES, '"': Style.WIKI_IN_DOUBLE_QUOTES}
        before = self.text[max(self._offset_of(self.line_at(offset)), offset - 500) : offset]
        opening = re.search(r"""["']""", before[-1:]) or re.search(r"""(?<=[:-] )["']""", before)
        return quotes[opening[0]] if opening else Style.WIKI

    @cached_property
    def _marks(self) -> list[Link | str]:
        """The links and tags of the body. Most notes have no code, and need no telling it apart."""
        if not _MAY_HOLD_CODE.search(self.text, self.properties.body):
            return list(_marks_in(self.text, self.properties.body, len(self.text)))
        marks: list[Link | str] = []
        prose = {(one.map[0], one.map[1], one.type) for one in _BLOCKS.parse(self.body) if one.map and _is_prose(one)}
        for first, end, kind in sorted(prose):
            span = max(self._offset_of(first), self.properties.body), self._offset_of(end)
            marks += _marks_in(self.text, *span) if kind == "inline" else _defined_in(self.text, *span)
        return marks


class Canvas(Note):
    """Of a board, only its cards' files count."""

    @cached_property
    def folded(self) -> str:
        return folded("\n".join(link.target for link in self.links))

    @cached_property
    def links(self) -> list[Link]:
        return paths_in_json(self.text, "file")


def paths_in_json(text: str, key: str) -> list[Link]:
    links = []
    for found in re.finditer(rf'(?<!\\)"{key}"\s*:\s*"((?:[^"\\]|\\.){{1,{_DESTINATION_CHARS}}})"', text):
        with suppress(ValueError):
            links.append(Link(json.loads(f'"{found[1]}"'), "", Style.JSON, *found.span(1)))
    return links


def _is_prose(token: Token) -> bool:
    return token.type in ("inline", "definition")


def _marks_in(text: str, start: int, end: int) -> Iterator[Link | str]:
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
        elif found["opening"]:
            open_brackets += 1
        elif found[0][0] == "]" and open_brackets:
            open_brackets -= 1
            span = _destination_at(text, position, end) if found["closing"] else None
            if span and (closed := _AFTER_DESTINATION.match(text, span[1], end)):
                yield from filter(None, [Link.markdown(text[span[0] : span[1]], span[0])])
                position = closed.end()


def _defined_in(text: str, start: int, end: int) -> Iterator[Link]:
    if (label := _DEFINED.search(text, start, end)) and (span := _destination_at(text, label.end(), end)):
        yield from filter(None, [Link.markdown(text[span[0] : span[1]], span[0])])


def _destination_at(text: str, start: int, end: int) -> tuple[int, int] | None:
    piece = text[start : min(end, start + _DESTINATION_CHARS)]
    gap = len(piece) - len(piece.lstrip(" "))
    found = parseLinkDestination(piece, gap, len(piece))
    return (start + gap, start + found.pos) if found.ok else None


def _blocks_with_ids(tokens: list[Token]) -> Iterator[Part]:
    """An id ends its paragraph or list item, or stands alone after a list, a quote or a table."""
    previous = current = [0, 0]
    for index, token in enumerate(tokens):
        if token.level == 0 and token.map:
            previous, current = current, token.map
        if token.type == "inline" and token.map and "^" in token.content and (found := BLOCK_ID.search(token.content)):
            item = tokens[index - 2].map if tokens[index - 2].type == "list_item_open" else None
            first, end = previous if found[0] == token.content and token.level == 1 else item or current
            yield Part(f"^{found[1]}", 0, first, end)


def _key(name: str) -> str:
    return folded(name) if name.startswith("^") else " ".join(re.findall(r"\w+", folded(name))) or name.strip()
