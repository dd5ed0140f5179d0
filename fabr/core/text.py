"""Small rules for text: its lines, and how to keep it from being taken for anything else."""

import re
from collections.abc import Callable, Iterable, Sequence

BOM = "\ufeff"

_PATHS_IN_A_LINE = 20
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_ENDING = re.compile(r"\r\n|\r|\n")
# Terminal escapes, the marks that reverse the direction of text, and halves of surrogate pairs.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# What a Markdown viewer would hide, run or fetch: HTML, an image, an Obsidian comment. And at the start of
# a list item, what would open a heading or a fence. The backslashes before each are doubled to keep them inert.
_ACTIVE = re.compile(r"(?<!\\)(\\*)(<(?=[A-Za-z/!?]))|(?<=!)(\\*)(\[)|(?<=%)(\\*)(%)|^(\\*)(#|```|~~~)")


def lines_of(text: str) -> list[str]:
    """Lines with their endings. Unlike `splitlines`, it breaks only where Markdown does."""
    return _LINE.findall(text)


def line_ending(text: str) -> str:
    found = _ENDING.search(text)
    return found[0] if found else "\n"


def with_endings(text: str, ending: str) -> str:
    return _ENDING.sub(ending, text)


def saved_like(old: str, new: str) -> str:
    """`new`, with the line endings of the file that it replaces, and its byte-order mark if it has one."""
    return (BOM if old.startswith(BOM) else "") + with_endings(new.removeprefix(BOM), line_ending(old))


def printable(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    return _UNPRINTABLE.sub("\ufffd", with_endings(text, "\n"))


def one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def shorten(text: str, limit: int) -> str:
    line = one_line(text)
    return line if len(line) <= limit else line[: limit - 1] + "…"


def inert(text: str) -> str:
    """One line of Markdown that shows all of `text` and does nothing else."""
    return _with_backslashes(one_line(text), lambda count: 2 * count + 1)


def inert_lines(text: str) -> str:
    """For an agent's notes. A heading must not become a Plan or a Definition, and nothing may hide from the person."""
    return "".join(f"{inert(line)}\n" for line in lines_of(text.strip()))


def plain(markdown: str) -> str:
    """Takes away the escapes that `inert` adds."""
    return _with_backslashes(markdown, lambda count: count // 2)


def _with_backslashes(text: str, recount: Callable[[int], int]) -> str:
    def replace(found: re.Match[str]) -> str:
        backslashes, mark = (group for group in found.groups() if group is not None)
        return "\\" * recount(len(backslashes)) + mark

    return _ACTIVE.sub(replace, text)


def code_span(text: str) -> str:
    ticks = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    pad = " " if "`" in text else ""
    return f"{ticks}{pad}{printable(text).replace(chr(10), ' ')}{pad}{ticks}"


def a_few(items: list[str], most: int = 10) -> str:
    return ", ".join(items[:most]) + (f" and {len(items) - most:,} more" if len(items) > most else "")


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def ordinal(number: int) -> str:
    if number % 100 in (11, 12, 13):
        return f"{number}th"
    return str(number) + {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")


def dollars(amount: float) -> str:
    cents_suffice = round(amount, 2) == amount or amount >= 0.1
    return f"${amount:,.2f}" if cents_suffice else f"${amount:.4f}"


def size(count: int) -> str:
    for unit, scale in (("GB", 1e9), ("MB", 1e6), ("KB", 1e3)):
        if count >= scale:
            return f"{count / scale:,.1f} {unit}"
    return counted(count, "byte")


def bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def paragraphs(*blocks: str) -> str:
    return "\n\n".join(block for block in blocks if block)


def some_paths(paths: Sequence[str]) -> str:
    """For one line: the first few, and how many more there are."""
    more = f" and {len(paths) - _PATHS_IN_A_LINE:,} more" if len(paths) > _PATHS_IN_A_LINE else ""
    return ", ".join(map(code_span, paths[:_PATHS_IN_A_LINE])) + more
