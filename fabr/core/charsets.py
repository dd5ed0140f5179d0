"""Turns a file's bytes into text, in whichever encoding they are, and changed text back into bytes."""

import codecs
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from fabr.core.text import BOM

# What today's programs save. With all that chardet knows, it takes short Western files for Hebrew DOS or Icelandic.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"),
    *("cp932", "euc-jp", "gb18030", "cp949", "big5", "mac-roman", "cp850", "koi8-r"),
    *("iso8859-1", "iso8859-2", "iso8859-15"),
)
# Terminals' logs and some exports are full of these, and chardet would count them as signs of a binary file.
_WITHOUT_CONTROL_CODES = bytes.maketrans(b"\a\b\v\f\x1a\x1b\x1c\x1d\x1e\x1f", b" " * 10)
# chardet weighs only the first 16 KB, so plain lines must not crowd out the few that tell encodings apart.
_ASCII_LINE = re.compile(rb"\n[\t\r -~]*+(?=\n)")
_HEAD_BYTES = 64
_DECLARED_WITHIN = 4096
_WORD = re.compile(r"[^\x00-@\[-`{-\x7f]+")  # Letters and all beyond ASCII, in a form that compiles quickly.


class Unwritable(Exception):
    """A change could damage a file's text. The message says why, to follow "because"."""


@dataclass(frozen=True)
class Decoded:
    data: bytes = field(repr=False)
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

    def edited(self, change: Callable[[str], str]) -> bytes:
        """The file with `change` made to its text. All that is not changed keeps its bytes."""
        mark, old = BOM if self.has_bom else "", self._exact_text()
        new = change(old)
        # A word that the file has already gets the bytes that it has there, so it is right even if the guess is not.
        if (self.is_guess or self.is_damaged) and not _words_beyond_ascii(new) <= _words_beyond_ascii(old):
            doubt = "its encoding is only a guess" if self.is_guess else f"part of it is not valid {self.encoding}"
            raise Unwritable(f"it is not UTF-8, {doubt}, and the new text is not ASCII")
        return (mark + new).encode(self.codec, errors="surrogateescape")

    def _exact_text(self) -> str:
        with suppress(UnicodeError):
            text = self.data.decode(self.codec, errors="surrogateescape")
            if text.encode(self.codec, errors="surrogateescape") == self.data:
                return text.removeprefix(BOM)
        raise Unwritable(f"it is not UTF-8, and saving it as {self.encoding} would alter other text in it")


def decode(data: bytes) -> Decoded | None:
    """None if the bytes are not text."""
    import chardet  # Plain todo commands do without it.

    head = _HEAD_BYTES + data[:_DECLARED_WITHIN].lower().rfind(b"charset")  # It keeps what HTML declares.
    sample = (data[:head] + _ASCII_LINE.sub(b"", data[head:])).translate(_WITHOUT_CONTROL_CODES)
    found = chardet.detect(sample, max_bytes=len(data) + 1, include_encodings=_ENCODINGS, compat_names=False)
    if not found["encoding"]:
        return None
    codec = _codec_for(found["encoding"], data)
    text = data.decode(codec, errors="replace")
    if "\0" in text.rstrip("\0"):  # Some exports are padded with zeros, but no text has them inside.
        return None
    is_damaged = "\ufffd" in text and text != data.decode(codec, errors="ignore")
    return Decoded(data, text.removeprefix(BOM), codec, text.startswith(BOM), is_damaged)


def edited(data: bytes, change: Callable[[str], str]) -> bytes:
    if not (decoded := decode(data)):
        raise Unwritable("it is not text")
    return decoded.edited(change)


def in_every_encoding(text: str) -> set[bytes]:
    """The bytes that a file could hold for `text`, less the zeros that UTF-16 and UTF-32 put among them."""
    found = {text.encode(errors="surrogateescape")}
    for codec in () if text.isascii() else _ENCODINGS:
        with suppress(UnicodeError):
            found.add(text.encode(codec).replace(b"\0", b""))
    return found


def _words_beyond_ascii(text: str) -> set[str]:
    return {word for word in set(_WORD.findall(text)) if not word.isascii()}


def _codec_for(encoding: str, data: bytes) -> str:
    """The codec that writes the same bytes back: it neither drops a byte-order mark nor chooses the order itself."""
    if encoding in ("utf-16", "utf-32"):
        return f"{encoding}-le" if data.startswith(codecs.BOM_LE) else f"{encoding}-be"
    return "utf-8" if encoding == "ascii" or data.startswith(codecs.BOM_UTF8) else encoding
