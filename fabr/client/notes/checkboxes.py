"""The checkboxes in the workspace's notes: listing them, ticking one, and handing one to the agent."""

import textwrap
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date

from fabr.client.notes import note_actions
from fabr.client.notes.library import Library as Library
from fabr.client.tasks import controls, todos
from fabr.core import names
from fabr.core.dates import checked_due
from fabr.core.errors import FabrError, Missing
from fabr.core.location import Location
from fabr.core.status import Command, Status
from fabr.core.text import counted, lines_of
from fabr.ledger.handed_checkboxes import Handed
from fabr.notes import checkbox_repeats
from fabr.notes.checkbox_fields import Fields
from fabr.tasks import checkbox_lines
from fabr.tasks.checkbox_lines import Line, Lines
from fabr.tasks.record_locator import RecordGone
from fabr.todos.catalog import Todo
from fabr.workspace import user_edits
from fabr.workspace.workspace import Workspace


@dataclass(frozen=True)
class CheckboxView:
    id: str
    title: str
    path: str
    line: int  # From 1.
    status: str  # What stands between its brackets.
    is_open: bool
    due: date | None
    is_scheduled: bool  # Whether `due` is its scheduled date, because it has no other.
    bad_date: str | None  # What stands in the place of its date, if that is no date.
    repeat: str | None
    todo: str | None  # The id of the todo that it was handed over as.


@dataclass(frozen=True)
class Checkboxes:
    found: list[CheckboxView]
    notices: list[str]  # What was left out, and why.


@dataclass(frozen=True)
class Ticked:
    checkbox: CheckboxView
    next_due: date | None  # If it repeats, the date that it has moved on to.
    next_id: str | None = None  # And its id from now on.


async def listed(library: Library, folder: Location | None = None, closed_too: bool = False) -> Checkboxes:
    """By note, and in each by line."""
    if folder and folder.source:
        raise FabrError(f"{folder} is in a source", "Checkboxes are listed only in the workspace's own notes.")
    workspace, vault = library.workspace, await library.vault()
    prefix = f"{folder.path}/" if folder and folder.path else ""
    lines = await Lines.of(workspace, vault)
    todo_ids, views, filtered = _todo_ids(workspace, lines), [], Counter[str]()
    for line in lines.all:
        if not line.path.startswith(prefix) or not (closed_too or line.is_open):
            continue
        if line.rules.global_filter in line.box.text:
            views.append(_view(line, await _todo(workspace, todo_ids.get(line.id))))
        else:
            filtered[line.rules.global_filter] += 1
    unread = [f"{path} was not read: {why}." for path, why in vault.unread.items() if path.startswith(prefix)]
    left_out = [
        f"The Tasks plugin's global filter `{text}` leaves out {counted(count, 'line')}."
        for text, count in filtered.items()
    ]
    return Checkboxes(views, lines.problems + unread + left_out)


async def dated(library: Library) -> Checkboxes:
    """The open ones that have a day."""
    everything = await listed(library)
    undated = [
        f"“{view.title}” in {view.path}: {view.bad_date} is not a date. Write it as YYYY-MM-DD."
        for view in everything.found
        if view.bad_date
    ]
    return Checkboxes([view for view in everything.found if view.due], undated + everything.notices)


async def complete(library: Library, checkbox_id: str) -> Ticked:
    """If the agent has it, the agent stops, and its todo is done too. One that repeats moves on, and stays open."""
    workspace = library.workspace
    line, todo = await _find(library, await _look(library), checkbox_id)
    view, next_due, moved_text = _view(line, todo), None, ""
    if not line.is_open:
        return Ticked(view, None)
    if checkbox_repeats.comes_back(line.box.fields):
        moved = Fields.of(moved_text := checkbox_repeats.moved_on(line.box.text, date.today()))
        next_due = moved.due or moved.day("start")
    async with workspace.applier.turn():
        await user_edits.make(workspace, await checkbox_lines.ticking(workspace, line))
    if todo and todo.status not in (Status.DONE, Status.CANCELLED):
        workspace.ledger.handed_checkboxes.remove(workspace.ref(todo.id))  # Its end has nothing left to tick.
        await controls.stop(workspace, todo, Command.COMPLETE)
    next_id = await _id_once_changed(library, line, moved_text) if next_due else None
    return Ticked(replace(view, status=line.rules.done_status, is_open=False), next_due, next_id)


async def reopen(library: Library, checkbox_id: str) -> None:
    workspace = library.workspace
    line, _ = await _find(library, await _look(library), checkbox_id)
    async with workspace.applier.turn():
        await user_edits.make(workspace, await checkbox_lines.unticking(workspace, line))


