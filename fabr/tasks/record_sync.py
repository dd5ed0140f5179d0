"""A delegated task's record, which Fabr and any editor change at the same time.

Each text that Fabr writes has a new `rev`, and is in the ledger before it is on disk. So whatever an editor saves
names the text that it was edited from, and can be merged with the latest. A save keeps the old file as a backup copy
until no editor has it open, and late writes to that copy are merged too.

An older text that comes back, as with `git checkout`, is no edit. It is left until there is something new to write.
"""

import asyncio
import time
from dataclasses import replace
from functools import partial
from io import BytesIO

from fabr.core import limits, names
from fabr.core.errors import MalformedRecord, blaming, explain_os_error
from fabr.core.location import Location
from fabr.core.privacy import draft_name
from fabr.core.protocol import TaskRef
from fabr.files.folder import BackupCopy
from fabr.ledger.revisions import Displacement
from fabr.records.merge import builds_on, merge_records
from fabr.records.record import Record
from fabr.tasks import record_locator
from fabr.todos.record_store import Edit
from fabr.workspace import git
from fabr.workspace.workspace import Workspace

_ROUNDS = 3  # If a program never stops writing, the watcher merges the rest later.
_HALF_WRITTEN_SECONDS = 0.1

LateWrite = tuple[Displacement, Record]  # The backup copy that a save left, and what an editor has since put in it.


