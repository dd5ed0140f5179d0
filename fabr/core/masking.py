"""Keeping keys and the bank's values out of text."""

import base64
import html
import json
import re
from collections.abc import Callable, Mapping
from urllib.parse import quote, quote_plus

PLACEHOLDER = re.compile(r"\{\{\s*bank:\s*([\w-]+)\s*\}\}", re.IGNORECASE)

_PRIVATE_USE = range(0xF_0000, 0x11_0000)


class Mask:
    def __init__(self, labels: Mapping[str, str]) -> None:
        """`labels` has, for each secret, what stands in its place."""
        self._labels = {form: label for secret, label in labels.items() for form in _spellings(secret)}
        longest_first = sorted(self._labels, key=len, reverse=True)
        self._pattern = re.compile("|".join(map(re.escape, longest_first)) or "(?!)")

    def __call__(self, text: str) -> str:
        return self._pattern.sub(lambda found: self._labels[found[0]], text) if self._labels else text

    def of_bytes(self, data: bytes) -> bytes:
        return self(data.decode(errors="surrogateescape")).encode(errors="surrogateescape") if self._labels else data

    @property
    def spellings(self) -> list[bytes]:
        return sorted(form.encode(errors="surrogateescape") for form in self._labels)

    def labels_in(self, data: bytes) -> list[str]:
        return sorted({self._labels[form] for form in self._pattern.findall(data.decode(errors="surrogateescape"))})

    def around(self, text: str, edit: Callable[[str], str], typed: str) -> str:
        """Edits the rest of a text. The edit, whose own words are `typed`, can neither match a secret nor copy one."""
        unused = (mark for mark in map(chr, _PRIVATE_USE) if mark not in text and mark not in typed)
        stand_ins = dict(zip(set(self._pattern.findall(text)), unused, strict=False))
        edited = edit(self._pattern.sub(lambda found: stand_ins[found[0]], text))
        return edited.translate({ord(mark): secret for secret, mark in stand_ins.items()})


def placeholder(name: str) -> str:
    return f"{{{{bank:{name}}}}}"


def _spellings(secret: str) -> set[str]:
    """As a service might send it back, or a file might hold it."""
    encoded = (
        quote(secret, safe=""),
        quote_plus(secret),
        html.escape(secret),
        secret.replace('"', '""'),
        base64.b64encode(secret.encode()).decode(),
    )
    return {secret, secret.upper(), secret.lower(), json.dumps(secret)[1:-1], *encoded}
