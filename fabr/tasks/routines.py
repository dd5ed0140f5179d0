"""Keeping a routine's place in the ledger in step with its record."""

import hashlib
import json
import time
from dataclasses import replace
from datetime import date

from fabr.core.cron import read_repeat
from fabr.core.status import Command, Status
from fabr.core.text import code_span
from fabr.ledger.events import EventKind
from fabr.ledger.watches import Watch
from fabr.records.record import Record
from fabr.system.stamps import stamp_of
from fabr.tasks import transitions
from fabr.tasks.task import Task
from fabr.tasks.transitions import THE_RECORD


def follow(task: Task, record: Record) -> bool:
    """Updates the routine's times, files and standing approval from its record. True if anything changed."""
    routines = task.ledger.routines
    known, standing = routines.get(task.ref), routines.standing(task.ref)
    cron = _wanted_cron(record, known.cron if known else "")
    watched, wanted = task.ledger.watches.get(task.ref), _wanted_watch(task, record)
    is_outdated = cron != (known.cron if known else "") or watched != wanted or bool(wanted and not known)
    is_rescheduled = task.state.status.is_unfinished and is_outdated
    is_changed = standing and (standing.wording != wording(task, record) or standing.contract.is_changed_in(record))
    if not (is_rescheduled or is_changed):
        return False
    with task.ledger.transaction():
        routines.set_cron(task.ref, cron)
        _rewatch(task, watched, wanted)
        if is_changed:
            routines.revoke(task.ref)
            task.tell(EventKind.STORY, "The record was changed, so the standing approval has ended.")
        if not (cron or wanted) and task.state.status is Status.SCHEDULED:
            transitions.stop(task, Command.COMPLETE, "no longer repeats.", THE_RECORD)
    return True


def wording(task: Task, record: Record) -> str:
    """A digest of what a standing approval covers besides the contract. `repeat` and `when` set the cost."""
    parts = [record.title, record.notes, record.repeat and record.repeat.text, str(task.state.location.parent)]
    parts += [record.when.text] if record.when else []  # The digest of an approval that has none stays as it was.
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:16]


def _wanted_cron(record: Record, known: str) -> str:
    """With no due day, `every 2 weeks` counts from the day when the ledger first heard of it."""
    if not record.repeat:
        return ""
    rule = read_repeat(known).rule if known else None
    if rule and read_repeat(record.repeat_as_typed, record.due, rule.start).text == known:
        return known
    return read_repeat(record.repeat_as_typed, record.due, date.today()).text


def _wanted_watch(task: Task, record: Record) -> Watch | None:
    state = task.state
    if not record.when or state.location.source:
        return None
    pattern, folder, identity = record.when.text, state.location.parent.path, state.folder_identity
    was = task.ledger.watches.get(task.ref)
    was = was if was and _is_same_folder(was, folder, identity) else None
    if was and was.pattern == pattern:
        return replace(was, folder=folder, folder_identity=identity)
    # The record may have been changed while the engine was down. A file that came after that has landed.
    stamp = stamp_of(task.workspace.root / state.location.path)
    since_ns = stamp.changed_ns if stamp else time.time_ns()
    if not was:
        return Watch(task.ref, pattern, folder, identity, task.ledger.journal.settled_up_to(), since_ns)
    earlier_pattern = was.earlier_pattern if was.since_ns else was.pattern
    return Watch(task.ref, pattern, folder, identity, was.journal_seq, since_ns, earlier_pattern)


def _rewatch(task: Task, was: Watch | None, now: Watch | None) -> None:
    if was and not (now and _is_same_folder(was, now.folder, now.folder_identity)):
        task.ledger.watches.remove(task.ref)
    if not now:
        return
    task.ledger.watches.save(now)
    if now.since_ns != (was.since_ns if was else None):
        story = f"From now on, files that match {code_span(now.pattern)} start an occurrence when they land."
        task.tell(EventKind.STORY, f"{story} To give the routine those that are there already, redo it.")


def _is_same_folder(watch: Watch, folder: str, identity: str) -> bool:
    """A folder keeps its identity when it is moved, and its path when it is restored from a backup."""
    return watch.folder == folder or watch.folder_identity == identity
