"""The text of a PDF, laid out as on the page, so that a table's rows and columns survive."""

import math
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from statistics import median

import pypdfium2
from pypdfium2 import raw

from fabr.core.errors import Refused
from fabr.documents import limits
from fabr.documents.checks import encrypted

_LINE_END_HYPHENS = "\x02\ufffe"  # How PDFium reports the hyphen of a word that is split over two lines.
_WIDEST_LINE = 200
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})


@dataclass
class _Run:
    """Words that are next to each other on one line."""

    text: str
    left: float
    right: float
    middle: float
    height: float

    def level_with(self, other: "_Run") -> bool:
        return abs(self.middle - other.middle) < max(self.height, other.height) * 0.4


def opened(name: str, data: bytes) -> closing[pypdfium2.PdfDocument]:
    try:
        document = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise encrypted(name) from None
        raise
    document.init_forms()
    return closing(document)


def text_lines(name: str, data: bytes) -> Iterator[str]:
    with opened(name, data) as document:
        if len(document) > limits.PDF_PAGES:
            raise Refused(
                f"{name} has {len(document):,} pages, and text is read from at most {limits.PDF_PAGES:,}. "
                "A single one can be viewed with `page`."
            )
        for number in range(1, len(document) + 1):
            yield f"--- Page {number} of {len(document)} ---"
            text = _page_text(document, number - 1)
            yield text or f"[This page has no text, so it is probably a scan. View it with `page` set to {number}.]"


def _page_text(document: pypdfium2.PdfDocument, index: int) -> str:
    with closing(document[index]) as page:
        if raw.FPDFPage_GetAnnotCount(page):  # What was typed into a form is text only after flattening and reloading.
            raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)
    with closing(document[index]) as page, closing(page.get_textpage()) as characters:
        sample = range(0, characters.count_chars(), 7)
        turned = sum(math.cos(raw.FPDFText_GetCharAngle(characters, at)) < 0.9 for at in sample)
        text: str = characters.get_text_range() if 2 * turned > len(sample) else _laid_out(_runs(characters))
        return text.translate(_LIGATURES).rstrip()


def _words(characters: pypdfium2.PdfTextPage) -> Iterator[_Run]:
    letters = [chr(raw.FPDFText_GetUnicode(characters, at)) for at in range(characters.count_chars())]
    start = 0
    for at, letter in enumerate([*letters, " "]):
        hyphen = letter in _LINE_END_HYPHENS
        if not hyphen and not letter.isspace():
            continue
        if at > start:
            left, bottom, right, top = characters.get_charbox(start, loose=True)
            last_left, _, last_right, _ = characters.get_charbox(at - 1, loose=True)
            # A character beyond U+FFFF may come as a surrogate pair.
            text = "".join(letters[start:at]).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
            if hyphen:
                text += "-"
            yield _Run(text, min(left, last_left), max(right, last_right), (top + bottom) / 2, top - bottom)
        start = at + 1


def _runs(characters: pypdfium2.PdfTextPage) -> list[_Run]:
    runs: list[_Run] = []
    for word in _words(characters):
        last = runs[-1] if runs else None
        if last and last.level_with(word) and max(word.left - last.right, last.left - word.right) < word.height * 0.7:
            last.text += " " + word.text
            last.left, last.right = min(last.left, word.left), max(last.right, word.right)
        else:
            runs.append(word)
    return runs


def _laid_out(runs: list[_Run]) -> str:
    """Places text by position, because a PDF may draw a table column by column and has no mark for an empty cell."""
    if not runs:
        return ""
    lines: list[list[_Run]] = []
    for run in sorted(runs, key=lambda run: -run.middle):
        if lines and lines[-1][0].level_with(run):
            lines[-1].append(run)
        else:
            lines.append([run])
    margin = min(run.left for run in runs)
    letter_width = max(median((run.right - run.left) / len(run.text) for run in runs), 1)
    texts = []
    for line in lines:
        text = ""
        for run in sorted(line, key=lambda run: run.left):
            column = min(round((run.left - margin) / letter_width), _WIDEST_LINE)
            text = (f"{text}  " if text else "").ljust(column) + run.text
        texts.append(text)
    return "\n".join(texts)
