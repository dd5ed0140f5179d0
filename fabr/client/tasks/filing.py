"""Moving a todo to another folder, and deleting it."""

from dataclasses import dataclass

from fabr.client.files import file_actions
from fabr.client.notes.library import Library
from fabr.client.tasks import attachments, record_fields, todos, views
from fabr.client.tasks.guards import noticed
from fabr.core import names
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.todos import catalog
from fabr.todos.catalog import Todo
from fabr.workspace.workspace import Workspace


@dataclass(frozen=True)
class Filed:
    id: str  # A record that holds no id gets another in each place.
    moved: file_actions.Moved


async def move(library: Library, todo: Todo, folder: Location) -> Filed:
    """Its attached files go with it, and nothing is replaced."""
    workspace, origin = library.workspace, todo.location
    if folder == origin.parent:
        return Filed(todo.id, file_actions.Moved(str(origin), [], {}))
    # What suspending the task would not help is refused first.
    file_actions.require_same_source(origin, folder)
    if not all(map(catalog.may_hold_todos, folder.parts)):
        raise FabrError(f"{folder} is not a folder that can hold a todo", "Choose another.")
    files, taken = await attachments.own_files(library, todo), await file_actions.taken_in(workspace, folder)
    if clash := next((file for file in files if (folder / file.name).folded in taken), None):
        cause = f"The todo's attached file cannot go with it, because {folder / clash.name} exists already"
        raise FabrError(cause, "Rename one of the two under Notes.")
    destination = await record_fields.free_place(workspace, todo, folder)
    await file_actions.require_free(workspace, destination)
    todo = await _at_rest(workspace, todo)

    is_awaited = await record_fields.name_by_id(workspace, todo)
    is_renamed = names.title_of(destination.name) != names.title_of(origin.name)
    if (is_awaited or is_renamed) and not todo.problem:  # Its file's place and name no longer tell which it is.
        await todos.save_ids(workspace, [todo])
    moves = [await file_actions.move(library, origin, destination)]
    moves += [await file_actions.move(library, file, folder / file.name) for file in files]
    mended = sorted({path for one in moves for path in one.mended} - {moves[0].path})
    left = {path: why for one in moves for path, why in one.left.items()}
    now = await todos.find(workspace, moves[0].path, workspace.root)
    return Filed(now.id, file_actions.Moved(moves[0].path, mended, left))


async def delete(workspace: Workspace, todo: Todo) -> int:
    """Only the record goes to the trash. Returns its number there."""
    return await file_actions.trash(workspace, (await _at_rest(workspace, todo)).location)


async def _at_rest(workspace: Workspace, todo: Todo) -> Todo:
    """Deleted, a task would run on unseen for a while. Moved, it could read the new folder without being asked."""
    todo = await noticed(workspace, todo)
    if views.is_elsewhere(workspace, todo):
        raise FabrError(f"“{todo.title}” runs on another machine", "Cancel it first, or take it over.")
    if (task := views.task_of(workspace, todo)) and task.state.status.is_managed:
        raise file_actions.UnderWay(todo.location)
    return todo
