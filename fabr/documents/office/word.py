"""The text of a Word document, with its tracked changes accepted."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from fabr.documents.office.drawings import drawing_lines
from fabr.documents.office.equations import from_omml
from fabr.documents.office.marks import (
    APART,
    RAISED,
    TRACKED_CHANGES,
    Lines,
    Look,
    Paragraph,
    indent,
    labelled,
    row_lines,
    unread,
)
from fabr.documents.office.package import Package, outermost, value
from fabr.documents.office.symbols import in_font
from fabr.documents.office.word_fields import Field, settle_controls
from fabr.documents.office.word_styles import Numbers, Styles, heading_of, lists_of, word_numeral
from fabr.documents.values import Gap

_DELETED = ("del", "moveFrom")
_UNSEEN = (*_DELETED, "pPr", "rPr", "sdtPr")
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_NOTE_FORMATS = {"footnote": "decimal", "endnote": "lowerRoman"}
_BLANK = "\u2002"  # Word fills an empty text field with these wide spaces.
_MOST_COLUMNS = 63  # Word's own limit.


def word_lines(package: Package, main: str) -> Lines:
    document = Document(package, main)
    if any(element.tag in (*_DELETED, "ins") for element in package.xml(main).iter()):
        yield TRACKED_CHANGES
    for label, lines in stories(document, main, Story):
        yield from labelled(label, lines) if label else lines


def stories(document: "Document", main: str, reader: type["Story"]) -> Iterator[tuple[str, Lines]]:
    """The body, and then each header, footer, note and comment, with its label."""
    package = document.package
    yield "", reader(document, main).lines(package.xml(main))
    for kind in ("header", "footer"):
        for part in package.links(main, kind).values():
            yield f"[Page {kind}]", reader(document, part).lines(package.xml(part))
    for kind in ("footnote", "endnote", "comment"):
        part = package.related(main, f"{kind}s")
        story = reader(document, part)
        for note in package.xml(part):
            if note.get("type", "normal") == "normal" and (lines := list(story.lines(note))):
                yield document.note_label(kind, note), iter(lines)


class Document:
    """What the body, the headers and the notes share."""

    def __init__(self, package: Package, main: str) -> None:
        self.package = package
        self.styles = Styles(package.xml(package.related(main, "styles")))
        self.lists = lists_of(package.xml(package.related(main, "numbering")), self.styles)
        settings = [*package.xml(main).findall("body/sectPr"), package.xml(package.related(main, "settings"))]
        self._note_settings = Element("")
        self._note_settings.extend(child for holder in settings for child in holder)
        self._note_labels: dict[tuple[str, str], str] = {}
        self._note_counts = dict.fromkeys(_NOTE_FORMATS, 0)

    def note_label(self, kind: str, note: Element) -> str:
        """Word numbers notes in the order of their marks, whatever their ids are."""
        name = note.get("id", "")
        if kind == "comment":
            return f"[Comment {name}]"
        if (kind, name) not in self._note_labels:
            if note.get("customMarkFollows") in ("1", "true", "on"):
                number = "marked"  # Its own mark, such as *, is the text that comes next.
            else:
                count = int(value(self._note_settings, f"{kind}Pr/numStart") or 1) + self._note_counts[kind]
                number = word_numeral(count, value(self._note_settings, f"{kind}Pr/numFmt") or _NOTE_FORMATS[kind])
                self._note_counts[kind] += 1
            self._note_labels[kind, name] = f"[{kind.title()} {number}]"
        return self._note_labels[kind, name]


class Story:
    """Word's name for a flow of text: the body, a header, or the notes."""

    def __init__(self, document: Document, part: str) -> None:
        self._document = document
        self._part = part
        self._numbers = Numbers(document.lists)
        self._box_numbers = Numbers(document.lists)
        settle_controls(document.package.xml(part))

    def lines(self, container: Element) -> Lines:
        paragraph = Paragraph()
        for block in outermost(container, ("p", "tbl", "altChunk", "oMathPara"), _UNSEEN):
            if block.tag == "p":
                styles = self._document.styles.of_paragraph(block)
                self._add_content(paragraph, block, styles)
                if _is_deleted(block, "pPr/rPr"):  # Its end was deleted, so it is one with the next paragraph.
                    continue
                yield from self._paragraph_lines(paragraph, block, styles)
            else:
                yield from paragraph.lines()
                yield from self._other_lines(block)
            paragraph = Paragraph()
        yield from paragraph.lines()

    def _paragraph_lines(self, paragraph: Paragraph, block: Element, styles: list[Element]) -> Lines:
        ending, _ = self._document.styles.look(next(iter(block.findall("pPr")), block), styles)
        is_counted = paragraph.has_visible_text or not (ending.hidden or block.find("pPr/sectPr") is not None)
        depth, label = self._numbers.next(block, styles) if is_counted else (0, "")
        return paragraph.lines(heading_of(styles) or indent(depth), label)

    def _other_lines(self, block: Element) -> Lines:
        if block.tag == "altChunk":
            yield from unread("An embedded document")
        elif block.tag == "oMathPara":
            equation = Paragraph()
            equation.add(from_omml(block), Look())
            yield from equation.lines()
        else:
            yield ""
            for row in outermost(block, ("tr",), _UNSEEN):
                if not _is_deleted(row, "trPr"):
                    yield from self._row_lines(row)
            yield ""

    def _row_lines(self, row: Element) -> Lines:
        return row_lines(() if cell is None else self.lines(cell) for cell in cells_of(row))

    def _add_content(self, paragraph: Paragraph, block: Element, styles: list[Element]) -> None:
        fields: list[Field] = []  # Those that have begun and not ended, outermost first.
        for run in outermost(block, ("r", "oMath", "oMathPara"), _UNSEEN):
            if run.tag != "r":
                paragraph.add(APART + from_omml(run) + APART, Look())
                continue
            look, font = self._document.styles.look(run, styles)
            look = look._replace(is_prompt="prompt" in run.attrib)
            for item in _items(run):
                if item.tag == "fldChar":
                    _step_field(fields, item, paragraph, look)
                elif item.tag == "instrText" and fields:
                    fields[-1].instruction += item.text or ""
                elif fields and item.text and not item.text.strip(_BLANK):
                    continue
                elif all(field.shows_text for field in fields):
                    self._add_item(paragraph, item, look, font)
                    if fields and (item.text or "").strip():
                        fields[-1].has_text = True

    def _add_item(self, paragraph: Paragraph, item: Element, look: Look, font: str) -> None:
        match item.tag:
            case "t":
                paragraph.add(in_font(item.text or "", font), look, item)
            case "sym" | "symEx":
                paragraph.add(in_font(chr(int(item.get("char", "20"), 16)), item.get("font", font)), look, item)
            case "footnoteReference" | "endnoteReference":
                label = self._document.note_label(item.tag.removesuffix("Reference"), item)
                paragraph.add(label, look._replace(shift=""), item)
            case "ruby":  # A reading aid above the words.
                paragraph.add("".join(text.text or "" for text in item.findall("rubyBase//t")), look)
                paragraph.add("".join(text.text or "" for text in item.findall("rt//t")), look._replace(shift=RAISED))
            case "drawing" | "pict" | "object" | "contentPart":
                paragraph.attached += drawing_lines(item, self._document.package, self._part)
                for text_box in outermost(item, ("txbxContent",)):
                    paragraph.attached += self._box_lines(text_box)
            case _:
                paragraph.add(_CHARACTERS.get(item.tag, ""), look, item)

    def _box_lines(self, text_box: Element) -> list[str | Gap]:
        """A list in a text box does not move the numbers of the text around it."""
        around, self._numbers = self._numbers, self._box_numbers
        lines = list(self.lines(text_box))
        self._numbers = around
        return lines


def cells_of(row: Element) -> list[Element | None]:
    """One for each column. It is None where the row has not begun, or the cell before it reaches."""
    cells: list[Element | None] = [None] * min(int(value(row, "trPr/gridBefore") or 0), _MOST_COLUMNS)
    for cell in outermost(row, ("tc",), _UNSEEN):
        span = min(int(value(cell, "tcPr/gridSpan") or 1), _MOST_COLUMNS)
        cells += [cell, *[None] * (span - 1)]
    return cells


def _items(run: Element) -> Iterator[Element]:
    for item in run:
        if item.tag == "AlternateContent":
            yield from item.findall("Choice[1]/*")
        elif item.tag != "rPr":
            yield item


def _step_field(fields: list[Field], mark: Element, paragraph: Paragraph, look: Look) -> None:
    step = mark.get("fldCharType")
    if step == "begin":
        fields.append(Field(mark))
    elif step == "separate" and fields:
        fields[-1].is_in_result = True
    elif step == "end" and fields:
        field = fields.pop()
        paragraph.add(field.ending(), look, field.begin)


def _is_deleted(element: Element, properties: str) -> bool:
    return any(change.tag in _DELETED for change in element.findall(f"{properties}/*"))
