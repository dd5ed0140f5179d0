"""The picture that a tool's result may carry: an image, or a page of a document."""

import base64
from contextlib import suppress
from dataclasses import dataclass, field, replace

from fabr.agent.tools.base import Call
from fabr.core import limits
from fabr.core.errors import Refused
from fabr.core.mask import Mask
from fabr.core.privacy import holds_private_key
from fabr.core.protocol import Activity
from fabr.core.text import paragraphs, shorten
from fabr.documents import reader
from fabr.documents.drawn.pages import INSTALLING, RENDERER, pages_of
from fabr.home.program_installer import python_packages
from fabr.ledger.conversations import Block, Result
from fabr.ledger.events import EventKind


async def looked_at(path: str, data: bytes, page: int) -> Result:
    picture = await reader.picture_of(path, data, page)
    which = f", page {page} of {picture.pages}" if picture.pages > 1 else ""
    taken = f", taken {picture.taken} by the camera's clock" if picture.taken else ""
    return Result(f"{path}{which}{taken}, as a picture:", picture=image_block(picture.media_type, picture.data))


async def pdf_page(path: str, data: bytes, page: int, mask: Mask) -> Result:
    texts = [await reader.page_text_of(path, data, page)]
    with suppress(Refused):  # A PDF that is too long to read can still be looked at.
        texts.append(await reader.text_of(path, data))
    _require_no_secret(path, "\n".join(texts), mask)
    return await looked_at(path, data, page)


async def drawn_page(call: Call, path: str, data: bytes, page: int) -> Result:
    """A page of a Word file, a workbook or slides."""

    def before_installing() -> None:
        call.require_activity(Activity.INSTALL_RENDERER)
        call.task.tell(EventKind.TOOL, INSTALLING)

    _require_no_secret(path, await reader.text_of(path, data), call.task.mask)
    pages = await pages_of(path, data, lambda: python_packages(RENDERER, before_installing))
    _require_no_secret(path, "\n".join(pages.texts), call.task.mask)  # Such as a chart's title, which the text lacks.
    picture = await pages.picture(page)
    starts = [f"{sheet} on page {pages.sheets.index(sheet) + 1}" for sheet in dict.fromkeys(pages.sheets) if sheet]
    sheets = [f"Its sheets start at: {', '.join(starts)}."] if starts else []
    text = " ".join([f"{path}, page {page} of {picture.pages}.", *sheets, *pages.notes])
    return Result(text, picture=image_block(picture.media_type, picture.data))


def _require_no_secret(path: str, text: str, mask: Mask) -> None:
    if mask(text) != text or holds_private_key(text.encode(errors="replace")):
        raise Refused(why_no_picture(path))


def why_no_picture(path: str) -> str:
    return f"{path} holds a masked value or a private key, so no picture of it is given."


def image_block(media_type: str, data: bytes) -> Block:
    source = {"type": "base64", "media_type": media_type, "data": base64.b64encode(data).decode()}
    return {"type": "image", "source": source}


def reads_text_of_pdf(arguments: Block) -> bool:
    """Whether a call that was given a picture had asked for text."""
    is_pdf = str(arguments.get("path")).lower().endswith(".pdf")
    return not arguments.get("page") and (is_pdf or bool(arguments.get("paths")))


@dataclass
class PagesToView:
    """The pages of PDFs that a call has read, and whose content is not all in their text."""

    pages: list[tuple[str, int]] = field(default_factory=list)
    withheld: list[str] = field(default_factory=list)  # Why other pages cannot be viewed.
    first: tuple[str, bytes, int] | None = None  # A result carries one picture.

    async def note(self, path: str, data: bytes, offset: int, mask: Mask) -> None:
        document = await reader.document_of(path, data)
        text, end = mask(document.text), offset + limits.PAGE_CHARS
        in_part = [gap.page for gap in document.gaps if gap.page and gap.why in text[offset : end + len(gap.why)]]
        if in_part and text != document.text:
            self.withheld.append(why_no_picture(path))
            return
        self.pages += [(path, page) for page in dict.fromkeys(in_part)]
        if in_part and not self.first:
            self.first = (path, data, in_part[0])

    async def added_to(self, result: Result) -> Result:
        if self.withheld:
            result = replace(result, text=paragraphs(result.text, *self.withheld))
        if not self.pages:
            return result
        if not self.first or result.failed:  # The Messages API takes no picture in an error.
            return replace(result, text=paragraphs(result.text, _how_to_view(self.pages)))
        path, _, page = self.first
        try:
            view = await looked_at(*self.first)
        except Refused as refusal:
            view = Result(str(refusal))
        others = [one for one in self.pages if one != (path, page)]
        return Result(paragraphs(result.text, _how_to_view(others), view.text), picture=view.picture)


def _how_to_view(pages: list[tuple[str, int]]) -> str:
    by_file: dict[str, list[str]] = {}
    for path, page in pages:
        by_file.setdefault(path, []).append(str(page))
    named = "; ".join(f"{path}: {shorten(', '.join(numbers), 200)}" for path, numbers in by_file.items())
    return named and f"Pages that are not shown, each of which needs a call with `page`: {named}."
