"""Noticing edits to the records of unfinished tasks, and of those that have just finished.

A command that acts on an older task notices its record's edits and moves for itself.
"""

import asyncio
import logging
import math
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from fabr.core import limits
from fabr.core.errors import DiskFull, FabrError
from fabr.core.location import WORKSPACE, Location
from fabr.core.protocol import TaskRef
from fabr.core.status import Status
from fabr.engine.feed import News
from fabr.tasks import record_edits, record_locator
from fabr.tasks.record_sync import LiveRecord
from fabr.tasks.task import Task
from fabr.worker.watched_places import WatchedPlaces
from fabr.workspace.workspace import Workspace

_AGAIN_SECONDS = 0.1
_REST_SECONDS_PER_RECORD = 0.01  # With thousands of records, not every slow poll looks at them all.
_AT_ONCE = 500
_ASK_GIT_SECONDS = 30
_REMOTE_SECONDS = 1.5
_REMOTE_RETRY_SECONDS = 7.5
_REMOTE_IDLE_SECONDS = 60

log = logging.getLogger(__name__)


class Watcher:
    """Watches the records in one source."""

    def __init__(self, workspace: Workspace, source: str = WORKSPACE) -> None:
        self._workspace = workspace
        self._source = source
        self._places = WatchedPlaces(workspace, source)
        self._seen: dict[str, object] = {}  # Each record's stamp, or None if it is missing.
        self._unseen: set[str] = set()  # The records that are missing, or that it has yet to look at.
        self._changed_at: dict[str, float] = {}  # The records that the person may still be typing in.
        self._looked_at = self._asked_git_at = -math.inf

    def folders(self) -> Iterable[str]:
        return self._places.folders()

    async def follow(self, news: News) -> float | None:
        """Looks at the records that the news is about. Returns how soon it must look again, if it must."""
        rest_seconds = _REST_SECONDS_PER_RECORD * len(self._places.by_id)
        if news.is_slow_poll and time.monotonic() - self._looked_at > rest_seconds:
            await self.look()
        else:
            await self.look(news.paths)
        is_busy = self._changed_at or self._with_backup_copies()
        return _AGAIN_SECONDS if is_busy else None

    async def look(self, paths: Iterable[str] | None = None) -> None:
        """Looks at all records, or only at unseen ones and those at or directly in these paths."""
        if paths is None:
            self._load_places()
            await self._judge_missing_again()
            await self._compare(list(self._places.by_id))
            self._looked_at = time.monotonic()
        else:
            self._unseen |= self._places.update({*self._unseen, *self._changed_at})
            await self._compare(list(self._unseen | self._places.at(paths)))
        await self._notice_finished_edits()
        await self._merge_late_writes()

    def _load_places(self) -> None:
        self._places.load()
        for task_id in {*self._seen, *self._unseen, *self._changed_at} - self._places.by_id.keys():
            self._seen.pop(task_id, None)
            self._unseen.discard(task_id)
            self._changed_at.pop(task_id, None)

    async def _compare(self, task_ids: list[str]) -> None:
        for start in range(0, len(task_ids), _AT_ONCE):
            stamps = await self._stamps(task_ids[start : start + _AT_ONCE])
            for task_id in await self._still_followed([one for one in stamps if one not in self._seen]):
                self._seen[task_id] = stamps[task_id]
            for task_id, stamp in stamps.items():
                if stamp:
                    self._unseen.discard(task_id)
                else:
                    self._unseen.add(task_id)
                if task_id not in self._seen or self._seen[task_id] != stamp:
                    self._seen[task_id], self._changed_at[task_id] = stamp, time.monotonic()
                    if stamp:
                        await notice(self._workspace, self._workspace.ref(task_id), typing=True)

    async def _still_followed(self, task_ids: list[str]) -> list[str]:
        """Those whose record is, byte for byte, one that this worker or an earlier one has dealt with."""
        workspace = self._workspace
        if not (task_ids and (followed := workspace.ledger.revisions.followed(map(workspace.ref, task_ids)))):
            return []
        places = [self._places.by_id[task_id] for task_id in followed]
        found = await workspace.folder_of(places[0]).read_many(places, limits.RECORD_BYTES + 1)
        return [task_id for task_id, data in zip(followed, found, strict=True) if data == followed[task_id].encode()]

    async def _judge_missing_again(self) -> None:
        """A record that git had set aside is deleted for good when its stash or branch is, which sends no event."""
        if time.monotonic() - self._asked_git_at < _ASK_GIT_SECONDS:
            return
        self._asked_git_at = time.monotonic()
        for task_id in list(self._unseen):
            task = Task.current(self._workspace, self._workspace.ref(task_id))
            if task.state.status.is_managed and not await task.live.is_set_aside():
                self._changed_at.setdefault(task_id, time.monotonic())

    async def _notice_finished_edits(self) -> None:
        workspace, may_have_moved = self._workspace, False
        for task_id, changed_at in list(self._changed_at.items()):
            if time.monotonic() - changed_at <= limits.TYPING_SECONDS:
                continue
            stamps = await self._stamps([task_id])
            if task_id not in self._seen or stamps[task_id] != self._seen[task_id]:
                self._seen.pop(task_id, None)  # It has changed again, and no event has said so yet.
                self._unseen.add(task_id)
                continue
            state = workspace.ledger.tasks.get(workspace.ref(task_id))
            if state and (self._seen[task_id] or state.status.is_managed):
                self._changed_at[task_id] = time.monotonic()  # If the disk or the ledger fails, it is due again.
                if await notice(workspace, state.ref):
                    del self._changed_at[task_id]
            else:
                del self._changed_at[task_id]
                may_have_moved = True
        if may_have_moved:
            await record_locator.follow_moves(workspace, self._source)

    async def _stamps(self, task_ids: list[str]) -> dict[str, object]:
        """A remote file's time is in whole seconds, so its bytes count too while it is new."""
        places = {task_id: self._places.by_id[task_id] for task_id in task_ids}
        folder = self._workspace.folder_of(Location("", self._source))
        stamps: dict[str, object] = dict(zip(places, await folder.stat_many(list(places.values())), strict=True))
        if self._source:
            for task_id, entry in stamps.items():
                was = self._seen.get(task_id)
                if entry and isinstance(was, tuple) and was[0] == entry and task_id not in self._changed_at:
                    stamps[task_id] = was
                elif entry:
                    [data] = await folder.read_many([places[task_id]], limits.RECORD_BYTES)
                    stamps[task_id] = entry, hash(data) if isinstance(data, bytes) else None
        return stamps

    def _with_backup_copies(self) -> list[TaskRef]:
        unsettled = self._workspace.ledger.revisions.unsettled(self._workspace.id)
        return [ref for ref in unsettled if ref.task in self._places.by_id]

    async def _merge_late_writes(self) -> None:
        """An editor may still write to a file that a save has replaced."""
        workspace = self._workspace
        for ref in self._with_backup_copies():
            with suppress(FabrError, OSError):
                async with workspace.record_lock(ref.task):
                    late_writes = await LiveRecord(workspace, ref).late_writes()
                if late_writes and self._seen.get(ref.task):
                    await notice(workspace, ref, typing=True)


