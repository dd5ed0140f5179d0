"""What Node's tools need of a `node_modules` that is bound: caches that they can write, and links to the project."""

import os
from pathlib import Path

from fabr.sandbox.copies import Tree

TOOL_CACHES = (".cache", ".tmp", ".vite", ".vite-temp", ".vitest")

_WRITERS = {"ava", "nyc", "vite", "vitest", "webpack"}  # These fail if they cannot make their cache.


def needs_caches(tree: Tree, top: str) -> bool:
    listed = tree.bound.index[top]
    return not _WRITERS.isdisjoint([*listed.folders, *listed.files])


def needs_links(tree: Tree, top: str) -> bool:
    """Without mounts, a workspace's link to its own package would lead to the real source, which is closed."""
    paths = (f"{folder}/{name}" for folder in _upper_folders(tree, top) for name in tree.bound.index[folder].files)
    return any(_target_in_the_project(tree, top, path) for path in paths)


def make_of_links(stand_in: Path, tree: Tree, top: str, copy: Path, hidden: set[str]) -> None:
    """Makes a `node_modules` with empty caches, whose packages are links to the real ones, or into the copy."""
    folders = _upper_folders(tree, top)
    caches = [f"{top}/{name}" for name in TOOL_CACHES]
    for folder in (*folders, *caches):
        (stand_in / os.path.relpath(folder, top)).mkdir(parents=True)
    left_out = {*folders, *caches, *hidden}
    for folder in folders:
        listed = tree.bound.index[folder]
        for path in {f"{folder}/{name}" for name in (*listed.folders, *listed.files)} - left_out:
            link, real = stand_in / os.path.relpath(path, top), tree.root / path
            if target := _target_in_the_project(tree, top, path):
                link.symlink_to(copy / target)
            else:
                link.symlink_to(real.readlink() if real.is_symlink() else real)


def _upper_folders(tree: Tree, top: str) -> list[str]:
    """Those in which a package manager puts links."""
    index = tree.bound.index
    inner = [f"{top}/{name}" for name in index[top].folders if name == ".bin" or name.startswith("@")]
    return [top, *filter(index.__contains__, inner)]


def _target_in_the_project(tree: Tree, top: str, path: str) -> Path | None:
    """From the tree's root. None unless `path` is a link that leads out of `top`, and stays in the tree."""
    if not (link := tree.root / path).is_symlink():
        return None
    target = Path(os.path.normpath(link.parent / link.readlink()))
    if target.is_relative_to(tree.root) and not target.is_relative_to(tree.root / top):
        return target.relative_to(tree.root)
    return None
