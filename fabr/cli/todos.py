"""The commands for plain todos. They need no engine and no key."""

import asyncio
import math
import os
import shlex
import subprocess
from pathlib import Path
from typing import Annotated

import typer

from fabr.cli import nested, render
from fabr.cli.common import InFolder, Json, TaskName, day_of, lookup, workspace_for, workspace_here
from fabr.cli.output import exit_if_json, line, print_json, result, say
from fabr.client import memory
from fabr.client.tasks import external_editor, todos, views
from fabr.client.tasks.guards import noticed
from fabr.core import names
from fabr.core.errors import FabrError
from fabr.core.status import Status
from fabr.core.text import one_line, shorten
from fabr.home.home import Home
from fabr.system.disk import expanded
from fabr.tasks.nested_workspaces import roots_holding
from fabr.workspace.workspace import Workspace

commands = typer.Typer()
All = Annotated[bool, typer.Option("--all", help="Show closed todos and duplicates too.")]

_IN_FULL = 100


@commands.command()
def init(json: Json = False) -> None:
    """Make this folder a workspace."""
    root, home = Path.cwd(), Home.default()
    existed = Workspace.is_root(root, home)
    workspace = Workspace(root, home) if existed else Workspace.create(root, home)
    nested.made(workspace)
    told = f"{workspace.root} is {'a workspace already' if existed else 'now a workspace'}."
    result(json, {"workspace": str(workspace.root), "created": not existed}, told)


@commands.command()
def add(
    title: Annotated[str, typer.Argument(metavar="TITLE")],
    folder: InFolder = Path(),
    due: Annotated[str, typer.Option(metavar="DATE", help="Such as 2027-01-10, '10 Jan' or friday.")] = "",
    repeat: Annotated[
        str, typer.Option(metavar="WHEN", help="Such as weekly, or '0 9 * * 1'. It counts once you run it.")
    ] = "",
    when: Annotated[
        str, typer.Option(metavar="GLOB", help="Such as '*.pdf'. Once run, it runs again when such files land.")
    ] = "",
    after: Annotated[list[str] | None, typer.Option(metavar="TASK", help="Once run, it waits for this one.")] = None,
    notes: Annotated[str, typer.Option(metavar="TEXT", help="Your notes, which the agent reads.")] = "",
    json: Json = False,
) -> None:
    """Add a todo."""
    day = day_of(due) if due else None
    names.checked_title(title)
    theirs = (Workspace.around(expanded(folder), Home.default()) or workspace_here()) if after else None
    earlier = [asyncio.run(todos.find_or_titled(theirs, task, Path.cwd())) for task in after or [] if theirs]
    workspace, location = workspace_for(folder)
    todo = asyncio.run(todos.add(workspace, location, title, day, notes, repeat, earlier, when))
    if json:
        print_json(asyncio.run(views.view(workspace, todo)))
    else:
        line(f"Added {todo.location}  ", (todo.id, "dim"))
        if repeat or when or after:
            line(f"Hand it to the agent with `fabr run {todo.id}`; until then nothing starts by itself.")


def _all_views(most_waits: float) -> list[views.TaskView]:
    troubles: list[FabrError] = []
    workspace = workspace_here()
    found = asyncio.run(views.everything(workspace, troubles, most_waits))
    nested.say_inside(workspace, roots_holding(workspace, (view.path for view in found)))
    for trouble in troubles:
        say(f"Offline: {trouble}")
    return found


def _listed(everything: bool, json: bool) -> list[views.TaskView]:
    found = _all_views(math.inf if json else 0)
    real = {view.path for view in found}
    return [view for view in found if everything or (view.is_open and view.duplicate_of not in real)]


@commands.command("list")
def list_todos(everything: All = False, json: Json = False) -> None:
    """List the open todos of the workspace."""
    found = _listed(everything, json)
    exit_if_json(json, found)
    if found:
        render.rows(found)
    else:
        line('No open todos. Add one with `fabr add "…"`.')


@commands.command()
def tree(everything: All = False, json: Json = False) -> None:
    """Show the todos under their folders."""
    found = _listed(everything, json)
    exit_if_json(json, found)
    line((f"{workspace_here().root.name}/", "bold"))
    shown: list[str] = []
    for view in found:
        folders = view.path.split("/")[:-1]
        for depth, name in enumerate(folders, 1):
            if shown[:depth] != folders[:depth]:
                line("  " * depth, (f"{one_line(name)}/", "bold"))
        shown, indent = folders, "  " * (len(folders) + 1)
        line(indent, shorten(view.title, 80), "  ", render.status(view), render.due(view), (f"  {view.id}", "dim"))
        render.notices(view, indent + "  ")


@commands.command()
def inbox(json: Json = False) -> None:
    """List the tasks that are waiting for you. After the first 100, each gets one line."""
    found = _all_views(math.inf if json else _IN_FULL)
    waiting = [view for view in found if view.waiting or (view.problem and view.status == Status.QUEUED)]
    exit_if_json(json, waiting)
    for view in waiting:
        render.rows([view])
        render.questions(view)
        if view.waiting and view.waiting.message != view.problem:
            render.message(view.waiting)
        render.next_commands(view)
    if len(waiting) >= _IN_FULL:
        render.rows([view for view in found if view.is_waiting and not view.waiting])
    if not waiting:
        line("Nothing is waiting for you.")


@commands.command()
def show(task: TaskName, json: Json = False) -> None:
    """Show a todo's record, and what it is waiting for."""
    workspace, todo = lookup(task)
    view, body = asyncio.run(views.view(workspace, todo)), asyncio.run(todos.body_of(workspace, todo))
    if json:
        recalled = asyncio.run(memory.given_to(workspace, todo))
        print_json(vars(view) | vars(views.report(workspace, todo)) | {"body": body, "recalled": recalled})
        return
    render.headline(view)
    line((view.path, "dim"))
    render.notices(view)
    render.agents_report(view)
    if body:
        line()
        render.markdown(body)
    if view.waiting:
        line()
        line((f"Waiting for you. Digest: {view.waiting.digest}", "bold"))
        render.sources(view.waiting)
        render.questions(view)
        render.prepared(view.waiting)
        render.message(view.waiting)
        render.next_commands(view)


@commands.command()
def edit(task: TaskName, json: Json = False) -> None:
    """Open a todo's record in $VISUAL or $EDITOR."""
    workspace, todo = lookup(task)
    external_editor.edit(workspace, todo.location, open_editor)
    edited = asyncio.run(todos.find(workspace, todo.location.in_tree, workspace.root))
    view = asyncio.run(views.view(workspace, asyncio.run(noticed(workspace, edited, typing=False))))
    exit_if_json(json, view)
    if view.problem:
        say(view.problem)


def open_editor(path: Path) -> None:
    editor = os.environ.get("VISUAL") or os.environ.get("EDITOR") or "vi"
    try:
        failed = subprocess.run([*shlex.split(editor), str(path)], check=False).returncode
    except (OSError, ValueError):
        failed = True
    if failed:
        raise FabrError(f"The editor `{editor}` failed", f"Set EDITOR to another, or open {path} yourself.")
