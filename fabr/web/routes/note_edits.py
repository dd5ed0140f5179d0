"""Changing notes. Each change keeps what it replaces as a version."""

from dataclasses import dataclass
from datetime import date

from fastapi import APIRouter
from pydantic import Field

from fabr.client.files import file_actions, file_browser, texts, trash
from fabr.client.notes import note_actions, note_table
from fabr.client.tasks import views
from fabr.web.common import Body, Done, TheLibrary, TheLocation, TheWorkspace

router = APIRouter(prefix="/notes", tags=["notes"])


class Typed(Body):
    text: str


class Save(Typed):
    base: str = Field(description="The digest that it was opened with. Empty for a new file.")


class Sides(Body):
    base: str
    mine: str
    theirs: str


class Cell(Body):
    key: str
    was: note_table.Value
    value: note_table.Value


@dataclass(frozen=True)
class Saved:
    digest: str


@dataclass(frozen=True)
class Difference:
    diff: str
    merged: str | None


@router.put("/text")
async def save_text(workspace: TheWorkspace, location: TheLocation, body: Save) -> Saved:
    return Saved(await texts.save(workspace, location, body.base, body.text))


@router.post("/difference")
async def difference(body: Sides) -> Difference:
    """A diff from their text to mine, and a merge if they changed different lines. It saves nothing."""
    return Difference(texts.difference(body.theirs, body.mine), texts.merged(body.base, body.mine, body.theirs))


@router.post("/file")
async def create_note(library: TheLibrary, location: TheLocation, name: str, template: str = "") -> None:
    """`path` is the folder that gets it."""
    model = await file_browser.locate(library.workspace, template) if template else None
    await file_actions.create(library, file_actions.named(location, name), model)


@router.post("/folder")
async def create_folder(workspace: TheWorkspace, location: TheLocation, name: str) -> None:
    """`path` is the folder that gets it."""
    await file_actions.make_folder(workspace, file_actions.named(location, name))


@router.post("/rename")
async def rename_note(library: TheLibrary, location: TheLocation, name: str) -> file_actions.Moved:
    """Renames a file within its folder."""
    return await file_actions.move(library, location, file_actions.named(location.parent, name))


@router.post("/move")
async def move_note(library: TheLibrary, location: TheLocation, into: str) -> file_actions.Moved:
    """Moves a file to another folder, under the same name."""
    folder = await file_browser.locate(library.workspace, into)
    return await file_actions.move(library, location, folder / location.name)


@router.delete("/file")
async def trash_note(workspace: TheWorkspace, location: TheLocation) -> None:
    await file_actions.trash(workspace, location)


@router.post("/trash/{id}/restore")
async def restore_trashed(workspace: TheWorkspace, id: int) -> str:
    """Returns the path that it now has."""
    return str(await trash.restore(workspace, id))


@router.put("/cell")
async def set_cell(workspace: TheWorkspace, location: TheLocation, body: Cell) -> Saved:
    return Saved(await note_table.set_cell(workspace, location, body.key, body.was, body.value))


@router.post("/link")
async def add_link(library: TheLibrary, location: TheLocation, to: str) -> Done:
    is_new = await note_actions.link(library, location, target := await file_browser.locate(library.workspace, to))
    return Done([f"{location.name} {'now' if is_new else 'already'} links to {target.name}."])


@router.post("/day")
async def begin_day(library: TheLibrary, day: date) -> Done:
    return Done(await note_actions.begin_day(library, day))


@router.put("/bookmark")
async def set_bookmark(library: TheLibrary, location: TheLocation, wanted: bool) -> None:
    await note_actions.bookmark(library, location, wanted)


@router.post("/todo")
async def make_todo(library: TheLibrary, location: TheLocation, body: Typed) -> views.TaskView:
    return await views.view(library.workspace, await note_actions.make_todo(library, location, body.text))
