"""The text of a presentation: each slide with its tables and notes."""

import io
from collections.abc import Iterator
from typing import Any

import pptx
from pptx.shapes.group import GroupShape

from fabr.documents.cells import table_line


def text_lines(name: str, data: bytes) -> Iterator[str]:
    slides = pptx.Presentation(io.BytesIO(data)).slides
    for number, slide in enumerate(slides, 1):
        hidden = " (hidden)" if slide.element.get("show") == "0" else ""
        yield f"--- Slide {number} of {len(slides)}{hidden} ---"
        yield from _shape_lines(slide.shapes)
        notes = slide.notes_slide.notes_text_frame if slide.has_notes_slide else None
        if notes is not None and notes.text.strip():
            yield "Notes: " + notes.text.replace("\v", "\n")


def _shape_lines(shapes: Any) -> Iterator[str]:
    for shape in shapes:
        if isinstance(shape, GroupShape):
            yield from _shape_lines(shape.shapes)
        elif shape.has_text_frame:
            for paragraph in shape.text_frame.paragraphs:
                if paragraph.text.strip():
                    yield "  " * paragraph.level + paragraph.text.replace("\v", "\n")
        elif getattr(shape, "has_table", False):
            yield from (table_line(cell.text for cell in row.cells) for row in shape.table.rows)
        elif getattr(shape, "has_chart", False):
            yield "[A chart, which is not read.]"
