"""Lists and unpacks the files that a zip or a mail holds. It runs in the child, and writes nothing to disk."""

import base64
import posixpath
import unicodedata
from collections import Counter
from importlib import import_module

from fabr.core.errors import Refused
from fabr.core.text import printable
from fabr.documents.checks import check_unpacked, reading
from fabr.documents.kinds import Kind, can_embed, is_embedded, kind_of
from fabr.documents.values import Packed


def listing(name: str, data: bytes) -> list[tuple[str, int, str]]:
    """The fields of each `Member`."""
    return [(path, file.size, file.why_closed) for path, file in _by_path(name, data).items()]


def unpack(name: str, data: bytes, paths: list[str]) -> list[tuple[str, str]]:
    """For each path, its content in base64 and why that is missing, so that one damaged file spoils no other."""
    files, results = _by_path(name, data), []
    for path in paths:
        try:
            with reading(f"{name}/{path}"):
                results.append((base64.b64encode(files[path].read()).decode(), ""))
        except Refused as refusal:
            results.append(("", str(refusal)))
    return results


def _by_path(name: str, data: bytes) -> dict[str, Packed]:
    module = import_module(f"fabr.documents.{'mail' if kind_of(name, data) is Kind.MAIL else 'archives'}")
    packed = list(module.files_in(name, data))
    check_unpacked(name, [file.size for file in packed])
    if can_embed(name, data):
        packed = [file for file in packed if is_embedded(file.path)]
    files, uses = dict[str, Packed](), Counter[str]()
    for file in packed:
        path = wanted = _plain(file.path)
        while path in files:  # A twin goes in a folder and keeps its name, because the name may make it private.
            uses[wanted] += 1
            path = posixpath.join(posixpath.dirname(wanted), f"copy {uses[wanted] + 1}", posixpath.basename(wanted))
        files[path] = file
    return files


def _plain(path: str) -> str:
    """A path that the model can type, and that stays inside its container."""
    parts = printable(unicodedata.normalize("NFC", path)).replace("\n", " ").replace("\t", " ").split("/")
    return "/".join(part for part in parts if part not in ("", ".", "..")) or "unnamed"
