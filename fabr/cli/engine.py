"""The commands for the engine."""

import asyncio
import webbrowser
from typing import Annotated

import typer

from fabr.cli.common import Json, TaskName, lookup, workspace_here, workspace_if_any
from fabr.cli.output import at_terminal, line, print_json, say
from fabr.client import doctor as checks
from fabr.client import machine
from fabr.core.errors import FabrError
from fabr.core.text import counted
from fabr.engine import engine
from fabr.home.home import Home

commands = typer.Typer()


@commands.command()
def history(task: TaskName, json: Json = False) -> None:
    """Print a task's page in the Temporal web UI. At a terminal, open it too."""
    workspace, todo = lookup(task)
    url = asyncio.run(machine.history_page(workspace, todo, say))
    if json:
        print_json({"id": todo.id, "workflow_id": workspace.ref(todo.id).key, "url": url})
        return
    line(url)
    if at_terminal():
        webbrowser.open(url)


@commands.command()
def up(
    embedded: Annotated[bool, typer.Option("--embedded", help="Go back from an outside Temporal.")] = False,
    at_login: Annotated[
        bool | None,
        typer.Option("--at-login/--not-at-login", help="Also start it whenever you log in.", show_default=False),
    ] = None,
    json: Json = False,
) -> None:
    """Start the engine in the background, and replace a dead or outdated worker."""
    if at_login is not None:
        machine.at_login(workspace_here(), at_login, say)
    asyncio.run(machine.up(Home.default(), workspace_if_any(), embedded, say))
    status(json)


@commands.command()
def down(json: Json = False) -> None:
    """Stop all that Fabr started in the background. Tasks go on at the next start."""
    stopped = asyncio.run(engine.stop(Home.default()))
    if json:
        print_json({"stopped": stopped})
    else:
        line(f"Stopped {counted(stopped, 'process', 'processes')}." if stopped else "Nothing was running.")


@commands.command()
def status(json: Json = False) -> None:
    """Show what is running."""
    found = machine.status(Home.default(), workspace_if_any())
    if json:
        print_json(found)
        return
    line("Workspace  ", found.workspace or "none here")
    line("Temporal   ", found.temporal_address or "not running")
    if found.temporal_ui:
        line("Its UI     ", found.temporal_ui)
    line("Workers    ", ", ".join(map(str, found.worker_pids)) or "none")


@commands.command()
def worker(json: Json = False) -> None:
    """Run a worker for this workspace in the foreground."""
    from fabr.worker.process import run_in_foreground

    asyncio.run(run_in_foreground(workspace_here(), say))
    if json:
        print_json({"stopped": 1})


@commands.command()
def doctor(json: Json = False) -> None:
    """Check the settings, the key, the model, the records and the engine."""
    results = asyncio.run(checks.examine(Home.default(), workspace_if_any()))
    if json:
        print_json(results)
    else:
        for check in results:
            line(("ok  ", "green") if check.ok else ("FIX ", "red"), f"{check.name:12} ", check.detail)
    if failed := [check.name for check in results if not check.ok]:
        raise FabrError(f"Not all is well: {', '.join(failed)}", "Each line above gives its fix.")
