"""All the todos of a workspace, and which file is the real one where several claim an id."""

import asyncio
import hashlib
import itertools
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Container
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from fabr.core import limits, names
from fabr.core.errors import FabrError, MalformedRecord
from fabr.core.location import WORKSPACE, Location
from fabr.core.status import Status
from fabr.files.folder import Folder
from fabr.files.threads import in_thread
from fabr.ledger.tasks import TaskState
from fabr.records.record import Record
from fabr.todos.record_cache import Fields, RecordCache, is_record_or_backup
from fabr.workspace import sources
from fabr.workspace.workspace import Workspace

_NOT_THE_PERSONS = {".git", ".fabr", ".trash", ".Trash", ".stversions"}
_STATUSES = {str(status): status for status in Status}  # It is much quicker than `Status(text)`.


class Todo(NamedTuple):
    """It is no dataclass, because a listing makes thousands."""

    location: Location
    id: str
    title: str
    status: str  # A Status, unless there is a problem.
    due: date | None = None
    machine: str = ""
    repeat: str = ""  # As typed.
    when: str = ""
    after: tuple[str, ...] = ()
    added_by: str = ""  # The task whose agent wrote it.
    problem: FabrError | None = None
    offline: bool = False  # It is shown as it was last seen.
    duplicate_of: Location | None = None
    copies: tuple[Location, ...] = ()
    lacks_id: bool = False  # Its file has none, so `id` was given to it for its place.

    @classmethod
    def of(cls, state: TaskState) -> "Todo":
        """What the ledger alone knows of it."""
        return cls(state.location, state.ref.task, state.title, state.status)


async def scan(workspace: Workspace, only: str | None = None, troubles: list[FabrError] | None = None) -> list[Todo]:
    """The todos of the workspace and its SSH folders, or of `only` one. `troubles` gets each failure to reach one."""
    places = [WORKSPACE, *workspace.ledger.sources.remote(workspace.id)] if only is None else [only]
    found = await asyncio.gather(*(todos_in(workspace, name, [] if troubles is None else troubles) for name in places))
    return await settled(workspace, [todo for part in found for todo in part])


async def with_id_from(workspace: Workspace, start: str) -> list[Todo]:
    """The local todos whose ids begin so, in any case. It is quicker than `scan` where there are thousands."""
    todos = await settled(workspace, await _local_todos(workspace, start.lower()))
    return [todo for todo in todos if todo.id.lower().startswith(start.lower())]


async def settled(workspace: Workspace, todos: list[Todo]) -> list[Todo]:
    """The todos sorted, each with an id, and with the copies marked."""
    claimants = defaultdict(list)
    for todo in _identified(workspace, todos):
        claimants[todo.id].append(todo)
    sorted_out = []
    for rivals in claimants.values():
        is_alone = len(rivals) == 1 and not names.is_conflict_copy(rivals[0].location.name)
        sorted_out += rivals if is_alone else await _sort_out(workspace, rivals)
    return sorted(sorted_out, key=_place_in_list)


def _place_in_list(todo: Todo) -> tuple[str, list[str], str]:
    *folders, name = todo.location.parts
    return todo.location.source, folders, name.casefold()


def describe(location: Location, data: bytes | OSError) -> Todo:
    """As much as can be read. A record that Fabr cannot use still gets its row."""
    task_id, title, status = "", names.title_of(location.name), "unknown"
    if isinstance(data, OSError):
        problem = FabrError(f"{location}: {data.strerror}", "Check its permissions.")
        return Todo(location, task_id, title, status, problem=problem)
    try:
        record = Record.decode(data)
        status, title = record.status_as_typed or Status.TODO, record.title or title
        task_id = record.id
        status = record.status
        require_watchable(location, record)
        repeat = record.repeat_as_typed if record.checked().repeat else ""
        return Todo(
            location,
            task_id,
            title,
            status,
            due=record.due,
            machine=record.machine,
            repeat=repeat,
            when=record.when.text if record.when else "",
            after=record.after,
            added_by=record.added_by,
        )
    except MalformedRecord as error:
        return Todo(location, task_id, title, status, problem=error.at(location))


def require_watchable(location: Location, record: Record) -> None:
    if location.source and record.when:
        raise MalformedRecord("`when:` cannot watch a folder on another machine", fix="Use `repeat:` there instead.")


def is_record_of(todo: Todo, state: TaskState) -> bool:
    """Whether the file at a task's path is still its record. A broken one, or an old buffer, shows no id."""
    return todo.id == state.ref.task if todo.id else state.status.is_unfinished or todo.problem is not None


def may_hold_todos(folder_name: str) -> bool:
    return folder_name not in _NOT_THE_PERSONS


async def todos_in(workspace: Workspace, source: str, troubles: list[FabrError]) -> list[Todo]:
    """One source's todos as their files describe them. Give them to `settled` next."""
    if source == WORKSPACE:
        return await _local_todos(workspace)
    store = workspace.ledger.sources
    try:
        if source not in await sources.slugs(workspace) or not (await sources.config(workspace, source)).enabled:
            return []
        await sources.opened(workspace, [source])
        folder = workspace.folder_of(Location("", source))
        contents = await _read_all(folder, partial(folder.find, is_record_or_backup, may_hold_todos))
    except FabrError as error:
        troubles.append(error)
        last_seen = store.listing(workspace.id, source).items()
        return [
            describe(Location(path, source), head.encode())._replace(problem=error, offline=True)
            for path, head in last_seen
        ]
    todos, erased = [describe(*content) for content in contents.items()], workspace.ledger.erasures.ids()
    heads = {todo.location.path: _head_of(contents[todo.location]) for todo in todos if todo.id not in erased}
    store.set_listing(workspace.id, source, heads)
    return todos


