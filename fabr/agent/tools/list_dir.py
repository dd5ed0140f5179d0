"""The tool that lists a folder."""

from collections.abc import Sequence
from datetime import date

from pydantic import Field

from fabr.agent import other_folders
from fabr.agent.tools import file_facts
from fabr.agent.tools.base import Call, PathText, Tool
from fabr.agent.tools.read import Everything, examples, existing, left_out, of_snapshot
from fabr.core import limits
from fabr.core.errors import Refused
from fabr.core.location import Location
from fabr.core.text import counted
from fabr.files.boundary import Boundary
from fabr.files.folder import Entry, Kind
from fabr.files.placeholders import placeholders_among
from fabr.ledger.conversations import Result

_PHOTO_SECONDS = 20
_FILES_WITH_WHOLE_HASHES = 20
_SHORT_HASH = 12


class ListDir(Tool):
    """List a folder, with each file's size and the day it was last changed. Folders end in `/`."""

    name = "list_dir"
    path: PathText
    recursive: bool = False
    everything: Everything = False
    hashes: bool = Field(False, description="Find duplicates.")
    offset: int = Field(0, ge=0, description="How many entries to skip.")

    @property
    def reads_snapshot(self) -> bool:
        return self.recursive and not self.everything and not self.hashes

    async def run(self, call: Call) -> Result:
        boundary = call.boundary
        await other_folders.refuse_listing_above(boundary, self.path)
        folder = await boundary.locate(self.path)
        if await boundary.file_above(folder) or (await existing(boundary, folder)).kind is not Kind.FOLDER:
            raise Refused(f"{self.path} is not a folder. read_file lists what a zip or a mail holds.")
        (_, hidden), ignored = await boundary.entries(folder), list[Entry]()
        entries = [entry async for entry in boundary.walk(folder, None if self.everything else ignored, self.recursive)]
        page = entries[self.offset : self.offset + limits.PAGE_ENTRIES]
        end = self.offset + len(page)
        summary = f"{boundary.show(folder)} has {counted(len(entries), 'entry', 'entries')}"
        if boundary.is_on_the_way(folder):
            summary += " that the plan covers. Any others are not shown."
        else:
            summary += f", and {hidden} more that are private or Fabr's own." if hidden else "."
        if end < len(entries):
            summary += f" For those after the first {end:,}, call again with offset {end}."
        summary += left_out(ignored, boundary) + of_snapshot(boundary, folder)
        facts = await photo_facts(boundary, page, _PHOTO_SECONDS)
        if facts:
            summary += " A photo's first date is only when its file was changed or copied."
        absent = await placeholders_among(page, boundary.folder_of)
        facts |= {place: f", {placeholder.what}" for place, placeholder in absent.items()}
        summary += "".join(f" For a file that is {one.what}: {one.fix}" for one in dict.fromkeys(absent.values()))
        if self.hashes:
            summary += await self._compare(boundary, entries, page, facts)
        lines = [describe_entry(entry, boundary, facts.get(entry.location, "")) for entry in page]
        return Result("\n".join([summary, *lines]))

    async def _compare(
        self, boundary: Boundary, entries: list[Entry], page: list[Entry], facts: dict[Location, str]
    ) -> str:
        """Adds the hashes of the page to `facts`. With the first page, says which of all the files are the same."""
        alike = [] if self.offset else file_facts.may_be_copies(entries)
        hashes = await file_facts.hashes_of(boundary, [*alike, *page])
        digits = None if len(page) <= _FILES_WITH_WHOLE_HASHES else _SHORT_HASH
        told = {place: f", sha256 {digest[:digits]}" for place, digest in hashes.digests.items()}
        told |= {place: f", not hashed: {why}" for place, why in hashes.why_not.items()}
        facts |= {place: facts.get(place, "") + text for place, text in told.items()}
        if self.offset:
            return ""
        unknown = [boundary.show(entry.location) for entry in alike if entry.location in hashes.why_not]
        doubt = f"Not hashed, and so perhaps copies too: {len(unknown):,} ({examples(unknown)}).\n" if unknown else ""
        return f"\n{_same_content(hashes.groups(alike), boundary)}\n{doubt}"


def _same_content(groups: list[list[Location]], boundary: Boundary) -> str:
    if not groups:
        return "No two files that were compared have the same content. Empty files are not compared."
    lines, room = [f"{counted(len(groups), 'group')} of files with the same content:"], limits.PAGE_ENTRIES
    for group in groups:
        if room < 2:
            lines.append("The other groups are not named. Find them by their hashes, on this page and the next ones.")
            break
        more = f" = {len(group) - room:,} more" if len(group) > room else ""
        lines.append("- " + " = ".join(_one_line(place, boundary) for place in group[:room]) + more)
        room -= len(group)
    return "\n".join(lines)


async def photo_facts(boundary: Boundary, entries: Sequence[Entry], seconds: float) -> dict[Location, str]:
    """What `describe_entry` adds for each photo."""
    dates = await file_facts.dates_taken(boundary, entries, seconds)
    return {place: f", taken {day}" if day else ", date taken not read" for place, day in dates.items() if day != ""}


def _one_line(location: Location, boundary: Boundary) -> str:
    return boundary.show(location).replace("\n", "\\n")


def describe_entry(entry: Entry, boundary: Boundary, facts: str = "", dated: bool = True) -> str:
    path = _one_line(entry.location, boundary)
    if entry.kind is Kind.FILE:
        day = f", {date.fromtimestamp(entry.modified)}" if dated else ""
        lock = ", read-only" if entry.is_read_only else ""
        return f"{path}  ({entry.size:,} bytes{day}{lock}{facts})"
    return f"{path}/" if entry.kind is Kind.FOLDER else f"{path}  ({entry.kind})"
