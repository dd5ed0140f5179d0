"""Giving a failure of the disk or the ledger a cause and a fix, like any other."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from fabr.core.errors import FabrError, LedgerUnusable, explain_os_error


def explanation(error: BaseException | None) -> FabrError | None:
    """None for a failure that Fabr does not expect."""
    if isinstance(error, OSError):
        return explain_os_error(error)
    if isinstance(error, sqlite3.DatabaseError):
        return LedgerUnusable(error)
    return error if isinstance(error, FabrError) else None


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.DatabaseError) as error:
        raise explanation(error) or error from error
