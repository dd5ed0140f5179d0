"""Says why a result is empty or NULL, as far as code can tell, because the model would take it for `none`."""

import re
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches

from fabr.core.text import counted, shorten
from fabr.documents.catalog import Catalog
from fabr.documents.cells import cited, sql_name
from fabr.documents.needs import Needs

_CONDITIONS = re.compile(r"\b(?:where|on|using|having|when)\b.*", re.IGNORECASE | re.DOTALL)
_SIMPLE_SELECT = re.compile(r"\s*select\b.*?\b(from\b.*?)(?:\b(?:group|order|limit)\b.*)?", re.IGNORECASE | re.DOTALL)
_TEXT = re.compile(r"'%?([^']{2,60}?)%?'")
_MOST_COLUMNS = 6
_SHOWN_VALUES = 8
_COMPARED_VALUES = 2_000


def explain(
    connection: sqlite3.Connection,
    catalog: Catalog,
    sql: str,
    columns: list[tuple[str, str]],
    rows: Sequence[Sequence[object]],
) -> str:
    """`rows` are the result's first, and `columns` are those that were read. Empty if the result needs no word."""
    has_null = any(all(value is None for value in values) for values in zip(*rows, strict=True))
    is_zero = len(rows) == 1 and not any(rows[0])
    if rows and not has_null and not is_zero:
        return ""
    matched = _count_matches(connection, sql)
    if rows and matched != 0 and (not has_null or _is_listing(sql)):
        return ""
    if not rows and matched:
        lines = [f"{counted(matched, 'row')} matched, but HAVING, LIMIT or OFFSET left none."]
    elif not rows or matched == 0:
        lines = ["No row matched."]
    else:
        lines = [
            ("" if matched else "Perhaps no row matched. ")
            + "NULL comes of empty cells, of dividing by zero, or of a date function on what is not an ISO date."
        ]
    conditions = _CONDITIONS.search(sql)
    compared = [pair for pair in columns if conditions and not matched and Needs(conditions[0]).names(pair[1])]
    for table, column in (compared or columns)[:_MOST_COLUMNS]:
        with suppress(sqlite3.Error):  # The time may be up, which must not cost the result.
            lines.append(f"Column {column} of {table} {_contents(connection, table, column, sql)}.")
    if unused := [entry.name for entry in catalog.entries if not entry.is_aliased and not Needs(sql).names(entry.name)]:
        lines.append(f"The statement did not look in {shorten(', '.join(unused), 300)}.")
    return " ".join([*lines, *catalog.absences()])


def _is_listing(sql: str) -> bool:
    """Whether the statement shows whole rows, in which an empty column is no surprise."""
    return bool(re.match(r"\s*select\s+\*|\s*pragma|\s*explain", sql, re.IGNORECASE))


def _count_matches(connection: sqlite3.Connection, sql: str) -> int | None:
    """How many rows the statement's FROM and WHERE give. None if it is not one plain SELECT."""
    simple = _SIMPLE_SELECT.fullmatch(sql)
    if simple and sql.lower().count("select") == 1:
        with suppress(sqlite3.Error):
            return int(connection.execute(f"SELECT count(*) {simple[1]}").fetchone()[0])
    return None


def _contents(connection: sqlite3.Connection, table: str, column: str, sql: str) -> str:
    name, rows = sql_name(column), f"FROM {sql_name(table)}"
    least, greatest, filled, count = connection.execute(
        f"SELECT min({name}), max({name}), count({name}), count(*) {rows}"
    ).fetchone()
    if not filled:
        return "is empty in every row" if count else "has no rows"
    distinct = f"SELECT DISTINCT {name} {rows} WHERE {name} NOT NULL LIMIT {_COMPARED_VALUES}"
    values = [value for (value,) in connection.execute(distinct)]
    kind = "text" if isinstance(greatest, str) else "numbers"
    if len(values) <= _SHOWN_VALUES:
        held = f"holds only {', '.join(map(cited, values))}"
    else:
        held = f"holds {kind} from {cited(least)} to {cited(greatest)}"
        texts = {value.lower()[:60]: value for value in values if isinstance(value, str)}
        wanted = [text.lower() for text in _TEXT.findall(sql)[:5]]
        near = [texts[text] for one in wanted for text in _nearest(one, list(texts))]
        if near:
            held += f", such as {', '.join(map(cited, dict.fromkeys(near)))}"
    return held + (f", and is NULL in {counted(count - filled, 'row')}" if filled < count else "")


def _nearest(wanted: str, texts: list[str]) -> list[str]:
    return [text for text in texts if wanted in text][:2] or get_close_matches(wanted, texts, 2)
