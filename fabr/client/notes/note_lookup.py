"""Looking at notes. None of this writes a file."""

import asyncio
import re
from collections import Counter, defaultdict
from collections.abc import AsyncIterator
from dataclasses import dataclass

from fabr.client.files import versions
from fabr.client.notes.library import Library as Library
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.privacy import STATED_LOG, is_named_like_key, is_stated_log
from fabr.core.text import shorten
from fabr.files import keynote
from fabr.files.folder import Kind
from fabr.files.listing_filter import IgnoredFiles
from fabr.notes.index import Vault as Vault
from fabr.notes.links import Link
from fabr.notes.resolver import MARKDOWN
from fabr.notes.text_search import Hit as Hit
from fabr.notes.text_search import Line, Search
from fabr.notes.tree_walk import is_listed
from fabr.workspace.workspace import Workspace

_BACKLINK_LINES = 5


@dataclass(frozen=True)
class Item:
    path: str
    is_folder: bool


@dataclass(frozen=True)
class Named:
    path: str
    in_vault: str
    link: str  # What a wikilink to it says.
    aliases: list[str]


@dataclass(frozen=True)
class Maker:
    id: str
    title: str


@dataclass(frozen=True)
class Destination:
    path: str | None
    line: int | None  # From 1. None if there is no anchor, or no such place.
    anchors: list[str]
    unmade: str | None = None  # If there is no such file: where it would be made.


@dataclass(frozen=True)
class Graph:
    paths: list[str]
    links: list[int]  # In pairs, each the positions of a note and of one that it links to.


async def listing(workspace: Workspace, folder: Location) -> list[Item]:
    """Folders come first, and numbers count as numbers."""
    ignored, items = IgnoredFiles(workspace.folder_of), []
    for entry in await workspace.folder_of(folder).entries(folder):
        is_folder, place = entry.kind is Kind.FOLDER, entry.location
        is_home = is_folder and not place.source and workspace.root / place.path == workspace.home.path
        if is_named_like_key(place.name) and not await keynote.is_keynote(workspace.folder_of(folder), place):
            continue
        if is_folder and place == STATED_LOG.parent and not await listing(workspace, place):
            continue  # Fabr made it for the memory log, so it would look empty.
        is_shown = entry.kind in (Kind.FILE, Kind.FOLDER) and is_listed(place.name) and not is_stated_log(place)
        if is_shown and not is_home and not await ignored.includes(place, is_folder):
            items.append(Item(str(place), is_folder))
    items.sort(key=lambda item: (not item.is_folder, _in_natural_order(item.path.removesuffix(MARKDOWN))))
    sources = workspace.ledger.sources.folders(workspace.id) if folder == Location() else []
    return items + [Item(f"@{slug}", True) for slug in sources]


async def search(workspace: Workspace, text: str, within: Location, lines: int = 3) -> AsyncIterator[list[Hit]]:
    if not (entry := await workspace.folder_of(within).stat(within)) or entry.kind is not Kind.FOLDER:
        raise FabrError(f"{within} is not a folder", "Choose one to search in.")
    async for batch in Search(text, within, lines).run(workspace.folder_of(within)):
        yield batch


async def backlinks(library: Library, location: Location) -> list[Hit]:
    return await asyncio.to_thread(_backlinks, await library.vault(location.source), location)


def _backlinks(vault: Vault, location: Location) -> list[Hit]:
    links_by_origin, hits = defaultdict(list), []
    for origin, link in vault.links_to({location.path}):
        links_by_origin[origin].append(link)
    for origin, links in links_by_origin.items():
        note = vault.notes[origin]
        firsts = sorted({note.line_at(link.start): link.start for link in reversed(links)}.items())[:_BACKLINK_LINES]
        spellings = sorted({note.text[link.start : link.end] for link in links})
        lines = [Line(number + 1, shorten(note.around(offset), 240), spellings) for number, offset in firsts]
        hits.append(Hit(str(Location(origin, location.source)), len(links), lines))
    return hits


def makers(workspace: Workspace, location: Location) -> list[Maker]:
    states = (workspace.ledger.tasks.get(workspace.ref(task)) for task in versions.changed_by(workspace, location))
    return [Maker(state.ref.task, state.title) for state in states if state]


async def names(library: Library, origin: Location) -> list[Named]:
    """Of every file that a link in `origin` could name."""
    vault = await library.vault(origin.source)
    root = vault.resolver.vault_of(origin.path)
    return [
        Named(
            str(Location(path, origin.source)),
            path.removeprefix(root),
            vault.resolver.shortest(path, origin.path).removesuffix(MARKDOWN),
            vault.aliases.get(path, []),
        )
        for path in vault.shown
        if path.startswith(root)
    ]


async def tags(library: Library, origin: Location) -> list[str]:
    """Those of a note's vault, the most used first."""
    vault = await library.vault(origin.source)
    root = vault.resolver.vault_of(origin.path)
    used = (tag for path, note in vault.notes.items() if path.startswith(root) for tag in note.tags)
    return [tag for tag, _ in (await asyncio.to_thread(Counter, used)).most_common()]


async def follow(library: Library, origin: Location, link: Link) -> Destination:
    vault = await library.vault(origin.source)
    if not (path := vault.resolver.resolve(link, origin.path)):
        return Destination(None, None, [], str(Location(vault.resolver.place_for(link, origin.path), origin.source)))
    note = vault.notes.get(path)
    parts = await asyncio.to_thread(lambda: note.parts) if note else []
    part = note.part(link.anchor) if note else None
    return Destination(
        str(Location(path, origin.source)), part.line + 1 if part else None, [part.name for part in parts]
    )


async def graph(library: Library) -> Graph:
    vault = await library.vault()
    paths = await library.without_templates(vault)

    def draw() -> Graph:
        numbers = {path: number for number, path in enumerate(path for path in paths if path in vault.notes)}
        pairs = []
        for path, number in numbers.items():
            targets = {
                numbers.get(vault.resolver.resolve(link, path) or "", number) for link in vault.notes[path].links
            }
            pairs += [end for target in sorted(targets - {number}) for end in (number, target)]
        return Graph(list(numbers), pairs)

    return await asyncio.to_thread(draw)


def _in_natural_order(path: str) -> list[str]:
    return [part.zfill(20) if part.isdecimal() else part for part in re.split(r"(\d+)", path.casefold())]
