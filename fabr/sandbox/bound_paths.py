"""The binds that show a folder's large files and trees inside its copy, less what is hidden in them."""

import os
import stat
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from fabr.sandbox import files
from fabr.sandbox.copies import Tree, copy_unless_secret, make_placeholder
from fabr.sandbox.key_scan import KeyScan
from fabr.sandbox.layout import Bind

# Bubblewrap takes time to the square of its mounts, so a crowded folder gets no stand-in.
_STAND_IN_MOUNTS = 300
_STAND_IN_FILES = 500
_STAND_IN_BYTES = 5_000_000
_TOOL_CACHES = (".cache", ".tmp", ".vite", ".vite-temp", ".vitest")  # Tools for Node write these in node_modules.


class BoundPaths:
    """Make one for each tree and run. `spare` is an empty folder for what it makes."""

    def __init__(self, tree: Tree, scan: KeyScan, inside: str, spare: Path) -> None:
        self._tree = tree
        self._scan = scan
        self._inside = inside
        self._spare = spare
        self._binds: list[Bind] = []

    def binds(self, paths: list[str], has_mounts: bool, may_write: bool) -> list[Bind]:
        """For these of the tree's bound files and trees."""
        root, scan = self._tree.root, self._scan
        closed = sorted({*self._tree.bound.hidden, *scan.withheld})
        if not has_mounts:
            closed += scan.unread
            return [Bind(root / path, f"{self._inside}/{path}", hidden=_below(path, closed)) for path in paths]
        for path in paths:
            self._mount(root / path, path)
        hidden: dict[str, list[str]] = defaultdict(list)
        for folder, _, name in (path.rpartition("/") for path in filter(self._tree.bound.holds, closed)):
            hidden[folder].append(name)
        for folder, names in sorted(hidden.items()):
            if not self._mount_stand_in(folder, names):
                self._binds.append(Bind(root / folder, f"{self._inside}/{folder}", hidden=names))
        for path in filter(self._tree.bound.holds, scan.unread):
            make_placeholder(placeholder := self._new_place(), scan.unread[path])
            self._mount(placeholder, path)
        for path in paths:
            if may_write and path.rpartition("/")[2] == "node_modules":
                self._mount_tool_caches(path)
        return self._binds

    def _mount(self, outside: Path, path: str, writable: bool = False) -> None:
        self._binds.append(Bind(outside, f"{self._inside}/{path}", writable))

    def _new_place(self) -> Path:
        return self._spare / str(len(self._binds))

    def _mount_stand_in(self, folder: str, hidden: list[str]) -> bool:
        """Covers a folder with one that lacks even the names of what is hidden. False if that would take too long."""
        listed, real = self._tree.bound.index[folder], self._tree.root / folder
        if len(self._binds) + len(listed.folders) > _STAND_IN_MOUNTS or len(listed.files) > _STAND_IN_FILES:
            return False
        children = {}
        for name in sorted({*listed.folders, *listed.files} - set(hidden)):
            with suppress(FileNotFoundError):
                children[name] = os.lstat(real / name)
        if sum(status.st_size for status in children.values()) > _STAND_IN_BYTES:
            return False
        (stand_in := self._new_place()).mkdir()
        self._mount(stand_in, folder)
        for name, status in children.items():
            with suppress(FileNotFoundError, PermissionError):
                if stat.S_ISDIR(status.st_mode):
                    (stand_in / name).mkdir()
                    self._mount(real / name, f"{folder}/{name}")
                elif stat.S_ISLNK(status.st_mode):
                    files.copy_link(real / name, stand_in / name)
                else:
                    copy_unless_secret(real / name, stand_in / name, status, self._tree.secrets)
        return True

    def _mount_tool_caches(self, top: str) -> None:
        for path in (f"{top}/{name}" for name in _TOOL_CACHES):
            if path in self._tree.bound.index:
                (cache := self._new_place()).mkdir()
                self._mount(cache, path, writable=True)


def _below(top: str, paths: list[str]) -> list[str]:
    return [path.removeprefix(f"{top}/") for path in paths if path.startswith(f"{top}/")]
