"""The checkboxes in the workspace's notes."""

from datetime import date

from fastapi import APIRouter

from fabr.client.notes import checkboxes
from fabr.client.tasks import views
from fabr.web.common import TheLibrary

router = APIRouter(prefix="/checkboxes", tags=["checkboxes"])


@router.get("")
async def dated_checkboxes(library: TheLibrary) -> checkboxes.Checkboxes:
    """The open ones that have a day."""
    return await checkboxes.dated(library)


@router.post("/{id}/complete")
async def complete_checkbox(library: TheLibrary, id: str) -> checkboxes.Ticked:
    return await checkboxes.complete(library, id)


@router.post("/{id}/reopen")
async def reopen_checkbox(library: TheLibrary, id: str) -> None:
    await checkboxes.reopen(library, id)


@router.put("/{id}/due")
async def reschedule_checkbox(library: TheLibrary, id: str, due: date) -> str:
    """Returns the id that it then has."""
    return await checkboxes.reschedule(library, id, due)


@router.post("/{id}/todo")
async def todo_for_checkbox(library: TheLibrary, id: str) -> views.TaskView:
    """The todo that stands for it, which is made if there is none. When that is done, the line is ticked."""
    todo, _ = await checkboxes.todo_for(library, id)
    return await views.view(library.workspace, todo)
