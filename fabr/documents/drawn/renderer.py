"""Draws an Office file as a PDF, with office2pdf."""

import base64
import io
import sys
from importlib import import_module
from typing import Any

import pypdfium2
from PIL import ImageOps

from fabr.core.errors import Refused
from fabr.core.text import a_few, printable, shorten
from fabr.documents import limits
from fabr.documents.checks import check_container
from fabr.documents.drawn.copy import Copy
from fabr.documents.office.package import Package

_FORMATS = {"document": "docx", "workbook": "xlsx", "presentation": "pptx"}
# In points. The paper is wide because the renderer cuts off a chart at its edge, and what stays empty is cropped.
_SHEET_PAPER = (2_400, 1_000)
_LEAST_WIDTH, _MARGIN = 500, 12


def draw(name: str, data: bytes, folder: str) -> tuple[str, list[str], list[str], list[str]]:
    """The PDF in base64, each page's sheet, each page's text, and what the pages lack. `folder` holds the renderer."""
    check_container(name, data)
    package = Package(data)
    main = package.xml(package.related("", "officeDocument"))
    if not (form := _FORMATS.get(main.tag)):
        raise Refused(f"{name} cannot be drawn, because it is not a docx, xlsx or pptx file inside.")
    copy = Copy(name, data, is_workbook=form == "xlsx")
    shown = [one.attrib["name"] for one in main.findall("sheets/sheet") if one.get("state", "visible") == "visible"]
    if len(shown) > limits.DRAWN_SHEETS:
        copy.notes.append(f"Only the first {limits.DRAWN_SHEETS} sheets are drawn.")
    whole, sheets, left_out = pypdfium2.PdfDocument.new(), list[str](), list[str]()
    for sheet in shown[: limits.DRAWN_SHEETS] or [""]:  # One at a time, to know which pages are whose.
        pdf, warnings = _converted(name, copy.data, form, sheet, folder)
        whole.import_pages(pypdfium2.PdfDocument(pdf))
        sheets += [printable(sheet)] * (len(whole) - len(sheets))
        left_out += warnings
    if left_out:
        copy.notes.append(f"The renderer reports: {a_few(list(dict.fromkeys(left_out)))}.")
    for page in whole if form == "xlsx" else ():
        _crop(page)
    file = io.BytesIO()
    whole.save(file)
    texts = [printable(page.get_textpage().get_text_range().replace("\r\n", "\n")) for page in whole]
    return base64.b64encode(file.getvalue()).decode(), sheets, texts, copy.notes


def _crop(page: pypdfium2.PdfPage) -> None:
    height = page.get_height()
    left, top, right, bottom = ImageOps.invert(page.render().to_pil().convert("L")).getbbox() or (0, 0, 0, 0)
    right = max(right, left + _LEAST_WIDTH)
    page.set_cropbox(left - _MARGIN, height - bottom - _MARGIN, right + _MARGIN, height - top + _MARGIN)


def _converted(name: str, data: bytes, form: str, sheet: str, folder: str) -> tuple[bytes, list[str]]:
    if folder not in sys.path:
        sys.path.append(folder)
    renderer: Any = import_module("office2pdf")
    options = renderer.ConvertOptions(
        sheet_names=[sheet] if sheet else None,
        paper_size=renderer.CustomPaperSize(*_SHEET_PAPER) if sheet else None,
        xlsx_ui_script="latin",
        include_hidden_slides=True,  # So that a slide has the same number as in the text.
        include_warnings=True,
    )
    try:
        result = renderer.convert_bytes(data, form, options)
    except renderer.Office2PdfError as error:
        raise Refused(
            f"The renderer cannot draw {name} ({type(error).__name__}). The file may still be sound."
        ) from None
    losses = [one for one in result.warnings if not isinstance(one, renderer.FallbackUsedWarning)]  # Those are fonts.
    return result.pdf, [printable(shorten(loss.message, 150)) for loss in losses]
