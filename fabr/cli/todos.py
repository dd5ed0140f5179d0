"""The commands for plain todos. They need no engine and no key."""

import asyncio
import gc
from collections.abc import Callable, Coroutine
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from fabr.cli import nested, render
from fabr.cli.common import InFolder, Json, TaskName, existing_folder, lookup, workspace_for, workspace_here
from fabr.cli.output import exit_if_json, line, print_json, say
from fabr.cli.plain_values import PlainCommand
from fabr.client.tasks import todos, views
from fabr.core import names
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.text import counted, one_line, shorten
from fabr.home.home import Home
from fabr.system.disk import expanded
from fabr.tasks.nested_workspaces import roots_holding
from fabr.workspace.workspace import Workspace

commands = typer.Typer()
All = Annotated[bool, typer.Option("--all", help="Show closed todos and duplicates too.")]

_PAGE = 10


@commands.command(cls=PlainCommand)
def init(json: Json = False) -> None:
    """Make this folder a workspace."""
    from fabr.cli import found

    root, home = Path.cwd(), Home.default()
    existed = Workspace.is_root(root, home)
    workspace = Workspace.create_or_open(root, home)
    nested.made(workspace)
    told = f"{workspace.root} is {'a workspace already' if existed else 'now a workspace'}."
    findings = found.lines(workspace)
    exit_if_json(json, {"workspace": str(workspace.root), "created": not existed, "found": findings})
    for text in (told, *findings):
        line(text)


@commands.command(cls=PlainCommand)
def add(
    title: Annotated[str, typer.Argument(metavar="TITLE")],
    folder: InFolder = Path(),
    due: Annotated[
        str, typer.Option(metavar="DATE", help="Such as 2027-01-10, '10 Jan', friday or 'every other Friday'.")
    ] = "",
    repeat: Annotated[str, typer.Option(metavar="WHEN", help="Such as weekly, 'every 2 weeks' or '0 9 * * 1'.")] = "",
    when: Annotated[
        str, typer.Option(metavar="GLOB", help="Such as '*.pdf'. Once run, it runs again when such files land.")
    ] = "",
    after: Annotated[list[str] | None, typer.Option(metavar="TASK", help="Once run, it waits for this one.")] = None,
    notes: Annotated[str, typer.Option(metavar="TEXT", help="Your notes, which the agent reads.")] = "",
    json: Json = False,
) -> None:
    """Add a todo."""
    day, repeat_in_due = todos.timing_of(due) if due else (None, "")
    if repeat and repeat_in_due:
        raise typer.BadParameter("--due and --repeat both name a repeat.")
    repeat = repeat or repeat_in_due
    names.checked_title(title)
    theirs = (Workspace.around(expanded(folder), Home.default()) or workspace_here()) if after else None
    earlier = [asyncio.run(todos.find_or_titled(theirs, task, Path.cwd())) for task in after or [] if theirs]
    workspace, location = workspace_for(folder)
    todo = asyncio.run(todos.add(workspace, location, title, day, notes, repeat, earlier, when))
    if json:
        print_json(asyncio.run(views.view(workspace, todo)))
    else:
        line(f"Added {todo.location}  ", (todo.id, "dim"))
        if repeat:
            line("It comes back each time that you complete it.")
        if repeat or when or after:
            line(f"Hand it to the agent with `fabr run {todo.id}`; until then nothing starts by itself.")


def _views_from(
    look: Callable[[Workspace, list[FabrError]], Coroutine[None, None, list[views.TaskView]]],
) -> list[views.TaskView]:
    gc.disable()  # Thousands of todos would set off collections that find nothing, just before the command ends.
    troubles: list[FabrError] = []
    workspace = workspace_here()
    found = asyncio.run(look(workspace, troubles))
    nested.say_inside(workspace, roots_holding(workspace, (view.path for view in found)))
    for trouble in troubles:
        say(f"Offline: {trouble}")
    return found


def _listed(everything: bool, json: bool) -> list[views.TaskView]:
    found = _views_from(views.everything if json else views.outlines)
    real = {view.path for view in found}
    return [view for view in found if everything or (view.is_open and view.duplicate_of not in real)]


@commands.command("list", cls=PlainCommand)
def list_todos(
    everything: All = False,
    in_notes: Annotated[bool, typer.Option("--checkboxes", help="List the checkboxes in notes instead.")] = False,
    folder: Annotated[Path | None, typer.Option("--in", metavar="FOLDER", help="Only in and below it.")] = None,
    json: Json = False,
) -> None:
    """List the open todos of the workspace."""
    within = existing_folder(folder) if folder else Location()
    if in_notes:
        from fabr.cli import checkboxes  # Todos do without the parser of notes.

        checkboxes.show(within, everything, json)
        return
    found = _listed(everything, json)
    if within != Location():
        found = [view for view in found if view.path.startswith(f"{within.in_tree}/")]
    exit_if_json(json, found)
    if found:
        render.rows(found)
    else:
        line('No open todos. Add one with `fabr add "…"`.')


@commands.command(cls=PlainCommand)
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


@commands.command(cls=PlainCommand)
def inbox(
    page: Annotated[int, typer.Option(metavar="N", help="Show this page.", show_default=False)] = 1,
    everything: Annotated[bool, typer.Option("--all", help="Show every page.")] = False,
    failed: Annotated[bool, typer.Option("--failed", help="List the failed tasks instead, until dismissed.")] = False,
    json: Json = False,
) -> None:
    """List the tasks that are waiting for you, 10 to a page. With --json, it lists them all."""
    if page < 1 or (page > 1 and (everything or failed or json)):
        raise typer.BadParameter("--page counts from 1, and does not go with --all, --failed or --json.")
    if failed:
        _list_failures(json)
        return
    most = None if everything or json else _PAGE + 1  # The last one shows that there is another page.
    waiting = _views_from(partial(views.inbox, skip=(page - 1) * _PAGE, most=most))
    exit_if_json(json, waiting)
    shown = waiting if everything else waiting[:_PAGE]
    for view in shown:
        render.rows([view])
        render.questions(view)
        if view.waiting and view.waiting.message != view.problem:
            render.message(view.waiting)
        render.next_commands(view)
    if len(waiting) > len(shown):
        line(f"More are waiting. See them with `fabr inbox --page {page + 1}` or `fabr inbox --all`.")
    if not waiting:
        line("Nothing is waiting for you." if page == 1 else f"The inbox has no page {page}.")
    if failures := asyncio.run(views.new_failures(workspace_here(), troubles=[])):
        line((f"{counted(len(failures), 'task')} failed.", "red"), " See `fabr inbox --failed`.")


def _list_failures(json: bool) -> None:
    failures = _views_from(views.new_failures)
    exit_if_json(json, failures)
    for view in failures:
        render.rows([view])
        for command in (f'reply {view.id} "…"', f"undo {view.id}", f"dismiss {view.id}"):
            line((f"    fabr {command}", "cyan"))
    if not failures:
        line("No failed task is in the inbox.")


@commands.command(cls=PlainCommand)
def show(task: TaskName, json: Json = False) -> None:
    """Show a todo's record, and what it is waiting for."""
    workspace, todo = lookup(task)
    view, body = asyncio.run(views.view(workspace, todo)), asyncio.run(todos.body_of(workspace, todo))
    if json:
        from fabr.client.tasks import reports  # It is slow to import, and only the JSON has it.

        recalled = asyncio.run(reports.recalled(workspace, todo))
        print_json(vars(view) | vars(reports.report(workspace, todo)) | {"body": body, "recalled": recalled})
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
