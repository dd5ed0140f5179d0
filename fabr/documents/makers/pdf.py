"""A PDF from Markdown, by way of a Word document."""

import io
import re
from collections.abc import Mapping
from itertools import pairwise

import rdocx
from pypdf import PageObject, PdfWriter

from fabr.core.errors import Refused
from fabr.documents.makers.word import word_document

# Glyph 0 of a font is the box that stands for a letter which it lacks.
_DRAWS_BOX = re.compile(rb"[\[ ](?:\((?:\\\d{3}\\\d{3})*?\\000\\000|<(?:[0-9A-F]{4})*?0000)")
_LETTER_OF_BOX = re.compile(rb"<0000> <((?:[0-9A-F]{4})+)>\n(?!endcodespacerange)")
_ACTUAL_TEXT = re.compile(rb"/ActualText (?:\(\)|<[0-9A-F]*>|\((?:\\.|[^\\)])*\))")


def pdf_document(text: str, pictures: Mapping[str, bytes]) -> bytes:
    drawn = rdocx.Document.from_bytes(word_document(text, pictures, is_for_pdf=True)).to_pdf()
    writer, saved = PdfWriter(io.BytesIO(drawn)), io.BytesIO()
    for page in writer.pages:
        if (content := page.get_contents()) is not None:
            if _DRAWS_BOX.search(content.get_data()):
                raise Refused(
                    f"The PDF was not made, because no font on this machine has all its characters{_missing(page)}. "
                    "Write a .docx instead, or leave them out if they are only decoration."
                )
            content.set_data(_without_repeats(content.get_data()))
            page.replace_contents(content)
            page.compress_content_streams()
    writer.add_metadata({"/Producer": "Fabr"})
    writer.write(saved)
    return saved.getvalue()


def _missing(page: PageObject) -> str:
    fonts = page["/Resources"]["/Font"].values()  # type: ignore[index]
    maps = b"".join(font["/ToUnicode"].get_data() for font in fonts if "/ToUnicode" in font.get_object())
    letters = [bytes.fromhex(code.decode()).decode("utf-16-be") for code in _LETTER_OF_BOX.findall(maps)]
    return f", such as {' '.join(letters)}" if letters else ""


def _without_repeats(content: bytes) -> bytes:
    """In some scripts, a line's first piece is labelled with the whole line's text, and its other pieces with none.
    Chrome and Fabr would read those pieces twice, so such labels are dropped."""
    labels = list(_ACTUAL_TEXT.finditer(content))
    firsts = {label.start() for label, after in pairwise(labels) if after[0].endswith(b"()")}
    return _ACTUAL_TEXT.sub(lambda one: b"" if one.start() in firsts or one[0].endswith(b"()") else one[0], content)
