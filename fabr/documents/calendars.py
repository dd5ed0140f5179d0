"""The text of a calendar or of contact cards, with each property whole and its escapes undone."""

import quopri
import re
from collections.abc import Iterator

from fabr.core import charsets
from fabr.core.errors import Refused
from fabr.documents.html_text import text_in
from fabr.documents.values import Gap

_FOLD = re.compile(rb"\r?\n[ \t]")
# In an old card, a quoted-printable value goes on after each line that ends in `=`.
_QUOTED = re.compile(rb"^([^:\n]*);(?:ENCODING=)?QUOTED-PRINTABLE([^:\n]*):((?:.*=\r?\n)*.*)", re.I | re.MULTILINE)
_CHARSET = re.compile(r";CHARSET=([\w-]+)", re.IGNORECASE)
_BINARY = re.compile(r"([\w.-]+)(?:;[^:]*ENCODING=B(?:ASE64)?\b|[^:]*:data:[^,]*;base64)", re.IGNORECASE)
_ESCAPE = re.compile(r"\\([\\,;:nN])")
_GOES_ON = "\n    "


def text_lines(name: str, data: bytes) -> Iterator[str | Gap]:
    """Lines are joined as bytes, because a fold may split a character."""
    joined = _QUOTED.sub(lambda found: re.sub(rb"=\r?\n", b"", found[0]), data)
    decoded = charsets.decode(_FOLD.sub(b"", joined))
    if decoded is None:
        raise Refused(f"{name} cannot be read, and is probably damaged (it is not text).")
    if decoded.note:
        yield f"[The file{decoded.note}:]"
    for line in re.split(r"\r*\n", decoded.text):
        if binary := _BINARY.match(line):
            yield Gap(f"An embedded file ({binary[1].upper()}) is left out.")
            continue
        if quoted := _QUOTED.match(line.encode()):
            line = _unquoted((quoted[1] + quoted[2]).decode(), quoted[3])
        yield _ESCAPE.sub(lambda found: _GOES_ON if found[1] in "nN" else found[1], line)


def _unquoted(label: str, value: bytes) -> str:
    content, charset = quopri.decodestring(value), _CHARSET.search(label)
    text = text_in(content, charset[1] if charset else None)
    return f"{_CHARSET.sub('', label)}:{_GOES_ON.join(text.splitlines())}"
