"""Making, moving and trashing files and folders."""

import asyncio
import itertools
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from fabr.client import files, texts
from fabr.client.library import Library
from fabr.core import limits, names, privacy
from fabr.core.changes import Action, Change
from fabr.core.errors import FabrError, Missing
from fabr.core.location import Location
from fabr.core.pages import PAGES
from fabr.core.text import size
from fabr.folders.clutter import VAULT
from fabr.folders.folder import Entry, Kind
from fabr.notes import mending
from fabr.notes.index import CANVAS, Vault
from fabr.notes.resolving import MARKDOWN
from fabr.notes.settings import PATHS
from fabr.workspace import tracking, writing
from fabr.workspace.workspace import Workspace

_NAME_BYTES = 255
_EMPTY_CANVAS = '{\n\t"nodes":[],\n\t"edges":[]\n}'


@dataclass(frozen=True)
class Moved:
    path: str
    mended: list[str]  # The files whose links were changed.
    left: dict[str, str]  # Those whose links may now be broken, and why.


async def create(library: Library, location: Location, template: Location | None, at: datetime | None = None) -> None:
    workspace, text = library.workspace, _EMPTY_CANVAS * location.name.lower().endswith(CANVAS)
    if template:
        if not (opened := await texts.read(workspace, template)).digest or opened.size > limits.NOTE_BYTES:
            raise Missing(f"The template {template} is missing, or too large", "Choose another.")
        settings = await library.settings(await library.vault(template.source), template)
        given = (await files.read(workspace, template, limits.NOTE_BYTES)).decode(errors="surrogateescape")
        text = settings.filled(given, location.name.removesuffix(MARKDOWN), at or datetime.now())
    async with workspace.applier.turn([location.source]):
        await _require_free(workspace, location)
        await writing.make(
            workspace, await writing.rewriting(workspace, location, None, text.encode(errors="surrogateescape"))
        )


async def make_folder(workspace: Workspace, location: Location) -> None:
    async with workspace.applier.turn([location.source]):
        await _require_free(workspace, location)
        await writing.make(
            workspace, [*await writing.folders_for(workspace, location), Change(Action.MAKE_FOLDER, location)]
        )


async def move(library: Library, origin: Location, destination: Location) -> Moved:
    """Into `destination` if that is a folder. Every link that led somewhere leads there still."""
    workspace, source = library.workspace, origin.source
    if destination.source != source:
        raise FabrError("Nothing can be moved into or out of a source", "Copy it in a file manager.")
    async with workspace.applier.turn([source]):
        entry, there = await _movable(workspace, origin), await workspace.folder_of(origin).stat(destination)
        if there and there.kind is Kind.FOLDER and destination != origin:
            destination /= origin.name
        elif entry.kind is Kind.FILE:
            destination = _with_ending(destination, origin)
        if destination == origin:
            return Moved(str(origin), [], {})
        if destination.within(origin):
            raise FabrError(f"{origin} cannot be moved into itself", "Choose another place.")
        await _require_free(workspace, destination, instead_of=entry)
        vault, moves = await library.vault(source, to_change=True), {origin.path: destination.path}
        mends = [
            *await asyncio.to_thread(mending.mends, vault, moves),
            *await _of_settings(workspace, vault, source, moves),
            *await _of_bases(workspace, vault, origin, destination),
        ]
        edits, left = await edits_for(workspace, source, mends)
        going = Change(Action.MOVE, origin, destination=destination)
        await writing.make(workspace, [*await writing.folders_for(workspace, destination), going])
        left |= await writing.attempt(workspace, edits)
    if entry.kind is Kind.FOLDER or names.is_record(origin.name):
        await tracking.follow_moves(workspace, source)
    left |= {Location(path, source): f"it is over {size(limits.NOTE_BYTES)}" for path in vault.too_large}
    mended = [str(edit.location) for edit in edits if edit.location not in left]
    return Moved(str(destination), mended, {str(place): why for place, why in left.items()})


async def trash(workspace: Workspace, location: Location) -> None:
    """Each file stays as a version."""
    async with workspace.applier.turn([location.source]):
        doomed = await _with_contents(workspace, await _movable(workspace, location))
        if busy := _in_hand(workspace) & {entry.location for entry in doomed}:
            raise FabrError(f"{min(busy)} is a task that is under way", "Cancel it first.")
        await writing.make(workspace, [await writing.trashing(workspace, entry) for entry in doomed])


