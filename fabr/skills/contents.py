"""The files of one skill, and the digest that a contract pins."""

import hashlib
import json
import os
import stat
from collections.abc import Mapping
from pathlib import Path

from fabr.core import limits, names, privacy
from fabr.core.digests import digest_of
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.text import code_span, size
from fabr.sandbox.layout import SkillFile
from fabr.system import disk

# They change when another agent merely uses the skill. No command gets them, so they need no pin.
_LEFT_OUT = ("__pycache__", ".DS_Store", ".venv")


def paths_in(root: Path) -> dict[str, Path]:
    """Where each file really is. Raises FabrError if there is too much, or a link leads out."""
    found, pending, entries, total = {}, [("", root)], 0, 0
    for above, folder in pending:
        for child in folder.iterdir():
            path = above + child.name
            if child.name in _LEFT_OUT or names.is_record(child.name) or _is_private(path):
                continue
            real = Path(os.path.realpath(child)) if child.is_symlink() else child
            if not real.is_relative_to(root):
                cause = f"its {code_span(path)} is a link that points outside the skill"
                raise FabrError(cause, "Put a copy in its place.")
            if real.is_dir() and not folder.is_relative_to(real):
                pending.append((f"{path}/", real))
            elif real.is_file():
                found[path] = real
                total += real.stat().st_size
            entries += 1
            if entries > limits.FILES_IN_A_SKILL or total > limits.SKILL_BYTES:
                most = f"{limits.FILES_IN_A_SKILL:,} files or {size(limits.SKILL_BYTES)}"
                raise FabrError(f"it is too large, with over {most}", "Take out what it does not need.")
    return found


def read(root: Path) -> dict[str, SkillFile]:
    files = {}
    for path, real in paths_in(root).items():
        with disk.open_plain(real) as file:
            is_program = bool(os.fstat(file.fileno()).st_mode & stat.S_IXUSR)
            files[path] = SkillFile(file.read(limits.SKILL_BYTES), is_program)
    return files


def digest(files: Mapping[str, SkillFile]) -> str:
    listed = sorted((path, digest_of(file.data), file.is_program) for path, file in files.items())
    return hashlib.sha256(json.dumps(listed).encode()).hexdigest()


def _is_private(path: str) -> bool:
    return privacy.is_hidden_name(path.rpartition("/")[2]) or privacy.is_stated_log(Location(path))
