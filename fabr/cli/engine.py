"""The commands for the engine."""

import asyncio
import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from fabr.cli.common import Json, TaskName, lookup, workspace_here, workspace_if_any
from fabr.cli.output import at_terminal, exit_if_json, line, print_json, result, say
from fabr.client import doctor as checks
from fabr.client import engine_control, preferences, whereabouts
from fabr.core.errors import FabrError
from fabr.core.text import counted, one_line
from fabr.engine import engine, webapp
from fabr.engine.ports import LOOPBACK
from fabr.home.home import Home
from fabr.workspace.workspace import Workspace

commands = typer.Typer()

_MOST_HELD_UP = 10


@commands.command()
def history(task: TaskName, json: Json = False) -> None:
    """Print a task's page in the Temporal web UI. At a terminal, open it too."""
    workspace, todo = lookup(task)
    url = asyncio.run(engine_control.history_page(workspace, todo, say))
    exit_if_json(json, {"id": todo.id, "workflow_id": workspace.ref(todo.id).key, "url": url})
    line(url)
    if at_terminal():
        webbrowser.open(url)


@commands.command()
def up(
    embedded: Annotated[bool, typer.Option("--embedded", help="Go back from an outside Temporal.")] = False,
    at_login: Annotated[
        bool | None, typer.Option("--at-login/--not-at-login", help="Also start it whenever you log in.")
    ] = None,
    json: Json = False,
) -> None:
    """Start the engine and the web app in the background, and replace what is dead or outdated."""
    if at_login is not None:
        engine_control.at_login(Home.default(), at_login, say)
    asyncio.run(engine_control.up(Home.default(), workspace_if_any(), embedded, say))
    status(json)


@commands.command()
def down(json: Json = False) -> None:
    """Stop all that Fabr started in the background. Tasks go on at the next start."""
    stopped = asyncio.run(engine.stop(Home.default(), say))
    told = f"Stopped {counted(stopped, 'process', 'processes')}." if stopped else "Nothing was running."
    result(json, {"stopped": stopped}, told)


@commands.command()
def status(json: Json = False) -> None:
    """Show what is running, and which workspaces are away."""
    found = asyncio.run(engine_control.status(Home.default(), workspace_if_any()))
    exit_if_json(json, found)
    line("Workspace  ", found.workspace or "none here")
    line("Temporal   ", found.temporal_address or "not running")
    if found.temporal_ui:
        line("Its UI     ", found.temporal_ui)
    line("Web app    ", found.web_url or "not running")
    line("Workers    ", ", ".join(map(str, found.worker_pids)) or "none")
    for one in found.workspaces:
        if one.away:
            line(("Away       ", "yellow"), one.root)
            for task in one.held_up[:_MOST_HELD_UP]:
                line("           ", f"{task.id}  away  {one_line(task.title)}")
            if len(one.held_up) > _MOST_HELD_UP:
                line("           ", f"and {len(one.held_up) - _MOST_HELD_UP:,} more")
        elif one.root != found.workspace:
            line("Also       ", one.root)


@commands.command()
def worker(json: Json = False) -> None:
    """Run one more worker in the foreground, for all of the home's workspaces."""
    from fabr.worker.process import run_in_foreground

    asyncio.run(run_in_foreground(Home.default(), workspace_if_any(), say))
    if json:
        print_json({"stopped": 1})


@commands.command("open")
def open_app(
    log_out: Annotated[bool, typer.Option("--log-out-others", help="First log out every browser.")] = False,
    json: Json = False,
) -> None:
    """Start the engine, and open the web app in your browser. The printed link logs in one more browser."""
    workspace = workspace_here()
    url = asyncio.run(engine_control.web_app(workspace, say))
    if log_out:
        engine_control.logins(workspace).end_all()
    show_app(workspace, url, json)


def show_app(workspace: Workspace, url: str, json: bool) -> None:
    link = engine_control.login_link(workspace, url)
    result(json, {"url": link, "web_url": url}, link)
    if not json:
        webbrowser.open(engine_control.login_link(workspace, url))


@commands.command()
def web(
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="For a container: what to listen on.")] = LOOPBACK,
    json: Json = False,
) -> None:
    """Serve the web app in the foreground, for all of the home's workspaces."""
    from fabr.web.server import serve

    home, workspace = Home.default(), workspace_if_any()
    place = f"w/{workspace.id}/" if workspace else ""
    if url := webapp.url(home):
        raise FabrError(f"The web app is running already, at {url}{place}", "Stop it with `fabr down`.")
    webapp.register_self(home, port := webapp.choose_port(home))
    say(f"Serving {webapp.url(home)}{place}. Log in with `fabr open`.")
    asyncio.run(serve(home, host, port))
    if json:
        print_json({"stopped": 1})


@commands.command()
def settings(
    name: Annotated[str, typer.Argument(metavar="NAME")] = "",
    value: Annotated[str | None, typer.Argument(metavar="VALUE")] = None,
    json: Json = False,
) -> None:
    """Show the model and the budgets, or store a VALUE in settings.env. An empty one goes back to the default."""
    home = Home.default()
    if name and value is None:
        raise typer.BadParameter("NAME needs a VALUE.")
    if value is not None:
        asyncio.run(preferences.change(home, {name: value}))
    found = preferences.everything(home)
    exit_if_json(json, found)
    for one in found:
        line(f"{one.name:25}", one.value, (f"  ({one.origin})", "dim"))


@commands.command()
def doctor(
    model: Annotated[bool, typer.Option("--model", help="Also make one tiny tool call, which costs a little.")] = False,
    gone: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Stop waiting for a workspace that you have deleted.")
    ] = None,
    json: Json = False,
) -> None:
    """Check the settings, the key, the model, the records, the disks and the engine."""
    if gone:
        whereabouts.give_up(Home.default(), gone)
    results = asyncio.run(checks.examine(Home.default(), workspace_if_any(), model))
    if json:
        print_json(results)
    else:
        for check in results:
            line(("ok  ", "green") if check.ok else ("FIX ", "red"), f"{check.name:12} ", check.detail)
    if failed := [check.name for check in results if not check.ok]:
        raise FabrError(f"These checks failed: {', '.join(failed)}", "Each line above gives its fix.")
