"""Making a todo, reading it, and editing its record."""

from dataclasses import dataclass, replace
from datetime import date

from fastapi import APIRouter, Request
from pydantic import Field

from fabr.client import engine_control
from fabr.client.files import document_pages, file_browser, task_undo
from fabr.client.tasks import attachments, controls, detail, filing, record_fields, task_history, todos, views
from fabr.client.tasks.record_fields import Part
from fabr.core.status import Command
from fabr.core.text import printable
from fabr.web import markdown
from fabr.web.common import Body, Done, TheLibrary, TheTodo, TheWorkspace

router = APIRouter(prefix="/tasks", tags=["tasks"])


class NewTodo(Body):
    title: str
    folder: str = ""
    due: date | None = None
    repeat: str | None = None


class Rewording(Body):
    part: Part
    base: str
    text: str


class Fields(Body):
    """Only those that are given change. Null clears one."""

    title: str | None = None
    due: date | None = None
    repeat: str | None = None
    when: str | None = None
    after: list[str] | None = None


class Tick(Body):
    due: date | None = Field(description="As the person saw it. One that repeats moves on from that day only once.")


class Reversal(Body):
    paths: list[str] = Field([], description="From the task's folder. With none, all.")
    dry_run: bool = False


class Undo(Reversal):
    round: int | None = Field(None, description="With none, all.")


@dataclass(frozen=True)
class Shown:
    sheet: detail.Sheet
    html: dict[Part, str | None]
    worded: dict[Part, str]


@dataclass(frozen=True)
class Link:
    url: str


@router.post("")
async def add(workspace: TheWorkspace, body: NewTodo) -> views.TaskView:
    folder = await file_browser.locate(workspace, body.folder)
    todo = await todos.add(workspace, folder, body.title, body.due, repeat=body.repeat or "")
    return await views.view(workspace, todo)


@router.get("/{id}")
async def show(workspace: TheWorkspace, todo: TheTodo) -> Shown:
    found, folder = await detail.of(workspace, todo), todo.location.parent.in_tree
    binding = (Part.DEFINITION, Part.PLAN)
    as_html: dict[Part, str] = {part: text for part, text in found.parts.items() if part not in (*binding, Part.RECORD)}
    if Part.EXECUTION in as_html:
        as_html[Part.EXECUTION] = detail.execution_in_app(as_html[Part.EXECUTION])
    html = {part: markdown.render(text, folder) for part, text in as_html.items()}
    worded = {part: detail.as_worded(text) for part, text in found.parts.items() if part in binding}
    return Shown(found, html, worded)


@router.put("/{id}/text")
async def reword(workspace: TheWorkspace, todo: TheTodo, body: Rewording) -> None:
    await record_fields.save_text(workspace, todo, body.part, body.base, body.text)


@router.patch("/{id}")
async def set_fields(workspace: TheWorkspace, library: TheLibrary, todo: TheTodo, body: Fields) -> None:
    given = body.model_fields_set
    if fields := body.model_dump(include=given & {"due", "repeat", "when"}):
        await record_fields.set_fields(workspace, todo, fields)
    if "after" in given:
        await record_fields.set_after(workspace, todo, body.after or [])
    if "title" in given:
        await record_fields.retitle(library, todo, body.title or "")


@router.post("/{id}/id")
async def save_id(workspace: TheWorkspace, todo: TheTodo) -> None:
    await record_fields.save_id(workspace, todo)


@router.post("/{id}/complete")
async def complete(workspace: TheWorkspace, todo: TheTodo, body: Tick) -> views.TaskView:
    await controls.stop(workspace, todo._replace(due=body.due), Command.COMPLETE)
    return await views.current(workspace, todo)


@router.post("/{id}/reopen")
async def reopen(workspace: TheWorkspace, todo: TheTodo) -> None:
    await record_fields.reopen(workspace, todo)


@router.post("/{id}/move")
async def move(workspace: TheWorkspace, library: TheLibrary, todo: TheTodo, into: str) -> filing.Filed:
    return await filing.move(library, todo, await file_browser.locate(workspace, into))


@router.delete("/{id}")
async def delete(workspace: TheWorkspace, todo: TheTodo) -> int:
    """Returns the record's id in the trash."""
    return await filing.delete(workspace, todo)


@router.post("/{id}/attachment", openapi_extra={"requestBody": {"content": {"application/octet-stream": {}}}})
async def attach(workspace: TheWorkspace, todo: TheTodo, name: str, request: Request) -> attachments.Attached:
    return await attachments.attach(workspace, todo, name, await request.body())


@router.delete("/{id}/attachment")
async def detach(workspace: TheWorkspace, todo: TheTodo, name: str) -> None:
    await attachments.detach(workspace, todo, name)


@router.get("/{id}/diff")
async def diff(workspace: TheWorkspace, todo: TheTodo, path: str | None = None) -> list[task_history.ChangeView]:
    return [replace(change, diff=printable(change.diff)) for change in await task_history.diff(workspace, todo, path)]


@router.get("/{id}/prepared/page")
async def prepared_page(
    workspace: TheWorkspace, todo: TheTodo, path: str, number: int = 1
) -> document_pages.DocumentPage:
    return await document_pages.prepared_page(workspace, todo, path, number)


@router.get("/{id}/log")
async def log(workspace: TheWorkspace, todo: TheTodo) -> list[task_history.LogLine]:
    return task_history.log(workspace, todo)


@router.post("/{id}/undo")
async def undo(workspace: TheWorkspace, todo: TheTodo, body: Undo) -> task_undo.Undone:
    return await task_undo.undo(workspace, todo, list(map(task_undo.Exact, body.paths)), body.dry_run, body.round)


@router.post("/{id}/restore")
async def restore(workspace: TheWorkspace, todo: TheTodo, body: Reversal) -> task_undo.Undone:
    return await task_undo.restore(workspace, todo, list(map(task_undo.Exact, body.paths)), body.dry_run)


@router.post("/{id}/history")
async def history(workspace: TheWorkspace, todo: TheTodo) -> Link:
    return Link(await engine_control.history_page(workspace, todo, Done().say))
