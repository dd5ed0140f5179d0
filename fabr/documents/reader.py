"""Reads documents for the model's tools. Every failure is `Refused`, and no parser runs in this process."""

import asyncio
import base64
import hashlib
import threading
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from typing import Any

from fabr.core.errors import Refused
from fabr.core.text import shorten, size
from fabr.documents import limits
from fabr.documents.cells import Grid
from fabr.documents.children import in_child
from fabr.documents.kinds import PAGED, Kind, is_container, kind_of
from fabr.documents.values import DateOrder, DecimalMark, Document, Gap, Hints, Member, Picture, Selected

__all__ = [
    "DateOrder",
    "DecimalMark",
    "Kind",
    "Picture",
    "document_of",
    "is_container",
    "kind_of",
    "members_of",
    "page_text_of",
    "picture_of",
    "query",
    "select",
    "text_of",
    "uncut_text_of",
    "unpack",
    "web_page_of",
]

_WORTH_A_THREAD_BYTES = 1_000_000
_WITHOUT_TEXT = {
    Kind.IMAGE: "is an image, so it has no text. View it as a picture.",
    Kind.ZIP: "is a zip archive. Read it to see the paths of its files, and use those.",
    Kind.OTHER_ARCHIVE: f"is a {Kind.OTHER_ARCHIVE}, which is not read. Unpack it with a command, or ask for a zip.",
    Kind.OUTLOOK: "is an Outlook file (.msg, .pst or winmail.dat), which is not read. Ask for an .eml or PDF copy.",
}


class _Recent:
    """Texts by the digest of their file, so that the next page or search parses nothing, and none is ever stale."""

    def __init__(self) -> None:
        self._documents: OrderedDict[bytes, Document] = OrderedDict()  # The one used longest ago comes first.
        self._chars = 0
        self._lock = threading.Lock()  # A worker has a thread for each workspace.

    def get(self, digest: bytes) -> Document | None:
        return self._documents.get(digest)

    def keep(self, digest: bytes, document: Document) -> None:
        with self._lock:
            if digest not in self._documents:
                self._documents[digest] = document
                self._chars += len(document.text)
            self._documents.move_to_end(digest)
            while self._chars > limits.CACHED_CHARS:
                self._chars -= len(self._documents.popitem(last=False)[1].text)


_recent = _Recent()


async def text_of(name: str, data: bytes, log: bytes = b"") -> str:
    return (await document_of(name, data, log)).text


async def uncut_text_of(name: str, data: bytes) -> str:
    """For a check that must miss nothing, because a query or an edit reaches cells past the limit on text."""
    document = await document_of(name, data)
    if any(gap.is_the_rest for gap in document.gaps):
        return str(await in_child(name, "uncut text", name, data))
    return document.text


async def page_text_of(name: str, data: bytes, page: int) -> str:
    """Of a PDF."""
    _check_size(name, len(data))
    return str(await in_child(name, "page text", name, data, page))


async def web_page_of(name: str, data: bytes, content_type: str, url: str) -> tuple[str, str]:
    """The text of what came from a web address, and that of its menus, sidebars and footers."""
    if kind_of(name, data) in PAGED:
        document = await document_of(name, data)
        has_scans = any(gap.page for gap in document.gaps)
        return ("[A page of a PDF on the web cannot be viewed.]\n" if has_scans else "") + document.text, ""
    text, margins = await in_child(name, "web page", name, data, content_type, url)
    return text, margins


async def document_of(name: str, data: bytes, log: bytes = b"", formulas: bool = False) -> Document:
    """`log` is a database's write-ahead log. `formulas` is only for a spreadsheet, and adds them to its text."""
    kind = kind_of(name, data)
    if kind is None:
        raise Refused(f"{name} is not a PDF, Word document, spreadsheet, presentation or SQLite database.")
    if kind in _WITHOUT_TEXT:
        raise Refused(f"{name} {_WITHOUT_TEXT[kind]}")
    _check_size(name, len(data))
    digest = await _digest_of(data + log) + f"{kind} {formulas}".encode()
    if not (document := _recent.get(digest)):
        text, gaps = await in_child(name, "text", name, data, log, formulas)
        document = Document(text, [Gap(*gap) for gap in gaps])
    _recent.keep(digest, document)
    return document


async def _digest_of(data: bytes) -> bytes:
    if len(data) < _WORTH_A_THREAD_BYTES:
        return hashlib.sha256(data).digest()
    return (await asyncio.to_thread(hashlib.sha256, data)).digest()


async def members_of(name: str, data: bytes) -> list[Member]:
    _check_size(name, len(data))
    return [Member(*fields) for fields in await in_child(name, "listing", name, data)]


async def unpack(name: str, data: bytes, paths: list[str]) -> dict[str, bytes | Refused]:
    try:
        results = zip(paths, await in_child(name, "unpack", name, data, paths), strict=True)
    except Refused as refusal:
        return dict.fromkeys(paths, refusal)
    return {path: Refused(why) if why else base64.b64decode(content) for path, (content, why) in results}


async def picture_of(name: str, data: bytes, page: int = 1) -> Picture:
    if kind_of(name, data) not in (Kind.IMAGE, Kind.PDF):
        raise Refused(f"{name} is not an image or a PDF, so it cannot be viewed as a picture.")
    _check_size(name, len(data))
    media_type, encoded, pages, taken = await in_child(name, "picture", name, data, page)
    return Picture(media_type, base64.b64decode(encoded), pages, taken)


async def dates_taken(photos: list[tuple[bytes, int, bytes]]) -> list[str]:
    """Each photo is its first bytes, the number of bytes that were skipped, and its last bytes."""
    return list(await in_child("the photos", "taken", photos)) if photos else []


async def query(files: Mapping[str, bytes], sql: str, grids: Sequence[Grid] = (), **hints: Any) -> str:
    """Runs one read-only statement, or describes the tables if `sql` is empty. A key `<path>-wal` is the
    write-ahead log of the database at `<path>`. `hints` are the fields of `Hints`."""
    names = shorten(" with ".join(files), 200) or "the query"
    _check_size(names, sum(map(len, files.values())))
    return str(await in_child(names, "query", dict(files), list(grids), sql, Hints(**hints)))


async def select(grids: Sequence[Grid], sql: str, **hints: Any) -> Selected:
    return Selected(**await in_child("the query", "select", list(grids), sql, Hints(**hints)))


def _check_size(name: str, count: int) -> None:
    if count > limits.INPUT_BYTES:
        raise Refused(f"{name} is too large to read: {size(count)}, and the limit is {size(limits.INPUT_BYTES)}.")
