"""The tool that lists a folder."""

from datetime import date

from pydantic import Field

from fabr.agent.tools.base import Call, PathText, Tool
from fabr.agent.tools.read import Everything, existing, left_out, of_snapshot
from fabr.core import limits
from fabr.core.errors import Refused
from fabr.core.text import counted
from fabr.files.boundary import Boundary
from fabr.files.folder import Entry, Kind
from fabr.ledger.conversations import Result


class ListDir(Tool):
    """List a folder, with each file's size and the day it was last changed. Folders end in `/`."""

    name = "list_dir"
    path: PathText
    recursive: bool = False
    everything: Everything = False
    offset: int = Field(0, ge=0, description="How many entries to skip.")

    @property
    def reads_snapshot(self) -> bool:
        return self.recursive and not self.everything

    async def run(self, call: Call) -> Result:
        boundary = call.boundary
        folder = await boundary.locate(self.path)
        if (found := await existing(boundary, folder)).kind is not Kind.FOLDER:
            raise Refused(f"{self.path} is a {found.kind}, not a folder.")
        (_, hidden), ignored = await boundary.entries(folder), list[Entry]()
        entries = [entry async for entry in boundary.walk(folder, None if self.everything else ignored, self.recursive)]
        page = entries[self.offset : self.offset + limits.PAGE_ENTRIES]
        end = self.offset + len(page)
        summary = f"{boundary.show(folder)} has {counted(len(entries), 'entry', 'entries')}"
        summary += f", and {hidden} more that are private or Fabr's own." if hidden else "."
        if end < len(entries):
            summary += f" For those after the first {end:,}, call again with offset {end}."
        summary += left_out(ignored, boundary) + of_snapshot(boundary, folder)
        return Result("\n".join([summary, *(describe_entry(entry, boundary) for entry in page)]))


def describe_entry(entry: Entry, boundary: Boundary, dated: bool = True) -> str:
    path = boundary.show(entry.location).replace("\n", "\\n")
    if entry.kind is Kind.FILE:
        day = f", {date.fromtimestamp(entry.modified)}" if dated else ""
        return f"{path}  ({entry.size:,} bytes{day})"
    return f"{path}/" if entry.kind is Kind.FOLDER else f"{path}  ({entry.kind})"
