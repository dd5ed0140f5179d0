"""Handing a page's HTML to its frame, which cannot send the token."""

import secrets
import time

from fabr.client.pages.bridge import Document

_SECONDS = 60


class Frames:
    """Each address works once, and serves exactly the bytes whose digest the app was given."""

    def __init__(self) -> None:
        self._waiting: dict[str, tuple[float, Document]] = {}

    def offer(self, document: Document) -> str:
        self._waiting = {key: held for key, held in self._waiting.items() if held[0] > time.monotonic()}
        self._waiting[key := secrets.token_urlsafe(24)] = time.monotonic() + _SECONDS, document
        return f"/frame/{key}"

    def take(self, key: str) -> Document | None:
        until, document = self._waiting.pop(key, (0, None))
        return document if until > time.monotonic() else None
