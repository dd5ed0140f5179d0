"""The files that a search goes through, in order, with those inside zips and mail."""

from collections.abc import AsyncGenerator, AsyncIterator
from dataclasses import dataclass

from fabr.agent.tools.read import content_of, existing
from fabr.core.errors import Refused
from fabr.core.location import Location
from fabr.core.text import size
from fabr.documents import limits, reader
from fabr.documents.values import Member
from fabr.files.boundary import Boundary, Unseen
from fabr.files.folder import Entry, Kind
from fabr.files.members import Container, container_around
from fabr.files.placeholders import placeholder_of


@dataclass(frozen=True)
class Found:
    name: str
    path: str  # As it is shown.
    content: bytes | Refused | None = None  # None if only the name is to be searched, as for a folder or a zip.
    is_folder: bool = False


class Files:
    def __init__(self, boundary: Boundary, everything: bool, resume_at: str) -> None:
        self.ignored: list[Entry] = []
        self.unseen = Unseen()
        self.resume_at = resume_at  # It is emptied once it is reached.
        self.names_only = False  # Set it to learn what is left without reading it.
        self._boundary = boundary
        self._everything = everything
        self._unpacked_bytes = self._unpacked_files = 0  # From the present file on disk, at all depths.

    async def under(self, start: Location) -> AsyncGenerator[Found]:
        if container := await container_around(self._boundary, start):
            async for found in self._inside(container, container.under(start)):
                yield found
            return
        async for entry in self._entries(start):
            if not self._is_wanted(entry.location):
                continue
            if entry.kind is Kind.FOLDER or self.names_only:
                yield self._found(entry.location, is_folder=entry.kind is Kind.FOLDER)
                continue
            self._unpacked_bytes = self._unpacked_files = 0
            async for found in self._with_members(entry.location, await self._content(entry), depth=1):
                yield found

    async def _entries(self, start: Location) -> AsyncIterator[Entry]:
        if (entry := await existing(self._boundary, start)).kind is not Kind.FOLDER:
            yield entry
            return
        async for entry in self._boundary.walk(start, None if self._everything else self.ignored, unseen=self.unseen):
            yield entry

    def _found(self, location: Location, content: bytes | Refused | None = None, is_folder: bool = False) -> Found:
        return Found(location.name, self._boundary.show(location), content, is_folder)

    def _is_wanted(self, location: Location) -> bool:
        """Before the place to resume at, only the folders and containers on the way there are."""
        if not self.resume_at:
            return True
        path = self._boundary.show(location)
        if path == self.resume_at:
            self.resume_at = ""
        return not self.resume_at or self.resume_at.startswith(f"{path}/")

    async def _content(self, entry: Entry) -> bytes | Refused:
        if placeholder := placeholder_of(entry):  # Reading each would download a whole cloud folder.
            return placeholder.refusal(self._boundary.show(entry.location))
        try:
            return await content_of(self._boundary, entry.location, entry)
        except Refused as refusal:
            return refusal
        except OSError as error:
            return Refused(f"it cannot be opened ({error.strerror or error}).")

    async def _with_members(self, location: Location, content: bytes | Refused, depth: int) -> AsyncIterator[Found]:
        if isinstance(content, Refused) or not reader.is_container(location.name, content):
            yield self._found(location, content)
            return
        try:
            container = await Container.open(self._boundary, location, content, depth)
            self._count_unpacked(container)
        except Refused as refusal:
            yield self._found(location, refusal)
            return
        if not self.resume_at:
            self.unseen.private += container.hidden
            yield self._found(location, content if reader.kind_of(location.name, content) is reader.Kind.MAIL else None)
        async for found in self._inside(container, container.members):
            yield found

    def _count_unpacked(self, container: Container) -> None:
        """Each zip in a zip may keep to the limits while all of them together do not."""
        self._unpacked_bytes += sum(member.size for member in container.members)
        self._unpacked_files += len(container.members)
        if self._unpacked_bytes > limits.UNPACKED_BYTES or self._unpacked_files > limits.ARCHIVE_MEMBERS:
            most = f"{size(limits.UNPACKED_BYTES)} or {limits.ARCHIVE_MEMBERS:,} files"
            raise Refused(f"with the archive around it, it unpacks to over {most}. Search it by its own path.")

    async def _inside(self, container: Container, members: list[Member]) -> AsyncIterator[Found]:
        paths = [self._boundary.show(container.place_of(member)) for member in members]
        first = next((at for at, path in enumerate(paths) if f"{self.resume_at}/".startswith(f"{path}/")), 0)
        for batch in container.batches(members[first:]):
            contents = {} if self.names_only else await container.unpack(batch)
            for member in batch:
                location = container.place_of(member)
                if not self._is_wanted(location):
                    continue
                if self.names_only:
                    yield self._found(location)
                    continue
                async for found in self._with_members(location, contents[member], container.depth + 1):
                    yield found
