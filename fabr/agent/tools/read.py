"""The tool that reads files, a page at a time, and what other tools share with it."""

import asyncio
import difflib
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from fabr.agent.prompt import first_few, tagged
from fabr.agent.tools import job_tables
from fabr.agent.tools.base import Call, PathText, Tool
from fabr.agent.tools.pictures import PagesToView, drawn_page, looked_at, pdf_page
from fabr.core import limits
from fabr.core.charsets import decode
from fabr.core.digests import digest_of
from fabr.core.errors import Refused
from fabr.core.location import Location
from fabr.core.mask import Mask
from fabr.core.privacy import holds_private_key
from fabr.core.protocol import Step
from fabr.core.text import counted, lines_of, paragraphs, with_endings
from fabr.documents import reader
from fabr.documents.kinds import OFFICE, has_escapes
from fabr.documents.limits import INPUT_BYTES
from fabr.documents.values import Document
from fabr.files.boundary import Boundary
from fabr.files.folder import Entry, Kind
from fabr.files.members import Container, container_around
from fabr.ledger.conversations import Result
from fabr.tasks.task import Task
from fabr.workspace.mirrors import Mirror

_FILES_AT_ONCE = 100
_CHARS_AT_ONCE = 2 * limits.PAGE_CHARS
_NOTED_FILES = 100

ENCODED_TEXT = (reader.Kind.MAIL, reader.Kind.CALENDAR)  # Text files that are shown decoded, unless `raw` is set.

Everything = Annotated[bool, Field(description="Include what git or Obsidian ignores.")]


class ReadFile(Tool):
    """Read text, PDF, Office, mail or zip files or a SQLite file's schema, or look at an image.
    A long file comes in parts."""

    name = "read_file"
    path: PathText = ""
    paths: list[PathText] = Field([], max_length=_FILES_AT_ONCE, description="Several at once, but no images.")
    offset: int = Field(0, ge=0, description="The character to start from.")
    page: int | None = Field(None, ge=1, description="Look at this page of a document as a picture.")
    raw: bool = False
    formulas: bool = False

    @property
    def reads_snapshot(self) -> bool:
        return True

    def subject(self) -> str:
        return " ".join(first_few(self._paths, 1))

    @property
    def _paths(self) -> list[str]:
        return list(dict.fromkeys(filter(None, [self.path, *self.paths])))

    async def run(self, call: Call) -> Result:
        if not self._paths:
            raise Refused("Give `path` or `paths`.")
        to_view = PagesToView()
        if len(self._paths) == 1:
            return await to_view.added_to(await self._read(call, self._paths[0], to_view))
        texts, has_failed = list[str](), False
        for path in self._paths:
            if sum(map(len, texts)) > _CHARS_AT_ONCE:
                texts.append(f"{path} was not read, because this result is full. Ask again.")
                continue
            try:
                result = await self._read(call, path, to_view)
                texts.append(f"{path} is a picture. Read it in a call of its own." if result.picture else result.text)
            except Refused as refusal:
                texts.append(str(refusal))
                has_failed = True
        return await to_view.added_to(Result(paragraphs(*texts), failed=has_failed))

    async def _read(self, call: Call, asked: str, to_view: PagesToView) -> Result:
        if job := job_tables.named(call.task, asked):
            grid = job_tables.grid_of(call.task, call.boundary, job)
            return Result(self._page(call, "; ".join([job.name, *grid.notes]), job_tables.text_of(grid)))
        location = await call.boundary.locate(asked)
        path, around = call.boundary.show(location), await container_around(call.boundary, location)
        if not around:
            await existing(call.boundary, location)
        elif not around.member_at(location):
            return Result(self._page(call, path, around.listing(location)))
        data = await (around.read(location) if around else content_of(call.boundary, location))
        note_files_read(call.task, [location])
        if reader.kind_of(path, data) in (reader.Kind.ZIP, *ENCODED_TEXT):
            return Result(await self._opened(call, location, data, around))
        if kind := reader.kind_of(path, data):
            if kind is reader.Kind.IMAGE:
                return await looked_at(path, data, self.page or 1)
            if self.page and kind is reader.Kind.PDF:
                return await pdf_page(path, data, self.page, call.task.mask)
            if self.page and kind in OFFICE:
                return await drawn_page(call, path, data, self.page)
            if kind is reader.Kind.PDF:
                await to_view.note(path, data, self.offset, call.task.mask)
            if kind is not reader.Kind.DATABASE:
                formulas = self.formulas and kind is reader.Kind.SPREADSHEET
                document = await masked_document(path, data, call.task.mask, formulas=formulas)
                call.note_read(location, digest_of(data), self.offset, len(document.text))
                return Result(self._page(call, f"The text of {path}", document.text))
            log = await call.boundary.log_of(location, INPUT_BYTES)
            return Result(await document_page_of(path, data, self.offset, call.task.mask, log))
        return Result(self._as_stored(call, location, data))

    def _as_stored(self, call: Call, location: Location, data: bytes) -> str:
        masked = call.task.mask.of_bytes(data)
        if (text := text_of(masked)) is not None:
            call.note_read(location, digest_of(data), self.offset, len(text))
        return page_of(call.boundary.show(location), masked, self.offset)

    async def _opened(self, call: Call, location: Location, data: bytes, around: Container | None) -> str:
        """A zip's listing, or the decoded text of a mail or a calendar."""
        path, container = call.boundary.show(location), None
        if reader.is_container(path, data):
            container = await Container.open(call.boundary, location, data, around.depth + 1 if around else 1)
            if reader.kind_of(path, data) is reader.Kind.ZIP:
                return self._page(call, path, container.listing(location))
        text = (await masked_document(path, data, call.task.mask)).text
        if self.raw:
            await _require_no_secrets(call, path, data, container)
            return self._as_stored(call, location, data)
        if container and (container.members or container.hidden):
            text = paragraphs(text.rstrip(), container.listing(location))
        if container or has_escapes(data):  # Written back, the decoded text would not be the same file.
            call.note_seen(location, digest_of(data))
        else:
            call.note_read(location, digest_of(data), self.offset, len(text))
        return self._page(call, f"The decoded text of {path}", text)

    def _page(self, call: Call, title: str, text: str) -> str:
        return _page_of_text(title, f"{call.task.mask(text).rstrip()}\n", self.offset)


