"""The pages of a Word file, a workbook or slides, as a PDF that the rest of Fabr can take pictures of."""

import base64
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path

from fabr.core.errors import FabrError, Refused
from fabr.documents import reader
from fabr.documents.checks import check_page
from fabr.documents.children import in_child
from fabr.documents.kinds import ZIP
from fabr.documents.values import Picture

RENDERER = "office2pdf"
INSTALLING = "Installing the renderer of Office files (32 MB, only once)"

_APPROXIMATE = "The picture is an approximation: it may lack details, and fonts, charts and page breaks may differ."
_NOT_DRAWN = (".odt", ".ott", ".ods", ".odp", ".otp", ".xlsb")
_KEPT_FILES = 3
_MARKS = re.compile(r"^--- .* ---$|\[[^\]]*\]|^\d+( \(hidden\))?:", re.MULTILINE)  # What Fabr adds to a file's text.


@dataclass(frozen=True)
class Pages:
    name: str
    pdf: bytes
    sheets: list[str]  # Of each page. They are empty unless it is a workbook.
    texts: list[str]
    notes: list[str]

    async def picture(self, number: int) -> Picture:
        check_page(self.name, number, len(self.texts))
        return await reader.picture_of(self.name, self.pdf, number)


_recent: dict[tuple[str, bytes], Pages] = {}  # So that turning a page draws nothing again.


async def pages_of(name: str, data: bytes, renderer: Callable[[], Awaitable[Path]]) -> Pages:
    """`renderer` gives the folder that holds it, and may have to install it."""
    if not data.startswith(ZIP) or name.lower().endswith(_NOT_DRAWN):
        raise Refused(f"{name} has no picture, because only docx, xlsx and pptx files are drawn.")
    if pages := _recent.get((name, data)):
        return pages
    text = await reader.text_of(name, data)  # It refuses what is too large, encrypted or damaged.
    try:
        folder = await renderer()
    except FabrError as error:
        raise Refused(f"{name} has no picture, because the renderer is not available: {error.cause}.") from None
    encoded, sheets, texts, notes = await in_child(name, "draw", name, data, str(folder))
    wanted, drawn = _words_of(_MARKS.sub("", text)), _words_of("\n".join(texts))
    if wanted and not any(map(str.strip, texts)):
        raise Refused(f"The renderer drew blank pages, though {name} has text. That is its fault, not the file's.")
    if len(wanted & drawn) < len(wanted) / 2 and not notes:
        notes.append("Much of the file's text is not in the pictures. It is hidden, or the renderer left it out.")
    pages = _recent[name, data] = Pages(name, base64.b64decode(encoded), sheets, texts, [_APPROXIMATE, *notes])
    for oldest in list(_recent)[:-_KEPT_FILES]:
        _recent.pop(oldest, None)  # Another workspace's thread may have been quicker.
    return pages


def _words_of(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d]{3,}", text.casefold()))
