"""Watching the records of delegated tasks.

It polls, for it needs only files that the ledger names, and a network or container mount sends no events.
"""

import logging
import time
from contextlib import suppress

from fabr.core import limits
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.protocol import TaskRef
from fabr.folders.folder import Entry
from fabr.home.locks import locked
from fabr.workspace import noticing, tracking
from fabr.workspace.live import LiveRecord
from fabr.workspace.workspace import Workspace

log = logging.getLogger(__name__)


class Watcher:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._seen: dict[str, Entry | None] = {}
        self._changed_at: dict[str, float] = {}

    async def look(self) -> None:
        workspace = self._workspace
        places = workspace.ledger.tasks.places(workspace.id)
        entries = await workspace.folder_of(Location()).stat_many(list(places.values()))
        missing = False
        for task_id, entry in zip(places, entries, strict=True):
            if task_id not in self._seen or self._seen[task_id] != entry:
                self._seen[task_id], self._changed_at[task_id] = entry, time.monotonic()
                if entry:
                    await notice(workspace, workspace.ref(task_id), typing=True)
        for task_id, changed_at in list(self._changed_at.items()):
            if time.monotonic() - changed_at > limits.TYPING_SECONDS and await self._is_unchanged(task_id, places):
                del self._changed_at[task_id]
                state = workspace.ledger.tasks.get(workspace.ref(task_id))
                if state and (self._seen[task_id] or state.status.in_hand):
                    await notice(workspace, state.ref)
                else:
                    missing = True
        if missing:
            await tracking.follow_moves(workspace)
        await self._rescue_strays()

    async def _is_unchanged(self, task_id: str, places: dict[str, Location]) -> bool:
        """A long round may have passed since it was looked at."""
        [entry] = await self._workspace.folder_of(places[task_id]).stat_many([places[task_id]])
        return entry == self._seen[task_id]

    async def _rescue_strays(self) -> None:
        workspace = self._workspace
        for ref in workspace.ledger.revisions.unsettled(workspace.id):
            with suppress(FabrError, OSError):
                async with locked(workspace.records_lock):
                    strays = await LiveRecord(workspace, ref).strays()
                if strays and self._seen.get(ref.task):
                    await notice(workspace, ref, typing=True)


async def notice(workspace: Workspace, ref: TaskRef, typing: bool = False) -> None:
    """A record that cannot be read or saved is left until it changes again. Its row says what is wrong."""
    try:
        await noticing.notice(workspace, ref, typing)
    except (FabrError, OSError) as error:
        log.info("%s", error)