async def _require_no_secrets(call: Call, path: str, data: bytes, mail: Container | None) -> None:
    """The mask cannot see through an encoding, and the model can."""
    contents = [(await reader.text_of(path, data)).encode(errors="replace")]
    unpacked = list((await mail.unpack(mail.members)).values()) if mail else []
    contents += [content for content in unpacked if isinstance(content, bytes)]
    is_private = (mail and mail.hidden) or any(isinstance(content, Refused) for content in unpacked)
    if is_private or any(map(call.task.mask.labels_in, contents)):
        raise Refused(f"{path} holds a private file or a masked value, so it can be read only without `raw`.")


def files_read(task: Task) -> list[Location]:
    """Where each was at the time. The evaluator's brief carries them."""
    return [Location(*place) for place in task.ledger.tasks.noted(task.at, "places read") or []]


def note_files_read(task: Task, locations: list[Location]) -> None:
    earlier = files_read(task)
    now = list(dict.fromkeys([*earlier, *locations]))[:_NOTED_FILES]
    if now != earlier and task.at.step is not Step.EVALUATE:
        task.ledger.tasks.note(task.at, "places read", [[place.path, place.source] for place in now])


async def content_of(boundary: Boundary, location: Location, entry: Entry | None = None) -> bytes:
    """A document may be larger than a text file."""
    entry = entry or await boundary.stat(location)
    if not entry and (container := await container_around(boundary, location)):
        return await container.read(location)
    is_large = entry and entry.kind is Kind.FILE and entry.size > limits.FILE_BYTES
    is_document = is_large and reader.kind_of(location.name, await boundary.folder_of(location).read(location, 65_536))
    return await boundary.read(location, INPUT_BYTES if is_document else limits.FILE_BYTES, entry) or b""


