"""Tells what a file is from its first bytes."""

import re
from enum import StrEnum
from pathlib import PurePosixPath


class Kind(StrEnum):
    PDF = "PDF"
    IMAGE = "image"
    WORD = "Word document"
    SPREADSHEET = "spreadsheet"
    PRESENTATION = "presentation"
    DATABASE = "SQLite database"


ZIP = b"PK\x03\x04"
COMPOUND = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"  # Holds the old Office formats, and the new ones when encrypted.

_MAGIC = {
    Kind.PDF: rb"(?:\xef\xbb\xbf)?\s*%PDF-",
    Kind.DATABASE: rb"SQLite format 3\0",
    Kind.IMAGE: rb"(?s)\x89PNG\r\n|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*|BM.{4}\0{4}"
    rb"|\0.{3}ftyp(?:avif|hei[cx]|mif1)",
}
_OFFICE_ENDINGS = {
    **dict.fromkeys((".docx", ".doc"), Kind.WORD),
    **dict.fromkeys((".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"), Kind.SPREADSHEET),
    **dict.fromkeys((".pptx", ".pptm", ".ppt"), Kind.PRESENTATION),
}


def kind_of(name: str, data: bytes) -> Kind | None:
    """None for anything else, such as plain text and CSV."""
    if data.startswith((ZIP, COMPOUND)):
        return _OFFICE_ENDINGS.get(PurePosixPath(name).suffix.lower())
    return next((kind for kind, magic in _MAGIC.items() if re.match(magic, data[:64])), None)
