"""Reads documents for the model's tools. Every failure is `Refused`, and no parser runs in this process."""

import asyncio
import base64
import hashlib
import threading
from collections import OrderedDict
from collections.abc import Mapping
from typing import Any

from fabr.core.errors import Refused
from fabr.core.text import shorten, size
from fabr.documents import limits
from fabr.documents.children import in_child
from fabr.documents.kinds import Kind, kind_of
from fabr.documents.values import DateOrder, DecimalMark, Hints, Picture

__all__ = ["DateOrder", "DecimalMark", "Kind", "Picture", "kind_of", "picture_of", "query", "text_of"]


class _RecentTexts:
    """A cache, so that reading the next page or searching again does not parse a document again."""

    def __init__(self) -> None:
        self._texts: OrderedDict[bytes, str] = OrderedDict()
        self._chars = 0
        self._lock = threading.Lock()

    def get(self, digest: bytes) -> str | None:
        with self._lock:
            if digest in self._texts:
                self._texts.move_to_end(digest)
            return self._texts.get(digest)

    def keep(self, digest: bytes, text: str) -> None:
        with self._lock:
            self._chars += len(text) - len(self._texts.get(digest, ""))
            self._texts[digest] = text
            while self._chars > limits.CACHED_CHARS:
                self._chars -= len(self._texts.popitem(last=False)[1])


_recent = _RecentTexts()


async def text_of(name: str, data: bytes, log: bytes = b"") -> str:
    """`log` is a database's write-ahead log."""
    kind = kind_of(name, data)
    if kind is None:
        raise Refused(f"{name} is not a PDF, Word document, spreadsheet, presentation or SQLite database.")
    if kind is Kind.IMAGE:
        raise Refused(f"{name} is an image, so it has no text. View it as a picture.")
    _check_size(name, len(data))
    digest = (await asyncio.to_thread(hashlib.sha256, data + log)).digest() + kind.encode()
    text = _recent.get(digest)
    if text is None:
        text = str(await in_child(name, "text", name, data, log))
        _recent.keep(digest, text)
    return text


async def picture_of(name: str, data: bytes, page: int = 1) -> Picture:
    if kind_of(name, data) not in (Kind.IMAGE, Kind.PDF):
        raise Refused(f"{name} is not an image or a PDF, so it cannot be viewed as a picture.")
    _check_size(name, len(data))
    fields = await in_child(name, "picture", name, data, page)
    return Picture(**fields | {"data": base64.b64decode(fields["data"])})


async def query(files: Mapping[str, bytes], sql: str, **hints: Any) -> str:
    """Runs one read-only statement, or describes the tables if `sql` is empty. A key `<path>-wal` is the
    write-ahead log of the database at `<path>`. `hints` are the fields of `Hints`."""
    if len(files) > limits.QUERY_FILES:
        raise Refused(f"A query takes at most {limits.QUERY_FILES} files, not {len(files):,}.")
    names = shorten(" with ".join(files), 200) or "the query"
    _check_size(names, sum(map(len, files.values())))
    return str(await in_child(names, "query", dict(files), sql, Hints(**hints)))


def _check_size(name: str, count: int) -> None:
    if count > limits.INPUT_BYTES:
        raise Refused(f"{name} is too large to read: {size(count)}, and the limit is {size(limits.INPUT_BYTES)}.")
