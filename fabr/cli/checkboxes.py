"""What `list`, `complete` and `run` do with the checkboxes in notes. They import it only then."""

import asyncio
import gc
from datetime import date
from itertools import groupby

from fabr.cli.common import workspace_here
from fabr.cli.output import Part, exit_if_json, line, say
from fabr.client.notes import checkboxes
from fabr.client.notes.checkboxes import CheckboxView, Library
from fabr.core.dates import describe_due
from fabr.core.location import Location
from fabr.core.text import one_line, shorten
from fabr.todos.catalog import Todo
from fabr.workspace.workspace import Workspace


def show(folder: Location, everything: bool, json: bool) -> None:
    gc.disable()  # As in the list of todos.
    library = Library(workspace_here())
    listed = asyncio.run(checkboxes.listed(library, folder, everything))
    for notice in listed.notices:
        say(notice)
    exit_if_json(json, listed.found)
    for path, views in groupby(listed.found, lambda view: view.path):
        line((one_line(path), "bold"))
        for view in views:
            line("  ", *_row(view))
    if not listed.found:
        line("No open checkboxes.")


def complete(checkbox_id: str, json: bool) -> None:
    ticked = asyncio.run(checkboxes.complete(Library(workspace_here()), checkbox_id))
    view = ticked.checkbox
    exit_if_json(json, vars(view) | {"next_due": ticked.next_due})
    line(f"[{view.status}] ", (shorten(view.title, 200), "bold"), (f"  {one_line(view.path)}:{view.line}", "dim"))
    if ticked.next_due:
        line(f"It repeats, so its line stays open, and has moved on to {ticked.next_due}.")


def todo_for(checkbox_id: str) -> tuple[Workspace, Todo, bool]:
    workspace = workspace_here()
    return workspace, *asyncio.run(checkboxes.todo_for(Library(workspace), checkbox_id))


def handed_todo(checkbox_id: str) -> tuple[Workspace, Todo]:
    workspace = workspace_here()
    return workspace, asyncio.run(checkboxes.handed_todo(Library(workspace), checkbox_id))


def _row(view: CheckboxView) -> list[Part]:
    parts: list[Part] = [(view.id, "dim"), f"  [{view.status}] ", shorten(view.title, 80)]
    if view.bad_date:
        parts.append((f"  not a date: {shorten(view.bad_date, 40)}", "red"))
    elif view.due and view.is_open:
        told = f"scheduled {view.due}" if view.is_scheduled else describe_due(view.due, date.today())
        parts.append((f"  {told}", "red" if view.due <= date.today() else "dim"))
    if view.repeat:
        parts.append((f"  {shorten(view.repeat, 60)}", "dim"))
    if view.todo:
        parts.append((f"  handed over as {view.todo}", "cyan"))
    return parts
