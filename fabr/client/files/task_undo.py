"""Taking back a task's changes, and taking back the undo."""

import re
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Collection, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from fabr.client.files import undo_links
from fabr.client.tasks import controls, todos, views
from fabr.client.tasks.guards import noticed, tidy
from fabr.core import globs, names, page_paths
from fabr.core.changes import Action, Change, effects
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.status import Command, Status
from fabr.core.text import counted
from fabr.files.lineage import History, Trail, by_trail, places
from fabr.files.undo.halves import beside_freed_files, held_back
from fabr.files.undo.planner import Reversal, Reverser, TakeBack, take_back_text
from fabr.ledger.events import EventKind
from fabr.ledger.journal import Cause, JournalEntry
from fabr.tasks import transitions
from fabr.tasks.task import Task
from fabr.todos.catalog import Todo
from fabr.workspace.person import person
from fabr.workspace.workspace import Workspace


class Exact(str):
    """In place of a pattern: a path whose every character stands for itself."""


@dataclass(frozen=True)
class LeftAlone:
    path: str
    why: str


@dataclass(frozen=True)
class Undone:
    """Paths are from the task's folder."""

    id: str
    dry_run: bool
    changes: list[str]
    merged: list[str]  # The files in which later edits were kept.
    left: list[LeftAlone]
    suspended: bool
    superseded: list[str]  # The files that needed no change, because later changes had replaced the task's.


async def undo(workspace: Workspace, todo: Todo, patterns: Sequence[str] = (), dry_run: bool = False) -> Undone:
    return await _reverse(workspace, todo, Cause.UNDO, patterns, dry_run)


async def restore(workspace: Workspace, todo: Todo, patterns: Sequence[str] = (), dry_run: bool = False) -> Undone:
    return await _reverse(workspace, todo, Cause.RESTORE, patterns, dry_run)


async def restore_last(workspace: Workspace, dry_run: bool = False) -> Undone:
    if not (last := workspace.ledger.journal.last_undo(workspace.id)):
        raise FabrError("Nothing is undone in this workspace", "To put back a file, see `fabr versions PATH`.")
    return await _reverse(
        workspace, await todos.find(workspace, last.ref.task, workspace.root), Cause.RESTORE, (), dry_run, last.call
    )


async def make(
    task: Task, changes: Sequence[Change], cause: Cause, patches: Collection[int] = ()
) -> tuple[list[Change], dict[Location, str]]:
    """Journals and makes the person's changes, in the applier's turn. Returns those made, and why others were not."""
    call = f"{task.ref.key}/{cause}/{names.new_id()}"
    with task.ledger.journal.db.transaction():
        for lifts, run in groupby(changes, lambda change: change.reverses in patches):
            # No restore is to bring a patch back.
            task.ledger.journal.intend(task.at, call, list(run), Cause.RESTORE if lifts else cause)
    return await task.workspace.applier.apply_all(call)


async def _reverse(
    workspace: Workspace, todo: Todo, cause: Cause, patterns: Sequence[str], dry_run: bool, call: str = ""
) -> Undone:
    task = views.delegated(workspace, todo := await noticed(workspace, todo))
    # Choosing comes first, so that a mistyped pattern does not stop the task.
    suspends = task.state.status.is_managed and bool(
        _chosen(task, cause, patterns)[0] or (cause is Cause.UNDO and task.state.status is not Status.QUEUED)
    )
    if suspends and not dry_run:
        await controls.stop(workspace, todo, Command.SUSPEND)
    async with (
        _pages_held(task, cause) as (take_back, spare),
        workspace.applier.turn(workspace.ledger.journal.sources(task.ref)),
    ):
        entries, history, incidental = _chosen(task, cause, patterns)
        entries = [entry for entry in entries if call in ("", entry.call)]
        patches = undo_links.patches_over(task, entries, history.trails)
        entries = sorted({*entries, *patches}, key=lambda entry: entry.seq)
        reversal = await _planned(task, cause, entries, history, take_back)
        spare(reversal)
        made, left = reversal.changes, {place: why for place, why in reversal.left.items() if place not in incidental}
        if made and not dry_run:
            await _keep_versions(workspace, reversal)
            made, failed = await make(task, made, cause, {entry.seq for entry in patches})
            left |= failed
            try:
                if await undo_links.follow_shared_moves(task, made, history):
                    left = await _without_moot_mends(task, cause, entries, reversal, left)
                # Whoever undoes only a note's edits wants its old links.
                if cause is Cause.RESTORE or any(entry.change.destination for entry in entries):
                    patched, unpatched = await undo_links.patch(task)
                    made, left = made + patched, unpatched | left
            finally:
                await _tell(task, cause, made, left)
    await tidy(workspace, todo)
    folder = task.state.location.parent
    return Undone(
        todo.id,
        dry_run,
        [effect.told_from(folder) for effect in effects(made)],
        sorted(place.seen_from(folder) for place in reversal.merged - left.keys()),
        [LeftAlone(place.seen_from(folder), why) for place, why in sorted(left.items())],
        suspends,
        sorted(place.seen_from(folder) for place in _superseded(entries, made, history)),
    )


