"""The digest by which a version of a file is known."""

import hashlib


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
