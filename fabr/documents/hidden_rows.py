"""Computes a total a second time without a sheet's hidden rows, because the person may mean either."""

import re
import sqlite3
from collections.abc import Sequence

from fabr.core.text import shorten
from fabr.documents.catalog import ALIAS, LoadedTable
from fabr.documents.cells import sql_name, table_line

_TOTAL = re.compile(r"\b(?:sum|total|avg|count|min|max)\s*\(", re.IGNORECASE)
_MOST_ROWS = 12


def other_result(
    connection: sqlite3.Connection, tables: list[LoadedTable], sql: str, rows: Sequence[Sequence[object]]
) -> str:
    """Empty unless the statement gives a few totals, which the hidden rows change. `rows` are its first rows."""
    shadows = [
        f"{sql_name(name)} AS (SELECT * FROM main.{sql_name(name)} WHERE _rowid_ NOT IN {sql_name(table.hidden_in)})"
        for table in tables
        if table.hidden_in
        for name in [table.name, *([ALIAS] if table.is_aliased else [])]
    ]
    if not shadows or not _TOTAL.search(sql) or "rowid" in sql.lower() or len(rows) > _MOST_ROWS:
        return ""
    try:
        cursor = connection.execute(f"WITH {', '.join(shadows)} SELECT * FROM ({sql.rstrip().rstrip(';')}\n)")
        others = cursor.fetchmany(_MOST_ROWS + 1)
    except sqlite3.Error:
        return ""  # The table's note still says how to leave them out.
    if others == rows or len(others) > _MOST_ROWS:
        return ""
    listed = "; ".join(shorten(table_line(row), 200) for row in others)
    return f"Without the hidden rows, the result is: {listed or 'no rows'}"
