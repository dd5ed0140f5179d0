"""What records and tasks are called."""

import re
import secrets
import unicodedata

from fabr.core import limits
from fabr.core.errors import FabrError

SUFFIX = ".todo.md"
ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,63}")

_CHECKBOX = "box:"  # No todo's id has a colon.
_ID_LETTERS = "abcdefghjkmnpqrstvwxyz"
_ID_ALPHABET = _ID_LETTERS + "0123456789"
_STEM_BYTES = 120
# Not allowed on some file system, or not in an Obsidian link.
_UNSAFE = re.compile(r'[\x00-\x1f\x7f-\x9f/\\:*?"<>|#^\[\]]')
# Sync tools and file managers put their mark after `.todo`, or before it.
_RECORD = re.compile(
    r"(?P<stem>.*)\.todo(?P<mark>\.sync-conflict-[\w-]+| ?\(.*\)|(?: copy)?(?: \d+)?)\.md", re.I | re.S
)
_CONFLICT = re.compile(r"\.sync-conflict-\d|\(.*conflicted copy.*\)", re.I)


def new_id(entropy: bytes | None = None) -> str:
    """Ten characters. The first is a letter, so that YAML never reads an id as a number."""
    first, *rest = (entropy or secrets.token_bytes(10))[:10]
    return _ID_LETTERS[first % len(_ID_LETTERS)] + "".join(_ID_ALPHABET[byte % 32] for byte in rest)


def checkbox_id(entropy: bytes) -> str:
    return _CHECKBOX + new_id(entropy)[:8]


def is_checkbox_id(text: str) -> bool:
    return text.startswith(_CHECKBOX) and text.removeprefix(_CHECKBOX).isalnum()


def checked_title(title: str) -> str:
    if not title.strip():
        raise FabrError("The title is empty", "Give one of a few words.")
    if len(title) > limits.TITLE_CHARS:
        raise FabrError(f"The title is over {limits.TITLE_CHARS:,} characters", "Put the rest in its notes.")
    if re.search("[\ud800-\udfff]", title):
        raise FabrError("The title is not UTF-8 text", "Check your terminal's encoding.")
    return title.strip()


def file_name(title: str, copy: int = 1) -> str:
    """The record holds the exact title."""
    return safe_stem(title, copy, "Todo") + SUFFIX


def safe_stem(title: str, copy: int, if_blank: str) -> str:
    """A visible name that is safe on any system, without its ending."""
    stem = " ".join(_UNSAFE.sub(" ", unicodedata.normalize("NFC", title)).split())
    stem = _CONFLICT.sub(" ", stem).encode()[:_STEM_BYTES].decode(errors="ignore").strip(". ") or if_blank
    return f"{stem} {copy}" if copy > 1 else stem


def is_record(name: str) -> bool:
    return ".todo" in name.lower() and _RECORD.fullmatch(name) is not None


def is_conflict_copy(name: str) -> bool:
    found = _RECORD.fullmatch(name)
    return bool(found and (found["mark"] or _CONFLICT.search(found["stem"])))


def conflict_copy_name(name: str) -> str:
    """For a version of a file that could not be merged."""
    stem, dot, extension = name.rpartition(".") if "." in name[1:] else (name, "", "")
    stem = stem.encode(errors="replace")[: _STEM_BYTES + 60].decode(errors="ignore")
    return f"{stem} (conflicted copy {new_id()[:4]}){dot}{extension}"


def title_of(name: str) -> str:
    found = _RECORD.fullmatch(name)
    return found["stem"] if found else name


def original_name(name: str) -> str:
    """The name of the record that a conflict copy was made from. Any other name is its own."""
    return _CONFLICT.split(title_of(name))[0].rstrip() + SUFFIX if is_conflict_copy(name) else name


def looks_like_id(text: str) -> bool:
    """A mistyped id should give an error, not a new todo of that title."""
    if is_checkbox_id(text):
        return True
    return len(text) == 10 and set(text) <= set(_ID_ALPHABET) and not text.isalpha() and not text.isdigit()
