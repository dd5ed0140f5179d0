"""Putting a bank value into a file, so that it stays one piece of text in that file's format."""

import html
import json
import re
from pathlib import PurePosixPath

from fabr.core.errors import Refused
from fabr.core.mask import PLACEHOLDER


def filled(path: str, text: str, name: str, value: str) -> str:
    suffix = PurePosixPath(path).suffix.lower()

    def spelled(found: re.Match[str]) -> str:
        if found[1].lower() != name:
            return found[0]
        if suffix in (".json", ".jsonl", ".canvas"):
            return json.dumps(value)[1:-1]
        if suffix in (".html", ".htm", ".xml", ".svg"):
            return html.escape(value)
        if suffix in (".csv", ".tsv") and re.search('[,;"\t\r\n]', value):
            if not text.count('"', 0, found.start()) % 2:
                raise Refused("Put the cell that holds the placeholder in double quotes first.")
            return value.replace('"', '""')
        return value

    return PLACEHOLDER.sub(spelled, text)
