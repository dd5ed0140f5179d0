"""The `note` commands."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from fabr.cli.common import Json, locate, locate_folder, workspace_here
from fabr.cli.output import exit_if_json, line, say, verbatim
from fabr.client.files import file_actions, file_browser
from fabr.client.notes import note_lookup
from fabr.client.notes.note_lookup import Hit, Library
from fabr.core.errors import FabrError, Missing
from fabr.core.location import Location
from fabr.core.text import counted, one_line
from fabr.files.folder import Kind
from fabr.notes.links import Link
from fabr.workspace.workspace import Workspace

commands = typer.Typer(name="note", help="Search notes, and follow and keep their links.", no_args_is_help=True)
NotePath = Annotated[Path, typer.Argument(metavar="PATH")]

_LINES = 20


@commands.command()
def search(
    words: Annotated[list[str], typer.Argument(metavar="TEXT")],
    folder: Annotated[Path | None, typer.Option("--in", metavar="FOLDER", help="Only there. It may be @slug.")] = None,
    json: Json = False,
) -> None:
    """Find the files that hold TEXT, or have it in their name. It is literal, and letter case does not count."""
    workspace, within = workspace_here(), locate_folder(folder) if folder else Location()

    async def scan() -> list[Hit]:
        found = []
        async for batch in note_lookup.search(workspace, " ".join(words), within, _LINES):
            found += batch
            _show([] if json else batch)
        return found

    found = asyncio.run(scan())
    exit_if_json(json, found)
    if not found:
        say("Nothing matches.")


@commands.command()
def backlinks(path: NotePath, json: Json = False) -> None:
    """List the notes that link to a file. PATH may also be a name, as in a wikilink."""
    workspace, location = locate(path)

    async def find() -> list[Hit]:
        library = Library(workspace)
        return await note_lookup.backlinks(library, await _meant(library, location, path))

    found = asyncio.run(find())
    exit_if_json(json, found)
    _show(found)
    if not found:
        say("No note links to it.")


@commands.command()
def move(path: NotePath, destination: Annotated[str, typer.Argument(metavar="PATH")], json: Json = False) -> None:
    """Move or rename a file or a folder, and update the links to it. It replaces nothing. End the second PATH with /
    to move it into a new folder."""
    (workspace, origin), (other, target) = locate(path), locate(Path(destination))
    if other.root != workspace.root or path.is_symlink():
        raise FabrError(f"{path} is a link, or would leave its workspace", "Move it with `mv`.")

    async def moved() -> file_actions.Moved:
        library = Library(workspace)
        meant = await _meant(library, origin, path)
        is_new_name = meant.parent != origin.parent and "/" not in destination and not Path(destination).exists()
        if is_new_name:
            return await file_actions.move(library, meant, file_actions.named(meant.parent, destination))
        is_into = destination.rpartition("/")[2] in ("", ".", "..")
        if not is_into and await _is_folder(workspace, target):
            if not await _is_folder(workspace, meant):
                is_into = True
            elif str(target).casefold() != str(meant).casefold():
                fix = f"Choose another name, or give {destination}/ to move it inside."
                raise FabrError(f"{target} exists already", fix)
        return await file_actions.move(library, meant, target / meant.name if is_into else target)

    done = asyncio.run(moved())
    exit_if_json(json, done)
    updated = f" Updated the links in {counted(len(done.mended), 'file')}." if done.mended else ""
    line(f"Moved to {one_line(done.path)}.{updated}")
    for place, why in done.left.items():
        line((f"Any links in {one_line(place)} were left as they are, because {why}.", "yellow"))


async def _is_folder(workspace: Workspace, location: Location) -> bool:
    entry = await workspace.folder_of(location).stat(location)
    return entry is not None and entry.kind is Kind.FOLDER


async def _meant(library: Library, location: Location, typed: Path) -> Location:
    workspace = library.workspace
    if await workspace.folder_of(location).stat(location):
        return await file_browser.locate(workspace, location.in_tree)
    found = await note_lookup.follow(library, location, Link(location.path if location.source else str(typed)))
    if not found.path:
        raise Missing(f"There is no file at {typed}, and no note of that name", "Look for it with `fabr note search`.")
    return await file_browser.locate(workspace, found.path)


def _show(hits: list[Hit]) -> None:
    for hit in hits:
        verbatim(one_line(hit.path), "bold")
        for found in hit.lines:
            verbatim(f"  {found.number:4}  {found.text}", "")
