"""Keeps the two ends of what a command prints."""

import re

from fabr.core.text import printable, size

_ESCAPES = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b\([0B]")
_BYTES_FOR_A_CHARACTER = 8  # With room for colour codes.


class Output:
    def __init__(self, characters: int) -> None:
        self.total_bytes = 0
        self._characters = characters
        self._room = _BYTES_FOR_A_CHARACTER * characters
        self._head = bytearray()
        self._tail = bytearray()

    def add(self, data: bytes) -> None:
        self.total_bytes += len(data)
        self._head += data[: self._room - len(self._head)]
        self._tail += data
        del self._tail[: max(0, len(self._tail) - self._room)]

    def text(self) -> str:
        head = _readable(self._head)
        if self.total_bytes <= self._room and len(head) <= self._characters:
            return head
        gap = f"\n[… the middle of {size(self.total_bytes)} of output is left out …]\n"
        half = max(1, (self._characters - len(gap)) // 2)
        return head[:half] + gap + _readable(self._tail)[-half:]


def _readable(data: bytearray) -> str:
    return printable(_ESCAPES.sub("", data.decode(errors="replace")))
