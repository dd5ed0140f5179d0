"""All of a source's notes, in memory. Each look checks every file, and reads again only what has changed."""

import asyncio
import time
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from fabr.core import limits
from fabr.core.location import Location
from fabr.core.names import new_id
from fabr.core.text import size
from fabr.files.folder import Folder
from fabr.files.local import LocalFolder
from fabr.notes.links import Link, folded
from fabr.notes.parser import Canvas, Note
from fabr.notes.resolver import MARKDOWN, Resolver
from fabr.notes.tree_walk import LocalTree, RemoteTree, Tree, contents_of, walk
from fabr.system.stamps import Stamp, stamp_of

CANVAS = ".canvas"
TOO_LARGE = f"it is over {size(limits.NOTE_BYTES)}"

_MOST_NAMES = 30  # With more, parsing every note is quicker than searching for each name.


@dataclass(frozen=True)
class Vault:
    """A source as it was at one look. Paths are from its root."""

    shown: list[str] = field(default_factory=list)
    excluded: list[str] = field(default_factory=list)
    roots: list[str] = field(default_factory=list)  # The folders that Obsidian opens.
    notes: Mapping[str, Note] = field(default_factory=dict)  # Canvases too.
    stamps: Mapping[str, Stamp] = field(default_factory=dict)
    unread: Mapping[str, str] = field(default_factory=dict)  # Files that may have links, and why they were not read.
    mark: str = field(default_factory=new_id, compare=False)

    @cached_property
    def aliases(self) -> dict[str, list[str]]:
        return {path: note.aliases for path, note in self.notes.items() if note.aliases}

    @cached_property
    def resolver(self) -> Resolver:
        return Resolver([*self.shown, *self.excluded], self.roots, self.aliases)

    def root_of(self, path: str) -> str:
        """The innermost folder around it that Obsidian opens. Unlike the resolver, this needs no note parsed."""
        return max((root for root in self.roots if path.startswith(root)), key=len, default="")

    def naming(self, paths: Collection[str]) -> Iterator[str]:
        """The notes that could link to one of these files."""
        names = {folded(path).rpartition("/")[2].removesuffix(MARKDOWN) for path in paths}
        names |= {folded(alias) for path in paths for alias in self.aliases.get(path, ())}
        if len(names) > _MOST_NAMES:
            return iter(self.notes)
        return iter(sorted({path for name in names for path, note in self.notes.items() if name in note.folded}))

    def links_to(self, paths: Collection[str]) -> Iterator[tuple[str, Link]]:
        """From other notes."""
        for origin in self.naming(paths):
            for link in self.notes[origin].links:
                if (target := self.resolver.resolve(link, origin)) in paths and target != origin:
                    yield origin, link


class Index:
    def __init__(self, source: str) -> None:
        self._source = source
        self._vault = Vault()
        self._lock = asyncio.Lock()
        self._begun_at, self._looked_at_ns = 0.0, 0

    async def look(self, folder: Folder, seconds_old: float = 0) -> Vault:
        """Reuses a look that began after this call, or up to `seconds_old` before it."""
        asked_at = time.monotonic()
        async with self._lock:
            if not self._begun_at or self._begun_at < asked_at - seconds_old:
                begun_at, now = time.monotonic(), time.time_ns()
                if isinstance(folder, LocalFolder):
                    self._vault = await asyncio.to_thread(self._local, LocalTree(folder))
                else:
                    self._vault = await self._remote(folder)
                self._begun_at, self._looked_at_ns = begun_at, now
            return self._vault

    def _local(self, tree: LocalTree) -> Vault:
        listed = _listed(tree)
        stamps = {path: stamp for path in _notes_among(listed) if (stamp := stamp_of(tree.root + path))}
        contents = {path: tree.read(path, limits.NOTE_BYTES) for path in self._stale(stamps)}
        return self._with(listed, stamps, contents)

    async def _remote(self, folder: Folder) -> Vault:
        listed = await asyncio.to_thread(_listed, await RemoteTree.of(folder))
        found = await folder.stat_many([Location(path, self._source) for path in _notes_among(listed)])
        stamps = {}
        for entry in filter(None, found):
            modified = int(entry.modified * 1e9)  # SFTP gives no inode and no other time.
            stamps[entry.location.path] = Stamp(0, entry.size, modified, modified)
        stale = [Location(path, self._source) for path in self._stale(stamps)]
        return self._with(listed, stamps, await contents_of(folder, stale, limits.NOTE_BYTES))

    def _stale(self, stamps: Mapping[str, Stamp]) -> list[str]:
        known, then = self._vault.stamps, self._looked_at_ns
        changed = (path for path, stamp in stamps.items() if known.get(path) != stamp or not stamp.was_settled_at(then))
        return [path for path in changed if stamps[path].size <= limits.NOTE_BYTES]

    def _with(self, listed: Vault, stamps: dict[str, Stamp], contents: Mapping[str, bytes]) -> Vault:
        old = self._vault
        notes = {path: old.notes.get(path) for path, stamp in stamps.items() if stamp.size <= limits.NOTE_BYTES}
        for path, data in contents.items():
            note = (Canvas if path.lower().endswith(CANVAS) else Note).of(data)
            if not (known := notes[path]) or known.data != note.data:
                notes[path] = note
        read = {path: note for path, note in notes.items() if note}
        unread = {path: TOO_LARGE for path in stamps if path not in notes}
        new = Vault(listed.shown, listed.excluded, listed.roots, read, stamps, unread)
        return old if new == old else new


def _listed(tree: Tree) -> Vault:
    listed = Vault()
    for visit in walk(tree, with_excluded=True):
        listed.shown.extend(visit.shown)
        listed.excluded.extend(visit.excluded)
        if visit.is_vault:
            listed.roots.append(visit.folder)
    return listed


def _notes_among(listed: Vault) -> list[str]:
    return [path for path in (*listed.shown, *listed.excluded) if path.lower().endswith((MARKDOWN, CANVAS))]
