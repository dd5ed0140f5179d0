"""Decides what a command gets of a folder: what is copied, what is bound read-only, and what is hidden in that."""

import os
import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from fabr.core import globs, limits, privacy
from fabr.core.location import Location
from fabr.files.boundary import Boundary
from fabr.files.folder import Entry, Kind
from fabr.files.local import LocalFolder
from fabr.files.threads import in_own_thread, in_thread
from fabr.records.plan import Plan
from fabr.sandbox import tree_index
from fabr.sandbox.changes import CACHES
from fabr.sandbox.copies import Bound, Tree, parents
from fabr.sandbox.layers import PACKAGE_FOLDERS
from fabr.sandbox.tree_index import Index

# An ignored tree up to these sizes is copied, so that commands can write there. Each is files, and then bytes.
_SMALL = 1_000, 20_000_000
_SMALL_FOR_A_BUILD = 10_000, 500_000_000
_ALL_SMALL_ONES = 10_000
_ALL_LARGE_COPIES = 500_000_000
_MOST_TREES = 200
_MADE_AGAIN = ("target", ".next", ".nuxt", ".svelte-kit", ".turbo", ".parcel-cache", ".gradle", ".tox", "coverage")
_BUILDS = (*_MADE_AGAIN, "build", "_build", "dist", "out", "bin", "obj", "site", "_site", "public")
_ANY_NAME = "fabr-any-name"

# Commands get the approved parts of the workspace as one more source, under a name that no slug can be.
OTHER_FOLDERS = "_workspace"


@dataclass(frozen=True)
class Naming:
    """Which paths a plan names. They are as the model is shown them."""

    writes: Sequence[str] = ()
    steps: str = ""
    made: Sequence[str] = ()  # The files that the task has created.

    @classmethod
    def of(cls, plan: Plan, made: Sequence[str] = ()) -> "Naming":
        return cls(plan.writes, plan.without_terms, made)

    def names(self, path: str) -> bool:
        return self.names_in_writes(path) or path in self.made or mentions(self.steps, path)

    def names_in_writes(self, path: str) -> bool:
        return any(globs.matches(pattern, path) for pattern in self.writes if not pattern.endswith("**"))

    def writes_into(self, folder: str) -> list[str]:
        return [pattern for pattern in self.writes if f"{pattern}/".startswith(f"{folder}/")]


def mentions(text: str, path: str) -> bool:
    """Whether the text has the file's whole name, alone or after its own folders."""
    text, path = (unicodedata.normalize("NFC", one) for one in (text, path))
    parts = path.split("/")
    endings = "|".join(re.escape("/".join(parts[start:])) for start in range(len(parts)))
    return bool(re.search(rf"(?<![\w./-])(\./|/work/)?({endings})(?![\w/-]|\.\w)", text))


def sources_in(check: str, boundary: Boundary) -> list[Location]:
    """A check gets the sources whose paths it mentions."""
    plain = re.sub(r'\$\{?SOURCES\}?"?', "/sources", check)
    return [mount.root for slug, mount in boundary.mounts.items() if f"/sources/{slug}" in plain]


def others_in(command: str, boundary: Boundary) -> list[Location]:
    """The workspace's root if the command may need the other folders. The boundary shows only those in it."""
    return [Location()] if boundary.others and (".." in command or OTHER_FOLDERS in command) else []


def keyed(tops: Sequence[Location]) -> dict[str, Location]:
    """By the sandbox's names for them. The first is the working folder."""
    return {"": tops[0]} | {top.source or OTHER_FOLDERS: top for top in tops[1:]}


async def tree_of(boundary: Boundary, top: Location, naming: Naming, layered: Sequence[str] = ()) -> Tree:
    """`layered` are the paths from `top` at which a private layer takes the place of the person's folder."""
    return await _Survey(boundary, top, naming, layered).tree()


async def whole_tree_of(boundary: Boundary, top: Location, naming: Naming) -> Tree:
    """With nothing bound but the files that are too large to scan."""
    return await _Survey(boundary, top, naming, ()).whole_tree()


