"""The files whose text a brief carries, which saves the model a turn of reading them."""

import re
from collections.abc import Container, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from fabr.agent.prompt import tagged
from fabr.agent.tools.read import ENCODED_TEXT, any_text_of, masked_document
from fabr.core import globs, names
from fabr.core.charsets import decode
from fabr.core.digests import digest_of
from fabr.core.errors import Refused
from fabr.core.location import Location
from fabr.core.mask import Mask
from fabr.core.text import paragraphs, printable
from fabr.documents import reader
from fabr.files.boundary import Boundary
from fabr.files.folder import Entry, Kind

# docs/promises.md states these limits.
BRIEF_CHARS = 40_000
_SMALL_FOLDER_FILES = 30
_SMALL_FOLDER_BYTES = 20_000  # Of plain text. A document counts as its head.
_HEAD_CHARS = 1_500
_LARGEST_DOCUMENT_BYTES = 2_000_000
_SHORTEST_STEM = 4

_PASSWORD = r"passwor[dt]s?|passw(ö|oe)rter|passwd|passphrases?|kennwort|wachtwoord|contraseñas?|mots? de passe|senhas?"
_SECRET_NAME = re.compile(rf"(?i){_PASSWORD}|credential|secret|logins|(recovery|backup)[ _-]?(code|key)|seed.?phrase")
_SECRET_LABEL = rf"\b({_PASSWORD}|pwd?|pin|api[ _-]?key|token|secret)\W{{0,3}}[:=]"
_SECRET_HEADING = rf"(^|[,;|\t#])[^\w\n]{{0,5}}(\w+_)?({_PASSWORD})[^\w\n]{{0,5}}([,;|\t]|$)"
_SECRET_TEXT = re.compile(f"{_SECRET_LABEL}|{_SECRET_HEADING}", re.IGNORECASE | re.MULTILINE)


@dataclass
class Carried:
    room: int = BRIEF_CHARS
    parts: list[str] = field(default_factory=list)
    places: list[Location] = field(default_factory=list)
    with_formulas: Container[Location] = ()  # Of these, a workbook shows its formulas if they fit.
    whole: dict[Location, str] = field(default_factory=dict)  # The digest of each file that was given in full.

    @property
    def text(self) -> str:
        return paragraphs(*self.parts)

    async def add(self, boundary: Boundary, mask: Mask, location: Location, most: int, is_unasked: bool) -> None:
        """Gives up to `most` characters of a file, and leaves out one that cannot be read as text."""
        path, most = boundary.show(location), min(most, self.room)
        if location in self.places or most < _HEAD_CHARS / 3:
            return
        with suppress(Refused, OSError):
            data = await boundary.read(location, _LARGEST_DOCUMENT_BYTES)
            text = await any_text_of(path, data, mask) if data else None
            if not data or not text or (is_unasked and (_SECRET_NAME.search(path) or _SECRET_TEXT.search(text))):
                return
            if location in self.with_formulas and reader.kind_of(path, data) is reader.Kind.SPREADSHEET:
                fuller = (await masked_document(path, data, mask, formulas=True)).text
                text = fuller if len(fuller) <= most else text
            extent = "whole" if len(text) <= most else f"the first {most:,} of {len(text):,} characters"
            decoded = None if reader.kind_of(path, data) else decode(data)
            note = decoded.note if decoded else ""
            self.parts.append(f"{path}{note}, {extent}:\n{tagged('file_content', text[:most].rstrip() or ' ')}")
            if reader.kind_of(path, data) and (await reader.document_of(path, data)).gaps:
                self.parts.append(f"That text lacks parts of {path}. read_file names them, and can show some.")
            self.places.append(location)
            self.room -= len(text[:most])
            if len(text) <= most and reader.kind_of(path, data) not in (*ENCODED_TEXT, reader.Kind.DATABASE):
                self.whole[location] = digest_of(data)


async def for_request(
    boundary: Boundary, mask: Mask, words: str, entries: Iterable[Entry], is_all: bool, landed: Sequence[Entry] = ()
) -> Carried:
    """The files that have `landed`, those that the person's words name and, if the folder is small, the others.

    `entries` must leave out what git ignores, and `is_all` says whether they are the whole folder.
    """
    wanted = {entry.location for entry in landed}
    entries = [*landed, *(entry for entry in entries if entry.location not in wanted)]
    carried, files = Carried(), [entry for entry in entries if entry.kind is Kind.FILE and _is_content(entry.location)]
    files = [entry for entry in files if not entry.is_dataless]  # Reading them would download them.
    named = [entry for entry in files if entry.location in wanted or _is_named(entry.location, words)]
    for entry in sorted(named, key=lambda entry: entry.size):
        is_document = await _is_document(boundary, entry)
        share = BRIEF_CHARS // max(len(named), 4) if is_document or entry.size > carried.room else BRIEF_CHARS
        await carried.add(boundary, mask, entry.location, share, is_unasked=True)
    others = [entry for entry in files if entry not in named]
    if is_all and len(others) <= _SMALL_FOLDER_FILES:
        most = {entry: _HEAD_CHARS if await _is_document(boundary, entry) else entry.size for entry in others}
        if sum(most.values()) <= _SMALL_FOLDER_BYTES:
            for entry in others:
                await carried.add(boundary, mask, entry.location, max(most[entry], _HEAD_CHARS), is_unasked=True)
    return carried


def _is_content(location: Location) -> bool:
    """Other todos and hidden files are seldom wanted, and a brief has the rules already."""
    is_hidden = any(part.startswith(".") for part in location.parts)
    if printable(location.path) != location.path:  # No tool can name it, and the ledger may not take its bytes.
        return False
    return not (is_hidden or names.is_record(location.name) or globs.is_rule_name(location.name))


def _is_named(location: Location, words: str) -> bool:
    """By its name, or by that without its ending, as in "the shopping list" for `shopping_list.xlsx`."""
    stem = PurePosixPath(location.name).stem
    spellings = [re.escape(location.name)]
    if len(stem) >= _SHORTEST_STEM:
        spellings.append(r"[\s_-]".join(map(re.escape, re.split(r"[\s_-]", stem))))
    return bool(re.search(rf"(?<![\w-])({'|'.join(spellings)})(?![\w-])", words, re.IGNORECASE))


async def _is_document(boundary: Boundary, entry: Entry) -> bool:
    """Anything but plain text, which is told by its first bytes."""
    with suppress(OSError):
        start = await boundary.folder_of(entry.location).read(entry.location, 1_024)
        return not decode(start) or bool(reader.kind_of(entry.location.name, start))
    return True
