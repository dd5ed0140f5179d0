"""The cells that differ between two versions of a workbook. A cell that has only moved does not differ."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice

from openpyxl.utils import column_index_from_string

from fabr.core.errors import Refused
from fabr.core.privacy import holds_private_key
from fabr.core.text import counted, one_line, printable
from fabr.documents import limits
from fabr.documents.cells import shown, spans
from fabr.documents.changes.alignment import Alignment
from fabr.documents.checks import check_container
from fabr.documents.sheets import unmerged_parts
from fabr.documents.workbooks.sheet import Place, Sheet, address, column_letters

_CELL = r"(\$?)([A-Z]{1,3})(\$?)(\d+)"
# Text in quotes is matched too, so that nothing inside it is taken for a reference.
_REFERENCE = re.compile(
    rf"\"[^\"]*\"|(?<![\w.])(?:(?P<sheet>'(?:[^']|'')+'|[\w.]+)!)?(?P<cells>{_CELL}(?::{_CELL})?)(?![\w(])"
)


def changed_cells(name: str, before: bytes, after: bytes) -> list[str]:
    lines = _lines(_Version.all_in(name, before), _Version.all_in(name, after))
    listed = [printable(line) for line in islice(lines, limits.DIFF_LINES)]
    rest = sum(1 for _ in lines)
    return [*listed, f"(cut here, with {counted(rest, 'more line')} to go)"] if rest else listed


class _Version:
    """One side's sheet, as text."""

    def __init__(self, sheet: Sheet) -> None:
        self.name, self.hidden = sheet.name, sheet.hidden
        self.formulas = {place: formula.text_at(place) for place, formula in sheet.formulas.items()}
        self.rows: dict[int, dict[int, str]] = {}
        for row, cells in enumerate(sheet.rows):
            if filled := {column: shown(cell) for column, cell in enumerate(cells) if cell != ""}:
                self.rows[row] = filled
        for row, column in self.formulas:
            filled = self.rows.setdefault(row, {})
            if column not in filled or (row, column) in sheet.not_computed:
                filled[column] = "[not computed]" if (row, column) in sheet.not_computed else ""
        self.height = max(self.rows, default=-1) + 1
        self.width = max((max(cells) for cells in self.rows.values()), default=-1) + 1

    @classmethod
    def all_in(cls, name: str, data: bytes) -> list["_Version"]:
        check_container(name, data)
        versions = [cls(part) for part in unmerged_parts(name, data) if isinstance(part, Sheet)]
        text = "\n".join(value for one in versions for cells in one.rows.values() for value in cells.values())
        if holds_private_key(text.encode(errors="replace")):
            raise Refused(f"{name} holds a private key.")
        return versions

    def value(self, place: Place) -> str:
        return self.rows.get(place[0], {}).get(place[1], "")

    def typed(self, place: Place) -> str:
        """What tells a row from the others. A formula's text and value both change when the cells move."""
        return "=" if place in self.formulas else self.value(place)

    def columns(self) -> list[tuple[str, ...]]:
        columns: list[list[str]] = [[] for _ in range(self.width)]
        for row in sorted(self.rows):
            for column in self.rows[row]:
                columns[column].append(self.typed((row, column)))
        return list(map(tuple, columns))

    def rows_in(self, columns: list[int]) -> list[tuple[str, ...]]:
        return [
            tuple(self.typed((row, column)) for column in columns) if row in self.rows else ()
            for row in range(self.height)
        ]

    def line(self, place: Place) -> str:
        value, formula = self.value(place), self.formulas.get(place)
        content = f"{value} [{formula}]" if formula else value
        return f"{self.title}!{address(place)}: {one_line(content)}"

    @property
    def title(self) -> str:
        return self.name if re.fullmatch(r"\w+", self.name) else f"'{one_line(self.name)}'"


