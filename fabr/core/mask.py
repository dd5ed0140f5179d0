"""Keeping keys and the bank's values out of text."""

import base64
import html
import json
import re
from collections.abc import Callable, Mapping
from string import ascii_lowercase, ascii_uppercase
from urllib.parse import quote, quote_plus

from fabr.core import charsets
from fabr.core.text import BOM

PLACEHOLDER = re.compile(r"\{\{\s*bank:\s*([\w-]+)\s*\}\}", re.IGNORECASE)

_PRIVATE_USE = range(0xF_0000, 0x11_0000)
# Between the characters of a value, people and programs put a space, a dash or a line break.
_SEPARATORS = " \t\u00a0\u202f\u2010\u2011\u2012\u2013-"
_GAP = rf"[{_SEPARATORS}]{{0,3}}(?:\r?\n[ \t]*)?"
_TO_LOWER_CASE = str.maketrans(ascii_uppercase, ascii_lowercase)


class Mask:
    def __init__(self, labels: Mapping[str, str]) -> None:
        """`labels` maps each secret to the text that replaces it."""
        self._exact = {form: label for secret, label in labels.items() for form in _spellings(secret)}
        compact = {_compact(secret): label for secret, label in labels.items()}
        self._compact = {text: label for text, label in compact.items() if _may_have_gaps(text)}
        lengths = {re.escape(form): len(form) for form in self._exact}
        lengths |= {_with_gaps(text): len(text) for text in self._compact}
        self._pattern = re.compile("|".join(sorted(lengths, key=lengths.__getitem__, reverse=True)) or "(?!)")

    def __call__(self, text: str) -> str:
        return self._pattern.sub(lambda found: self._label_of(found[0]), text) if self._exact else text

    def so_far(self, text: str) -> str:
        """For text that is still arriving. It leaves out an end that may turn out to be the start of a secret."""
        import regex  # Only it can match a part of a pattern. Plain todo commands do without it.

        # The last character is none that a model writes, so each match is one that the end of the text has cut short.
        unfinished = regex.search(f"(?:{self._pattern.pattern})\U0010ffff", text, partial=True) if self._exact else None
        end = unfinished.start() if unfinished else len(text)
        for whole in self._pattern.finditer(text):
            if whole.start() < end < whole.end():
                end = whole.start()
        return self(text[:end])

    def of_bytes(self, data: bytes) -> bytes:
        """A text file stays in its own encoding."""
        if not self._exact:
            return data
        data = self(data.decode(errors="surrogateescape")).encode(errors="surrogateescape")
        decoded = charsets.decode(data)
        if not decoded or decoded.codec == "utf-8" or (text := self(decoded.text)) == decoded.text:
            return data
        return ((BOM if decoded.has_bom else "") + text).encode(decoded.codec, errors="replace")

    @property
    def spellings(self) -> list[bytes]:
        """For a quick search of whole files. Of the ways to space a value, they have only the usual ones."""
        spaced = {
            gap.join(re.findall(f".{{1,{size}}}", text))
            for compact in self._compact
            for text in (compact, compact.upper())
            for gap in ("", " ", "-")
            for size in (3, 4)
        }
        return sorted(form.encode(errors="surrogateescape") for form in {*self._exact, *spaced})

    def labels_in(self, data: bytes) -> list[str]:
        texts = [data.replace(b"\0", b"").decode(errors="surrogateescape")]  # The zeros may be those of UTF-16.
        if (decoded := charsets.decode(data)) and decoded.codec != "utf-8":
            texts.append(decoded.text)
        return sorted({self._label_of(form) for text in texts for form in self._pattern.findall(text)})

    def around(self, text: str, edit: Callable[[str], str], typed: str) -> str:
        """Applies `edit` with the secrets out of its reach. `typed` is the text that the edit will put in."""
        unused = (mark for mark in map(chr, _PRIVATE_USE) if mark not in text and mark not in typed)
        stand_ins = dict(zip(set(self._pattern.findall(text)), unused, strict=False))
        edited = edit(self._pattern.sub(lambda found: stand_ins[found[0]], text))
        return edited.translate({ord(mark): secret for secret, mark in stand_ins.items()})

    def _label_of(self, found: str) -> str:
        return self._exact.get(found) or self._compact[_compact(found)]


def placeholder(name: str) -> str:
    return f"{{{{bank:{name}}}}}"


def _compact(text: str) -> str:
    return re.sub(rf"[\r\n{_SEPARATORS}]", "", text).translate(_TO_LOWER_CASE)


def _may_have_gaps(compact: str) -> bool:
    """A short number would be found in any row of figures, and a dummy key such as `not-needed` in any prose."""
    shortest = 8 if any(map(str.isdigit, compact)) else 20
    return shortest <= len(compact) <= 300


def _with_gaps(compact: str) -> str:
    """A pattern for the value in any letter case, with or without a gap after each character."""
    return _GAP.join(f"[{one}{one.upper()}]" if one in ascii_lowercase else re.escape(one) for one in compact)


def _spellings(secret: str) -> set[str]:
    """As a service might send it back, or a file might hold it."""
    encoded = (
        quote(secret, safe=""),
        quote_plus(secret),
        html.escape(secret),
        secret.replace('"', '""'),
        base64.b64encode(secret.encode()).decode(),
    )
    # A file's encoding may be guessed wrongly, so its bytes are looked for too.
    saved = (data.decode(errors="surrogateescape") for data in charsets.in_every_encoding(secret))
    return {secret, secret.upper(), secret.lower(), json.dumps(secret)[1:-1], *encoded, *saved}
