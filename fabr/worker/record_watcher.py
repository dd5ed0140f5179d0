"""Watching the records of delegated tasks.

It polls, for it needs only files that the ledger names, and a network or container mount sends no events.
"""

import asyncio
import logging
import time
from contextlib import suppress

from fabr.core import limits
from fabr.core.errors import DiskFull, FabrError
from fabr.core.location import WORKSPACE, Location
from fabr.core.protocol import TaskRef
from fabr.tasks import record_edits, record_locator
from fabr.tasks.record_sync import LiveRecord
from fabr.workspace.workspace import Workspace

_REMOTE_SECONDS = 1.5
_SELDOM_SECONDS = 60

log = logging.getLogger(__name__)


class Watcher:
    """For the records in one source."""

    def __init__(self, workspace: Workspace, source: str = WORKSPACE) -> None:
        self._workspace = workspace
        self._source = source
        self._known: tuple[object, dict[str, Location]] = None, {}
        self._seen: dict[str, object] = {}
        self._changed_at: dict[str, float] = {}

    async def look(self) -> None:
        workspace, missing = self._workspace, False
        places = self._places()
        for task_id, stamp in (await self._stamps(places)).items():
            if task_id not in self._seen or self._seen[task_id] != stamp:
                self._seen[task_id], self._changed_at[task_id] = stamp, time.monotonic()
                if stamp:
                    await notice(workspace, workspace.ref(task_id), typing=True)
        for task_id, changed_at in list(self._changed_at.items()):
            is_due = task_id in places and time.monotonic() - changed_at > limits.TYPING_SECONDS
            # A long round may have passed since it was looked at.
            if is_due and await self._stamps({task_id: places[task_id]}) == {task_id: self._seen[task_id]}:
                del self._changed_at[task_id]
                state = workspace.ledger.tasks.get(workspace.ref(task_id))
                if state and (self._seen[task_id] or state.status.is_managed):
                    self._changed_at[task_id] = time.monotonic()  # If the disk or the ledger fails, it is due again.
                    if await notice(workspace, state.ref):
                        del self._changed_at[task_id]
                else:
                    missing = True
        if missing:
            await record_locator.follow_moves(workspace, self._source)
        await self._rescue_strays(places)

    def _places(self) -> dict[str, Location]:
        if (stamp := self._workspace.ledger.stamp()) != self._known[0]:
            places = self._workspace.ledger.tasks.places(self._workspace.id)
            self._known = stamp, {task_id: place for task_id, place in places.items() if place.source == self._source}
        return self._known[1]

    async def _stamps(self, places: dict[str, Location]) -> dict[str, object]:
        """A remote file's time is in whole seconds, so its bytes count too while it is new."""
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

    async def _rescue_strays(self, places: dict[str, Location]) -> None:
        workspace = self._workspace
        for ref in (ref for ref in workspace.ledger.revisions.unsettled(workspace.id) if ref.task in places):
            with suppress(FabrError, OSError):
                async with workspace.record_lock(ref.task):
                    strays = await LiveRecord(workspace, ref).strays()
                if strays and self._seen.get(ref.task):
                    await notice(workspace, ref, typing=True)


async def watch_remote(workspace: Workspace) -> None:
    """Each source at its own pace, so that one host that is away holds up no other."""
    watched: dict[str, asyncio.Task[None]] = {}
    async with asyncio.TaskGroup() as watchers:
        while True:
            for source in workspace.ledger.sources.remote(workspace.id):
                if source not in watched or watched[source].done():
                    watched[source] = watchers.create_task(_poll(workspace, source))
            await asyncio.sleep(_REMOTE_SECONDS)


async def _poll(workspace: Workspace, source: str) -> None:
    """With no task under way there, it looks seldom. After a failure it notices every record afresh."""
    watcher, trouble, busy_at, looked_at = Watcher(workspace, source), "", time.monotonic(), 0.0
    while source in workspace.ledger.sources.remote(workspace.id):
        states = [
            state
            for state in workspace.ledger.tasks.in_workspace(workspace.id).values()
            if state.location.source == source
        ]
        now = time.monotonic()
        busy_at = now if any(state.status.is_managed for state in states) else busy_at
        if states and (now - busy_at < _SELDOM_SECONDS or now - looked_at > _SELDOM_SECONDS):
            try:
                looked_at = now
                await watcher.look()
                trouble = ""
            except Exception as error:  # One failure must not end the watching.
                if str(error) != trouble:
                    log.warning("%s", trouble := str(error))
                watcher = Watcher(workspace, source)
        await asyncio.sleep(_REMOTE_SECONDS * (1 + 4 * bool(trouble)))


async def notice(workspace: Workspace, ref: TaskRef, typing: bool = False) -> bool:
    """False if it is worth another try. A faulty record is left until it changes, and its row says what is wrong."""
    try:
        await record_edits.notice(workspace, ref, typing)
    except (FabrError, OSError) as error:
        log.info("%s", error)
        return not isinstance(error, OSError | DiskFull) or isinstance(error, PermissionError)
    return True
