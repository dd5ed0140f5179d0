"""Lines such as `Writes: a.md` in Definition and Plan.

A label counts only at the start of a line. Model text always stands behind a label, a number or a
checkbox, so it can never pass for one.
"""

import re

from fabr.core.errors import MalformedRecord
from fabr.records.sections import prose_lines

_LABELLED = re.compile(r"\s*(?:[-*+] +)?[*_]{0,2}([A-Za-z]+)[*_]{0,2} ?:(?:(?:\*\*|__)(?=\s|$))?(.*)")


def split(line: str) -> tuple[str, str]:
    """The line's label in lower case, and its value. A line with no label gives two empty strings."""
    found = _LABELLED.fullmatch(line)
    return (found[1].lower(), found[2].strip()) if found else ("", "")


def is_term(line: str) -> bool:
    """Whether it is one of the Plan's lines that code acts on."""
    return split(line)[0] in ("skills", "reads", "writes", "requires", "checks", "links", "commit", "budget")


def find(text: str, label: str) -> tuple[int, str] | None:
    """The number and value of the one line with this label."""
    found = [(number, split(line)[1]) for number, line in prose_lines(text) if split(line)[0] == label.lower()]
    if len(found) > 1:
        raise MalformedRecord(f"there are two `{label}:` lines", fix="Keep one of them.")
    return found[0] if found else None
