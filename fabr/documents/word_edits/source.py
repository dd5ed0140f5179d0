"""The text of a Word file as it is read, with the place in the XML that each letter comes from."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple, TypeAlias
from xml.etree.ElementTree import Element

from lxml import etree

from fabr.core.text import printable
from fabr.documents.office.marks import APART, Lines, Look, Paragraph, with_marks
from fabr.documents.office.package import Package
from fabr.documents.office.word import Document, Story, cells_of, stories

Node: TypeAlias = Any  # An element of lxml, which saves XML with the names that it had. The reader's own would not.


class Letter(NamedTuple):
    char: str
    item: Node = None  # What a run holds, such as text or a tab. None for a mark that the reader added.
    offset: int = 0
    look: Look = Look()


@dataclass(eq=False)
class Line:
    """A paragraph, or its part between two line breaks, or a table's row. A remark of the reader has no node."""

    node: Node = None
    marks: str = ""  # Those of a heading or a list.
    letters: list[Letter] = field(default_factory=list)
    break_before: Letter | None = None
    break_after: Letter | None = None
    cells: list[tuple[Node, list["Line"]]] = field(default_factory=list)
    label: str = ""  # Such as `[Page header]`, on the first line of one.
    story: int = 0
    shown: str = ""

    @property
    def text(self) -> str:
        return "".join(letter.char for letter in self.letters)


class _Traced(str):
    """What the reader gives for a paragraph or a row, with where it comes from."""

    part: str
    element: Element
    paragraph: Paragraph | None = None
    cells: list[tuple[Element | None, list[object]]]


class _Tracer(Story):
    def _paragraph_lines(self, paragraph: Paragraph, block: Element, styles: list[Element]) -> Lines:
        lines = list(super()._paragraph_lines(paragraph, block, styles))
        if len(lines) > len(paragraph.attached):
            lines[0] = traced = _Traced(lines[0])
            traced.part, traced.element, traced.paragraph = self._part, block, paragraph
        return iter(lines)

    def _row_lines(self, row: Element) -> Lines:
        traced = _Traced("row")
        traced.part, traced.element = self._part, row
        traced.cells = [(cell, [] if cell is None else list(self.lines(cell))) for cell in cells_of(row)]
        cell_lines = [line for _, lines in traced.cells for line in lines]
        if len(traced.cells) > 1 or any(isinstance(line, str) and line.strip() for line in cell_lines):
            yield traced
        yield from (line for line in cell_lines if not isinstance(line, str))  # type: ignore[misc]


class Source:
    def __init__(self, data: bytes) -> None:
        self.package = Package(data)
        self.main = self.package.related("", "officeDocument")
        self._trees: dict[str, Node] = {}
        self._unchanged: dict[str, bytes] = {}
        self._nodes: dict[Element, Node] = {}

    @cached_property
    def styles(self) -> dict[str, str]:
        """The id of each style, by its name."""
        styles = self.package.xml(self.package.related(self.main, "styles")).findall("style[name]")
        return {style.findall("name")[0].get("val", "").lower(): style.get("styleId", "") for style in styles}

    def tree(self, part: str) -> Node:
        if part not in self._trees:
            xml = self.package.read(part)
            root = self._trees[part] = etree.fromstring(xml, etree.XMLParser(resolve_entities=False, huge_tree=True))
            self._unchanged[part] = etree.tostring(root)
            self._nodes.update(zip(self.package.xml(part).iter(), root.iter(etree.Element), strict=True))
        return self._trees[part]

    @property
    def trees(self) -> list[Node]:
        return list(self._trees.values())

    def lines(self) -> list[Line]:
        """One for each line of the reader's text that is not blank, less its first remark on tracked changes."""
        found = []
        for number, (label, read) in enumerate(stories(Document(self.package, self.main), self.main, _Tracer)):
            parts = list(read)
            if label:  # Its remarks come last.
                parts.sort(key=lambda part: not isinstance(part, str))
            lines = [line for part in parts for line in self._lines_of(part)]
            for line in lines:
                line.story = number
            if lines:
                lines[0].label = label
            found += lines
        return found

    def _lines_of(self, read: object) -> list[Line]:
        if not isinstance(read, _Traced):
            texts = read.split("\n") if isinstance(read, str) else ["a remark"]
            return [Line() for text in texts if text.strip()]
        self.tree(read.part)
        node = self._nodes[read.element]
        if read.paragraph is None:
            cells = [
                (None if cell is None else self._nodes[cell], [line for one in parts for line in self._lines_of(one)])
                for cell, parts in read.cells
            ]
            return [Line(node, cells=cells)]
        lines = [Line(node, marks=read.removesuffix(read.paragraph.text()).lstrip("\n"))]
        for letter in stripped(self._letters(read.paragraph)):
            if letter.char == "\n":
                lines[-1].break_after = letter
                lines.append(Line(node, break_before=letter))
            else:
                lines[-1].letters.append(letter)
        return [line for line in lines if line.marks or line.text.strip()]

    def _letters(self, paragraph: Paragraph) -> list[Letter]:
        letters = []
        for look, pieces in groupby(paragraph.pieces, lambda piece: piece[1]):
            own = [
                Letter(printable(char), None if item is None else self._nodes[item], offset, look)
                for text, _, item in pieces
                for offset, char in enumerate(text)
            ]
            text = "".join(letter.char for letter in own)
            marked, start, end = with_marks(text, look), len(text) - len(text.lstrip()), len(text.rstrip())
            if marked != text:
                before, _, after = marked.strip().rpartition(text.strip())
                own = [*own[:start], *map(Letter, before), *own[start:end], *map(Letter, after), *own[end:]]
            letters += [letter for letter in own if letter.char != printable(APART) or letter.item is not None]
        return letters

    def saved(self) -> bytes:
        """Every part that was not changed keeps its bytes."""
        changed = {}
        for part, root in self._trees.items():
            if etree.tostring(root) != self._unchanged[part]:
                changed[part] = etree.tostring(root.getroottree(), encoding="UTF-8", standalone=True)
        return self.package.saved_with(changed)


def stripped(letters: list[Letter]) -> list[Letter]:
    text = "".join(letter.char for letter in letters)
    return letters[len(text) - len(text.lstrip()) : len(text.rstrip())]
