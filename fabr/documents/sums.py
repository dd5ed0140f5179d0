"""Exact `sum` and `avg`. SQLite's own gather rounding errors, and count `about 12` as 0 and `1,200` as 1."""

import re
import sqlite3
from decimal import Decimal
from functools import partial

from fabr.documents.cells import without_noise

_PLAIN_NUMBER = re.compile(r"\s*[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,3})?\s*")


class _Sum:
    def __init__(self, rejected: list[object]) -> None:
        self._rejected = rejected
        self._total = Decimal()
        self._count = 0
        self._whole = True

    def step(self, value: object) -> None:
        if value is None or value == "":
            return
        if not isinstance(value, int | float) and not _PLAIN_NUMBER.fullmatch(str(value)):
            self._rejected.append(value)  # SQLite passes on that a step failed, but not why.
            raise ValueError
        self._total += Decimal(str(without_noise(value) if isinstance(value, float) else value))
        self._count += 1
        self._whole &= isinstance(value, int)

    def finalize(self) -> int | float | None:
        if not self._count:
            return None
        return int(self._total) if self._whole else float(self._total)


class _Average(_Sum):
    def finalize(self) -> float | None:
        return float(self._total / self._count) if self._count else None


def use_exact_sums(connection: sqlite3.Connection, rejected: list[object]) -> None:
    """Replaces `sum` and `avg`. A value that is not a number fails the query, and is added to `rejected`."""
    for name, aggregate in (("sum", _Sum), ("avg", _Average)):
        connection.create_aggregate(name, 1, partial(aggregate, rejected))  # type: ignore[arg-type]
