"""Exact `sum` and `avg`. SQLite's own gather rounding errors, and count `about 12` as 0 and `1,200` as 1."""

import re
import sqlite3
from collections import Counter
from decimal import Decimal
from functools import partial

from fabr.documents.cells import without_noise

_PLAIN_NUMBER = re.compile(r"\s*[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,3})?\s*")


class _Sum:
    def __init__(self, rejected: list[object]) -> None:
        self._rejected = rejected
        self._values: list[object] = []
        self.step = self._values.append  # SQLite calls it for every row, so the work waits for the end.

    def _add_up(self) -> tuple[Decimal, int]:
        """The sum, and how many values are in it."""
        total, count = Decimal(), 0
        for value, times in Counter(self._values).items():
            if isinstance(value, float):
                value = without_noise(value)
            elif value is None or value == "":
                continue
            elif not isinstance(value, int) and not _PLAIN_NUMBER.fullmatch(str(value)):
                self._rejected.append(value)  # SQLite passes on that a sum failed, but not why.
                raise ValueError
            total += Decimal(str(value)) * times
            count += times
        return total, count

    def finalize(self) -> int | float | None:
        total, count = self._add_up()
        if not count:
            return None
        is_whole = all(isinstance(value, int) for value in self._values if value is not None and value != "")
        return int(total) if is_whole else float(total)


class _Average(_Sum):
    def finalize(self) -> float | None:
        total, count = self._add_up()
        return float(total / count) if count else None


def use_exact_sums(connection: sqlite3.Connection, rejected: list[object]) -> None:
    """Replaces `sum` and `avg`. A value that is not a number fails the query, and is added to `rejected`."""
    for name, aggregate in (("sum", _Sum), ("avg", _Average)):
        connection.create_aggregate(name, 1, partial(aggregate, rejected))  # type: ignore[arg-type]
