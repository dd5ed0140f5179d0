"""Loading the prompts, and setting data apart from instructions."""

import re
from functools import cache
from pathlib import Path

_FOLDER = Path(__file__).parent / "prompts"


@cache
def prompt(name: str) -> str:
    return (_FOLDER / f"{name}.md").read_text(encoding="utf-8").strip()


def tagged(tag: str, text: str) -> str:
    """Nothing for empty text. The text cannot close its own tag."""
    body = re.sub(rf"<(?=/\s*{tag}\s*>)", "&lt;", text, flags=re.IGNORECASE)
    return f"<{tag}>\n{body}\n</{tag}>" if text else ""
