"""What a change does to a file's text, from the versions in the blob store."""

from fabr.core import limits
from fabr.core.changes import Effect
from fabr.core.location import Location
from fabr.core.mask import Mask
from fabr.core.text import one_line
from fabr.documents.changes.diff import compared
from fabr.home.blobs import Blobs


async def diff_of(effect: Effect, folder: Location, blobs: Blobs, mask: Mask, context: int = 3) -> str:
    """Empty for a folder, and for a file that was only moved."""
    if effect.before == effect.after:
        return ""
    versions = [digest for digest in (effect.before, effect.after) if digest]
    if not all(map(blobs.has, versions)):
        body = "(these versions have been freed)"
    elif max(map(blobs.size, versions)) > limits.FILE_BYTES:
        body = "(too large to show)"
    else:
        before, after = [await blobs.read(digest) if digest else b"" for digest in (effect.before, effect.after)]
        body = await compared(effect.location.name, before, after, mask, context)
    old = one_line((effect.origin or effect.location).seen_from(folder)) if effect.before else "/dev/null"
    new = one_line(effect.location.seen_from(folder)) if effect.after else "/dev/null"
    return f"--- {old}\n+++ {new}\n{body}".rstrip("\n")
