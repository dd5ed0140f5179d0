"""A Word document from Markdown."""

import io
import re
import unicodedata
import zipfile
from collections.abc import Mapping
from itertools import count, pairwise

from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_BREAK
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import qn
from docx.shared import Emu, Pt, Twips
from docx.text.paragraph import Paragraph
from docx.text.run import Run
from markdown_it.tree import SyntaxTreeNode as Node

from fabr.documents.makers import markdown, pdf_charts, word_figures
from fabr.documents.makers.charts import Chart, chart_in
from fabr.documents.makers.word_template import LIST_INDENT, TEXT_WIDTH, add_list, blank_document, elements
from fabr.documents.numbers import read_number

_HTML_LOOK = re.compile(r"<(/?)(b|strong|i|em|u|s|sup|sub)>", re.IGNORECASE)
_ALIGNMENTS = {"text-align:right": WD_ALIGN_PARAGRAPH.RIGHT, "text-align:center": WD_ALIGN_PARAGRAPH.CENTER}
_DEEPEST_LIST = 8
_WRAPPED_LINE_CHARS = 60
_LETTER_WIDTH = Pt(6.2)


def word_document(text: str, pictures: Mapping[str, bytes], is_for_pdf: bool = False) -> bytes:
    builder = _Builder(pictures, is_for_pdf)
    for node in markdown.parse(text).children:
        builder.add_block(node)
    saved, timeless = io.BytesIO(), io.BytesIO()
    builder.document.save(saved)
    with zipfile.ZipFile(saved) as source, zipfile.ZipFile(timeless, "w") as target:
        for name in source.namelist():
            target.writestr(zipfile.ZipInfo(name), source.read(name), zipfile.ZIP_DEFLATED)
    return timeless.getvalue()


