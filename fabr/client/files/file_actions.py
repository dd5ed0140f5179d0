"""Making, moving and trashing files and folders."""

import itertools
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from fabr.client.files import file_browser, kept_private, texts
from fabr.client.notes.library import Library
from fabr.core import charsets, limits, names, privacy
from fabr.core.changes import Action, Change
from fabr.core.errors import FabrError, Missing
from fabr.core.location import Location
from fabr.core.page_paths import PAGES
from fabr.core.text import printable
from fabr.files import keynote
from fabr.files.folder import Entry, Kind
from fabr.files.trash import trash_changes
from fabr.notes import link_updates, move_plan
from fabr.notes.index import CANVAS
from fabr.notes.resolver import MARKDOWN
from fabr.pages import page
from fabr.tasks import record_locator
from fabr.workspace import user_edits
from fabr.workspace.workspace import Workspace

_NAME_BYTES = 255
_EMPTY_CANVAS = '{\n\t"nodes":[],\n\t"edges":[]\n}'


@dataclass(frozen=True)
class Moved:
    path: str
    mended: list[str]  # The files whose links were changed.
    left: dict[str, str]  # Those whose links may now be broken, and why.


class UnderWay(FabrError):
    def __init__(self, record: Location) -> None:
        super().__init__(f"{record} is a task that is under way", "Suspend or cancel it first.")


async def create(library: Library, location: Location, template: Location | None, at: datetime | None = None) -> None:
    workspace, text = library.workspace, _EMPTY_CANVAS if location.name.lower().endswith(CANVAS) else ""
    if template:
        if not (opened := await texts.read(workspace, template)).digest or opened.size > limits.NOTE_BYTES:
            raise Missing(f"The template {template} is missing, or too large", "Choose another.")
        settings = await library.settings(await library.vault(template.source), template)
        if not (given := charsets.decode(await file_browser.read(workspace, template, limits.NOTE_BYTES))):
            raise FabrError(f"The template {template} is not text", "Choose another.")
        text = settings.filled(given.text, location.name.removesuffix(MARKDOWN), at or datetime.now())
    async with workspace.applier.turn([location.source]):
        await require_free(workspace, location)
        await user_edits.write(workspace, location, None, text.encode(errors="surrogateescape"))


async def make_folder(workspace: Workspace, location: Location) -> None:
    async with workspace.applier.turn([location.source]):
        await require_free(workspace, location)
        await user_edits.make(
            workspace, [*await user_edits.folders_for(workspace, location), Change(Action.MAKE_FOLDER, location)]
        )


def named(folder: Location, name: str) -> Location:
    """Where something of this name would be in the folder. A name is never taken for a path."""
    if "/" in name:
        raise FabrError("A name cannot hold a slash", "Leave it out. To use a folder, make that first.")
    if name in ("", ".", "..") or "\0" in name:
        raise FabrError(f"`{printable(name)}` cannot be a name", "Choose another.")
    if name.startswith("@") and folder == Location():
        raise FabrError("At the workspace's root, a name that starts with @ is a source's", "Choose another.")
    return folder / name


async def move(library: Library, origin: Location, destination: Location) -> Moved:
    """`destination` is its new path, and must be free. Every link that led somewhere leads there still."""
    workspace, source = library.workspace, origin.source
    require_same_source(origin, destination)
    async with workspace.applier.turn([source]):
        entry = await _movable(workspace, origin)
        if entry.kind is Kind.FILE:
            destination = _with_ending(destination, origin)
        if destination == origin:
            return Moved(str(origin), [], {})
        if destination.within(origin):
            raise FabrError(f"{origin} cannot be moved into itself", "Choose another place.")
        await require_free(workspace, destination, instead_of=entry)
        vault = await library.vault(source, to_change=True)
        needed = await move_plan.after(workspace, vault, source, {origin.path: destination.path})
        edits, left = list[Change](), dict[Location, str]()
        for where, updates in needed.updates.items():
            more, refused = await edits_for(workspace, where, updates)
            edits, left = edits + more, left | refused
        hidden = await kept_private.hidden_in(workspace, entry)
        going = Change(Action.MOVE, origin, destination=destination)
        await user_edits.make(workspace, [*await user_edits.folders_for(workspace, destination), going])
        try:
            edits = await kept_private.hide_again(workspace, hidden, origin, destination) + edits
        except FabrError as error:
            left[Location(privacy.IGNORE_FILE, source)] = f"{error.cause}, and tasks can now read what it hid"
        async with workspace.applier.local_lock(edits):
            left |= await user_edits.attempt(workspace, edits)
    if entry.kind is Kind.FOLDER or names.is_record(origin.name):
        await record_locator.follow_moves(workspace, source)
    mended = [str(edit.location) for edit in edits if edit.location not in left]
    doubts = {doubt.location: doubt.why for doubt in needed.doubts}
    return Moved(str(destination), mended, {str(place): why for place, why in (doubts | left).items()})


def require_same_source(origin: Location, destination: Location) -> None:
    if destination.source != origin.source:
        raise FabrError("Nothing can be moved into or out of a source", "Copy it in a file manager.")


