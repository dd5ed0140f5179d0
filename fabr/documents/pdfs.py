"""A PDF's text, with its form's values and its comments, and the picture of one of its pages."""

import re
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from typing import TYPE_CHECKING

import pypdfium2
from pypdfium2 import raw

from fabr.core.errors import Refused
from fabr.core.text import one_line, printable, shorten
from fabr.documents import limits
from fabr.documents.checks import check_page, encrypted, reading
from fabr.documents.pdf_fields import Field, Form
from fabr.documents.pdf_layout import Run, laid_out
from fabr.documents.pdf_marks import DRAWINGS, Mark, annotations_of, marks_on, string_from
from fabr.documents.pdf_scans import Inspector, artwork_of, in_pixels
from fabr.documents.pdf_words import Words, with_struck_text_named
from fabr.documents.values import Gap

if TYPE_CHECKING:
    from PIL.Image import Image

_BLANK = re.compile(r"[_.…☐□❑◯○]+")  # What is printed where a form is to be filled in.
_TALLEST_LINE = 24  # In points.
_FURTHEST_LABEL = 40
_NOTABLE_PICTURE = 0.1  # Of the page.


def _opened(name: str, data: bytes) -> closing[pypdfium2.PdfDocument]:
    try:
        document = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise encrypted(name) from None
        raise
    document.init_forms()
    return closing(document)


def text_lines(name: str, data: bytes) -> Iterator[str | Gap]:
    with _opened(name, data) as document:
        if len(document) > limits.PDF_PAGES:
            raise Refused(
                f"{name} has {len(document):,} pages, and text is read from at most {limits.PDF_PAGES:,}. "
                "A single one can be viewed with `page`."
            )
        form, inspector = Form(data), Inspector()
        if _is_xfa_only(document):
            yield from _xfa_lines(form)
        for index in range(document.count_attachments()):
            yield Gap(f"The attached file “{document.get_attachment(index).get_name()}” is not read.")
        for number in range(1, len(document) + 1):
            yield f"--- Page {number} of {len(document)} ---"
            yield from _page_lines(document, number, form, inspector)


def _is_xfa_only(document: pypdfium2.PdfDocument) -> bool:
    """Most XFA forms have ordinary fields too."""
    if document.get_formtype() != raw.FORMTYPE_XFA_FOREGROUND:
        return bool(document.get_formtype() == raw.FORMTYPE_XFA_FULL)
    return not any(mark.kind == raw.FPDF_ANNOT_WIDGET for page in document for mark in marks_on(page))


def _xfa_lines(form: Form) -> list[str | Gap]:
    try:
        with reading("the form"):
            values = form.xfa_values()
    except Refused:
        values = []
    lacking = "Its stored values follow, but its wording is" if values else "Its wording and values are"
    return [Gap(f"This is an XFA form, which only Adobe's programs show. {lacking} not read."), *values]


def _fields(form: Form, number: int, marks: list[Mark]) -> list[Field] | None:
    """None if they are damaged, which need not keep the rest from being read."""
    if not any(mark.kind == raw.FPDF_ANNOT_WIDGET for mark in marks):
        return []
    try:
        with reading("the form"):
            return form.fields_on(number - 1)
    except Refused:
        return None


def _page_lines(document: pypdfium2.PdfDocument, number: int, form: Form, inspector: Inspector) -> Iterator[str | Gap]:
    def to_view(why: str) -> Gap:
        return Gap(f"Page {number} {why}, so it must be viewed.", number)

    with closing(document[number - 1]) as page:
        marks = marks_on(page)
        if (fields := _fields(form, number, marks)) is None:
            yield to_view("has form fields that cannot be read")
        typed = [mark for mark in marks if mark.kind == raw.FPDF_ANNOT_FREETEXT and mark.text.strip()]
        fields = [*(fields or []), *(Field(mark.index, mark.box, "", f"[{one_line(mark.text)}]") for mark in typed)]
        if marks:
            _flatten(page, but={one.index for one in fields} | {mark.index for mark in marks if mark.on_text})
    with closing(document[number - 1]) as page, closing(page.get_textpage()) as characters:
        words, artwork = Words(characters), artwork_of(page)
        if inspector.is_mostly_picture(page, artwork, words):
            yield to_view("is mostly a picture, such as a scan, whose content is not in this text")
        elif words.are_garbled:
            yield to_view("has a font whose letters may be read wrongly")
        elif any(mark.kind in DRAWINGS for mark in marks):
            yield to_view("has been drawn or stamped on")
        elif not words.runs and not fields:
            yield "[This page is blank.]" if artwork.is_empty else to_view("has a drawing and no text")
        elif artwork.pictured > _NOTABLE_PICTURE:
            yield f"[This page also has an image, which `page` {number} shows.]"
        struck = [box for mark in marks if mark.kind == raw.FPDF_ANNOT_STRIKEOUT for box in mark.on_text or [mark.box]]
        words.strike_out(struck, artwork.rules)
        if text := _text_of(words, fields):
            yield text
        yield from _comments([mark for mark in marks if mark not in typed], words, number)


