"""The search tool."""

import asyncio
import re
import time
import unicodedata
from bisect import bisect
from collections import deque
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import aclosing, suppress
from dataclasses import dataclass
from itertools import islice

from pydantic import Field

from fabr.agent.prompt import clipped, tagged
from fabr.agent.tools.base import Call, PathText, Tool
from fabr.agent.tools.coverage import Coverage, files_named
from fabr.agent.tools.patterns import Pattern, line_end, line_start
from fabr.agent.tools.read import Everything, left_out, masked_document, of_snapshot
from fabr.agent.tools.search_files import Files, Found
from fabr.core import limits
from fabr.core.charsets import decode
from fabr.core.errors import Refused
from fabr.core.location import Location
from fabr.core.text import counted, one_line, printable, with_endings
from fabr.documents import reader
from fabr.documents.limits import CHILDREN
from fabr.documents.values import Gap
from fabr.ledger.conversations import Result

_CONTEXT_CHARS = 120
_READ_AHEAD = 2 * CHILDREN  # So that no child waits while a text is searched.
_GRACE_SECONDS = 1  # For each thing that is still done when the time is up.
_SHORT_TEXT_CHARS = 100_000
_QUICK_SECONDS = 0.01  # How long a text may hold up the event loop.
_PART_MARKER = re.compile(r"^--- (.+) ---$", re.MULTILINE)  # It starts a page, a sheet, a slide or a message.


class Search(Tool):
    """Find lines, in documents, mail and zips too, and names of files and folders, in any letter case. The pattern is
    tried both as a plain phrase and, on one line at a time, as a Python regular expression. Each hit is
    `path:line: text`."""

    name = "search"
    pattern: str = Field(min_length=1, max_length=1_000)
    path: PathText = Field(".", description="The folder or file to search in.")
    context: int = Field(0, ge=0, le=5, description="How many lines to show after each hit.")
    everything: Everything = False
    offset: int = Field(0, ge=0, description="How many hits to skip, to get the next page.")
    resume_at: PathText = ""

    @property
    def reads_snapshot(self) -> bool:
        return not self.everything

    def subject(self) -> str:
        return f"in {self.path}"  # The pattern may be a quote from a file.

    async def run(self, call: Call) -> Result:
        boundary = call.boundary
        start, files = await boundary.locate(self.path), Files(boundary, self.everything, self.resume_at)
        search = _Search(call, self, await asyncio.to_thread(Pattern, self.pattern))
        await search.through(files, start)
        if files.resume_at:
            raise Refused(f"{self.resume_at} is not in {self.path} now. Search again without `resume_at`.")
        page = search.hits[self.offset : self.offset + limits.PAGE_MATCHES]
        note = search.coverage.summary
        if len(search.hits) > self.offset + len(page):
            note += f" There are more: call again with offset {self.offset + len(page)}."
        elif search.unreached:
            note += (
                f" The search was stopped after {limits.SEARCH_SECONDS} s, and did not reach at least"
                f" {files_named(search.unreached)}. To go on, call again with no offset and with `resume_at` set to"
                f" {search.unreached[0]}"
            )
        note += left_out(files.ignored, boundary) + of_snapshot(boundary, start) + search.coverage.details
        return Result(f"{counted(len(page), 'hit')}. {note}\n{tagged('hits', printable(chr(10).join(page)))}".strip())


@dataclass(frozen=True)
class _Text:
    text: str
    kind: reader.Kind | None = None
    gaps: Sequence[Gap] = ()
    encoding_note: str = ""


class _TimeIsUp(Exception):
    """Unlike TimeoutError, it cannot come from a remote folder."""


