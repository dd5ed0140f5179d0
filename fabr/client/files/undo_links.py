"""Keeping links working while only some of a task's moves are undone.

One edit to a note may have updated its links to several files, so it cannot be taken back for one of them. What is then
broken gets a patch. The next undo or restore removes the patch first, and so finds the note as the journal left it.
"""

import asyncio
import bisect
from collections import defaultdict
from collections.abc import Iterable, Sequence

from fabr.client.files import file_actions
from fabr.client.notes.library import Library
from fabr.core import names
from fabr.core.changes import Action, Change
from fabr.core.location import Location
from fabr.files.lineage import History, Trail, by_trail
from fabr.ledger.journal import Cause, JournalEntry
from fabr.notes import link_updates
from fabr.notes.index import Vault
from fabr.tasks.task import Task
from fabr.workspace import user_edits


def is_patch(entry: JournalEntry) -> bool:
    return entry.call.startswith(f"{entry.ref.key}/links/")


def patches_over(task: Task, entries: Sequence[JournalEntry], trails: dict[int, Trail]) -> list[JournalEntry]:
    """The patches that must be removed before these entries are reversed."""
    sources, files = _moved_in(entries), {trails[entry.seq] for entry in entries}
    patches = filter(is_patch, task.ledger.journal.in_effect(task.ref))
    return [entry for entry in patches if entry.change.location.source in sources or trails[entry.seq] in files]


async def patch(task: Task) -> tuple[list[Change], dict[Location, str]]:
    """In the applier's turn. Returns the edits that it made, and why it left other notes."""
    workspace, journal, left = task.workspace, task.ledger.journal, dict[Location, str]()
    call, edits = f"{task.ref.key}/links/{names.new_id()}", list[Change]()
    in_effect, done = journal.in_effect(task.ref), journal.since_first(task.ref)
    for source in _moved_in(in_effect):
        own = [entry for entry in done if entry.ref == task.ref and entry.change.location.source == source]
        own = [entry for entry in own if not entry.change.changes_source]
        if any(entry.change.destination and entry.cause is Cause.UNDO for entry in own):
            vault = await Library(workspace).vault(source, to_change=True)
            trails = History(done).trails
            updates = await asyncio.to_thread(_updates, vault, own, {entry.seq for entry in in_effect}, trails)
            more, failed = await file_actions.edits_for(workspace, source, updates)
            edits, left = edits + more, left | failed
    async with workspace.applier.local_lock(edits):
        journal.intend(task.at, call, edits)
        made, failed = await workspace.applier.apply_all(call)
    return made, left | failed


async def follow_shared_moves(task: Task, made: Sequence[Change], history: History) -> bool:
    """Updates the links to files that an undo has moved, if someone else had moved them too. True if there were any.

    Those links were last written for the other move, so taking back the task's own edits cannot make them right.
    """
    workspace, shared = task.workspace, defaultdict(list)
    for change in made:
        if change.destination and change.reverses and not change.changes_source:
            entries = history.trails[change.reverses].entries
            if any(entry.change.destination and entry.ref != task.ref for entry in entries):
                shared[change.location.source].append((change.location.path, change.destination.path))
    if not shared:
        return False
    trails = History(workspace.ledger.journal.since_first(task.ref)).trails
    right = {trails[change.reverses].location for change in made if change.after and change.reverses}
    for source, moves in shared.items():
        vault = await Library(workspace).vault(source, to_change=True)
        notes = [path for path in vault.notes if Location(path, source) not in right]
        edits, _ = await file_actions.edits_for(
            workspace, source, await asyncio.to_thread(link_updates.after_the_fact, vault, moves, notes)
        )
        async with workspace.applier.local_lock(edits):
            await user_edits.attempt(workspace, edits)
    return True


def _updates(
    vault: Vault, own: Sequence[JournalEntry], in_effect: set[int], trails: dict[int, Trail]
) -> list[link_updates.LinkUpdate]:
    """Only for the notes that the agent has moved or written, each for the moves since its links were right."""
    agents = [entry for entry in own if entry.cause is Cause.AGENT]
    end = max(entry.seq for entry in agents if entry.change.destination)
    paths = {place.path for entry in agents if entry.change.destination and (place := trails[entry.seq].location)}
    right_at = {path: end for path in vault.notes if any(above.path in paths for above in Location(path).lineage)}
    for trail, writes in by_trail((one for one in agents if one.change.action is Action.WRITE), trails).items():
        if trail.location and trail.location.path in vault.notes:
            kept = [entry.seq for entry in writes if entry.seq in in_effect]
            is_whole = all(entry.seq in in_effect or is_patch(entry) for entry in writes)
            right_at[trail.location.path] = max([end if is_whole else 0, *kept])
    moves = {one.seq: (one.change.location.path, to.path) for one in own if (to := one.change.destination)}
    numbers, ways, by_start = list(moves), list(moves.values()), defaultdict(list)
    for path, number in sorted(right_at.items()):
        by_start[bisect.bisect(numbers, number)].append(path)
    return [
        update
        for start, notes in by_start.items()
        for update in link_updates.after_the_fact(vault, ways[start:], notes)
    ]


def _moved_in(entries: Iterable[JournalEntry]) -> set[str]:
    return {entry.change.location.source for entry in entries if entry.change.destination}
