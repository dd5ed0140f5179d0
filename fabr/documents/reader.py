"""Reads documents for the model's tools. Every failure is `Refused`, and no parser runs in this process."""

import asyncio
import base64
import hashlib
from collections.abc import Mapping
from typing import Any

from fabr.core.errors import Refused
from fabr.core.text import shorten, size
from fabr.documents import limits
from fabr.documents.children import in_child
from fabr.documents.kinds import Kind, kind_of
from fabr.documents.values import DateOrder, DecimalMark, Document, Gap, Hints, Picture

__all__ = ["DateOrder", "DecimalMark", "Kind", "Picture", "document_of", "kind_of", "picture_of", "query", "text_of"]

# A cache, so that reading the next page or searching again does not parse a document again. The oldest comes first.
_recent: dict[bytes, Document] = {}


async def text_of(name: str, data: bytes, log: bytes = b"") -> str:
    return (await document_of(name, data, log)).text


async def document_of(name: str, data: bytes, log: bytes = b"") -> Document:
    """`log` is a database's write-ahead log."""
    kind = kind_of(name, data)
    if kind is None:
        raise Refused(f"{name} is not a PDF, Word document, spreadsheet, presentation or SQLite database.")
    if kind is Kind.IMAGE:
        raise Refused(f"{name} is an image, so it has no text. View it as a picture.")
    _check_size(name, len(data))
    digest = (await asyncio.to_thread(hashlib.sha256, data + log)).digest() + kind.encode()
    if document := _recent.pop(digest, None):
        _recent[digest] = document
        return document
    text, gaps = await in_child(name, "text", name, data, log)
    document = _recent[digest] = Document(text, [Gap(*gap) for gap in gaps])
    while sum(len(one.text) for one in _recent.values()) > limits.CACHED_CHARS:
        del _recent[next(iter(_recent))]
    return document


async def picture_of(name: str, data: bytes, page: int = 1) -> Picture:
    if kind_of(name, data) not in (Kind.IMAGE, Kind.PDF):
        raise Refused(f"{name} is not an image or a PDF, so it cannot be viewed as a picture.")
    _check_size(name, len(data))
    media_type, encoded, pages = await in_child(name, "picture", name, data, page)
    return Picture(media_type, base64.b64decode(encoded), pages)


async def query(files: Mapping[str, bytes], sql: str, **hints: Any) -> str:
    """Runs one read-only statement, or describes the tables if `sql` is empty. A key `<path>-wal` is the
    write-ahead log of the database at `<path>`. `hints` are the fields of `Hints`."""
    names = shorten(" with ".join(files), 200) or "the query"
    _check_size(names, sum(map(len, files.values())))
    return str(await in_child(names, "query", dict(files), sql, Hints(**hints)))


def _check_size(name: str, count: int) -> None:
    if count > limits.INPUT_BYTES:
        raise Refused(f"{name} is too large to read: {size(count)}, and the limit is {size(limits.INPUT_BYTES)}.")
