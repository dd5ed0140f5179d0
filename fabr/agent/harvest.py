"""Turning what a command did to its copy into changes for the one write path."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from fabr.core import limits
from fabr.core.changes import Action, Change
from fabr.core.errors import Refused
from fabr.core.location import Location
from fabr.folders.boundary import Boundary
from fabr.folders.folder import Kind
from fabr.folders.saving import digest
from fabr.folders.writer import Writer
from fabr.home.blobs import Blobs
from fabr.sandbox.running import Changed

_HALF_A_MOVE = "it was moved to where it cannot be kept, so it stays where it was"
_SWAPPED = "a file and a folder cannot take each other's place in one command: remove the old one first"
_MEANWHILE = "someone else has changed it meanwhile, or the command was not shown it"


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

    @property
    def location(self) -> Location:
        return Location(self.path, self.source)


class Harvest:
    def __init__(self, boundary: Boundary, writer: Writer, blobs: Blobs) -> None:
        self.dropped: dict[str, str] = {}  # By path, why.
        self._boundary = boundary
        self._writer = writer
        self._blobs = blobs
        self._homeless: set[str] = set()  # The digests and names of the files that were dropped.

    async def allowed(self, changes: Sequence[Changed], tops: Mapping[str, Location]) -> list[Wanted]:
        """Removals come last, for one may be half of a move whose other half was dropped."""
        wanted, swapped = [], set[Location]()
        for changed in sorted(changes, key=lambda changed: changed.gone):
            location = (tops[changed.tree].lineage[0] if changed.tree else tops[changed.tree]) / changed.path
            entry = None if changed.gone else await self._boundary.stat(location)
            if entry and changed.kind != "other" and (entry.kind is Kind.FOLDER) != (changed.kind == "folder"):
                swapped.add(location)
            why_not = _SWAPPED if not swapped.isdisjoint(location.lineage) else await self._why_not(changed, location)
            copy = changed.content
            if why_not:
                self._drop(location, why_not, await asyncio.to_thread(digest, copy) if copy else None)
                continue
            after = await self._blobs.keep(await asyncio.to_thread(copy.read_bytes)) if copy else None
            is_folder = changed.kind == "folder"
            wanted.append(
                Wanted(location.source, location.path, is_folder, changed.gone, changed.before, after, changed.mode)
            )
        return wanted

    async def changes(self, wanted: Sequence[Wanted]) -> list[Change]:
        """Against the files as they are now. Removals come last here too, the deepest first."""
        changes: list[Change] = []
        removed: set[Location] = set()
        filled = {above for item in wanted if not item.gone for above in item.location.lineage[:-1]}
        for item in sorted(wanted, key=lambda item: (item.gone, -len(item.location.parts) * item.gone, item.path)):
            try:
                if item.gone and item.before in self._homeless:
                    raise Refused(_HALF_A_MOVE)
                if change := await self._change(item, removed, filled):
                    changes.append(change)
                    removed |= {item.location} if item.gone else set()
            except Refused as refusal:
                self._drop(item.location, str(refusal), item.after)
        return changes

    def _drop(self, location: Location, why: str, content: str | None) -> None:
        self.dropped[self._boundary.show(location)] = why
        self._homeless |= {content, location.name} if content else set()

    async def _why_not(self, changed: Changed, location: Location) -> str | None:
        is_folder = changed.kind == "folder"
        if changed.kind == "other":
            return "links and special files are left alone"
        if changed.is_in_scratch or (changed.gone and not self._homeless.isdisjoint({changed.before, location.name})):
            return _HALF_A_MOVE
        if await self._boundary.hides(location, is_folder):
            return "it is private"
        try:
            self._writer.permit(location, is_folder)
        except Refused:
            return self._boundary.why_fixed(location) or "it is not under `Writes:`"
        if changed.content and changed.content.stat().st_size > limits.FILE_BYTES:
            return f"it is over {limits.FILE_BYTES:,} bytes"
        return None

    async def _change(self, item: Wanted, removed: set[Location], filled: set[Location]) -> Change | None:
        location, boundary = item.location, self._boundary
        folder, entry = boundary.folder_of(location), await boundary.stat(location)
        if await folder.resolve(location) != location:
            raise Refused("a link is in the way")
        if item.is_folder and item.gone:
            if (
                not entry
                or entry.kind is not Kind.FOLDER
                or {child.location for child in await folder.entries(location)} - removed
            ):
                raise Refused("the folder still holds something")
            return Change(Action.TRASH_FOLDER, location, mode=entry.mode)
        if not entry and not item.before:
            for above in reversed(location.lineage[:-1]):
                if found := await boundary.stat(above):
                    if found.kind is not Kind.FOLDER:
                        raise Refused(f"{boundary.show(above)} is a file")
                    break
            if item.is_folder:
                return None if location in filled else Change(Action.MAKE_FOLDER, location)
            return Change(Action.WRITE, location, after=self._kept(item), mode=item.mode | 0o600)
        if item.is_folder and entry and entry.kind is Kind.FOLDER:
            return None
        if (
            not entry
            or entry.kind is not Kind.FILE
            or await self._blobs.keep_stream(folder.chunks(location)) != item.before
        ):
            raise Refused(_MEANWHILE)
        if item.gone:
            return Change(Action.TRASH, location, item.before, mode=entry.mode, modified=entry.modified)
        if item.after == item.before:
            raise Refused("an existing file keeps its mode")
        return Change(Action.WRITE, location, item.before, self._kept(item), entry.mode)

    def _kept(self, item: Wanted) -> str:
        if not item.after or not self._blobs.has(item.after):
            raise Refused("its new text has been freed meanwhile")
        return item.after
