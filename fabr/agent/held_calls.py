"""A reply may cross steps. The calls behind the one that ends a step are held, and run in the next step or never."""

from dataclasses import replace

from fabr.agent import late_words
from fabr.core.protocol import Step
from fabr.ledger.conversations import Block, Result, Turn
from fabr.records.contract import Contract
from fabr.records.record import Record
from fabr.tasks.preview import Preview
from fabr.tasks.step_entry import StepEntry
from fabr.tasks.task import Task

AFTER_FAILURE = "Not run, because a call before it failed."

_SHARED, _PROPOSED = "shared conversation", "proposed"
_COMES_AFTER = {Step.PLAN: "submit_definition", Step.EXECUTE: "submit_plan"}


def note_shared(task: Task) -> None:
    """Later steps may join the conversation that this one begins."""
    task.ledger.tasks.note(task.at, _SHARED, [task.at.epoch, task.at.visit, str(task.state.location.parent)])


def next_entry(task: Task) -> StepEntry | None:
    """Where a step would join the shared conversation now.

    There is none after a stop, because it may be half done, or after a move, because it is about other files.
    Nor is there one once it has aged out.
    """
    epoch, visit, folder = task.ledger.tasks.noted(task.at, _SHARED) or (0, 0, "")
    if epoch < task.unbroken_since or folder != str(task.state.location.parent) or task.at.step is Step.EVALUATE:
        return None
    store, thread = task.ledger.conversations, replace(task.at, visit=visit)
    if not store.get(thread):
        return None
    turn = store.last_turn(thread)
    return StepEntry(visit, turn, len(store.results(thread, turn)))


def calls_at(task: Task, entry: StepEntry) -> list[Block]:
    """All of the calls in the reply, of which those from `entry.position` on are held."""
    turn = task.ledger.conversations.turn(replace(task.at, visit=entry.conversation), entry.turn)
    return turn.calls if turn else []


def note_proposed(task: Task, record: Record | None) -> None:
    """`record` is as the model's plan left it, or None if the person's own plan won."""
    task.ledger.tasks.note(task.at, _PROPOSED, record and [record.definition.ticking([]).text, record.plan.text])


def is_as_proposed(task: Task, contract: Contract) -> bool:
    return bool(task.ledger.tasks.noted(task.at, _PROPOSED) == [contract.definition.text, contract.plan.text])


async def why_dropped(task: Task, entry: StepEntry) -> str:
    """Empty if the held calls may run in this step."""
    calls = calls_at(task, entry)
    if entry.position == len(calls):
        return ""
    if await late_words.has_news(task, await task.record()):
        return "Not run, because the person has said something since. Make the call again only if it fits their words."
    if calls[entry.position - 1]["name"] != _COMES_AFTER[task.at.step]:
        return f"Not run, because the task is now in the {task.at.step} step."
    if task.at.step is Step.EXECUTE and not _were_shown(task):
        return "Not run, because the person changed the definition, the plan, a source or a skill before approving it."
    return ""


def _were_shown(task: Task) -> bool:
    """An approval lists the held calls only with the very contract that they were made for."""
    shown, contract = Preview.of(task, task.at.visit - 1), task.approved
    return bool(shown and contract and shown.contract_digest == contract.digest)


def is_held(task: Task, turn: Turn, position: int) -> bool:
    """Whether the calls after this one have waited for an approval, of the plan or of an amendment."""
    is_behind_amendment = any(call["name"] == "amend" for call in turn.calls[: position + 1])
    return is_behind_amendment or bool(task.entry and task.entry.turn == turn.number)


def drop(task: Task, turn_number: int, why: str) -> None:
    """Gives each call of a reply that has not run a failed result. Only the first says why."""
    store, thread = task.ledger.conversations, task.thread
    turn, first = store.turn(thread, turn_number), len(store.results(thread, turn_number))
    for position in range(first, len(turn.calls) if turn else 0):
        store.add_result(thread, turn_number, position, Result(why if position == first else "Not run.", failed=True))
