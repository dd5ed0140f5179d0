"""Making a todo, reading it, and editing its record."""

from dataclasses import dataclass, replace
from datetime import date

from fastapi import APIRouter, Request
from pydantic import Field

from fabr.client import audio, files, looking, machine, rewording, sheet, todos, undoing, views
from fabr.client.rewording import Part
from fabr.core.text import printable
from fabr.web import markdown
from fabr.web.common import Body, Done, TheLibrary, TheTodo, TheWorkspace

router = APIRouter(prefix="/tasks", tags=["tasks"])


class NewTodo(Body):
    title: str
    folder: str = ""
    due: date | None = None


class Rewording(Body):
    part: Part
    base: str
    text: str


class Fields(Body):
    """Only those that are given change. Null clears one."""

    title: str | None = None
    due: date | None = None
    repeat: str | None = None
    after: list[str] | None = None


class Reversal(Body):
    paths: list[str] = Field([], description="From the task's folder. With none, all.")
    dry_run: bool = False


@dataclass(frozen=True)
class Shown:
    sheet: sheet.Sheet
    html: dict[Part, str | None]
    worded: dict[Part, str]


@dataclass(frozen=True)
class Link:
    url: str


@router.post("")
async def add(workspace: TheWorkspace, body: NewTodo) -> views.TaskView:
    folder = await files.locate(workspace, body.folder)
    return await views.view(workspace, await todos.add(workspace, folder, body.title, body.due))


@router.get("/{id}")
async def show(workspace: TheWorkspace, todo: TheTodo) -> Shown:
    found, folder = await sheet.of(workspace, todo), todo.location.parent.in_tree
    binding = (Part.DEFINITION, Part.PLAN)
    return Shown(
        found,
        {
            part: markdown.render(text, folder)
            for part, text in found.parts.items()
            if part not in (*binding, Part.RECORD)
        },
        {part: sheet.as_worded(text) for part, text in found.parts.items() if part in binding},
    )


@router.put("/{id}/text")
async def reword(workspace: TheWorkspace, todo: TheTodo, body: Rewording) -> Done:
    await rewording.save_text(workspace, todo, body.part, body.base, body.text)
    return Done()


@router.patch("/{id}")
async def set_fields(workspace: TheWorkspace, library: TheLibrary, todo: TheTodo, body: Fields) -> Done:
    given = body.model_fields_set
    for key in given & {"due", "repeat"}:
        await rewording.set_field(workspace, todo, key, getattr(body, key))
    if "after" in given:
        await rewording.set_after(workspace, todo, body.after or [])
    if "title" in given:
        await rewording.retitle(library, todo, body.title or "")
    return Done()


@router.post("/{id}/id")
async def save_id(workspace: TheWorkspace, todo: TheTodo) -> Done:
    await rewording.save_id(workspace, todo)
    return Done()


@router.post("/{id}/reopen")
async def reopen(workspace: TheWorkspace, todo: TheTodo) -> Done:
    await rewording.reopen(workspace, todo)
    return Done()


@router.post("/{id}/audio", openapi_extra={"requestBody": {"content": {"application/octet-stream": {}}}})
async def attach_audio(workspace: TheWorkspace, todo: TheTodo, name: str, request: Request) -> Done:
    location = await audio.attach_audio(workspace, todo, name, await request.body())
    return Done([f"Saved as {location}."])


@router.get("/{id}/diff")
async def diff(workspace: TheWorkspace, todo: TheTodo, path: str | None = None) -> list[looking.ChangeView]:
    return [replace(change, diff=printable(change.diff)) for change in await looking.diff(workspace, todo, path)]


@router.get("/{id}/log")
async def log(workspace: TheWorkspace, todo: TheTodo) -> list[looking.LogLine]:
    return looking.log(workspace, todo)


@router.post("/{id}/undo")
async def undo(workspace: TheWorkspace, todo: TheTodo, body: Reversal) -> undoing.Undone:
    return await undoing.undo(workspace, todo, list(map(undoing.Exact, body.paths)), body.dry_run)


@router.post("/{id}/restore")
async def restore(workspace: TheWorkspace, todo: TheTodo, body: Reversal) -> undoing.Undone:
    return await undoing.restore(workspace, todo, list(map(undoing.Exact, body.paths)), body.dry_run)


@router.post("/{id}/history")
async def history(workspace: TheWorkspace, todo: TheTodo) -> Link:
    return Link(await machine.history_page(workspace, todo, Done().say))
