"""Loading the prompts, and formatting the data that goes into them."""

import re
from functools import cache
from pathlib import Path

_FOLDER = Path(__file__).parent / "prompts"


@cache
def prompt(name: str) -> str:
    return (_FOLDER / f"{name}.md").read_text(encoding="utf-8").strip()


def tagged(tag: str, text: str) -> str:
    """Wraps text in a tag, which the text cannot close itself. Empty text gives an empty string."""
    body = re.sub(rf"<(?=/\s*{tag}\s*>)", "&lt;", text, flags=re.IGNORECASE)
    return f"<{tag}>\n{body}\n</{tag}>" if text else ""


def first_few(lines: list[str], most: int) -> list[str]:
    """The first lines, and then one that counts the rest."""
    return lines if len(lines) <= most else [*lines[:most], f"and {len(lines) - most:,} more"]


def clipped(text: str, most: int, mark: str) -> str:
    return text if len(text) <= most else text[:most] + mark
