"""How much of a task's work is undone. An undo does not change a task's status, so this reads the journal."""

from fabr.core.verdicts import UndoExtent
from fabr.ledger.ledger import Ledger
from fabr.ledger.tasks import TaskState


def undone(ledger: Ledger, state: TaskState) -> UndoExtent | None:
    return ledger.undone(state)