async def _with_contents(workspace: Workspace, top: Entry) -> list[Entry]:
    """Each folder comes after what it holds."""
    found, folder = [top], workspace.folder_of(top.location)
    for entry in found:
        is_plain = entry.kind is Kind.FILE or (entry.kind is Kind.FOLDER and await folder.resolve(entry.location))
        if not is_plain or privacy.is_hidden(entry.location) or len(found) > limits.CHANGES_PER_CALL:
            cause = f"{top.location} holds a link, a private file or over {limits.CHANGES_PER_CALL:,} files"
            raise FabrError(f"{cause}, so Fabr could not bring it back", "Remove it in a file manager.")
        found += await folder.entries(entry.location) if entry.kind is Kind.FOLDER else []
    return found[::-1]


async def _movable(workspace: Workspace, location: Location) -> Entry:
    if not (entry := await workspace.folder_of(location).stat(location)):
        raise Missing(f"There is nothing at {location}", "It may have been moved.")
    holds_home = not location.source and workspace.home.path.is_relative_to(workspace.root / location.path)
    if not location.path or holds_home:
        raise FabrError(f"{location} must stay where it is", "Choose something inside it.")
    if location.parent == PAGES and await workspace.folder_of(location).stat(location / "page.json"):
        raise FabrError(f"{location} is a page", "Rename or remove it under Pages, or with `fabr page`.")
    return entry


async def _require_free(workspace: Workspace, location: Location, instead_of: Entry | None = None) -> None:
    """A name that differs only in letter case is taken too, for links and many disks do not tell the two apart."""
    folder = workspace.folder_of(location)
    for place in location.lineage[1:]:
        is_odd = re.search(r"^[. ]|[ .]$|[\x00-\x1f\x7f\\]", place.name) or len(place.name.encode()) > _NAME_BYTES
        if is_odd and not await folder.stat(place):
            fix = "Give a shorter one, with no backslash, and no dot or space at either end."
            raise FabrError(f"`{place.name}` cannot be a name", fix)
    if privacy.is_hidden(location) or not location.path:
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
    return destination if has_its_own else destination.parent / (destination.name + ending)


async def _of_settings(workspace: Workspace, vault: Vault, source: str, moves: mending.Moves) -> list[mending.Mend]:
    found, staying = [], (root for root in vault.roots if mending.moved(root[:-1], moves) == root[:-1])
    for root, (name, keys) in itertools.product(staying, PATHS.items()):
        file = Location(f"{root}{VAULT}/{name}.json", source)
        [data] = await workspace.folder_of(file).read_many([file], limits.NOTE_BYTES)
        if isinstance(data, bytes):
            text = mending.mended_settings(data.decode(errors="surrogateescape"), keys, root, moves)
            found.append(mending.Mend(file.path, file.path, data, text.encode(errors="surrogateescape")))
    return found


async def _of_bases(workspace: Workspace, vault: Vault, origin: Location, destination: Location) -> list[mending.Mend]:
    """Their queries are in a language of their own, so they are only named."""
    root, moves = vault.resolver.vault_of(origin.path), {origin.path: destination.path}
    old, new = origin.path.removeprefix(root), destination.path.removeprefix(root)
    bases = [Location(path, origin.source) for path in vault.shown if path.startswith(root) and path.endswith(".base")]
    return [
        mending.Mend(base.path, mending.moved(base.path, moves), data, data, why_not="it is a Bases query")
        for base, data in zip(bases, await workspace.folder_of(origin).read_many(bases, limits.NOTE_BYTES), strict=True)
        if isinstance(data, bytes) and mending.is_named_in_base(data.decode(errors="replace"), old, new)
    ]


async def edits_for(
    workspace: Workspace, source: str, mends: list[mending.Mend]
) -> tuple[list[Change], dict[Location, str]]:
    edits, left, busy = [], {}, _in_hand(workspace)
    for mend in mends:
        origin, location = Location(mend.origin, source), Location(mend.path, source)
        try:
            if why := mend.why_not or "its task is under way" * (origin in busy):
                raise FabrError(why, "")
            edits += await writing.mending(workspace, origin, location, mend.before, mend.after)
        except FabrError as error:
            left[location] = error.cause.replace(str(origin), "it")
    return edits, left


def _in_hand(workspace: Workspace) -> set[Location]:
    return {
        state.location for state in workspace.ledger.tasks.in_workspace(workspace.id).values() if state.status.in_hand
    }
