"""A local file's owner and extended attributes, such as its tags, as text that the journal can keep."""

import json
import os
import sys
from contextlib import suppress
from pathlib import Path


def read(path: Path) -> str:
    status, extended = path.lstat(), {}
    if sys.platform == "linux":
        with suppress(OSError):  # Not every file system has them.
            for name in os.listxattr(path, follow_symlinks=False):
                extended[name] = os.getxattr(path, name, follow_symlinks=False).hex()
    return json.dumps({"owner": [status.st_uid, status.st_gid], "extended": extended})


def write(path: Path, attributes: str) -> None:
    """As far as this user may set them."""
    kept = json.loads(attributes)
    with suppress(OSError):
        os.chown(path, *kept["owner"], follow_symlinks=False)
    if sys.platform == "linux":
        for name, value in kept["extended"].items():
            with suppress(OSError):
                os.setxattr(path, name, bytes.fromhex(value), follow_symlinks=False)
