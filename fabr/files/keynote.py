"""Telling a Keynote presentation from a private key. The names of both end in `.key`."""

from fabr.core import privacy
from fabr.core.location import Location
from fabr.files.folder import Folder, Kind


async def is_keynote(files: Folder, location: Location) -> bool:
    """False for a link, and for what cannot be read. Only a file's first bytes are read, so no key is fetched."""
    try:
        entry = await files.stat(location)
        if entry and entry.kind is Kind.FILE:
            return privacy.is_keynote_file(await files.read(location, privacy.KEYNOTE_HEAD_BYTES))
        if entry and entry.kind is Kind.FOLDER:
            return privacy.is_keynote_package(child.location.name for child in await files.entries(location))
    except OSError:
        return False
    return False


async def is_hidden(files: Folder, location: Location) -> bool:
    """As `privacy.is_hidden`, after a look at each name that ends in `.key`. A missing file is not a key."""
    places = privacy.named_like_keys(location)
    harmless = [place for place in places if not await files.stat(place) or await is_keynote(files, place)]
    return privacy.is_hidden(location, harmless)
