"""Noticing edits to the records of unfinished tasks, and of those that have just finished.

A command that acts on an older task notices its record's edits and moves for itself.
"""

import asyncio
import logging
import math
import time
from collections.abc import Container
from contextlib import suppress

from fabr.core import limits
from fabr.core.errors import DiskFull, FabrError
from fabr.core.location import WORKSPACE, Location
from fabr.core.protocol import TaskRef
from fabr.engine.feed import News
from fabr.tasks import record_edits, record_locator
from fabr.tasks.record_sync import LiveRecord
from fabr.tasks.task import Task
from fabr.workspace.workspace import Workspace

_AGAIN_SECONDS = 0.1
_REST_SECONDS_PER_RECORD = 0.002  # With thousands of records, not every slow poll looks at them all.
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
        self._ledger_stamp: object = None
        self._places: dict[str, Location] = {}
        self._seen: dict[str, object] = {}  # Each record's stamp, or None if it is missing.
        self._changed_at: dict[str, float] = {}  # The records that the person may still be typing in.
        self._looked_at = self._asked_git_at = -math.inf

    def folders(self) -> list[str]:
        return [_folder_of(place) for place in self._places.values()]

    async def follow(self, news: News) -> float | None:
        """Looks at the records that the news is about. Returns how soon it must look again, if it must."""
        if news.is_slow_poll and time.monotonic() - self._looked_at > _REST_SECONDS_PER_RECORD * len(self._places):
            await self.look()
        else:
            await self.look(news.paths)
        is_busy = self._changed_at or self._with_backup_copies()
        return _AGAIN_SECONDS if is_busy else None

    async def look(self, paths: Container[str] | None = None) -> None:
        """Looks at all records, or only at new ones and those at or directly in these paths."""
        self._load_places()
        if paths is None:
            self._looked_at, places = time.monotonic(), self._places
            await self._judge_missing_again()
        else:
            places = {
                task_id: place
                for task_id, place in self._places.items()
                if not self._seen.get(task_id) or place.path in paths or _folder_of(place) in paths
            }
        for task_id, stamp in (await self._stamps(places)).items():
            if task_id not in self._seen or self._seen[task_id] != stamp:
                self._seen[task_id], self._changed_at[task_id] = stamp, time.monotonic()
                if stamp:
                    await notice(self._workspace, self._workspace.ref(task_id), typing=True)
        await self._notice_finished_edits()
        await self._merge_late_writes()

    def _load_places(self) -> None:
        ledger = self._workspace.ledger
        if (stamp := ledger.stamp()) != self._ledger_stamp:
            self._places = ledger.tasks.watched_places(self._workspace.id, self._source)
            self._ledger_stamp = stamp
            for task_id in {*self._seen, *self._changed_at} - self._places.keys():
                self._seen.pop(task_id, None)
                self._changed_at.pop(task_id, None)

    async def _judge_missing_again(self) -> None:
        """A record that git had set aside is deleted for good when its stash or branch is, which sends no event."""
        if time.monotonic() - self._asked_git_at < _ASK_GIT_SECONDS:
            return
        self._asked_git_at = time.monotonic()
        for task_id in [task_id for task_id, stamp in self._seen.items() if not stamp]:
            task = Task.current(self._workspace, self._workspace.ref(task_id))
            if task.state.status.is_managed and not await task.live.is_set_aside():
                self._changed_at.setdefault(task_id, time.monotonic())

    async def _notice_finished_edits(self) -> None:
        workspace, may_have_moved = self._workspace, False
        for task_id, changed_at in list(self._changed_at.items()):
            if time.monotonic() - changed_at <= limits.TYPING_SECONDS:
                continue
            stamps = await self._stamps({task_id: self._places[task_id]})
            if stamps[task_id] != self._seen[task_id]:  # It has changed again, and no event has said so yet.
                del self._seen[task_id]
                continue
            state = Task.current(workspace, workspace.ref(task_id)).state
            if self._seen[task_id] or state.status.is_managed:
                self._changed_at[task_id] = time.monotonic()  # If the disk or the ledger fails, it is due again.
                if await notice(workspace, state.ref):
                    del self._changed_at[task_id]
            else:
                del self._changed_at[task_id]
                may_have_moved = True
        if may_have_moved:
            await record_locator.follow_moves(workspace, self._source)

    async def _stamps(self, places: dict[str, Location]) -> dict[str, object]:
        """A remote file's time is in whole seconds, so its bytes count too while it is new."""
        if not places:
            return {}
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
        return [ref for ref in unsettled if ref.task in self._places]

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
        while True:
            try:
                if source not in ledger.sources.remote(workspace.id):
                    return
                now = time.monotonic()
                if any(state.status.is_managed for state in ledger.tasks.unfinished(workspace.id, source)):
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


def _folder_of(place: Location) -> str:
    return place.path.rpartition("/")[0]  # Much quicker than `place.parent`, and it is asked of thousands.


async def notice(workspace: Workspace, ref: TaskRef, typing: bool = False) -> bool:
    """False if it is worth another try. A faulty record is left until it changes, and its row says what is wrong."""
    try:
        await record_edits.notice(workspace, ref, typing)
    except (FabrError, OSError) as error:
        log.info("%s", error)
        return not isinstance(error, OSError | DiskFull) or isinstance(error, PermissionError)
    return True
