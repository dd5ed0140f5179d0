"""The text of an OpenDocument text or presentation, with its tracked changes accepted."""

import re
from collections.abc import Iterable
from xml.etree.ElementTree import Element

from fabr.documents.office.equations import from_mathml
from fabr.documents.office.marks import (
    APART,
    NOT_FILLED_IN,
    TRACKED_CHANGES,
    Lines,
    Look,
    Paragraph,
    box,
    heading,
    indent,
    labelled,
    row_lines,
    slide_heading,
    unread,
)
from fabr.documents.office.opendocument_styles import Numbers, Styles, look_of
from fabr.documents.office.package import Package, outermost, value
from fabr.documents.office.symbols import in_font
from fabr.documents.values import Gap

_UNSEEN = ("tracked-changes", "forms", "notes")
_SHAPES = ("frame", "custom-shape", "g", "rect", "ellipse", "circle", "line", "connector", "polygon", "path", "caption")
_MARGINS = ("header", "header-left", "header-first", "footer", "footer-left", "footer-first")
_CHARACTERS = {"tab": "\t", "line-break": "\n", "s": " "}
_MOST_REPEATS = 100  # A table from a spreadsheet ends with empty cells that are repeated thousands of times.


def open_document_lines(package: Package) -> Lines:
    content, shared = package.xml("content.xml"), package.xml("styles.xml")
    if content.find("body/spreadsheet") is not None:
        raise ValueError("it is a spreadsheet, so its name should end in .ods")
    body = _Reader(package, content, Styles(shared, content))
    if content.find("body/text/tracked-changes/*") is not None:
        yield TRACKED_CHANGES
    for text in content.findall("body/text"):
        yield from body.lines(text)
        margins = _Reader(package, shared, Styles(shared))
        for margin in shared.findall("master-styles/master-page/*"):
            if margin.tag in _MARGINS and margin.get("display") != "false":
                yield from labelled(f"[Page {margin.tag.partition('-')[0]}]", margins.lines(margin))
        yield from body.take_notes()
    pages = content.findall("body/*/page")
    for number, page in enumerate(pages, 1):
        settings = body.styles.settings("drawing-page", page.get("style-name"))
        yield slide_heading(number, len(pages), is_hidden=settings.get("visibility") == "hidden")
        if settings.get("fill") == "bitmap":
            yield from unread("A picture")
        yield from body.lines(page)
        for notes in page.findall("notes"):
            yield from labelled("Notes:", body.lines(notes))
        yield from body.take_notes()