async def any_text_of(path: str, data: bytes, mask: Mask, log: bytes = b"") -> str | None:
    """The text of a text file or of a document. It is masked whole, before a page or a hit can cut a secret in two."""
    kind = reader.kind_of(path, data)
    if not kind or kind is reader.Kind.IMAGE:
        return None if kind else text_of(mask.of_bytes(data))
    return (await masked_document(path, data, mask, log)).text


async def masked_document(path: str, data: bytes, mask: Mask, log: bytes = b"", formulas: bool = False) -> Document:
    document = await reader.document_of(path, data, log, formulas)
    _require_no_private_key(path, document.text)
    return replace(document, text=mask(document.text))


async def secrets_in_document(path: str, data: bytes, mask: Mask) -> list[str]:
    """Their labels, however far into the document they are."""
    text = await reader.uncut_text_of(path, data)
    _require_no_private_key(path, text)
    return await asyncio.to_thread(mask.labels_in, text.encode(errors="replace"))


def _require_no_private_key(path: str, text: str) -> None:
    if holds_private_key(text.encode(errors="replace")):
        raise Refused(f"{path} holds a private key: no tool can read or change it.")


async def document_page_of(path: str, data: bytes, offset: int, mask: Mask, log: bytes = b"") -> str:
    text = await any_text_of(path, data, mask, log) if reader.kind_of(path, data) else None
    if text is None:
        return page_of(path, mask.of_bytes(data), offset)
    return _page_of_text(f"The text of {path}", f"{text.rstrip()}\n", offset)


def text_of(data: bytes) -> str | None:
    """A file as the model sees it, or None if it is not text."""
    decoded = decode(data)
    return with_endings(decoded.text, "\n") if decoded else None


def length_of(text: str) -> str:
    return counted(len(lines_of(text)), "line")


def page_of(path: str, data: bytes, offset: int) -> str:
    if not (decoded := decode(data)):
        return f"{path} is not a text file ({len(data):,} bytes), so its content cannot be read here."
    return _page_of_text(path + decoded.note, decoded.text, offset)


def _page_of_text(path: str, text: str, offset: int) -> str:
    text = with_endings(text.encode(errors="replace").decode(), "\n")
    if not text:
        return f"{path} is empty."
    if offset >= len(text):
        raise Refused(f"{path} has only {len(text):,} characters.")
    end = min(offset + limits.PAGE_CHARS, len(text))
    extent = (
        f"all {length_of(text)}" if end - offset == len(text) else f"characters {offset:,} to {end:,} of {len(text):,}"
    )
    more = f" For more, call again with offset {end}." if end < len(text) else ""
    unended = " It does not end with a line break." if end == len(text) and not text.endswith("\n") else ""
    page = text[offset:end].removesuffix("\n") if end == len(text) else text[offset:end]
    return f"{path}, {extent}.{more}{unended}\n{tagged('file_content', page or ' ')}"


def left_out(ignored: list[Entry], boundary: Boundary) -> str:
    named = examples([boundary.show(entry.location) for entry in ignored])
    return f" Left out, as git or Obsidian does: {len(ignored):,} ({named})." if ignored else ""


def examples(paths: list[str]) -> str:
    return ", ".join(paths if len(paths) <= 5 else [*paths[:5], "…"])


def of_snapshot(boundary: Boundary, location: Location) -> str:
    is_mirror = isinstance(boundary.folder_of(location), Mirror)
    return " This remote folder's snapshot lacks links, very large files and what git ignores." if is_mirror else ""


async def existing(boundary: Boundary, location: Location) -> Entry:
    """Raises Refused, with the names that are most like it, if nothing is there."""
    if entry := await boundary.stat(location):
        return entry
    if file := await boundary.file_above(location):
        raise boundary.not_a_folder(file)
    await boundary.require_not_in_cloud(location)
    parent = await boundary.stat(location.parent)
    siblings = (await boundary.entries(location.parent))[0] if parent and parent.kind is Kind.FOLDER else []
    by_name = {entry.location.name.lower(): entry.location for entry in siblings[:2_000]}
    alike = [boundary.show(by_name[name]) for name in difflib.get_close_matches(location.name.lower(), by_name)]
    similar = f" Similar: {', '.join(alike)}" if alike else ""
    raise Refused(f"{boundary.show(location)} does not exist.{similar}")
