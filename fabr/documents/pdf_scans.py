"""Tells whether a PDF's page is mostly a picture: a scan, a photo, or text that is drawn as outlines."""

from dataclasses import dataclass, field

import pypdfium2
from pypdfium2 import raw

from fabr.documents.pdf_words import Box, Words

_STAMP_LETTERS = 150  # A stamp, a header or a page number has fewer.
_FULL_PAGE_LETTERS = 1_000
_MARGIN = 0.1  # Of the height. Stamps and letterheads are there.
_SMALLEST_SCAN = 0.04  # Of the page, such as a till receipt.
_SHAPE_SEGMENTS = 8  # A rule or a frame has fewer, and the outline of most letters has more.
_OUTLINED_SEGMENTS = 300
_THICKEST_RULE = 3
_INSPECTED_PAGES = 60
_INSPECTED_PIXELS = 800
_SHARP_EDGE = 45  # Of 255. Paper, tints and watermarks stay below it.


@dataclass
class Artwork:
    """What a page has besides text."""

    pictured: float = 0  # The share of the page that images cover.
    segments: int = 0  # Of shapes.
    rules: list[Box] = field(default_factory=list)
    is_empty: bool = True


def artwork_of(page: pypdfium2.PdfPage) -> Artwork:
    artwork, (width, height) = Artwork(), page.get_size()
    for one in page.get_objects(filter=(raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_PATH)):
        artwork.is_empty = False
        if one.type == raw.FPDF_PAGEOBJ_PATH and (segments := raw.FPDFPath_CountSegments(one)) > _SHAPE_SEGMENTS:
            artwork.segments += segments
            continue
        left, bottom, right, top = box = _box_on_page(one)
        if one.type == raw.FPDF_PAGEOBJ_IMAGE:
            artwork.pictured += (right - left) * (top - bottom) / (width * height)
        elif min(right - left, top - bottom) < _THICKEST_RULE:
            artwork.rules.append(box)
    return artwork


def _box_on_page(one: pypdfium2.PdfObject) -> Box:
    box: Box = one.get_bounds()
    while one := one.container:
        box = one.get_matrix().on_rect(*box)
    return box


class Inspector:
    """Draws doubtful pages to see what is on them. That is slow, so later ones are judged by their text alone."""

    def __init__(self) -> None:
        self._pages_left = _INSPECTED_PAGES

    def is_mostly_picture(self, page: pypdfium2.PdfPage, artwork: Artwork, words: Words) -> bool:
        if not words.runs:
            return bool(artwork.pictured or artwork.segments)
        is_illustrated = artwork.pictured > _SMALLEST_SCAN or artwork.segments > _OUTLINED_SEGMENTS
        if not is_illustrated or (letters := _letters_in_body(page, words)) > _FULL_PAGE_LETTERS:
            return False
        if not letters:
            return True
        if not self._pages_left:
            return letters < 3 * _STAMP_LETTERS
        self._pages_left -= 1
        in_words, elsewhere = _ink(page, words.boxes)
        return elsewhere > (in_words / 4 if letters < _STAMP_LETTERS else in_words)


def _letters_in_body(page: pypdfium2.PdfPage, words: Words) -> int:
    _, bottom, _, top = page.get_bbox()
    margin = (top - bottom) * _MARGIN
    placed = zip(words.runs, words.boxes, strict=True)
    return sum(len(word.text) for word, box in placed if bottom + margin < box[1] < top - margin)


def _ink(page: pypdfium2.PdfPage, words: list[Box]) -> tuple[int, int]:
    """How many sharp edges the page has between its margins: in its words, and elsewhere.

    The recognised text of a scan lies on the scan's ink, and a letter's background has few edges.
    """
    from PIL import ImageDraw, ImageFilter

    bitmap = page.render(scale=_INSPECTED_PIXELS / max(page.get_size()), grayscale=True, may_draw_forms=False)
    edges = bitmap.to_pil().convert("L").filter(ImageFilter.FIND_EDGES)
    margin = round(edges.height * _MARGIN)
    body = (4, margin, edges.width - 4, edges.height - margin)  # The paper's own edge is no ink.
    everywhere = sum(edges.crop(body).histogram()[_SHARP_EDGE:])
    for box in words:
        left, top, right, bottom = in_pixels(box, page, bitmap)
        ImageDraw.Draw(edges).rectangle((left - 3, top - 3, right + 3, bottom + 3), fill=0)
    elsewhere = sum(edges.crop(body).histogram()[_SHARP_EDGE:])
    return everywhere - elsewhere, elsewhere


def in_pixels(box: Box, page: pypdfium2.PdfPage, bitmap: pypdfium2.PdfBitmap) -> Box:
    """Left, top, right and bottom."""
    positions = bitmap.get_posconv(page)
    (x1, y1), (x2, y2) = positions.to_bitmap(*box[:2]), positions.to_bitmap(*box[2:])
    return min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)
