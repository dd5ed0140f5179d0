"""Finding a delegated task's record, wherever the person has moved it."""

import asyncio
import time
from collections import Counter

from fabr.core import limits
from fabr.core.errors import FabrError, Superseded, explain_os_error
from fabr.core.location import WORKSPACE, Location
from fabr.core.protocol import TaskRef
from fabr.todos import catalog
from fabr.workspace.workspace import Workspace


class RecordGone(FabrError):
    def __init__(self, location: Location) -> None:
        super().__init__(f"The record {location} is gone", "Put it back, or cancel the task.")


async def find(workspace: Workspace, ref: TaskRef) -> tuple[Location, bytes]:
    """Where the record is, and its bytes. Raises RecordGone."""
    deadline, has_searched = time.monotonic() + limits.EDITOR_GAP_SECONDS, False
    while state := workspace.ledger.tasks.get(ref):
        [data] = await workspace.folder_of(state.location).read_many([state.location], limits.RECORD_BYTES + 1)
        if isinstance(data, PermissionError):
            raise explain_os_error(data, state.location)
        if isinstance(data, bytes):
            todo = catalog.describe(state.location, data)
            if catalog.is_record_of(todo, state):
                return state.location, data
            if has_searched and not todo.id and _is_typed_on(workspace, ref, data.decode()):
                return state.location, data
        if has_searched:
            raise RecordGone(state.location)
        if state.status.is_managed and time.monotonic() < deadline:
            await asyncio.sleep(0.02)
        else:
            await follow_moves(workspace, state.location.source)
            has_searched = True
    raise Superseded


def _is_typed_on(workspace: Workspace, ref: TaskRef, text: str) -> bool:
    """Whether it is the todo as it was before the run gave it an id, with more words. Any other is a new todo."""
    first = workspace.ledger.revisions.original(ref, "")
    if not first or first.id or not first.body:
        return False
    old, new = first.text.split(), text.split()
    return len(new) > len(old) and Counter(old) <= Counter(new)


async def follow_moves(workspace: Workspace, source: str) -> None:
    """Finds every moved record in one walk, because a moved folder may hold many."""
    troubles: list[FabrError] = []
    todos, places = await catalog.scan(workspace, source, troubles), workspace.ledger.tasks.places(workspace.id)
    if troubles:
        raise troubles[0]
    if source:  # A record may have been brought into the workspace.
        here = {todo.id for todo in todos}
        todos += [todo for todo in await catalog.scan(workspace, WORKSPACE) if todo.id not in here]
    for todo in todos:
        was = places.get(todo.id, todo.location)
        if not todo.duplicate_of and was != todo.location and was.source == source:
            await note_place(workspace, workspace.ref(todo.id), todo.location)


async def note_place(workspace: Workspace, ref: TaskRef, location: Location) -> None:
    """If the record's whole folder has moved, the files that the task changed went with it."""
    folder, ledger, was = workspace.folder_of(location), workspace.ledger, workspace.ledger.tasks.get(ref)
    assert was
    new, old = await folder.stat_many([location.parent, Location(was.location.parent.path, location.source)])
    identity = new.identity if new else ""
    has_moved = identity == was.folder_identity if identity else not old  # Over SSH, folders have no identity.
    is_new_folder = was.location.source == location.source and was.location.parent != location.parent
    with ledger.transaction():
        now = ledger.tasks.get(ref)
        if has_moved and is_new_folder and now and now.location == was.location:
            ledger.journal.rebase(ref, was.location.parent, location.parent)
        ledger.tasks.relocate(ref, location, identity)
