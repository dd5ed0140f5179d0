"""The commands that erase a task, and that back up and restore the home."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from fabr.cli.common import Json, TaskName, lookup, workspace_here, workspace_if_any
from fabr.cli.output import at_terminal, line, result, say
from fabr.client import backups, engine_control
from fabr.client.tasks import erasure
from fabr.core.errors import FabrError, Missing
from fabr.core.text import counted, one_line
from fabr.home.home import Home
from fabr.system.disk import expanded
from fabr.workspace.workspace import Workspace

commands = typer.Typer()

_LISTED = 20


@commands.command()
def erase(
    task: TaskName,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first. A script is never asked.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show what would be lost.")] = False,
    json: Json = False,
) -> None:
    """Remove all that Fabr and Temporal hold of a task, for good. Your files and its record stay."""
    workspace, task_id = _task_to_erase(task)
    loss = erasure.survey(workspace, task_id)
    if not json:
        _show(loss)
    if not dry_run:
        if at_terminal() and not (yes or json):
            typer.confirm("Erase it?", abort=True)
        asyncio.run(erasure.erase(workspace, task_id, say))
    result(json, vars(loss) | {"erased": not dry_run}, "Nothing was erased." if dry_run else f"Erased {task_id}.")


@commands.command()
def backup(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER")],
    with_keys: Annotated[
        bool, typer.Option("--with-keys", help="Also copy your keys, in plain text, and the data bank.")
    ] = False,
    restore: Annotated[bool, typer.Option("--restore", help="Put the backup in FOLDER back.")] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="With --restore, replace what the home holds.")] = False,
    json: Json = False,
) -> None:
    """Copy Fabr's own state, of all workspaces, to a new FOLDER. The engine may be running."""
    if restore:
        _restore(backups.read(expanded(folder)), yes, json)
        return
    made = asyncio.run(backups.make(Home.default(), expanded(folder), with_keys))
    keys = "It holds your keys in plain text." if with_keys else "It holds no keys and no data bank."
    result(json, made, f"Backed up to {made.path}. {keys}")


def _restore(found: backups.Backup, yes: bool, json: bool) -> None:
    home = Home.default()
    if not yes and backups.would_replace(home, found):
        lost = f"Changes made since {found.made_at} can then not be undone, and files trashed since are gone for good"
        warning = f"This replaces what {home.path} holds. {lost}"
        if json or not at_terminal():
            raise FabrError(warning, "Add --yes, or set FABR_HOME to a new folder.")
        typer.confirm(f"{warning}. Go on?", abort=True)
    was_up = bool(asyncio.run(engine_control.status(home, None)).worker_pids)
    home = asyncio.run(backups.restore(home, found, say))
    if was_up:
        asyncio.run(engine_control.up(home, workspace_if_any(), False, say))
    told = (
        f"Restored the backup of {found.made_at}. Unused grants and lasting approvals have ended, "
        "and a task that was at work asks for its plan's approval again."
    )
    result(json, found, told, "" if was_up else " `fabr up` goes on with the tasks.")
    if found.to_approve and not json:
        line(("Approve again what you still want:", "bold"))
        for approval in found.to_approve:
            line("    ", one_line(approval))


def _task_to_erase(name: str) -> tuple[Workspace, str]:
    try:
        workspace, todo = lookup(name)
    except Missing:  # An erase that was cut short may have left nothing else to find the task by.
        if name not in (workspace := workspace_here()).ledger.erasures.ids():
            raise
        return workspace, name
    if todo.duplicate_of:
        raise FabrError(f"{todo.location} is a copy of {todo.duplicate_of}", "To erase the task, name that one.")
    return workspace, todo.id


def _show(loss: erasure.Loss) -> None:
    occurrences = f" and its {counted(len(loss.occurrences), 'occurrence')}" if loss.occurrences else ""
    line(f"This erases the transcripts, revisions, versions, history and memory entries of {loss.id}{occurrences}.")
    if loss.cancels:
        line("It has not ended, so it is cancelled first.")
    lost = [*loss.changes, *(f"the commit {commit}" for commit in loss.commits)]
    line(("These can then no longer be undone:" if lost else "It has no change left that could be undone.", "bold"))
    for change in lost[:_LISTED]:
        line("    ", one_line(change))
    if len(lost) > _LISTED:
        line(f"    and {len(lost) - _LISTED:,} more")
    if loss.records:
        more = ", and so do those of its occurrences" if loss.occurrences else ""
        line(f"Your files stay as they are. The record {one_line(loss.records[0])} stays too{more}.")
