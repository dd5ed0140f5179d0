"""The commands that look back at what was done."""

import asyncio
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from fabr.cli import render, render_work
from fabr.cli.common import Json, TaskName, locate, lookup
from fabr.cli.output import exit_if_json, line, print_json
from fabr.client.files import versions as stored
from fabr.client.tasks import task_history
from fabr.core import charsets
from fabr.core.text import one_line, size

commands = typer.Typer()


@commands.command()
def diff(task: TaskName, json: Json = False) -> None:
    """Show what a task has changed, leaving out what was undone."""
    changes = asyncio.run(task_history.diff(*lookup(task)))
    exit_if_json(json, changes)
    for change in changes:
        origin = f"{change.origin} → " if change.origin else ""
        line((one_line(f"{change.kind} {origin}{change.path}"), "bold"))
        render.diff(change.diff)
    if not changes:
        line("No file is changed.")


@commands.command()
def log(task: TaskName, json: Json = False) -> None:
    """Tell a task's story: each step, tool call and decision."""
    lines = task_history.log(*lookup(task))
    print_json(lines) if json else _print_log(lines)


@commands.command()
def versions(
    path: Annotated[Path, typer.Argument(metavar="PATH")],
    show: Annotated[int | None, typer.Option(metavar="N", help="Print the bytes of version N.")] = None,
    json: Json = False,
) -> None:
    """List the versions of a file that tasks, or you in Fabr, have made or replaced."""
    workspace, location = locate(path)
    if show is not None:
        version = asyncio.run(stored.pick(workspace, location, show))
        with workspace.home.blobs.open(version.digest) as content:
            if json:
                print_json(vars(version) | {"text": _text_of(content.read())})
            elif sys.stdout.isatty():
                line(_text_of(content.read()))
            else:
                shutil.copyfileobj(content, sys.stdout.buffer)
        return
    found = asyncio.run(stored.of(workspace, location))
    exit_if_json(json, found)
    for version in found:
        extent = "freed" if version.size is None else size(version.size)
        mark = "  (as it is now)" if version.current else ""
        when = f"{version.number:3}  {version.at:%Y-%m-%d %H:%M}  "
        line(when, (f"{version.task:10}", "dim"), f"  {extent:>10}  {version.what}", (mark, "green"))
    if not found:
        line(f"Fabr holds no versions of {location}. It keeps only what was changed through Fabr.")


def _text_of(data: bytes) -> str:
    decoded = charsets.decode(data)
    return decoded.text if decoded else f"(not text: {len(data):,} bytes)"


def _print_log(lines: Sequence[task_history.LogLine]) -> None:
    day = None
    for told in lines:
        if told.at.date() != day:
            line((str(day := told.at.date()), "bold"))
        line((f"{told.at:%H:%M:%S}  ", "dim"), *render_work.event_parts(told.kind, told.text))
