"""The words that are printed on a PDF's page, and where each is."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from statistics import mode

import pypdfium2
from pypdfium2 import raw

from fabr.documents.pdf_layout import Run

Box = tuple[float, float, float, float]  # Left, bottom, right and top.

# PDFium reports the hyphen of a word that is split over two lines as U+0002 or U+FFFE.
_WORD = re.compile(r"[^\s\x02\ufffe]+[\x02\ufffe]?")
_PLAIN = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\x02": "-", "\ufffe": "-"})
_SAMPLED_LETTERS = 40
_STRUCK_FROM, _STRUCK_TO = "\ufdd0", "\ufdd1"  # Unicode keeps these out of texts.


def with_struck_text_named(text: str) -> str:
    """For the words once they are laid out, when it is known which struck ones are neighbours."""
    text = text.replace(f"{_STRUCK_TO} {_STRUCK_FROM}", " ")
    return text.replace(_STRUCK_FROM, "[struck out: ").replace(_STRUCK_TO, "]")


class Words:
    """Positions are those on the page once it is turned so that most of its text is upright."""

    def __init__(self, characters: pypdfium2.PdfTextPage) -> None:
        self._characters = characters
        count = characters.count_chars()
        self._letters = "".join([chr(raw.FPDFText_GetUnicode(characters.raw, at)) for at in range(count)])
        self._spans = [word.span() for word in _WORD.finditer(self._letters)]
        self._sample = [start for start, _ in self._spans[:: len(self._spans) // _SAMPLED_LETTERS + 1]]
        angles = [raw.FPDFText_GetCharAngle(characters, at) for at in self._sample]
        self._quarter_turns = mode([round(angle / (math.pi / 2)) % 4 for angle in angles] or [0])
        self.boxes = [self._box(start, end) for start, end in self._spans]  # These alone are not turned.
        self.runs = [
            self.placed(self._text(start, end), box, start)
            for (start, end), box in zip(self._spans, self.boxes, strict=True)
        ]

    @property
    def are_garbled(self) -> bool:
        """A font need not say which letter each of its shapes stands for."""
        unknown = [at for at in self._sample if raw.FPDFText_HasUnicodeMapError(self._characters, at) == 1]
        return 2 * len(unknown) > len(self._sample)

    def placed(self, text: str, box: Box, order: int = 0) -> Run:
        left, bottom, right, top = box
        for _ in range(self._quarter_turns):
            left, bottom, right, top = -top, left, -bottom, right
        return Run(text, left, right, (top + bottom) / 2, top - bottom, order)

    def text_in(self, boxes: list[Box]) -> str:
        return " ".join(self._characters.get_text_bounded(*box).strip() for box in boxes).translate(_PLAIN)

    def strike_out(self, marked: list[Box], rules: list[Box]) -> None:
        """Marks what a reviewer has `marked` as struck, and what a thin rule is drawn through."""
        struck: set[int] = set()
        for box in marked:
            struck.update(self._crossed(self.placed("", box)))
        for rule in (self.placed("", box) for box in rules):
            crossed = list(self._crossed(rule)) if rule.right - rule.left > rule.height else []
            if crossed and self._starts_and_ends_with(rule, min(crossed), max(crossed)):
                struck.update(crossed)
        for index, (start, end) in enumerate(self._spans if struck else []):
            text = ""
            for is_struck, group in groupby(range(start, end), key=struck.__contains__):
                places = list(group)
                part = self._text(places[0], places[-1] + 1)
                text += f"{_STRUCK_FROM}{part}{_STRUCK_TO}" if is_struck else part
            self.runs[index] = replace(self.runs[index], text=text)

    def _crossed(self, line: Run) -> Iterator[int]:
        for word, (start, end) in zip(self.runs, self._spans, strict=True):
            if abs(word.middle - line.middle) < word.height * 0.2 + line.height * 0.1 and word.distance_to(line) < 0:
                for at in range(start, end):
                    letter = self.placed("", self._box(at, at + 1))
                    if line.left < (letter.left + letter.right) / 2 < line.right:
                        yield at

    def _starts_and_ends_with(self, rule: Run, first: int, last: int) -> bool:
        """A line of a chart or a table may pass through text too, but it goes further."""
        text = self.placed("", self._box(first, last + 1))
        return max(text.left - rule.left, rule.right - text.right) < text.height / 2

    def _box(self, start: int, end: int) -> Box:
        first, last = (self._characters.get_charbox(at, loose=True) for at in (start, end - 1))
        return min(first[0], last[0]), min(first[1], last[1]), max(first[2], last[2]), max(first[3], last[3])

    def _text(self, start: int, end: int) -> str:
        # A character beyond U+FFFF may come as a surrogate pair.
        text = self._letters[start:end].encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return re.sub("\xad$", "-", text).replace("\xad", "").translate(_PLAIN)
