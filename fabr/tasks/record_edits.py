"""Turning what the person did to a record into what happens to its task."""

import time
from contextlib import suppress

from fabr.core.errors import MalformedRecord
from fabr.core.protocol import Step, TaskRef
from fabr.core.status import Command, Status
from fabr.ledger.gates import Gate
from fabr.records.contract import Contract
from fabr.records.record import Record
from fabr.records.sections import Section
from fabr.tasks import person_words, plan_limits, requirements, routines, transitions
from fabr.tasks.record_locator import RecordGone
from fabr.tasks.task import Task
from fabr.tasks.transitions import THE_RECORD
from fabr.workspace.workspace import Workspace

# An edit this soon after an approval came while the command ran, and counts as later than it.
_APPROVING_SECONDS = 2


async def notice(workspace: Workspace, ref: TaskRef, typing: bool = False) -> None:
    """While the person may still be `typing`, half an answer is not taken, and the record is not tidied."""
    async with workspace.record_lock(ref.task):
        task = Task.current(workspace, ref)
        try:
            record = await task.live.update()
        except RecordGone:
            if task.state.status.is_managed and not typing and workspace.exists and not await task.live.is_set_aside():
                transitions.stop(task, Command.SUSPEND, "was deleted, so the task was suspended.", THE_RECORD)
            return
        changed = transitions.apply_status_edit(task, record) or void_outdated_approval(task, record)
        if not typing:
            changed = routines.follow(task, record) or changed
        if not typing and task.state.status.is_waiting and (gate := task.open_gate):
            await _decide_from(task, gate, record)
        if changed or (not typing and (task.state.status.is_unfinished or record.status.is_unfinished)):
            await transitions.publish(task)


def void_outdated_approval(task: Task, record: Record) -> bool:
    """An approval is for one folder, and an edit before work begins needs a new one. True if it is now void."""
    state, contract = task.state, task.approved
    if not contract or state.checkpoint.step is Step.CLOSE:
        return False
    gate = task.ledger.gates.current(task.ref) if state.checkpoint.step is Step.APPROVE else None
    unused = task.ledger.decisions.at_gate(gate.id) if gate else None
    if contract.folder != state.location.parent:
        transitions.void_approval(task, f"was moved to {state.location.parent}")
    elif unused and time.time() - unused.at > _APPROVING_SECONDS and contract.is_reworded_in(record):
        transitions.void_approval(task, "was edited before work began")
    return task.approved is None


async def take_answers(task: Task, gate: Gate, record: Record, who: str = "", given: str = "") -> bool:
    """Decides the gate if none of its questions is open. `given` is the answer as typed, with its line breaks."""
    questions = record.definition.asked_by(gate.message)
    if not all(question.answer for question in questions) or (gate.message and not questions):
        return False
    await person_words.keep_all(task, record)
    answers = "\n".join(question.answer for question in questions)
    story = "answered a question." if gate.message else ""
    transitions.decide(task, Command.ANSWER, story, gate, (gate.message and given) or answers, who=who)
    return True


async def _decide_from(task: Task, gate: Gate, record: Record) -> None:
    """A file can answer, and can take out a requirement. It can never approve or grant."""
    if gate.status is Status.NEEDS_ANSWER and Section.DEFINITION in record.present:
        await take_answers(task, gate, record, THE_RECORD)
    elif gate.status is Status.NEEDS_HARNESS:
        with suppress(MalformedRecord):
            contract = Contract.of(record, task.state.location.parent)
            if not plan_limits.has_stopped(task, contract.plan) and not await requirements.lack(task, contract):
                transitions.decide(task, Command.RESUME, "", gate, who=THE_RECORD)
