"""Starting each queued task once the todos before it are done."""

import time
from contextlib import suppress

from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.status import Status
from fabr.engine.feed import News
from fabr.tasks import launch
from fabr.tasks.task import Task
from fabr.todos.catalog import Todo
from fabr.todos.dependencies import order_for
from fabr.workspace.workspace import Workspace

_RECHECK_SECONDS = 60


class QueuedTasks:
    """It walks the workspace only when a record that matters has changed, and once a minute."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._awaited: list[Todo] = []
        self._seen: object = None

    def folders(self) -> list[str]:
        return [todo.location.parent.path for todo in self._awaited if not todo.location.source]

    async def release(self, _: News) -> None:
        workspace, tasks = self._workspace, self._workspace.ledger.tasks
        queued = {state.ref.task: Todo.of(state) for state in tasks.with_status(workspace.id, Status.QUEUED)}
        if not queued:
            return
        places, stamps = [todo.location for todo in (*queued.values(), *self._awaited)], list[object]()
        for source in sorted({place.source for place in places}):
            with suppress(FabrError):
                folder = workspace.folder_of(Location("", source))
                stamps += await folder.stat_many([place for place in places if place.source == source])
        # A record says `done` a moment before the ledger does.
        states = (tasks.get(workspace.ref(todo.id)) for todo in self._awaited)
        seen = stamps, [state and state.status for state in states], time.time() // _RECHECK_SECONDS
        if seen == self._seen:
            return
        self._seen, self._awaited, order = seen, [], await order_for(workspace, queued.values())
        for todo in (todo for todo in order.todos if todo.id in queued and not todo.problem):
            with suppress(FabrError):  # Its row says why it cannot start.
                self._awaited += (awaited := order.unfinished_before(todo))
                if not awaited:
                    await launch.release(Task.current(workspace, workspace.ref(todo.id)))
