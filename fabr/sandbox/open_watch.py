"""Learns from the kernel's inotify which files a command has opened."""

import ctypes
import os
import struct
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

_OPENED, _OVERFLOW, _IS_FOLDER, _DONT_FOLLOW = 0x20, 0x4000, 0x4000_0000, 0x0200_0000
_EVENT = struct.Struct("iIII")


class OpenWatch:
    """Raises OSError if the kernel has too few watches left. Close it after use."""

    def __init__(self, root: Path, paths: Iterable[str]) -> None:
        """Each path is of a file, or of a folder whose own files are watched."""
        library = ctypes.CDLL(None, use_errno=True)
        self._paths: dict[int, list[str]] = {}  # Hard links share a watch.
        self._descriptor = _checked(library.inotify_init1(os.O_NONBLOCK | os.O_CLOEXEC))
        add, start = library.inotify_add_watch, os.fsencode(root) + b"/"
        try:
            for path in paths:
                watch = _checked(add(self._descriptor, start + os.fsencode(path), _OPENED | _DONT_FOLLOW))
                self._paths.setdefault(watch, []).append(path)
        except OSError:
            self.close()
            raise

    def opened(self) -> set[str] | None:
        """By any program, since the watch began. None if there were too many for the kernel to keep."""
        found: set[str] = set()
        with suppress(BlockingIOError):
            while data := os.read(self._descriptor, 1 << 16):
                at = 0
                while at < len(data):
                    watch, kind, _, length = _EVENT.unpack_from(data, at)
                    at += _EVENT.size + length
                    if kind & _OVERFLOW:
                        return None
                    if kind & _OPENED and not kind & _IS_FOLDER:
                        name = os.fsdecode(data[at - length : at].rstrip(b"\0"))
                        found.update(f"{path}/{name}" if name else path for path in self._paths[watch])
        return found

    def close(self) -> None:
        os.close(self._descriptor)


def _checked(result: int) -> int:
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result
