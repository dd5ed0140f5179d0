"""The filled rows of a CSV file or a sheet.

They are kept by column, and equal cells are one object. So a large file takes little memory, and whatever is asked
about a cell is asked once for each distinct cell.
"""

from bisect import bisect_left
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from itertools import compress, filterfalse, islice, zip_longest
from operator import itemgetter, not_
from typing import NamedTuple, cast

from fabr.documents.cells import Cell, Grid, tidy, tidy_all
from fabr.documents.numbers import Number, read_number

_CHUNK_ROWS = 200  # Few enough to stay in the processor's cache.
_FEW_CELLS = 10_000


class Row(NamedTuple):
    number: int
    cells: list[Cell]

    @property
    def filled(self) -> list[Cell]:
        return [cell for cell in self.cells if cell != ""]

    def at(self, column: int) -> Cell:
        return self.cells[column] if column < len(self.cells) else ""


class _Seen(dict[Cell, Cell]):
    """For each cell as the file has it, the one object that stands for it."""

    def __init__(self, needs_tidying: bool) -> None:
        self.needs_tidying = needs_tidying

    def __missing__(self, cell: Cell) -> Cell:
        kept = self[cell] = tidy(str(cell)) if self.needs_tidying else cell
        return kept


class _Cells:
    """One column of the file."""

    def __init__(self, empty_rows: int, needs_tidying: bool) -> None:
        self.by_row: list[Cell] = [""] * empty_rows  # There is no row 0, so the first is empty.
        self._seen = _Seen(needs_tidying)
        self._repeats = True

    def extend(self, cells: Sequence[Cell]) -> None:
        if self._repeats:
            self.by_row.extend(itemgetter(*cells)(self._seen) if len(cells) > 1 else [self._seen[cells[0]]])
            # Looking up cells that do not repeat, such as references, would only cost time.
            self._repeats = len(self._seen) < max(_FEW_CELLS, 0.95 * len(self.by_row))
        else:
            self.by_row.extend(tidy_all(cast(Sequence[str], cells)) if self._seen.needs_tidying else cells)

    @cached_property
    def distinct(self) -> list[Cell]:
        """Each of its cells, with few repeats."""
        return list(self._seen.values()) if self._repeats else self.by_row

    @cached_property
    def searchable(self) -> str:
        return _searchable(self.distinct)


def _searchable(cells: Iterable[Cell]) -> str:
    """In lower case, and joined by a character that no cell has."""
    try:
        return "\0".join(cast(Iterable[str], cells)).lower()
    except TypeError:  # A sheet has numbers too.
        return "\0".join(map(str, cells)).lower()


def _has(text: str, word: str) -> bool:
    """Finding that one letter is missing is many times quicker than finding that the word is."""
    return all(letter in text for letter in word) and word in text


@dataclass(frozen=True)
class Rows:
    """Some of a file's rows. Taking a part of them copies no cells."""

    numbers: Sequence[int]  # In rising order.
    read_number: Callable[[Cell], Number | None]  # It remembers its answers, for as long as the file is in use.
    _columns: list[_Cells]
    _lengths: list[int]

    @classmethod
    def of(cls, rows: Iterable[Sequence[Cell]], needs_tidying: bool = False) -> "Rows":
        columns: list[_Cells] = []
        lengths = [0]
        unread = iter(rows)
        while chunk := list(islice(unread, _CHUNK_ROWS)):
            parts = list(zip_longest(*chunk, fillvalue=""))
            columns += [_Cells(len(lengths), needs_tidying) for _ in parts[len(columns) :]]
            for column, cells in zip_longest(columns, parts, fillvalue=None):
                if column:
                    column.extend(cells or [""] * len(chunk))
            lengths.extend(map(len, chunk))
        while columns and all(cell == "" for cell in columns[-1].distinct):
            columns.pop()
        return cls(range(1, len(lengths)), cache(read_number), columns, lengths)._filled()

    def __len__(self) -> int:
        return len(self.numbers)

    def __iter__(self) -> Iterator[Row]:
        return map(self.row, self.numbers)

    @property
    def width(self) -> int:
        return len(self._columns)

    def row(self, number: int) -> Row:
        return Row(number, [column.by_row[number] for column in self._columns])

    def length(self, number: int) -> int:
        """How many cells the file gives this row, whether they are empty or not."""
        return self._lengths[number]

    def position(self, number: int) -> int:
        """How many of the rows come before this one."""
        return bisect_left(self.numbers, number)

    def first(self, count: int) -> list[Row]:
        return list(islice(self, count))

    def last(self, count: int) -> list[Row]:
        return list(map(self.row, self.numbers[-count:]))

    def column(self, index: int) -> list[Cell]:
        cells = self._columns[index].by_row
        if self.numbers and self.numbers[-1] - self.numbers[0] + 1 == len(self):
            return cells[self.numbers[0] : self.numbers[-1] + 1]
        return [cells[number] for number in self.numbers]

    def between(self, start: int, stop: int | None = None) -> "Rows":
        """By position, as in a slice."""
        return replace(self, numbers=self.numbers[start:stop])

    def without(self, numbers: Collection[int]) -> "Rows":
        return replace(self, numbers=list(filterfalse(set(numbers).__contains__, self.numbers))) if numbers else self

    def across(self, start: int, stop: int) -> "Rows":
        """Only these columns."""
        return replace(self, _columns=self._columns[start:stop])._filled()

    def holding(self, column: int, cells: Collection[Cell]) -> list[int]:
        """The numbers of the rows that have one of the cells in this column."""
        return list(compress(self.numbers, map(set(cells).__contains__, self.column(column)))) if cells else []

    def lacking(self, column: int, numbers: Collection[int], is_wanted: Callable[[Cell], bool]) -> list[int]:
        """Those of the rows whose cell in this column is not as wanted."""
        cells = list(map(self._columns[column].by_row.__getitem__, numbers))
        unwanted = set(filterfalse(is_wanted, set(cells)))
        return list(compress(numbers, map(unwanted.__contains__, cells)))

    def labelled(self, stems: Iterable[str], is_label: Callable[[str], object]) -> set[int]:
        """The numbers of the rows that have a label. Only a cell with one of the lower-case stems in it can be one."""
        found: set[int] = set()
        for index, column in enumerate(self._columns):
            # A small part of a large file must not take the time of the whole.
            cells = column.distinct if len(self) > len(column.by_row) / 2 else set(self.column(index))
            joined = column.searchable if cells is column.distinct else _searchable(cells)
            if present := [stem for stem in stems if _has(joined, stem)]:
                texts = joined.split("\0")
                near = {cell for stem in present for cell, text in zip(cells, texts, strict=True) if stem in text}
                found.update(self.holding(index, [cell for cell in near if is_label(str(cell))]))
        return found

    def _filled(self) -> "Rows":
        empty = list(compress(self.numbers, map(not_, self.column(0)))) if self._columns else self.numbers
        for column in self._columns:
            empty = [number for number in empty if column.by_row[number] == ""]
        return self.without(empty)


@dataclass
class Source:
    """A CSV file or a sheet, which holds any number of tables."""

    name: str
    origin: str
    rows: Rows
    separator: str | None = None
    hidden_rows: set[int] = field(default_factory=set)
    notes: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, grid: Grid) -> "Source":
        return cls(grid.name, grid.origin, Rows.of(grid.rows), grid.separator, grid.hidden_rows, grid.notes)