async def _local_todos(workspace: Workspace, id_start: str = "") -> list[Todo]:
    """It reads only the records that have changed. It may leave out those whose ids do not begin with `id_start`."""
    folder = workspace.folder_of(Location())
    cache = RecordCache(workspace.home.path / "index" / workspace.id, workspace.root, may_hold_todos)

    async def find() -> list[Location]:
        return [Location(path) for path in await in_thread(cache.walk)]

    read = [describe(location, data) for location, data in (await _read_all(folder, find)).items()]
    fresh = {todo.location.path: _fields_of(todo) for todo in read if not todo.problem}
    await in_thread(partial(cache.save, fresh, workspace.ledger.erasures.ids()))
    without_id = [todo.location.path for todo in read if not todo.id]
    without_id += [path for path, fields in cache.unchanged.items() if not fields[0]]
    if any(names.is_conflict_copy(Location(path).name) for path in without_id):
        id_start = ""  # Such a copy takes the id of its original.
    return read + [
        _todo_from(path, *fields)
        for path, fields in cache.unchanged.items()
        if not fields[0] or fields[0].lower().startswith(id_start)
    ]


def _fields_of(todo: Todo) -> Fields:
    due = todo.due.toordinal() if todo.due else 0
    return todo.id, todo.title, str(todo.status), due, todo.machine, todo.repeat, todo.when, todo.after, todo.added_by


def _todo_from(path: str, task_id: str, title: str, status: str, due: int, *rest: Any) -> Todo:
    return Todo(Location(path), task_id, title, _STATUSES[status], date.fromordinal(due) if due else None, *rest)


def _head_of(data: bytes | OSError) -> str:
    with suppress(MalformedRecord):
        return Record.decode(data).head if isinstance(data, bytes) else ""
    return ""


async def _read_all(folder: Folder, find: Callable[[], Awaitable[list[Location]]]) -> dict[Location, bytes | OSError]:
    """Waits for an editor that has renamed `a` to `a~`, and is about to write `a` anew."""
    deadline = time.monotonic() + limits.EDITOR_GAP_SECONDS
    while True:
        found = await find()
        locations = [location for location in found if not location.path.endswith("~")]
        contents = dict(zip(locations, await folder.read_many(locations, limits.RECORD_BYTES + 1), strict=True))
        backed_up = [
            Location(location.path.rstrip("~"), location.source) for location in found if location not in contents
        ]
        gaps = await folder.stat_many([location.parent for location in backed_up if not contents.get(location)])
        vanished = {location for location, data in contents.items() if isinstance(data, FileNotFoundError)}
        is_saving = any(gap and abs(time.time() - gap.modified) < limits.EDITOR_GAP_SECONDS for gap in gaps)
        if not (vanished or is_saving) or time.monotonic() > deadline:
            return {location: data for location, data in contents.items() if location not in vanished}
        await asyncio.sleep(0.05)


def _identified(workspace: Workspace, todos: list[Todo]) -> list[Todo]:
    """Gives an id to each record that has none, without writing to it."""
    if all(todo.id for todo in todos):
        return todos
    states = workspace.ledger.tasks.in_workspace(workspace.id)
    taken = {*states, *(todo.id for todo in todos)}
    last_at = {state.location: state for state in sorted(states.values(), key=lambda state: state.status.is_unfinished)}

    def id_of(todo: Todo) -> str:
        state = last_at.get(todo.location)
        if state and is_record_of(todo, state):
            return state.ref.task
        return todo.id or _provisional_id(workspace.id, todo.location, taken)

    def identified(todo: Todo) -> Todo:
        original = by_place.get(todo.location.parent / names.original_name(todo.location.name), todo)
        return todo._replace(id=id_of(original), lacks_id=True)

    by_place = {todo.location: todo for todo in todos}
    return [todo if todo.id else identified(todo) for todo in todos]


def _provisional_id(workspace_id: str, location: Location, taken: Container[str]) -> str:
    """The same on every listing, so that it can name the todo. The first change to the record saves it."""
    seeds = (f"{workspace_id}/{location}/{attempt}".encode(errors="replace") for attempt in itertools.count())
    ids = (names.new_id(hashlib.sha256(seed).digest()) for seed in seeds)
    return next(candidate for candidate in ids if candidate not in taken)


async def _sort_out(workspace: Workspace, rivals: list[Todo]) -> list[Todo]:
    """The real one is the file that the task ran from, or else the one that looks least like a copy."""
    state = workspace.ledger.tasks.get(workspace.ref(rivals[0].id))

    async def rank(todo: Todo) -> tuple[bool, bool, bool, float]:
        entry = None if todo.offline else await workspace.folder_of(todo.location).stat(todo.location)
        return (
            names.is_conflict_copy(todo.location.name),
            not state or state.location != todo.location,
            todo.location.name != names.file_name(todo.title),
            entry.modified if entry else 0,
        )

    ranks = {todo.location: await rank(todo) for todo in rivals}
    real, *copies = sorted(rivals, key=lambda todo: ranks[todo.location])
    if names.is_conflict_copy(real.location.name):
        original = real.location.parent / names.original_name(real.location.name)
        return [todo._replace(duplicate_of=original) for todo in rivals]
    marked = [todo._replace(duplicate_of=real.location) for todo in copies]
    return [real._replace(copies=tuple(todo.location for todo in copies)), *marked]
