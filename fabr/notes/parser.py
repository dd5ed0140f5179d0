"""The only parser of notes. It finds their links, tags, headings and blocks.

markdown-it finds the blocks, and so what is code. It gives no positions inside a block, and a rename needs them, so
links are then found in each block's own text.
"""

import bisect
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from typing import Self
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, reference
from markdown_it.token import Token

from fabr.core import charsets, privacy
from fabr.core.text import BOM, lines_of, one_line
from fabr.notes import queries
from fabr.notes.checkboxes import ANY_BOX, Checkbox, checkboxes_in
from fabr.notes.link_scanner import defined_in, marks_in
from fabr.notes.links import BLOCK_ID, WIKILINK, Link, Style, folded, label_of
from fabr.notes.properties import Properties
from fabr.notes.quotes import Quoted, strings_in_json

_MAY_HOLD_CODE = re.compile(r"`|~~~|    |\t|\]:")
_FOOTNOTE_OR_PROSE = re.compile(r"\[\^|\[[^\[\]\n]*\]:\s*!?\[")
_CELL = re.compile(rf"(?:{WIKILINK.pattern}|\\.|[^|])+")


def parser() -> MarkdownIt:
    """HTML stays text. It follows lists fifty deep."""
    options = {"html": False, "breaks": True, "maxNesting": 100}
    made = MarkdownIt("commonmark", options).enable(["table", "strikethrough"])
    made.block.ruler.at("reference", _definition)
    return made


def _definition(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    is_none = _FOOTNOTE_OR_PROSE.match(state.src, state.bMarks[line] + state.tShift[line])
    return not is_none and reference(state, line, end, silent)


_BLOCKS = parser().disable("inline")
_BLOCKS.parse("a")  # It builds its tables at its first use, which is not safe once threads share it.
_BLOCKS.options["inline_definitions"] = True


@dataclass(frozen=True)
class Part:
    """A heading with all that stands under it, or a block with an id. Lines count from 0."""

    name: str  # A block's starts with `^`.
    level: int  # 0 for a block.
    line: int
    end: int


class Note:
    """Each thing is worked out when it is first asked for."""

    has_exact_links = False  # Whether its Markdown links lead only where they say, and never to the nearest name.

    def __init__(self, text: str, saved: charsets.Decoded | None = None) -> None:
        self.text = text
        self._saved = saved  # Kept only if the file is not sound UTF-8, because an index holds thousands of notes.

    @classmethod
    def of(cls, data: bytes) -> Self:
        """One that is not text, or that holds a private key, is empty."""
        decoded = charsets.decode(data)
        if not decoded or privacy.holds_private_key(data):
            return cls("")
        if decoded.note:
            return cls(decoded.text, decoded)
        return cls(BOM + decoded.text if decoded.has_bom else decoded.text)

    @property
    def data(self) -> bytes:
        return self._saved.data if self._saved else self.text.encode()

    def edited(self, change: Callable[[str], str]) -> bytes:
        """Raises Unwritable if the file's encoding does not allow the change."""
        return self._saved.edited(change) if self._saved else change(self.text).encode(errors="surrogateescape")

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
        return self._links_in_frontmatter() + [mark for mark in self._marks if isinstance(mark, Link)]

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
    def checkboxes(self) -> list[Checkbox]:
        return checkboxes_in(self.body, _BLOCKS.parse) if ANY_BOX.search(self.text) else []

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
            named = (part for part in self._parts_by_key.get(_key(step), ()) if first <= part.line < end)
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

    @cached_property
    def _parts_by_key(self) -> dict[str, list[Part]]:
        by_key = defaultdict(list)
        for part in self.parts:
            by_key[_key(part.name)].append(part)
        return by_key

    def _links_in_frontmatter(self) -> list[Link]:
        block, links = self.properties.block, []
        for found in WIKILINK.finditer(block):
            if quotes := self.properties.quotes_at(found.start()):
                inside = Quoted.read(block, *found.span("inside"), quotes)
                links.append(Link.wiki(inside.text).inside(inside))
            else:
                links.append(Link.wiki(found["inside"], found.start("inside")))
        marks = marks_in(block, 0, len(block)) if "](" in block else ()
        return sorted(
            [*links, *(one for one in marks if isinstance(one, Link) and one.is_markdown)], key=lambda link: link.start
        )

    @cached_property
    def _marks(self) -> list[Link | str]:
        """The links and tags of the body. Most notes have no code, and need no block parsing."""
        if not _MAY_HOLD_CODE.search(self.text, self.properties.body):
            return list(marks_in(self.text, self.properties.body, len(self.text)))
        marks: list[Link | str] = []
        for token in _BLOCKS.parse(self.body):
            if not token.map:
                continue
            start, end = max(self._offset_of(token.map[0]), self.properties.body), self._offset_of(token.map[1])
            if token.type in ("paragraph_open", "heading_open"):
                marks += marks_in(self.text, start, end)
            elif token.type == "tr_open":
                for cell in _CELL.finditer(self.text, start, end):
                    marks += marks_in(self.text, *cell.span())
            elif token.type == "definition":
                marks += defined_in(self.text, start, end)
            elif token.type == "fence":
                language = token.info.strip().lower()
                marks += self._links_in_query(language, token.content, self._offset_of(token.map[0] + 1))
        return marks

    def _links_in_query(self, language: str, code: str, start: int) -> list[Link]:
        if language != "base":
            return [Link.path(one, Style.MENTION) for one in queries.mentions_in_block(language, code)]
        first = self.line_at(start)
        lines = lines_of(self.lines(first, first + code.count("\n")))
        # Spaces take the place of a quotation's marks, so that all stays where it is.
        plain = "".join(re.sub(r"^[ \t]*>[> \t]*", lambda marks: " " * len(marks[0]), line) for line in lines)
        return [replace(link, start=link.start + start, end=link.end + start) for link in queries.links_in_base(plain)]


class Data(Note):
    """A file that has links but is not Markdown."""

    @cached_property
    def folded(self) -> str:
        return folded("\n".join(link.target for link in self.links))


class Canvas(Data):
    """An Obsidian canvas. Its links are the files on its cards, and the links in their texts."""

    @cached_property
    def shown_lines(self) -> list[str]:
        """What its cards and arrows show, each on the line that stores it."""
        lines: list[list[str]] = [[] for _ in self._line_starts]
        for keys, string in strings_in_json(self.text):
            if keys and keys[-1] in ("text", "label", "file", "background", "url"):
                lines[self.line_at(string.in_source(0))].append(one_line(string.text))
        return [" · ".join(shown) for shown in lines]

    def around(self, offset: int, chars: int = 120) -> str:
        return self.shown_lines[self.line_at(offset)][: 2 * chars]

    @cached_property
    def links(self) -> list[Link]:
        links = []
        for keys, string in strings_in_json(self.text):
            key = keys[-1] if keys else ""
            if key in ("file", "background") and string.text:
                links.append(Link(string.text, "", Style.CARD, 0, len(string.text)).inside(string))
            elif key == "text":
                links += [link.inside(string) for link in Note(string.text).links]
        return links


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
