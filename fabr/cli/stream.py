"""Printing the model's text as it arrives, and a spinner while it does not."""

import re
import sys
from typing import Self

from fabr.cli.output import console
from fabr.core.text import printable


class Spinner:
    """Hide it while a stream is open, because it redraws the line that the cursor is on."""

    def __init__(self, is_wanted: bool = True) -> None:
        self._status = console().status("") if is_wanted and sys.stdout.isatty() else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.hide()

    def show(self, text: str) -> None:
        if self._status:
            self._status.update(text)
            self._status.start()

    def hide(self) -> None:
        if self._status:
            self._status.stop()


class Stream:
    """It only appends, so it works in a pipe too. At a terminal, it breaks lines between words."""

    def __init__(self, indent: str = "") -> None:
        self._indent = indent
        self._shown = ""
        self._column = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def is_open(self) -> bool:
        return bool(self._shown)

    def show(self, text: str, is_whole: bool = False) -> None:
        """`text` is all of the reply so far. If it does not go on from what is shown, it starts a new line."""
        text = printable(text)
        if sys.stdout.isatty() and not is_whole:
            text = re.sub(r"(?<!\S)[!-~\u00a1-\u2e7f]{1,30}\Z", "", text)  # The last word may be unfinished.
        if not self._shown.startswith(text):
            if not text.startswith(self._shown):
                self.close()
            print(self._laid_out(text[len(self._shown) :]), end="", flush=True)
            self._shown = text
        if is_whole:
            self.close()

    def close(self) -> None:
        if self._shown:
            print(flush=True)
        self._shown, self._column = "", 0

    def _laid_out(self, new: str) -> str:
        if not self._shown:
            new = self._indent + new
        if not sys.stdout.isatty():
            return new
        from rich.cells import cell_len

        pieces = []
        for piece in re.findall(r"\n|[^\S\n]+|\S+", new):
            if piece == "\n":
                self._column = 0
            elif self._column + cell_len(piece) < console().width or piece.isspace():
                self._column += cell_len(piece)
            else:
                piece = f"\n{self._indent}{piece}"
                self._column = cell_len(piece[1:])
            pieces.append(piece)
        return "".join(pieces)
