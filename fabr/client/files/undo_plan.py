"""Planning an undo or a restore, so that nothing is half taken back and nothing that it replaces is lost."""

from collections.abc import Sequence

from fabr.client.files.undo_selection import link_updates_of, reversible
from fabr.core.changes import Action, Change
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.files.lineage import History
from fabr.files.undo.halves import beside_freed_files, held_back
from fabr.files.undo.planner import Reversal, Reverser, TakeBack
from fabr.ledger.journal import Cause, JournalEntry
from fabr.tasks.task import Task
from fabr.workspace.workspace import Workspace


async def plan_reversal(
    task: Task, cause: Cause, entries: list[JournalEntry], history: History, take_back: TakeBack
) -> Reversal:
    """Plans again and again, each time holding back the entries that depend on one that could not be reversed."""
    workspace, blobs = task.workspace, task.workspace.home.blobs

    async def attempt(some: Sequence[JournalEntry], held: dict[int, str]) -> Reversal:
        return await Reverser(workspace.folder_of, blobs, history, take_back).reverse(some, held)

    in_effect, chosen = reversible(task, cause), {entry.seq for entry in entries}
    others = [entry for entry in in_effect if entry.seq not in chosen]
    failed = (await attempt(in_effect, {})).failed if others else {}
    failed = {number: place for number, place in failed.items() if number not in chosen}
    held = {} if others else beside_freed_files(entries, history, blobs)
    while (reversal := await attempt(entries, held)).failed or failed:
        idle = link_updates_of(_unmoved(entries, reversal), entries) if cause is Cause.UNDO else set()
        entries = [entry for entry in entries if entry.seq not in idle]
        more = await held_back(entries, others, failed | reversal.failed, history, blobs)
        if not idle and not more:
            break
        held |= more
    return reversal


def _unmoved(entries: Sequence[JournalEntry], reversal: Reversal) -> set[int]:
    return {entry.seq for entry in entries if entry.change.destination and entry.seq in reversal.failed}


def superseded(entries: Sequence[JournalEntry], made: Sequence[Change], history: History) -> set[Location]:
    """The files that others have changed since, so that nothing was left of the task's change to take back."""
    changed = {history.trails.get(change.reverses or 0) for change in made if change.action is not Action.NOTHING}
    own, found = {entry.ref for entry in entries}, set()
    for change in made:
        trail = history.trails.get(change.reverses or 0)
        if trail and trail not in changed and any(entry.ref not in own for entry in trail.entries):
            found.add(change.location)
    return found


async def keep_versions(workspace: Workspace, reversal: Reversal) -> None:
    """What the undo replaces is kept too, so that the undo can be taken back."""
    blobs = workspace.home.blobs
    needed = {digest for change in reversal.changes for digest in (change.before, change.after)}
    for digest, version in reversal.unsaved.items():
        if digest not in needed or blobs.has(digest):
            continue
        if isinstance(version, bytes):
            await blobs.keep(version)
        elif await blobs.keep_stream(workspace.folder_of(version).chunks(version)) != digest:
            raise FabrError(f"{version} is being changed just now, so nothing was done", "Try again.")
