"""Finds a search's pattern in a text: as a regular expression on each line, and as a phrase that may wrap."""

import time
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from heapq import merge
from itertools import pairwise

import regex

_MOST_REPEATS = 1_000
_SPECIAL = regex.compile(r"[\\.^$*+?{}\[\]()]")
_UNSPACED_SCRIPT = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]")
_SPACES = r"[^\S\n]++"
# A line's end, perhaps a page's marker, and what indents or quotes the next line.
_WRAP = r"[^\S\n]*+\n(?:--- [^\n]+ ---\n)?(?:[^\S\n]|>)*+"
# In a laid-out page, other columns may stand between the two halves. `_stays_in_column` checks each such jump.
_JUMP = r"(?P<jump>(?:  [^\n]*+)?\n(?:[^\n]*+\n)??(?:[^\n]*?  )?)"
# What readers put around struck, raised and lowered text, as in `CO_(2)` and `[struck out: 80]`.
_MARKS = r"(?:[_^]\(|\)(?<=[_^]\([^()\n]{1,80}\))|\[[a-z ]{1,20}: |\](?<=: [^\[\]\n]{1,500}\])){0,2}"
_COLUMN_DRIFT = 10  # Letters differ in width, so a column does not start at the same character in each line.


class Pattern:
    def __init__(self, pattern: str) -> None:
        pattern = unicodedata.normalize("NFC", pattern)
        self._expression = _expression(pattern)
        is_list_of_phrases = self._expression and not _SPECIAL.search(pattern)
        phrases = pattern.split("|") if is_list_of_phrases else [pattern]
        self._in_prose = _compiled_phrases(phrases, _WRAP)
        self._in_columns = _compiled_phrases(phrases, f"(?:{_WRAP}|{_JUMP})")

    def spans(self, text: str, seconds: float, has_columns: bool = False) -> Iterator[tuple[int, int]]:
        """Where matches start and end, in order. Raises TimeoutError, because an expression can take for ever."""
        deadline = time.monotonic() + seconds
        return merge(self._by_line(text, deadline), self._as_phrase(text, deadline, has_columns))

    def _by_line(self, text: str, deadline: float) -> Iterator[tuple[int, int]]:
        if not self._expression or not text:
            return
        start = 0
        for line in text.split("\n"):
            if found := self._expression.search(line, timeout=_time_left(deadline), concurrent=True):
                yield start + found.start(), start + found.end()
            start += len(line) + 1

    def _as_phrase(self, text: str, deadline: float, has_columns: bool) -> Iterator[tuple[int, int]]:
        phrase, start = self._in_columns if has_columns else self._in_prose, 0
        while start < len(text) and (
            found := phrase.search(text, start, timeout=_time_left(deadline), concurrent=True)
        ):
            jumps = found.spans("jump") if "jump" in phrase.groupindex else []
            if all(_stays_in_column(text, *jump) for jump in jumps):
                yield found.span()
                start = line_end(text, found.start())  # One hit is enough for a line.
            start = max(start, found.start()) + 1


def line_start(text: str, position: int) -> int:
    return text.rfind("\n", 0, position) + 1


def line_end(text: str, position: int) -> int:
    end = text.find("\n", position)
    return len(text) if end < 0 else end


def _time_left(deadline: float) -> float:
    left = deadline - time.monotonic()
    if left <= 0:
        raise TimeoutError
    return left


def _expression(pattern: str) -> regex.Pattern[str] | None:
    """None if the pattern can only be plain text, such as `invoice` or `(draft`."""
    repeats = 1
    for count in regex.findall(r"\{(\d+)", pattern):  # The engine unrolls these, at a cost in memory.
        repeats *= max(int(count), 1)
    if repeats <= _MOST_REPEATS and ("|" in pattern or _SPECIAL.search(pattern)):
        with suppress(regex.error, RecursionError):
            return regex.compile(pattern, regex.IGNORECASE)
    return None


def _compiled_phrases(phrases: list[str], wrap: str) -> regex.Pattern[str]:
    return regex.compile("|".join(_phrase(phrase, wrap) for phrase in phrases if phrase) or "(?!)", regex.IGNORECASE)


def _phrase(phrase: str, wrap: str) -> str:
    """Matches the same words, however they are spaced, wrapped or hyphenated."""
    if phrase.isspace():
        return regex.escape(phrase)
    words = f"{_MARKS}(?:{wrap}|{_SPACES}){_MARKS}".join(_word(word, wrap) for word in phrase.split())
    return (r"[^\S\n]" if phrase[0].isspace() else "") + words + (r"[^\S\n]" if phrase[-1].isspace() else "")


def _word(word: str, wrap: str) -> str:
    parts = [regex.escape(word[0])]
    for before, letter in pairwise(word):
        if before in "-/" or _UNSPACED_SCRIPT.search(before + letter):
            parts.append(f"(?:{wrap})?")
        elif before.isalpha() and letter.isalpha():
            parts.append(f"(?:[-\u2010\xad]{wrap}|\xad)?")
        parts.append(_MARKS + regex.escape(letter))
    return "".join(parts)


def _stays_in_column(text: str, start: int, end: int) -> bool:
    """Whether the text from `end` stands under the run of words that stops at `start`, with nothing between them."""
    above = text[line_start(text, start) : start]
    left, column = len(above) - len(above.rpartition("  ")[2]), end - line_start(text, end)
    lines_between = text[start:end].split("\n")[1:-1]
    is_clear = all(line.strip() and not line[column : len(above)].strip() for line in lines_between)
    return is_clear and left - _COLUMN_DRIFT <= column <= len(above)