async def trash(workspace: Workspace, location: Location, only_if_empty: bool = False) -> int:
    """Each file stays as a version. Returns its number in the trash."""
    folder, count = workspace.folder_of(location), itertools.count(1)

    async def check(entry: Entry) -> None:
        if only_if_empty and entry.location != location:
            cause = f"{location} is not empty: it holds {entry.location.name}"
            raise FabrError(cause, "To delete it with all that it holds, move it to the trash under Notes.")
        is_plain = entry.kind is Kind.FILE or (entry.kind is Kind.FOLDER and await folder.resolve(entry.location))
        if not is_plain or await keynote.is_hidden(folder, entry.location) or next(count) > limits.CHANGES_PER_CALL:
            cause = f"{location} holds a link, a private file or over {limits.CHANGES_PER_CALL:,} files"
            raise FabrError(f"{cause}, so Fabr could not bring it back", "Remove it in a file manager.")
        if entry.location in busy:
            raise UnderWay(entry.location)

    async with workspace.applier.turn([location.source]):
        top, busy = await _movable(workspace, location), _managed_records(workspace)
        changes = await trash_changes(workspace.folder_of, workspace.home.blobs, [top], check)
        return workspace.ledger.journal.of_call(await user_edits.make(workspace, changes))[-1].seq


async def taken_in(workspace: Workspace, folder: Location) -> set[Location]:
    """The places in a folder, folded. One that is yet to be made has none."""
    with suppress(FileNotFoundError, NotADirectoryError):
        return {entry.location.folded for entry in await workspace.folder_of(folder).entries(folder)}
    return set()


async def _movable(workspace: Workspace, location: Location) -> Entry:
    if not (entry := await workspace.folder_of(location).stat(location)):
        raise Missing(f"There is nothing at {location}", "It may have been moved.")
    holds_home = not location.source and workspace.home.path.is_relative_to(workspace.root / location.path)
    if not location.path or holds_home:
        raise FabrError(f"{location} must stay where it is", "Choose something inside it.")
    if location.parent == PAGES and await workspace.folder_of(location).stat(location / "page.json"):
        raise FabrError(
            f"{location} is a page",
            "Rename or remove it under Pages, or with `fabr page`.",
            in_app="Rename or remove it under Pages.",
        )
    if location == PAGES and page.stamps(workspace):
        raise FabrError(f"{location} holds pages, which Fabr finds only there", "Remove them under Pages first.")
    return entry


async def require_free(workspace: Workspace, location: Location, instead_of: Entry | None = None) -> None:
    """A name that differs only in letter case is taken too, because links and many disks do not tell the two apart."""
    folder = workspace.folder_of(location)
    for place in location.lineage[1:]:
        if (fix := _fix_for(place.name)) and not await folder.stat(place):
            raise FabrError(f"`{place.name}` cannot be a name", fix)
    is_presentation = instead_of and await keynote.is_keynote(folder, instead_of.location)
    if privacy.is_hidden(location, keynotes=[location] if is_presentation else []) or not location.path:
        raise FabrError(f"{location} would be private, and Fabr could not show it", "Choose another name.")
    with suppress(FileNotFoundError, NotADirectoryError):
        for entry in await folder.entries(location.parent):
            is_itself = instead_of and instead_of.location == entry.location
            if entry.location.name.casefold() == location.name.casefold() and not is_itself:
                raise FabrError(f"{entry.location} exists already", "Choose another name.")


def _with_ending(destination: Location, origin: Location) -> Location:
    """`Plan v1.2` for a note means `Plan v1.2.md`, and a todo stays one."""
    ending = names.SUFFIX if origin.name.endswith(names.SUFFIX) else "".join(origin.name.rpartition(".")[1:])
    own = r"\.(md|markdown|txt)$" if ending.lower().endswith(MARKDOWN) else r"\.[a-z][a-z0-9]{0,7}$"
    has_its_own = re.search(own, destination.name, re.IGNORECASE) or "." not in origin.name
    has_its_own = has_its_own or destination.name.lower().endswith(ending.lower()) or ending[1:].isdecimal()
    return destination if has_its_own else destination.parent / (destination.name + ending)


async def edits_for(
    workspace: Workspace, source: str, updates: list[link_updates.LinkUpdate]
) -> tuple[list[Change], dict[Location, str]]:
    edits, left, busy = [], {}, _managed_records(workspace)
    for update in updates:
        origin, location = Location(update.origin, source), Location(update.path, source)
        if update.why_not or origin in busy:
            left[location] = update.why_not or "its task is under way"
            continue
        try:
            edits += await user_edits.edit_change(workspace, origin, location, update.before, update.after)
        except FabrError as error:
            left[location] = error.cause.replace(str(origin), "it")
    return edits, left


def _managed_records(workspace: Workspace) -> set[Location]:
    return {state.location for state in workspace.ledger.tasks.unfinished(workspace.id) if state.status.is_managed}


def _fix_for(name: str) -> str | None:
    if re.search(r"^[. ]|[ .]$", name):
        return "Give one with no dot or space at either end."
    if re.search(r"[\x00-\x1f\x7f\\]", name):
        return "Give one with no backslash, tab or line break."
    return "Give a shorter one." if len(name.encode()) > _NAME_BYTES else None
