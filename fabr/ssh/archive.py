"""Asking for a tar stream, and reading it as it comes. `tarfile` pulls its input, and is several times too slow."""

import os
from collections.abc import Iterator
from typing import NamedTuple

# Every tar is told to write GNU's format, as BusyBox does anyway. A file that cannot be read makes it exit with 1 or 2.
SCRIPT = """
command -v tar >/dev/null || { echo 'tar is not installed, and a snapshot needs it' >&2; exit 1; }
unset TAR_OPTIONS
case $(tar --version 2>&1) in
  *bsdtar*) format=--format=gnutar ;;
  *'GNU tar'*) format='--format=gnu --no-unquote' ;;
  *) format= ;;
esac
export format COPYFILE_DISABLE=1
xargs -0 sh -c 'tar -c $format -f - "$@" 2>/dev/null; [ $? -le 2 ]' sh
"""

_BLOCK = 512
_END = bytes(_BLOCK)
_LONGEST_NAME = 1 << 16


class Member(NamedTuple):
    name: str  # Whatever the sender says, so never a path to use unchecked.
    size: int
    is_file: bool
    same_as: str | None  # The earlier member that it is a hard link to.


class Reader:
    """Reads on past an archive's end, because `xargs` runs tar again when there are many names."""

    def __init__(self) -> None:
        self._rest = b""
        self._has_ended = False
        self._content_left = 0
        self._padding_left = 0
        self._long_names: dict[bytes, bytes] = {}

    def feed(self, piece: bytes) -> Iterator[Member | memoryview | None]:
        """Each member, then its content in parts, then None. Raises ValueError if it is not a tar stream."""
        data, at = self._rest + piece, 0
        view = memoryview(data)
        while at < len(data):
            if self._content_left:
                part = view[at : at + self._content_left]
                at, self._content_left = at + len(part), self._content_left - len(part)
                yield part
                if not self._content_left:
                    yield None
            elif self._padding_left:
                skipped = min(self._padding_left, len(data) - at)
                at, self._padding_left = at + skipped, self._padding_left - skipped
            elif len(header := data[at : at + _BLOCK]) < _BLOCK:
                break
            elif header == _END:
                at, self._has_ended = at + _BLOCK, True
            elif (kind := header[156:157]) in b"LK":
                if (size := _size(header)) > _LONGEST_NAME:
                    raise ValueError("a name is too long")
                if at + _BLOCK + size > len(data):
                    break
                self._long_names[kind] = data[at + _BLOCK : at + _BLOCK + size]
                at, self._padding_left = at + _BLOCK + size, -size % _BLOCK
            else:
                member = self._member(header, kind)
                at, self._content_left, self._padding_left = at + _BLOCK, member.size, -member.size % _BLOCK
                self._has_ended = False
                yield member
                if not member.size:
                    yield None
        self._rest = data[at:]

    @property
    def is_complete(self) -> bool:
        return self._has_ended and not self._rest

    def _member(self, header: bytes, kind: bytes) -> Member:
        name, target = header[:100], header[157:257]
        if header[257:263] == b"ustar\0" and header[345]:
            name = header[345:500].partition(b"\0")[0] + b"/" + name
        name, target = self._long_names.pop(b"L", name), self._long_names.pop(b"K", target)
        size = 0 if kind in b"123456" else _size(header)
        return Member(_path(name), size, kind in b"0\0", _path(target) if kind == b"1" else None)


def _size(header: bytes) -> int:
    if header[257:262] != b"ustar" or (size := int(header[124:136].strip(b"\0 "), 8)) < 0:
        raise ValueError("a header is damaged")
    return size


def _path(field: bytes) -> str:
    return os.fsdecode(field.partition(b"\0")[0]).removeprefix("./")
