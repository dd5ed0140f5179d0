"""The checkboxes of a note, and how to know one again after the note has changed."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from markdown_it.token import Token

from fabr.core.digests import digest_of
from fabr.core.text import lines_of
from fabr.notes.checkbox_fields import Fields, with_plain_spaces, without_done_date

BOX = re.compile(r"\[(.)\](?:[ \t\u00a0]+|$)")
ANY_BOX = re.compile(r"[ \t\u00a0]\[.\]")  # A text without this has none.

_ITEM = re.compile(rf"(?P<start>[ \t>]*+(?:(?:[-*+]|\d{{1,9}}[.)])[ \t][ \t>]*+)++){BOX.pattern}")
_PLAIN_STARTS = ("- ", "* ", "+ ")
_NEEDS_PARSING = re.compile(r"```|~~~|%%|<!--")
# A code span comes first, because a comment's mark means nothing inside one.
_COMMENT_MARK = re.compile(r"`[^`\n]*`|%%|<!--")
_COMMENT_ENDS = {"%%": "%%", "<!--": "-->"}
_HEADING = re.compile(r"#{1,6}[ \t]")


@dataclass(frozen=True)
class Checkbox:
    line: int  # From 0.
    end: int  # The line after its sub-items.
    status: str  # What stands between its brackets.
    text: str  # The rest of its line.
    words: str  # A digest of its text, less what ticking adds. Checkboxes of one note that share it are twins.
    place: str  # A digest of what tells twins apart: the heading, the items around, and which of how many it is.
    has_twin: bool = False

    @cached_property
    def fields(self) -> Fields:
        return Fields.of(self.text)

    @cached_property
    def gist(self) -> str:
        """A digest of its title, which a new date or priority leaves as it is."""
        return _digest(self.fields.title)


def checkboxes_in(body: str, parse: Callable[[str], list[Token]]) -> list[Checkbox]:
    """Open or not. `parse` finds the blocks, and is called only if there could be any doubt, because it is slow."""
    body = with_plain_spaces(body)
    lines = [line.rstrip("\r\n") for line in lines_of(body)]
    items = {number: item for number, line in enumerate(lines) if "[" in line and (item := _ITEM.match(line))}
    if _NEEDS_PARSING.search(body) or any(item["start"] not in _PLAIN_STARTS for item in items.values()):
        real = _lines_that_begin_items(lines, parse(body))
        items = {number: item for number, item in items.items() if number in real}
    return _with_twins(list(_placed(lines, items)))


def same_as(words: str, place: str, had_twin: bool, boxes: Sequence[Checkbox]) -> Checkbox | None:
    """The one that had these digests. With a twin, then or now, it must still be in its place."""
    for box in boxes:
        if box.words == words and (box.place == place or not (had_twin or box.has_twin)):
            return box
    return None


def with_status(line: str, status: str) -> str:
    return BOX.sub(lambda box: f"[{status}{box[0][2:]}", line, count=1)


def _lines_that_begin_items(lines: list[str], tokens: list[Token]) -> set[int]:
    prose, begun = list(lines), set()
    for token in tokens:
        if token.map and token.type == "list_item_open":
            begun.add(token.map[0])
        elif token.map and token.type in ("fence", "code_block"):
            prose[token.map[0] : token.map[1]] = [""] * len(prose[token.map[0] : token.map[1]])
    return {number for number in begun if prose[number]} - set(_lines_that_begin_in_comments("\n".join(prose)))


def _lines_that_begin_in_comments(text: str) -> Iterator[int]:
    """A mark that is never closed hides nothing."""
    position, line, unclosed = 0, 0, set()
    while mark := _COMMENT_MARK.search(text, position):
        line, position = line + text.count("\n", position, mark.start()), mark.end()
        if mark[0] not in _COMMENT_ENDS or mark[0] in unclosed:
            continue
        if (end := text.find(_COMMENT_ENDS[mark[0]], position)) < 0:
            unclosed.add(mark[0])
            continue
        inside = text.count("\n", position, end)
        yield from range(line + 1, line + 1 + inside)
        line, position = line + inside, end + len(_COMMENT_ENDS[mark[0]])


def _placed(lines: list[str], items: dict[int, re.Match[str]]) -> Iterator[Checkbox]:
    heading, above = "", list[tuple[int, str]]()  # The lines that this one is indented under, with their indents.
    for number, line in enumerate(lines[: max(items, default=-1) + 1]):
        if (indent := _indent(line)) is None:
            continue
        while above and above[-1][0] >= indent:
            above.pop()
        if item := items.get(number):
            end, text = _end_of_item(lines, number, indent), line[item.end() :].rstrip()
            around = [*(parent for _, parent in above), *lines[number + 1 : end]]
            place = "\n".join([heading, *map(_unticked, around)])
            yield Checkbox(number, end, item[2], text, _digest(without_done_date(text)), place)
        elif _HEADING.match(line):
            heading = line
        above.append((indent, line))


def _with_twins(boxes: list[Checkbox]) -> list[Checkbox]:
    by_words = defaultdict[str, dict[str, list[Checkbox]]](lambda: defaultdict(list))
    for box in boxes:
        by_words[box.words][box.place].append(box)
    numbered = [
        replace(box, place=_digest(f"{place}\n{number} of {len(alike)}"), has_twin=len(places) > 1 or len(alike) > 1)
        for places in by_words.values()
        for place, alike in places.items()
        for number, box in enumerate(alike)
    ]
    return sorted(numbered, key=lambda box: box.line)


def _end_of_item(lines: list[str], first: int, indent: int) -> int:
    end = first + 1
    for number in range(end, len(lines)):
        if (own := _indent(lines[number])) is not None:
            if own <= indent:
                break
            end = number + 1
    return end


def _indent(line: str) -> int | None:
    """None for an empty line. A quote's marks count as spaces."""
    rest = line.lstrip(" \t>")
    return len(line[: len(line) - len(rest)].expandtabs(4)) if rest else None


def _unticked(line: str) -> str:
    return without_done_date(with_status(line, " ").strip())


def _digest(text: str) -> str:
    return digest_of(text.encode(errors="replace"))
