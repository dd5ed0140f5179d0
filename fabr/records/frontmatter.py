"""YAML frontmatter, read as text and changed by splicing, so that no other byte moves."""

import re
import sys
from collections.abc import Iterator
from datetime import date
from typing import Any, NamedTuple

import yaml

from fabr.core import limits
from fabr.core.errors import MalformedRecord
from fabr.core.hunks import hunks
from fabr.core.text import BOM, line_ending, lines_of

Value = str | int | date | list[str]


class Bare(str):
    """Text to be written without quotes, so that other programs take it for a number, a date or a truth value."""


_OPENING = re.compile(rf"{BOM}?\s*?^{BOM}?---[ \t]*(?:\r\n|\r|\n)", re.MULTILINE)
_CLOSING = re.compile(r"(?<=[\r\n])(?:---|\.\.\.)[ \t]*(?:\r\n|\r|\n|\Z)")
_NULLS = {"", "~", "null", "Null", "NULL"}
# By YAML 1.2, which Obsidian reads. PyYAML goes by 1.1, where `09` and `1e3` are texts.
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?|0o[0-7]+")
# YAML takes the star of `when: *.pdf` for an alias. So the parser gets a private character in its place.
_BARE_STAR, _STAND_IN = re.compile(r"^(when:[ \t]+)\*", re.MULTILINE | re.IGNORECASE), "\uf8f0"
# libyaml is ten times faster, but only the Python parser's positions count characters on every build.
FAST_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Field(NamedTuple):
    key: str  # In lower case.
    value: str | None  # None for a list, a map or an alias.
    line: int
    start: int
    end: int
    items: tuple[str, ...] = ()  # The texts in a list, at any depth.
    name: str = ""  # The key as it is spelled.
    is_list: bool = False  # Whether it is a flat list of texts.
    is_quoted: bool = False


class Frontmatter(NamedTuple):
    fields: tuple[Field, ...]
    closing: int | None  # Where the closing `---` starts.
    body: int

    def field(self, key: str) -> Field | None:
        found = [field for field in self.fields if field.key == key.lower()]
        if len(found) > 1:
            raise MalformedRecord(f"`{key}` is given twice", found[1].line, "Keep one of them.")
        return found[0] if found else None

    def text(self, key: str) -> str:
        field = self.field(key)
        if field and field.value is None:
            raise MalformedRecord(f"`{key}` is not plain text", field.line, "Put its value in quotes.")
        return field.value or "" if field else ""


def opens(text: str) -> bool:
    return _OPENING.match(text) is not None


def read(text: str, parser: Any = FAST_PARSER) -> Frontmatter:
    opening = _OPENING.match(text)
    if not opening:
        return Frontmatter((), None, int(text.startswith(BOM)))
    closing = _CLOSING.search(text, opening.end())
    if not closing:
        raise MalformedRecord("the frontmatter never ends", 1, "Add a line of `---` after it.")
    source = text[opening.end() : closing.start()]
    if len(source) > limits.FRONTMATTER_CHARS:
        raise MalformedRecord(f"the frontmatter is over {limits.FRONTMATTER_CHARS:,} characters", 1)
    source = _BARE_STAR.sub(rf"\1{_STAND_IN}", source)
    first_line = max(opening[0].count("\n"), 1) + 1
    try:
        fields = tuple(_fields(yaml.parse(source, Loader=parser), opening.end(), first_line))
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark or error.problem_mark
        line = first_line + (mark.line if mark else 0)
        fix = "Correct it in an editor; quotes around the value often help."
        raise MalformedRecord(f"the frontmatter is not valid YAML ({error.problem})", line, fix) from None
    except (yaml.YAMLError, ValueError):
        raise MalformedRecord("the frontmatter holds a control character", 1) from None
    return Frontmatter(fields, closing.start(), closing.end())


def _fields(events: Iterator[Any], offset: int, first_line: int) -> Iterator[Field]:
    """The top-level pairs. Events are used, not nodes, so that depth and aliases cost nothing."""
    depth, key, start, items, is_list = 0, None, 0, list[str](), False
    for event in events:
        line = first_line + event.start_mark.line
        if depth == 0 and isinstance(event, yaml.ScalarEvent | yaml.SequenceStartEvent):
            raise MalformedRecord("the frontmatter is not made of `key: value` lines", line)
        if depth == 1:
            start, items, is_list = event.start_mark.index, [], isinstance(event, yaml.SequenceStartEvent)
        elif isinstance(event, yaml.ScalarEvent):
            items.append(event.value)
        elif isinstance(event, yaml.NodeEvent):
            is_list = False
        if isinstance(event, yaml.CollectionStartEvent):
            depth += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            depth -= 1
        if depth > limits.FRONTMATTER_DEPTH:
            raise MalformedRecord(f"the frontmatter is nested over {limits.FRONTMATTER_DEPTH} deep", line)
        if depth != 1 or isinstance(event, yaml.MappingStartEvent):
            continue
        value = getattr(event, "value", None)
        if key is None:
            key = (value or "", line)
            continue
        if value in _NULLS and not event.style:
            value = ""
        if value and value.startswith(_STAND_IN) and key[0].lower() == "when":
            value = f"*{value[1:]}"
        span, is_quoted = (offset + start, offset + event.end_mark.index), bool(getattr(event, "style", None))
        yield Field(key[0].lower(), value, key[1], *span, tuple(items), key[0], is_list, is_quoted)
        key = None


