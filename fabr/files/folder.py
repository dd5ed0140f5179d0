"""The one interface to a source's files, wherever they are."""

import stat
from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import BinaryIO, NamedTuple, Protocol

from fabr.core.location import Location
from fabr.files.ignore import FileAbove


class Kind(StrEnum):
    FILE = "file"
    FOLDER = "folder"
    LINK = "link"
    OTHER = "special file"


KINDS = {stat.S_IFREG: Kind.FILE, stat.S_IFDIR: Kind.FOLDER, stat.S_IFLNK: Kind.LINK}


class Entry(NamedTuple):  # A tuple, because thousands are made and compared at each scan.
    location: Location
    kind: Kind
    size: int
    mode: int
    modified: float
    identity: str = ""  # Stays the same through a move, where the source can tell.
    links: int = 1  # How many names the file has, where the source can tell.
    is_dataless: bool = False  # macOS keeps its content in the cloud, and would download it for a read.

    @property
    def is_read_only(self) -> bool:
        return not self.mode & stat.S_IWUSR


class BackupCopy(NamedTuple):
    """The backup copy that `swap` keeps of the old file, because an editor may still write to it."""

    data: bytes
    in_use: bool  # A program has it open for writing.
    final: bool  # It has been left alone for long enough that no more will come.


class ChangedMeanwhile(Exception):
    """The file is not as the writer last saw it."""


@dataclass(frozen=True)
class Mount:
    """A source as a task sees it."""

    root: Location
    inside: Location | None = None  # Where the source's folder is in the workspace, whose rules then hold for it too.


class Folder(Protocol):
    """Only `resolve` follows links, so resolve a location before using it. Failures are OSErrors.

    Each change is atomic and durable. `draft` names the file that it keeps beside `location` meanwhile, so that
    the caller can find what a crash left.
    """

    ignores_case: bool

    async def resolve(self, location: Location) -> Location | None:
        """Where the path really leads, spelled as on disk. None if that is outside the source, or private."""

    async def ignore_files_above(self) -> list[FileAbove]:
        """Those in the folders above the source's root, which hold for it too."""

    async def stat(self, location: Location) -> Entry | None: ...

    async def stat_many(self, locations: Sequence[Location]) -> list[Entry | None]:
        """None too for what cannot be looked at."""

    async def entries(self, folder: Location) -> list[Entry]:
        """What is directly inside, by name."""

    async def names(self, folder: Location) -> list[str]:
        """Only the names of what is directly inside, in any order. In a large folder, that is much quicker."""

    async def find(self, wanted: Callable[[str], bool], enter: Callable[[str], bool]) -> list[Location]:
        """The files whose names are `wanted`, in the folders whose names pass `enter`."""

    async def read(self, location: Location, limit: int, offset: int = 0) -> bytes:
        """The first `limit` bytes from `offset`."""

    async def read_many(self, locations: Sequence[Location], limit: int) -> list[bytes | OSError]: ...

    def chunks(self, location: Location) -> AsyncIterator[bytes]: ...

    async def digest(self, location: Location) -> str: ...

    async def create(
        self, location: Location, content: BinaryIO, draft: str, mode: int | None = None, modified: float | None = None
    ) -> None:
        """Raises FileExistsError where it would replace something."""

    async def replace(self, location: Location, content: BinaryIO, draft: str, expected: str) -> None:
        """Keeps the mode. Raises ChangedMeanwhile unless the file has the `expected` digest and no other writer."""

    async def append_line(self, location: Location, line: bytes) -> None:
        """Makes the file if it is missing, and first ends a last line that was cut short."""

    async def discard(self, location: Location, draft: str, expected: str) -> None:
        """Removes a file, on the terms of `replace`."""

    async def swap(self, location: Location, content: BinaryIO, draft: str) -> None:
        """Replaces a file whatever it holds, and keeps the old one as a backup copy."""

    async def backup_copy(self, folder: Location, draft: str, limit: int) -> BackupCopy | None: ...

    async def forget_backup_copy(self, folder: Location, draft: str) -> None: ...

    async def set_mode(self, location: Location, mode: int) -> None: ...

    async def make_folder(self, location: Location, mode: int | None = None) -> None: ...

    async def move(self, location: Location, destination: Location) -> None:
        """Raises FileExistsError where it would replace something, and EXDEV if it leads to another file system."""

    async def disk_of(self, location: Location) -> str:
        """Its machine's name for the file system that it is on, or would be made on."""

    async def remove_folder(self, location: Location) -> None:
        """Only if it is empty."""


def differ_in_case(one: Location, other: Location) -> bool:
    """Whether they are two spellings of one name in one folder."""
    return one != other and one.parent == other.parent and one.name.casefold() == other.name.casefold()


async def is_listed(folder: Folder, location: Location) -> bool:
    """Unlike `stat`, it minds letter case on every disk."""
    return any(entry.location == location for entry in await folder.entries(location.parent))
