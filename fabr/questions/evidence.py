"""What an answer rests on: its files, and its quotes, each looked up in its file by code."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from fabr.agent.tools.read import any_text_of, content_of
from fabr.core.errors import Refused
from fabr.core.location import Location
from fabr.core.text import one_line
from fabr.questions.question import Answer, Question, Quote
from fabr.workspace import mirrors

_MOST_QUOTES = 50
_CODE = r"```[\s\S]*?```|`[^`\n]*`"
_QUOTE = r'“([^”]+)”|„([^“”]+)[“”]|«([^»]+)»|「([^」]+)」|(?<!\w)"([^"\n]+)"'
_BLOCK_QUOTE = r'^> *([^“„«「"\n]+?)(?= *\([^()\n]*\)\.?$|$)'
_PASSAGE = re.compile(f"{_CODE}|{_QUOTE}|{_BLOCK_QUOTE}", re.MULTILINE)
# The path after a quote, as in `(notes/a.md)` or `(a (2).md, line 3)`.
_CITATION = re.compile(r"[ .,]*\(`?((?:[^()\n]|\([^()\n]*\))+?\.[A-Za-z]\w{0,7})`?(?:[:,][^()\n]*)?\)")
_FILE_NAME = re.compile(r"\w\.[A-Za-z]\w{1,4}\b")


@dataclass(frozen=True)
class Seen:
    """The files that the model has been shown."""

    read: list[Location]  # It asked for these.
    glimpsed: list[Location]  # The brief carried these, or a search hit them.


@dataclass(frozen=True)
class _Passage:
    text: str
    cited: str | None
    context: str  # The rest of its line.


async def for_answer(question: Question, answer: str, seen: Seen) -> Answer:
    boundary = await mirrors.mirrored(question.workspace, await question.boundary())
    known = list(dict.fromkeys(boundary.show(location) for location in (*seen.read, *seen.glimpsed)))
    texts: dict[str, str] = {}

    async def text_of(path: str) -> str:
        if path not in texts:
            texts[path] = ""
            with suppress(Refused, OSError):
                data = await content_of(boundary, await boundary.locate(path))
                texts[path] = _plain(await any_text_of(path, data, question.mask) or "")
        return texts[path]

    quotes, unchecked = list[Quote](), list[str]()
    for number, passage in enumerate(_passages(answer)):
        paths = _files_meant(passage, known) if number < _MOST_QUOTES else []
        if found := [path for path in paths if _holds(await text_of(path), passage.text)]:
            quotes.append(Quote(passage.text, found[0]))
        elif passage.cited or not (_holds(_plain(question.text), passage.text) or passage.text in known):
            unchecked.append(passage.text)
    files = [*(quote.path for quote in quotes), *_named_in(answer, known)]
    files = files or [boundary.show(location) for location in seen.read or seen.glimpsed]
    return Answer(answer, list(dict.fromkeys(files)), list(dict.fromkeys(quotes)), list(dict.fromkeys(unchecked)))


def _passages(answer: str) -> Iterator[_Passage]:
    for found in _PASSAGE.finditer(answer):
        # A writer may put the sentence's own full stop or comma inside the marks.
        if found.lastindex and (text := _plain(found[found.lastindex]).rstrip(".,… ")):
            citation = _CITATION.match(answer, found.end())
            before, after = answer[: found.start()].rpartition("\n")[2], answer[found.end() :].partition("\n")[0]
            yield _Passage(text, citation[1] if citation else None, f"{before} {after}")


def _files_meant(passage: _Passage, known: list[str]) -> list[str]:
    """If the answer says where a quote is from, it counts only there."""
    if passage.cited:
        return [passage.cited] if passage.cited in known else _named_in(passage.cited, known) or [passage.cited]
    return _named_in(passage.context, known) if _FILE_NAME.search(passage.context) else known


def _named_in(text: str, paths: list[str]) -> list[str]:
    """By its whole path, or by its name if no file has that as its whole path."""

    def is_named(name: str) -> bool:
        return bool(re.search(rf"(?<![\w/.-])(\./)?{re.escape(name)}(?![\w/-]|\.\w)", text))

    names = {path: path.rpartition("/")[2] for path in paths}
    return [path for path, name in names.items() if is_named(path) or (name not in paths and is_named(name))]


def _holds(text: str, quote: str) -> bool:
    """Part of a word or of a number does not count, because `fare: 4` is not what `fare: 42.50` says."""
    start = r"(?<![A-Za-z0-9])(?<!\d[.,](?=\d))" if quote[0].isascii() and quote[0].isalnum() else ""
    end = r"(?![A-Za-z0-9]|(?<=\d)[.,]\d)" if quote[-1].isascii() and quote[-1].isalnum() else ""
    return bool(re.search(start + re.escape(quote) + end, text))


def _plain(text: str) -> str:
    return one_line(unicodedata.normalize("NFC", text))
