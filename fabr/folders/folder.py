"""The one interface to a source's files, wherever they are."""

from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from fabr.core.location import Location


class Kind(StrEnum):
    FILE = "file"
    FOLDER = "folder"
    LINK = "link"
    OTHER = "special file"


@dataclass(frozen=True)
class Entry:
    location: Location
    kind: Kind
    size: int
    mode: int
    modified: float


class ChangedMeanwhile(Exception):
    """The file is not as the writer last saw it."""


class Folder(Protocol):
    """Only `resolve` follows links, so resolve a location before using it. Failures are OSErrors."""

    ignores_case: bool

    async def resolve(self, location: Location) -> Location | None:
        """Where the path really leads, spelled as on disk. None if that is outside the source, or private."""

    async def stat(self, location: Location) -> Entry | None: ...

    async def entries(self, folder: Location) -> list[Entry]:
        """What is directly inside, by name."""

    async def find(self, wanted: Callable[[str], bool], enter: Callable[[str], bool]) -> list[Location]:
        """The files whose names are `wanted`, in the folders whose names pass `enter`."""

    async def read(self, location: Location, limit: int) -> bytes:
        """The first `limit` bytes."""

    async def read_many(self, locations: Sequence[Location], limit: int) -> list[bytes | OSError]: ...

    def chunks(self, location: Location) -> AsyncIterator[bytes]: ...

    async def write(self, location: Location, data: bytes, replacing: bytes | None) -> None:
        """Atomic and durable. Keeps the mode. Raises ChangedMeanwhile unless the file holds `replacing`."""

    async def make_folder(self, location: Location) -> None: ...

    async def move(self, location: Location, destination: Location) -> None:
        """Raises FileExistsError where it would replace something."""

    async def remove(self, location: Location) -> None:
        """Removes a file or an empty folder."""
