"""A file as a child is given it: its masked text and its pictures, in parts if they are too much for one context."""

from dataclasses import dataclass, field

from fabr.agent.prompt import tagged
from fabr.agent.tools.pictures import looked_at, pdf_page, why_no_picture
from fabr.agent.tools.read import any_text_of, content_of, existing, masked_document
from fabr.core.errors import Refused
from fabr.core.mask import Mask
from fabr.core.text import paragraphs
from fabr.documents import limits, reader
from fabr.files.boundary import Boundary
from fabr.files.members import Container, container_around
from fabr.llm import transcript
from fabr.llm.transcript import Block

_PICTURES_IN_A_PART = 8


@dataclass(frozen=True)
class Part:
    blocks: list[Block]
    chars_read: int  # These two count the earlier parts too.
    pages_seen: int
    is_last: bool


@dataclass(frozen=True)
class Contents:
    path: str
    data: bytes
    text: str = ""
    pages: list[int] = field(default_factory=list)  # Those that must be looked at.

    @property
    def is_table(self) -> bool:
        kind = reader.kind_of(self.path, self.data)
        return kind in (reader.Kind.SPREADSHEET, reader.Kind.DATABASE) or self.path.lower().endswith((".csv", ".tsv"))

    async def part(self, chars_read: int, pages_seen: int, most_chars: int, mask: Mask) -> Part:
        text = self.text[chars_read : chars_read + most_chars]
        if chars_read + len(text) < len(self.text) and (line_end := text.rfind("\n", len(text) // 2)) > 0:
            text = text[: line_end + 1]
        pages = self.pages[pages_seen : pages_seen + max(1, min(_PICTURES_IN_A_PART, most_chars // 10_000))]
        named = f"{mask(self.path)}\n{tagged('file_content', text.rstrip())}"
        blocks = [transcript.text(named)] if text.strip() else []
        is_pdf = reader.kind_of(self.path, self.data) is reader.Kind.PDF
        for page in pages:
            view = await (
                pdf_page(self.path, self.data, page, mask) if is_pdf else looked_at(self.path, self.data, page)
            )
            assert view.picture
            blocks += [transcript.text(mask(view.text)), view.picture]
        chars_read, pages_seen = chars_read + len(text), pages_seen + len(pages)
        return Part(blocks, chars_read, pages_seen, (chars_read, pages_seen) == (len(self.text), len(self.pages)))


async def of(boundary: Boundary, path: str, mask: Mask) -> Contents:
    """Raises Refused if the file cannot be given in full."""
    location = await boundary.locate(path)
    around = await container_around(boundary, location)
    data = await (
        around.read(location) if around else content_of(boundary, location, await existing(boundary, location))
    )
    kind = reader.kind_of(path, data)
    if kind is reader.Kind.IMAGE:
        return Contents(path, data, pages=list(range(1, (await reader.picture_of(path, data)).pages + 1)))
    if not kind:
        text = await any_text_of(path, data, mask)
        if text is None:
            raise Refused(f"{path} is neither text nor a document that can be read.")
        if not text.strip():
            raise Refused(f"{path} is empty.")
        return Contents(path, data, text)
    log = await boundary.log_of(location, limits.INPUT_BYTES) if kind is reader.Kind.DATABASE else b""
    document = await masked_document(path, data, mask, log)
    if any(gap.is_the_rest for gap in document.gaps):
        raise Refused(f"{path} is too long to be read to its end.")
    text, pages = document.text, sorted({gap.page for gap in document.gaps if gap.page and kind is reader.Kind.PDF})
    if pages and text != await reader.text_of(path, data):
        text, pages = paragraphs(text, why_no_picture(path)), []
    if reader.is_container(path, data):
        mail = await Container.open(boundary, location, data, around.depth + 1 if around else 1)
        text = paragraphs(text, mask(mail.listing(location)) if mail.members else "")
    return Contents(path, data, text if text.strip() else "(It has no text.)", pages)
