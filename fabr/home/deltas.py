"""The file of a compressed version: its size, the digest of its base, and one Zstandard frame.

The base is another version, which the frame quotes wherever the two agree.
"""

import sys
from dataclasses import dataclass
from pathlib import Path

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

MOST_BYTES = 64_000_000  # A version and its base are both held in memory.

_SIZE_BYTES = 8
_NO_BASE = bytes(32)
_HEADER_BYTES = _SIZE_BYTES + len(_NO_BASE)


@dataclass(frozen=True)
class Header:
    size: int
    base: str | None


def header_of(file: Path) -> Header:
    with file.open("rb") as content:
        return header_in(content.read(_HEADER_BYTES))


def header_in(stored: bytes) -> Header:
    base = stored[_SIZE_BYTES:_HEADER_BYTES]
    return Header(int.from_bytes(stored[:_SIZE_BYTES]), None if base == _NO_BASE else base.hex())


def alone(data: bytes) -> bytes:
    return len(data).to_bytes(_SIZE_BYTES) + _NO_BASE + zstd.compress(data)


def against(data: bytes, base_digest: str, base: bytes) -> bytes:
    options: dict[int, int] = {
        zstd.CompressionParameter.window_log: max(len(data), len(base)).bit_length() + 1,
        zstd.CompressionParameter.enable_long_distance_matching: True,
    }
    frame = zstd.compress(data, options=options, zstd_dict=zstd.ZstdDict(base, is_raw=True).as_prefix)
    return len(data).to_bytes(_SIZE_BYTES) + bytes.fromhex(base_digest) + frame


def expand(stored: bytes, base: bytes | None) -> bytes:
    """Raises ValueError if it is not such a file."""
    prefix = zstd.ZstdDict(base, is_raw=True).as_prefix if header_in(stored).base and base else None
    try:
        return zstd.ZstdDecompressor(prefix).decompress(stored[_HEADER_BYTES:], max_length=MOST_BYTES)
    except zstd.ZstdError as error:
        raise ValueError(error) from None
