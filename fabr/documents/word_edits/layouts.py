"""Tells a heading or a list item by its marks, and finds a paragraph whose layout it can take."""

import re
from bisect import bisect_left
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from fabr.documents.word_edits import runs
from fabr.documents.word_edits.nodes import fresh_copy, new, switch
from fabr.documents.word_edits.source import Line, Node

_HEADING = re.compile(r"(#{1,9}) +")
_NUMERALS = (r"\d+", r"[a-z]|[ivxlc]+", r"[A-Z]|[IVXLC]+")


class Layout(NamedTuple):
    text: str  # Without its marks.
    settings: Node
    looks: Node
    model: Line | None = None


@cache
def shape_of(marks: str) -> re.Pattern[str]:
    """It fits the same marks with any number, because Word counts by itself."""
    pieces = []
    for piece in re.findall(r"\d+|[^\W\d]+|.", marks.rstrip()):
        numeral = next((pattern for pattern in _NUMERALS if re.fullmatch(pattern, piece)), None)
        pieces.append(f"(?:{numeral})" if numeral else re.escape(piece))
    return re.compile(re.sub(r"\\-$", "[-*•]", "".join(pieces)) + "(?: +|$)" if pieces else "")


def _typed_mark(text: str) -> str:
    """The shape of a number or a bullet that is ordinary text."""
    found = re.match(r"(?:[-*•]|#+|\w{1,3}[.)])\s", text)
    return shape_of(found[0]).pattern if found else ""


class Layouts:
    def __init__(self, lines: list[Line], styles: dict[str, str]) -> None:
        self._lines, self._styles = lines, styles
        self._places = defaultdict[re.Pattern[str], list[int]](list)  # Where the paragraphs of each shape are.
        for at, line in enumerate(lines):
            style = line.node.find("{*}pPr/{*}pStyle") if line.node is not None else None
            is_title = style is not None and styles.get("title") in style.attrib.values()
            is_hidden = any(letter.look.hidden for letter in line.letters)
            if line.node is not None and not line.cells and not (line.break_before or is_title or is_hidden):
                self._places[shape_of(line.marks)].append(at)

    def marked(self, text: str, at: int) -> Layout | None:
        """For a line whose place is after the line `at`. None if it has no marks that the document has a layout for."""
        near = self._lines[max(at, 0) : at + 2]
        if _typed_mark(text) and any(not one.marks and _typed_mark(one.text) == _typed_mark(text) for one in near):
            return None
        fitting = []
        for shape, places in self._places.items():
            if (found := shape.match(text)) and found[0]:
                model = self._nearest(places, at)
                if model in near or not found[0].strip().isalnum():  # A bare number may start any sentence.
                    fitting.append((len(found[0]), model))
        if fitting:
            length, model = max(fitting, key=lambda one: one[0])
            return _like(model, text[length:])
        if heading := _HEADING.match(text):
            return self._heading(len(heading[1]), text[heading.end() :])
        return None

    def plain(self, text: str, at: int, story: int, like: Node) -> Layout:
        places = self._places[shape_of("")]
        if places and (model := self._nearest(places, at)).story == story:
            if len(text) > 80:  # Not like a greeting, or a bold line that serves as a heading.
                index = bisect_left(places, at)
                around = [self._lines[place] for place in places[max(index - 2, 0) : index + 3]]
                longer = [line for line in around if line.story == story and len(line.letters) > 60]
                model = model if model in longer or not longer else longer[0]
            return _like(model, text)
        return Layout(text, new(like, "pPr"), None)

    def _heading(self, level: int, text: str) -> Layout:
        like = next(line.node for line in self._lines if line.node is not None)
        settings, looks = new(like, "pPr"), new(like, "rPr")
        if style := self._styles.get(f"heading {level}"):
            settings.append(new(like, "pStyle", val=style))
        else:
            settings.extend([new(like, "keepNext"), new(like, "outlineLvl", val=str(level - 1))])
            switch(looks, "b")
        return Layout(text, settings, looks)

    def _nearest(self, places: list[int], at: int) -> Line:
        index = bisect_left(places, at)
        candidates = places[max(index - 1, 0) : index + 1]
        story = self._lines[max(at, 0)].story
        return self._lines[min(candidates, key=lambda one: (self._lines[one].story != story, abs(one - at - 0.4)))]


def _like(model: Line, text: str) -> Layout:
    own = model.node.find("{*}pPr")
    settings = new(model.node, "pPr") if own is None else fresh_copy(own)
    return Layout(text, settings, runs.usual_looks(model.letters), model)
