"""The five sections of a record's body."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from fabr.core.errors import MalformedRecord
from fabr.core.text import lines_of, with_endings

if TYPE_CHECKING:
    from markdown_it import MarkdownIt


class Section(StrEnum):
    CONTEXT = "Context"
    DEFINITION = "Definition"
    PLAN = "Plan"
    EXECUTION = "Execution"
    EVALUATION = "Evaluation"


class Span(NamedTuple):
    heading: int
    content: int
    end: int


_BY_NAME = {section.lower(): section for section in Section}


@cache
def markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # It is slow to import, and listing todos does not need it.

    parser = MarkdownIt("commonmark").disable("inline")
    parser.parse("a")  # It builds its tables at its first use, which is not safe once threads share it.
    return parser


@lru_cache(maxsize=64)  # A task reads its record at each step, and it has seldom changed.
def locate(text: str, body: int) -> Mapping[Section, Span]:
    """Each section runs to the next of the five. Other headings, and fenced text, are its content."""
    starts = [body]
    for line in lines_of(text[body:]):
        starts.append(starts[-1] + len(line))
    tokens = markdown().parse(text[body:])
    headings: dict[Section, int] = {}
    for index, token in enumerate(tokens):
        if token.type != "heading_open" or token.markup != "##" or token.level or not token.map:
            continue
        section = _BY_NAME.get(tokens[index + 1].content.lower().rstrip(":"))
        if section in headings:
            line_number = len(lines_of(text[: starts[token.map[0]]])) + 1
            raise MalformedRecord(f"there is a second `## {section}`", line_number, "Rename or merge it.")
        if section:
            headings[section] = token.map[0]
    ends = [*(starts[line] for line in headings.values()), len(text)][1:]
    return {
        section: Span(starts[line], starts[line + 1], end)
        for (section, line), end in zip(headings.items(), ends, strict=True)
    }


def splice(text: str, spans: Mapping[Section, Span], section: Section, new: str, ending: str) -> str:
    """Replaces a section's content, or adds the section in its place among the others."""
    if span := spans.get(section):
        head, tail = text[: span.content], text[span.end :]
    else:
        order = list(Section)
        later = [span.heading for other, span in spans.items() if order.index(other) > order.index(section)]
        cut = min(later, default=len(text))
        head, tail = f"{_ended(text[:cut], ending, blank_line=True)}## {section}", text[cut:]
    keeps_final_newline = not text or text.endswith(("\n", "\r"))
    last_ending = "\n" if keeps_final_newline else ""
    after = "\n\n" if tail else last_ending
    return _ended(head, ending) + with_endings(f"\n{new}{after}" if new else after[1:], ending) + tail


def _ended(text: str, ending: str, blank_line: bool = False) -> str:
    if text and not text.endswith(("\n", "\r")):
        text += ending
    return text + ending if blank_line and text and lines_of(text[-8:])[-1].strip() else text


def prose_lines(text: str) -> list[tuple[int, str]]:
    """The numbered lines of a section that are not fenced code, where a label would be only an example."""
    tokens = markdown().parse(text) if "```" in text or "~~~" in text else []
    fenced = {line for token in tokens if token.type == "fence" and token.map for line in range(*token.map)}
    return [(number, line) for number, line in enumerate(text.split("\n")) if number not in fenced]
