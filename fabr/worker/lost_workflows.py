"""Starting again the workflows that Temporal has lost. A decision does that too, for its own task."""

from functools import lru_cache

from fabr.core.protocol import TaskRef
from fabr.engine.connection import Connection
from fabr.engine.feed import News
from fabr.workspace.workspace import Workspace

_RESTARTED_AT_ONCE = 100


class LostWorkflows:
    def __init__(self, workspace: Workspace, connection: Connection) -> None:
        self._workspace = workspace
        self._connection = connection
        self._due_to_work = lru_cache(maxsize=1)(lambda _stamp: workspace.ledger.tasks.due_to_work(workspace.id))
        self._unlisted: list[TaskRef] | None = None

    async def restart_working(self, news: News) -> None:
        if news.is_slow_poll:
            for ref in self._due_to_work(self._workspace.ledger.stamp()):
                await self._connection.wake(self._workspace, ref)

    async def restart_waiting(self, news: News) -> None:
        """There may be thousands, so they are compared with Temporal's list, and only when the worker starts."""
        if not news.is_slow_poll:
            return
        workspace = self._workspace
        if self._unlisted is None:
            listed = await self._connection.open_workflows(workspace)
            self._unlisted = [
                ref for ref in workspace.ledger.tasks.with_workflow(workspace.id) if ref.key not in listed
            ]
        for ref in reversed(self._unlisted[-_RESTARTED_AT_ONCE:]):
            await self._connection.wake(workspace, ref)
            self._unlisted.pop()
