"""Tells apart the tables that share a sheet or a CSV file, one below another or side by side."""

import re
from itertools import pairwise

from fabr.documents import layout
from fabr.documents.balance_words import Label, label_of
from fabr.documents.cells import Cell
from fabr.documents.numbers import read_number
from fabr.documents.rows import Row, Rows

_MOST_TABLES = 100
_MOST_GAPS = 2_000
_TOP_ROWS = 500  # Further down, a new table must follow an empty row.
_SAMPLE_ROWS = 5
_PAGE = re.compile(r"\b(?:page|seite|pagina|página|sida|side|strona) \d|continued", re.IGNORECASE)


def tables_in(rows: Rows) -> list[Rows]:
    """Each part keeps the titles above it and the remarks below it."""
    sides = _side_by_side(rows)
    parts = [part for side in sides for stacked in _stacked(side) for part in _side_by_side(stacked)]
    return parts if len(parts) <= _MOST_TABLES else [rows]


def _side_by_side(rows: Rows) -> list[Rows]:
    top = rows.first(_TOP_ROWS)
    used = sorted({column for row in top for column, cell in enumerate(row.cells) if cell != ""})
    starts = [right for left, right in pairwise(used) if right > left + 1 and not any(rows.column(right - 1))]
    starts = starts or _repeats_of_header(rows)
    if not starts or len(starts) > _MOST_TABLES:
        return [rows]
    parts, left = [], 0
    for start, stop in pairwise([*starts, rows.width]):
        if _are_two_tables(rows.across(left, start), rows.across(start, stop)):
            parts.append(rows.across(left, start))
            left = start
    return [*parts, rows.across(left, rows.width)]


