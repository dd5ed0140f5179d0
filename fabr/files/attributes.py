"""What a local file has besides its bytes and mode: its owner, its extended attributes, such as its tags, and on macOS
its date of creation. They are given as text, which the journal can keep."""

import json
import os
from contextlib import suppress
from pathlib import Path


def read(path: Path) -> str:
    import xattr  # Python's own functions are for Linux alone. Most commands do without this.

    status, extended = path.lstat(), {}
    with suppress(OSError):  # Not every file system has them.
        for name in xattr.listxattr(path, symlink=True):
            extended[name] = xattr.getxattr(path, name, symlink=True).hex()
    created = getattr(status, "st_birthtime", None)
    return json.dumps({"owner": [status.st_uid, status.st_gid], "extended": extended, "created": created})


def write(path: Path, attributes: str) -> None:
    """As far as this user may set them."""
    import xattr

    kept = json.loads(attributes)
    with suppress(OSError):
        os.chown(path, *kept["owner"], follow_symlinks=False)
    for name, value in kept["extended"].items():
        with suppress(OSError):
            xattr.setxattr(path, name, bytes.fromhex(value), symlink=True)
    if created := kept.get("created"):
        with suppress(OSError):
            status = path.lstat()
            # macOS moves the date of creation back to any earlier date of change, and never forward again.
            os.utime(path, (created, created), follow_symlinks=False)
            os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns), follow_symlinks=False)
