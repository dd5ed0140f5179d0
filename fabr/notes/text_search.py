"""Finding a phrase in the files as they are now."""

import asyncio
import re
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import suppress
from dataclasses import dataclass

from fabr.core import charsets, limits, names, privacy
from fabr.core.errors import FabrError, MalformedRecord
from fabr.core.location import Location
from fabr.core.text import with_endings
from fabr.files.folder import Folder
from fabr.files.local import LocalFolder
from fabr.notes.index import CANVAS
from fabr.notes.links import folded
from fabr.notes.parser import Canvas
from fabr.notes.phrases import Phrase, unfolded
from fabr.notes.resolver import MARKDOWN
from fabr.notes.tree_walk import LocalTree, RemoteTree, Tree, contents_of, walk
from fabr.records.record import Record

_NEVER_TEXT = re.compile(r"\.(png|jpe?g|gif|webp|heic|pdf|docx|xlsx|pptx|zip|gz|mp[34]|m4a|wav|mov|webm)$", re.I)
_BATCH_SECONDS = 0.03
_REMOTE_BATCH = 50
_AROUND, _SHOWN_CHARS = 60, 240


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    found: list[str]  # What matched, as `text` spells it.


@dataclass(frozen=True)
class Hit:
    path: str
    count: int  # 0 if only its name matches.
    lines: list[Line]


class Search:
    def __init__(self, text: str, within: Location, most_lines: int) -> None:
        if not text.strip() or len(text) > limits.TITLE_CHARS or "\n" in text:
            raise FabrError(
                f"A search is one line of 1 to {limits.TITLE_CHARS:,} characters", "Give a word or a phrase."
            )
        self._phrase, self._within, self._most_lines = Phrase(text), within, most_lines

    async def run(self, folder: Folder) -> AsyncIterator[list[Hit]]:
        if isinstance(folder, LocalFolder):
            batches = self._batches(LocalTree(folder))
            while (batch := await asyncio.to_thread(next, batches, None)) is not None:
                yield batch
            return
        paths = list(self._paths(await RemoteTree.of(folder)))
        for start in range(0, len(paths), _REMOTE_BATCH):
            some = paths[start : start + _REMOTE_BATCH]
            texts = [Location(path, self._within.source) for path in some if _limit(path)]
            contents = await contents_of(folder, texts, limits.NOTE_BYTES)
            hits = (self._hit(path, contents.get(path, b"")) for path in some)
            yield [hit for hit in hits if hit]

    def _paths(self, tree: Tree) -> Iterator[str]:
        below = f"{self._within.path}/".lstrip("/")
        return (path for visit in walk(tree) if visit.folder.startswith(below) for path in visit.shown)

    def _batches(self, tree: LocalTree) -> Iterator[list[Hit]]:
        batch, due = [], time.monotonic() + _BATCH_SECONDS
        for path in self._paths(tree):
            if hit := self._hit(path, tree.read(path, limit) if (limit := _limit(path)) else b""):
                batch.append(hit)
            if time.monotonic() > due:
                yield batch
                batch, due = [], time.monotonic() + _BATCH_SECONDS
        yield batch

    def _hit(self, path: str, data: bytes) -> Hit | None:
        name, phrase = folded(path.rpartition("/")[2]), self._phrase
        if phrase.may_be_in(data) and not privacy.holds_private_key(data) and (decoded := charsets.decode(data)):
            text = with_endings(decoded.text, "\n") if "\r" in decoded.text else decoded.text
            if name.endswith(CANVAS):
                text = "\n".join(Canvas(text).shown_lines)
            if names.is_record(name):
                with suppress(MalformedRecord):
                    text = Record(text).without_bookkeeping
            pattern = phrase.in_markdown if name.endswith((MARKDOWN, CANVAS)) else phrase.in_text
            if count := len(pattern.findall(lowered := folded(text))):
                return Hit(str(Location(path, self._within.source)), count, list(self._lines(pattern, text, lowered)))
        if phrase.in_text.search(name):
            return Hit(str(Location(path, self._within.source)), 0, [])
        return None

    def _lines(self, pattern: re.Pattern[str], text: str, lowered: str) -> Iterator[Line]:
        """Folding may change the length of a line, but not the number of lines."""
        lines, number, start = text.split("\n"), 0, 0
        for _ in range(self._most_lines):
            if not (found := pattern.search(lowered, start)):
                return
            number += lowered.count("\n", start, found.start())
            line, column = lines[number], found.start() - lowered.rfind("\n", 0, found.start()) - 1
            first = max(unfolded(line, column) - _AROUND, 0) if len(line) > _SHOWN_CHARS else 0
            shown = line[first : first + _SHOWN_CHARS]
            spans = (match.span() for match in pattern.finditer(folded(shown)))
            spellings = {shown[unfolded(shown, begin) : unfolded(shown, end)].strip() for begin, end in spans}
            yield Line(number + 1, ("…" if first else "") + shown.strip(), sorted(spellings))
            if (start := lowered.find("\n", found.start())) < 0:
                return


def _limit(path: str) -> int:
    if path.endswith(".md"):
        return limits.MEDIA_BYTES
    return 0 if _NEVER_TEXT.search(path) else limits.NOTE_BYTES