class _Survey:
    def __init__(self, boundary: Boundary, top: Location, naming: Naming, layered: Sequence[str]) -> None:
        folder = boundary.folder_of(top)
        assert isinstance(folder, LocalFolder), "a remote folder is read from its mirror"
        self._boundary, self._folder, self._top, self._naming, self._layered = boundary, folder, top, naming, layered
        self._root = folder.root / top.path
        self._paths: list[str] = []
        self._bound = Bound()
        self._small: dict[str, Index] = {}
        self._changeable: dict[str, int] = {}  # The large files that `Writes:` covers, with their sizes.

    async def tree(self) -> Tree:
        entry = await self._boundary.stat(self._top)
        if entry and entry.kind is Kind.FILE:
            self._top, self._root = self._top.parent, self._root.parent
            self._add_file(entry)
            return Tree(self._root, self._paths, lambda _: True, bound=self._bound, is_named=self._is_named)
        await self._walk()
        await self._settle_small_trees()
        self._settle_large_files()
        return self._tree()

    async def whole_tree(self) -> Tree:
        await self._copy("")
        return self._tree()

    def _tree(self) -> Tree:
        return Tree(self._root, self._paths, self._hides, bound=self._bound, is_named=self._is_named)

    def _hides(self, path: str) -> bool:
        if not self._boundary.reaches(self._top / path):
            return True
        return path != f"{privacy.MARKER}/README" and self._boundary.is_private(self._top / path)

    def _is_named(self, path: str) -> bool:
        return self._naming.names(self._boundary.show(self._top / path))

    def _path_of(self, entry: Entry) -> str:
        return entry.location.path[len(self._top.path) :].lstrip("/")

    async def _walk(self) -> None:
        # Each folder comes with the patterns that lead into the ignored tree that it is in, if it is in one.
        pending: list[tuple[Location, list[str]]] = [(self._top, [])]
        for folder, patterns in pending:
            try:
                entries, _ = await self._boundary.entries(folder)
            except (PermissionError, FileNotFoundError, NotADirectoryError):
                continue
            for entry in entries:
                path = self._path_of(entry)
                if path in self._layered:
                    continue
                if entry.kind is not Kind.FOLDER:
                    self._add_file(entry)
                    continue
                leading, is_ignored = [], await self._is_ignored(entry.location)
                if is_ignored:
                    shown = self._boundary.show(entry.location)
                    leading = [one for one in patterns if globs.covers_folder([one], shown)]
                    leading += self._naming.writes_into(shown)
                if is_ignored and not leading and not any(path in parents(layer) for layer in self._layered):
                    await self._add_ignored_tree(path, entry.location.name)
                else:
                    self._paths.append(path)
                    pending.append((entry.location, leading))

    async def _is_ignored(self, folder: Location) -> bool:
        """A folder counts too if anything in it would be ignored, as with `data/*`."""
        if self._boundary.is_on_the_way(folder):  # Bound as a whole, it would show what is not approved.
            return False
        is_left_out, inside = self._boundary.is_left_out, folder / _ANY_NAME
        return folder.name in CACHES or (await is_left_out(inside, False) and await is_left_out(inside, True))

    def _add_file(self, entry: Entry) -> None:
        path = self._path_of(entry)
        self._paths.append(path)
        if entry.kind is not Kind.FILE or entry.size <= limits.FILE_BYTES:
            return
        may_change = globs.covers(self._naming.writes, self._boundary.show(entry.location))
        if may_change and (entry.size <= limits.SCANNED_BYTES or self._is_named(path)):
            self._bound.movable.add(path)
        if entry.size > limits.SCANNED_BYTES or not may_change:
            self._bound.files.add(path)
        else:
            self._changeable[path] = entry.size

    def _settle_large_files(self) -> None:
        """Only so many are copied: first those that the plan names, and then the smallest."""
        total, sizes = 0, self._changeable
        for path in sorted(sizes, key=lambda path: (not self._is_named(path), sizes[path], path)):
            total += sizes[path]
            if total > _ALL_LARGE_COPIES:
                self._bound.files.add(path)

    async def _add_ignored_tree(self, path: str, name: str) -> None:
        index = await in_own_thread(partial(tree_index.index_of, self._root, path))
        most_files, most_bytes = _SMALL_FOR_A_BUILD if name in _BUILDS else _SMALL
        if tree_index.count_of(index) <= most_files and await in_thread(partial(self._bytes_in, index)) <= most_bytes:
            self._small[path] = index
        elif name in _MADE_AGAIN or (name in CACHES and name not in PACKAGE_FOLDERS):
            self._paths.append(path)
            self._bound.emptied.append(path)
        else:
            await self._bind(path, index)

    def _bytes_in(self, index: Index) -> int:
        total = 0
        for path in tree_index.files_in(index):
            with suppress(OSError):
                total += os.lstat(f"{self._root}/{path}").st_size
        return total

    async def _settle_small_trees(self) -> None:
        """If they are many, the largest are bound too."""
        counts = {path: tree_index.count_of(index) for path, index in self._small.items()}
        total = sum(counts.values())
        for path in sorted(counts, key=lambda path: -counts[path]):
            is_written = path.rpartition("/")[2] in (*_BUILDS, *CACHES) and not path.endswith(PACKAGE_FOLDERS)
            if total > _ALL_SMALL_ONES and len(self._bound.tops) < _MOST_TREES and not is_written:
                total -= counts[path]
                await self._bind(path, self._small[path])
            else:
                await self._copy(path)

    async def _copy(self, path: str) -> None:
        self._paths.append(path)
        async for entry in self._boundary.walk(self._top / path if path else self._top):
            if entry.size > limits.SCANNED_BYTES:
                self._add_file(entry)
            else:
                self._paths.append(self._path_of(entry))

    async def _bind(self, path: str, index: Index) -> None:
        hidden = await self._hidden_in(index)
        if len(hidden) > limits.HIDDEN_IN_A_BOUND_TREE or path in hidden:
            await self._copy(path)
            return
        gone = set(hidden)
        for inner in index if hidden else ():
            if inner in gone or inner.rpartition("/")[0] in gone:
                gone.add(inner)
        self._paths.append(path)
        self._bound.tops.append(path)
        self._bound.hidden.update(hidden)
        self._bound.index.update({inner: folder for inner, folder in index.items() if inner not in gone})

    async def _hidden_in(self, index: Index) -> set[str]:
        """Only the outermost paths. The boundary judges the few names that a quick look leaves in doubt."""
        boundary, top = self._boundary, self._top
        for path in [path for path, folder in index.items() if folder.has_ignore_file]:
            if not await boundary.hides(top / path, is_folder=True):
                await boundary.hides(top / path / _ANY_NAME)  # This reads its ignore file.
        hidden, doubtful = await in_thread(partial(self._quick_look, index))
        for path, is_folder in doubtful:
            is_key = privacy.is_named_like_key(path)
            if await boundary.hides(top / path, is_folder) if is_key else boundary.is_private(top / path, is_folder):
                hidden.add(path)
        for closed in self._folder.private:
            if closed.is_relative_to(self._root) and (path := str(closed.relative_to(self._root))) in index:
                hidden.add(path)
        return {path for path in hidden if hidden.isdisjoint(parents(path))}

    def _quick_look(self, index: Index) -> tuple[set[str], list[tuple[str, bool]]]:
        """What is surely hidden, and each path that may be private, with whether it is a folder."""
        hidden, doubtful, rules = set(), [], self._boundary.rules_of_privacy(self._top)
        for path, folder in index.items():
            if folder.is_closed:
                hidden.add(path)
            if folder.specials:  # A read-only mount stops nobody from connecting to a socket.
                hidden.update(f"{path}/{name}" for name in folder.specials)
            for name in folder.pick(rules, partial(self._in_doubt, path)):
                doubtful.append((f"{path}/{name}", name in folder.folders))
        return hidden, doubtful

    def _in_doubt(self, folder: str, names: list[str]) -> set[str]:
        return self._boundary.may_be_private(self._top / folder, names)
