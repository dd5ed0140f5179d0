"""Making todos and finding them. None of this needs the engine or a key."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import date
from functools import partial
from pathlib import Path

from fabr.core import limits, names
from fabr.core.dates import checked_due, read_day
from fabr.core.errors import FabrError, Missing
from fabr.core.location import WORKSPACE, Location
from fabr.core.privacy import is_hidden
from fabr.core.status import Status
from fabr.core.text import inert_lines, printable
from fabr.core.typed_dates import Timing, is_repeat, read_timing
from fabr.files.folder import Kind
from fabr.records.record import ADDED_BY, Record
from fabr.tasks.record_locator import RecordGone
from fabr.tasks.record_sync import LiveRecord
from fabr.todos import catalog, record_store
from fabr.todos.catalog import Todo
from fabr.todos.dependencies import Order
from fabr.workspace import secrets
from fabr.workspace.workspace import Workspace

# Shorter than this, the start of an id is too likely to be a word.
_PREFIX_BESIDE_TITLES = 4


async def add(
    workspace: Workspace,
    folder: Location,
    title: str,
    due: date | None = None,
    notes: str = "",
    repeat: str = "",
    after: Sequence[Todo] = (),
    when: str = "",
    added_by: str = "",
) -> Todo:
    """`added_by` is the MCP client whose words these are, if they are not the person's."""
    with suppress(FabrError):  # A plain todo must not need the keyring.
        title, notes = map(secrets.mask_of(workspace.home), (title, notes))
    title = names.checked_title(title)
    if folder.source and folder.source not in workspace.ledger.sources.remote(workspace.id):
        raise FabrError(f"{folder} is not in an SSH source", "Add the todo in the workspace, and name the source.")
    entry = await workspace.folder_of(folder).stat(folder)
    if (entry and entry.kind is not Kind.FOLDER) or is_hidden(folder):
        cause = f"{folder} is not a folder that can hold a todo"
        raise FabrError(cause, "Choose another with --in.", in_app="Choose another.")
    if len(notes) > limits.ANSWER_CHARS:
        raise FabrError(f"The notes are over {limits.ANSWER_CHARS:,} characters", "Put them in a file beside the todo.")
    record = Record(f"{printable(notes).strip()}\n" if notes.strip() else "")
    if added_by:
        record = Record(inert_lines(notes))
    header = Record().with_identity(names.new_id(), title).with_status(Status.TODO)
    fields: dict[str, str | date | None] = {"due": due and checked_due(due), "repeat": repeat, "when": when}
    for key, value in (fields | {ADDED_BY: added_by}).items():
        header = header.with_field(key, value) if value else header
    record = Record(header.with_after([todo.id for todo in after]).text + record.text).checked()
    catalog.require_watchable(folder, record)
    await save_ids(workspace, after)
    workspace.ledger.added_todos.mark(record)
    return catalog.describe(await record_store.create(workspace, folder, title, record), record.text.encode())


def day_of(text: str) -> date:
    with refusing_bad_dates(text):
        return read_day(text, date.today())


def timing_of(text: str) -> Timing:
    """A day, or a repeat with its first day."""
    with refusing_bad_dates(text):
        return read_timing(text, date.today())


@contextmanager
def refusing_bad_dates(text: str) -> Iterator[None]:
    try:
        yield
    except (OverflowError, ValueError) as error:
        if is_repeat(text):
            raise FabrError(f"`{text}` cannot be used: {error}", "Correct it.") from None
        raise FabrError(str(error), "Write it as YYYY-MM-DD.", in_app="Try “friday” or “20 jan”.") from None


async def save_ids(workspace: Workspace, named: Sequence[Todo]) -> None:
    """Writes an id into each hand-made record, so that a rename does not break references to it."""
    for todo in named:
        async with workspace.record_lock(todo.id):
            with_id = partial(Record.with_identity, task_id=todo.id, title=todo.title)
            await record_store.save(workspace, todo.location, with_id)


async def find(workspace: Workspace, name: str, here: Path) -> Todo:
    """`name` is an id, the start of only one id, or a record's path from `here` or from the root."""
    if todo := await _delegated(workspace, name):
        return todo
    could_be_id = names.ID.fullmatch(name) and not names.is_record(name)
    local = await catalog.with_id_from(workspace, name) if could_be_id else []
    return _pick(workspace, local or await _candidates(workspace, name), name, here)


