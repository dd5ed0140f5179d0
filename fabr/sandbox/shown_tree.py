"""One folder as a command gets it: a copy, with large files, ignored trees and layers bound inside it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from threading import Event

from fabr.core.text import printable, size
from fabr.sandbox import files
from fabr.sandbox.bound_paths import BoundPaths
from fabr.sandbox.copies import Copy, Originals, Tree, parents
from fabr.sandbox.key_scan import KeyScan
from fabr.sandbox.layers import PACKAGE_FOLDERS
from fabr.sandbox.layout import Bind

_NAMED = 8


class ShownTree:
    """Make one for each run."""

    def __init__(self, tree: Tree, scan: KeyScan, place: Path, inside: str) -> None:
        self.tree = tree
        self.scan = scan
        self.copy = Copy(place)
        self.inside = inside
        self.mount_points: dict[str, int] = {}  # Each with its inode.

    def prepare(
        self, originals: Originals, layers: Mapping[str, Path], has_mounts: bool, may_write: bool, cancelled: Event
    ) -> list[Bind]:
        """Brings the copy in step, and returns the binds."""
        bound, given = self.tree.bound, {path: one for path, one in originals.items() if path not in self.scan.withheld}
        layers = {path: layer for path, layer in layers.items() if all(folder in given for folder in parents(path))}
        given |= {path: layer.lstat() for path, layer in layers.items()}
        self.copy.refresh(self.tree, given, cancelled, list(layers))
        readable = sorted({*bound.tops, *bound.files} - self.scan.unread.keys())
        readable = [path for path in readable if path in self.copy.given]
        self.mount_points = {path: (self.copy.folder / path).lstat().st_ino for path in (*readable, *layers)}
        spare = files.make_empty(self.copy.place / "spare")
        paths = BoundPaths(self.tree, self.scan, self.inside, spare, self.copy.folder)
        return [
            Bind(self.copy.folder, self.inside, may_write),
            *paths.binds(readable, has_mounts, may_write),
            *(Bind(layer, f"{self.inside}/{path}", may_write) for path, layer in layers.items()),
        ]

    def disturbed(self) -> list[str]:
        """The mount points that the command has moved, removed or replaced."""
        return [path for path, inode in self.mount_points.items() if not self._is_in_place(path, inode)]

    def _is_in_place(self, path: str, inode: int) -> bool:
        for folder in (self.copy.folder / above for above in ["", *sorted(parents(path))]):
            if not files.is_real_folder(folder):
                return False
            files.unlock(folder)
        try:
            return (self.copy.folder / path).lstat().st_ino == inode
        except FileNotFoundError:
            return False

    def notes(self, has_failed: bool, is_first: bool, has_mounts: bool) -> list[str]:
        """What the model must know to read the outcome. What cannot be read is told each time."""
        bound, notes = self.tree.bound, []
        if unread := [f"{path} ({size(status.st_size)})" for path, status in sorted(self.scan.unread.items())]:
            notes.append(
                f"Too large to scan for keys, so commands get only the name and size, and nothing that they read there "
                f"is its content: {self._listed(unread)}. To read one, have `Writes:` name it, with `amend`."
            )
        read_only = [path for path in self.mount_points if path in bound.files or path in bound.tops]
        if read_only and (has_failed or is_first):
            notes.append(
                f"Read-only for commands: {self._listed(read_only)}. Move or remove these with `move` or `trash`. "
                "To write in such a folder, have `Writes:` name the path, with `amend`."
            )
        if not has_mounts and (links := [path for path in read_only if not path.endswith(PACKAGE_FOLDERS)]):
            notes.append(f"Symbolic links here, so use `find -L`, `grep -R` and `tar -h`: {self._listed(links)}.")
        if bound.emptied and (has_failed or is_first):
            notes.append(f"Too large to copy, so it starts empty here: {self._listed(bound.emptied)}.")
        return notes

    def _listed(self, paths: Sequence[str]) -> str:
        more = f" and {len(paths) - _NAMED:,} more" if len(paths) > _NAMED else ""
        return f"{', '.join(map(printable, paths[:_NAMED]))}{more} in {self.inside}"
