"""Working out the changes that take back others, on a model of the files. Nothing here changes a file."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from fabr.core import limits, names
from fabr.core.changes import Action, Change
from fabr.core.digests import digest_of
from fabr.core.location import Location
from fabr.core.merge import Conflict, take_back
from fabr.files.folder import Folder, Kind
from fabr.files.lineage import History, Place, Trail, by_trail, is_incidental
from fabr.files.undo.file_model import FileModel, Node
from fabr.files.undo.replay import CONTENT, Edit, Replay
from fabr.home.blobs import Blobs, DamagedVersion
from fabr.ledger.journal import Cause, JournalEntry

TakeBack = Callable[[Location, bytes | None, bytes, bytes], bytes | None]

_FREED = "its old version has been freed"
_GONE = "it is no longer there"


@dataclass
class Reversal:
    changes: list[Change] = field(default_factory=list)
    left: dict[Location, str] = field(default_factory=dict)  # What is left alone, and why.
    failed: dict[int, Location] = field(default_factory=dict)  # The entries that stay, with their places in `left`.
    merged: set[Location] = field(default_factory=set)  # Files in which later edits are kept.
    unsaved: dict[str, bytes | Location] = field(default_factory=dict)  # Versions for the blob store, by digest.


class _LeftAlone(Exception):
    pass


def _name_taken(place: Place) -> _LeftAlone:
    return _LeftAlone(f"something else is now named {place.name}")


def take_back_text(_: Location, before: bytes | None, after: bytes, now: bytes) -> bytes | None:
    """The file without a change, but with all that was done to it later. None if that leaves nothing."""
    data = take_back(before or b"", after, now)
    return data if before is not None or data.strip() else None


class Reverser:
    """Use each once. Every entry that it reverses gets a change, which is `NOTHING` if the files need none."""

    def __init__(
        self, folder_of: Callable[[Location], Folder], blobs: Blobs, history: History, take_back: TakeBack
    ) -> None:
        self._take_back = take_back
        self._folder_of = folder_of
        self._blobs = blobs
        self._history = history
        self._undone = set(history.reversed)
        self._replay = Replay(history, self._undone)
        self._files = FileModel(folder_of)
        self._nodes: dict[Trail, Node | None] = {}
        self._places: dict[Trail, Place] = {}
        self._removed: set[Trail] = set()
        self._emptied: list[Trail] = []
        self._reversal = Reversal()

    async def reverse(self, entries: Sequence[JournalEntry], held: Mapping[int, str]) -> Reversal:
        """The last entry is taken back first. Those in `held` stay, and it gives the reason for each."""
        history = self._history
        edits = by_trail((one for one in entries if history.original(one).change.action in CONTENT), history.trails)
        for entry in reversed(entries):
            trail = history.trails[entry.seq]
            if history.original(entry).change.action not in CONTENT:
                await self._try([entry], trail, held)
            elif trail in edits:  # All of a file's edits go at once, so that it is never left half way back.
                await self._try(edits.pop(trail)[::-1], trail, held)
        await self._remove_emptied_folders()
        return self._reversal

    async def _try(self, entries: list[JournalEntry], trail: Trail, held: Mapping[int, str]) -> None:
        first, original = entries[0], self._history.original(entries[0])
        numbers = {self._history.original(entry).seq for entry in entries}
        were_undone = numbers & self._undone
        self._undone -= numbers
        self._undone |= {entry.seq for entry in entries if not self._history.is_reversal(entry)}
        node, place = None, first.change.destination or first.change.location
        try:
            node = await self._node_of(trail)
            place = node.place if node else place
            if first.seq in held:
                raise _LeftAlone(held[first.seq])
            if original.change.action in CONTENT:
                change = await self._rewrite(trail, node, original, min(numbers))
            elif original.change.destination:
                change = await self._move(trail, node, original)
            elif original.change.action is Action.SET_MODE:
                change = self._set_mode(trail, node, first)
            else:
                change = await self._make_or_remove(trail, node, original)
        except (_LeftAlone, OSError) as error:
            self._undone -= numbers
            self._undone |= were_undone
            self._reversal.left.setdefault(place, getattr(error, "strerror", None) or str(error))
            self._reversal.failed |= {entry.seq: place for entry in entries}
            return
        nothing = Change(Action.NOTHING, change.location if change else place)
        self._reversal.changes.append(replace(change or nothing, reverses=first.seq))
        self._reversal.changes += [replace(nothing, reverses=entry.seq) for entry in entries[1:]]

    async def _rewrite(self, trail: Trail, node: Node | None, original: JournalEntry, since: int) -> Change | None:
        if not node:
            self._require_removed_by_fabr(trail)
            digest, merged = await self._replayed(trail, original, since, None)
            return await self._bring_back(trail, digest, merged) if digest else None
        if node.found.kind is not Kind.FILE:
            raise _LeftAlone(_GONE)
        now, location, found = await self._digest(node), node.place, node.found
        is_added_todo = names.is_record(original.change.location.name) and not original.change.before
        if is_added_todo and now != original.change.after:  # A merge would leave the person's lines with no todo.
            raise _LeftAlone("this todo has been edited, ticked or run since")
        digest, merged = await self._replayed(trail, original, since, now)
        if digest == now:
            return None
        if not digest:
            self._remove(trail, node)
            return Change(Action.TRASH, location, now, mode=found.mode, modified=found.modified)
        if found.is_read_only:
            raise _LeftAlone("it is read-only")
        node.digest = digest
        if merged:
            self._reversal.merged.add(location)
        return Change(Action.WRITE, location, now, digest, found.mode)

    async def _replayed(
        self, trail: Trail, original: JournalEntry, since: int, now: str | None
    ) -> tuple[str | None, bool]:
        """The version that the file should have, and whether it took a merge."""
        digest, edits = self._replay.edits(trail, since, now)
        merged = False
        for edit in edits:
            if digest in edit or not edit.after:
                digest = edit.after
            else:
                digest, merged = await self._merged(original.change.location, digest, edit), True
        if digest and not self._has(digest):
            raise _LeftAlone(_FREED)
        return digest, merged

    async def _merged(self, location: Location, digest: str | None, edit: Edit) -> str | None:
        version = await self._read(digest) if digest else None
        try:
            data = self._take_back(location, version, await self._read(edit.before), await self._read(edit.after))
        except Conflict:
            raise _LeftAlone("the same lines were edited afterwards") from None
        if data is None:
            return None
        self._reversal.unsaved[digest_of(data)] = data
        return digest_of(data)

    async def _bring_back(self, trail: Trail, digest: str, merged: bool) -> Change | None:
        assert trail.removal
        gone, place = trail.removal.change, self._place_of(trail)
        folder = await self._folder(place.folder)
        if there := (await self._files.children(folder)).get(place.name):
            if there.found.kind is not Kind.FILE or self._is_a_tasks(there) or await self._digest(there) != digest:
                raise _name_taken(place)
            self._nodes[trail] = there  # The person has put it back already.
            return None
        node = self._nodes[trail] = self._files.add(folder, place.name, Kind.FILE, gone)
        node.digest = digest
        if merged:
            self._reversal.merged.add(node.place)
        modified = gone.modified if digest == gone.before else None
        return Change(Action.WRITE, node.place, None, digest, gone.mode, None, modified, attributes=gone.attributes)

    async def _move(self, trail: Trail, node: Node | None, move: JournalEntry) -> Change | None:
        place = self._replay.place_after(move)
        if not node:
            self._require_removed_by_fabr(trail)
            await self._require_room_to_come_back(trail, place)
            self._places[trail] = place
            return None
        if node.found.kind is Kind.LINK:
            raise _LeftAlone(_GONE)
        folder, origin = await self._folder(place.folder), node.place
        destination = folder.place / place.name
        if destination == origin:
            return None
        if destination.within(origin):
            raise _LeftAlone(f"it would have to move into itself, to {place.name}")
        if place.name in await self._files.children(folder):
            raise _name_taken(place)
        self._emptied.append(self._place_of(trail).folder)
        self._places[trail] = place
        node.put(folder, place.name)
        return Change(Action.MOVE, origin, destination=destination)

    def _set_mode(self, trail: Trail, node: Node | None, entry: JournalEntry) -> Change | None:
        if not node:
            self._require_removed_by_fabr(trail)
            return None
        old, new = self._history.original(entry).change.modes
        expected, wanted = (old, new) if self._history.is_reversal(entry) else (new, old)
        if node.found.kind is not Kind.FILE:
            raise _LeftAlone(_GONE)
        if node.found.mode == wanted:
            return None
        if node.found.mode != expected:
            raise _LeftAlone("its mode was changed afterwards")
        node.found = node.found._replace(mode=wanted)
        return Change.of_mode(node.place, expected, wanted)

    async def _make_or_remove(self, trail: Trail, node: Node | None, original: JournalEntry) -> Change | None:
        if is_incidental(original):
            self._emptied.append(trail)
            return None
        if not self._replay.folder_belongs(trail):
            if not node or node.found.kind is not Kind.FOLDER:
                return None
            if await self._files.children(node):
                raise _LeftAlone("the folder is not empty")
            return self._remove_folder(trail, node)
        if node:
            return None
        place = self._place_of(trail)
        parent = await self._folder(place.folder)
        if there := (await self._files.children(parent)).get(place.name):
            if there.found.kind is not Kind.FOLDER or self._is_a_tasks(there):
                raise _name_taken(place)
            return None
        return self._make_folder(trail, parent, place.name)

    async def _folder(self, trail: Trail, below: tuple[Trail, ...] = ()) -> Node:
        """The folder as it now is. It is made again if it is missing."""
        node = await self._node_of(trail)
        if not node:
            if trail in below:
                raise _LeftAlone("its folder is gone")
            place = self._place_of(trail)
            parent = await self._folder(place.folder, (*below, trail))
            if place.name not in await self._files.children(parent):
                self._reversal.changes.append(self._make_folder(trail, parent, place.name))
            elif self._is_a_tasks(parent.children[place.name]):
                raise _name_taken(place)
            node = parent.children[place.name]
        if node.found.kind is not Kind.FOLDER:
            raise _LeftAlone(f"{node.name} is no longer a folder")
        return node

    def _make_folder(self, trail: Trail, parent: Node, name: str) -> Change:
        gone = trail.removal.change if trail.removal else Change(Action.TRASH_FOLDER, parent.place / name)
        node = self._nodes[trail] = self._files.add(parent, name, Kind.FOLDER, gone)
        return Change(Action.MAKE_FOLDER, node.place, mode=gone.mode, attributes=gone.attributes)

    async def _remove_emptied_folders(self) -> None:
        """Removes those that an earlier undo made only to hold something."""
        while self._emptied:
            trail = self._emptied.pop()
            if self._replay.folder_belongs(trail):
                continue
            node = await self._node_of(trail)
            if node and node.found.kind is Kind.FOLDER and not await self._files.children(node):
                self._reversal.changes.append(self._remove_folder(trail, node))

    def _remove_folder(self, trail: Trail, node: Node) -> Change:
        change = Change(Action.TRASH_FOLDER, node.place, mode=node.found.mode)
        self._remove(trail, node)
        return change

    def _remove(self, trail: Trail, node: Node) -> None:
        self._emptied.append(self._place_of(trail).folder)
        self._removed.add(trail)
        node.remove()

    def _require_removed_by_fabr(self, trail: Trail) -> None:
        """What the person removed may come back as it was, so a change to it does not count as undone."""
        if trail not in self._removed and not (trail.removal and trail.removal.ref.task):
            raise _LeftAlone(_GONE)

    async def _require_room_to_come_back(self, trail: Trail, place: Place) -> None:
        """A file that another task has trashed comes back to this place when that task is undone."""
        folder = await self._node_of(place.folder)
        is_in_trash = trail not in self._removed and trail.removal and trail.removal.cause is Cause.AGENT
        if is_in_trash and folder and place.name in await self._files.children(folder):
            raise _name_taken(place)

    def _is_a_tasks(self, node: Node) -> bool:
        """Whether a task put it there. Undoing that task will then take it away again."""
        if not node.on_disk:
            return True
        return any(entry.cause is Cause.AGENT for entry in self._history.at(node.found.location).entries)

    def _place_of(self, trail: Trail) -> Place:
        place = self._places.get(trail)
        if not place:
            place = self._replay.place_while_gone(trail) if trail.removal else trail.last_place
        assert place, "only a source's root has no place"
        return place

    async def _node_of(self, trail: Trail) -> Node | None:
        if trail not in self._nodes:
            self._nodes[trail] = await self._files.on_disk(trail.location) if trail.location else None
        node = self._nodes[trail]
        return node if node and node.location else None

    async def _digest(self, node: Node) -> str:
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
            try:
                with await asyncio.to_thread(self._blobs.open, digest) as blob:
                    data = blob.read(limits.FILE_BYTES + 1)
            except DamagedVersion:
                raise _LeftAlone(DamagedVersion.WHY) from None
        if len(data) > limits.FILE_BYTES:
            raise _LeftAlone("it was edited afterwards, and is too large to merge")
        return data