class LiveRecord:
    def __init__(self, workspace: Workspace, ref: TaskRef) -> None:
        self._workspace = workspace
        self._ledger = workspace.ledger
        self._revisions = workspace.ledger.revisions
        self._ref = ref

    async def read(self) -> Record:
        """The record with any edits merged in. It writes nothing."""
        location, on_disk = await self._on_disk()
        current = await self._unless_older(location, on_disk)
        with blaming(location):
            return self._merged(current, [], {})

    async def save(self, edit: Edit | None, keeps_older: bool = False) -> Record:
        """Applies `edit` once, and leaves the result on disk. Every method that writes needs the task's lock."""
        for _ in range(_ROUNDS):
            location, on_disk = await self._on_disk()
            current = await self._unless_older(location, on_disk)
            late_writes, bases = await self.late_writes(), dict[str, Record]()
            with blaming(location):
                record = self._merged(current, late_writes, bases)
                record, edit = edit(record) if edit else record, None
                if record == (current if keeps_older else on_disk):
                    self._remember(record, late_writes, bases)
                    break
                record = record.with_rev(names.new_id()[:6])
                content = BytesIO(record.encode())
            with self._ledger.transaction():
                self._remember(record, late_writes, bases)
                self._revisions.displace(self._ref, Displacement(record.rev, location.parent, on_disk))
            if await self._swapped(location, content, record.rev) and not await self.late_writes():
                break
        return record

    async def update(self, edit: Edit | None = None) -> Record:
        """Like `save`, but an older text stays on disk unless there is something new."""
        return await self.save(edit, keeps_older=True)

    async def is_set_aside(self) -> bool:
        """For a record that is gone: whether git has it in the stash or on another branch."""
        state, latest = self._ledger.tasks.get(self._ref), self._revisions.latest(self._ref)
        if not state or not latest or state.location.source:
            return False
        return await git.is_set_aside(self._workspace.root / state.location.path, latest)

    async def late_writes(self) -> list[LateWrite]:
        """What editors have written to backup copies. A copy that no editor can still write to is deleted."""
        late_writes = []
        for displacement in self._revisions.displacements(self._ref):
            folder, draft = self._workspace.folder_of(displacement.folder), draft_name(displacement.rev)
            found = await folder.backup_copy(displacement.folder, draft, limits.RECORD_BYTES + 1)
            if found and (news := await self._news_in(found, displacement)):
                late_writes.append((displacement, news))
            elif not found or found.final:
                await folder.forget_backup_copy(displacement.folder, draft)
                self._revisions.settle(self._ref, displacement)
        return late_writes

    async def settle(self) -> None:
        """Waits a moment for late writes and merges them. It is for when no watcher runs."""
        deadline = time.monotonic() + limits.EDITOR_GAP_SECONDS
        while self._revisions.displacements(self._ref) and time.monotonic() < deadline:
            await asyncio.sleep(0.03)
            if await self.late_writes():
                await self.update()

    async def _swapped(self, location: Location, content: BytesIO, rev: str) -> bool:
        try:
            await self._workspace.folder_of(location).swap(location, content, draft_name(rev))
        except FileNotFoundError:  # An editor has it under another name just now.
            return False
        except OSError as error:
            raise explain_os_error(error, location) from None
        return True

    async def _news_in(self, found: BackupCopy, displacement: Displacement) -> Record | None:
        data = found.data[: found.data.rfind(b"\n") + 1] if found.in_use else found.data
        seen, ours = displacement.seen.encode(), self._revisions.get(self._ref, displacement.rev)
        is_our_draft = ours and ours.encode().startswith(data)  # A crash came before the swap.
        if data == seen or is_our_draft or (seen.startswith(data) and not found.final):
            return None
        try:
            news = Record.decode(data).checked()
            self._merged(displacement.seen, [(displacement, news)], {})
        except MalformedRecord:
            if found.final:
                await self._keep_beside_record(data)
            return None
        return news

    async def _keep_beside_record(self, data: bytes) -> None:
        location, _ = await record_locator.find(self._workspace, self._ref)
        copy = location.parent / names.conflict_copy_name(location.name)
        await self._workspace.folder_of(copy).create(copy, BytesIO(data), draft_name())

    async def _on_disk(self) -> tuple[Location, Record]:
        """A file that has just shrunk may be one that an editor has emptied, and is still writing."""
        latest = self._revisions.latest(self._ref) or Record()
        location, data = await record_locator.find(self._workspace, self._ref)
        if len(data) < len(latest.encode()):
            entry = await self._workspace.folder_of(location).stat(location)
            if not entry or abs(time.time() - entry.modified) < _HALF_WRITTEN_SECONDS:
                await asyncio.sleep(_HALF_WRITTEN_SECONDS)
                location, data = await record_locator.find(self._workspace, self._ref)
        with blaming(location):
            return location, Record.decode(data).checked()

    async def _unless_older(self, location: Location, on_disk: Record) -> Record:
        """The latest text, in place of an older one that has come back."""
        latest = self._revisions.latest(self._ref)
        return latest if latest and on_disk != latest and await self._is_older(location, on_disk, latest) else on_disk

    async def _is_older(self, location: Location, on_disk: Record, latest: Record) -> bool:
        known = self._revisions.get(self._ref, on_disk.rev)
        if on_disk.rev != latest.rev and on_disk in (known, self._revisions.original(self._ref, on_disk.rev)):
            return True
        if location.source or (not known and self._workspace.is_other(on_disk.machine)):
            return False
        path = self._workspace.root / location.path
        # With the same `rev`, the person may just have deleted their last words, unless git holds those.
        if on_disk.rev == latest.rev and not await git.is_set_aside(path, latest):
            return False
        return await git.was_committed(path, on_disk, before=self._revisions.latest_at(self._ref))

    def _merged(self, on_disk: Record, late_writes: list[LateWrite], bases: dict[str, Record]) -> Record:
        """Fills `bases` with the text that the next buffer of each `rev` will have been edited from."""
        merged = latest = self._revisions.latest(self._ref) or on_disk
        own_lines = partial(self._ledger.tasks.own_lines, self._ref)
        for displacement, theirs in [*late_writes, (None, on_disk)]:
            base = known = bases.get(theirs.rev) or self._base_of(theirs, latest)
            if displacement and displacement.seen.rev == theirs.rev:
                base = displacement.seen
            if base == known:
                bases[theirs.rev] = theirs
            merged = theirs if merged == base else merge_records(base, merged, theirs, own_lines)
        return merged

    def _base_of(self, saved: Record, latest: Record) -> Record:
        base, state = self._revisions.get(self._ref, saved.rev), self._ledger.tasks.get(self._ref)
        if not base or not state or saved.rev == latest.rev:
            return latest
        if not saved.rev:  # A buffer from before the task, unless the person has only deleted that line.
            has_ended = not state.status.is_unfinished and not saved.status.is_unfinished
            if (has_ended and saved.machine) or not saved.present <= base.present:
                return latest
        original = self._revisions.original(self._ref, saved.rev)
        return original if original and not builds_on(saved, base, original) else base

    def _remember(self, latest: Record, late_writes: list[LateWrite], bases: dict[str, Record]) -> None:
        if not late_writes and latest == self._revisions.latest(self._ref):
            return
        with self._ledger.transaction():
            for record in (*bases.values(), latest):
                self._revisions.add(self._ref, record)
            for displacement, news in late_writes:
                self._revisions.displace(self._ref, replace(displacement, seen=news))