class _Builder:
    def __init__(self, pictures: Mapping[str, bytes], is_for_pdf: bool) -> None:
        self.document = blank_document()
        self._pictures = pictures
        self._is_for_pdf = is_for_pdf
        self._list_numbers = count(1)
        self._needs_gap = False  # A table has no space below it, and a list has little.

    def add_block(self, node: Node, style: str = "", depth: int = 0) -> None:
        match node.type:
            case "heading":
                self._needs_gap = False
                self._add_text(self._paragraph(f"Heading{node.tag[1]}"), node.children[0])
            case "paragraph":
                self._add_text(self._paragraph(style, depth), node.children[0])
            case "bullet_list" | "ordered_list":
                self._add_list(node, min(depth, _DEEPEST_LIST))
                self._needs_gap = not depth
            case "blockquote":
                for child in node.children:
                    self.add_block(child, "Quote", depth)
            case "fence" if chart := chart_in(node.info, node.content):
                self._add_chart(chart)
            case "fence" | "code_block":
                self._paragraph("Code", depth).add_run(node.content.rstrip("\n").expandtabs(4))
            case "table":
                self._add_table(node)
            case "hr":
                self._paragraph("Rule")
            case "page_break":
                self._paragraph().add_run().add_break(WD_BREAK.PAGE)

    def _paragraph(self, style: str = "", depth: int = 0) -> Paragraph:
        # The library's own way to add a paragraph, and to name a style, searches the whole document each time.
        (element,) = elements(f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr></w:p>' if style else "<w:p/>")
        self.document.element.body[-1].addprevious(element)
        paragraph = Paragraph(element, self.document)
        if depth:
            paragraph.paragraph_format.left_indent = Twips(LIST_INDENT * depth)
        if self._needs_gap:
            paragraph.paragraph_format.space_before, self._needs_gap = Pt(10), False
        return paragraph

    def _add_list(self, node: Node, depth: int) -> None:
        is_numbered, number, counted = node.type == "ordered_list", 0, 0
        is_all_ones = all(item.info == "1" for item in node.children)  # That asks for them to be counted.
        for item in node.children:
            counted += 1
            # Markdown would count on, and turn the dates `3. Mai` and `17. Mai` into 3 and 4.
            if not number or (is_numbered and not is_all_ones and int(item.info) != counted):
                number, counted = next(self._list_numbers), int(item.info or 0)
                add_list(self.document, number, depth, counted if is_numbered else None)
            paragraph, blocks = self._paragraph("ListNumber" if is_numbered else "ListBullet"), item.children
            numbering = f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{number}"/></w:numPr>'
            paragraph.paragraph_format.element[0][1:1] = elements(numbering)
            if blocks and blocks[0].type == "paragraph":
                self._add_text(paragraph, blocks[0].children[0])
                blocks = blocks[1:]
            for block in blocks:
                self.add_block(block, depth=depth + 1)

    def _add_chart(self, chart: Chart) -> None:
        if chart.title:
            self._paragraph("ChartTitle").add_run(chart.title)
        paragraph = self._paragraph()
        paragraph.alignment = WD_ALIGN_PARAGRAPH.CENTER
        if not self._is_for_pdf:
            word_figures.add_chart(paragraph, chart, is_for_pdf=False)
        elif chart.kind == "line":
            word_figures.add_chart(paragraph, pdf_charts.with_fewer_labels(chart), is_for_pdf=True)
        elif chart.kind == "pie":
            pdf_charts.draw_pie(paragraph, chart)
        else:
            pdf_charts.draw_bars(self.document, paragraph, chart)
            if not paragraph.text:
                self.document.element.body.remove(paragraph.paragraph_format.element)
            self._needs_gap = True

    def _add_table(self, node: Node) -> None:
        if node.previous_sibling and node.previous_sibling.type == "table":
            self._paragraph()  # Word would join the two.
        rows = [row.children for row in markdown.rows_of(node)]
        columns = [[markdown.plain_text(cell) for cell in column] for column in zip(*rows, strict=True)]
        widths, is_numbers = _widths(columns), [_holds_numbers(column[1:]) for column in columns]
        table = self.document.add_table(len(rows), len(columns), "Table Grid")
        table.autofit = False
        for column, width in zip(table.columns, widths, strict=True):
            column.width = width
        for row, sources in zip(table.rows, rows, strict=True):
            for cell, source, width, is_number in zip(row.cells, sources, widths, is_numbers, strict=True):
                cell.width, paragraph = width, cell.paragraphs[0]
                layout = paragraph.paragraph_format
                layout.element[:] = elements('<w:pPr><w:pStyle w:val="TableText"/></w:pPr>')
                if "style" in source.attrs or is_number:
                    layout.alignment = _ALIGNMENTS.get(str(source.attrs.get("style", "text-align:right")))
                if source.type == "th":
                    layout.keep_with_next = True
                    shade = elements('<w:shd w:val="clear" w:color="auto" w:fill="E4EAF3"/>')
                    layout.element.getparent().tcPr.extend(shade)
                self._add_text(paragraph, source.children[0], {"b"} if source.type == "th" else set(), width)
        heading = self.document.element.body[-2].find(qn("w:tr"))
        heading[0:0] = elements("<w:trPr><w:tblHeader/></w:trPr>")  # It is repeated on each page.
        self._needs_gap = True

    def _add_text(
        self, paragraph: Paragraph, node: Node, looks: set[str] | None = None, width: int = TEXT_WIDTH
    ) -> None:
        line_end = " " if _is_wrapped(node.content) else "\n"

        def add(parent: Node, looks: set[str]) -> None:
            for child in parent.children:
                if child.type == "image":
                    path = markdown.path_of(child)
                    word_figures.add_picture(paragraph, path, self._pictures[path], child.content, width)
                elif child.type == "link":
                    before = len(paragraph.paragraph_format.element)
                    add(child, looks | {"a"})
                    self._link(paragraph, before, str(child.attrs["href"]))
                elif child.children:
                    add(child, looks | {child.tag})
                elif child.type == "html_inline" and (tag := _HTML_LOOK.fullmatch(child.content)):
                    looks = looks - {tag[2].lower()} if tag[1] else looks | {tag[2].lower()}
                elif text := _text_of(child, line_end):
                    _style(paragraph.add_run(text), looks | {child.tag})

        add(node, looks or set())
        if _is_right_to_left(node.content):
            settings = paragraph.paragraph_format.element.get_or_add_pPr()
            settings.insert_element_before(elements("<w:bidi/>")[0], "w:spacing", "w:ind", "w:jc")
            if self._is_for_pdf:  # Word does this by itself.
                paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT

    def _link(self, paragraph: Paragraph, first: int, address: str) -> None:
        """Wraps what has been added to the paragraph since it had `first` children."""
        if address and not address.startswith("#"):
            name = f"link{len(paragraph.part.rels)}"
            paragraph.part.rels.add_relationship(RELATIONSHIP_TYPE.HYPERLINK, address, name, is_external=True)
            (link,) = elements(f'<w:hyperlink r:id="{name}"/>')
            link.extend(paragraph.paragraph_format.element[first:])
            paragraph.paragraph_format.element.append(link)


def _text_of(node: Node, line_end: str) -> str:
    if node.type == "softbreak":
        return line_end
    if node.type == "hardbreak" or (node.type == "html_inline" and markdown.LINE_BREAK.fullmatch(node.content)):
        return "\n"
    return "" if node.type == "html_inline" and node.content.startswith("<!--") else node.content


def _style(run: Run, looks: set[str]) -> None:
    if looks & {"a", "code"}:
        run.element.style = "Hyperlink" if "a" in looks else "InlineCode"
    switches = {"bold": {"b", "strong"}, "italic": {"i", "em"}, "underline": {"u"}, "strike": {"s"}}
    for switch, tags in (switches | {"superscript": {"sup"}, "subscript": {"sub"}}).items():
        if looks & tags:
            setattr(run.font, switch, True)
    if _is_right_to_left(run.text):
        run.font.rtl, run.font.cs_bold, run.font.cs_italic = True, run.bold, run.italic


def _is_wrapped(text: str) -> bool:
    """Whether the lines end only because they were long. Those of an address or a signature are kept."""
    lines = text.split("\n")
    return any(len(line) >= _WRAPPED_LINE_CHARS and after[:1].islower() for line, after in pairwise(lines))


def _is_right_to_left(text: str) -> bool:
    directions = (unicodedata.bidirectional(letter) for letter in text)
    return next((one for one in directions if one in ("L", "R", "AL")), "L") != "L"


def _holds_numbers(cells: list[str]) -> bool:
    return any(cells) and all(read_number(cell) for cell in cells if cell.strip("-\u2013\u2014"))


def _widths(columns: list[list[str]]) -> list[Emu]:
    """Each column has room for its longest word, and the rest of the page goes to those with long texts."""
    least, wanted = [], []
    for column in columns:
        least.append(_LETTER_WIDTH * (2 + min(max(map(len, " ".join(column).split()), default=1), 20)))
        wanted.append(min(max(map(len, column)), 60) + 1)
    if sum(least) > TEXT_WIDTH:
        return [Emu(TEXT_WIDTH * width // sum(least)) for width in least]
    spare = TEXT_WIDTH - sum(least)
    return [Emu(width + spare * share // sum(wanted)) for width, share in zip(least, wanted, strict=True)]
