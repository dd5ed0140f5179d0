"""Making journalled changes, and finding out what became of one that a crash cut short.

Finding the state after a change means that it was made. Finding the state before it means that it
is still to be made. Anything else is someone else's work, and is left alone.
"""

import asyncio
import errno
import hashlib
from collections.abc import AsyncIterator, Callable, Collection, Iterable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from dataclasses import replace

from fabr.core import limits
from fabr.core.changes import REMOVALS, Action, Change
from fabr.core.errors import Refused
from fabr.core.location import WORKSPACE, Location
from fabr.core.names import conflict_copy_name, new_id
from fabr.core.privacy import draft_name
from fabr.core.protocol import Checkpoint
from fabr.files.far_moves import Mover
from fabr.files.folder import ChangedMeanwhile, Folder, Kind, differ_in_case, is_listed
from fabr.files.local import LocalFolder
from fabr.files.locks import holding, host_locks, is_held_by_another, versions_lock
from fabr.home.blobs import DamagedVersion
from fabr.home.home import Home
from fabr.ledger.journal import Cause, EntryState, JournalEntry

_SOMEONE_ELSES_DOING = (errno.EEXIST, errno.ENOENT, errno.ENOTDIR, errno.ENOTEMPTY, errno.EISDIR, errno.ELOOP)
_LARGE_BYTES = 100_000
_MEANWHILE = "it changed just now, or a program is writing to it"


