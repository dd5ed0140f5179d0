"""The files that are saved beside a todo and named in its notes, so that the agent is given them."""

import itertools
import re
from dataclasses import dataclass

from fabr.client.files import file_actions
from fabr.client.notes.library import Library
from fabr.client.tasks import record_fields
from fabr.core import globs, names, privacy, source_config
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.text import printable
from fabr.files.boundary import Boundary
from fabr.records import receipt
from fabr.todos import record_store
from fabr.todos.catalog import Todo
from fabr.workspace import user_edits
from fabr.workspace.workspace import Workspace

_LABEL = "Attached: "
_NAME = re.compile(r"(?P<stem>.*?)(?P<ending>\.\w{1,12})?", re.DOTALL)


@dataclass(frozen=True)
class Attached:
    name: str  # Of the file beside the record.
    notices: list[str]


async def attach(workspace: Workspace, todo: Todo, name: str, data: bytes) -> Attached:
    """The file gets a name that is free, in any letter case."""
    name, folder, ref = re.split(r"[/\\]", name)[-1], todo.location.parent, workspace.ref(todo.id)
    _require_attachable(name, data)
    await record_store.read(workspace, todo.location)  # Fails before saving the file if the record is unreadable.
    async with workspace.applier.turn([folder.source]):
        taken = await file_actions.taken_in(workspace, folder)
        numbered = (folder / _safe_name(name, copy) for copy in itertools.count(1))
        file = next(place for place in numbered if place.folded not in taken)
        _require_attachable(file.name, data)
        await user_edits.write(workspace, file_actions.named(folder, file.name), None, data)
    was_standing, notices = workspace.ledger.routines.standing(ref), []
    await record_fields.add_note(workspace, todo, _line_for(file))
    if was_standing and not workspace.ledger.routines.standing(ref):
        notices.append("The routine's notes have changed, so its standing approval has ended.")
    if await Boundary(workspace.folder_of, folder).hides(file):
        notices.append(f"A {privacy.IGNORE_FILE} file hides {file.name} from the agent.")
    return Attached(file.name, notices)


async def detach(workspace: Workspace, todo: Todo, name: str) -> None:
    """Takes its line out of the notes, and puts the file in the trash."""
    file = file_actions.named(todo.location.parent, name)
    await record_fields.remove_note(workspace, todo, _line_for(file))
    await file_actions.trash(workspace, file)


async def own_files(library: Library, todo: Todo) -> list[Location]:
    """The attached files that are still beside the record, and that no other note or todo links to."""
    record, vault = todo.location, await library.vault(todo.location.source, to_change=True)
    if not (note := vault.notes.get(record.path)):
        return []
    links = [link for link in note.links if note.text[: link.start].rpartition("\n")[2].startswith(_LABEL)]
    paths = {path for link in links if (path := vault.resolver.resolve(link, record.path))}
    shared = {vault.resolver.resolve(link, origin) for origin, link in vault.links_to(paths) if origin != record.path}
    files = (Location(path, record.source) for path in sorted(paths - shared))
    return [file for file in files if file.parent == record.parent and file != record]


def _line_for(file: Location) -> str:
    return _LABEL + receipt.link(file, file.parent)


def _require_attachable(name: str, data: bytes) -> None:
    shown, place = printable(name), Location(name)
    if not data:
        raise FabrError(f"{shown} is empty", "Choose another file.")
    if privacy.is_hidden(place, [place] if privacy.is_keynote_file(data) else []) or privacy.holds_private_key(data):
        raise FabrError(f"{shown} may hold a key or a password, so the agent is never given it", "Choose another file.")
    if names.is_record(name):
        raise FabrError(f"{shown} would become a todo of its own", "Rename it first.")
    if globs.is_rule_name(name):
        raise FabrError(f"{shown} would become the rules of every task in the folder", "Rename it first.")


def _safe_name(name: str, copy: int) -> str:
    if source_config.mentions(name):  # In the notes, `@vault` would open that source to the task.
        name = name.replace("@", " ")
    parts = _NAME.fullmatch(name)
    assert parts
    return names.safe_stem(parts["stem"], copy, "File") + (parts["ending"] or "").lower()
