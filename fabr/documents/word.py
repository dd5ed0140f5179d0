"""The text of a Word document. It walks the XML, because python-docx's own `text` omits tracked insertions,
content controls and text boxes."""

import io
import re
from collections.abc import Iterator
from typing import Any

import docx
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import qn
from docx.oxml.parser import parse_xml

from fabr.documents.cells import table_line

# Deleted and moved text, tab stops, and the second copy of each text box.
_UNSEEN = {qn("w:del"), qn("w:moveFrom"), qn("w:pPr")} | {
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
}
_MARKS = {qn("w:tab"): "\t", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_NOTE_REFERENCES = {qn("w:footnoteReference"): "Footnote", qn("w:endnoteReference"): "Endnote"}
_MARGINS = {RELATIONSHIP_TYPE.HEADER: "Page header", RELATIONSHIP_TYPE.FOOTER: "Page footer"}
_NOTES = {
    RELATIONSHIP_TYPE.FOOTNOTES: "Footnote",
    RELATIONSHIP_TYPE.ENDNOTES: "Endnote",
    RELATIONSHIP_TYPE.COMMENTS: "Comment",
}


def text_lines(name: str, data: bytes) -> Iterator[str]:
    document = docx.Document(io.BytesIO(data))
    styles = {style.style_id: (style.name or "").lower() for style in document.styles}
    for block in _within(document.element.body, "w:p", "w:tbl"):
        if block.tag == qn("w:tbl"):
            yield from ("", *map(_row, _within(block, "w:tr")), "")
        elif text := _text(block).strip():
            yield _prefix(block, styles.get(block.style, "")) + text
    for link in document.part.rels.values():
        if link.reltype in _MARGINS and (text := _text(parse_xml(link.target_part.blob)).strip()):
            yield f"[{_MARGINS[link.reltype]}] {text}"
        if link.reltype in _NOTES:
            for note in parse_xml(link.target_part.blob):
                if text := _text(note).strip():
                    yield f"[{_NOTES[link.reltype]} {note.get(qn('w:id'))}] {text}"


def _within(element: Any, *tags: str) -> Iterator[Any]:
    """The outermost elements with these tags, whatever wraps them."""
    for child in element:
        if child.tag in map(qn, tags):
            yield child
        elif child.tag not in _UNSEEN:
            yield from _within(child, *tags)


def _text(element: Any) -> str:
    if element.tag in _UNSEEN:
        return ""
    if element.tag in (qn("w:t"), qn("m:t")):
        return element.text or ""
    if element.tag in _NOTE_REFERENCES:
        return f"[{_NOTE_REFERENCES[element.tag]} {element.get(qn('w:id'))}]"
    text = _MARKS.get(element.tag) or "".join(map(_text, element))
    return f"{text}\n" if element.tag == qn("w:p") else text


def _row(row: Any) -> str:
    cells: list[str] = [""] * row.grid_before
    for cell in _within(row, "w:tc"):
        cells += [_text(cell), *[""] * (cell.grid_span - 1)]
    return table_line(cells)


def _prefix(paragraph: Any, style: str) -> str:
    if heading := re.fullmatch(r"heading (\d)|title", style):
        return "\n" + "#" * int(heading[1] or 1) + " "
    levels = paragraph.xpath("w:pPr/w:numPr[w:numId/@w:val != '0']/w:ilvl/@w:val")
    if levels or style.startswith(("list bullet", "list number")):
        return "  " * min(int(levels[0]) if levels else 0, 8) + "- "
    return ""
