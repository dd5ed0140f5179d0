"""Going through a tree as the Files view shows it, here or on another machine.

This reads a local folder directly, because going through `Folder` for each of 10,000 files would cost more than
reading them.
"""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from typing import Protocol

from fabr.core import charsets, limits, privacy
from fabr.core.location import Location
from fabr.files.folder import Folder
from fabr.files.listing_filter import GITIGNORE, VAULT, VAULT_SETTINGS, Rules, is_ignored, rules_of
from fabr.files.local import LocalFolder

_VAST = {"node_modules", "__pycache__"}
_FIRST_READ = 1 << 16


class Tree(Protocol):
    def children(self, folder: str) -> tuple[list[str], list[str]]:
        """The names of its folders, and of its plain files. A folder's path ends in `/`, or is empty."""

    def read(self, path: str, limit: int) -> bytes:
        """The first bytes of a file. A remote tree has only the files that `walk` asks for."""


@dataclass(frozen=True)
class Visit:
    folder: str
    is_vault: bool
    shown: list[str]
    excluded: list[str]


def is_listed(name: str) -> bool:
    return name[0] != "." and name not in _VAST and not privacy.is_hidden_name(name)


def walk(tree: Tree, with_excluded: bool = False, with_ignored: bool = False) -> Iterator[Visit]:
    """What a vault excludes can still be linked to, so `with_excluded` goes there too. It blocks.

    `with_ignored` does the same outside a vault.
    """
    pending: list[tuple[str, Sequence[tuple[int, Rules]], bool, bool]] = [("", (), False, False)]
    while pending:
        folder, rules, in_vault, is_excluded = pending.pop()
        folders, files = _without_keys(tree, folder)
        in_vault |= (is_vault := VAULT in folders)
        if is_vault or GITIGNORE in files:
            settings = tree.read(folder + VAULT_SETTINGS, limits.RULES_BYTES) if is_vault else None
            own = rules_of(tree.read(folder + GITIGNORE, limits.RULES_BYTES), settings)
            rules = rules if own.ignores_only_dot_names else [*rules, (len(folder), own)]
        paths = [folder + name for name in sorted(files) if is_listed(name)]
        if folder.lower().endswith("system/"):
            paths = [path for path in paths if not privacy.is_stated_log(Location(path))]
        shown = [] if is_excluded else [path for path in paths if not is_ignored(path, rules)] if rules else paths
        keeps = with_excluded if in_vault else with_ignored
        yield Visit(folder, is_vault, shown, sorted({*paths} - {*shown}) if keeps and shown != paths else [])
        for below in (f"{folder}{name}/" for name in sorted(folders, reverse=True) if is_listed(name)):
            if not (is_out := is_excluded or is_ignored(below, rules)) or keeps:
                pending.append((below, rules, in_vault, is_out))


def _without_keys(tree: Tree, folder: str) -> tuple[list[str], list[str]]:
    """The folder's children. Of those whose names end in `.key`, only Keynote presentations stay."""

    def is_package(name: str) -> bool:
        return privacy.is_keynote_package(chain(*tree.children(f"{folder}{name}/")))

    def is_zip(name: str) -> bool:
        return privacy.is_keynote_file(tree.read(folder + name, privacy.KEYNOTE_HEAD_BYTES))

    folders, files = tree.children(folder)
    return (
        [name for name in folders if not privacy.is_named_like_key(name) or is_package(name)],
        [name for name in files if not privacy.is_named_like_key(name) or is_zip(name)],
    )


class LocalTree:
    def __init__(self, folder: LocalFolder) -> None:
        self.root = f"{folder.root}/"
        self._private = set(map(str, folder.private))

    def children(self, folder: str) -> tuple[list[str], list[str]]:
        folders, files = [], []
        with suppress(OSError), os.scandir(self.root + folder) as children:
            for child in children:
                if child.is_file(follow_symlinks=False):
                    files.append(child.name)
                elif child.is_dir(follow_symlinks=False) and child.path not in self._private:
                    folders.append(child.name)
        return folders, files

    def read(self, path: str, limit: int) -> bytes:
        """Nothing if it cannot be read, and only the start of a file that is not text."""
        try:
            file = os.open(self.root + path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK)
        except OSError:
            return b""
        try:
            data = os.read(file, _FIRST_READ)
            if len(data) == _FIRST_READ < limit and charsets.decode(data):
                data += os.read(file, min(limit, os.fstat(file).st_size) - _FIRST_READ + 1)
        except OSError:
            data = b""
        finally:
            os.close(file)
        return data[:limit]


class RemoteTree:
    """All of it is listed at once, because each request to another machine is slow."""

    def __init__(self, paths: Sequence[str], contents: dict[str, bytes]) -> None:
        self._contents = contents
        self._children: dict[str, tuple[set[str], list[str]]] = defaultdict(lambda: (set(), []))
        for path in paths:
            folder, (*above, name) = "", path.split("/")
            for part in above:
                self._children[folder][0].add(part)
                folder += f"{part}/"
            self._children[folder][1].append(name)

    @classmethod
    async def of(cls, folder: Folder) -> "RemoteTree":
        found = await folder.find(lambda _: True, lambda name: name == VAULT or is_listed(name))
        rules = [one for one in found if one.name == GITIGNORE or one.path.endswith(VAULT_SETTINGS)]
        keys = [one for one in found if privacy.is_named_like_key(one.name)]
        contents = await contents_of(folder, rules, limits.RULES_BYTES)
        contents |= await contents_of(folder, keys, privacy.KEYNOTE_HEAD_BYTES)
        return cls([one.path for one in found], contents)

    def children(self, folder: str) -> tuple[list[str], list[str]]:
        folders, files = self._children[folder]
        return list(folders), files

    def read(self, path: str, limit: int) -> bytes:
        return self._contents.get(path, b"")[:limit]


async def contents_of(folder: Folder, files: Sequence[Location], limit: int) -> dict[str, bytes]:
    """The first bytes of each file by its path, and nothing for one that cannot be read."""
    read = zip(files, await folder.read_many(files, limit), strict=True)
    return {file.path: data if isinstance(data, bytes) else b"" for file, data in read}
