"""Finding the home's tasks that the chat may care about. The ledger lists them, which saves walking each workspace."""

from fabr.client.tasks import todos, views
from fabr.client.tasks.views import TaskView
from fabr.core.status import Status
from fabr.home.home import Home
from fabr.ledger import undo_extent
from fabr.ledger.tasks import TaskState
from fabr.todos.catalog import Todo
from fabr.workspace.workspace import Workspace


def workspaces(home: Home) -> dict[str, Workspace]:
    known = (Workspace(root, home) for root in home.ledger.workspaces.roots())
    return {workspace.id: workspace for workspace in known if workspace.exists}


def delegated(home: Home, workspace: str) -> list[TaskState]:
    return list(home.ledger.tasks.in_workspace(workspace).values())


def ending_of(home: Home, task: TaskState) -> str | None:
    """It differs each time that the task ends anew, is undone or is restored."""
    if task.status not in (Status.DONE, Status.FAILED, Status.CANCELLED):
        return None
    return f"{task.checkpoint.epoch} {undo_extent.undone(home.ledger, task) or task.status}"


def endings(home: Home) -> dict[str, str]:
    everything = (task for workspace in home.ledger.workspaces.ids() for task in delegated(home, workspace))
    return {task.ref.key: ending for task in everything if (ending := ending_of(home, task))}


async def read(workspace: Workspace, task_id: str) -> tuple[Todo, TaskView]:
    todo = await todos.find(workspace, task_id, workspace.root)
    return todo, await views.view(workspace, todo)
