"""When a photo was taken. Nothing else of its metadata, such as the place, leaves this module.

The metadata is found by its signature, because Pillow opens most formats only if it has the whole file.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import islice

from PIL import ExifTags, Image

_EXIF = re.compile(rb"II\*\0|MM\0\*")
_EXIF_BLOCKS = 4  # The signature may also occur by chance.
_TAGS = (ExifTags.Base.DateTimeOriginal, ExifTags.Base.DateTimeDigitized)  # `DateTime` is that of the last edit.
# XMP has it as an attribute or an element, and Windows writes it into a PNG as text.
_AS_TEXT = [
    re.compile(name + rb"[=\"'>\s\0]+(\d{4}[-:\dT ]{6,12})")
    for name in (rb"exif:DateTimeOriginal", rb"photoshop:DateCreated", rb"tEXtCreation Time")
]
_DATE = re.compile(r"\s*(\d{4})[-:/.](\d\d)[-:/.](\d\d)(?:[ T](\d\d):(\d\d))?")


def taken(data: bytes) -> str:
    """Such as `2019-07-21 14:03`, or empty. `data` may be only the start of the file."""
    for written in _written_dates(data):
        if parts := _DATE.match(written):
            year, month, day, hour, minute = (int(part or 0) for part in parts.groups())
            with suppress(ValueError):  # A camera whose clock was never set writes zeros.
                return f"{datetime(year, month, day, hour, minute):%Y-%m-%d{' %H:%M' if parts[4] else ''}}"
    return ""


def taken_by_ends(start: bytes, gap: int, end: bytes) -> str:
    """A TIFF file counts positions from its start, so the `gap` that was not read keeps its length."""
    return taken(start + bytes(gap if _EXIF.match(start) else 0) + end)


def _written_dates(data: bytes) -> Iterator[str]:
    for block in islice(_EXIF.finditer(data), _EXIF_BLOCKS):
        yield from _exif_dates(data[block.start() :])
    for pattern in _AS_TEXT:
        if found := pattern.search(data):
            yield found[1].decode()


def _exif_dates(block: bytes) -> list[str]:
    try:
        exif = Image.Exif()
        exif.load(block)
        values = [tags.get(tag) for tag in _TAGS for tags in (exif.get_ifd(ExifTags.IFD.Exif), exif)]
    except Exception:  # Pillow raises errors of many types, and damaged metadata must not hide a photo.
        return []
    return [value.decode(errors="replace") if isinstance(value, bytes) else str(value) for value in values]
