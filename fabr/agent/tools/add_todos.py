"""The tool that adds todos for the person. They are plain ones, which start nothing by themselves."""

import hashlib
import itertools

from pydantic import Field, model_validator

from fabr.agent.tools.base import Call, Input, WritingTool, for_the_model
from fabr.core import limits, names
from fabr.core.changes import Action, Change
from fabr.core.dates import checked_due, read_date
from fabr.core.errors import Refused
from fabr.core.location import Location
from fabr.core.status import Status
from fabr.core.text import counted, inert_lines, one_line
from fabr.ledger.conversations import Result
from fabr.records.record import ADDED_BY, Record


class NewTodo(Input):
    title: str
    notes: str = Field("", max_length=limits.ADDED_NOTES_CHARS)
    due: str = Field("", description="YYYY-MM-DD")
    after: list[int] = Field([], max_length=limits.ADDED_TODOS, description="Earlier ones in this list, from 1.")

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, given: object) -> object:
        """Models give null for what one todo of a list lacks."""
        if isinstance(given, dict):
            return {name: value for name, value in given.items() if value is not None}
        return given


class AddTodos(WritingTool):
    """Add todos for the person. `writes` must have `new-todos:COUNT`."""

    name = "add_todos"
    todos: list[NewTodo] = Field(min_length=1, max_length=limits.ADDED_TODOS)

    def subject(self) -> str:
        return counted(len(self.todos), "todo")

    async def run(self, call: Call) -> Result:
        changes = await call.writer.commit(call.id, lambda: self._propose(call))
        paths = [call.boundary.show(change.location) for change in changes]
        return Result("\n".join([f"Added {counted(len(paths), 'todo')}. None starts by itself.", *paths]))

    async def _propose(self, call: Call) -> list[Change]:
        folder, changes = call.boundary.root, []
        taken = {entry.location.name.casefold() for entry in await call.boundary.folder_of(folder).entries(folder)}
        for number, todo in enumerate(self.todos, 1):
            try:
                with for_the_model():
                    record = _record_for(call, number, todo)
            except (Refused, ValueError) as error:
                raise Refused(f"No todo was added, because of number {number}: {error}") from None
            location = await _free_place(call, record.title, taken)
            taken.add(location.name.casefold())
            digest = await call.task.workspace.home.blobs.keep(record.encode())
            changes.append(Change(Action.WRITE, location, after=digest, adds_todo=True))
        return changes


def _record_for(call: Call, number: int, todo: NewTodo) -> Record:
    if not all(1 <= earlier < number for earlier in todo.after):
        raise Refused("`after` takes only the numbers of earlier todos in the list. The first is 1.")
    title = names.checked_title(one_line(call.task.mask(todo.title)))
    head = Record().with_identity(_id_of(call, number), title).with_status(Status.TODO)
    if due := todo.due.strip():
        head = head.with_field("due", checked_due(read_date(due)))
    head = head.with_after([_id_of(call, earlier) for earlier in dict.fromkeys(todo.after)])
    head = head.with_field(ADDED_BY, call.task.ref.task)
    return Record(head.text + inert_lines(call.task.mask(todo.notes))).checked()


def _id_of(call: Call, number: int) -> str:
    """The same in the preview as in the real call."""
    return names.new_id(hashlib.sha256(f"{call.id} {number}".encode()).digest())


async def _free_place(call: Call, title: str, taken: set[str]) -> Location:
    for copy in itertools.count(1):
        location = call.boundary.root / names.file_name(title, copy)
        # In a preview, only the boundary knows what an earlier call would have added.
        if location.name.casefold() not in taken and not await call.boundary.stat(location):
            break
    return location
