"""Printing. Whatever came from a file or a model is printed as text, never as markup or escapes."""

import dataclasses
import json
import sys
from datetime import datetime
from functools import cache
from typing import TYPE_CHECKING, Any

import typer

from fabr.core.text import printable

if TYPE_CHECKING:
    from rich.console import Console

Part = str | tuple[str, str]  # Text, or text and its style.


@cache
def console() -> "Console":
    from rich.console import Console

    return Console(markup=False, highlight=False, emoji=False, soft_wrap=True)


def line(*parts: Part) -> None:
    if not sys.stdout.isatty():
        print(printable("".join([part if isinstance(part, str) else part[0] for part in parts])), flush=True)
        return
    from rich.text import Text

    pieces = [(printable(part), "") if isinstance(part, str) else (printable(part[0]), part[1]) for part in parts]
    text = Text.assemble(*pieces)
    indent = len(text.plain) - len(text.plain.lstrip(" "))
    if text.cell_len <= console().width or " " not in text.plain.strip():  # An address must stay whole.
        console().print(text)
        return
    for number, row in enumerate(text[indent:].wrap(console(), max(console().width - indent - 3, 20))):
        console().print(Text(" " * (indent + 2 if number else indent)) + row)


def verbatim(text: str, style: str) -> None:
    """A line that is never wrapped."""
    console().print(printable(text), style=style) if sys.stdout.isatty() else print(printable(text))


def say(notice: str) -> None:
    """Prints a notice to standard error, so that JSON on standard output stays clean."""
    print(printable(notice), file=sys.stderr, flush=True)


def print_json(value: Any) -> None:
    def plain(item: Any) -> Any:
        if isinstance(item, datetime):
            return item.isoformat()
        return vars(item) if dataclasses.is_dataclass(item) else str(item)

    print(json.dumps(value, default=plain, indent=2))


def exit_if_json(as_json: bool, value: Any) -> None:
    """If JSON was asked for, prints `value` and ends the command. What follows the call prints it as text."""
    if as_json:
        print_json(value)
        raise typer.Exit


def result(as_json: bool, value: Any, *parts: Part) -> None:
    """Prints a command's result: `value` if JSON was asked for, or else one line of text."""
    if as_json:
        print_json(value)
    else:
        line(*parts)


def at_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()
