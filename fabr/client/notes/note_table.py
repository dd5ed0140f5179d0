"""Notes and todos as rows, and changing a cell or a card."""

import asyncio
import re
from dataclasses import dataclass

from fabr.client.files import texts
from fabr.client.notes.note_lookup import Library, Vault
from fabr.client.tasks import controls, record_fields, views
from fabr.core import limits, names
from fabr.core.errors import FabrError, Outdated
from fabr.core.location import Location
from fabr.core.status import ALLOWED, STOPS, Command, Status
from fabr.core.text import shorten, size
from fabr.engine.engine import Say
from fabr.notes import properties
from fabr.notes.links import WIKILINK, Link, label_of
from fabr.notes.properties import Value as Value
from fabr.notes.resolver import MARKDOWN
from fabr.records.record import Record
from fabr.todos.catalog import Todo
from fabr.workspace.workspace import Workspace

_FABRS_KEYS = {
    "fabr",
    "id",
    "rev",
    "fabr_machine",
    "title",
    "status",
    "due",
    "repeat",
    "when",
    "after",
    "occurrence_of",
}
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".heic", ".heif", ".hif")
_EXCERPT_CHARS = 160


@dataclass(frozen=True)
class NoteRow:
    path: str
    modified: float
    values: dict[str, Value]
    nested: dict[str, str]
    tags: list[str]
    picture: str | None
    excerpt: str
    problem: str | None


async def rows(library: Library) -> list[NoteRow]:
    vault = await library.vault()
    shown = await library.without_templates(vault)
    paths = [path for path in shown if path in vault.stamps and path.lower().endswith(MARKDOWN)]
    return await asyncio.to_thread(lambda: [_row(vault, path) for path in paths])


async def set_cell(workspace: Workspace, location: Location, key: str, was: Value, value: Value) -> str:
    """`was` is what the person saw. All else in the file may have changed since. Returns the file's digest."""
    is_record = names.is_record(location.name)
    if not location.name.lower().endswith(MARKDOWN) or (is_record and key.lower() in _FABRS_KEYS):
        raise FabrError(f"`{key}` of {location} cannot be set here", "Open it, and change it there.")

    def changed(text: str) -> str:
        now = {name.lower(): old for name, old in properties.Properties.of(text).values.items()}.get(key.lower())
        if (now or "") not in (was or "", value):
            raise Outdated(f"`{key}` of {location} had been changed meanwhile, so it was not set", "Set it again.")
        text = properties.with_value(text, key, value)
        return Record(text).checked().text if is_record else text

    return await texts.edit(workspace, location, changed)


async def move_card(workspace: Workspace, todo: Todo, status: str, say: Say) -> None:
    """Gives the command that leads to a status, if there is one. It never decides what a task waits for."""
    now = views.status_of(workspace, todo)
    stop = next((command for command, end in STOPS.items() if end == status), None)
    if stop:
        await controls.stop(workspace, todo, stop)
    elif status == Status.TODO and now in (Status.DONE, Status.CANCELLED):
        await record_fields.reopen(workspace, todo)
    elif status == Status.WORKING and now in (Status.PAUSED, Status.SUSPENDED):
        await controls.resume(workspace, todo, say)
    elif status == Status.WORKING and now in ALLOWED and Command.RUN in ALLOWED[Status(now)]:
        await controls.run(workspace, todo, say)
    elif now != status:
        raise FabrError(f"No command takes a task from {now} to {status}", "Open it to see what applies.")


def _row(vault: Vault, path: str) -> NoteRow:
    modified = vault.stamps[path].modified_ns / 1e9
    if not (note := vault.notes.get(path)):
        return NoteRow(path, modified, {}, {}, [], None, "", f"It is over {size(limits.NOTE_BYTES)}.")
    named = [*map(Link, note.properties.listed("cover", "image")), *note.links]
    pictures = (vault.resolver.resolve(link, path) for link in named if link.target.lower().endswith(_PICTURES))
    is_record = names.is_record(path.rpartition("/")[2])
    start = (Record(note.text).notes if is_record else note.text[note.properties.body :])[: 4 * _EXCERPT_CHARS]
    words = WIKILINK.sub(lambda found: label_of(found[1]), re.sub(r"!\[\[.*?\]\]|\]\(.*?\)", "", start))
    return NoteRow(
        path,
        modified,
        note.properties.values,
        note.properties.nested,
        note.tags,
        next(filter(None, pictures), None),
        shorten(re.sub(r"(?m)^[#>\s-]+(\[.\]|\[![\w-]+\][+-]?)?|[*`\[]", " ", words), _EXCERPT_CHARS),
        note.properties.problem,
    )
