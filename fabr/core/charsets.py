"""Turns a file's bytes into text, in whichever encoding they are."""

import codecs
import re
from dataclasses import dataclass

from fabr.core.text import BOM

# What today's programs save. With all that chardet knows, it takes short Western files for Hebrew DOS or Icelandic.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"),
    *("cp932", "euc-jp", "gb18030", "cp949", "big5", "mac-roman", "cp850", "iso8859-2", "koi8-r"),
)
# A terminal's log is full of these, and chardet would count them as signs of a binary file.
_WITHOUT_TERMINAL_CODES = bytes.maketrans(b"\a\b\v\f\x1a\x1b", b"      ")
# chardet weighs only the first 16 KB, so plain lines must not crowd out the few that tell encodings apart.
_ASCII_LINE = re.compile(rb"\n[\t\r -~]*+(?=\n)")
_HEAD_BYTES = 1024  # Where HTML and XML declare their encoding.


@dataclass(frozen=True)
class Decoded:
    text: str
    """With the file's own line ends, and without its byte-order mark."""
    codec: str
    has_bom: bool
    is_damaged: bool
    """Whether the text has U+FFFD in place of bytes that could not be read."""

    @property
    def encoding(self) -> str:
        """The name that people know it by."""
        return self.codec.upper().replace("CP125", "Windows-125").replace("ISO8859", "ISO-8859")

    @property
    def is_guess(self) -> bool:
        return not self.has_bom and self.codec != "utf-8"

    @property
    def note(self) -> str:
        """What a result must say about the file, to follow its name. It is empty for sound UTF-8."""
        facts = []
        if self.codec != "utf-8":
            facts.append(f"read as {self.encoding}" + (", which is a guess" if self.is_guess else ""))
        if self.is_damaged:
            facts.append(f"\ufffd stands for bytes that are not valid {self.encoding}")
        return f" ({'; '.join(facts)})" if facts else ""


def decode(data: bytes) -> Decoded | None:
    """None if the bytes are not text."""
    import chardet  # Plain todo commands do without it.

    sample = (data[:_HEAD_BYTES] + _ASCII_LINE.sub(b"", data[_HEAD_BYTES:])).translate(_WITHOUT_TERMINAL_CODES)
    found = chardet.detect(sample, max_bytes=len(data) + 1, include_encodings=_ENCODINGS, compat_names=False)
    if not found["encoding"]:
        return None
    codec = _codec_for(found["encoding"], data)
    text = data.decode(codec, errors="replace")
    is_damaged = "\ufffd" in text and text != data.decode(codec, errors="ignore")
    return Decoded(text.removeprefix(BOM), codec, text.startswith(BOM), is_damaged)


def _codec_for(encoding: str, data: bytes) -> str:
    """The codec that writes the same bytes back: it neither drops a byte-order mark nor chooses the order itself."""
    if encoding in ("utf-16", "utf-32"):
        return f"{encoding}-le" if data.startswith(codecs.BOM_LE) else f"{encoding}-be"
    return "utf-8" if encoding in ("ascii", "utf-8-sig") else encoding