async def find_or_add(workspace: Workspace, name: str, here: Path, folder: Location) -> tuple[Todo, bool]:
    """The task that `name` means, or else an open todo with that title in `folder`, or else a new one."""
    if todo := await _delegated(workspace, name):
        return todo, False
    todos = await _candidates(workspace, name, folder.source)
    try:
        if len(name) >= _PREFIX_BESIDE_TITLES:
            return _pick(workspace, todos, name, here), False
    except Missing:
        if names.is_record(name) or names.looks_like_id(name):
            raise
    for todo in todos:
        is_open = todo.status not in (Status.DONE, Status.CANCELLED) and not todo.duplicate_of
        if is_open and todo.location.parent == folder and todo.title.casefold() == name.strip().casefold():
            return todo, False
    return await add(workspace, folder, name), True


async def find_or_titled(workspace: Workspace, name: str, here: Path) -> Todo:
    titled = Order(workspace, await catalog.scan(workspace, WORKSPACE)).named(name)
    titled = titled or Order(workspace, await catalog.scan(workspace)).named(name)
    return titled[0] if len(titled) == 1 else await find(workspace, name, here)


async def reread(workspace: Workspace, todo: Todo) -> Todo:
    """Reads the todo again. It searches the workspace only if the record has moved."""
    if todo.duplicate_of:
        return todo
    if not todo.offline and not workspace.ledger.tasks.get(workspace.ref(todo.id)):
        [data] = await workspace.folder_of(todo.location).read_many([todo.location], limits.RECORD_BYTES + 1)
        now = catalog.describe(todo.location, data)
        if now.id == todo.id or (todo.lacks_id and not now.id and isinstance(data, bytes)):
            return now._replace(id=todo.id, copies=todo.copies, lacks_id=not now.id)
    return await find(workspace, todo.id, workspace.root)


async def body_of(workspace: Workspace, todo: Todo) -> str:
    """The record without its frontmatter, or nothing if it cannot be read."""
    return "" if todo.problem else (await record_of(workspace, todo)).body


async def record_of(workspace: Workspace, todo: Todo) -> Record:
    """The todo's record. For an unfinished task, an older text that has come back on disk is passed over."""
    state = None if todo.duplicate_of else workspace.ledger.tasks.get(workspace.ref(todo.id))
    record = await record_store.read(workspace, todo.location)
    if state and not workspace.is_other(record.machine) and (state.status.is_unfinished or record.status.is_unfinished):
        return await LiveRecord(workspace, state.ref).read()
    return record


async def _delegated(workspace: Workspace, task_id: str) -> Todo | None:
    """The ledger knows where a delegated task's record is, which saves a walk through the workspace."""
    state = workspace.ledger.tasks.get(workspace.ref(task_id)) if names.ID.fullmatch(task_id) else None
    if not state:
        return None
    try:
        [data] = await workspace.folder_of(state.location).read_many([state.location], limits.RECORD_BYTES + 1)
    except FabrError as error:
        return Todo.of(state)._replace(problem=error, offline=True)
    todo = catalog.describe(state.location, data)
    return todo if todo.id == task_id else None


async def _candidates(workspace: Workspace, name: str, source: str = "") -> list[Todo]:
    """Other machines are asked only if it could be one of their todos."""
    if not source and not name.startswith("@"):
        local = await catalog.scan(workspace, WORKSPACE)
        could_be_id = names.ID.fullmatch(name) and not any(todo.id.lower().startswith(name.lower()) for todo in local)
        if not (could_be_id and not names.is_record(name) and workspace.ledger.sources.remote(workspace.id)):
            return local
    return await catalog.scan(workspace)


def _pick(workspace: Workspace, todos: list[Todo], name: str, here: Path) -> Todo:
    if names.is_record(name):
        paths = [(base / name).resolve() for base in (here, workspace.root)]
        by_path = {workspace.root / todo.location.in_tree: todo for todo in todos}
        for path in (path for path in paths if path in by_path):
            return by_path[path]
    known = {todo.id: todo for todo in todos if not todo.duplicate_of}
    for task_id, state in workspace.ledger.tasks.in_workspace(workspace.id).items():
        if task_id not in known:
            known[task_id] = Todo.of(state)._replace(problem=RecordGone(state.location))
    matching = [task_id for task_id in known if name and task_id.lower().startswith(name.lower())]
    if name in known or len(matching) == 1:
        return known.get(name) or known[matching[0]]
    if matching:
        raise FabrError(f"`{name}` is the start of {len(matching)} ids", "Give more of it.")
    raise Missing(f"No task has the id or path `{name}`", "See them all with `fabr list --all`.")