class _Search:
    def __init__(self, call: Call, tool: Search, pattern: Pattern) -> None:
        self.hits: list[str] = []
        self.coverage = Coverage()
        self.unreached: list[str] = []
        self._show = call.boundary.show
        self._mask = call.task.mask
        self._pattern = pattern
        self._context = tool.context
        self._wanted = tool.offset + limits.PAGE_MATCHES + 1  # One more than a page, to learn whether there are more.
        self._deadline = time.monotonic() + limits.SEARCH_SECONDS
        self._has_read_one = False  # Until then the time is never up, so that each call gets further.
        self._ahead: deque[tuple[Found, asyncio.Task[_Text | Refused | None]]] = deque()

    async def through(self, files: Files, start: Location) -> None:
        async with aclosing(files.under(start)) as stream:
            try:
                await self._look_at_all(stream)
            except _TimeIsUp:
                files.names_only = True
                await self._note_unreached(stream)
            finally:
                await self._drop_those_ahead()
        self.coverage.hidden = files.unseen.private
        for folder in files.unseen.closed_folders:
            self.coverage.add_unread(f"{self._show(folder)}/", "it is a folder that cannot be opened.")

    async def _look_at_all(self, stream: AsyncIterator[Found]) -> None:
        while len(self.hits) < self._wanted:
            while len(self._ahead) < _READ_AHEAD and (found := await anext(stream, None)):
                self._ahead.append((found, asyncio.create_task(self._text_of(found))))
            if not self._ahead:
                return
            found, pending = self._ahead[0]
            if self._has_read_one and not found.is_folder and time.monotonic() > self._deadline:
                raise _TimeIsUp
            await self._look_at(found, await pending)
            self._ahead.popleft()
            self._has_read_one |= found.content is not None

    async def _note_unreached(self, stream: AsyncIterator[Found]) -> None:
        rest, deadline = [found for found, _ in self._ahead], time.monotonic() + _GRACE_SECONDS
        while time.monotonic() < deadline and (found := await anext(stream, None)):
            rest.append(found)
        self.unreached = [found.path for found in rest if not found.is_folder]

    async def _drop_those_ahead(self) -> None:
        """Cancelling a job ends its child, and a text that is nearly ready serves the next search."""
        tasks = [task for _, task in self._ahead]
        try:
            if tasks:
                await asyncio.wait(tasks, timeout=_GRACE_SECONDS)
        finally:
            for task in tasks:
                task.cancel()

    async def _text_of(self, found: Found) -> _Text | Refused | None:
        if not isinstance(found.content, bytes):
            return found.content
        path, data = found.path, found.content
        if not (kind := reader.kind_of(path, data)):
            return await asyncio.to_thread(self._plain_text, data)
        try:
            document = await masked_document(path, data, self._mask)
        except Refused as refusal:
            return refusal
        if kind is reader.Kind.DATABASE:
            return _Text(document.text, kind, [Gap("Only a database's schema is searched. Use query for its rows.")])
        return _Text(document.text, kind, document.gaps)

    def _plain_text(self, data: bytes) -> _Text | Refused:
        if decoded := decode(self._mask.of_bytes(data)):
            return _Text(with_endings(decoded.text, "\n"), encoding_note=decoded.note)
        return Refused("it is not text, nor a kind of document that can be read.")

    async def _look_at(self, found: Found, text: _Text | Refused | None) -> None:
        path, hits = found.path, list[str]()
        try:
            hits = await self._first_hits(found, text)
        except TimeoutError:
            if self._has_read_one and not found.is_folder:
                raise _TimeIsUp from None
            text = Refused("the pattern takes too long on it. Try a simpler one.")
        self.hits += hits
        if isinstance(text, Refused):
            self.coverage.add_unread(path, str(text))
        elif text:
            self.coverage.add_searched(path, text.gaps)
            if hits and text.encoding_note:
                self.coverage.encodings.append(path + text.encoding_note)

    async def _first_hits(self, found: Found, source: _Text | Refused | None) -> list[str]:
        """Most texts are searched in less time than it takes to hand them to a thread."""

        def within(seconds: float) -> list[str]:
            return list(islice(self._hits_in(found, source, seconds), self._wanted))

        if not isinstance(source, _Text) or len(source.text) < _SHORT_TEXT_CHARS:
            with suppress(TimeoutError):
                return within(_QUICK_SECONDS)
        return await asyncio.to_thread(within, max(self._deadline - time.monotonic(), _GRACE_SECONDS))

    def _hits_in(self, found: Found, source: _Text | Refused | None, seconds: float) -> Iterator[str]:
        if any(self._pattern.spans(unicodedata.normalize("NFC", found.name), seconds)):
            yield f"{found.path}{'/' if found.is_folder else ''}: (the name matches)"
        if not isinstance(source, _Text):
            return
        text = unicodedata.normalize("NFC", source.text).removesuffix("\n")
        markers, number, counted_to = None, 0, 0
        for start, end in self._pattern.spans(text, seconds, has_columns=source.kind is reader.Kind.PDF):
            lines_on = text.count("\n", counted_to, start)
            if number and not lines_on:
                continue
            number, counted_to = (number or 1) + lines_on, start
            if markers is None:
                markers = list(_PART_MARKER.finditer(text)) if source.kind else []
            passed = bisect(markers, start, key=re.Match.start)
            part = f"({markers[passed - 1][1]}) " if passed else ""
            yield f"{found.path}:{number}: {part}{self._excerpt(text, start, end)}"

    def _excerpt(self, text: str, start: int, end: int) -> str:
        first, last = line_start(text, start), line_end(text, end)
        shown_from = max(start - _CONTEXT_CHARS, first)
        shown = text[shown_from:last]
        shown = one_line(shown) if "\n" in shown else shown
        lines = [("…" if shown_from > first else "") + clipped(shown, start - shown_from + 2 * _CONTEXT_CHARS, "…")]
        while len(lines) <= self._context and last < len(text):
            first, last = last + 1, line_end(text, last + 1)
            lines.append(clipped(text[first:last], _CONTEXT_CHARS, "…"))
        return "\n    ".join(lines)
