"""The commands that hand a todo to the agent, and wait for it."""

import asyncio
import math
from pathlib import Path
from typing import Annotated, Literal

import typer

from fabr.cli import first_run, render, render_work
from fabr.cli import follow as terminal
from fabr.cli.common import (
    Ask,
    InFolder,
    Json,
    OwnModel,
    TaskName,
    TaskOrTitle,
    lookup,
    where_it_runs,
    workspace_for,
    workspace_here,
)
from fabr.cli.output import at_terminal, exit_if_json, line, print_json, say
from fabr.client import engine_control
from fabr.client.tasks import controls, reports, task_watch, todos, views
from fabr.core import names
from fabr.core.status import Status
from fabr.core.text import one_line
from fabr.tasks.arrivals import handover
from fabr.workspace import approved_folders, folder_marks

commands = typer.Typer()
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Approve a plan that needs only its folder and budget.")]


@commands.command()
def run(
    task: TaskOrTitle,
    folder: InFolder = Path(),
    ask: Ask = False,
    yes: Yes = False,
    model: OwnModel = None,
    detach: Annotated[bool, typer.Option("--detach", help="Start it and return.")] = False,
    json: Json = False,
) -> None:
    """Hand a todo or a checkbox to the agent and follow it. At a terminal, it asks what it needs; Ctrl-C detaches."""
    names.checked_title(task)
    added = False
    if names.is_record(task):
        workspace, todo = lookup(task)
    elif names.is_checkbox_id(task):
        from fabr.cli import checkboxes  # Todos do without the parser of notes.

        workspace, todo, added = checkboxes.todo_for(task)
    else:
        workspace, location = workspace_for(folder)
        todo, added = asyncio.run(todos.find_or_add(workspace, task, Path.cwd(), location))
        workspace, todo = where_it_runs(workspace, todo)
    if added and not json:
        line(f"Added {todo.location}  ", (todo.id, "dim"))
    if at_terminal() and not json:
        view = asyncio.run(views.view(workspace, todo))
        if not detach:
            terminal.come_back(workspace, todo, view, yes)
        if not (model or view.model) and engine_control.health(workspace).lacks_key:
            first_run.set_up_model(workspace.home)
    after = task_watch.latest_event(workspace, todo)
    was = views.task_of(workspace, todo)
    is_new = not (was and was.state.status.is_managed)
    asyncio.run(controls.run(workspace, todo, say, ask, model, yes))
    if not (json or detach):
        terminal.finish(terminal.follow(workspace, todo, terminal.ask if at_terminal() else None, after))
        return
    if (task_now := views.task_of(workspace, todo)) and is_new and todo.when:  # Following it would tell this.
        say(handover.first_run_line(todo.when, handover.given_to(task_now) or []))
    if not detach:
        asyncio.run(task_watch.wait(workspace, todo, math.inf, say))
    view = asyncio.run(views.current(workspace, todo))
    print_json(view) if json else render.headline(view)
    if not detach:
        terminal.finish(view)


@commands.command()
def wait(
    task: TaskName,
    timeout: Annotated[float | None, typer.Option(metavar="S", min=0, help="Give up after S seconds.")] = None,
    json: Json = False,
) -> None:
    """Wait until a task needs you, or ends."""
    workspace, todo = lookup(task)
    asyncio.run(task_watch.wait(workspace, todo, math.inf if timeout is None else timeout, say))
    view = asyncio.run(views.current(workspace, todo))
    exit_if_json(json, view)
    render.headline(view)
    if view.status in (Status.DONE, Status.FAILED, Status.NEEDS_REVIEW) and views.task_of(workspace, todo):
        render_work.outcome(view, reports.report(workspace, todo))
    if view.waiting:
        render.request(view.waiting)
        render.questions(view)
        render.next_commands(view)


@commands.command("auto-approve")
def auto_approve(
    setting: Annotated[Literal["on", "off"] | None, typer.Argument(metavar="on|off")] = None,
    folder: Annotated[Path, typer.Option("--in", metavar="FOLDER", help="It holds in and below this folder.")] = Path(),
    json: Json = False,
) -> None:
    """Treat every task in and below a folder as if it were run with --yes. With no argument, list such folders."""
    workspace, location = workspace_for(folder) if setting else (workspace_here(), None)
    if location:
        approved_folders.switch(workspace, location, setting == "on")
    found = approved_folders.listed(workspace)
    exit_if_json(json, list(map(str, found)))
    for approved in found:
        line(f"Plans are approved in advance for {one_line(folder_marks.named(approved))}")
    if not found:
        line("Plans wait for your approval in every folder.")


@commands.command()
def demo(
    live: Annotated[bool, typer.Option("--live", help="Use your model and key, not the recording.")] = False,
    web: Annotated[bool, typer.Option("--web", help="Try it in the web app, until you press Ctrl-C.")] = False,
    json: Json = False,
) -> None:
    """Run a task on a copy of a sample workspace. It needs no key."""
    from fabr.cli.demo import run_demo, serve_demo

    (serve_demo if web else run_demo)(live, json)
