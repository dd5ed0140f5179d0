"""What a page's script can read in the sandbox: a few folders, without their private files."""

import asyncio
import os
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from fabr.core import limits, privacy
from fabr.core.errors import FabrError, Refused
from fabr.core.location import Location
from fabr.core.mask import Mask
from fabr.core.text import one_line
from fabr.files.boundary import Boundary
from fabr.files.folder import Kind
from fabr.pages.manifest import Script
from fabr.pages.page import Page
from fabr.sandbox import files
from fabr.sandbox.layout import Bind, within
from fabr.workspace import secrets
from fabr.workspace.workspace import Workspace

_MOST_COVERED = 2_000
_CHUNK_BYTES = 1 << 20
# These are large, and a secret in one would not be there as text.
_MEDIA = (".jpg", ".jpeg", ".png", ".gif", ".heic", ".webp", ".mp3", ".m4a", ".wav", ".flac", ".mp4", ".mov", ".mkv")


async def folders_of(page: Page, script: Script) -> list[Location]:
    """The script's own folder plus its `reads`, which default to the page's project folder. Nested ones are dropped."""
    found = {Location(script.script).parent}
    for path in [page.manifest.project_id] if script.reads is None else script.reads:
        if folder := await _open_folder(page.workspace, path):
            found.add(folder)
        elif script.reads is not None:
            cause = f"{one_line(path)} is not a folder in the workspace, or is private or a link"
            raise FabrError(cause, "In `reads`, give each folder's path from the workspace's root.")
    return sorted(folder for folder in found if found.isdisjoint(folder.lineage[:-1]))


def in_words(folders: Sequence[Location]) -> str:
    if Location() in folders:
        return "the whole workspace"
    return " and ".join(f"{one_line(folder.path)}/" for folder in folders)


async def covers(workspace: Workspace, folders: Sequence[Path], spared: Collection[Path], scratch: Path) -> list[Bind]:
    """The mounts that hide the private paths in `folders`, and mask the secrets in other files outside `spared`."""
    boundary, mask = Boundary(workspace.folder_of, Location()), secrets.mask_of(workspace.home)
    for location in (Location(privacy.IGNORE_FILE), *await asyncio.to_thread(_files_to_preload, workspace.root)):
        await boundary.hides(location)  # This reads the file, which the synchronous `is_private` cannot do.

    def make() -> list[Bind]:
        private, visible = _classify(workspace, boundary, folders)
        spellings = tuple(mask.spellings)
        with_secrets = [
            file
            for file in visible
            if _holds_secret(file, spellings) and not within(file, spared) and private.isdisjoint(file.parents)
        ]
        if len(private) + len(with_secrets) > _MOST_COVERED:
            cause = f"Over {_MOST_COVERED:,} private paths must be hidden from the script"
            raise FabrError(cause, "In .fabrignore, name their folders.")
        no_file, no_folder = scratch / "no-file", scratch / "no-folder"
        no_file.touch(0)
        no_folder.mkdir()
        masked = [
            Bind(_masked_copy(file, mask, scratch / f"masked-{number}") or no_file, str(file))
            for number, file in enumerate(with_secrets)
        ]
        return masked + [Bind(no_folder if path.is_dir() else no_file, str(path)) for path in sorted(private)]

    return await asyncio.to_thread(make)


async def _open_folder(workspace: Workspace, path: str) -> Location | None:
    boundary = Boundary(workspace.folder_of, Location())
    with suppress(Refused):
        real = await boundary.locate(path)
        entry = await boundary.stat(real)
        if real == boundary.spelled(path) and entry and entry.kind is Kind.FOLDER:
            return real
    return None


def _files_to_preload(root: Path) -> list[Location]:
    """The ignore files, which may be links, and the files named like keys, which may be Keynote presentations."""
    return [
        Location(folder[len(str(root)) + 1 :]) / name
        for folder, subfolders, names in os.walk(root)
        for name in (*subfolders, *names)
        if name == privacy.IGNORE_FILE or privacy.is_named_like_key(name)
    ]


def _classify(workspace: Workspace, boundary: Boundary, folders: Sequence[Path]) -> tuple[set[Path], list[Path]]:
    """The outermost private paths in `folders`, and the other files there.
    It walks the whole workspace, because a private link anywhere makes its target private too."""
    root, private, visible = workspace.root, set[Path](), list[Path]()
    for folder, subfolders, names in os.walk(root):
        here, is_readable = Location(folder[len(str(root)) + 1 :]), within(Path(folder), folders)
        for name in list(subfolders):
            if boundary.is_private(here / name, True) or Path(folder, name) == workspace.home.path:
                subfolders.remove(name)
                private.add(Path(folder, name))
        for name in names:
            if boundary.is_private(here / name, False):
                private.add(Path(folder, name))
            elif is_readable and not name.lower().endswith(_MEDIA):
                visible.append(Path(folder, name))
    targets = {Path(os.path.realpath(path)) for path in private}
    shown = {
        path
        for path in targets
        if root in path.parents
        and os.path.exists(path)  # noqa: PTH110 - unlike Path.exists, it never raises.
        and (within(path, folders) or any(path in folder.parents for folder in folders))
    }
    return {path for path in shown if shown.isdisjoint(path.parents)}, visible


def _holds_secret(file: Path, spellings: tuple[bytes, ...]) -> bool:
    try:
        return _search(file, files.signature(file.lstat()), spellings)
    except OSError:  # It is a link, or is gone, or the script could not read it either.
        return False


@lru_cache(maxsize=100_000)
def _search(file: Path, signature: str, spellings: tuple[bytes, ...]) -> bool:
    """`signature` is only part of the cache's key, so that a file is read again only when it has changed."""
    overlap, seen = privacy.longest_secret_bytes(spellings), b""
    with files.open_regular(file) as content:
        while chunk := content.read(_CHUNK_BYTES):
            seen = seen[-overlap:] + chunk
            if privacy.holds_secret(seen, spellings):
                return True
    return False


def _masked_copy(file: Path, mask: Mask, copy: Path) -> Path | None:
    """Writes a copy with its secrets masked. Returns None if masking would damage the file or not make it safe."""
    with files.open_regular(file) as content:
        data = content.read(limits.FILE_BYTES + 1)
    if len(data) > limits.FILE_BYTES or b"\0" in data or privacy.holds_private_key(data):
        return None
    copy.write_bytes(mask.of_bytes(data))
    return copy
