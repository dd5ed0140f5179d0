"""Moves that no rename can make, because they lead to another disk or machine.

The file is copied under a draft's name, and the copy's digest is journalled. The copy then takes its real name, and
the original is removed only if it has that digest. So at every moment one of the two places has the whole file.
"""

import errno
import json
import tempfile
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from typing import BinaryIO

from fabr.core.changes import Action, Change
from fabr.core.errors import Refused
from fabr.core.location import Location
from fabr.core.names import conflict_copy_name
from fabr.files.boundary import Boundary
from fabr.files.folder import ChangedMeanwhile, Entry, Folder, Kind
from fabr.files.local import LocalFolder
from fabr.home.home import Home
from fabr.ledger.journal import JournalEntry
from fabr.system.disk import open_plain


async def in_steps(boundary: Boundary, change: Change) -> list[Change]:
    """The change itself, unless it moves a folder that cannot be renamed. That is moved file by file."""
    if not change.destination:
        return [change]
    entry = await boundary.stat(change.location)
    if not entry or entry.kind is Kind.FILE or await _is_one_disk(boundary, change.location, change.destination):
        return [change]
    if entry.kind is not Kind.FOLDER:
        raise Refused(f"{boundary.show(entry.location)} is a {entry.kind}, which cannot move to another disk.")
    steps = [Change(Action.MAKE_FOLDER, change.destination, mode=entry.mode)]
    for child in await boundary.folder_of(entry.location).entries(entry.location):
        inner = replace(change, location=child.location, destination=change.destination / child.location.name)
        steps += await in_steps(boundary, inner)
    return [*steps, Change(Action.TRASH_FOLDER, entry.location, mode=entry.mode)]


async def _is_one_disk(boundary: Boundary, origin: Location, destination: Location) -> bool:
    here, there = boundary.folder_of(origin), boundary.folder_of(destination)
    are_local = isinstance(here, LocalFolder) and isinstance(there, LocalFolder)
    if not are_local and origin.source != destination.source:
        return False
    return await here.disk_of(origin.parent) == await there.disk_of(destination.parent)


class Mover:
    """Makes one journalled move, by a rename if it can."""

    def __init__(self, home: Home, folder_of: Callable[[Location], Folder], entry: JournalEntry, draft: str) -> None:
        assert entry.change.destination
        self._home, self._entry, self._draft = home, entry, draft
        self._origin, self._destination = entry.change.location, entry.change.destination
        self._here, self._there = folder_of(self._origin), folder_of(self._destination)
        self._copy = self._destination.parent / f"{draft}-copy"
        self._part = self._destination.parent / f"{draft}-part"

    async def move(self) -> None:
        if await self._rename():
            return
        original = await self._here.stat(self._origin)
        if not original or original.kind is not Kind.FILE or await self._there.stat(self._destination):
            raise ChangedMeanwhile(self._origin)
        try:
            digest = await self._place_copy(original)
        except OSError:
            await self._remove_drafts()
            raise
        try:
            await self._here.discard(self._origin, self._draft, digest)
        except (ChangedMeanwhile, OSError):
            if await self._here.stat(self._origin):  # Otherwise the copy is all that there is.
                await self._there.discard(self._destination, self._part.name, digest)
                raise

    async def recover(self) -> bool:
        """Clears up after a crash. True if the copy had its real name, and then the move is finished."""
        await self._remove_drafts()
        if not self._entry.change.attributes:
            return False
        digest, aside = json.loads(self._entry.change.attributes)["copied"], self._origin.parent / self._draft
        if await self._here.stat(aside):
            is_taken = await self._here.stat(self._origin)
            other_name = aside.parent / conflict_copy_name(self._origin.name)
            await self._here.move(aside, other_name if is_taken else self._origin)
        placed = await self._there.stat(self._destination)
        if not placed or placed.kind is not Kind.FILE or await self._there.digest(self._destination) != digest:
            return False
        # Other bytes under the old name may be a new file by now, so then both stay.
        if (left := await self._here.stat(self._origin)) and left.kind is Kind.FILE:
            with suppress(ChangedMeanwhile):
                await self._here.discard(self._origin, self._draft, digest)
        return True

    async def _rename(self) -> bool:
        """False if the file must be copied."""
        try:
            if self._origin.source == self._destination.source:
                await self._here.move(self._origin, self._destination)
            elif isinstance(self._here, LocalFolder) and isinstance(self._there, LocalFolder):
                await self._here.move(self._origin, self._destination, into=self._there)
            else:
                return False
        except OSError as error:
            entry = await self._here.stat(self._origin) if error.errno == errno.EXDEV else None
            if not entry or entry.kind is not Kind.FILE:
                raise
            return False
        return True

    async def _place_copy(self, original: Entry) -> str:
        """Returns the digest of what arrived."""
        async with self._content() as content:
            await self._there.create(self._copy, content, self._part.name, original.mode, original.modified)
        if isinstance(self._here, LocalFolder) and isinstance(self._there, LocalFolder):
            await self._there.set_attributes(self._copy, await self._here.attributes(self._origin))
        digest = await self._there.digest(self._copy)
        self._home.ledger.journal.keep_attributes(self._entry, json.dumps({"copied": digest}))
        await self._there.move(self._copy, self._destination)
        return digest

    @asynccontextmanager
    async def _content(self) -> AsyncIterator[BinaryIO]:
        """A remote file passes through a file with no name in the home, so that it is never all in memory."""
        if isinstance(self._here, LocalFolder):
            with open_plain(self._here.root / self._origin.path) as file:
                yield file
            return
        with tempfile.TemporaryFile(dir=self._home.path) as spool:
            async for chunk in self._here.chunks(self._origin):
                spool.write(chunk)
            spool.seek(0)
            yield spool

    async def _remove_drafts(self) -> None:
        for draft in (self._part, self._copy):
            if await self._there.stat(draft):
                await self._there.discard(draft, draft.name, await self._there.digest(draft))
