"""`logs/page-actions.jsonl`: every decision on a page and every call from one, with no secret in it."""

import json
import re

from fabr.files import atomic_save
from fabr.pages.formats import now_ms
from fabr.workspace import secrets
from fabr.workspace.workspace import Workspace

_SECRET_NAME = re.compile(r"key|token|secret|pass|auth|cookie|credential|signature", re.IGNORECASE)
_TEXT_CHARS = 2_000
_DEPTH = 10


def add(workspace: Workspace, slug: str, event: str, **details: object) -> None:
    """Appends an event, with its secrets redacted. It is on disk when this returns."""
    mask = secrets.mask_of(workspace.home)

    def redacted(value: object, depth: int = 0) -> object:
        if depth > _DEPTH:
            return "…"
        if isinstance(value, dict):
            return {
                mask(name): "[redacted]" if _SECRET_NAME.search(name) else redacted(item, depth + 1)
                for name, item in value.items()
            }
        if isinstance(value, list):
            return [redacted(item, depth + 1) for item in value]
        masked = mask(str(value))
        return masked[:_TEXT_CHARS] if isinstance(value, str) or masked != str(value) else value

    entry = {"at": now_ms(), "workspace": workspace.id, "page": slug, "event": event, "details": redacted(details)}
    atomic_save.append_line(workspace.home.folder("logs") / "page-actions.jsonl", json.dumps(entry).encode() + b"\n")
