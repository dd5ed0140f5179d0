"""Looking at notes, and changing them. A `path` is from the workspace's root, or `@slug/path`."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass
from datetime import date
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import StreamingResponse
from fastapi.sse import format_sse_event
from pydantic import Field

from fabr.client.files import file_actions, file_browser, texts, trash
from fabr.client.notes import note_actions, note_lookup, note_table
from fabr.client.tasks import views
from fabr.core.errors import FabrError, explain_os_error
from fabr.notes.links import Link
from fabr.web import note_html
from fabr.web.common import Body, Done, TheLibrary, TheLocation, TheWorkspace, to_json

router = APIRouter(prefix="/notes", tags=["notes"])

_MOST_HITS = 1_000


class Draft(Body):
    text: str


class Save(Draft):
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


@dataclass(frozen=True)
class Listing:
    items: list[note_lookup.Item]
    problem: str | None = None


@dataclass(frozen=True)
class Found:
    hits: list[note_lookup.Hit]
    total: int  # Of files so far. Only the first 1,000 are sent.
    problem: str | None = None


@dataclass(frozen=True)
class Around:
    backlinks: list[note_lookup.Hit]
    tasks: list[note_lookup.Maker]


@router.get("/listings")
async def listings(workspace: TheWorkspace, folder: Annotated[list[str], Query(max_length=200)]) -> dict[str, Listing]:
    async def listed(path: str) -> Listing:
        try:
            return Listing(await note_lookup.listing(workspace, await file_browser.locate(workspace, path)))
        except (FabrError, OSError) as error:
            return Listing([], str(explain_os_error(error, path) if isinstance(error, OSError) else error))

    return dict(zip(folder, await asyncio.gather(*map(listed, folder)), strict=True))


@router.get("/search", response_model=Found)
async def search(workspace: TheWorkspace, location: TheLocation, text: str) -> StreamingResponse:
    """Server-sent events, each with more of what was found below `path`."""

    async def events() -> AsyncIterator[bytes]:
        total = 0
        try:
            async for batch in note_lookup.search(workspace, text, location):
                found = Found(batch[: max(_MOST_HITS - total, 0)], total := total + len(batch))
                yield format_sse_event(data_str=to_json(found))
        except FabrError as error:
            yield format_sse_event(data_str=to_json(Found([], total, str(error))))

    return StreamingResponse(events(), media_type="text/event-stream")


@router.get("/text")
async def read_text(workspace: TheWorkspace, location: TheLocation, unless: str | None = None) -> texts.Text | None:
    """The file's text, or null if its digest is still `unless`."""
    return None if (found := await texts.read(workspace, location)).digest == unless else found


@router.post("/reading")
async def render_note(library: TheLibrary, location: TheLocation, body: Draft) -> note_html.Reading:
    return await asyncio.to_thread(note_html.render, await library.vault(location.source), location, body.text)


@router.get("/around")
async def around(library: TheLibrary, location: TheLocation) -> Around:
    return Around(await note_lookup.backlinks(library, location), note_lookup.makers(library.workspace, location))


@router.get("/names")
async def names(library: TheLibrary, location: TheLocation) -> list[note_lookup.Named]:
    return await note_lookup.names(library, location)


@router.get("/tags")
async def tags(library: TheLibrary, location: TheLocation) -> list[str]:
    return await note_lookup.tags(library, location)


@router.get("/destination")
async def destination(
    library: TheLibrary, location: TheLocation, link: str, markdown: bool = False
) -> note_lookup.Destination:
    """`link` is what stands inside a wikilink's brackets, or a Markdown link's parentheses."""
    found = Link.markdown(link) if markdown else Link.wiki(link)
    return await note_lookup.follow(library, location, found) if found else note_lookup.Destination(None, None, [])


@router.get("/mark")
async def mark(library: TheLibrary) -> str:
    """A value that changes whenever a note does, or a file comes or goes."""
    return (await library.vault()).mark


@router.get("/rows")
async def rows(library: TheLibrary) -> list[note_table.NoteRow]:
    return await note_table.rows(library)


@router.get("/graph")
async def graph(library: TheLibrary) -> note_lookup.Graph:
    return await note_lookup.graph(library)


@router.get("/calendar")
async def calendar(library: TheLibrary, first: date, days: int) -> note_actions.Calendar:
    return await note_actions.calendar(library, first, days)


@router.get("/templates")
async def templates(library: TheLibrary, location: TheLocation) -> list[str]:
    return await note_actions.templates(library, location)


@router.get("/bookmarks")
async def bookmarks(library: TheLibrary) -> list[note_actions.Bookmark]:
    return await note_actions.bookmarked(library)


@router.get("/trash")
async def trashed(workspace: TheWorkspace) -> list[trash.Trashed]:
    return await trash.contents(workspace)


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
async def trash_note(workspace: TheWorkspace, location: TheLocation, only_if_empty: bool = False) -> int:
    """Returns its id in the trash."""
    return await file_actions.trash(workspace, location, only_if_empty)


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


@router.post("/attachment", openapi_extra={"requestBody": {"content": {"application/octet-stream": {}}}})
async def attach_to_note(library: TheLibrary, location: TheLocation, name: str, request: Request) -> str:
    """Returns the embed to write in the note."""
    return await note_actions.attach(library, location, name, await request.body())


@router.post("/day")
async def begin_day(library: TheLibrary, day: date) -> Done:
    return Done(await note_actions.begin_day(library, day))


@router.put("/bookmark")
async def set_bookmark(library: TheLibrary, location: TheLocation, wanted: bool) -> None:
    await note_actions.bookmark(library, location, wanted)


@router.post("/todo")
async def make_todo(library: TheLibrary, location: TheLocation, body: Draft) -> views.TaskView:
    return await views.view(library.workspace, await note_actions.make_todo(library, location, body.text))
