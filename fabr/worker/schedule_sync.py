"""The chores that start tasks at their time: after other todos, or on a Schedule."""

import time
from contextlib import suppress
from itertools import groupby

from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.protocol import TaskRef
from fabr.core.status import Status
from fabr.engine import schedules
from fabr.engine.connection import Connection
from fabr.tasks import launch
from fabr.tasks.task import Task
from fabr.todos import catalog
from fabr.todos.catalog import Todo
from fabr.todos.dependencies import Order
from fabr.workspace.workspace import Workspace

_RECHECK_SECONDS = 60


class Queue:
    """It walks the workspace only when a record that matters has changed, and once a minute."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._awaited: list[Todo] = []
        self._seen: object = None

    async def release(self) -> None:
        workspace = self._workspace
        queued = {
            state.ref.task: state.location for state in workspace.ledger.tasks.with_status(workspace.id, Status.QUEUED)
        }
        if not queued:
            return
        places, stamps = [*queued.values(), *(todo.location for todo in self._awaited)], list[object]()
        for source, group in groupby(sorted(places, key=lambda place: place.source), lambda place: place.source):
            with suppress(FabrError):
                stamps += await workspace.folder_of(Location("", source)).stat_many(list(group))
        # A record says `done` a moment before the ledger does.
        states = (workspace.ledger.tasks.get(workspace.ref(todo.id)) for todo in self._awaited)
        seen = stamps, [state and state.status for state in states], time.time() // _RECHECK_SECONDS
        if seen == self._seen:
            return
        self._seen, self._awaited, todos = seen, [], await catalog.scan(workspace)
        order = Order(workspace, todos)
        for todo in (todo for todo in todos if todo.id in queued and not todo.duplicate_of and not todo.problem):
            with suppress(FabrError):  # Its row says why it cannot start.
                self._awaited += (awaited := order.unfinished_before(todo))
                if not awaited:
                    await launch.release(Task.current(workspace, workspace.ref(todo.id)))


class Scheduler:
    def __init__(self, workspace: Workspace, connection: Connection) -> None:
        self._workspace = workspace
        self._connection = connection
        self._applied: dict[TaskRef, object] = {}

    async def reconcile(self) -> None:
        """Temporal may lose a Schedule, so each is checked again once a minute."""
        for routine in self._workspace.ledger.routines.in_workspace(self._workspace.id):
            wanted = routine.status.is_managed and (
                routine.cron,
                routine.status is Status.PAUSED,
                time.time() // _RECHECK_SECONDS,
            )
            if self._applied.get(routine.ref) != wanted:
                await schedules.keep_in_step(self._connection, self._workspace, routine)
                self._applied[routine.ref] = wanted
