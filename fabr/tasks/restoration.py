"""What tasks need when their ledger comes from a backup, and so knows nothing of what happened later."""

from contextlib import suppress

from fabr.core.errors import FabrError
from fabr.core.protocol import PageRef
from fabr.core.status import Command, Status
from fabr.ledger.events import EventKind
from fabr.ledger.ledger import Ledger
from fabr.ledger.tasks import TaskState
from fabr.records.record import Record
from fabr.tasks import own_addresses, person_words, record_locator, transitions, unasked_approval
from fabr.tasks.task import Task
from fabr.workspace import approved_folders, folder_marks
from fabr.workspace.workspace import Workspace


def void_grants(ledger: Ledger, made_at: str) -> None:
    """Any of them may be used or revoked after the backup, so none may let a call go out without the person."""
    story = (
        f"Fabr's state was restored from a backup of {made_at}, which ended every unused grant. "
        "A call that is asked for now may have been sent after that time."
    )
    with ledger.transaction():
        for state in ledger.tasks.all_unfinished():
            _ask_again(ledger, state)
            ledger.events.add(state.ref, EventKind.STORY, story)
        ledger.grants.void_unused()
        own_addresses.end_all(ledger)


def end_approvals(ledger: Ledger) -> None:
    """Those under which Fabr would act by itself. A task that waits for the person keeps its plan's approval."""
    with ledger.transaction():
        unasked_approval.end_every_yes(ledger)
        for workspace in ledger.workspaces.ids():
            ledger.sources.revoke_all(workspace)
            ledger.pages.revoke_all(workspace)
            for routine in ledger.routines.in_workspace(workspace):
                ledger.routines.revoke(routine.ref)
            for state in filter(None, map(ledger.tasks.get, ledger.tasks.due_to_work(workspace))):
                ledger.ask_for_approval_again(state, "The task was at work when the backup was made")


def lasting_approvals(workspace: Workspace) -> list[str]:
    """What the person has to approve again after a restore, each with the way to do that."""
    ledger, found = workspace.ledger, []
    for routine in ledger.routines.in_workspace(workspace.id):
        if standing := ledger.routines.standing(routine.ref):
            command = f"fabr approve {routine.ref.task} --standing --until {standing.until}"
            found.append(f"the routine {routine.title}: `{command}`")
    for slug in ledger.sources.approved(workspace.id):
        found.append(f"the source @{slug}: `fabr source approve {slug}`")
    for slug in ledger.pages.slugs(workspace.id):
        for_refresh = {approval.for_refresh for approval in ledger.pages.approvals(PageRef(workspace.id, slug))}
        if True in for_refresh:
            found.append(f"the refresh of the page {slug}: `fabr page approve {slug}`")
        if False in for_refresh:
            found.append(f"the calls of the page {slug}: open it in the app")
    for folder in approved_folders.listed(workspace):
        found.append(f"plans in advance for {folder_marks.named(folder)}: `fabr auto-approve on` there")
    return [f"In {workspace.root}, {approval}" for approval in found]


async def catch_up(workspace: Workspace) -> None:
    """A record may have lines that Fabr wrote after the backup. They must not pass for the person's words.

    A task that has ended since then ends here too, so that it neither works again nor writes over its newer receipt.
    One that was paused or suspended stays so.
    """
    for state in workspace.ledger.tasks.in_workspace(workspace.id).values():
        if state.location.source and not state.status.is_unfinished:  # A silent host would hold up each of them.
            continue
        with suppress(FabrError, OSError):
            record = Record.decode((await record_locator.find(workspace, state.ref))[1]).checked()
            if not workspace.ledger.revisions.get(state.ref, record.rev):
                task = Task(workspace, state.checkpoint)
                task.lines.inherit(task.at, record)
                person_words.pass_over(task, record)
                has_ended = record.status in (Status.DONE, Status.FAILED, Status.CANCELLED)
                if has_ended or (state.status.is_managed and record.status in (Status.PAUSED, Status.SUSPENDED)):
                    transitions.set_status(task, record.status)
                if record.status is Status.DONE:  # Its checkbox was ticked then, and may have been opened again.
                    workspace.ledger.handed_checkboxes.settle(state.ref, task.state.checkpoint.epoch)


def _ask_again(ledger: Ledger, state: TaskState) -> None:
    gates, current = set(ledger.grants.gates_of_unused(state.ref)), ledger.gates.current(state.ref)
    decision = current and ledger.decisions.at_gate(current.id)
    if current and decision and decision.command is Command.GRANT:
        gates.add(current.id)
        if state.status.is_waiting:
            ledger.tasks.set_status(state.ref, Status.WORKING)
    for gate in gates:
        ledger.gates.retire(gate)
