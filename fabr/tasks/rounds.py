"""A task's rounds: its first run, and each follow-up or redo. Every round begins an epoch."""

from dataclasses import dataclass

from fabr.core import clients
from fabr.core.changes import Effect, effects
from fabr.core.errors import FabrError
from fabr.core.protocol import Step
from fabr.core.status import Command, Status
from fabr.ledger.events import EventKind
from fabr.ledger.journal import JournalEntry
from fabr.ledger.tasks import APPROVAL_ENDED
from fabr.records.contract import Contract
from fabr.records.record import Record
from fabr.tasks import transitions
from fabr.tasks.task import Task

_CHECKED = (Status.DONE, Status.FAILED)
_ANSWERS = "earlier answers"


@dataclass(frozen=True)
class Round:
    number: int
    words: str  # With which it began.
    can_undo: bool


def of(task: Task) -> list[Round]:
    beginnings, changed = task.ledger.decisions.beginnings(task.ref), task.ledger.journal.in_effect(task.ref)
    return [
        Round(number, clients.marked(decision.who, decision.text), _has_effect(entries_in(task, number, changed)))
        for number, decision in enumerate(beginnings, 1)
    ]


def _has_effect(entries: list[JournalEntry]) -> bool:
    """A file that was made and trashed again leaves nothing to undo."""
    return bool(effects(entry.change for entry in entries))


def entries_in(task: Task, number: int, entries: list[JournalEntry]) -> list[JournalEntry]:
    epochs = [decision.epoch for decision in task.ledger.decisions.beginnings(task.ref)]
    if not 1 <= number <= len(epochs):
        raise FabrError(f"The task has no round {number}", f"Its last round is {len(epochs)}.")
    first, following = [*epochs, task.at.epoch + 1][number - 1 : number + 1]
    return [entry for entry in entries if first <= entry.epoch < following]


def is_follow_up(task: Task) -> bool:
    """Whether this step is the first of a round that goes on under the approval of the one before."""
    return bool(task.ledger.tasks.noted(task.at, "followed up in") == task.at.visit)


def effects_since_reply(task: Task) -> list[Effect] | None:
    """What the present round has changed, or None unless a reply began it."""
    beginnings = task.ledger.decisions.beginnings(task.ref)
    if not beginnings or beginnings[-1].command is not Command.REPLY:
        return None
    entries = entries_in(task, len(beginnings), task.ledger.journal.in_effect(task.ref))
    return effects(entry.change for entry in entries)


def answer_to_check(task: Task, contract: Contract) -> str:
    """If the round changes no file, that is the whole report. A reply may ask a question, whatever the plan says."""
    if not contract.plan.writes or effects_since_reply(task) == []:
        return task.report
    return task.reported_answer


def earlier_answers(task: Task) -> list[str]:
    """The accepted answers of the earlier rounds. An assertion may still be about one of them."""
    return task.ledger.tasks.noted(task.at, _ANSWERS) or []


def why_approve_again(task: Task, record: Record) -> str:
    """For a task that has ended. Empty if a follow-up may go on under its last approval."""
    state, contract = task.state, task.ledger.decisions.last_approved(task.at)
    if not contract or state.checkpoint.step is not Step.CLOSE or not {state.status, record.status} <= {*_CHECKED}:
        return "it was stopped by hand"
    if task.undone:
        return "some of its work is undone"
    if contract.is_changed_in(record):
        return "its Definition or Plan has been edited"
    if contract.folder != state.location.parent or task.ledger.tasks.noted(task.at, APPROVAL_ENDED) == task.at.epoch:
        return "it has been moved"
    return ""


def go_on(task: Task, words: str) -> None:
    """Begins a round in the execute step, with the last round's contract and conversation."""
    with task.ledger.transaction():
        contract, since = task.ledger.decisions.last_approved(task.at), task.unbroken_since
        if contract and (answer := answer_to_check(task, contract)) and task.state.status is Status.DONE:
            task.ledger.tasks.note(task.at, _ANSWERS, [*earlier_answers(task), answer])
        _begin(task, Step.EXECUTE, words, contract)
        task.note_unbroken_since(since)
        task.ledger.tasks.note(task.at, "followed up in", task.at.visit)


def define_again(task: Task, words: str) -> None:
    """Begins a round that needs a new approval. Unlike a redo, it keeps all that the person has said."""
    with task.ledger.transaction():
        task.ledger.gates.close_all(task.ref)
        _begin(task, Step.DEFINE, words, None)
        for outdated in ("findings", "checks", _ANSWERS):
            task.ledger.tasks.note(task.at, outdated, [])


def _begin(task: Task, step: Step, words: str, contract: Contract | None) -> None:
    """The new epoch keeps a repeat of the last round's activities from acting in this one."""
    task.ledger.tasks.rewind(task.ref, step)
    task.ledger.tasks.reset_repairs(task.ref)
    task.at = task.state.checkpoint
    number = len(task.ledger.decisions.beginnings(task.ref)) + 1
    transitions.decide(task, Command.REPLY, f"began round {number}: {words}", text=words, contract=contract)
    transitions.set_status(task, Status.WORKING)
    task.tell(EventKind.STEP, step)
