"""What the commands share: their arguments, and finding the workspace and the task."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from fabr.cli import nested
from fabr.cli.output import say
from fabr.client import places
from fabr.client.tasks import todos
from fabr.core import names
from fabr.core.errors import FabrError
from fabr.core.location import WORKSPACE, Location
from fabr.core.text import one_line
from fabr.home.home import Home
from fabr.system.disk import expanded
from fabr.tasks.nested_workspaces import roots_holding
from fabr.todos import catalog
from fabr.todos.catalog import Todo
from fabr.workspace.workspace import Workspace


def _complete_task(ctx: typer.Context, incomplete: str) -> Iterator[tuple[str, str]]:
    with suppress(FabrError, OSError):
        start = expanded(Path(ctx.find_root().params.get("folder") or "."))
        if found := Workspace.around(start, Home.default()):
            for todo in asyncio.run(catalog.scan(found, WORKSPACE)):
                if todo.id.startswith(incomplete) and not todo.duplicate_of:
                    yield todo.id, "".join(filter(lambda c: c.isalnum() or c in " .,-", one_line(todo.title)))


Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
TaskName = Annotated[str, typer.Argument(metavar="TASK", autocompletion=_complete_task)]
TaskOrTitle = Annotated[str, typer.Argument(metavar="TASK-or-TITLE", autocompletion=_complete_task)]
OwnModel = Annotated[
    str | None, typer.Option(metavar="NAME", help="A model for this task alone. An empty name goes back to FABR_MODEL.")
]
Ask = Annotated[bool, typer.Option("--ask", help="Confirm each change, with its diff.")]
InFolder = Annotated[Path, typer.Option("--in", metavar="FOLDER", help="The folder that the todo is about.")]


def workspace_around(folder: Path) -> Workspace | None:
    found = Workspace.around(folder, Home.default())
    return nested.entered(found) if found else None


def workspace_if_any() -> Workspace | None:
    return workspace_around(Path.cwd())


def workspace_here() -> Workspace:
    if found := workspace_if_any():
        return found
    raise places.no_workspace(Home.default(), Path.cwd(), "Make one with `fabr init`, or name one with `fabr -C`.")


def workspace_for(folder: Path) -> tuple[Workspace, Location]:
    """For a command that makes a todo: outside a workspace, it makes one here."""
    folder, home = expanded(folder), Home.default()
    if remote := _in_source(folder):
        here = workspace_here()
        return here, asyncio.run(places.remote_folder(here, remote))
    workspace = workspace_around(folder) or workspace_if_any()
    if not workspace:
        if not folder.resolve().is_relative_to(Path.cwd()):
            raise FabrError(f"{folder} is not in a workspace", f"Make one with `fabr -C {folder} init`.")
        workspace = places.new_workspace(home, Path.cwd())
        say(f"There was no workspace here, so Fabr made one in {workspace.root}.")
        nested.made(workspace)
    return workspace, workspace.location_of(folder)


def lookup(name: str) -> tuple[Workspace, Todo]:
    if names.is_checkbox_id(name):
        from fabr.cli import checkboxes  # Todos do without the parser of notes.

        return checkboxes.handed_todo(name)
    workspace = (names.is_record(name) and workspace_around(Path(name).parent)) or workspace_here()
    return where_it_runs(workspace, asyncio.run(todos.find(workspace, name, Path.cwd())))


def where_it_runs(workspace: Workspace, todo: Todo) -> tuple[Workspace, Todo]:
    """Among nested workspaces, a command goes to the one that has the task."""
    if not todo.location.source:
        nested.say_inside(workspace, roots_holding(workspace, [todo.location.path]))
    return asyncio.run(places.where_it_runs(workspace, todo))


def locate(path: Path) -> tuple[Workspace, Location]:
    """A file in the workspace, or `@slug/path` in a source."""
    path = expanded(path)
    if in_source := _in_source(path):
        return workspace_here(), in_source
    workspace = workspace_around(path.parent) or workspace_here()
    location = workspace.location_of(path)
    return workspace, asyncio.run(workspace.folder_of(location).resolve(location)) or location


def locate_folder(folder: Path) -> Location:
    return locate(folder)[1] if str(folder).startswith("@") else workspace_here().location_of(expanded(folder))


def existing_folder(folder: Path) -> Location:
    if not (_in_source(folder) or expanded(folder).is_dir()):
        raise FabrError(f"{folder} is not a folder", "Check what follows --in.")
    return locate_folder(folder)


def _in_source(path: Path) -> Location | None:
    return places.in_source(path, Path())
