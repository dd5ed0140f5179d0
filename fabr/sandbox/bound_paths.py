"""The binds that show a folder's large files and trees inside its copy, less what is hidden in them."""

import os
import stat
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from fabr.sandbox import files, node_folders
from fabr.sandbox.copies import Tree, copy_unless_secret, make_placeholder
from fabr.sandbox.key_scan import KeyScan
from fabr.sandbox.layers import NODE_FOLDER
from fabr.sandbox.layout import Bind

# Bubblewrap takes time to the square of its mounts, so a crowded folder gets no stand-in.
_STAND_IN_MOUNTS = 300
_MOUNTS_FOR_CACHES = 1_200
_STAND_IN_FILES = 500
_STAND_IN_BYTES = 5_000_000
_UNLINKED = "/unlinked"  # Without mounts, what is bound below this gets no link.


class BoundPaths:
    """Make one for each tree and run. `spare` is an empty folder for what it makes, and `copy` is the tree's copy."""

    def __init__(self, tree: Tree, scan: KeyScan, inside: str, spare: Path, copy: Path) -> None:
        self._tree = tree
        self._scan = scan
        self._inside = inside
        self._spare = spare
        self._copy = copy
        self._binds: list[Bind] = []

    def binds(self, paths: list[str], has_mounts: bool, may_write: bool) -> list[Bind]:
        """For these of the tree's bound files and trees."""
        root, scan = self._tree.root, self._scan
        closed = sorted({*self._tree.bound.hidden, *scan.withheld})
        if not has_mounts:
            for path in paths:
                self._link(path, closed, may_write)
            return self._binds
        for path in paths:
            self._mount(root / path, path)
        hidden: dict[str, list[str]] = defaultdict(list)
        for folder, _, name in (path.rpartition("/") for path in filter(self._tree.bound.holds, closed)):
            hidden[folder].append(name)
        node_tops = [path for path in paths if may_write and self._is_node_folder(path)]
        with_caches = [path for path in node_tops if node_folders.needs_caches(self._tree, path)]
        stand_ins = {}
        for folder in sorted({*hidden, *with_caches}):
            most_mounts = _MOUNTS_FOR_CACHES if folder in with_caches else _STAND_IN_MOUNTS
            stand_ins[folder] = self._mount_stand_in(folder, hidden[folder], most_mounts)
            if not stand_ins[folder]:
                self._binds.append(Bind(root / folder, f"{self._inside}/{folder}", hidden=hidden[folder]))
        for path in filter(self._tree.bound.holds, scan.unread):
            make_placeholder(placeholder := self._new_place(), scan.unread[path])
            self._mount(placeholder, path)
        for path in node_tops:
            self._mount_tool_caches(path, stand_ins.get(path))
        return self._binds

    def _is_node_folder(self, path: str) -> bool:
        return path.rpartition("/")[2] == NODE_FOLDER and path in self._tree.bound.index

    def _link(self, path: str, closed: list[str], may_write: bool) -> None:
        tree, inside = self._tree, f"{self._inside}/{path}"
        real = Bind(tree.root / path, inside, hidden=_below(path, closed), unread=_below(path, list(self._scan.unread)))
        is_node = self._is_node_folder(path)
        if not (is_node and (node_folders.needs_caches(tree, path) or node_folders.needs_links(tree, path))):
            self._binds.append(real)
            return
        stand_in = self._new_place() / NODE_FOLDER
        node_folders.make_of_links(stand_in, tree, path, self._copy, set(closed))
        self._mount(stand_in, path)
        self._binds.append(replace(real, inside=f"{_UNLINKED}{real.outside}"))
        for cache in (stand_in / name for name in node_folders.TOOL_CACHES):
            self._binds.append(Bind(cache, f"{_UNLINKED}{cache}", may_write))

    def _mount(self, outside: Path, path: str, writable: bool = False) -> None:
        self._binds.append(Bind(outside, f"{self._inside}/{path}", writable))

    def _new_place(self) -> Path:
        return self._spare / str(len(self._binds))

    def _mount_stand_in(self, folder: str, hidden: list[str], most_mounts: int) -> Path | None:
        """Covers a folder with one that lacks even the names of what is hidden. None if that would take too long."""
        listed, real = self._tree.bound.index[folder], self._tree.root / folder
        if len(listed.folders) > most_mounts or len(listed.files) > _STAND_IN_FILES:
            return None
        children = {}
        for name in sorted({*listed.folders, *listed.files} - set(hidden)):
            with suppress(FileNotFoundError):
                children[name] = os.lstat(real / name)
        mounted = {name for name, status in children.items() if stat.S_ISDIR(status.st_mode)} | _heaviest(children)
        if len(self._binds) + len(mounted) > most_mounts:
            return None
        (stand_in := self._new_place()).mkdir()
        self._mount(stand_in, folder)
        for name, status in children.items():
            with suppress(FileNotFoundError, PermissionError):
                if stat.S_ISDIR(status.st_mode):
                    (stand_in / name).mkdir()
                    self._mount(real / name, f"{folder}/{name}")
                elif stat.S_ISLNK(status.st_mode):
                    files.copy_link(real / name, stand_in / name)
                elif name in mounted:
                    (stand_in / name).touch()
                    self._mount(real / name, f"{folder}/{name}")
                else:
                    copy_unless_secret(real / name, stand_in / name, status, self._tree.secrets)
        return stand_in

    def _mount_tool_caches(self, top: str, stand_in: Path | None) -> None:
        """Only a stand-in can be given the mount points that the real folder lacks."""
        for name in node_folders.TOOL_CACHES:
            if stand_in and not os.path.lexists(stand_in / name):
                (stand_in / name).mkdir()
            elif f"{top}/{name}" not in self._tree.bound.index:
                continue
            (cache := self._new_place()).mkdir()
            self._mount(cache, f"{top}/{name}", writable=True)


def _heaviest(children: dict[str, os.stat_result]) -> set[str]:
    """The files that are left once the smallest have used up the bytes that a stand-in may copy."""
    found, total = set(), 0
    for size, name in sorted((one.st_size, name) for name, one in children.items() if stat.S_ISREG(one.st_mode)):
        total += size
        if total > _STAND_IN_BYTES:
            found.add(name)
    return found


def _below(top: str, paths: list[str]) -> list[str]:
    return [path.removeprefix(f"{top}/") for path in paths if path.startswith(f"{top}/")]
