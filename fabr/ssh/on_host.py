"""Calls to the shell functions in on_host.sh."""

import shlex
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Literal

Function = Literal["replace_file", "swap_file", "exchange", "set_aside", "move_file", "look_for_writer"]


class Answer(StrEnum):
    DONE = "done"
    WRITTEN_TO = "written-to"  # It was done, and a program has the old file open for writing.
    OVERTAKEN = "overtaken"  # A program saved between two renames. Its file stays, and the old one is the copy.
    # With these, nothing has changed.
    IN_USE = "in-use"
    LINKED = "linked"
    MISSING = "missing"
    FAILED = "failed"


def script_for(function: Function, *paths: str) -> str:
    """The braces keep a script that arrives cut short from running at all."""
    return f"{{\n{_functions()}\n{shlex.join([function, *paths])}\nanswer done\n}}"


@cache
def _functions() -> str:
    """Without comments and indents, because the host's shell reads its input a byte at a time."""
    lines = (line.strip() for line in Path(__file__).with_suffix(".sh").read_text().splitlines())
    return "\n".join(line for line in lines if line and not line.startswith("#"))
