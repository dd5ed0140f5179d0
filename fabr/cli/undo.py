"""The commands that take changes back, and that free the disk space of old versions."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from fabr.cli.common import Json, TaskName, locate, lookup, workspace_here
from fabr.cli.output import at_terminal, exit_if_json, line, result
from fabr.client.files import space as storage
from fabr.client.files import task_undo, versions
from fabr.core import limits, names
from fabr.core.errors import FabrError, Missing
from fabr.core.text import counted, one_line, size
from fabr.home.home import Home

commands = typer.Typer()
DryRun = Annotated[bool, typer.Option("--dry-run", help="Only show what would happen.")]

_LISTED = 100


@commands.command()
def undo(
    task: TaskName,
    patterns: Annotated[list[str] | None, typer.Argument(metavar="GLOB...")] = None,
    round_number: Annotated[
        int | None, typer.Option("--round", metavar="N", help="Only this round's. The first reply begins round 2.")
    ] = None,
    dry_run: DryRun = False,
    json: Json = False,
) -> None:
    """Take back a task's changes, or those that match a GLOB from its folder. Your later edits stay."""
    report(asyncio.run(task_undo.undo(*lookup(task), patterns or [], dry_run, round_number)), "undo", json)


@commands.command()
def restore(
    what: Annotated[str, typer.Argument(metavar="TASK-or-PATH")] = "",
    which: Annotated[list[str] | None, typer.Argument(metavar="GLOB...-or-VERSION")] = None,
    dry_run: DryRun = False,
    json: Json = False,
) -> None:
    """Take back the last undo, or a TASK's. With a PATH, put back a VERSION of that file, or else the one before."""
    which = which or []
    if what and not names.is_record(what) and asyncio.run(versions.of(*locate(Path(what)))):
        _restore_file(Path(what), which, dry_run, json)
        return
    if not what:
        report(asyncio.run(task_undo.restore_last(workspace_here(), dry_run)), "restore", json)
        return
    try:
        found = lookup(what)
    except Missing:
        cause = f"`{what}` is not a task, and Fabr holds no versions of such a file"
        raise FabrError(cause, "See `fabr list --all`.") from None
    report(asyncio.run(task_undo.restore(*found, which, dry_run)), "restore", json)


@commands.command()
def space(
    free: Annotated[bool, typer.Option("--free", help="Delete the old ones for good.")] = False,
    days: Annotated[
        int, typer.Option("--older-than", metavar="DAYS", min=0, max=100_000, help="What counts as old.")
    ] = limits.KEPT_DAYS,
    json: Json = False,
) -> None:
    """Show the disk space that versions of files take, in all workspaces, and free it."""
    home = Home.default()
    found = asyncio.run(storage.survey(home, days))
    if not json:
        line(f"Fabr holds {counted(found.versions, 'version')} of files, in {size(found.bytes)}.")
        old = f"{found.old_versions:,} of them, in {size(found.old_bytes)},"
        line(f"{old} were never used, or are over {counted(days, 'day')} old and belong to no unfinished task.")
    question = "Free these? Their changes can then never be undone."
    if free and found.old_versions and (json or not at_terminal() or typer.confirm(question)):
        found = asyncio.run(storage.survey(home, days, free=True))
    exit_if_json(json, found)
    if found.freed:
        line(f"Freed {size(found.old_bytes)}.")
    elif found.old_versions and not free:
        line(("fabr space --free" if days == limits.KEPT_DAYS else f"fabr space --free --older-than {days}", "cyan"))


def _restore_file(path: Path, which: list[str], dry_run: bool, json: bool) -> None:
    if len(which) > 1 or not all(word.isdecimal() and len(word) < 10 for word in which):
        raise FabrError("A version is one number", f"See them with `fabr versions {path}`.")
    workspace, location = locate(path)
    action = versions.pick if dry_run else versions.restore
    version = asyncio.run(action(workspace, location, int(which[0]) if which else None))
    told = f"{location} {'would be' if dry_run else 'is now'} version {version.number}, {version.what}."
    result(json, {"path": str(location), "version": version.number, "dry_run": dry_run}, told)


def report(undone: task_undo.Undone, verb: str, json: bool) -> None:
    exit_if_json(json, undone)
    if undone.changes:
        line((f"The {verb} would:" if undone.dry_run else f"The {verb} has:", "bold"))
    shown = undone.steps if undone.dry_run else undone.changes[:_LISTED]
    for change in shown:
        line("    ", one_line(change))
    if len(undone.changes) > len(shown):
        line(f"    and {len(undone.changes) - len(shown):,} more")
    for path in undone.merged:
        line(f"Later edits stay in {one_line(path)}.")
    for path in undone.superseded:
        line(f"{one_line(path)} needs no change, because a later change has replaced this one.")
    for left in undone.left:
        line((f"Left alone: {one_line(left.path)}, because {left.why}.", "yellow"))
    if not (undone.changes or undone.left or undone.superseded):
        line(f"There is nothing to {verb}.")
    elif undone.changes and not undone.dry_run and verb == "undo":
        line(("To take this back: fabr restore", "dim"))
    if undone.suspended:
        line(f"The task {'would be' if undone.dry_run else 'is'} suspended. `fabr resume {undone.id}` goes on with it.")
