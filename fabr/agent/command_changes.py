"""Turning what a command did to its copy into changes for the one write path.

Either all of them are made or none is, because they may depend on each other. For example, a command may create an
archive and delete the files that went into it.
"""

import stat
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from fabr.core import limits
from fabr.core.changes import Action, Change
from fabr.core.errors import Refused
from fabr.core.location import Location
from fabr.files.boundary import Boundary
from fabr.files.folder import Entry, Kind
from fabr.files.local import chunks_of
from fabr.files.writer import Writer
from fabr.home.blobs import Blobs
from fabr.sandbox.changes import CACHES, Changed
from fabr.sandbox.copies import UNREAD

_SWAPPED = "a file and a folder cannot take each other's place in one command: remove the old one first"
_MEANWHILE = "someone else has changed it meanwhile, or the command was not shown it"
_USUAL_MODE = 0o755  # A folder that the command gave no mode of its own gets the usual one for this machine.
_PARKED = ".fabr-swap"
_LATEST_TIME = 2**32  # SFTP can set no later one.


@dataclass(frozen=True)
class Wanted:
    """A change that the contract allows, with its bytes in the blob store."""

    source: str
    path: str
    is_folder: bool
    gone: bool
    before: str | None
    after: str | None
    mode: int
    origin: str | None = None  # The path that it was moved from.
    modified: float | None = None
    old_mode: int | None = None  # If it is given, only the mode changes.

    @property
    def location(self) -> Location:
        return Location(self.path, self.source)


