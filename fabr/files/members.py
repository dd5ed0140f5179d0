"""The files inside a zip or a mail, which are read in place under the same rules as any other file."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from fabr.core import privacy
from fabr.core.errors import Refused
from fabr.core.location import Location
from fabr.core.text import counted, size
from fabr.documents import limits, reader
from fabr.documents.kinds import can_embed
from fabr.documents.values import Member
from fabr.files.boundary import Boundary

_BATCH_BYTES = 20_000_000


@dataclass(frozen=True)
class Container:
    boundary: Boundary
    location: Location
    data: bytes
    depth: int  # 1 for a file on disk, 2 for one inside that, and so on.
    members: list[Member]  # Those that the task may see.
    hidden: int

    @classmethod
    async def open(cls, boundary: Boundary, location: Location, data: bytes, depth: int = 1) -> "Container":
        path = boundary.show(location)
        if depth > limits.ARCHIVE_DEPTH:
            raise Refused(f"{path} is not opened: archives and mail are read only {limits.ARCHIVE_DEPTH} levels deep.")
        whole = cls(boundary, location, data, depth, await reader.members_of(path, data), 0)
        ignore_files = [member for member in whole.members if whole.place_of(member).name == privacy.IGNORE_FILE]
        for member, content in (await whole.unpack(ignore_files)).items():
            if isinstance(content, Refused):
                raise content
            boundary.add_ignore_file(whole.place_of(member), content)
        visible = [member for member in whole.members if not boundary.is_private(whole.place_of(member))]
        return replace(whole, members=visible, hidden=len(whole.members) - len(visible))

    def place_of(self, member: Member) -> Location:
        return self.location / member.path

    def under(self, folder: Location) -> list[Member]:
        return [member for member in self.members if self.place_of(member).within(folder)]

    def member_at(self, location: Location) -> Member | None:
        return next((member for member in self.members if self.place_of(member) == location), None)

    def listing(self, folder: Location) -> str:
        members = self.under(folder)
        hidden = f", and {self.hidden:,} more that are private" if self.hidden and folder == self.location else ""
        lines = [f"It holds {counted(len(members), 'file')}{hidden}. read_file, search and query take these paths:"]
        for member in members:
            closed = f" {member.why_closed}" if member.why_closed else ""
            lines.append(f"{self._show(member)}  ({member.size:,} bytes){closed}")
        return "\n".join(lines)

    async def read(self, location: Location) -> bytes:
        if not (member := self.member_at(location)):
            raise Refused(f"{self.boundary.show(location)} is a folder, not a file.")
        content = (await self.unpack([member]))[member]
        if isinstance(content, Refused):
            raise content
        return content

    @staticmethod
    def batches(members: list[Member]) -> Iterator[list[Member]]:
        """As many as are worth unpacking at once, because each job sends the whole container to a child."""
        batch, total = list[Member](), 0
        for member in members:
            if batch and total + member.size > _BATCH_BYTES:
                yield batch
                batch, total = [], 0
            batch.append(member)
            total += member.size
        if batch:
            yield batch

    async def unpack(self, members: list[Member]) -> dict[Member, bytes | Refused]:
        wanted = [member.path for member in members if not self._refusal(member)]
        unpacked = await reader.unpack(self.boundary.show(self.location), self.data, wanted) if wanted else {}
        return {member: self._refusal(member) or self._checked(member, unpacked[member.path]) for member in members}

    def _checked(self, member: Member, content: bytes | Refused) -> bytes | Refused:
        if isinstance(content, bytes) and privacy.holds_private_key(content):
            return Refused(f"{self._show(member)} holds a private key: no tool can read or change it.")
        return content

    def _refusal(self, member: Member) -> Refused | None:
        if member.size > limits.INPUT_BYTES:
            return Refused(f"{self._show(member)} is too large to read: the limit is {size(limits.INPUT_BYTES)}.")
        return Refused(f"{self._show(member)} {member.why_closed}") if member.why_closed else None

    def _show(self, member: Member) -> str:
        return self.boundary.show(self.place_of(member))


async def container_around(boundary: Boundary, location: Location) -> Container | None:
    """The innermost zip or mail that a path leads into. Raises Refused if that has nothing at the path."""
    place = await boundary.file_above(location)
    if place is None:
        return None
    data, depth = await boundary.read(place, limits.INPUT_BYTES) or b"", 1
    while reader.is_container(place.name, data) or can_embed(place.name, data):
        container = await Container.open(boundary, place, data, depth)
        if boundary.is_private(location):
            raise Refused(f"{boundary.show(location)} is private: no tool can read or change it.")
        if container.under(location):
            return container
        inner = [member for member in container.members if location.within(container.place_of(member))]
        if not inner:
            break
        place = container.place_of(inner[0])
        data, depth = await container.read(place), depth + 1
    raise Refused(f"{boundary.show(location)} does not exist. Read {boundary.show(place)} to see what it holds.")
