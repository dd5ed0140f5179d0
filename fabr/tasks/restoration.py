"""What tasks need when their ledger comes from a backup, and so knows nothing of what happened later."""

from contextlib import suppress

from fabr.core.errors import FabrError
from fabr.core.status import Command, Status
from fabr.ledger.events import EventKind
from fabr.ledger.ledger import Ledger
from fabr.ledger.tasks import TaskState
from fabr.records.record import Record
from fabr.tasks import own_addresses, person_words, record_locator, transitions
from fabr.tasks.task import Task
from fabr.workspace.workspace import Workspace


def void_grants(ledger: Ledger, made_at: str) -> None:
    """Any of them may be used or revoked after the backup, so none may let a call go out without the person."""
    story = (
        f"Fabr's state was restored from a backup of {made_at}, which ended every unused grant. "
        "A call that is asked for now may have been sent after that time."
    )
    with ledger.transaction():
        for workspace in ledger.workspaces.ids():
            for state in ledger.tasks.unfinished(workspace):
                _ask_again(ledger, state)
                for call in ledger.routines.standing_calls(state.ref):
                    ledger.routines.revoke_call(state.ref, call.id)
                ledger.events.add(state.ref, EventKind.STORY, story)
            ledger.pages.revoke_all(workspace)
        ledger.grants.void_unused()
        own_addresses.end_all(ledger)


async def catch_up(workspace: Workspace) -> None:
    """A record may have lines that Fabr wrote after the backup. They must not pass for the person's words.

    A task that has ended since then ends here too, so that it neither works again nor writes over its newer receipt.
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
                if record.status in (Status.DONE, Status.FAILED, Status.CANCELLED):
                    transitions.set_status(task, record.status)


def _ask_again(ledger: Ledger, state: TaskState) -> None:
    gates, current = set(ledger.grants.gates_of_unused(state.ref)), ledger.gates.current(state.ref)
    decision = current and ledger.decisions.at_gate(current.id)
    if current and decision and decision.command is Command.GRANT:
        gates.add(current.id)
        if state.status.is_waiting:
            ledger.tasks.set_status(state.ref, Status.WORKING)
    for gate in gates:
        ledger.gates.retire(gate)