def _flatten(page: pypdfium2.PdfPage, but: set[int]) -> None:
    """The words of a stamp or a signature are text only after this, once the page is loaded again."""
    for index, annotation in annotations_of(page):
        if index in but:
            raw.FPDFAnnot_SetFlags(annotation, raw.FPDF_ANNOT_FLAG_HIDDEN)
    raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)


def _text_of(words: Words, fields: list[Field]) -> str:
    values = [_beside_its_label(field, words) for field in fields]
    printed = [word for word in words.runs if word.text and not (values and _is_blank_under(word, values))]
    return with_struck_text_named(laid_out(printed, values))


def _is_blank_under(word: Run, values: list[Run]) -> bool:
    return bool(_BLANK.fullmatch(word.text)) and any(
        one.level_with(word) and one.distance_to(word) < 0 for one in values
    )


def _beside_its_label(field: Field, words: Words) -> Run:
    """Moves a value to the line of the nearest word beside it. With no word near, it gets the field's own name."""
    whole = words.placed(field.shown, field.box)
    height = min(whole.height, _TALLEST_LINE)
    value = replace(whole, middle=whole.middle + (whole.height - height) / 2, height=height / 2, is_field=True)
    near = [word for word in words.runs if abs(word.middle - value.middle) < _FURTHEST_LABEL]
    if beside := [word for word in near if abs(word.middle - value.middle) < height * 0.6]:
        label = min(beside, key=lambda word: max(value.distance_to(word), 0) + 3 * abs(word.middle - value.middle))
        return replace(value, middle=label.middle, height=label.height)
    return value if near or not field.name else replace(value, text=f"{field.name}: {field.shown}")


def _comments(marks: list[Mark], words: Words, number: int) -> Iterator[str | Gap]:
    for mark in marks:
        quote = shorten(one_line(words.text_in(mark.on_text)), 300)
        if mark.kind == raw.FPDF_ANNOT_FILEATTACHMENT:
            yield Gap(f"A file that is attached to page {number} is not read.")
        if mark.text.strip() and mark.kind != raw.FPDF_ANNOT_WIDGET:
            by, on = mark.author and f" by {mark.author}", quote and f" on “{quote}”"
            yield f"[Comment{by}{on}: {one_line(mark.text)}]"
        elif quote and mark.kind != raw.FPDF_ANNOT_STRIKEOUT:
            yield f"[Highlighted: “{quote}”]"


def page_text(name: str, data: bytes, number: int) -> str:
    with _opened(name, data) as document:
        check_page(name, number, len(document))
        lines = _page_lines(document, number, Form(data), Inspector())
        return printable("\n".join(line for line in lines if not isinstance(line, Gap)))


def page_image(name: str, data: bytes, number: int) -> tuple["Image", int]:
    """The page, with its form's values even if the file lacks drawings of them, and the number of pages."""
    from PIL import ImageDraw

    with _opened(name, data) as document:
        check_page(name, number, len(document))
        with closing(document[number - 1]) as page:
            fields = _fields(Form(data), number, marks_on(page)) or []
            _drop_stale_drawings(page, {field.index: field.text for field in fields})
        if fields:
            _draw_stray_fields(document)
        page = document[number - 1]
        bitmap = page.render(scale=limits.PICTURE_EDGE / max(page.get_size()))
        image = bitmap.to_pil().convert("RGB")
        pen = ImageDraw.Draw(image)
        for field in fields:
            if field.is_drawn_wrongly:
                left, top, right, bottom = box = in_pixels(field.box, page, bitmap)
                pen.rectangle(box, fill="white", outline="black")
                if field.is_ticked:
                    pen.line(box, fill="black", width=3)
                    pen.line((left, bottom, right, top), fill="black", width=3)
        return image, len(document)


def _draw_stray_fields(document: pypdfium2.PdfDocument) -> None:
    """Merging PDFs often keeps the fields but loses the list of them, without which `init_forms` does nothing."""
    if not document.formenv:
        settings = raw.FPDF_FORMFILLINFO(version=2)
        document.formenv = pypdfium2.PdfFormEnv(raw.FPDFDOC_InitFormFillEnvironment(document, settings), settings)


def _drop_stale_drawings(page: pypdfium2.PdfPage, texts: dict[int, str]) -> None:
    """A program may fill a field in and keep its old drawing. PDFium draws a field afresh if it has none."""
    normal = raw.FPDF_ANNOT_APPEARANCEMODE_NORMAL
    for index, annotation in annotations_of(page):
        if text := texts.get(index):
            drawing = string_from(raw.FPDFAnnot_GetAP, annotation, normal)
            strings = "".join(re.findall(r"\(([^()]*)\)", drawing))
            is_opaque = re.search(r"<\w+>|\bDo\b", drawing) or (strings.strip() and not text.isascii())
            if not is_opaque and "".join(text.split()) not in "".join(strings.split()):
                raw.FPDFAnnot_SetAP(annotation, normal, None)