def with_field(text: str, key: str, value: Value) -> str:
    before = read(text, yaml.BaseLoader)
    field = before.field(key)
    if field and field.value == str(value):
        return text
    changed = _replace(text, field, value) if field else _append(text, before, key, value)
    return _if_sound(changed, before, key, value)


def without_field(text: str, key: str) -> str:
    before = read(text, yaml.BaseLoader)
    if not (field := before.field(key)):
        return text
    lines = lines_of(text)
    last = len(lines_of(text[: field.end].rstrip()))
    return _if_sound("".join(lines[: field.line - 1] + lines[last:]), before, key, "")


def _if_sound(changed: str, before: Frontmatter, key: str, value: Value) -> str:
    try:
        after = read(changed)
        field = after.field(key)
        is_set = (field and list(field.items) == value) if isinstance(value, list) else after.text(key) == str(value)
        sound = bool(is_set) and _others(after, key) == _others(before, key)
    except MalformedRecord:
        sound = False
    if not sound:
        fix = "Write the frontmatter as plain `key: value` lines."
        raise MalformedRecord(f"`{key}` cannot be set without disturbing the other keys", 1, fix)
    return changed


def _replace(text: str, field: Field, value: Value) -> str:
    old = text[field.start : field.end]
    if field.is_list and old.startswith("-") and isinstance(value, list):
        return _replace_items(text, field, value)
    gap = "" if old or value == "" else " "
    line_breaks = old[len(old.rstrip()) :]  # A block scalar owns the line breaks after it.
    keeps_quotes = old.startswith(("'", '"')) and type(value) is str and value.isprintable()
    spelled = _dumped(value, old[0]) if keeps_quotes else _spell(value)
    return text[: field.start] + gap + spelled + line_breaks + text[field.end :]


def _replace_items(text: str, field: Field, items: list[str]) -> str:
    """In a list with an item on each line. The lines of those that stay, and any comments, are kept."""
    start = max(text.rfind("\n", 0, field.start), text.rfind("\r", 0, field.start)) + 1
    indent, lines = text[start : field.start], lines_of(text[start : field.end])
    places = [number for number, line in enumerate(lines) if line.startswith(f"{indent}-")]
    places.append(places[-1] + 1)
    for hunk in reversed(hunks(field.items, items) if len(places) == len(field.items) + 1 else []):
        for place in reversed(places[hunk.start : hunk.end]):
            del lines[place]
        new = [f"{indent}- {_spell(item)}{line_ending(text)}" for item in hunk.lines]
        lines[places[hunk.start] : places[hunk.start]] = new
    return text[:start] + "".join(lines) + text[field.end :]


def _append(text: str, frontmatter: Frontmatter, key: str, value: Value) -> str:
    ending = line_ending(text)
    line = f"{key}: {_spell(value)}{ending}"
    if frontmatter.closing is None:
        return f"{text[: frontmatter.body]}---{ending}{line}---{ending}{text[frontmatter.body :]}"
    first_key = re.search(r"^( *)[^\s#]", text[text.index("---") + 3 : frontmatter.closing], re.MULTILINE)
    indent = first_key[1] if first_key else ""
    return text[: frontmatter.closing] + indent + line + text[frontmatter.closing :]


def _spell(value: Value) -> str:
    """The value on one line, in quotes wherever a YAML reader would take it for something else."""
    if isinstance(value, Bare):
        return value
    if isinstance(value, list):
        return f"[{', '.join(_spell(item) if _is_plain_item(item) else _quoted(item) for item in value)}]"
    if isinstance(value, str) and (_dumped(value, None) != value or _NUMBER.fullmatch(value)):
        return _quoted(value)
    return _dumped(value, None)


def _is_plain_item(item: str) -> bool:
    return not re.search(r"[][{},?:]", item)


def _quoted(text: str) -> str:
    return _dumped(str(text), '"')


def _dumped(value: Value, style: str | None) -> str:
    document: str = yaml.safe_dump(value, default_style=style, allow_unicode=True, width=sys.maxsize)
    return document.removesuffix("...\n").rstrip("\n")


def _others(frontmatter: Frontmatter, key: str) -> list[tuple[str, str | None]]:
    return [(field.key, field.value) for field in frontmatter.fields if field.key != key.lower()]
