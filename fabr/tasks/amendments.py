"""What the agent asks to change in an approved contract while it works: more paths, or other assertions."""

from collections.abc import Sequence

from fabr.core.status import Status
from fabr.ledger.gates import Gate
from fabr.records.definition import checklist
from fabr.records.record import Record
from fabr.records.sections import Section
from fabr.tasks.task import Task

_ASSERTIONS = "assertions asked for"
_READS = "reads asked for"


def note(task: Task, assertions: Sequence[str], reads: Sequence[str]) -> None:
    """Call it before the gate of any amendment opens. A gate itself holds only the paths to change."""
    task.ledger.tasks.note(task.at, _ASSERTIONS, list(assertions))
    task.ledger.tasks.note(task.at, _READS, list(reads))


def assertions_at(task: Task, gate: Gate) -> list[str]:
    """The whole new list, or nothing if the assertions are to stay."""
    return _asked_at(task, gate, _ASSERTIONS)


def reads_at(task: Task, gate: Gate) -> list[str]:
    return _asked_at(task, gate, _READS)


def _asked_at(task: Task, gate: Gate, name: str) -> list[str]:
    is_amendment = gate.status is Status.NEEDS_APPROVAL and gate.message
    return (task.ledger.tasks.noted(task.at, name) or []) if is_amendment else []


def applied(task: Task, gate: Gate, record: Record) -> Record:
    """An assertion that the person has added to the record since the approval stays."""
    if (assertions := assertions_at(task, gate)) and (contract := task.approved):
        added = [one for one in record.definition.assertions if one not in contract.definition.assertions]
        task.lines.claim(Section.DEFINITION, "\n".join(checklist(assertions)))
        record = record.with_section(Section.DEFINITION, record.definition.asserting([*assertions, *added]).text)
    if reads := reads_at(task, gate):
        record = task.lines.with_plan(record, lambda plan: plan.also_reading(reads))
    return task.lines.with_plan(record, lambda plan: plan.also_writing(gate.writes)) if gate.writes else record