class RemoteWatchers:
    """SSH sends no events, so each source is polled. Each has its own loop, so a silent host holds up no other."""

    def __init__(self, workspace: Workspace, group: asyncio.TaskGroup) -> None:
        self._workspace = workspace
        self._group = group
        self._loops: dict[str, asyncio.Task[None]] = {}

    async def start_missing(self, _: News) -> None:
        for source in self._workspace.ledger.sources.remote(self._workspace.id):
            if source not in self._loops or self._loops[source].done():
                self._loops[source] = self._group.create_task(self._poll(source))

    async def _poll(self, source: str) -> None:
        """It looks once a minute if no task is under way there. After a failure it reads every record again."""
        workspace, ledger = self._workspace, self._workspace.ledger
        watcher, trouble, busy_at, looked_at = Watcher(workspace, source), "", time.monotonic(), -math.inf
        unfinished = lru_cache(maxsize=1)(lambda _stamp: ledger.tasks.unfinished(workspace.id, source))
        while True:
            try:
                if source not in ledger.sources.remote(workspace.id):
                    return
                now = time.monotonic()
                if any(state.status.is_managed for state in unfinished(ledger.stamp())):
                    busy_at = now
                if now - busy_at < _REMOTE_IDLE_SECONDS or now - looked_at > _REMOTE_IDLE_SECONDS:
                    looked_at = now
                    await watcher.look()
                    trouble = ""
            except Exception as error:  # One failure must not end the watching.
                if str(error) != trouble:
                    log.warning("%s", trouble := str(error))
                watcher = Watcher(workspace, source)
            await asyncio.sleep(_REMOTE_RETRY_SECONDS if trouble else _REMOTE_SECONDS)


async def notice(workspace: Workspace, ref: TaskRef, typing: bool = False) -> bool:
    """False if it is worth another try. A faulty record is left until it changes, and its row says what is wrong."""
    if not workspace.ledger.tasks.get(ref):  # It was erased.
        return True
    try:
        version = workspace.ledger.revisions.version(ref)
        await record_edits.notice(workspace, ref, typing)
        if not typing and _waits_for_person_alone(Task.current(workspace, ref).state.status):
            workspace.ledger.revisions.note_followed(ref, version)
    except (FabrError, OSError) as error:
        log.info("%s", error)
        return not isinstance(error, OSError | DiskFull) or isinstance(error, PermissionError)
    return True


def _waits_for_person_alone(status: Status) -> bool:
    """The next worker may find a program that this one lacks."""
    return status.is_waiting and status is not Status.NEEDS_HARNESS
