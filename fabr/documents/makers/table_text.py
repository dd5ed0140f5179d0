"""Splits the text of a table into its cells. It is CSV, TSV or Markdown."""

import csv
import re

import regex

from fabr.core.errors import Refused
from fabr.documents.delimited import separator_of, split
from fabr.documents.makers.markdown import LINE_BREAK, TABLE_RULE, split_row

# A quoted cell, or a formula that has no quotes around it, with the commas between its brackets.
_QUOTED_OR_FORMULA = regex.compile(
    r'(?<=^|,) *(?:"(?:[^"]|"")*+"|(=(?:"[^"\n]*+"|(\((?:"[^"\n]*+"|[^()"\n]|(?2))*+\))|[^,\n])*+))', regex.MULTILINE
)


def rows_in(text: str) -> list[list[str]]:
    lines = text.strip("\n").split("\n")
    if any(TABLE_RULE.fullmatch(line) for line in lines) or all(line.startswith("|") for line in lines if line):
        return [_markdown_row(line) for at, line in enumerate(lines) if not _is_rule(lines, at)]
    text, quoted = "\n".join(lines), _QUOTED_OR_FORMULA.sub(_quoted, "\n".join(lines))
    separator = "\t" if "\t" in lines[0] else separator_of(quoted)
    try:
        return [[cell.strip() for cell in row] for row in split(quoted if separator == "," else text, separator, True)]
    except csv.Error:
        if separator != ",":
            return [[cell.strip() for cell in line.split(separator)] for line in lines]
        raise Refused('A quotation mark in the table is out of place. Write such a cell as "a ""b"" c".') from None


def _is_rule(lines: list[str], at: int) -> bool:
    """Further down, such a line is a row of dashes."""
    return bool(TABLE_RULE.fullmatch(lines[at])) and (at < 2 or "|" not in lines[at - 2])


def _quoted(cell: regex.Match[str]) -> str:
    return '"' + cell[1].replace('"', '""') + '"' if cell[1] else cell[0]


def _markdown_row(line: str) -> list[str]:
    cells = split_row(re.sub(r"^\||(?<!\\)\|$", "", line.strip()))
    cells = [re.sub(r"^`([^`]+)`$", r"\1", cell) for cell in cells]
    return [re.sub(r"\\([*_$#])", r"\1", LINE_BREAK.sub("\n", cell)) for cell in cells]
