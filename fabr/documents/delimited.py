"""Splits a CSV or TSV file into cells."""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import PurePosixPath

from fabr.core import charsets
from fabr.core.errors import Refused
from fabr.documents import limits
from fabr.documents.numbers import read_number
from fabr.documents.rows import Rows, Source

SEPARATORS = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas"}  # A tie goes to the first.
ONE_COLUMN = "\x1f"  # A separator that no text has.

_DECLARED = re.compile(r'"?sep=([^\r\n])"?[^\w\r\n]*(?=[\r\n])', re.IGNORECASE)
_WHOLE_LINES = re.compile(r"(?s:.{1,100000})[^\r\n]*\r?\n?")
_MOST_STRAY_ZEROS = 0.02
_SAMPLE_CHARS = 100_000
_SAMPLE_ROWS = 200


def source_of(name: str, data: bytes) -> Source:
    csv.field_size_limit(limits.INPUT_BYTES)
    decoded = charsets.decode(_without_stray_zeros(data))
    if decoded is None:
        raise Refused(f"{name} cannot be queried: it is not text, a spreadsheet or a SQLite database.")
    sample, start = decoded.text[:_SAMPLE_CHARS], 0
    if declared := _DECLARED.match(sample):
        start = declared.end()  # Its line stays, empty, so that row numbers are those in the file.
    separator = declared[1] if declared else separator_of(sample)
    try:
        rows = Rows.of(_split(_lines(decoded.text, start), separator, strict=True), needs_tidying=True)
    except csv.Error:
        rows = Rows.of(_lenient_rows(name, _lines(decoded.text, start), separator), needs_tidying=True)
    return Source(PurePosixPath(name).stem, name + decoded.note, rows, separator)


def _without_stray_zeros(data: bytes) -> bytes:
    """A database's export may have some. Those of UTF-16 and UTF-32 are part of the text."""
    if 0 not in data:  # Looking is much quicker than counting.
        return data
    are_stray = data.count(0) < len(data) * _MOST_STRAY_ZEROS and not data.startswith((codecs.BOM_LE, codecs.BOM_BE))
    return data.replace(b"\0", b"") if are_stray else data


def _lines(text: str, start: int = 0) -> Iterable[str]:
    """A piece at a time, because StringIO copies its text at four bytes a letter."""
    return chain.from_iterable(io.StringIO(piece[0], newline="") for piece in _WHOLE_LINES.finditer(text, start))


def _split(lines: Iterable[str], separator: str, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def split(text: str, separator: str, strict: bool = False) -> Iterator[list[str]]:
    return _split(_lines(text), separator, strict)


def separator_of(text: str) -> str:
    sample = text[:_SAMPLE_CHARS]

    def agreeing_rows(separator: str) -> tuple[int, int]:
        widths = Counter(len(row) for row in islice(split(sample, separator), _SAMPLE_ROWS) if len(row) > 1)
        return max(((count, separator != ",") for count in widths.values()), default=(0, separator == ","))

    first, *others = [line for line in sample.splitlines()[:_SAMPLE_ROWS] if line.strip()] or [""]
    if "," not in first and any("," in line for line in others) and all(map(read_number, others)):
        return ONE_COLUMN  # One column of numbers, whose commas are not separators.
    best = max(SEPARATORS, key=agreeing_rows)
    rows = [row for row in islice(split(sample, best), _SAMPLE_ROWS) if row]
    return ONE_COLUMN if best not in first and 4 * sum(len(row) > 1 for row in rows) < len(rows) else best


def _lenient_rows(name: str, lines: Iterable[str], separator: str) -> Iterator[list[str]]:
    """Tolerates a misplaced quotation mark, unless it swallows the following lines into one cell."""
    for number, row in enumerate(_split(lines, separator), 1):
        if any("\n" in cell or "\r" in cell for cell in row):
            raise Refused(
                f"{name} has a quotation mark that is not closed, in or after row {number:,}, so its rows cannot be "
                "told apart. Read it as text, or query a corrected copy."
            )
        yield row