class ChangeCollector:
    def __init__(self, boundary: Boundary, writer: Writer, blobs: Blobs) -> None:
        self.refused: dict[str, str] = {}  # The reason for each refused path.
        self.kept_modes: list[str] = []  # The files whose mode the contract does not let the command change.
        self._boundary = boundary
        self._writer = writer
        self._blobs = blobs
        self._vacated: set[Location] = set()
        self._moved_to: dict[Location, Entry] = {}
        self._cached: set[Location] = set()  # Folders that stay for the caches in them.

    async def allowed(self, changes: Sequence[Changed], tops: Mapping[str, Location]) -> list[Wanted]:
        """Checks the changes against the contract. Returns none of them if any is refused."""
        roots = {tree: top.lineage[0] if tree else top for tree, top in tops.items()}
        counted = []
        for changed in changes:
            root = roots[changed.tree]
            # `chmod +x run.sh && ./run.sh` is no reason to refuse what the script made.
            if changed.old_mode is not None and await self._why_not(changed, root / changed.path):
                self.kept_modes.append(self._boundary.show(root / changed.path))
                continue
            counted.append(changed)
            for path in filter(None, (changed.origin, changed.path)):
                if why_not := await self._why_not(changed, root / path):
                    self.refused[self._boundary.show(root / path)] = why_not
        if self.refused:
            return []
        return [await self._wanted(changed, roots[changed.tree]) for changed in counted]

    async def changes(self, wanted: Sequence[Wanted]) -> list[Change]:
        """Checks them against the files as they are now. Removals come last, so that a crash loses nothing."""
        modes = [
            Change.of_mode(item.location, item.old_mode, item.mode) for item in wanted if item.old_mode is not None
        ]
        wanted = [item for item in wanted if item.old_mode is None]
        origins = {Location(item.origin, item.source) for item in wanted if item.origin}
        made = sorted((item for item in wanted if not item.gone and not item.origin), key=lambda item: item.path)
        first = [item for item in made if item.location not in origins]
        in_vacated_places = [item for item in made if item.location in origins]
        moved = _in_order([item for item in wanted if item.origin])
        gone = sorted((item for item in wanted if item.gone), key=lambda item: (-len(item.location.parts), item.path))
        changes: list[Change] = []
        for item in first + moved + in_vacated_places + gone:
            try:
                changes += await self._changes_for(item)
            except Refused as refusal:
                self.refused[self._boundary.show(item.location)] = str(refusal)
        # A file that was read-only must become writable before it is edited.
        edited = {item.location for item in first}
        early = [change for change in modes if change.location in edited and not change.modes[0] & stat.S_IWUSR]
        return [] if self.refused else [*early, *changes, *(change for change in modes if change not in early)]

    async def _why_not(self, changed: Changed, location: Location) -> str | None:
        is_folder = changed.kind == "folder"
        if changed.kind == "other":
            return "links and special files are left alone"
        if await self._boundary.hides(location, is_folder):
            return "it is private"
        try:
            self._writer.permit(location, is_folder)
        except Refused:
            return self._boundary.why_fixed(location) or "it is not under `Writes:`"
        entry = await self._boundary.stat(location)
        if entry and (entry.kind is Kind.FOLDER) != is_folder:
            return _SWAPPED
        if changed.content and changed.content.stat().st_size > limits.OUTPUT_BYTES:
            return "it is over 2 GB. Make it in parts, or compress it"
        return None

    async def _wanted(self, changed: Changed, root: Location) -> Wanted:
        location, copy = root / changed.path, changed.content
        return Wanted(
            location.source,
            location.path,
            changed.kind == "folder",
            changed.gone,
            changed.before,
            await self._keep(copy) if copy else None,
            changed.mode,
            (root / changed.origin).path if changed.origin else None,
            changed.modified if 0 < changed.modified < _LATEST_TIME else None,
            changed.old_mode,
        )

    async def _keep(self, content: Path) -> str:
        """The command's file is then removed, so that a large one is not on the disk three times."""
        digest = await self._blobs.keep_stream(chunks_of(content))
        content.unlink()
        return digest

    async def _changes_for(self, item: Wanted) -> list[Change]:
        location = item.location
        if await self._boundary.folder_of(location).resolve(location) != location:
            raise Refused("a link is in the way")
        entry = None if location in self._vacated else await self._boundary.stat(location)
        if item.origin:
            return await self._move(item, Location(item.origin, item.source), entry)
        if item.gone and not entry:
            return []
        if item.is_folder and entry and entry.kind is Kind.FOLDER:
            return await self._remove_folder(entry) if item.gone else []
        if item.gone:
            return [await self._trash(item, entry)]
        if entry or item.before:
            entry = await self._unchanged(item, entry)
            return [Change(Action.WRITE, location, item.before, self._kept(item), entry.mode)]
        if item.is_folder:
            return [Change(Action.MAKE_FOLDER, location, mode=None if item.mode == _USUAL_MODE else item.mode | 0o700)]
        return [Change(Action.WRITE, location, None, self._kept(item), item.mode | 0o600, None, item.modified)]

    async def _move(self, item: Wanted, origin: Location, there: Entry | None) -> list[Change]:
        entry = self._moved_to.get(origin) or await self._boundary.stat(origin)
        if not entry or entry.kind is not (Kind.FOLDER if item.is_folder else Kind.FILE):
            raise Refused(f"{self._boundary.show(origin)} is no longer there to be moved")
        self._vacated.add(origin)
        self._moved_to[item.location] = entry
        move = Change(Action.MOVE, origin, destination=item.location)
        if not item.after:
            return [await self._trash(item, there), move] if there else [move]
        if there:
            raise Refused(_MEANWHILE)
        await self._unchanged(item, entry)
        return [move, Change(Action.WRITE, item.location, item.before, self._kept(item), entry.mode)]

    async def _trash(self, item: Wanted, entry: Entry | None) -> Change:
        if item.before == UNREAD and entry and entry.kind is Kind.FILE:
            before: str | None = await self._keep_present(entry)
        else:
            before, entry = item.before, await self._unchanged(item, entry)
        self._vacated.add(item.location)
        return Change(Action.TRASH, item.location, before, mode=entry.mode, modified=entry.modified)

    async def _remove_folder(self, entry: Entry) -> list[Change]:
        """A folder stays if caches are left in it, because a command changes those in its copy alone."""
        inside = await self._boundary.folder_of(entry.location).entries(entry.location)
        left = [child for child in inside if child.location not in self._vacated]
        if not left:
            self._vacated.add(entry.location)
            return [Change(Action.TRASH_FOLDER, entry.location, mode=entry.mode)]
        if any(child.location.name not in CACHES and child.location not in self._cached for child in left):
            raise Refused("the folder holds something that the command cannot remove")
        self._cached.add(entry.location)
        return []

    async def _unchanged(self, item: Wanted, entry: Entry | None) -> Entry:
        """Keeps the file's present version, which must be the one that the command was given."""
        if not entry or entry.kind is not Kind.FILE:
            raise Refused(_MEANWHILE)
        if await self._keep_present(entry) != item.before:
            raise Refused(_MEANWHILE)
        return entry

    async def _keep_present(self, entry: Entry) -> str:
        return await self._blobs.keep_stream(self._boundary.folder_of(entry.location).chunks(entry.location))

    def _kept(self, item: Wanted) -> str:
        if not item.after or not self._blobs.has(item.after):
            raise Refused("its new text has been freed meanwhile")
        return item.after


def _in_order(moves: Sequence[Wanted]) -> list[Wanted]:
    """Each move comes after the one that frees its new name. In a cycle, one file gets a temporary name."""
    leaving = {(item.source, item.origin): item for item in moves}
    ordered: list[Wanted] = []
    for item in moves:
        if not leaving.pop((item.source, item.origin), None):
            continue
        chain = [item]
        while blocker := leaving.pop((item.source, chain[-1].path), None):
            chain.append(blocker)
        if chain[-1].path == item.origin:
            aside = f"{item.origin}{_PARKED}"
            ordered.append(replace(item, path=aside, before=None))
            chain[0] = replace(item, origin=aside)
        ordered += reversed(chain)
    return ordered
