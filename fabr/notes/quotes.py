"""Strings inside JSON, YAML and code: what one says, where each character of it stands, and how to write into it."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto

import yaml

from fabr.records.frontmatter import FAST_PARSER

_LINE_BREAK = r"(?<![ \t])[ \t]*\r?\n\s*"  # YAML reads it as one space.
_BACKSLASHED = re.compile(
    rf"\\ud[89ab]\w\w\\ud[c-f]\w\w|\\u[0-9a-f]{{4}}|\\x[0-9a-f]{{2}}|\\\r?\n\s*|\\.|{_LINE_BREAK}", re.IGNORECASE
)
_JSON_TOKEN = re.compile(r'(?<!\\)"(?P<string>(?:[^"\\]++|\\.)*+)"(?P<colon>\s*:)?|[{}\[\]]')
_CODE_STRING = re.compile(r"""(?<!\\)(?:"((?:[^"\\\n]++|\\.)*+)"|'((?:[^'\\\n]++|\\.)*+)')""")
_MOST_LEVELS = 20


class Quotes(Enum):
    DOUBLE = auto()  # As in JSON.
    SINGLE = auto()  # With backslashes, as in a formula.
    SCRIPT = auto()  # Any of JavaScript's, inside HTML.
    YAML_SINGLE = auto()
    YAML_NONE = auto()

    def escaped(self, text: str) -> str:
        if self is Quotes.DOUBLE:
            return json.dumps(text, ensure_ascii=False)[1:-1]
        if self is Quotes.SINGLE:
            return re.sub(r"['\\]", r"\\\g<0>", text)
        if self is Quotes.SCRIPT:
            return re.sub(r"""["'`$<&\\\x00-\x1f]""", lambda found: f"\\u{ord(found[0]):04x}", text)
        return text.replace("'", "''") if self is Quotes.YAML_SINGLE else text


_ESCAPES = {Quotes.YAML_SINGLE: re.compile(f"''|{_LINE_BREAK}"), Quotes.YAML_NONE: re.compile(_LINE_BREAK)}
_YAML_STYLES = {'"': Quotes.DOUBLE, "'": Quotes.YAML_SINGLE}


@dataclass(frozen=True)
class Quoted:
    text: str  # Without its quotes and escapes.
    quotes: Quotes
    anchors: list[tuple[int, int]]  # The start, and the end of each escape: in `text`, and in the source.

    @classmethod
    def read(cls, source: str, start: int, end: int, quotes: Quotes) -> "Quoted":
        pieces, anchors = [], [(0, start)]
        for escape in _ESCAPES.get(quotes, _BACKSLASHED).finditer(source, start, end):
            length, position = anchors[-1]
            pieces.append(source[position : escape.start()] + _meaning_of(escape[0]))
            anchors.append((length + len(pieces[-1]), escape.end()))
        return cls("".join(pieces) + source[anchors[-1][1] : end], quotes, anchors)

    def in_source(self, offset: int) -> int:
        in_text, in_source = self.anchors[bisect_right(self.anchors, offset, key=lambda anchor: anchor[0]) - 1]
        return in_source + offset - in_text


def strings_in_json(text: str) -> Iterator[tuple[list[str], Quoted]]:
    """Each string, after the keys that lead to it. One that is a key itself has none. Broken JSON is read too."""
    levels: list[str | None] = []  # For each open object its latest key, and None for a list.
    for token in _JSON_TOKEN.finditer(text):
        if token["string"] is not None:
            string = Quoted.read(text, *token.span("string"), Quotes.DOUBLE)
            if token["colon"] and levels:
                levels[-1] = string.text
            yield [] if token["colon"] else [key for key in levels[-_MOST_LEVELS:] if key is not None], string
        elif token[0] in "{[":
            levels.append(None)
        elif levels:
            levels.pop()


def strings_in_yaml(text: str) -> Iterator[Quoted]:
    """As far as it can be read."""
    loader = FAST_PARSER if text.isascii() else yaml.BaseLoader
    with suppress(yaml.YAMLError, ValueError):
        for token in yaml.scan(text.encode(errors="replace").decode(), loader):
            if isinstance(token, yaml.ScalarToken):
                start, end = token.start_mark.index, token.end_mark.index
                if quotes := _YAML_STYLES.get(token.style or ""):
                    yield Quoted.read(text, start + 1, end - 1, quotes)
                else:
                    yield Quoted.read(text, start, end, Quotes.YAML_NONE)


def strings_in_code(text: str) -> Iterator[Quoted]:
    for found in _CODE_STRING.finditer(text):
        yield Quoted.read(text, found.start() + 1, found.end() - 1, Quotes.SINGLE if found[2] else Quotes.DOUBLE)


def _meaning_of(escape: str) -> str:
    if escape == "''":
        return "'"
    if not escape.startswith("\\"):
        return " "
    try:
        return str(json.loads('"' + escape.replace("\\x", "\\u00") + '"'))
    except ValueError:
        return escape[1:].strip("\r\n\t ") if len(escape) > 2 or escape[1] == "\n" else escape[1]
