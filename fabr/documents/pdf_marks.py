"""What people have added to a PDF's page: comments, typed text, strike-outs, drawings and attached files."""

import ctypes
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import pypdfium2
from pypdfium2 import raw

from fabr.documents.pdf_words import Box

_HIDDEN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW
_UNREAD = (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP)
DRAWINGS = (
    raw.FPDF_ANNOT_INK,
    raw.FPDF_ANNOT_STAMP,
    raw.FPDF_ANNOT_LINE,
    raw.FPDF_ANNOT_SQUARE,
    raw.FPDF_ANNOT_CIRCLE,
    raw.FPDF_ANNOT_POLYGON,
    raw.FPDF_ANNOT_POLYLINE,
    raw.FPDF_ANNOT_REDACT,
)


@dataclass(frozen=True)
class Mark:
    index: int  # Among the page's annotations.
    kind: int
    box: Box
    on_text: list[Box]  # What it highlights, underlines or strikes out.
    author: str
    text: str


def marks_on(page: pypdfium2.PdfPage) -> list[Mark]:
    marks = []
    for index, annotation in annotations_of(page):
        kind, place = raw.FPDFAnnot_GetSubtype(annotation), raw.FS_RECTF()
        if kind in _UNREAD or raw.FPDFAnnot_GetFlags(annotation) & _HIDDEN:
            continue
        raw.FPDFAnnot_GetRect(annotation, place)
        box = _around([place.left, place.right], [place.bottom, place.top])
        author, text = (string_from(raw.FPDFAnnot_GetStringValue, annotation, key) for key in (b"T", b"Contents"))
        marks.append(Mark(index, kind, box, list(_marked_text(annotation)), author, text))
    return marks


def annotations_of(page: pypdfium2.PdfPage) -> Iterator[tuple[int, Any]]:
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        if annotation := raw.FPDFPage_GetAnnot(page, index):
            yield index, annotation
            raw.FPDFPage_CloseAnnot(annotation)


def string_from(getter: Callable[..., int], *arguments: object) -> str:
    """PDFium is asked for the length first."""
    buffer = ctypes.create_string_buffer(getter(*arguments, None, 0))
    getter(*arguments, ctypes.cast(buffer, ctypes.POINTER(raw.FPDF_WCHAR)), len(buffer))
    return buffer.raw.decode("utf-16-le", errors="replace").rstrip("\0")


def _marked_text(annotation: Any) -> Iterator[Box]:
    corners = raw.FS_QUADPOINTSF()
    for index in range(raw.FPDFAnnot_CountAttachmentPoints(annotation)):
        raw.FPDFAnnot_GetAttachmentPoints(annotation, index, corners)
        yield _around(
            [corners.x1, corners.x2, corners.x3, corners.x4], [corners.y1, corners.y2, corners.y3, corners.y4]
        )


def _around(across: list[float], up: list[float]) -> Box:
    return min(across), min(up), max(across), max(up)
