"""Which workspace, and which folder in it, a path or a todo belongs to."""

from pathlib import Path

from fabr.client import whereabouts
from fabr.client.tasks import todos
from fabr.core.errors import FabrError, Missing
from fabr.core.location import Location
from fabr.home.home import Home
from fabr.system.disk import expanded
from fabr.tasks.nested_workspaces import runner_of
from fabr.todos.catalog import Todo
from fabr.workspace.workspace import Workspace


def no_workspace(home: Home, folder: Path, fix: str) -> FabrError:
    """The error for a folder that is in none. If one is away from there, it raises that instead."""
    whereabouts.refuse_place_of_away(home, folder)
    return Missing(f"{folder} is not in a workspace", fix)


def new_workspace(home: Home, folder: Path) -> Workspace:
    """For a folder that is in none, where one is needed."""
    whereabouts.refuse_place_of_away(home, folder, unless_renamed=True)
    return Workspace.create(folder, home)


def in_source(path: Path, here: Path) -> Location | None:
    """What `@slug/path` names, unless `here` has a folder called `@slug`."""
    top = path.parts[0] if path.parts else ""
    is_source = top.startswith("@") and not (here / top).exists()
    return Location("/".join(path.parts[1:]), top[1:].lower()) if is_source else None


async def remote_folder(workspace: Workspace, folder: Location) -> Location:
    if folder.source not in workspace.ledger.sources.remote(workspace.id) or ".." in folder.parts:
        raise FabrError(f"{folder} is not in an SSH source", "See them with `fabr source list`.")
    if not (real := await workspace.folder_of(folder).resolve(folder)):
        raise FabrError(f"{folder} leads outside its source", "Choose another with --in.", in_app="Choose another.")
    return real


async def folder_within(workspace: Workspace, folder: Path, here: Path) -> tuple[Workspace, Location]:
    """A folder of this workspace or of its SSH sources, and the innermost workspace that holds it."""
    if remote := in_source(folder, here):
        return workspace, await remote_folder(workspace, remote)
    path = workspace.root / workspace.location_of(here / expanded(folder)).path
    holder = Workspace.around(path, workspace.home) or workspace
    return holder, holder.location_of(path)


async def where_it_runs(workspace: Workspace, todo: Todo) -> tuple[Workspace, Todo]:
    """Among nested workspaces, the one that has the task, and the todo as that one sees it."""
    runner = runner_of(workspace, todo)
    if runner is workspace:
        return workspace, todo
    return runner, await todos.find(runner, todo.location.name, workspace.root / todo.location.parent.path)
