"""The files in a zip."""

import io
import stat
import zipfile
from collections.abc import Iterator
from functools import partial

import chardet

from fabr.documents.values import Packed

_HAS_PASSWORD, _HAS_UTF8_NAME = 0x1, 0x800
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA)
# A zip seldom says how its names are written. macOS uses UTF-8, and Windows the DOS code page of its language.
_NAME_ENCODINGS = ("utf-8", "cp850", "cp866", "cp932", "gb18030", "cp949", "big5")


def files_in(name: str, data: bytes) -> Iterator[Packed]:
    archive = zipfile.ZipFile(io.BytesIO(data))
    unmarked = {info: info.orig_filename.encode("cp437") for info in archive.infolist() if _is_unmarked(info)}
    found = chardet.detect(b"\n".join(unmarked.values()), include_encodings=_NAME_ENCODINGS, no_match_encoding="cp850")
    for info in archive.infolist():
        path = unmarked[info].decode(found["encoding"] or "cp850", "replace") if info in unmarked else info.filename
        path = path.replace("\\", "/")
        if not path.endswith("/") and not path.startswith("__MACOSX/"):  # That holds only Finder's own attributes.
            yield Packed(path, info.file_size, partial(archive.read, info), _why_closed(info))


def _is_unmarked(info: zipfile.ZipInfo) -> bool:
    return not info.flag_bits & _HAS_UTF8_NAME and not info.orig_filename.isascii()


def _why_closed(info: zipfile.ZipInfo) -> str:
    if info.flag_bits & _HAS_PASSWORD:
        return "is encrypted with a password. Ask the person for a copy without one."
    if info.compress_type not in _METHODS:
        return "is compressed in a way that is not read, such as Deflate64. Ask the person to unpack it."
    return "is a link, and links are left alone." if stat.S_ISLNK(info.external_attr >> 16) else ""
