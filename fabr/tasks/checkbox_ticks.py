"""Ticking the checkbox that a todo was made from, once the todo is done.

The tick is one of the task's changes in the journal, so its undo takes the tick back.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from fabr.core import names
from fabr.core.errors import FabrError, explain_os_error
from fabr.core.location import WORKSPACE, Location
from fabr.core.protocol import TaskRef
from fabr.core.status import Status
from fabr.core.text import code_span
from fabr.ledger.events import EventKind
from fabr.ledger.handed_checkboxes import Handed
from fabr.ledger.journal import TICK
from fabr.tasks import transitions
from fabr.tasks.task import Task
from fabr.workspace import user_edits
from fabr.workspace.workspace import Workspace


@asynccontextmanager
async def locked(workspace: Workspace, ref: TaskRef) -> AsyncIterator[None]:
    """The todo's lock, and before it the files' lock if there is a line to tick."""
    if workspace.ledger.handed_checkboxes.get(ref):
        async with workspace.applier.turn(), workspace.record_lock(ref.task):
            yield
    else:
        async with workspace.record_lock(ref.task):
            yield


async def after_complete(workspace: Workspace, ref: TaskRef) -> None:
    """For a todo that the person has marked done."""
    if not (handed := workspace.ledger.handed_checkboxes.get(ref)):
        return
    async with locked(workspace, ref):
        if not (state := workspace.ledger.tasks.get(ref)):
            if handed.settled_in is None:
                with suppress(FabrError):  # The todo is done all the same, and a line that is open stays listed.
                    await _tick(workspace, handed, None)
                workspace.ledger.handed_checkboxes.settle(ref, 0)
            return
        if not state.status.is_unfinished:  # Otherwise it has been started again meanwhile.
            await tick(Task.current(workspace, ref))
    await transitions.publish(Task.current(workspace, ref), even_without_record=True)


async def catch_up(workspace: Workspace) -> None:
    """For the tasks that an edit to their record ended, and those whose tick a crash cut off."""
    for ref in workspace.ledger.handed_checkboxes.unsettled(workspace.id):
        async with locked(workspace, ref):
            task = Task.current(workspace, ref)
            if task.state.status is Status.DONE:
                await tick(task)
        await transitions.publish(task, even_without_record=True)


async def tick(task: Task) -> None:
    """Call it inside `locked`. It acts once for each end of the task, and a failure does not keep the task open."""
    ledger, epoch = task.ledger, task.state.checkpoint.epoch
    if not (handed := ledger.handed_checkboxes.get(task.ref)) or handed.settled_in == epoch:
        return
    earlier = [entry for entry in ledger.journal.in_effect(task.ref) if entry.is_tick]
    try:
        made = next((entry.change.location for entry in earlier if entry.epoch == epoch), None)
        made = made or await _tick(task.workspace, handed, task)
        story = f"Fabr ticked its checkbox in {code_span(str(made))}." if made else ""
    except (FabrError, OSError) as error:
        task.workspace.require_in_place()
        cause = (explain_os_error(error) if isinstance(error, OSError) else error).cause
        story = "" if earlier else f"Its checkbox was not ticked. {cause}."
    with ledger.transaction():
        ledger.handed_checkboxes.settle(task.ref, epoch)
        if story:
            task.tell(EventKind.STORY, story)


async def _tick(workspace: Workspace, handed: Handed, task: Task | None) -> Location | None:
    """Returns the note, unless the line was ticked already."""
    from fabr.notes.index import Index  # Imported late, because most todos come from no checkbox.
    from fabr.tasks import checkbox_lines

    vault = await Index(WORKSPACE).look(workspace.folder_of(Location()))
    line = (await checkbox_lines.Lines.of(workspace, vault)).find(handed)
    if not line:
        cause = f"The line in {handed.path} has changed, is gone, or cannot be told from another"
        raise FabrError(cause, "Tick it by hand.")
    changes = await checkbox_lines.ticking(workspace, line)
    if task:
        workspace.ledger.journal.abandon_ticks(task.ref)
        call = f"{task.ref.key}{TICK}{names.new_id()}"
        workspace.ledger.journal.intend(task.state.checkpoint, call, changes)
        user_edits.require_none((await workspace.applier.apply_all(call))[1])
    else:
        await user_edits.make(workspace, changes)
    return Location(line.path) if changes else None
