"""Telling a known file that was edited from another file under its name, without keeping its content. All of it blocks.

The inode cannot tell, because editors replace the file that they save, and scanners write over theirs.
"""

import hashlib
import zlib
from contextlib import suppress
from pathlib import Path

from fabr.core import limits
from fabr.ledger.watches import Sample, SeenFile
from fabr.system import disk

_BLOCKS, _BLOCK_BYTES = 16, 8 * 1024
_NOTE_ENDINGS = (".md", ".markdown", ".txt")
_KEPT_LINES = 32


def take(path: Path, size: int) -> Sample:
    # The lowest checksums are a fair choice from all over the note.
    return Sample(digest(path, size), sorted(_lines(path))[:_KEPT_LINES])


def is_same_file(path: Path, size: int, was: SeenFile) -> bool:
    """Whether it is unchanged, was only added to, or is a note that keeps half of its lines."""
    if not was.stamp.size:
        return not size
    if size >= was.stamp.size and digest(path, was.stamp.size) == was.sample.digest:
        return True
    kept = _lines(path).intersection(was.sample.lines)
    return bool(kept) and len(kept) >= len(was.sample.lines) / 2


def digest(path: Path, size: int) -> str:
    """Of a file's first `size` bytes. If those are many, it reads only blocks at even steps, and the last."""
    hasher, step = hashlib.sha256(), max(size // _BLOCKS, _BLOCK_BYTES)
    with suppress(OSError), disk.open_plain(path) as file:
        for start in [*range(0, size, step), max(size - _BLOCK_BYTES, 0)]:
            file.seek(start)
            hasher.update(file.read(min(size - start, _BLOCK_BYTES)))
    return hasher.hexdigest()[:32]


def _lines(path: Path) -> set[int]:
    """The checksums of a note's lines. Other files have none, because two exports or invoices are much alike."""
    if path.suffix.lower() in _NOTE_ENDINGS:
        with suppress(OSError), disk.open_plain(path) as file:
            return {zlib.crc32(line.strip()) for line in file.read(limits.NOTE_BYTES).splitlines() if line.strip()}
    return set()