class _Reader:
    def __init__(self, package: Package, root: Element, styles: Styles) -> None:
        self.styles = styles
        self._package = package
        self._controls = {one.get("id"): one for forms in root.iter("forms") for one in forms.iter()}
        self._notes: list[str | Gap] = []
        self._headings = Numbers()
        self._lists: dict[str | None, Numbers] = {}  # By a list's id, and the latest of each style by the style's name.

    def take_notes(self) -> list[str | Gap]:
        notes, self._notes = self._notes, []
        return notes

    def lines(self, container: Iterable[Element]) -> Lines:
        for block in container:
            match block.tag:
                case "p" | "h":
                    yield from self._paragraph_lines(block, self._heading_number(block))
                case "list":
                    yield from self._list_lines(block, self._numbers_of(block), Element(""), 1)
                case "table":
                    yield from self._table_lines(block)
                case "frame":
                    yield from self._frame_lines(block)
                case "control":
                    yield _control_text(self._controls.get(block.get("control"), block))
                case "annotation":
                    self._notes += list(labelled("[Comment]", self.lines(block)))
                case "section" if block.get("display") == "none" or block.get("is-hidden") == "true":
                    yield from labelled("[Hidden]", self.lines(block))
                case tag if tag not in _UNSEEN:
                    yield from self.lines(block)

    def _heading_number(self, block: Element) -> str:
        list_style = self.styles.settings("paragraph", block.get("style-name")).get("list-style-name", "Outline")
        if block.tag != "h" or block.get("is-list-header") == "true" or not list_style:
            return ""
        restart = block.get("start-value") if block.get("restart-numbering") == "true" else None
        return self._headings.next(self.styles.outline, _level_of(block), restart)

    def _numbers_of(self, block: Element) -> Numbers:
        style = block.get("style-name")
        earlier = block.get("continue-list") or (style if block.get("continue-numbering") == "true" else "")
        numbers = self._lists.get(earlier) or Numbers()
        self._lists[style] = self._lists[block.get("id")] = numbers
        return numbers

    def _list_lines(self, block: Element, numbers: Numbers, style: Element, depth: int) -> Lines:
        style = self.styles.lists.get(block.get("style-name", ""), style)
        for item in block:
            children = [child for child in item if child.tag not in ("number", "soft-page-break")]
            for child in children:
                if child.tag == "list":
                    yield from self._list_lines(child, numbers, style, depth + 1)
                elif child is children[0] and item.tag == "list-item":
                    own = self.styles.settings("paragraph", child.get("style-name")).get("list-style-name", "")
                    name = item.get("style-override") or ("" if len(style) else own)
                    label = numbers.next(self.styles.lists.get(name, style), depth, item.get("start-value"))
                    yield from self._paragraph_lines(child, label, depth - 1)
                else:
                    yield from self.lines([child])

    def _table_lines(self, table: Element) -> Lines:
        yield ""
        for row in outermost(table, ("table-row",)):
            cells: list[list[str | Gap]] = []
            for cell in row:
                content = list(self.lines(cell)) if cell.tag == "table-cell" else []
                cells += [content] * _repeats(cell, "columns", is_empty=not content)
            lines = list(row_lines(cells))
            for _ in range(_repeats(row, "rows", is_empty=not any(cells))):
                yield from lines
        yield ""

    def _frame_lines(self, frame: Element) -> Lines:
        """Its first child is its content, and a picture after that is only a preview."""
        description = frame.findtext("desc") or frame.findtext("title", "")
        if equation := self._equation(frame):
            paragraph = Paragraph()
            paragraph.add(equation, Look())
            yield from paragraph.lines()
        elif frame.get("placeholder") == "true" or frame.get("class") == "page-number" or not len(frame):
            return
        elif frame[0].tag == "image":
            yield from unread("A picture", description, self._package.embedded(frame[0].get("href", "")))
            yield from self.lines(frame[0])
        elif frame[0].tag in ("object", "object-ole", "plugin"):
            is_chart = self._object(frame).find("body/chart") is not None
            yield from unread("A chart" if is_chart else "An embedded object", description)
        else:
            yield from self.lines(frame[:1])

    def _object(self, frame: Element) -> Element:
        folder = value(frame, "object", "href")
        return self._package.xml(f"{folder}/content.xml" if folder else "")

    def _equation(self, frame: Element) -> str:
        formulas = [one for one in [self._object(frame), *frame.findall("object/math")] if one.tag == "math"]
        return "".join(APART + from_mathml(formula) + APART for formula in formulas)

    def _paragraph_lines(self, block: Element, label: str, depth: int = 0) -> Lines:
        paragraph = Paragraph()
        self._add_content(paragraph, block, self.styles.settings("paragraph", block.get("style-name")))
        prefix = heading(_level_of(block)) if block.tag == "h" else indent(depth)
        return paragraph.lines(prefix, label)

    def _add_content(self, paragraph: Paragraph, element: Element, settings: dict[str, str]) -> None:
        def add(stored: str | None) -> None:
            text = re.sub(r"[ \t\r\n]+", " ", stored or "")  # Line breaks in the XML are only its layout.
            paragraph.add(in_font(text, self.styles.font(settings)), look_of(settings, text))

        add(element.text)
        for child in element:
            look = look_of(settings, "")
            stand_in = self._add_child(paragraph, child, settings)
            paragraph.add(stand_in, look._replace(shift="") if child.tag == "note" else look)
            add(child.tail)

    def _add_child(self, paragraph: Paragraph, child: Element, settings: dict[str, str]) -> str:
        """Returns any text that stands in for the child."""
        if child.tag in _CHARACTERS:
            return _CHARACTERS[child.tag]
        if child.tag == "note":
            label = f"[{child.get('note-class', 'footnote').title()} {child.findtext('note-citation', '')}]"
            self._notes += list(labelled(label, self.lines(child.findall("note-body"))))
            return label
        if child.tag == "control":
            return APART + _control_text(self._controls.get(child.get("control"), child)) + APART
        if child.tag == "content-control" and child.get("checkbox") == "true":
            return box(child.get("checked") == "true")
        if child.tag in ("fieldmark", "fieldmark-start"):
            return _fieldmark_text(child)
        if child.tag == "frame" and (equation := self._equation(child)):
            return equation
        if child.tag in (*_SHAPES, "annotation"):
            paragraph.attached += self.lines([child])
        elif child.tag == "hidden-paragraph" and child.get("is-hidden") == "true":
            return "[This paragraph is hidden.]"
        elif child.tag != "number":
            self._add_content(paragraph, child, settings | self._settings_of(child))
        return ""

    def _settings_of(self, span: Element) -> dict[str, str]:
        if span.tag == "placeholder" or span.get("showing-place-holder") == "true":
            return {"prompt": "yes"}
        if span.get("is-hidden") == "true":
            return {"display": "none"}
        if span.tag == "ruby-text":
            return {"text-position": "super 50%"}
        return self.styles.settings("text", span.get("style-name"))


def _level_of(block: Element) -> int:
    return min(int(block.get("outline-level") or 1), 10)


def _repeats(element: Element, direction: str, *, is_empty: bool) -> int:
    repeats = int(element.get(f"number-{direction}-repeated", 1))
    return min(repeats, _MOST_REPEATS) if is_empty else repeats


def _control_text(control: Element) -> str:
    label = control.get("label", "")
    if control.tag in ("checkbox", "radio"):
        is_ticked = control.get("current-state") == "checked" or control.get("current-selected") == "true"
        return f"{box(is_ticked)} {label}".strip()
    chosen = [option.get("label", "") for option in control.findall("option[@current-selected='true']")]
    typed = control.get("current-value") or control.get("value") or " ".join(control.itertext()).strip()
    return label or ", ".join(chosen) or typed or NOT_FILLED_IN


def _fieldmark_text(mark: Element) -> str:
    """A check box or a drop-down of the kind that Word has."""
    settings = [(one.get("name"), one.get("value", "")) for one in mark.findall("param")]
    if mark.get("type", "").endswith("FORMCHECKBOX"):
        return box(("Checkbox_Checked", "true") in settings)
    if mark.get("type", "").endswith("FORMDROPDOWN"):
        entries = dict(enumerate(entry for name, entry in settings if name == "Dropdown_ListEntry"))
        return entries.get(int(dict(settings).get("Dropdown_Selected", -1)), NOT_FILLED_IN)
    return ""
