"""Erasing a task from the home and from Temporal. Each step is safe to repeat, so a killed erase can be run again."""

import asyncio
import os
import shutil
import time
from contextlib import suppress
from dataclasses import dataclass

from fabr.client import backups, memory
from fabr.client.files import space
from fabr.client.tasks import external_editor
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.protocol import PageRef, TaskRef
from fabr.core.status import Command, Status
from fabr.engine import engine, histories
from fabr.files.locks import versions_lock
from fabr.home.home import Home
from fabr.memory import stated_log
from fabr.pages import actions, approvals
from fabr.pages.page import Page
from fabr.sandbox import files, runner
from fabr.system.locks import locked
from fabr.tasks import commits, live_text, transitions
from fabr.tasks.task import Task
from fabr.workspace import approved_folders, folder_sources, known, scratch
from fabr.workspace.sources import revoke_changed_servers
from fabr.workspace.workspace import Workspace


@dataclass(frozen=True)
class Loss:
    """What an erase ends for good."""

    id: str
    occurrences: list[str]
    cancels: list[str]  # The ids of those that have not ended.
    changes: list[str]  # These stay as they are, and can no longer be undone.
    commits: list[str]
    records: list[str]  # They are the person's files, and stay.


def survey(workspace: Workspace, task_id: str) -> Loss:
    tasks = _tasks(workspace, _family(workspace, task_id))
    return Loss(
        id=task_id,
        occurrences=[task.ref.task for task in tasks if task.ref.task != task_id],
        cancels=[task.ref.task for task in tasks if task.state.status.is_unfinished],
        changes=[effect.told_from(Location()) for task in tasks for effect in task.effects],
        commits=[str(commit) for task in tasks for commit in commits.in_effect(task)],
        records=[str(task.state.location) for task in tasks],
    )


async def erase(workspace: Workspace, task_id: str, say: engine.Say) -> None:
    home = workspace.home
    for task in _tasks(workspace, [workspace.ref(task_id)]):  # First, so that no further occurrence begins.
        await _end(task)
    refs = _family(workspace, task_id)
    for task in (tasks := _tasks(workspace, refs)):
        await _end(task)
    await _forget_what_was_said(workspace, refs)
    await _keep_lapsed_approvals_ended(home, tasks)
    await _remove_copies(workspace, refs, say)
    approved_folders.forget_lapsed(workspace)
    folder_sources.forget_lapsed(workspace)
    await _erase_from_ledger(workspace, refs, tasks)
    shutil.rmtree(home.folder("index"))  # Only now does the ledger keep the records from being indexed again.
    home.ledger.file.compact()
    try:
        await histories.erase(home, refs, say)
    except FabrError as error:
        cause = f"The task is erased from the ledger, but not from Temporal. {error.cause}"
        raise FabrError(cause, f"When that is mended, run `fabr erase {task_id}` again.") from None
    finally:
        for log in home.folder("logs").glob("*.*"):  # A line can name a file without naming its task.
            os.truncate(log, 0)


def _family(workspace: Workspace, task_id: str) -> list[TaskRef]:
    ref = workspace.ref(task_id)
    return [ref, *workspace.ledger.erasures.occurrences(ref)]


def _tasks(workspace: Workspace, refs: list[TaskRef]) -> list[Task]:
    return [Task(workspace, state.checkpoint) for state in map(workspace.ledger.tasks.get, refs) if state]


async def _end(task: Task) -> None:
    """Returns once no worker does anything more for the task."""
    workspace = task.workspace
    async with task.locked():
        if was_unfinished := task.state.status.is_unfinished:
            transitions.stop(task, Command.CANCEL, "cancelled the task, to erase it.")
    for lock in workspace.home.folder("locks").glob(f"{task.ref.key}.*"):
        if lock.suffix != ".next":
            async with locked(lock):
                pass
    with suppress(FabrError, OSError):  # The record may be gone, or its host out of reach.
        sources = {task.state.location.source, *task.ledger.journal.sources(task.ref)}
        async with workspace.applier.turn(sources), task.locked():
            if was_unfinished or (await task.record()).status.is_unfinished:
                await transitions.publish(task)
            await task.live.settle()


async def _forget_what_was_said(workspace: Workspace, refs: list[TaskRef]) -> None:
    """Other tasks may have been given it."""
    ids = {ref.task for ref in refs}
    if entries := [said for said in await stated_log.read(workspace) if said.session in ids]:
        await memory.remove(workspace, entries, apart_from=ids)


async def _keep_lapsed_approvals_ended(home: Home, tasks: list[Task]) -> None:
    """A page's or a server's approval lapses when a task changes code that it runs, which only the journal shows."""
    if not any(task.ledger.journal.first(task.ref) for task in tasks):
        return
    for workspace_id in home.ledger.workspaces.ids():
        workspace = known.by_id(home, workspace_id)
        assert workspace
        await revoke_changed_servers(workspace)
        for slug in home.ledger.pages.slugs(workspace_id):
            for approval in home.ledger.pages.approvals(PageRef(workspace_id, slug)):
                try:
                    if approval.pin.startswith(actions.SCRIPT_PIN):
                        await approvals.terms_now(await Page.read(workspace, slug), approval)
                except (FabrError, OSError):
                    home.ledger.pages.revoke(approval)


async def _remove_copies(workspace: Workspace, refs: list[TaskRef], say: engine.Say) -> None:
    for ref in refs:
        await runner.discard(scratch.sandbox_of(workspace, ref))
        live_text.remove(workspace.home, ref)
    external_editor.discard_copies(workspace, {ref.task for ref in refs})
    await asyncio.to_thread(files.remove, workspace.home.folder(backups.RESTORING))  # A killed restore leaves it.
    tasks = workspace.ledger.tasks
    under_way = (state.ref for state in tasks.unfinished(workspace.id) if state.status.has_workflow)
    if any(tasks.ever_noted(ref, "snapshot") for ref in under_way):
        say("The copies of remote folders stay, because other tasks work from them. Erase it again after those.")
    else:
        await asyncio.to_thread(shutil.rmtree, workspace.home.folder("snapshots", workspace.id))


async def _erase_from_ledger(workspace: Workspace, refs: list[TaskRef], tasks: list[Task]) -> None:
    """The versions go first, while the journal still tells whose they are."""
    home, ledger, records = workspace.home, workspace.ledger, {task.state.location for task in tasks}
    async with versions_lock(home, to_free=True):
        # No row names the version of a write that was refused or only previewed, so all of those go.
        # Commands and services store versions without the lock, so what is needed is asked last.
        at_work_since = _oldest_call_under_way(home)
        stored = home.blobs.sizes(ledger.events.first_at()).keys() - home.blobs.sizes(at_work_since).keys()
        journalled = {digest for _, _, digests in ledger.journal.versions() for digest in digests}
        needed = ledger.erasures.versions_beside(workspace.id, refs, records) | space.waiting_to_be_saved(ledger)
        await home.blobs.drop((stored | journalled | space.given_to(ledger, refs)) - needed)
        async with workspace.record_lock(refs[0].task):
            ledger.erasures.erase(workspace.id, refs, records)


def _oldest_call_under_way(home: Home) -> float:
    """A version that was stored since then may be on its way into the ledger, for a task that is at work."""
    ledger, now = home.ledger, time.time()
    working = [state for state in ledger.tasks.all_unfinished() if state.status is Status.WORKING]
    asked_at = min((ledger.spend.last_call_at(state.ref) for state in working), default=now)
    return max(asked_at, now - space.ARRIVING_SECONDS)
