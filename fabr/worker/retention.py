"""The job that keeps the home small. It never drops a version that the journal names."""

import asyncio
import time

from fabr.client.files import space
from fabr.core.protocol import PageRef
from fabr.engine import old_histories, schedules
from fabr.engine.connection import Connection
from fabr.engine.feed import News
from fabr.home import leftovers, transcript_grace
from fabr.system.locks import locked
from fabr.workspace.workspace import Workspace

_SECONDS_APART = 3_600
_SECONDS_APART_FOR_REFRESHES = 30


class RetentionJob:
    def __init__(self, workspace: Workspace, connection: Connection) -> None:
        self._workspace = workspace
        self._connection = connection
        # By the wall clock, because the monotonic one stands still while a laptop sleeps.
        self._home_pruned_at = self._histories_pruned_at = self._refreshes_pruned_at = 0.0

    async def prune_home(self, news: News) -> None:
        if news.is_slow_poll and _is_due(self._home_pruned_at, _SECONDS_APART):
            self._home_pruned_at = time.time()
            await prune(self._workspace)

    async def prune_histories(self, news: News) -> None:
        if not news.is_slow_poll:
            return
        workspace, connection = self._workspace, self._connection
        if _is_due(self._refreshes_pruned_at, _SECONDS_APART_FOR_REFRESHES):
            self._refreshes_pruned_at = time.time()
            if slugs := workspace.ledger.pages.slugs(workspace.id):
                await old_histories.delete_refreshes(connection, workspace)
            for slug in slugs:
                name = schedules.page_schedule_id(PageRef(workspace.id, slug))
                await old_histories.delete_past_of_schedule(connection, name)
        if _is_due(self._histories_pruned_at, _SECONDS_APART):
            self._histories_pruned_at = time.time()
            for routine in workspace.ledger.routines.in_workspace(workspace.id):
                await old_histories.delete_past_of_schedule(connection, schedules.schedule_id(routine.ref))
            if await old_histories.delete_old(connection, workspace) == old_histories.AT_ONCE:
                self._histories_pruned_at = 0  # There are more.


async def prune(workspace: Workspace) -> None:
    home, retention = workspace.home, workspace.ledger.retention
    if transcript_grace.is_over(home):
        cutoff = transcript_grace.cutoff(home)
        for key in retention.old_transcripts(workspace.id, cutoff):
            retention.forget_transcript(key, cutoff)
            await asyncio.sleep(0)
    async with locked(home.lock("retention"), poll_seconds=1):  # All workspaces share the rest.
        await asyncio.to_thread(leftovers.sweep, home)
        await space.drop_unused(home)
        await space.compress_rest(home)


def _is_due(last: float, seconds_apart: float) -> bool:
    return abs(time.time() - last) >= seconds_apart
