"""Choosing the journal entries that an undo or a restore takes back."""

import re
from collections import defaultdict
from collections.abc import Sequence

from fabr.core import globs
from fabr.core.changes import Action
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.files.lineage import History, Trail, by_trail, places
from fabr.ledger.journal import Cause, JournalEntry
from fabr.tasks import rounds
from fabr.tasks.task import Task


class Exact(str):
    """In place of a pattern: a path whose every character stands for itself."""


def reversible(task: Task, cause: Cause) -> list[JournalEntry]:
    return task.ledger.journal.in_effect(task.ref, Cause.AGENT if cause is Cause.UNDO else Cause.UNDO)


def choose(
    task: Task, cause: Cause, patterns: Sequence[str], round_number: int | None = None
) -> tuple[list[JournalEntry], History, set[Location]]:
    """The entries to reverse, their history, and the folders that are included only because they hold a match."""
    entries, history = reversible(task, cause), History(task.ledger.journal.since_first(task.ref))
    if round_number is not None:
        entries = rounds.entries_in(task, round_number, entries)
    if not patterns:
        return entries, history, set()
    folder, trails = task.state.location.parent, history.trails
    whereabouts = {trail: places(trail, own) for trail, own in by_trail(entries, trails).items()}
    by_path = defaultdict(set)
    for trail, ends in whereabouts.items():
        for end in ends:
            by_path[end.seen_from(folder)].add(trail)
    named: set[Trail] = set()
    for pattern in patterns:
        paths = [pattern] if isinstance(pattern, Exact) else [path for path in by_path if _matches(pattern, path)]
        found = {trail for path in paths for trail in by_path.get(path, ())}
        if not found:
            fix = f"Give paths from the task's folder, {folder}, as `fabr diff {task.ref.task}` does."
            raise FabrError(f"Nothing that is left to {cause} matches `{pattern}`", fix)
        named |= found
    above = {parent for trail in named for end in whereabouts[trail] for parent in end.lineage[:-1]}
    holding = [
        entry
        for entry in entries
        if entry.change.action in (Action.MAKE_FOLDER, Action.TRASH_FOLDER)
        and entry.change.location in above
        and trails[entry.seq] not in named
    ]
    moves = (entry for entry in entries if trails[entry.seq] in named and cause is Cause.UNDO)
    numbers = {entry.seq for entry in holding} | link_updates_of({entry.seq for entry in moves}, entries)
    chosen = [entry for entry in entries if trails[entry.seq] in named or entry.seq in numbers]
    return chosen, history, {entry.change.location for entry in holding}


def link_updates_of(moves: set[int], entries: Sequence[JournalEntry]) -> set[int]:
    """The link updates of each call whose moves are all among `moves`, because those are undone together."""
    calls = {entry.call for entry in entries if entry.change.destination and entry.seq in moves}
    calls -= {entry.call for entry in entries if entry.change.destination and entry.seq not in moves}
    return {entry.seq for entry in entries if entry.call in calls and entry.change.updates_links}


def _matches(pattern: str, path: str) -> bool:
    """A folder's name matches all below it. The record may have left the folder, so a path may start with `../`."""
    within = re.sub(r"^(\.\./)*", "", pattern)
    try:
        plain = pattern.removesuffix(within) + globs.checked(within).removesuffix("/**")
    except ValueError as error:
        raise FabrError(str(error), "Give a path or a glob from the task's folder.") from None
    return plain == "**" or any(globs.matches(plain, above.path) for above in Location(path).lineage[1:])
