"""Where pages live, and what they are called."""

import re
from collections.abc import Iterable

from fabr.core.errors import FabrError
from fabr.core.location import Location

PAGES = Location("pages")
MANIFEST, HTML, THUMBNAIL = "page.json", "index.html", "thumbnail.jpg"
DATA, STORE, SNAPSHOT = "data", "store.sqlite", "snapshot.json"
CONTENTS = (MANIFEST, HTML, f"{DATA}/{STORE}", f"{DATA}/{SNAPSHOT}")  # A page is private if any of these is.

SLUG = re.compile(r"[a-z0-9-]{1,63}")
IN_WRITES = "page:"


def checked_slug(slug: str) -> str:
    plain = slug.strip().lower().removeprefix(IN_WRITES).removeprefix(f"{PAGES}/").rstrip("/")
    if not SLUG.fullmatch(plain):
        raise FabrError(f"`{slug}` cannot name a page", "Use up to 63 of a-z, 0-9 and -, as in `my-spending`.")
    return plain


def named_in(writes: Iterable[str]) -> list[str]:
    """The slugs of the pages that a plan names. No wildcard covers a page."""
    patterns = [pattern.lower() for pattern in writes]
    slugs = [pattern.removeprefix(IN_WRITES).strip() for pattern in patterns if pattern.startswith(IN_WRITES)]
    return [slug for slug in slugs if SLUG.fullmatch(slug)]


def slug_at(location: Location) -> str | None:
    """The slug of the page whose folder this is, or is in."""
    parts = location.parts
    return parts[1] if location.within(PAGES) and len(parts) > 1 and SLUG.fullmatch(parts[1]) else None
