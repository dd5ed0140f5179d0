"""Giving a failure of the disk or the ledger a cause and a fix, like any other."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from fabr.core.errors import LedgerUnusable, explain_os_error


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise explain_os_error(error) from error
    except sqlite3.DatabaseError as error:
        raise LedgerUnusable(error) from error