class _Pair:
    """A sheet before and after, and how its rows and columns moved."""

    def __init__(self, old: _Version, new: _Version) -> None:
        self.old, self.new = old, new
        self.rows = Alignment.in_place(max(old.height, new.height))
        self.columns = Alignment.in_place(max(old.width, new.width))
        if not (in_place := self._differences()):
            return
        unmoved = self.rows, self.columns
        self.columns = Alignment.by_content(old.columns(), new.columns())
        kept = self.columns.kept
        self.rows = Alignment.by_content(old.rows_in([was for was, _ in kept]), new.rows_in([now for _, now in kept]))
        if self._differences() >= in_place:  # Among rows that repeat, an edit can look like a move.
            self.rows, self.columns = unmoved

    def _differences(self) -> int:
        return sum(
            bool(was) + bool(now)
            for was, now in self._places()
            if not was or not now or self.old.typed(was) != self.new.typed(now)
        )

    def _places(self) -> Iterator[tuple[Place | None, Place | None]]:
        """Each filled cell's old and new place. None stands for an empty cell."""
        for old_row, new_row in self.rows.pairs:
            old_cells = {} if old_row is None else self.old.rows.get(old_row, {})
            new_cells = {} if new_row is None else self.new.rows.get(new_row, {})
            for old, new in self.columns.pairs if old_cells or new_cells else ():
                was = (old_row, old) if old_row is not None and old is not None and old in old_cells else None
                now = (new_row, new) if new_row is not None and new is not None and new in new_cells else None
                if was or now:
                    yield was, now

    def lines(self, pairs: Mapping[str, "_Pair"]) -> Iterator[str]:
        title = self.new.title
        if self.old.name != self.new.name:
            yield f"(sheet {self.old.title} is now named {title})"
        if self.old.hidden != self.new.hidden:
            yield f"(sheet {title} is {'now' if self.new.hidden else 'no longer'} hidden)"
        for noun, alignment, label in (("row", self.rows, _row_number), ("column", self.columns, column_letters)):
            for verb, indexes in (("deleted", alignment.deleted()), ("inserted", alignment.inserted())):
                if indexes:
                    yield f"(sheet {title}: {spans(noun, indexes, label)} {verb}; cells that only moved are not listed)"
        for was, now in self._places():
            if was and now and self.old.value(was) == self.new.value(now) and self._has_same_formula(was, now, pairs):
                continue
            if was:
                yield f"-{self.old.line(was)}"
            if now:
                yield f"+{self.new.line(now)}"

    def _has_same_formula(self, was: Place, now: Place, pairs: Mapping[str, "_Pair"]) -> bool:
        """It is the same if it refers to the same cells, wherever they are now."""
        old, new = self.old.formulas.get(was, ""), self.new.formulas.get(now, "")

        def followed(found: re.Match[str]) -> str:
            pair = pairs.get(found["sheet"].strip("'").replace("''", "'")) if found["sheet"] else self
            if not found["cells"] or not pair:
                return found[0]
            return found[0].removesuffix(found["cells"]) + re.sub(_CELL, pair._moved, found["cells"])

        return _REFERENCE.sub(followed, old) == new

    def _moved(self, cell: re.Match[str]) -> str:
        column = column_letters(self.columns.now_at(column_index_from_string(cell[2]) - 1))
        return f"{cell[1]}{column}{cell[3]}{self.rows.now_at(int(cell[4]) - 1) + 1}"


def _row_number(index: int) -> str:
    return str(index + 1)


def _lines(old: list[_Version], new: list[_Version]) -> Iterator[str]:
    by_name = {sheet.name: sheet for sheet in new}
    gone = [sheet for sheet in old if sheet.name not in by_name]
    added = [sheet for sheet in new if all(sheet.name != other.name for other in old)]
    if len(gone) == len(added) == 1 and old.index(gone[0]) == new.index(added[0]):
        by_name[gone.pop().name] = added.pop()
    pairs = {sheet.name: _Pair(sheet, by_name[sheet.name]) for sheet in old if sheet.name in by_name}
    if [pair.new for pair in pairs.values()] != [sheet for sheet in new if sheet not in added]:
        yield f"(the sheets are now in this order: {', '.join(sheet.title for sheet in new)})"
    for pair in pairs.values():
        yield from pair.lines(pairs)
    for mark, verb, sheets in (("-", "deleted", gone), ("+", "added", added)):
        for sheet in sheets:
            yield f"(sheet {sheet.title} {verb}{', hidden' if sheet.hidden else ''})"
            for row in sorted(sheet.rows):
                yield from (mark + sheet.line((row, column)) for column in sorted(sheet.rows[row]))
