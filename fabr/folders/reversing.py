"""Working out the changes that take back others, on a model of the files. Nothing here changes a file."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from fabr.core import limits
from fabr.core.changes import Action, Change
from fabr.core.location import Location
from fabr.core.merge import Conflict, take_back
from fabr.folders.folder import Entry as Found
from fabr.folders.folder import Folder, Kind
from fabr.folders.trails import Branch, Trail, by_trail
from fabr.home.blobs import Blobs, digest_of
from fabr.home.journal import Entry

TakeBack = Callable[[Location, bytes | None, bytes, bytes], bytes | None]

_FREED = "its old version has been freed"


@dataclass
class Reversal:
    changes: list[Change] = field(default_factory=list)
    left: dict[Location, str] = field(default_factory=dict)  # What is left alone, and why.
    merged: set[Location] = field(default_factory=set)  # Files in which later edits are kept.
    unsaved: dict[str, bytes | Location] = field(default_factory=dict)  # Versions for the blob store, by digest.


class _LeftAlone(Exception):
    pass


class _Node(Branch):
    """A file or folder as it will be once the changes so far are made."""

    def __init__(self, found: Found, on_disk: bool = True, digest: str | None = None) -> None:
        super().__init__(None if found.location.path else found.location)
        self.found = found
        self.unlisted = on_disk and found.kind is Kind.FOLDER
        self.digest = digest

    @property
    def place(self) -> Location:
        assert self.location
        return self.location


def take_back_text(_: Location, before: bytes | None, after: bytes, now: bytes) -> bytes | None:
    """The file without a change, but with all that was done to it later. None if that leaves nothing."""
    data = take_back(before or b"", after, now)
    return data if before is not None or data.strip() else None


class Reverser:
    def __init__(
        self,
        folder_of: Callable[[Location], Folder],
        blobs: Blobs,
        trails: dict[int, Trail],
        take_back: TakeBack = take_back_text,
    ) -> None:
        self._take_back = take_back
        self._folder_of = folder_of
        self._blobs = blobs
        self._trails = trails
        self._roots: dict[str, _Node] = {}
        self._nodes: dict[Trail, _Node | None] = {}
        self._writes: dict[Trail, list[Entry]] = {}
        self._reversal = Reversal()

    async def reverse(self, entries: Sequence[Entry]) -> Reversal:
        """The last change is taken back first."""
        self._writes = by_trail((entry for entry in entries if entry.change.action is Action.WRITE), self._trails)
        for trail in by_trail(entries, self._trails):
            self._nodes[trail] = await self._find(trail.location) if trail.location else None
        for entry in reversed(entries):
            trail = self._trails[entry.seq]
            try:
                await self._reverse(entry, trail, self._nodes[trail])
            except (_LeftAlone, OSError) as error:
                node, change = self._nodes[trail], entry.change
                place = (node and node.location) or change.destination or change.location
                self._reversal.left.setdefault(place, getattr(error, "strerror", None) or str(error))
        return self._reversal

    async def _reverse(self, entry: Entry, trail: Trail, node: _Node | None) -> None:
        change = entry.change
        if change.action in (Action.TRASH, Action.TRASH_FOLDER):
            self._nodes[trail] = await self._bring_back(entry)
        elif change.action is Action.WRITE:
            await self._unwrite(self._writes.pop(trail, []), node)
        elif change.action is Action.MAKE_FOLDER:
            await self._unmake(entry, node)
        elif not node or not node.location or node.found.kind is Kind.LINK:
            raise _LeftAlone("it is no longer there")
        elif node.location != change.location:
            if change.location.within(node.location):
                raise _LeftAlone(f"it would have to move into itself, to {change.location.name}")
            origin, parent = node.location, await self._vacant(change.location)
            self._add(Change(Action.MOVE, origin, destination=change.location), entry)
            node.put(parent, change.location.name)

    async def _bring_back(self, entry: Entry) -> _Node:
        change, there = entry.change, await self._find(entry.change.location)
        kind = Kind.FILE if change.before else Kind.FOLDER
        if there and there.found.kind is kind and (not change.before or await self._digest(there) == change.before):
            return there
        if change.before and not self._blobs.has(change.before):
            raise _LeftAlone(_FREED)
        parent = await self._vacant(change.location)
        action = Action.WRITE if change.before else Action.MAKE_FOLDER
        self._add(replace(change, action=action, before=None, after=change.before), entry)
        found = Found(change.location, kind, 0, change.mode or 0, change.modified or 0)
        node = _Node(found, on_disk=False, digest=change.before)
        node.put(parent, change.location.name)
        return node

    async def _unmake(self, entry: Entry, node: _Node | None) -> None:
        if not node or not node.location or node.found.kind is not Kind.FOLDER:
            return
        if await self._children(node):
            raise _LeftAlone("the folder is not empty")
        self._add(Change(Action.TRASH_FOLDER, node.place, mode=node.found.mode), entry)
        node.remove()

    async def _unwrite(self, writes: list[Entry], node: _Node | None) -> None:
        """All of a file's writes at once, so that it is never left half way back."""
        if not writes:
            return
        if not node or not node.location or node.found.kind is not Kind.FILE:
            raise _LeftAlone("it is no longer there")
        changes, merged = [], False
        now: str | None = await self._digest(node)
        for entry in reversed(writes):
            assert now, "only a file's first write can have created it"
            intact = now in (entry.change.after, entry.change.before)
            then, merged = (
                entry.change.before if intact else await self._merged(entry.change, now),
                merged or not intact,
            )
            if then and not self._has(then):
                raise _LeftAlone(_FREED)
            if then != now:
                action, found = Action.WRITE if then else Action.TRASH, node.found
                changes.append(Change(action, node.place, now, then, found.mode, None, found.modified, entry.seq))
            now = then
        if any(change.after for change in changes) and not node.found.mode & 0o200:
            raise _LeftAlone("it is read-only")
        self._reversal.changes += changes
        self._reversal.merged |= {node.place} if merged and now else set()
        node.digest = now
        if not now:
            node.remove()

    async def _merged(self, change: Change, now: str) -> str | None:
        before = await self._read(change.before) if change.before else None
        try:
            data = self._take_back(change.location, before, await self._read(change.after), await self._read(now))
        except Conflict:
            raise _LeftAlone("the same lines were edited afterwards") from None
        if data is None:
            return None
        self._reversal.unsaved[digest_of(data)] = data
        return digest_of(data)

    async def _vacant(self, location: Location) -> _Node:
        """The folder for something that is to be put here, made if it is missing."""
        if await self._find(location):
            raise _LeftAlone(f"something else is now named {location.name}")
        folder = await self._find(location.parent)
        if not folder:
            parent = await self._vacant(location.parent)
            self._reversal.changes.append(Change(Action.MAKE_FOLDER, location.parent))
            folder = _Node(Found(location.parent, Kind.FOLDER, 0, 0, 0), on_disk=False)
            folder.put(parent, location.parent.name)
        if folder.found.kind is not Kind.FOLDER:
            raise _LeftAlone(f"{location.parent.name} is no longer a folder")
        return folder

    def _add(self, change: Change, reversed_entry: Entry) -> None:
        self._reversal.changes.append(replace(change, reverses=reversed_entry.seq))

    async def _find(self, location: Location) -> _Node | None:
        if location.source not in self._roots:
            self._roots[location.source] = _Node(Found(location.lineage[0], Kind.FOLDER, 0, 0, 0))
        node: _Node | None = self._roots[location.source]
        for name in location.parts:
            node = (await self._children(node)).get(name) if node else None
        return node

    async def _children(self, node: _Node) -> dict[str, _Node]:
        if node.unlisted:
            for found in await self._folder_of(node.found.location).entries(node.found.location):
                _Node(found).put(node, found.location.name)
            node.unlisted = False
        return node.children

    async def _digest(self, node: _Node) -> str:
        if not node.digest:
            node.digest = await self._folder_of(node.found.location).digest(node.found.location)
            self._reversal.unsaved.setdefault(node.digest, node.found.location)
        return node.digest

    def _has(self, digest: str) -> bool:
        return digest in self._reversal.unsaved or self._blobs.has(digest)

    async def _read(self, digest: str | None) -> bytes:
        if not digest:
            return b""
        if not self._has(digest):
            raise _LeftAlone(_FREED)
        data = self._reversal.unsaved.get(digest)
        if isinstance(data, Location):
            data = await self._folder_of(data).read(data, limits.FILE_BYTES + 1)
        elif data is None:
            with self._blobs.open(digest) as blob:
                data = blob.read(limits.FILE_BYTES + 1)
        if len(data) > limits.FILE_BYTES:
            raise _LeftAlone("it was edited afterwards, and is too large to merge")
        return data
