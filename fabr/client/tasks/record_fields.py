"""Changing one part or one field of a record, as an editor would."""

import itertools
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from enum import StrEnum
from functools import partial

from fabr.client.files import file_actions
from fabr.client.notes.library import Library
from fabr.client.tasks import controls, todos, views
from fabr.client.tasks.guards import noticed, tidy
from fabr.core import limits, names
from fabr.core.cron import after_move
from fabr.core.dates import checked_due
from fabr.core.errors import FabrError, Outdated, blaming
from fabr.core.location import Location
from fabr.core.merge import Conflict, merge
from fabr.core.protocol import Step
from fabr.core.status import Status
from fabr.core.text import line_ending, with_endings
from fabr.files.folder import ChangedMeanwhile
from fabr.notes.link_updates import Unlinkable
from fabr.records.record import Record
from fabr.records.sections import Section
from fabr.tasks.task import Task
from fabr.todos import catalog, record_store
from fabr.todos.catalog import Todo
from fabr.todos.dependencies import Order
from fabr.workspace import secrets
from fabr.workspace.workspace import Workspace


class Part(StrEnum):
    RECORD = "Record"
    NOTES = "Notes"
    CONTEXT = "Context"
    DEFINITION = "Definition"
    PLAN = "Plan"
    EXECUTION = "Execution"
    EVALUATION = "Evaluation"


class Clash(Outdated):
    def __init__(self) -> None:
        super().__init__("The same lines were changed on disk while you typed", "Choose which text to keep.")


def parts_of(record: Record) -> dict[Part, str]:
    return {Part.NOTES: record.notes} | {Part(one): record.section(one) for one in Section if one in record.present}


def is_open(task: Task | None, part: Part) -> bool:
    """Whether a part may be edited. The plan may not while it is carried out, because the contract is fixed."""
    state = task.state if task else None
    is_carried_out = state and state.status.has_workflow and state.checkpoint.step.number >= Step.EXECUTE.number
    return not is_carried_out or part in (Part.RECORD, Part.NOTES)


async def save_text(workspace: Workspace, todo: Todo, part: Part, base: str, text: str) -> None:
    """`text` was edited from `base`. What has changed on disk since then is kept, or else it raises Clash."""

    def edited(record: Record) -> Record:
        if not is_open(views.task_of(workspace, todo), part):
            raise FabrError("The agent has begun to carry out the plan", "Suspend the task to change its plan.")
        merged = _merged(base, parts_of(record).get(part, ""), text).strip("\n")
        changed = record.with_notes(merged) if part is Part.NOTES else record.with_section(Section(part), merged)
        if parts_of(changed.checked()) != parts_of(record) | ({part: merged} if changed != record else {}):
            raise FabrError("That text would begin or swallow another section", "Check its headings and code fences.")
        return changed

    text = _masked(workspace, text, base)
    if part is Part.RECORD:
        await _save_whole(workspace, todo, base, text)
    else:
        await _save(workspace, todo, edited)


async def retitle(library: Library, todo: Todo, title: str) -> None:
    """A file that was named after the old title takes the new one, unless a link to it could not hold that name."""
    workspace = library.workspace
    title, old = names.checked_title(_masked(workspace, title)), todo.location
    await name_by_id(workspace, todo)
    await _save(workspace, todo, lambda record: record.with_field("title", title))
    if _is_named_after_title(todo):
        with suppress(Unlinkable):
            await file_actions.move(library, old, await free_place(workspace, todo, old.parent, title))


async def free_place(workspace: Workspace, todo: Todo, folder: Location, new_title: str = "") -> Location:
    """Where the record could be in a folder. It gets a number only where another file has its name."""
    old = todo.location
    stem = new_title or (todo.title if _is_named_after_title(todo) else names.title_of(old.name))
    numbered = (names.file_name(stem, copy) for copy in itertools.count(1))
    candidates = itertools.chain([] if _is_named_after_title(todo) else [old.name], numbered)
    taken = await file_actions.taken_in(workspace, folder) - {old.folded}
    return next(folder / name for name in candidates if (folder / name).folded not in taken)


def _is_named_after_title(todo: Todo) -> bool:
    stem = names.title_of(names.file_name(todo.title))
    return bool(re.fullmatch(rf"{re.escape(stem)}( \d+)?", names.title_of(todo.location.name)))


async def set_fields(workspace: Workspace, todo: Todo, fields: Mapping[str, str | date | None]) -> None:
    """In one save, because a repeat and its due day go together. An empty value takes its key out."""

    def edited(record: Record) -> Record:
        if isinstance(day := fields.get("due"), date) and "repeat" not in fields:
            record = _keeping_its_series(record, day)
        for key, value in fields.items():
            checked = checked_due(value) if isinstance(value, date) else value
            record = record.with_field(key, checked) if checked else record.without_field(key)
        return record

    alone = edited(Record()).checked()  # So that a fault is not blamed on a line of the file.
    catalog.require_watchable(todo.location, alone)
    await _save(workspace, todo, edited)


