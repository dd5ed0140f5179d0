"""Keeping links working while only some of a task's moves stand.

One edit to a note may have mended its links to several files, so it cannot be taken back for one of them. What is then
broken gets a patch. The next undo or restore lifts the patch first, and so finds the note as the journal left it.
"""

from collections.abc import Sequence
from contextlib import suppress

from fabr.client.library import Library
from fabr.core import names
from fabr.core.changes import Action, Change
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.folders.trails import Trail, follow
from fabr.home.journal import Cause, Entry
from fabr.notes.mending import Renamed
from fabr.workspace import writing
from fabr.workspace.task import Task


def patches_over(task: Task, entries: Sequence[Entry], trails: dict[int, Trail]) -> list[Entry]:
    """Those that must be lifted before these entries are reversed."""
    sources, files = _moved_in([entry.change for entry in entries]), {trails[entry.seq] for entry in entries}
    patches = (entry for entry in task.ledger.journal.standing(task.ref) if entry.call.startswith(_prefix(task)))
    return [entry for entry in patches if entry.change.location.source in sources or trails[entry.seq] in files]


async def patch(task: Task, reversed_: Sequence[Entry]) -> list[Change]:
    """In the applier's turn. It edits only the notes that the agent has moved, or whose links it has mended."""
    journal, call = task.ledger.journal, _prefix(task) + names.new_id()
    changes, standing = ([entry.change for entry in some] for some in (reversed_, journal.standing(task.ref)))
    for source in _moved_in(changes) & _moved_in(standing):
        journal.intend(task.at, call, await _edits(task, source))
    return (await task.workspace.applier.apply_all(call))[0]


async def _edits(task: Task, source: str) -> list[Change]:
    workspace, journal = task.workspace, task.ledger.journal
    trails = follow(done := journal.done(workspace.id, journal.first(task.ref)))
    own = [one for one in done if (one.ref, one.cause, one.change.location.source) == (task.ref, Cause.AGENT, source)]
    now = {entry: place.path for entry in own if (place := trails[entry.seq].location)}
    moves, calls = [one for one in now if one.change.destination], {one.call for one in own if one.change.destination}
    touched = {path for one, path in now.items() if one.call in calls and one.change.action is not Action.MAKE_FOLDER}
    former = {end.path: now[move] for move in moves for end in (move.change.location, move.change.destination) if end}
    vault, edits = await Library(workspace).vault(source, to_change=True), []
    renamed = Renamed(vault, former)
    for place in (Location(path, source) for path in sorted(touched & vault.notes.keys())):
        with suppress(FabrError):  # One that has been made read-only is left.
            edits += await writing.mending(workspace, place, place, *renamed.mended(place.path))
    return edits


def _moved_in(changes: Sequence[Change]) -> set[str]:
    return {change.location.source for change in changes if change.destination}


def _prefix(task: Task) -> str:
    return f"{task.ref.key}/links/"