async def _planned(
    task: Task, cause: Cause, entries: list[JournalEntry], history: History, take_back: TakeBack
) -> Reversal:
    """Each round leaves out what cannot go without something that failed in the round before."""
    workspace, blobs = task.workspace, task.workspace.home.blobs

    async def attempt(some: Sequence[JournalEntry], held: dict[int, str]) -> Reversal:
        return await Reverser(workspace.folder_of, blobs, history, take_back).reverse(some, held)

    standing, chosen = _reversible(task, cause), {entry.seq for entry in entries}
    others = [entry for entry in standing if entry.seq not in chosen]
    failed = (await attempt(standing, {})).failed if others else {}
    failed = {number: place for number, place in failed.items() if number not in chosen}
    held = {} if others else beside_freed_files(entries, history, blobs)
    while (reversal := await attempt(entries, held)).failed or failed:
        idle = _mends_of(_unmoved(entries, reversal), entries) if cause is Cause.UNDO else set()
        entries = [entry for entry in entries if entry.seq not in idle]
        more = await held_back(entries, others, failed | reversal.failed, history, blobs)
        if not idle and not more:
            break
        held |= more
    return reversal


async def _without_moot_mends(
    task: Task, cause: Cause, entries: Sequence[JournalEntry], first: Reversal, left: dict[Location, str]
) -> dict[Location, str]:
    """Tries again the edits to links that failed, now that those links follow the file. Returns what is still left."""
    workspace, history = task.workspace, History(task.ledger.journal.since_first(task.ref))
    again = [entry for entry in entries if entry.seq in first.failed and history.original(entry).change.updates_links]
    second = await Reverser(workspace.folder_of, workspace.home.blobs, history, take_back_text).reverse(again, {})
    moot = [change for change in second.changes if change.action is Action.NOTHING]
    await make(task, moot, cause)
    done = {change.reverses for change in moot}
    still = {place for number, place in first.failed.items() if number not in done}
    return {place: why for place, why in left.items() if place in still or place not in first.left}


def _reversible(task: Task, cause: Cause) -> list[JournalEntry]:
    return task.ledger.journal.in_effect(task.ref, Cause.AGENT if cause is Cause.UNDO else Cause.UNDO)


def _superseded(entries: Sequence[JournalEntry], made: Sequence[Change], history: History) -> set[Location]:
    """The files that others have changed since, so that nothing was left of the task's change to take back."""
    changed = {history.trails.get(change.reverses or 0) for change in made if change.action is not Action.NOTHING}
    own, found = {entry.ref for entry in entries}, set()
    for change in made:
        trail = history.trails.get(change.reverses or 0)
        if trail and trail not in changed and any(entry.ref not in own for entry in trail.entries):
            found.add(change.location)
    return found


@asynccontextmanager
async def _pages_held(task: Task, cause: Cause) -> AsyncIterator[tuple[TakeBack, Callable[[Reversal], None]]]:
    entries = _reversible(task, cause)
    if not (slugs := {slug for entry in entries if (slug := page_paths.slug_at(entry.change.location))}):
        yield take_back_text, lambda _: None
        return
    from fabr.pages import page_undo  # Most tasks do without it.

    async with page_undo.journalling(task.workspace, slugs):
        yield partial(page_undo.take_back, task.workspace), partial(page_undo.spare_pages, task.workspace)


def _chosen(task: Task, cause: Cause, patterns: Sequence[str]) -> tuple[list[JournalEntry], History, set[Location]]:
    """The entries to reverse, their history, and the folders that are among them only for what they hold."""
    entries, history = _reversible(task, cause), History(task.ledger.journal.since_first(task.ref))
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
        paths = [pattern] if isinstance(pattern, Exact) else [path for path in by_path if _names(pattern, path)]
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
    numbers = {entry.seq for entry in holding} | _mends_of({entry.seq for entry in moves}, entries)
    chosen = [entry for entry in entries if trails[entry.seq] in named or entry.seq in numbers]
    return chosen, history, {entry.change.location for entry in holding}


def _mends_of(moves: set[int], entries: Sequence[JournalEntry]) -> set[int]:
    """The edits to links that came with a call, if all of its moves are among these. They go with the moves."""
    calls = {entry.call for entry in entries if entry.change.destination and entry.seq in moves}
    calls -= {entry.call for entry in entries if entry.change.destination and entry.seq not in moves}
    return {entry.seq for entry in entries if entry.call in calls and entry.change.updates_links}


def _unmoved(entries: Sequence[JournalEntry], reversal: Reversal) -> set[int]:
    return {entry.seq for entry in entries if entry.change.destination and entry.seq in reversal.failed}


def _names(pattern: str, path: str) -> bool:
    """A folder's name takes in all below it. The record may have left the folder, so a path may start with `../`."""
    within = re.sub(r"^(\.\./)*", "", pattern)
    try:
        plain = pattern.removesuffix(within) + globs.checked(within).removesuffix("/**")
    except ValueError as error:
        raise FabrError(str(error), "Give a path or a glob from the task's folder.") from None
    return plain == "**" or any(globs.matches(plain, above.path) for above in Location(path).lineage[1:])


async def _keep_versions(workspace: Workspace, reversal: Reversal) -> None:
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


async def _tell(task: Task, cause: Cause, made: list[Change], left: dict[Location, str]) -> None:
    verb = "undid changes to" if cause is Cause.UNDO else "took back the undo of"
    rest = f", and left {len(left):,} alone" * bool(left)
    task.tell(EventKind.STORY, f"{person()} {verb} {counted(len(effects(made)), 'path')}{rest}.")
    await transitions.publish(task, even_without_record=True)