def _keeping_its_series(record: Record, moved_to: date) -> Record:
    with suppress(FabrError, ValueError):  # The new date may be what mends the record.
        if record.status is Status.TODO and record.due and (typed := record.repeat_as_typed):
            repeat = after_move(typed, record.due, moved_to)
            return record if repeat == typed else record.with_field("repeat", repeat)
    return record


async def set_after(workspace: Workspace, todo: Todo, named: Sequence[str]) -> None:
    """A todo that is new to the list is named by its id."""
    added = [await todos.find_or_titled(workspace, name, workspace.root) for name in named if name not in todo.after]
    await todos.save_ids(workspace, added)
    listed = [*(name for name in named if name in todo.after), *(earlier.id for earlier in added)]
    await _save(workspace, todo, lambda record: record.with_after(listed))


async def save_id(workspace: Workspace, todo: Todo) -> None:
    """Gives a todo an id once the person starts editing it, so that the edit follows it through a rename."""
    if todo.lacks_id and not todo.problem:
        async with workspace.record_lock(todo.id):
            await controls.save(workspace, todo, lambda now: now if now.id else now.with_field("id", todo.id))


async def reopen(workspace: Workspace, todo: Todo) -> None:
    if views.status_of(workspace, todo := await noticed(workspace, todo)) in (Status.DONE, Status.CANCELLED):
        await _save(workspace, todo, lambda record: record.with_status(Status.TODO))


async def add_note(workspace: Workspace, todo: Todo, line: str) -> None:
    await _save(workspace, todo, lambda record: record.with_notes(f"{record.notes}\n\n{line}".strip("\n")))


async def remove_note(workspace: Workspace, todo: Todo, line: str) -> None:
    def without(record: Record) -> Record:
        notes, count = re.subn(rf"\n{{0,2}}^{re.escape(line)}$", "", record.notes, count=1, flags=re.MULTILINE)
        if not count:
            raise FabrError("That line of the todo's notes has been changed since", "Take it out yourself.")
        return record.with_notes(notes.strip("\n"))

    await _save(workspace, todo, without)


async def _save(workspace: Workspace, todo: Todo, edit: record_store.Edit) -> None:
    async with workspace.record_lock(todo.id):
        await controls.save(workspace, todo, lambda record: edit(record.with_identity(todo.id, todo.title)).checked())
    await _take_effect(workspace, todo)


async def _save_whole(workspace: Workspace, todo: Todo, base: str, text: str) -> None:
    folder = workspace.folder_of(todo.location)
    async with workspace.record_lock(todo.id):
        with blaming(todo.location):
            now = Record.decode(await folder.read(todo.location, limits.RECORD_BYTES + 1))
            merged = _merged(base, with_endings(now.text, "\n"), text)
            content = Record(with_endings(merged, line_ending(now.text))).checked().encode()
        try:
            await record_store.overwrite(workspace, todo.location, now.encode(), content)
        except ChangedMeanwhile:
            raise FabrError(f"{todo.location} is being changed just now", "Try again.") from None
    await _take_effect(workspace, todo)


async def _take_effect(workspace: Workspace, todo: Todo) -> None:
    if views.task_of(workspace, todo):
        await tidy(workspace, await noticed(workspace, todo, typing=False))


async def name_by_id(workspace: Workspace, todo: Todo) -> bool:
    """Puts the todo's id into each `after:` that names it by a title or file that will change. True if one did."""
    order = Order(workspace, everything := await catalog.scan(workspace, todo.location.source))
    was_named = False
    for later in (one for one in everything if one.after and not one.problem and not one.duplicate_of):
        listed = [todo.id if [one.id for one in order.named(name)] == [todo.id] else name for name in later.after]
        if tuple(listed) != later.after:
            await _save(workspace, later, partial(Record.with_after, earlier=listed))
            was_named = True
    return was_named


def _masked(workspace: Workspace, typed: str, base: str = "") -> str:
    """Masks secrets in the lines that the person added or changed."""
    with suppress(FabrError):  # A plain todo must not need the keyring.
        mask, old = secrets.mask_of(workspace.home), set(base.split("\n"))
        return "\n".join(line if line in old else mask(line) for line in typed.split("\n"))
    return typed


def _merged(base: str, on_disk: str, typed: str) -> str:
    try:
        return merge(base, on_disk, with_endings(typed, "\n"))
    except Conflict:
        raise Clash from None
