"""How much of a task's work is undone. An undo does not change a task's status, so this reads the journal."""

from fabr.core.verdicts import UndoExtent
from fabr.ledger.journal import Cause
from fabr.ledger.ledger import Ledger
from fabr.ledger.tasks import TaskState


def undone(ledger: Ledger, state: TaskState) -> UndoExtent | None:
    """An undo of an earlier run's work does not count once the task has been done again."""
    ref = state.ref
    if not ledger.tasks.was_ever_undone(ref):  # This saves reading the journal of each task in a list.
        return None
    since = ledger.tasks.epoch_noted(ref, "findings") or state.checkpoint.epoch
    if not any(entry.epoch >= since for entry in ledger.journal.in_effect(ref, Cause.UNDO)):
        return None
    return UndoExtent.SOME if ledger.journal.in_effect(ref) else UndoExtent.ALL
