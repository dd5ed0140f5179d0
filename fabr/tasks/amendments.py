"""What the agent asks to change in an approved contract while it works: more paths, or other assertions."""

from collections.abc import Sequence

from fabr.core.status import Status
from fabr.ledger.gates import Gate
from fabr.records.definition import checklist
from fabr.records.record import Record
from fabr.records.sections import Section
from fabr.tasks.task import Task

_ASSERTIONS = "assertions asked for"


def note_assertions(task: Task, assertions: Sequence[str]) -> None:
    """Call it before the gate of any amendment opens. A gate itself holds only the paths."""
    task.ledger.tasks.note(task.at, _ASSERTIONS, list(assertions))


def assertions_at(task: Task, gate: Gate) -> list[str]:
    """The whole new list, or nothing if the assertions are to stay."""
    is_amendment = gate.status is Status.NEEDS_APPROVAL and gate.message
    return (task.ledger.tasks.noted(task.at, _ASSERTIONS) or []) if is_amendment else []


def applied(task: Task, gate: Gate, record: Record) -> Record:
    """An assertion that the person has added to the record since the approval stays."""
    if (assertions := assertions_at(task, gate)) and (contract := task.approved):
        added = [one for one in record.definition.assertions if one not in contract.definition.assertions]
        task.lines.claim(Section.DEFINITION, "\n".join(checklist(assertions)))
        record = record.with_section(Section.DEFINITION, record.definition.asserting([*assertions, *added]).text)
    return task.lines.with_plan(record, lambda plan: plan.also_writing(gate.writes)) if gate.writes else record
