"""A phrase that a person looks for. It is found as it is written in a note, and also as the note reads."""

import re
import string
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from itertools import chain

from fabr.notes.links import folded

_STROKED = {"d": "đ", "l": "ł", "o": "ø"}  # Unicode does not take these apart.


def _letters_with_accents() -> dict[str, str]:
    """For each plain Latin or Greek letter, a pattern that takes it with any accent too."""
    forms = defaultdict(str, _STROKED)
    for letter in map(chr, chain(range(0xC0, 0x250), range(0x370, 0x400), range(0x1E00, 0x2000))):
        plain = unicodedata.normalize("NFD", letter)[0]
        if plain != letter and letter.islower():
            forms[plain] += letter
    return {plain: f"[{plain}{accented}][\u0300-\u036f]*+" for plain, accented in forms.items()}


_APOSTROPHES, _QUOTES = "'\u2018\u2019\u201a\u201b\u02bc", '"\u201c\u201d\u201e\u201f\xab\xbb'
_SHORT_DASHES, _LONG_DASHES = "-\u2010\u2011\u2012\u2212", "\u2013\u2014\u2015"
_ALIKE = {
    **_letters_with_accents(),
    **dict.fromkeys(_APOSTROPHES, f"[{_APOSTROPHES}]"),
    **dict.fromkeys(_QUOTES, f"[{_QUOTES}]"),
    **dict.fromkeys(_SHORT_DASHES, f"[{_SHORT_DASHES}{_LONG_DASHES}]"),
    **dict.fromkeys(_LONG_DASHES, f"(?:-{{1,3}}+|[{_SHORT_DASHES}{_LONG_DASHES}])"),
    **{dashes: f"(?:{dashes}|[{_LONG_DASHES}])" for dashes in ("--", "---")},
    **dict.fromkeys(("...", "\u2026"), r"(?:\.\.\.|\u2026)"),
    " ": r"(?:[^\S\n]|<br ?/?>){1,50}+",
}
_PIECE = re.compile(r"-{2,3}|\.\.\.|.")

_UNSEEN = (
    r"[*`]|==|~~|\\(?=[^\w\s])|(?<![^\W_])_|_(?![^\W_])",  # Inline marks, and an escape.
    r"\[\[(?:[^\[\]\n]{0,300}[|/])?",  # A wikilink's start: up to its path, its name or its label.
    r"(?:[|#][^\[\]\n]{0,300})?\]\]",  # Its end, with the label if the name was read.
    r"(?<!\[)\[(?!\[)|\]\((?:[^()\n]|\([^()\n]*\)){0,1000}+\)",  # Around a Markdown link's words.
)

_LOWER_CASE = bytes.maketrans(string.ascii_uppercase.encode(), string.ascii_lowercase.encode())
_SKIPPED_BYTES = b"*_=~`[]\\\0"  # Marks, and the zeros of UTF-16.
_NEVER_START_AN_ACCENT = bytes(range(0xC0))
_PUNCTUATION_START = b"\xe2\x80"  # Of curly quotes and dashes, in UTF-8.
_MAY_BE_OTHER_BYTES = re.compile("[^a-z0-9]|ss+|f+[fil]")  # With ß, and the ligatures in text from a PDF.


class Phrase:
    """Its patterns are for folded text, and never match across lines."""

    def __init__(self, typed: str) -> None:
        wanted = re.sub(r"\s+", " ", folded(typed))
        patterns = [_ALIKE.get(piece) or re.escape(piece) for piece in _PIECE.findall(wanted)]
        self.in_text = re.compile("".join(patterns))
        # A gap never takes the mark that was typed next, so that a long row of marks is matched in only one way.
        gapped = (f"(?:(?!{pattern})(?:{'|'.join(_UNSEEN)})){{0,8}}{pattern}" for pattern in patterns[1:])
        self.in_markdown = re.compile(patterns[0] + "".join(gapped))
        self._words = sorted({word.encode() for word in _MAY_BE_OTHER_BYTES.split(wanted)}, key=len, reverse=True)

    def may_be_in(self, data: bytes) -> bool:
        """A quick look at a file's bytes, which saves decoding most files."""
        if not data.isascii() and data.replace(_PUNCTUATION_START, b"").translate(None, _NEVER_START_AN_ACCENT):
            try:
                data = _without_accents(data.decode())
            except UnicodeDecodeError:
                return True
        plain = data.translate(_LOWER_CASE, _SKIPPED_BYTES)
        return all(map(plain.__contains__, self._words))


def _without_accents(text: str) -> bytes:
    """It leaves out all else that is not ASCII too."""
    text = unicodedata.normalize("NFD", text)
    for plain, stroked in _STROKED.items():
        text = text.replace(stroked, plain).replace(stroked.upper(), plain)
    return text.encode("ascii", "ignore")


def unfolded(line: str, offset: int) -> int:
    """The place in a line that an offset in its folded text stands for."""
    if line.isascii():
        return offset
    return bisect_left(range(len(line)), offset + 1, key=lambda at: len(folded(line[: at + 1])))