class Applier:
    def __init__(self, home: Home, workspace: str, folder_of: Callable[[Location], Folder]) -> None:
        self.blobs = home.blobs
        self._home = home
        self._journal = home.ledger.journal
        self._workspace = workspace
        self._folder_of = folder_of
        self._local_lock = home.lock(f"{workspace}.files")

    @asynccontextmanager
    async def turn(self, sources: Collection[str] = ()) -> AsyncIterator[None]:
        """Locks `sources` and the workspace, and settles the changes in them that a crash cut short.

        If a source is remote, only the hosts stay locked, and local folders are locked just while they are changed.
        Whatever changed a local file in between is then a conflict, as an editor's save is.
        """
        hosts = host_locks(self._home, self._workspace, sources)
        async with holding(hosts or [self._local_lock]), versions_lock(self._home):
            await self._recover_in({WORKSPACE, *sources})
            yield

    def local_lock(self, changes: Iterable[Change]) -> AbstractAsyncContextManager[None]:
        """In a turn, hold this from journalling a call until it is made. It locks nothing if a change is remote."""
        sources = _sources_of(changes)
        return holding([] if host_locks(self._home, self._workspace, sources) else [self._local_lock])

    async def apply(self, entry: JournalEntry) -> bool:
        """False if the files are not as they were when the change was journalled."""
        async with self.local_lock([entry.change]):
            try:
                await self._make(entry)
            except (ChangedMeanwhile, OSError) as error:
                if isinstance(error, OSError) and error.errno not in _SOMEONE_ELSES_DOING:
                    error.filename = str(entry.change.location)  # Otherwise it may name the draft.
                    raise
                self._journal.mark(entry, EntryState.SKIPPED)
                return False
            self._journal.mark(entry, EntryState.DONE)
        await self._compress(entry)
        return True

    async def _compress(self, entry: JournalEntry) -> None:
        """A large file's versions would pile up quickly. Others wait for the background job."""
        change = entry.change
        if any(self.blobs.can_shrink(digest, _LARGE_BYTES) for digest in (change.before, change.after) if digest):
            versions = self._journal.versions_around(entry)
            if len(versions) > 1:
                with suppress(OSError):  # The change is made, and on a full disk its versions just stay as they are.
                    await self.blobs.compress(versions)

    async def apply_all(self, call: str) -> tuple[list[Change], dict[Location, str]]:
        """For what the person does. Returns the changes that were made, and why others were not."""
        made, left = [], dict[Location, str]()
        missing = None  # A file that could not be written. What was to be removed may be its other half.
        for entry in self._journal.of_call(call):
            change = entry.change
            if change.action is Action.NOTHING and not left.keys().isdisjoint(change.location.lineage):
                self._journal.mark(entry, EntryState.SKIPPED)
                continue
            why = f"{missing} could not be written" if missing and change.action is Action.TRASH else None
            why = why or await self._try_to_apply(entry)
            if not why:
                made.append(change)
                continue
            self._journal.mark(entry, EntryState.SKIPPED)
            left[change.location] = why
            if change.after:
                missing = missing or change.location.name
        return made, left

    async def apply_together(self, at: Checkpoint, entries: Sequence[JournalEntry]) -> None:
        """Makes all of a call's changes. If one fails, it takes back the others and raises Refused."""
        for entry in entries:
            if entry.state is EntryState.DONE:
                continue
            why = _MEANWHILE if entry.state is EntryState.SKIPPED else await self._try_to_apply(entry)
            if why:
                left = await self._take_back(at, entry.call)
                outcome = "None of the changes was made."
                if left:
                    outcome = f"The other changes were taken back, except in {', '.join(map(str, left))}."
                raise Refused(f"{entry.change.location.name} was left alone, because {why}. {outcome}")

    async def _take_back(self, at: Checkpoint, call: str) -> dict[Location, str]:
        self._journal.abandon(call)
        in_effect = {entry.seq for entry in self._journal.in_effect(at.ref)}
        made = [entry for entry in self._journal.of_call(call) if entry.seq in in_effect]
        back = f"{call}/back/{new_id()}"
        inverses = [replace(entry.change.inverse, reverses=entry.seq) for entry in reversed(made)]
        async with self.local_lock(inverses):
            self._journal.intend(at, back, inverses, Cause.RESTORE)
            return (await self.apply_all(back))[1]

    async def _try_to_apply(self, entry: JournalEntry) -> str | None:
        """Why the change was not made, if it was not."""
        try:
            return None if await self.apply(entry) else _MEANWHILE
        except PermissionError as error:
            self._journal.mark(entry, EntryState.SKIPPED)
            return (error.strerror or str(error)).lower()
        except DamagedVersion:
            self._journal.mark(entry, EntryState.SKIPPED)
            return DamagedVersion.WHY

    async def _make(self, entry: JournalEntry) -> None:
        change, location = entry.change, entry.change.location
        if change.action is Action.NOTHING:
            return
        folder = self._folder_of(location)
        for end in change.ends:
            if await self._folder_of(end).resolve(end) != end:  # A link has taken the place of a folder.
                raise ChangedMeanwhile(end)
        if change.destination:
            await self._mover(entry).move()
            return
        if change.action is Action.SET_MODE:
            found = await folder.stat(location)
            if not found or found.kind is not Kind.FILE or found.mode not in change.modes:
                raise ChangedMeanwhile(location)
            await folder.set_mode(location, change.modes[1])
            return
        # SFTP has no way to read or set extended attributes.
        if isinstance(folder, LocalFolder) and change.action in REMOVALS:
            self._journal.keep_attributes(entry, await folder.attributes(location))
        await self._change(folder, change, _draft(entry))
        if isinstance(folder, LocalFolder) and change.attributes and change.action not in REMOVALS:
            await folder.set_attributes(location, change.attributes)

    async def _change(self, folder: Folder, change: Change, draft: str) -> None:
        location = change.location
        if change.after:
            with await asyncio.to_thread(self.blobs.open, change.after) as content:
                if change.before:
                    await folder.replace(location, content, draft, change.before)
                else:
                    await folder.create(location, content, draft, change.mode, change.modified)
        elif change.before:
            await folder.discard(location, draft, change.before)
        elif change.action is Action.MAKE_FOLDER:
            await folder.make_folder(location, change.mode)
        else:
            await folder.remove_folder(location)

    def _mover(self, entry: JournalEntry) -> Mover:
        return Mover(self._home, self._folder_of, entry, _draft(entry))

    async def _recover_in(self, sources: set[str]) -> None:
        """A move between two sources waits for a turn that has both."""
        async with holding([self._local_lock]):
            await self._recover_all(sources, remote=False)
        await self._recover_all(sources, remote=True)

    async def _recover_all(self, sources: set[str], remote: bool) -> None:
        for entry in self._journal.in_doubt(self._workspace):
            needed = _sources_of([entry.change])
            if needed <= sources and bool(host_locks(self._home, self._workspace, needed)) == remote:
                await self._recover(entry)

    async def _recover(self, entry: JournalEntry) -> None:
        with suppress(PermissionError):  # One folder that is out of reach must not stop every other task.
            if not entry.change.destination:
                await self._tidy(entry)
            if (entry.change.destination and await self._mover(entry).recover()) or await self._is_made(entry.change):
                self._journal.mark(entry, EntryState.DONE)
        state = self._home.ledger.tasks.get(entry.ref)
        may_go_on = state and state.status.has_workflow and state.checkpoint.epoch == entry.epoch
        if entry.cause is Cause.AGENT and may_go_on:
            return
        # A call that also changes remote files releases the local lock between its changes, so it may be alive.
        sources = _sources_of(one.change for one in self._journal.of_call(entry.call))
        if not any(is_held_by_another(lock) for lock in host_locks(self._home, self._workspace, sources)):
            self._journal.abandon(entry.call)

    async def _tidy(self, entry: JournalEntry) -> None:
        """Removes a leftover draft that holds the old file or part of the new one. Anything else is a save to keep."""
        change, folder, name = entry.change, self._folder_of(entry.change.location), _draft(entry)
        draft = change.location.parent / name
        if not await folder.stat(draft):
            return
        found = await folder.digest(draft)
        ours = found == change.before or not change.before
        if not ours and change.after:
            start = await folder.read(draft, limits.FILE_BYTES)
            with suppress(DamagedVersion), await asyncio.to_thread(self.blobs.open, change.after) as content:
                ours = content.read(len(start)) == start
        if ours:
            await folder.discard(draft, name, found)
        elif await folder.stat(change.location):
            await folder.move(draft, draft.parent / conflict_copy_name(change.location.name))
        else:
            await folder.move(draft, change.location)

    async def _is_made(self, change: Change) -> bool:
        if change.action is Action.NOTHING:
            return False
        folder = self._folder_of(change.location)
        found = await folder.stat(change.location)
        if change.action is Action.WRITE:
            return bool(found and found.kind is Kind.FILE and await folder.digest(change.location) == change.after)
        if change.action is Action.MAKE_FOLDER:
            return bool(found and found.kind is Kind.FOLDER)
        if change.action is Action.SET_MODE:
            return bool(found and found.mode == change.mode)
        if found and change.destination and differ_in_case(change.location, change.destination):
            return not await is_listed(folder, change.location)
        if found or not change.destination:
            return not found
        return await self._folder_of(change.destination).stat(change.destination) is not None


def _sources_of(changes: Iterable[Change]) -> set[str]:
    return {end.source for change in changes for end in change.ends}


def _draft(entry: JournalEntry) -> str:
    return draft_name(hashlib.sha256(f"{entry.call}/{entry.seq}".encode()).hexdigest()[:12])
