"""How plain text shows what a page shows by its looks. Every format gets the same marks."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple
from xml.etree.ElementTree import Element

from fabr.core.text import one_line
from fabr.documents.cells import table_line
from fabr.documents.values import Gap

Lines = Iterator[str | Gap]

DEEPEST_STYLE = 20  # It also ends a circle of styles that are based on each other.
RAISED, LOWERED = "^", "_"
APART = "\0"  # Becomes a space if the text on both sides would run together. XML cannot hold this character.
NOT_FILLED_IN = "[not filled in]"
TRACKED_CHANGES = "[It has tracked changes, and is shown as if all were accepted.]"

# Word raises these as they are typed, and they mean the same on the line.
_ORDINAL_ENDING = re.compile(r"st|nd|rd|th|er|re|ère|ème|[®™©°ºª]+")


class Look(NamedTuple):
    struck: bool = False
    hidden: bool = False
    is_prompt: bool = False  # It stands in a field that nobody has filled in.
    shift: str = ""  # RAISED, LOWERED or neither.


class Paragraph:
    def __init__(self) -> None:
        self.pieces: list[tuple[str, Look, Element | None]] = []  # Each with its source, for those who edit it.
        self.attached: list[str | Gap] = []  # Text boxes and pictures, which follow its text.

    def add(self, text: str, look: Look, source: Element | None = None) -> None:
        if text:
            self.pieces.append((text, look, source))

    @property
    def has_visible_text(self) -> bool:
        return any(text.strip() and not look.hidden for text, look, _ in self.pieces)

    def text(self) -> str:
        runs = groupby(self.pieces, lambda piece: piece[1])
        text = "".join(with_marks("".join(piece[0] for piece in pieces), look) for look, pieces in runs)
        return re.sub(rf"(?<=[\w)]){APART}+(?=[\w(√])", " ", text).replace(APART, "").strip()

    def lines(self, prefix: str = "", label: str = "") -> Lines:
        """`label` is its number or bullet. A number shows even with no text, as in the first column of a table."""
        if (text := self.text()) or label not in ("", "-"):
            yield prefix + f"{label} {text}".strip()
        yield from self.attached


def with_marks(text: str, look: Look) -> str:
    marked = words = text.strip()
    if not words or look == Look():
        return text
    if look.shift and not (look.shift == RAISED and _ORDINAL_ENDING.fullmatch(words)):
        marked = f"{look.shift}({marked})"
    if look.is_prompt:
        marked = f"[not filled in: {marked}]"
    if look.struck:
        marked = f"[struck out: {marked}]"
    if look.hidden:
        marked = f"[hidden: {marked}]"
    return text.replace(words, marked, 1)


def is_nudged(moved: str) -> bool:
    """Whether text that is moved up or down at its full size is only laid out so, as converters from PDF do.
    Text that starts with a digit never is, because it could run into a number."""
    return len(moved.strip()) > 3 and not moved[0].isdigit()


def box(is_ticked: bool) -> str:
    return "☒" if is_ticked else "☐"


def heading(level: int) -> str:
    return "\n" + "#" * min(level, 9) + " "


def indent(level: int) -> str:
    return "  " * min(level, 8)


def slide_heading(number: int, slides: int, *, is_hidden: bool) -> str:
    return f"--- Slide {number} of {slides}{' (hidden)' if is_hidden else ''} ---"


def unread(thing: str, description: str = "", file: str = "") -> Lines:
    """`file` is where the document keeps the picture, or a chart's figures."""
    way = (
        f"read the path of this document with /{file} added"
        if file
        else "ask the person to send it on its own or in a PDF"
    )
    yield Gap(f"{thing} is not read. To see it, {way}.")
    if description.strip():
        yield f"[Its description] {one_line(description)}"


def labelled(label: str, lines: Iterable[str | Gap]) -> Lines:
    text, gaps = _text_and_gaps(lines)
    if text:
        yield f"{label} {text}"
    yield from gaps


def row_lines(cells: Iterable[Iterable[str | Gap]]) -> Lines:
    contents = [_text_and_gaps(cell) for cell in cells]
    yield table_line(text for text, _ in contents)
    for _, gaps in contents:
        yield from gaps


def _text_and_gaps(lines: Iterable[str | Gap]) -> tuple[str, list[Gap]]:
    parts = list(lines)
    text = "\n".join(part for part in parts if isinstance(part, str))
    return text.strip(), [part for part in parts if isinstance(part, Gap)]
