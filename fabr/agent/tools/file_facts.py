"""What a listing can tell only by reading files: when photos were taken, and hashes."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from fabr.core.errors import Refused
from fabr.core.location import Location
from fabr.core.text import size
from fabr.documents import limits, reader
from fabr.documents.kinds import HEIC_ENDINGS
from fabr.files.boundary import Boundary
from fabr.files.folder import Entry, Kind
from fabr.files.placeholders import placeholder_of

# docs/documents.md states these limits.
HASH_SECONDS = 60
HASHED_BYTES = 2_000_000_000
_START_BYTES = 32_768
_END_BYTES = 131_072
_LARGEST_PHOTO_BYTES = 200_000_000
_PHOTOS_AT_ONCE = 32
_HASHES_AT_ONCE = 4

_PHOTOS = (*HEIC_ENDINGS, ".jpg", ".jpeg", ".png", ".tif", ".tiff", ".webp", ".avif", ".dng", ".cr2", ".nef", ".arw")


async def dates_taken(boundary: Boundary, entries: Sequence[Entry], seconds: float) -> dict[Location, str | None]:
    """For each photo. It is empty if the photo has none, and None if it was not read, as when time ran out."""
    photos = [entry for entry in entries if entry.kind is Kind.FILE and entry.location.name.lower().endswith(_PHOTOS)]
    dates: dict[Location, str | None] = dict.fromkeys(photo.location for photo in photos)
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            for first in range(0, len(photos), _PHOTOS_AT_ONCE):
                batch = photos[first : first + _PHOTOS_AT_ONCE]
                dates |= await _dates_in(boundary, batch, _START_BYTES, 0)
                batch = [photo for photo in batch if dates[photo.location] == "" and photo.size > _START_BYTES]
                dates |= await _dates_in(boundary, batch, _END_BYTES, _END_BYTES)
                for photo in batch:  # Only HEIC may keep its metadata anywhere.
                    is_heic = photo.location.name.lower().endswith(HEIC_ENDINGS)
                    if is_heic and dates[photo.location] == "" and photo.size > 2 * _END_BYTES:
                        dates |= await _dates_in(boundary, [photo], limits.INPUT_BYTES, 0)
    return dates


async def _dates_in(boundary: Boundary, photos: list[Entry], start: int, end: int) -> dict[Location, str | None]:
    """By so many bytes from the start and the end of each."""
    ends = await asyncio.gather(*(_ends_of(boundary, photo, start, end) for photo in photos))
    read = {photo.location: one for photo, one in zip(photos, ends, strict=True) if one}
    dates: dict[Location, str | None] = dict.fromkeys(photo.location for photo in photos)
    with suppress(Refused):
        dates.update(zip(read, await reader.dates_taken(list(read.values())), strict=True))
    return dates


async def _ends_of(boundary: Boundary, photo: Entry, start: int, end: int) -> tuple[bytes, int, bytes] | None:
    """Its start, the length of what is skipped, and its end."""
    if photo.size > _LARGEST_PHOTO_BYTES or placeholder_of(photo):
        return None
    folder, offset = boundary.folder_of(photo.location), max(start, photo.size - end)
    try:
        first = await folder.read(photo.location, start)
        if not end or photo.size <= start:
            return first, 0, b""
        return first, offset - start, await folder.read(photo.location, end, offset)
    except OSError:
        return None


@dataclass
class Hashes:
    digests: dict[Location, str] = field(default_factory=dict)
    why_not: dict[Location, str] = field(default_factory=dict)

    def groups(self, entries: Sequence[Entry]) -> list[list[Location]]:
        """Files with the same content. Empty ones have no content to share."""
        by_digest: dict[str, list[Location]] = {}
        for entry in entries:
            if entry.size and entry.location in self.digests:
                by_digest.setdefault(self.digests[entry.location], []).append(entry.location)
        return [group for group in by_digest.values() if len(group) > 1]


def may_be_copies(entries: Sequence[Entry]) -> list[Entry]:
    """Only a file that shares its size with another can be a copy."""
    files = [entry for entry in entries if entry.kind is Kind.FILE and entry.size]
    sizes = Counter(file.size for file in files)
    return sorted((file for file in files if sizes[file.size] > 1), key=lambda file: file.size)


async def hashes_of(boundary: Boundary, entries: Sequence[Entry]) -> Hashes:
    """In their order, for as long as there is time."""
    files = list(dict.fromkeys(entry for entry in entries if entry.kind is Kind.FILE))
    hashes, pending = Hashes(why_not=dict.fromkeys((file.location for file in files), "out of time")), iter(files)

    async def work() -> None:
        for file in pending:
            if placeholder_of(file):  # Their bytes are alike whatever they stand for, or would be downloaded.
                hashes.why_not[file.location] = "its content is not here"
                continue
            if file.size > HASHED_BYTES:
                hashes.why_not[file.location] = f"over {size(HASHED_BYTES)}"
                continue
            try:
                hashes.digests[file.location] = await boundary.folder_of(file.location).digest(file.location)
                del hashes.why_not[file.location]
            except OSError as error:
                hashes.why_not[file.location] = error.strerror or "cannot be read"

    with suppress(TimeoutError):
        async with asyncio.timeout(HASH_SECONDS):
            await asyncio.gather(*(work() for _ in range(_HASHES_AT_ONCE)))
    return hashes
