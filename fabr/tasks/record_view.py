"""What Fabr writes into a task's record: its status, the ticks, Execution and Evaluation."""

from datetime import datetime

from fabr.core.grants import GrantState
from fabr.core.protocol import Step
from fabr.core.status import Status
from fabr.core.text import dollars, shorten
from fabr.ledger.events import EventKind
from fabr.records import receipt
from fabr.records.record import Record
from fabr.records.sections import Section
from fabr.tasks import ticks
from fabr.tasks.task import Task

_STORY_LINE_CHARS = 2_000
_STORY_LINES = 200


def rendered(task: Task, record: Record, status: Status) -> Record:
    state = task.state
    record = record.with_identity(task.ref.task, state.title).with_machine(record.machine or task.workspace.machine)
    if state.status.is_unfinished or record.status.is_unfinished:  # After the end, the status is the person's.
        record = record.with_status(status)
    text = _execution(task, status, Section.EXECUTION in record.present)
    record = task.lines.filled(ticks.updated(task, record), Section.EXECUTION, text)
    return task.lines.filled(record, Section.EVALUATION, receipt.evaluation(task.findings, task.checks))


def _execution(task: Task, status: Status, shown: bool) -> str:
    """Empty while there is nothing to tell, unless the section is `shown` already."""
    ledger, state = task.ledger, task.state
    events = ledger.events.of_kind(state.ref, EventKind.STORY)
    story = [
        f"{datetime.fromtimestamp(event.at):%Y-%m-%d %H:%M} {shorten(event.text, _STORY_LINE_CHARS)}"
        for event in events[-_STORY_LINES:]
    ]
    if len(events) > len(story):
        story.insert(0, f"For what came before, run `fabr log {state.ref.task}`.")
    gate, step = ledger.gates.current(state.ref), state.checkpoint.step
    waiting = gate.message if gate and status.is_waiting else ""
    if status is Status.QUEUED:
        waiting = "it starts when the todos in its `after:` are done."
    if not (story or waiting or shown):
        return ""
    current = [f"Now: step {step.number} of {len(Step)}, {step}."] if status is Status.WORKING else []
    if waiting and status is not Status.NEEDS_ANSWER:
        current.append(f"Waiting: {shorten(waiting, 20_000)}")
    if approval := ledger.routines.standing(state.ref):
        terms = f"up to {dollars(approval.budget)} each time, until {approval.until}"
        current.append(f"Standing approval: {terms}. `fabr revoke {state.ref.task}` ends it.")
    current.append(f"Cost: {dollars(ledger.spend.by_task(state.ref))} of {dollars(state.budget)}")
    grants = [grant for grant in ledger.grants.of_task(state.ref) if grant.state is not GrantState.ASKED]
    return receipt.execution(story, state.location.parent, task.effects, grants, current)
