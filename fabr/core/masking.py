"""Keeping keys and the bank's values out of text."""

import base64
import html
import json
import re
from collections.abc import Callable, Mapping
from urllib.parse import quote, quote_plus

PLACEHOLDER = re.compile(r"\{\{\s*bank:\s*([\w-]+)\s*\}\}")

_FIRST_STAND_IN = 0x10_F000  # For private use, so in no ordinary text.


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

    def around(self, text: str, edit: Callable[[str], str]) -> str:
        """Edits the rest of a text. The edit neither sees nor matches any part of a secret."""
        found = list(dict.fromkeys(self._pattern.findall(text)))
        edited = edit(self._pattern.sub(lambda secret: chr(_FIRST_STAND_IN + found.index(secret[0])), text))
        return edited.translate({_FIRST_STAND_IN + number: secret for number, secret in enumerate(found)})


def placeholder(name: str) -> str:
    return f"{{{{bank:{name}}}}}"


def _spellings(secret: str) -> set[str]:
    """As a service might send it back."""
    encoded = (
        quote(secret, safe=""),
        quote_plus(secret),
        html.escape(secret),
        base64.b64encode(secret.encode()).decode(),
    )
    return {secret, secret.upper(), secret.lower(), json.dumps(secret)[1:-1], *encoded}
