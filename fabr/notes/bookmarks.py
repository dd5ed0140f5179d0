"""Obsidian's bookmarks file. Groups, searches and keys that are unknown here stay as they are."""

import json
import time
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from fabr.core.errors import FabrError
from fabr.core.text import saved_like
from fabr.files.listing_filter import VAULT

FILE = f"{VAULT}/bookmarks.json"


@dataclass(frozen=True)
class Bookmark:
    kind: str  # file, folder or search
    target: str  # A path, or what is searched for.
    anchor: str
    title: str
    group: str


def read(data: bytes, root: str) -> list[Bookmark]:
    found = []
    for item, _, group in _items(_parsed(data)["items"]):
        kind, title = item.get("type"), str(item.get("title") or "")
        if kind in ("file", "folder") and isinstance(path := item.get("path"), str):
            found.append(Bookmark(kind, root + path, str(item.get("subpath") or "").lstrip("#"), title, group))
        elif kind == "search" and isinstance(query := item.get("query"), str):
            found.append(Bookmark(kind, query, "", title, group))
    return found


def with_file(data: bytes, path: str, wanted: bool) -> bytes:
    document = _parsed(data)
    marks = [
        (item, holder)
        for item, holder, _ in _items(document["items"])
        if (item.get("type"), item.get("path")) == ("file", path) and not item.get("subpath")
    ]
    if bool(marks) == wanted:
        return data
    for item, holder in marks:
        holder.remove(item)
    if wanted:
        document["items"].append({"type": "file", "ctime": int(time.time() * 1000), "path": path})
    old, text = data.decode(errors="replace"), json.dumps(document, indent=2, ensure_ascii=False)
    return saved_like(old, f"{text}\n" if old.endswith("\n") else text).encode(errors="backslashreplace")


def _parsed(data: bytes) -> dict[str, Any]:
    try:
        document = dict(json.loads(data)) if data.strip() else {}
        if isinstance(document.setdefault("items", []), list):
            return document
    except (ValueError, TypeError, RecursionError):
        pass
    raise FabrError(f"{FILE} cannot be read, so Fabr leaves it alone", "Correct it in an editor.")


def _items(items: list[Any], group: str = "") -> Iterator[tuple[dict[str, Any], list[Any], str]]:
    for item in (item for item in items if isinstance(item, dict)):
        yield item, items, group
        if isinstance(inside := item.get("items"), list):
            yield from _items(inside, " / ".join(filter(None, (group, str(item.get("title") or "")))))
