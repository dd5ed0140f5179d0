"""Opening a record in the person's editor."""

import asyncio
import os
import shlex
import subprocess
from pathlib import Path

import typer

from fabr.cli.common import Json, TaskName, lookup
from fabr.cli.output import exit_if_json, say
from fabr.client.tasks import external_editor, todos, views
from fabr.client.tasks.guards import noticed
from fabr.core.errors import FabrError

commands = typer.Typer()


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
