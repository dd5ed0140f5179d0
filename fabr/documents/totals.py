"""Finds the rows of a table that add up the others."""

from decimal import Decimal

from fabr.documents import layout
from fabr.documents.amounts import Amounts, are_equal
from fabr.documents.rows import Row, Rows

_MOST_TOTALS_WITH_DATES = 100


def find_totals(header: Row, rows: Rows) -> tuple[list[Row], list[Row]]:
    """The rows that are totals, and the rows that may be. A label is not enough: `Total` also names a company."""
    if len(rows) < 2:
        return [], []
    [data_row], last = rows.first(1), rows.numbers[-1]
    amounts = Amounts(header, rows)
    sums = _Sums(amounts)
    totals: list[Row] = []
    possible: list[Row] = []
    for row in map(rows.row, sorted({*_labelled(rows, data_row), last} - {data_row.number})):
        if not layout.has_total_label(row) and not layout.is_sparse(row, data_row):
            continue
        position = rows.position(row.number)
        verdict = _is_total(row, data_row, sums.match(row, position), last=row.number == last)
        if verdict:
            totals.append(row)
            sums.leave_out(position)
        elif verdict is None:
            possible.append(row)
    return totals, possible


def _labelled(rows: Rows, data_row: Row) -> set[int]:
    """The rows with the label of a total, but for the payments to a company that has such a name."""
    labelled = rows.labelled(layout.TOTAL_STEMS, layout.is_total_label)
    if len(labelled) <= _MOST_TOTALS_WITH_DATES or not layout.is_dated(data_row):
        return labelled
    # There are many, so only those without a date or without a usual cell are looked at.
    odd: set[int] = set()
    numbers = sorted(labelled)
    for column, usual in enumerate(data_row.cells):
        if layout.is_date(usual):
            odd.update(rows.lacking(column, numbers, layout.is_date))
        elif layout.is_word(usual):
            odd.update(rows.lacking(column, numbers, bool))
    return odd


def _is_total(row: Row, data_row: Row, adds_up: bool, last: bool) -> bool | None:
    """Returns None if that is unclear."""
    details = layout.details(row)
    sparse = layout.is_sparse(row, data_row)
    dated = layout.is_dated(row)
    if not layout.has_total_label(row):
        if not sparse or dated or len(details) > 1:
            return False
        return adds_up or (False if details else None)
    says_only_total = any(map(layout.ONLY_TOTAL.fullmatch, details))
    if says_only_total and len(details) == 1 and (sparse or (last and not dated)):
        return True
    if adds_up and (sparse or not dated):
        return True
    return None if sparse or adds_up or (says_only_total and not dated) else False


class _Sums:
    """The sums of the rows so far, and of those since the last total."""

    def __init__(self, amounts: Amounts) -> None:
        self._amounts = amounts
        self._totals: list[int] = []  # Their positions.
        self._of_totals: dict[tuple[int, int], tuple[int, Decimal]] = {}  # How many are added so far, and their sum.

    def leave_out(self, position: int) -> None:
        self._totals.append(position)

    def match(self, row: Row, position: int) -> bool:
        """Whether a number in `row` is its column's sum. The sum of a single row does not count."""
        section = self._totals[-1] + 1 if self._totals else 0
        for column in self._amounts.columns_in(row):
            for reading, sums in enumerate(self._amounts.running_sums(column)):
                count, of_totals = self._of_totals.get((column, reading), (0, Decimal()))
                of_totals += sum(sums[total + 1] - sums[total] for total in self._totals[count:])
                self._of_totals[column, reading] = len(self._totals), of_totals
                value = sums[position + 1] - sums[position]
                is_whole = position - len(self._totals) > 1 and are_equal(value, sums[position] - of_totals)
                is_section = position - section > 1 and are_equal(value, sums[position] - sums[section])
                if value and (is_whole or is_section):
                    return True
        return False
