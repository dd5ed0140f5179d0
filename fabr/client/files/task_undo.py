"""Taking back a task's changes, and taking back the undo."""

from collections.abc import AsyncIterator, Callable, Collection, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from fabr.client.files import undo_commits, undo_links, undo_steps
from fabr.client.files.undo_plan import keep_versions, plan_reversal, superseded
from fabr.client.files.undo_selection import Exact as Exact
from fabr.client.files.undo_selection import choose, reversible
from fabr.client.tasks import controls, todos, views
from fabr.client.tasks.guards import noticed, tidy
from fabr.core import names, page_paths
from fabr.core.changes import Action, Change, effects
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.status import Command, Status
from fabr.core.text import counted
from fabr.core.verdicts import UndoExtent
from fabr.files.lineage import History
from fabr.files.undo.planner import Reversal, Reverser, TakeBack, take_back_text
from fabr.ledger.events import EventKind
from fabr.ledger.journal import Cause, JournalEntry
from fabr.tasks import transitions
from fabr.tasks.task import Task
from fabr.todos.catalog import Todo
from fabr.workspace.person import person
from fabr.workspace.workspace import Workspace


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
    steps: list[str]  # The same as `changes`, as they are put to a person beforehand.


async def undo(
    workspace: Workspace,
    todo: Todo,
    patterns: Sequence[str] = (),
    dry_run: bool = False,
    round_number: int | None = None,
) -> Undone:
    return await _reverse(workspace, todo, Cause.UNDO, patterns, dry_run, round_number=round_number)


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
    async with task.workspace.applier.local_lock(changes):
        with task.ledger.transaction():
            for removes_patch, run in groupby(changes, lambda change: change.reverses in patches):
                # Journalled as a restore, so that no later restore brings the patch back.
                task.ledger.journal.intend(task.at, call, list(run), Cause.RESTORE if removes_patch else cause)
        return await task.workspace.applier.apply_all(call)


async def _reverse(
    workspace: Workspace,
    todo: Todo,
    cause: Cause,
    patterns: Sequence[str],
    dry_run: bool,
    call: str = "",
    round_number: int | None = None,
) -> Undone:
    task = views.delegated(workspace, todo := await noticed(workspace, todo))
    # Choosing comes first, so that a mistyped pattern does not stop the task.
    suspends = task.state.status.is_managed and bool(
        choose(task, cause, patterns, round_number)[0]
        or (cause is Cause.UNDO and task.state.status is not Status.QUEUED)
    )
    if suspends and not dry_run:
        await controls.stop(workspace, todo, Command.SUSPEND)
    sources = {task.state.location.source, *workspace.ledger.journal.sources(task.ref)}  # Its record is saved too.
    async with _pages_held(task, cause) as (take_back, spare), workspace.applier.turn(sources):
        entries, history, incidental = choose(task, cause, patterns, round_number)
        entries = [entry for entry in entries if call in ("", entry.call)]
        patches = undo_links.patches_over(task, entries, history.trails)
        entries = sorted({*entries, *patches}, key=lambda entry: entry.seq)
        reversal = await plan_reversal(task, cause, entries, history, take_back)
        spare(reversal)
        made, left = reversal.changes, {place: why for place, why in reversal.left.items() if place not in incidental}
        if made and not dry_run:
            await keep_versions(workspace, reversal)
            made, failed = await make(task, made, cause, {entry.seq for entry in patches})
            left |= failed
            try:
                if await undo_links.follow_shared_moves(task, made, history):
                    left = await _retry_link_updates(task, cause, entries, reversal, left)
                # Whoever undoes only a note's edits wants its old links.
                if cause is Cause.RESTORE or any(entry.change.destination for entry in entries):
                    patched, unpatched = await undo_links.patch(task)
                    made, left = made + patched, unpatched | left
            finally:
                await _tell(task, cause, made, left)
        chosen = {history.original(entry).seq for entry in entries}
        tips, branches_left = await undo_commits.follow(task, cause, chosen, dry_run)
    await tidy(workspace, todo)
    folder = task.state.location.parent
    return Undone(
        todo.id,
        dry_run,
        [effect.told_from(folder) for effect in effects(made)] + undo_commits.told(tips),
        sorted(place.seen_from(folder) for place in reversal.merged - left.keys()),
        [LeftAlone(place.seen_from(folder), why) for place, why in sorted(left.items())]
        + [LeftAlone(branch, why) for branch, why in branches_left.items()],
        suspends,
        sorted(place.seen_from(folder) for place in superseded(entries, made, history)),
        [undo_steps.for_file(effect, cause, folder) for effect in effects(made)]
        + [undo_steps.for_branch(name, tip) for name, tip in tips.items()],
    )


async def _retry_link_updates(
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


@asynccontextmanager
async def _pages_held(task: Task, cause: Cause) -> AsyncIterator[tuple[TakeBack, Callable[[Reversal], None]]]:
    entries = reversible(task, cause)
    if not (slugs := {slug for entry in entries if (slug := page_paths.slug_at(entry.change.location))}):
        yield take_back_text, lambda _: None
        return
    from fabr.pages import page_undo  # Imported late, because most tasks change no page.

    async with page_undo.journalling(task.workspace, slugs):
        yield partial(page_undo.take_back, task.workspace), partial(page_undo.spare_pages, task.workspace)


async def _tell(task: Task, cause: Cause, made: list[Change], left: dict[Location, str]) -> None:
    verb = "undid changes to" if cause is Cause.UNDO else "took back the undo of"
    rest = f", and left {len(left):,} alone" if left else ""
    if task.undone is UndoExtent.ALL:
        transitions.dismiss_failure(task)
    task.tell(EventKind.STORY, f"{person()} {verb} {counted(len(effects(made)), 'path')}{rest}.")
    await transitions.publish(task, even_without_record=True)
