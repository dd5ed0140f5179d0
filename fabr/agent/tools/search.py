"""The search tool."""

import asyncio
import time
import unicodedata
from collections.abc import AsyncIterator
from contextlib import suppress

import regex
from pydantic import Field

from fabr.agent.prompt import clipped, tagged
from fabr.agent.tools.base import Call, PathText, Tool
from fabr.agent.tools.read import Everything, any_text_of, content_of, examples, existing, left_out, of_snapshot
from fabr.core import limits
from fabr.core.errors import Refused
from fabr.core.location import Location
from fabr.core.mask import Mask
from fabr.core.text import counted, printable
from fabr.files.boundary import Boundary
from fabr.files.folder import Entry, Kind
from fabr.ledger.conversations import Result

_CONTEXT_CHARS = 120
_MOST_REPEATS = 1_000


class Search(Tool):
    """Find lines, in documents too, and names of files and folders, in any letter case. The pattern is tried both as
    plain text and as a Python regular expression, on one line at a time. Each hit is `path:line: text`."""

    name = "search"
    pattern: str = Field(min_length=1, max_length=1_000)
    path: PathText = Field(".", description="The folder or file to search in.")
    context: int = Field(0, ge=0, le=5, description="How many lines to show after each hit.")
    everything: Everything = False
    offset: int = Field(0, ge=0, description="How many hits to skip, to get the next page.")

    @property
    def reads_snapshot(self) -> bool:
        return not self.everything

    def subject(self) -> str:
        return f"in {self.path}"  # The pattern may be a quote from a file.

    async def run(self, call: Call) -> Result:
        wanted = self.offset + limits.PAGE_MATCHES + 1  # One more than a page, to learn whether there are more.
        search = _Search(call.boundary, call.task.mask, _compiled(self.pattern), self.context, wanted)
        note, ignored = "", list[Entry]()
        try:
            await search.under(await call.boundary.locate(self.path), None if self.everything else ignored)
        except TimeoutError:
            note = f" The search was stopped after {limits.SEARCH_SECONDS} s, so narrow its path or pattern."
        page = search.hits[self.offset : self.offset + limits.PAGE_MATCHES]
        if len(search.hits) > self.offset + len(page):
            note = f" There are more: call again with offset {self.offset + len(page)}."
        note += left_out(ignored, call.boundary) + of_snapshot(call.boundary, call.boundary.spelled(self.path))
        if search.unread:
            named = examples(search.unread)
            note += f" Searched by name only, as not readable text: {counted(len(search.unread), 'file')} ({named})."
        return Result(f"{counted(len(page), 'hit')}.{note}\n{tagged('hits', printable(chr(10).join(page)))}".strip())


def _compiled(pattern: str) -> regex.Pattern[str]:
    """Matches the pattern as plain text too, so that `$100` and `(draft` find what they say."""
    pattern = unicodedata.normalize("NFC", pattern)
    literal, repeats = regex.escape(pattern), 1
    for count in regex.findall(r"\{(\d+)", pattern):  # The engine unrolls these, at a cost in memory.
        repeats *= max(int(count), 1)
    if repeats <= _MOST_REPEATS:
        with suppress(regex.error, RecursionError):
            return regex.compile(f"{pattern}|{literal}", regex.IGNORECASE)
    return regex.compile(literal, regex.IGNORECASE)


class _Search:
    def __init__(self, boundary: Boundary, mask: Mask, pattern: regex.Pattern[str], context: int, wanted: int) -> None:
        self.hits: list[str] = []
        self.unread: list[str] = []
        self._boundary = boundary
        self._mask = mask
        self._pattern = pattern
        self._context = context
        self._wanted = wanted
        self._deadline = time.monotonic() + limits.SEARCH_SECONDS

    async def under(self, start: Location, ignored: list[Entry] | None) -> None:
        async for location in self._files(start, ignored):
            if len(self.hits) >= self._wanted:
                return
            try:
                text = await any_text_of(location.name, await content_of(self._boundary, location), self._mask)
            except (Refused, OSError):
                text = None
            if text is None:
                self.unread.append(self._boundary.show(location))
            await asyncio.to_thread(self._look_in, location, text or "")

    async def _files(self, start: Location, ignored: list[Entry] | None) -> AsyncIterator[Location]:
        if (await existing(self._boundary, start)).kind is not Kind.FOLDER:
            yield start
            return
        async for entry in self._boundary.walk(start, ignored):
            if entry.kind is Kind.FILE:
                yield entry.location
            elif entry.kind is Kind.FOLDER:
                self._look_at_name(entry.location, "/")

    def _look_at_name(self, location: Location, mark: str = "") -> None:
        if self._find(unicodedata.normalize("NFC", location.name)):
            self.hits.append(f"{self._boundary.show(location)}{mark}: (the name matches)")

    def _look_in(self, location: Location, text: str) -> None:
        self._look_at_name(location)
        lines = unicodedata.normalize("NFC", text).removesuffix("\n").split("\n") if text else []
        for number, line in enumerate(lines, 1):
            if len(self.hits) >= self._wanted:
                return
            if found := self._find(line):
                start, end = max(found.start() - _CONTEXT_CHARS, 0), found.start() + 2 * _CONTEXT_CHARS
                hit = ("…" if start else "") + clipped(line[start:], end - start, "…")
                following = lines[number : number + self._context]
                after = "".join(f"\n    {clipped(later, _CONTEXT_CHARS, '…')}" for later in following)
                self.hits.append(f"{self._boundary.show(location)}:{number}: {hit}{after}")

    def _find(self, text: str) -> regex.Match[str] | None:
        left = self._deadline - time.monotonic()
        if left <= 0:
            raise TimeoutError
        return self._pattern.search(text, timeout=left, concurrent=True)
