"""The `.fabr` folder at a workspace's root, by which Fabr tells one workspace from another."""

import re
import secrets
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from fabr.core.privacy import MARKER
from fabr.system import disk
from fabr.system.identity import identity_of

_NOTE_FILE, _TOKEN_FILE = "README", "token"
# Git keeps no empty folder, and a clone should still be a workspace.
_NOTE = "This folder marks the root of a Fabr workspace. Nothing in it gives Fabr any authority.\n"
_TOKEN = re.compile(r"[0-9a-f]{32}")


@dataclass(frozen=True)
class Marker:
    inode: str
    note_time: str  # A rename keeps it, and so does a copy that keeps times.
    token: str  # Every copy has it, but no clone, because git ignores it. Old workspaces have none.
    identity: str

    def is_same_folder(self, other: "Marker") -> bool:
        if self.identity and other.identity:
            return self.identity == other.identity
        return (self.inode, self.note_time) == (other.inode, other.note_time)

    def is_copy_of(self, other: "Marker", in_its_place: bool) -> bool:
        """A move to another disk makes a copy too."""
        if self.token and other.token:
            return self.token == other.token
        if self.note_time == other.note_time != "0":
            return in_its_place or not self.token
        return in_its_place and not self.token and not other.token


def read_marker(root: Path) -> Marker | None:
    folder = root / MARKER
    try:
        if not folder.is_dir():
            return None
        inode, note_time, token = folder.lstat().st_ino, 0, ""
    except OSError:
        return None
    if not folder.is_symlink():  # A link must not pass for the workspace that it leads to.
        with suppress(OSError):
            note_time = (folder / _NOTE_FILE).stat().st_mtime_ns
        with suppress(OSError, ValueError):
            if (folder / _TOKEN_FILE).is_file() and not (folder / _TOKEN_FILE).is_symlink():
                token = (folder / _TOKEN_FILE).read_text().strip()
    return Marker(str(inode), str(note_time), token if _TOKEN.fullmatch(token) else "", identity_of(folder))


def make_marker(root: Path) -> None:
    (root / MARKER).mkdir(exist_ok=True)
    if not (root / MARKER / _TOKEN_FILE).exists():
        write_token(root)
    (root / MARKER / _NOTE_FILE).write_text(_NOTE)


def write_token(root: Path, token: str = "") -> str:
    """Writes that token or a new one, and returns it. Returns nothing for a workspace that cannot be written."""
    folder, token = root / MARKER, token or secrets.token_hex(16)
    if folder.is_symlink():
        return ""
    try:
        disk.save(folder / ".gitignore", f"{_TOKEN_FILE}\n.gitignore\n".encode())
        disk.save(folder / _TOKEN_FILE, f"{token}\n".encode())
    except OSError:
        return ""
    return token