def _repeats_of_header(rows: Rows) -> list[int]:
    """The columns at which a header such as `Item, Cost, Item, Cost` starts again."""
    start, is_headed = layout.find_start(rows)
    titles = rows.row(rows.numbers[start]).cells
    if not is_headed or titles.count(titles[0]) < 2:
        return []
    width = titles.index(titles[0], 1)
    return list(range(width, len(titles), width)) if titles == titles[:width] * (len(titles) // width) else []


def _are_two_tables(left: Rows, right: Rows) -> bool:
    """An empty column may also be a margin within one table."""
    if not left or not right:
        return False
    (left_start, _), (right_start, is_headed) = layout.find_start(left), layout.find_start(right)
    left, right = left.between(left_start), right.between(right_start)
    if len(left) < 2 or len(right) < 2:
        return False
    (left_header, left_row), (right_header, right_row) = left.first(2), right.first(2)
    if len(left_header.filled) < 2 or len(right_header.filled) < 2:
        return False
    if left_header.filled[0] == right_header.filled[0] or left_header.number != right_header.number:
        return True
    if not is_headed or right.numbers[-1] - right.numbers[0] >= 1.5 * len(right) + 1:
        return False  # Remarks beside some of the rows.
    if read_number(right_row.filled[0]) and not layout.is_date(right_row.filled[0]):
        return len(right) > len(left) + 1  # Otherwise these are more figures for the labels on the left.
    if right.numbers[-1] != left.numbers[-1] and not layout.has_total_label(left.last(1)[0]):
        return True
    return all(len(row.filled) > 1 and read_number(row.filled[-1]) for row in (left_row, right_row))


def _stacked(rows: Rows) -> list[Rows]:
    gaps = _gaps(rows)
    starts = [0]
    for position in sorted({*range(1, min(len(rows), _TOP_ROWS)), *(gap + more for gap in gaps for more in range(3))}):
        if position > starts[-1] + 1 and (start := _new_table_at(rows, starts[-1], position, gaps)):
            starts.append(start)
            if len(starts) > _MOST_TABLES:
                return [rows]
    return [rows.between(start, stop) for start, stop in pairwise([*starts, len(rows)])] if starts[1:] else [rows]


def _gaps(rows: Rows) -> set[int]:
    """The positions of the rows that follow an empty row. They mean nothing if most rows do."""
    if rows.numbers[-1] - rows.numbers[0] < len(rows):
        return set()
    gaps = [position for position, (above, number) in enumerate(pairwise(rows.numbers), 1) if number > above + 1]
    return set(gaps[:_MOST_GAPS]) if len(gaps) <= len(rows) / 2 else set()


def _new_table_at(rows: Rows, previous: int, position: int, gaps: set[int]) -> int | None:
    """If the row at `position` is the header of a new table, the position at which that table's titles start."""
    if position + 1 >= len(rows):
        return None
    header = rows.row(rows.numbers[position])
    if len(header.filled) < 2 or not layout.is_word(header.filled[0]):
        return None
    if layout.has_stand_in(header):
        return None
    below = _rows_below(rows, position, gaps)
    if not below or not layout.is_header(header, below) or any(map(_is_amount, header.cells)):
        return None
    start = position
    while start not in gaps and start > previous and len(rows.row(rows.numbers[start - 1]).filled) == 1:
        start -= 1
    if start - 1 in gaps and start in gaps and len(rows.row(rows.numbers[start - 1]).filled) == 1:
        start -= 1  # A title with an empty row on each side.
    upper = rows.between(previous, min(start, previous + _TOP_ROWS))
    if len(upper) < 2:
        return None
    upper_start, is_headed = layout.find_start(upper)
    upper_header, *upper_rows = upper.between(upper_start).first(1 + _SAMPLE_ROWS)
    if not is_headed or not upper_rows or _is_preamble(upper_header, upper_rows):
        return None
    titles = [row.filled for row in rows.between(start, position)]
    if header.cells == upper_header.cells:
        # On each page of a printed report, the header comes again, perhaps under the same title or a page's number.
        known = [row.filled for row in upper.first(upper_start)]
        is_titled = any(title not in known and not _PAGE.search(str(title[0])) for title in titles)
        return start if is_titled else None
    heads_values = layout.heads_values(header, below[:1])
    if start in gaps or titles:
        used, upper_used = _filled_columns(header), _filled_columns(upper_header)
        # Without a title, narrower rows may be rows of the same table with an empty cell.
        is_other_shape = bool(used != upper_used if titles else used - upper_used)
        is_other_shape = is_other_shape and all(_filled_columns(row) == used for row in below)
        ends_values = layout.heads_values(header, upper_rows[:1]) and not _value_columns(below[0])
        is_new = (heads_values and _heads_every_value(header, below[0])) or ends_values
        return start if is_new or (is_other_shape and not _value_columns(upper_rows[0])) else None
    # With nothing to set it apart, it may be a row with `unknown` for an amount. So the table must change below it.
    is_changed = not any(_value_columns(row) & _value_columns(upper_rows[0]) for row in below)
    is_wider = len(header.filled) > len(upper_header.filled) and len(_value_columns(upper_rows[0])) > 0
    return start if heads_values and _value_columns(upper_rows[0]) and (is_changed or is_wider) else None


def _rows_below(rows: Rows, position: int, gaps: set[int]) -> list[Row]:
    stop = next((end for end in range(position + 2, position + _SAMPLE_ROWS) if end in gaps), position + _SAMPLE_ROWS)
    return list(rows.between(position + 1, stop))


def _is_amount(cell: Cell) -> bool:
    return bool(read_number(cell)) and not layout.is_period(cell)


def _filled_columns(row: Row) -> set[int]:
    return {column for column, cell in enumerate(row.cells) if cell != ""}


def _value_columns(row: Row) -> set[int]:
    return {column for column, cell in enumerate(row.cells) if layout.is_value(cell)}


def _heads_every_value(header: Row, row: Row) -> bool:
    return _value_columns(row) <= _filled_columns(header)


def _is_preamble(header: Row, rows: list[Row]) -> bool:
    """Whether these are an export's details, such as its account and its period, each beside its name."""
    if len(header.filled) > 2:
        return False
    if len(header.filled) < 2:
        return True
    names = [str(row.filled[0]) for row in [header, *rows]]
    if any(name.endswith(":") or label_of(name) > Label.MENTION for name in names):
        return True
    return not all(read_number(row.filled[-1]) or layout.is_date(row.filled[0]) for row in rows[:2]) and any(
        any(map(str.isdigit, str(row.filled[-1]))) for row in [header, *rows]
    )
