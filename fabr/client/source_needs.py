"""The todos that would miss a source if it were removed."""

from contextlib import suppress
from dataclasses import dataclass

from fabr.client.tasks import views
from fabr.core.errors import FabrError
from fabr.core.source_config import checked_slug, mentions
from fabr.core.status import Status
from fabr.core.text import one_line
from fabr.todos import catalog, record_store
from fabr.todos.catalog import Todo
from fabr.workspace import folder_sources
from fabr.workspace.workspace import Workspace


@dataclass(frozen=True)
class Need:
    id: str
    title: str
    why: str


async def of(workspace: Workspace, slug: str) -> list[Need]:
    slug, needs = checked_slug(slug), []
    for todo in await catalog.scan(workspace, troubles=[]):  # A host that is away must not keep its source.
        is_open = views.status_of(workspace, todo) not in (Status.DONE, Status.CANCELLED)
        if is_open and not todo.duplicate_of and (why := await _why(workspace, todo, slug)):
            needs.append(Need(todo.id, one_line(todo.title), why))
    return needs


async def _why(workspace: Workspace, todo: Todo, slug: str) -> str:
    if todo.location.source == slug:
        return "it is kept there"
    task, words = views.task_of(workspace, todo), todo.title
    if task and task.approved and slug in task.approved.sources:
        return "its approved plan uses it"
    with suppress(FabrError, OSError):  # Of a record that cannot be read, the title is still known.
        if not todo.offline:
            words += f"\n{(await record_store.read(workspace, todo.location)).notes}"
    if slug in mentions(words):
        return "it names it"
    # A plain todo in such a folder may never go to the agent, and has not asked for the source.
    if task and any(map(todo.location.within, folder_sources.folders_of(workspace, slug))):
        return "it is on for its folder"
    return ""
