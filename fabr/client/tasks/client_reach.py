"""What an MCP client can see: the workspace's own folders, without those that are hidden from the agent."""

from dataclasses import replace
from typing import NamedTuple

from fabr.client.tasks import todos, views
from fabr.client.tasks.guards import noticed
from fabr.core import privacy
from fabr.core.changes import Effect
from fabr.core.errors import FabrError, Missing
from fabr.core.location import WORKSPACE, Location
from fabr.files.boundary import Boundary
from fabr.files.diff import diff_of
from fabr.files.folder import Kind
from fabr.todos import catalog
from fabr.todos.catalog import Todo
from fabr.workspace import secrets
from fabr.workspace.workspace import Workspace


class Changes(NamedTuple):
    are_applied: bool
    lines: list[str]
    diff: str


async def folder(workspace: Workspace, path: str) -> Location:
    """The same error for a folder that is missing, hidden or outside, so that it tells nothing of them."""
    try:
        location = workspace.location_of(workspace.root / path)
        entry = await workspace.folder_of(location).stat(location)
        if entry and entry.kind is Kind.FOLDER and not await _boundary(workspace).hides(location, is_folder=True):
            return location
    except (FabrError, OSError, ValueError, RuntimeError):  # The last two are for a NUL and a loop of links.
        workspace.require_in_place()
    raise FabrError("That is not a folder that Fabr may use", f"Give the path of one in {workspace.root}.")


async def listed(workspace: Workspace) -> list[Todo]:
    return await views.in_order(workspace, await _visible(workspace, await catalog.scan(workspace, WORKSPACE)))


async def find(workspace: Workspace, task_id: str) -> Todo:
    for todo in await _visible(workspace, await catalog.with_id_from(workspace, task_id)):
        if todo.id == task_id:
            return todo
    raise Missing("No todo of this workspace has that id", "Take one from `list`.")


async def record(workspace: Workspace, todo: Todo) -> str:
    """A client is a model too, and what the person types into a record with an editor is stored unmasked."""
    body = await todos.body_of(workspace, await todos.reread(workspace, todo))
    return secrets.mask_of(workspace.home)(privacy.without_private_keys(body))


def masked(workspace: Workspace, view: views.TaskView) -> views.TaskView:
    """Masks the parts that come from the record."""
    mask, waiting = secrets.mask_of(workspace.home), view.waiting
    if waiting:
        waiting = replace(waiting, message=mask(waiting.message), questions=list(map(mask, waiting.questions)))
    problem = view.problem and mask(view.problem)
    return replace(view, title=mask(view.title), path=mask(view.path), waiting=waiting, problem=problem)


async def diff(workspace: Workspace, todo: Todo) -> Changes:
    """Those that wait for a decision, or else those that are in effect. The text of a source's file is left out."""
    todo, boundary = await noticed(workspace, todo), _boundary(workspace)
    task, waiting = views.delegated(workspace, todo), (await views.view(workspace, todo)).waiting
    if waiting and waiting.diff:
        if any(source.mount for source in await task.open_sources()):
            return Changes(False, ["They may be in a source, so only the person can see them"], "")
        return Changes(False, waiting.changes, waiting.diff)
    here = task.state.location.parent
    shown = [effect for effect in task.effects if await _is_within_reach(boundary, effect)]
    texts = [await diff_of(effect, here, workspace.home.blobs, task.mask) for effect in shown]
    lines = [effect.told_from(here) for effect in shown]
    if left_out := len(task.effects) - len(shown):
        lines.insert(0, f"{left_out:,} in sources or hidden files, which only the person can see")
    return Changes(True, lines, "\n".join(filter(None, texts)))


async def _is_within_reach(boundary: Boundary, effect: Effect) -> bool:
    places = [place for place in (effect.location, effect.origin) if place]
    return not any([place.source or await boundary.hides(place) for place in places])


async def _visible(workspace: Workspace, found: list[Todo]) -> list[Todo]:
    boundary = _boundary(workspace)
    return [todo for todo in found if not todo.duplicate_of and not await boundary.hides(todo.location)]


def _boundary(workspace: Workspace) -> Boundary:
    return Boundary(workspace.folder_of, Location())
