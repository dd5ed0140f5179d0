"""What else a person does with notes: daily notes, templates, bookmarks, links, attachments and todos."""

import itertools
import posixpath
import re
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from pathlib import PurePosixPath

from fabr.client.files import file_actions, file_browser, texts
from fabr.client.notes.note_lookup import Library
from fabr.client.tasks import todos
from fabr.core import limits, names
from fabr.core.errors import FabrError, Missing
from fabr.core.location import Location
from fabr.core.text import line_ending, paragraphs, printable, shorten
from fabr.notes import bookmarks
from fabr.notes.bookmarks import Bookmark as Bookmark
from fabr.notes.checkbox_fields import Fields
from fabr.notes.links import Link, Style, folded
from fabr.notes.parser import Note
from fabr.notes.resolver import MARKDOWN, relative
from fabr.notes.settings import Settings
from fabr.records import receipt
from fabr.todos.catalog import Todo
from fabr.workspace import user_edits

_MOST_DAYS = 62
_TITLE_CHARS = 200
_ATTACHABLE = {".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".bmp", ".svg", ".heic", ".heif", ".hif", ".pdf"}
_ATTACHABLE |= {".mp3", ".m4a", ".wav", ".ogg", ".flac"}
_LINE_START = re.compile(r"[\s>]*(?:#+ +|(?:[-*+]|\d+[.)]) +(?:\[.\] +)?)?")


@dataclass(frozen=True)
class Day:
    day: date
    path: str
    exists: bool


@dataclass(frozen=True)
class Calendar:
    days: list[Day]
    problems: list[str]


async def calendar(library: Library, first: date, count: int) -> Calendar:
    if not 0 < count <= _MOST_DAYS or not 1000 < first.year < 9000:
        raise FabrError(f"A calendar has 1 to {_MOST_DAYS} days, in a year of four digits", "Ask for a month.")
    settings = await library.settings(vault := await library.vault())
    known, days = {folded(path): path for path in (*vault.excluded, *vault.shown)}, []
    for day in (first + timedelta(days=number) for number in range(count)):
        found = known.get(folded(path := settings.daily_note(day)))
        days.append(Day(day, found or path, bool(found)))
    return Calendar(days, settings.problems)


async def begin_day(library: Library, day: date) -> list[str]:
    """Makes a day's note, from the vault's template. Returns what the person should know."""
    workspace, [wanted] = library.workspace, (await calendar(library, day, 1)).days
    name = (await library.settings(await library.vault())).daily_template
    template = await file_browser.locate(workspace, name) if name else None
    is_missing = template and not await workspace.folder_of(template).stat(template)
    at = datetime.combine(day, datetime.now().time())
    await file_actions.create(
        library, await file_browser.locate(workspace, wanted.path), None if is_missing else template, at
    )
    return [f"The vault's template {name} is missing, so the note is empty."] if is_missing else []


async def templates(library: Library, near: Location) -> list[str]:
    vault = await library.vault(near.source)
    folder = folded((await library.settings(vault, near / "x" if near.path or near.source else None)).templates)
    inside = (path for path in vault.notes if folded(path).startswith(f"{folder}/") and path.endswith(MARKDOWN))
    return [str(Location(path, near.source)) for path in sorted(inside, key=str.casefold)]


async def bookmarked(library: Library) -> list[Bookmark]:
    roots = (await library.vault()).roots or [""]
    return [mark for root in roots for mark in bookmarks.read(await _bookmarks_of(library, root) or b"", root)]


async def bookmark(library: Library, location: Location, wanted: bool) -> None:
    workspace, vault = library.workspace, await library.vault()
    root = vault.resolver.vault_of(location.path)
    if location.source or (vault.roots and root not in vault.roots):
        raise FabrError(f"{location} is not in the workspace's vault", "Only its files can be bookmarked.")
    async with workspace.applier.turn():
        before = await _bookmarks_of(library, root)
        if after := bookmarks.with_file(before or b"", location.path.removeprefix(root), wanted):
            await user_edits.write(workspace, Location(root + bookmarks.FILE), before, after)


async def link(library: Library, origin: Location, target: Location) -> bool:
    """Adds a link at the end of a note, in the vault's own style. False if it has one already."""
    vault = await library.vault(origin.source, to_change=True)
    if not origin.name.lower().endswith(MARKDOWN) or origin.source != target.source or target.path not in vault.shown:
        raise Missing(f"{origin} cannot link to {target}", "Link a Markdown note to a file in the same place.")
    name = vault.resolver.shortest(target.path, origin.path)
    spelled = _spelled_link(await library.settings(vault, origin), origin, target, name)

    def has_link(text: str) -> bool:
        return any(vault.resolver.resolve(one, origin.path) == target.path for one in Note(text).links)

    def linked(text: str) -> str:
        ending = line_ending(text)
        gap = ""
        if text.strip() and not text.endswith(2 * ending):
            gap = ending if text.endswith(("\n", "\r")) else 2 * ending
        if not has_link(longer := f"{text}{gap}{spelled}{ending}"):
            raise FabrError(f"{origin} ends inside a block of code", "Close it, or add the link in the editor.")
        return longer

    if is_new := not has_link((await texts.read(library.workspace, origin)).text or ""):
        await texts.edit(library.workspace, origin, linked)
    return is_new


async def attach(library: Library, note: Location, name: str, data: bytes) -> str:
    """Saves a file in the vault's folder for attachments. Returns the embed to write in the note."""
    workspace, given = library.workspace, PurePosixPath(name)
    if not data or (ending := given.suffix.lower()) not in _ATTACHABLE:
        cause = f"{printable(name)} is empty, or is not a picture, a sound or a PDF"
        raise FabrError(cause, "Put it in the folder yourself, and link to it.")
    async with workspace.applier.turn([note.source]):
        vault = await library.vault(note.source, to_change=True)
        settings = await library.settings(vault, note)
        folder = await file_browser.locate(workspace, str(Location(settings.attachment_folder(note.path), note.source)))
        # A name that any other file has could draw that file's links to this one.
        taken = {folded(place.name) for place in await file_actions.taken_in(workspace, folder)}
        taken |= {folded(posixpath.basename(path)) for path in (*vault.shown, *vault.excluded)}
        numbered = (names.safe_stem(given.stem.replace("`", " "), copy, "File") + ending for copy in itertools.count(1))
        file = file_actions.named(folder, next(one for one in numbered if folded(one) not in taken))
        await file_actions.require_free(workspace, file)
        await user_edits.write(workspace, file, None, data)
    return f"!{_spelled_link(settings, note, file, file.name)}"


async def make_todo(library: Library, origin: Location, text: str) -> Todo:
    """From a selection or a checkbox's line. It stands beside the note, which stays as it is, and links to it."""
    workspace, (first, _, rest) = library.workspace, text.strip().partition("\n")
    fields = Fields.of(_LINE_START.sub("", first, count=1))
    if fields.bad_date:
        raise FabrError(f"{fields.bad_date} is not a date", "Correct it in the note.")
    may_hold = not origin.source or origin.source in workspace.ledger.sources.remote(workspace.id)
    folder = origin.parent if may_hold else Location()
    has_more = rest.strip() or "[[" in first or fields.written.keys() - {"due"} or len(fields.title) > _TITLE_CHARS
    quoted = "\n".join(f"> {line}".rstrip() for line in text.strip().split("\n")) if has_more else ""
    notes = paragraphs(f"From {receipt.link(origin, folder)}", quoted)
    return await todos.add(workspace, folder, shorten(fields.title, _TITLE_CHARS), fields.due, notes)


def _spelled_link(settings: Settings, origin: Location, target: Location, name: str) -> str:
    """In the vault's own style. `name` is what a wikilink would say."""
    if not settings.uses_markdown_links and (wiki := Link("").spelling_of(name)):
        return f"[[{wiki.removesuffix(MARKDOWN)}]]"
    label = re.sub(r"[][\\`]", r"\\\g<0>", target.name.removesuffix(MARKDOWN))
    return f"[{label}]({Link('', style=Style.MARKDOWN).spelling_of(relative(target.path, origin.path))})"


async def _bookmarks_of(library: Library, root: str) -> bytes | None:
    location = await file_browser.locate(library.workspace, root + bookmarks.FILE)
    entry = await file_browser.file_at(library.workspace, location)
    return await file_browser.read(library.workspace, location, limits.NOTE_BYTES) if entry else None