async def reschedule(library: Library, checkbox_id: str, due: date) -> str:
    """Its other dates keep their distance from that one. Returns the id that it then has."""
    workspace = library.workspace
    line, _ = await _find(library, await _look(library), checkbox_id)
    if not (was := line.box.fields.due):
        raise FabrError(f"That checkbox in {line.path} has no date", "Write one in the note.")
    shift = checked_due(due) - was
    if shift:
        async with workspace.applier.turn():
            await user_edits.make(workspace, await checkbox_lines.moving(workspace, line, shift))
    return await _id_once_changed(library, line, checkbox_repeats.moved_by(line.box.text, shift))


async def todo_for(library: Library, checkbox_id: str) -> tuple[Todo, bool]:
    """The todo that stands for a checkbox, and whether it was made just now. `controls.run` starts it."""
    workspace = library.workspace
    async with workspace.applier.turn():  # So that two requests make one todo.
        vault = await library.vault()
        lines = await Lines.of(workspace, vault)
        line, todo = await _find(library, lines, checkbox_id)
        if todo:
            return todo, False
        if not line.is_open:
            raise FabrError(f"That checkbox in {line.path} is not open", "Untick it first.")
        checkbox_lines.require_plain_name(line.path)
        box = line.box
        below = lines_of(vault.notes[line.path].lines(box.line + 1, box.end))
        text = line.rules.without_filter(box.text) + "\n" + textwrap.dedent("\n".join(map(_unquoted, below)))
        names.checked_title(_title(line))
        todo = await note_actions.make_todo(library, Location(line.path), text)
        workspace.ledger.handed_checkboxes.add(lines.as_handed(line, workspace.ref(todo.id)))
        return todo, True


async def handed_todo(library: Library, checkbox_id: str) -> Todo:
    line, todo = await _find(library, await _look(library), checkbox_id)
    if not todo:
        fix = f"Tick it with `fabr complete {checkbox_id}`, or hand it to the agent with `fabr run {checkbox_id}`."
        raise Missing(
            f"{checkbox_id} is a checkbox in {line.path}, and has no todo",
            fix,
            in_app="Tick it, or hand it to the agent.",
        )
    return todo


async def _look(library: Library) -> Lines:
    return await Lines.of(library.workspace, await library.vault())


async def _id_once_changed(library: Library, line: Line, text: str) -> str:
    """A line's dates are part of its id. If it has changed yet again, the old id leads to the usual refusal."""
    alike = [one for one in (await _look(library)).all if (one.path, one.box.text) == (line.path, text)]
    return min(alike, key=lambda one: abs(one.box.line - line.box.line), default=line).id


async def _find(library: Library, lines: Lines, checkbox_id: str) -> tuple[Line, Todo | None]:
    """With the todo that it was handed over as."""
    matching = [line for line in lines.all if line.id == checkbox_id]
    if len(matching) != 1:
        cause = f"No checkbox has the id `{checkbox_id}`. Its line may have changed, or its note's name"
        raise Missing(cause, "See them with `fabr list --checkboxes`.", in_app="Look at the list again.")
    return matching[0], await _todo(library.workspace, _todo_ids(library.workspace, lines).get(checkbox_id))


async def _todo(workspace: Workspace, todo_id: str | None) -> Todo | None:
    """None if the person has deleted it."""
    if todo_id:
        with suppress(Missing):
            todo = await todos.find(workspace, todo_id, workspace.root)
            if not isinstance(todo.problem, RecordGone):
                return todo
    return None


def _todo_ids(workspace: Workspace, lines: Lines) -> dict[str, str]:
    """By the id of each checkbox that was handed over, its last todo."""
    todo_ids = {}
    for handed in workspace.ledger.handed_checkboxes.in_workspace(workspace.id):
        line = lines.find(handed)
        if line and not _is_new_work(workspace, line, handed):
            todo_ids[line.id] = handed.todo
    return todo_ids


def _is_new_work(workspace: Workspace, line: Line, handed: Handed) -> bool:
    """A line that is open again after its todo was done is new work, whether the person or an undo opened it."""
    if handed.settled_in is None or not line.is_open:
        return False
    state = workspace.ledger.tasks.get(workspace.ref(handed.todo))
    return not state or state.status is Status.DONE


def _view(line: Line, todo: Todo | None) -> CheckboxView:
    fields = line.box.fields
    return CheckboxView(
        id=line.id,
        title=_title(line),
        path=line.path,
        line=line.box.line + 1,
        status=line.box.status,
        is_open=line.is_open,
        due=fields.due,
        is_scheduled=bool(fields.due) and not fields.value("due"),
        bad_date=fields.bad_date or None,
        repeat=fields.value("repeat") or None,
        todo=todo.id if todo else None,
    )


def _title(line: Line) -> str:
    return line.rules.without_filter(line.box.fields.title)


def _unquoted(line: str) -> str:
    """Spaces take the place of a quote's marks, so that the items keep their depth."""
    rest = line.lstrip(" \t>")
    return line[: len(line) - len(rest)].replace(">", " ").expandtabs(4) + rest.rstrip()
