"""The picture that a tool's result may carry: an image, or a page of a PDF that its text does not give."""

import base64
from dataclasses import dataclass, field, replace

from fabr.core import limits
from fabr.core.errors import Refused
from fabr.core.mask import Mask
from fabr.core.text import paragraphs, shorten
from fabr.documents import reader
from fabr.ledger.conversations import Block, Result


async def looked_at(path: str, data: bytes, page: int) -> Result:
    picture = await reader.picture_of(path, data, page)
    which = f", page {page} of {picture.pages}" if picture.pages > 1 else ""
    taken = f", taken {picture.taken} by the camera's clock" if picture.taken else ""
    return Result(f"{path}{which}{taken}, as a picture:", picture=image_block(picture.media_type, picture.data))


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
    first: tuple[str, bytes, int] | None = None  # A result carries one picture.

    async def note(self, path: str, data: bytes, offset: int, mask: Mask) -> None:
        document = await reader.document_of(path, data)
        text, end = mask(document.text), offset + limits.PAGE_CHARS
        in_part = [gap.page for gap in document.gaps if gap.page and gap.why in text[offset : end + len(gap.why)]]
        self.pages += [(path, page) for page in dict.fromkeys(in_part)]
        if in_part and not self.first and text == document.text:  # A picture would show what is masked.
            self.first = (path, data, in_part[0])

    async def added_to(self, result: Result) -> Result:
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
