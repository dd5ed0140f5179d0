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
    MAIL = "mail"
    CALENDAR = "calendar or contact card"
    ZIP = "zip archive"
    OTHER_ARCHIVE = "tar, gzip, bzip2, xz, 7z or RAR archive"
    OUTLOOK = "message or mailbox in Outlook's own format"


OFFICE = (Kind.WORD, Kind.SPREADSHEET, Kind.PRESENTATION)
WITH_PAGES = (".docx", ".docm", ".xlsx", ".xlsm", ".pptx", ".pptm", ".pdf")
PAGED = (Kind.PDF, *OFFICE)

ZIP = b"PK\x03\x04"
COMPOUND = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"  # Holds the old Office formats, and the new ones when encrypted.
RICH_TEXT = b"{\\rtf"
HEIC_ENDINGS = (".heic", ".heif", ".hif")

_MAGIC = {
    Kind.WORD: re.escape(RICH_TEXT),
    Kind.PDF: rb"(?:\xef\xbb\xbf)?\s*%PDF-",
    Kind.ZIP: rb"PK\x05\x06",  # An empty one.
    Kind.OTHER_ARCHIVE: rb"(?s)\x1f\x8b\x08|BZh\d1AY&SY|\xfd7zXZ\0|7z\xbc\xaf\x27\x1c|Rar!\x1a\x07"
    rb"|.{257}ustar[\0 ][0 ][0\0]",
    Kind.OUTLOOK: rb"(?s)!BDN.{4}S[MO]|\x78\x9f\x3e\x22",  # A .pst or .ost file, and winmail.dat.
    Kind.DATABASE: rb"SQLite format 3\0",
    Kind.IMAGE: rb"(?s)\x89PNG\r\n|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*|BM.{4}\0{4}"
    rb"|\0.{3}ftyp(?:avif|hei[cxms]|hev[cx]|m[is]f1)",
}
_OFFICE_ENDINGS = {
    **dict.fromkeys((".docx", ".docm", ".dotx", ".dotm", ".doc", ".dot", ".odt", ".ott"), Kind.WORD),
    **dict.fromkeys((".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"), Kind.SPREADSHEET),
    **dict.fromkeys((".pptx", ".pptm", ".ppsx", ".potx", ".ppt", ".pps", ".odp", ".otp"), Kind.PRESENTATION),
    **dict.fromkeys((".msg", ".oft"), Kind.OUTLOOK),
}
_EMBEDDED_ENDINGS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".tif", ".tiff", ".bmp", ".xlsx", ".docx", ".pptx")
_MAIL_ENDINGS = (".eml", ".mbox", ".mbx", "/mbox", ".mht", ".mhtml")
_CALENDAR_ENDINGS = (".ics", ".ical", ".vcs", ".vcf", ".vcard")
# Mail and calendars that have none of this are plain text, and are read and edited as such.
_ENCODED_MAIL = re.compile(
    rb"\ncontent-(?:transfer-encoding:\s*(?:base64|quoted)|type:\s*+(?!text/plain|multipart)|disposition:\s*attach)"
    rb"|;\s*(?:charset=(?!\"?(?:us-ascii|utf-8))|(?:file)?name[*=])|=\?[\w*-]+\?[bq]\?",
    re.IGNORECASE,
)
_FOLDED = re.compile(rb"\n[ \t]")
_ESCAPED = re.compile(rb"\\[\\,;:n]|quoted-printable|encoding=b|;base64,", re.IGNORECASE)
_MARKUP = re.compile(
    rb"\s*(?><!--.*?-->\s*)*"
    rb"<(?:!doctype|\?xml|html|head|meta|body|style|table|div|link|script|title|h\d|p|br|(?:ss:)?workbook)[\s>/]"
    rb"|\s*mime-version:.{0,200}multipart/related",
    re.IGNORECASE | re.DOTALL,
)
_HEAD_BYTES = 4_096


def is_markup(data: bytes) -> bool:
    """Whether a text starts as HTML or XML does."""
    return bool(_MARKUP.match(_head(data)))


def _head(data: bytes) -> bytes:
    """The start of a text, with its ASCII letters as single bytes even if it is UTF-16."""
    return data[:_HEAD_BYTES].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe")


def _is_workbook_in_markup(ending: str, data: bytes) -> bool:
    if data.startswith((ZIP, COMPOUND)):
        return False
    if ending == ".xml":
        return bool(re.search(rb"<(?:\w+:)?Workbook\s[^>]*:office:spreadsheet", _head(data)))
    is_named_so = _OFFICE_ENDINGS.get(ending) is Kind.SPREADSHEET
    return is_named_so and (is_markup(data) or bool(re.search(rb"(?i)<table[\s>]", _head(data))))


def _is_misnamed_workbook(data: bytes) -> bool:
    """Tells an xlsx from an archive that holds one by the name of its first part, which starts at byte 30."""
    if not data.startswith(ZIP) or not data.startswith((b"[Content_Types].xml", b"_rels/", b"docProps/", b"xl/"), 30):
        return False
    names = data[-65_536:]  # A zip ends with the list of its parts.
    return b"xl/workbook." in names and b"word/document" not in names and b"ppt/presentation" not in names


def kind_of(name: str, data: bytes) -> Kind | None:
    """None for anything else, such as plain text and CSV."""
    ending = PurePosixPath(name).suffix.lower()
    if _is_misnamed_workbook(data) or _is_workbook_in_markup(ending, data):
        return Kind.SPREADSHEET
    if data.startswith((ZIP, COMPOUND)):
        return _OFFICE_ENDINGS.get(ending, Kind.ZIP if data.startswith(ZIP) else None)
    if f"/{name.lower()}".endswith(_MAIL_ENDINGS) and _ENCODED_MAIL.search(b"\n" + data):
        return Kind.MAIL
    if name.lower().endswith(_CALENDAR_ENDINGS) and (_FOLDED.search(data) or has_escapes(data)):
        return Kind.CALENDAR
    return next((kind for kind, magic in _MAGIC.items() if re.match(magic, data[:512])), None)


def is_own_pdf(data: bytes) -> bool:
    """Whether Fabr made it, and nobody has added to it since, as a signature or a comment does."""
    return b"/Producer (Fabr)" in data and data.count(b"%%EOF") == 1


def has_escapes(calendar: bytes) -> bool:
    """If it has none, its text differs from the file only in where the lines break."""
    return _ESCAPED.search(calendar) is not None


def can_embed(name: str, data: bytes) -> bool:
    """A path can lead into such a document, but only to a file for which `is_embedded` holds."""
    return data.startswith(ZIP) and kind_of(name, data) in (Kind.WORD, Kind.PRESENTATION)


def is_embedded(part: str) -> bool:
    """The XML parts stay closed, because they can split a secret so that the mask misses it."""
    return part.lower().endswith(_EMBEDDED_ENDINGS)


def is_container(name: str, data: bytes) -> bool:
    return kind_of(name, data) in (Kind.ZIP, Kind.MAIL)
