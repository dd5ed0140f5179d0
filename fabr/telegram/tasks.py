"""Finding the home's tasks that the chat may care about. The ledger lists them, which saves walking each workspace."""

from fabr.client.tasks import todos, views
from fabr.client.tasks.views import TaskView
from fabr.core.status import Status
from fabr.home.home import Home
from fabr.ledger.events import Mark
from fabr.ledger.tasks import TaskState
from fabr.todos.catalog import Todo
from fabr.workspace import known
from fabr.workspace.workspace import Workspace


async def workspaces(home: Home) -> dict[str, Workspace]:
    return {workspace.id: workspace for workspace in await known.in_place(home)}


def to_look_at(workspace: Workspace, since: Mark | None, also: set[str]) -> list[TaskState]:
    """The unfinished tasks, those with an event since the mark, and those whose key is in `also`. Or all, at first."""
    ledger = workspace.ledger
    if since is None:
        return list(ledger.tasks.in_workspace(workspace.id).values())
    found = {task.ref.key: task for task in ledger.tasks.unfinished(workspace.id)}
    for key in ledger.events.tasks_since(since) | also:
        ref = workspace.ref(key.removeprefix("task-").rpartition("-")[0])
        if ref.key == key and (task := ledger.tasks.get(ref)):
            found[key] = task
    return list(found.values())


def ending_of(home: Home, task: TaskState) -> str | None:
    """A value that differs each time that the task ends anew, is undone or is restored."""
    if task.status not in (Status.DONE, Status.FAILED, Status.CANCELLED):
        return None
    return f"{task.checkpoint.epoch} {home.ledger.undone(task) or task.status}"


def endings(home: Home) -> dict[str, str]:
    ledger = home.ledger
    everything = (task for one in ledger.workspaces.ids() for task in ledger.tasks.in_workspace(one).values())
    return {task.ref.key: ending for task in everything if (ending := ending_of(home, task))}


async def read(workspace: Workspace, task_id: str) -> tuple[Todo, TaskView]:
    todo = await todos.find(workspace, task_id, workspace.root)
    return todo, await views.view(workspace, todo)
