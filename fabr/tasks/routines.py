"""Keeping a routine's place in the ledger in step with its record."""

import hashlib
import json

from fabr.core.status import Command, Status
from fabr.ledger.events import EventKind
from fabr.records.record import Record
from fabr.tasks import transitions
from fabr.tasks.task import Task
from fabr.tasks.transitions import THE_RECORD

OCCURRENCE_OF = "occurrence_of"


def routine_of(task: Task) -> Task:
    """The task itself, unless it is an occurrence."""
    routine = task.ledger.tasks.noted(task.at, OCCURRENCE_OF)
    return Task.current(task.workspace, task.workspace.ref(routine)) if routine else task


def follow(task: Task, record: Record) -> bool:
    """Updates the routine's times and standing approval from its record. True if anything changed."""
    routines, cron = task.ledger.routines, record.repeat.text if record.repeat else ""
    known, standing = routines.get(task.ref), routines.standing(task.ref)
    is_rescheduled = task.state.status.is_unfinished and cron != (known.cron if known else "")
    is_changed = standing and (standing.wording != wording(task, record) or standing.contract.is_changed_in(record))
    if not (is_rescheduled or is_changed):
        return False
    with task.ledger.transaction():
        routines.set_cron(task.ref, cron)
        if is_changed:
            routines.revoke(task.ref)
            task.tell(EventKind.STORY, "The record was changed, so the standing approval has ended.")
        if not cron and task.state.status is Status.SCHEDULED:
            transitions.stop(task, Command.COMPLETE, "no longer repeats.", THE_RECORD)
    return True


def wording(task: Task, record: Record) -> str:
    """A digest of what a standing approval covers besides the contract. `repeat` is in it, because it sets the cost."""
    parts = [record.title, record.notes, record.repeat and record.repeat.text, str(task.state.location.parent)]
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:16]
