"""Sets a PDF page's words out as lines of text: a table keeps its rows, and columns of prose follow each other."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby, pairwise
from statistics import median

_WIDEST_LINE = 200
_NARROWEST_COLUMN = 70  # In points, as are all positions.
_GUTTERS_TRIED = 4
_PROSE_LETTERS = 12
_WIDEST_LEADING = 2.5  # In heights of a line.
_PUNCTUATION = re.compile(r"[.,;?!](\s|$)|[。、،।]")


@dataclass(slots=True)
class Run:
    """A word, or words that are next to each other on one line."""

    text: str
    left: float
    right: float
    middle: float
    height: float
    order: int = 0  # Its place in the order in which the page is drawn.
    is_field: bool = False

    def level_with(self, other: "Run") -> bool:
        return abs(self.middle - other.middle) < max(self.height, other.height) * 0.4

    def distance_to(self, other: "Run") -> float:
        """Across the page. It is negative if they overlap."""
        return max(other.left - self.right, self.left - other.right)


Line = list[Run]


def laid_out(words: list[Run], fields: list[Run]) -> str:
    """Places text by position, because a PDF may draw a table column by column and has no mark for an empty cell."""
    runs = _joined(words, fields)
    if not runs and not fields:
        return ""
    letter_width = max(median((run.right - run.left) / len(run.text) for run in runs or fields), 1)
    return "\n\n".join(_text_of(block, letter_width) for block in _blocks(_lines(runs + fields)))


def _joined(words: list[Run], fields: list[Run]) -> list[Run]:
    runs = [replace(word) for word in words[:1]]
    for before, word in pairwise(words):
        last = runs[-1]
        is_next = last.level_with(word) and last.distance_to(word) < word.height * 0.7
        if is_next and not any(_is_between(field, before, word) for field in fields):
            last.text += " " + word.text
            last.left, last.right = min(last.left, word.left), max(last.right, word.right)
        else:
            runs.append(replace(word))
    return runs


def _is_between(field: Run, before: Run, after: Run) -> bool:
    return before.left < field.left <= after.left and field.level_with(after)


def _lines(runs: Iterable[Run]) -> list[Line]:
    lines: list[Line] = []
    for run in sorted(runs, key=lambda run: -run.middle):
        if lines and lines[-1][0].level_with(run):
            lines[-1].append(run)
        else:
            lines.append([run])
    return [sorted(line, key=lambda run: run.left) for line in lines]


def _text_of(lines: list[Line], letter_width: float) -> str:
    margin, texts = min(line[0].left for line in lines), []
    for line in lines:
        text = ""
        for run in line:
            column = min(round((run.left - margin) / letter_width), _WIDEST_LINE)
            text = (f"{text}  " if text else "").ljust(column) + run.text
        texts.append(text)
    return "\n".join(texts)


def _blocks(lines: list[Line]) -> list[list[Line]]:
    """Each column of prose, and what is above and below the columns, in the order in which a person reads them."""
    for gutter in _gutters(lines):
        blocks, other = list[list[Line]](), list[Line]()
        for is_across, group in groupby(lines, key=partial(_goes_across, gutter=gutter)):
            stretch = list(group)
            if is_across or not _is_prose_on_both_sides(stretch, gutter):
                other += stretch
                continue
            for part in [other, *_columns(stretch, gutter)]:
                blocks += _blocks(part) if part else []
            other = []
        if blocks:
            return blocks + (_blocks(other) if other else [])
    return [lines]


def _gutters(lines: list[Line]) -> list[float]:
    """Where a second column may start: just before a place at which several long runs do."""
    first = min(line[0].left for line in lines) + _NARROWEST_COLUMN
    starts = Counter(round(run.left) for line in lines for run in line if run.left > first and _is_long(run))
    return sorted(start - 3 for start, count in starts.most_common(_GUTTERS_TRIED) if count > 1)


def _is_long(run: Run) -> bool:
    return not run.is_field and sum(map(str.isalpha, run.text)) >= _PROSE_LETTERS


def _goes_across(line: Line, gutter: float) -> bool:
    """Whether the line is read from side to side, as a title or the row of a table or a form is."""
    if any(run.left < gutter < run.right for run in line):
        return True
    left, right = (_cells(side) for side in _sides(line, gutter))
    if not left or not right:
        return False
    cells = left + right
    has_figure = any(not any(map(str.isalpha, cell.text)) and not cell.text.endswith(".") for cell in cells)
    is_header = len(cells) > 2 and not any(_is_long(cell) or _goes_on(cell) for cell in cells)
    return has_figure or is_header or any(run.is_field for run in line)


def _goes_on(cell: Run) -> bool:
    return cell.text[0].isalpha() and not cell.text[0].isupper()


def _sides(runs: list[Run], gutter: float) -> tuple[list[Run], list[Run]]:
    return [run for run in runs if run.left < gutter], [run for run in runs if run.left >= gutter]


def _cells(line: Line) -> list[Run]:
    """Joins short runs to their neighbours, because justified text and lists have wide spaces too."""
    cells: list[Run] = []
    for run in line:
        if cells and cells[-1].distance_to(run) < 2.5 * run.height and not (_is_long(cells[-1]) and _is_long(run)):
            cells[-1] = replace(cells[-1], text=f"{cells[-1].text} {run.text}", right=run.right)
        else:
            cells.append(run)
    return cells


def _is_prose_on_both_sides(lines: list[Line], gutter: float) -> bool:
    sides = [_sides(line, gutter) for line in lines]
    left = [_cells(left)[-1] for left, _ in sides if left]
    right = [_cells(right)[0] for _, right in sides if right]
    right = [cell for cell in right if cell.left < gutter + _NARROWEST_COLUMN]  # The others are in a third column.
    return len(left) > 2 and len(right) > 1 and _is_prose(left) and _is_prose(right)


def _is_prose(cells: list[Run]) -> bool:
    """Prose has punctuation and close lines. Most of them fill their column, and many go on with the one before."""
    widths = [cell.right - cell.left for cell in cells]
    usual = sorted(widths)[len(widths) * 2 // 3]
    full = sum(_is_long(cell) and width > 0.8 * usual for cell, width in zip(cells, widths, strict=True))
    has_punctuation = len(cells) < 4 or any(_PUNCTUATION.search(cell.text) for cell in cells)
    steps = [(above.middle - below.middle) / max(above.height, 1) for above, below in pairwise(cells)]
    has_phrases = 2 * sum(" " in cell.text or not cell.text.isascii() for cell in cells) > len(cells)
    if not has_punctuation or not has_phrases or median(steps) > _WIDEST_LEADING:
        return False
    return 2 * full >= len(cells) and 5 * sum(map(_goes_on, cells[1:])) >= len(cells)


def _columns(lines: list[Line], gutter: float) -> Iterator[list[Line]]:
    """A table of paragraphs is drawn cell by cell, and is read so too, which keeps each row together."""
    runs = sorted((run for line in lines for run in line), key=lambda run: run.order)
    drawn = [_lines(part) for _, part in groupby(runs, key=lambda run: run.left < gutter)]
    if len(drawn) > 3 and median(map(len, drawn)) > 1:
        yield from drawn
    else:
        yield from map(_lines, _sides(runs, gutter))
