"""What the person says while a task is under way. The model is told of it, and its calls from before do not run."""

import asyncio
import time
from dataclasses import asdict, dataclass, replace

from fabr.agent.prompt import prompt, tagged
from fabr.core import clients, diffs, limits
from fabr.core.errors import Refused
from fabr.core.protocol import Step
from fabr.core.status import Command
from fabr.core.text import bullets, paragraphs, printable
from fabr.memory import recall
from fabr.records.record import Record
from fabr.tasks import current_words, person_words
from fabr.tasks.current_words import Words
from fabr.tasks.task import Task

_TOLD, _PLANNED_FOR, _SUBMITTING = "words told", "words planned for", "submitting"
_TOLD_TO_AGENT = "words told to the agent"
_LONGEST_TYPING_SECONDS = 60


@dataclass(frozen=True)
class Told:
    """What the model of the latest conversation knows."""

    words: Words
    decision: int  # The latest decision that came with words: a hint, a reason or an answer.
    turn: int  # The turn in which the model was told.


def told(task: Task) -> Told | None:
    noted = task.ledger.tasks.noted(task.at, _TOLD)
    return Told(**noted) if noted else None


def note_told(task: Task, now: Told) -> None:
    """Call it in the transaction that stores the message which tells the model."""
    task.ledger.tasks.note(task.at, _TOLD, asdict(now))
    if task.at.step is not Step.EVALUATE:
        task.ledger.tasks.note(task.at, _TOLD_TO_AGENT, asdict(now))
    if task.at.step in (Step.DEFINE, Step.PLAN):
        task.ledger.tasks.note(task.at, _PLANNED_FOR, now.words)


def note_agent_goes_on(task: Task) -> None:
    """What only the evaluator was told meanwhile is still news to the agent."""
    task.ledger.tasks.note(task.at, _TOLD, task.ledger.tasks.noted(task.at, _TOLD_TO_AGENT))


def note_own_words(task: Task, record: Record) -> None:
    """The model has just written the definition or the plan, so those are no news to it."""
    if before := told(task):
        others = {part: text for part, text in before.words.items() if part not in current_words.CONTRACT_PARTS}
        own = current_words.of_contract(task, record.definition.text, record.plan.text)
        note_told(task, replace(before, words=others | own))


def note_closed(task: Task) -> None:
    """What is typed in a routine's record from now on is for its next occurrence."""
    task.ledger.tasks.note(task.at, _TOLD, None)


async def to_tell(task: Task, record: Record, turn: int) -> Told:
    """Returns the person's words as they are now, and adds new ones to the stated log."""
    await person_words.keep_all(task, record)
    before = told(task)
    return Told(await current_words.read(task, record, before.words if before else {}), _last_said(task), turn)


async def has_news(task: Task, record: Record) -> bool:
    before = told(task)
    if not before:
        return False
    if _last_said(task) > before.decision:
        return True
    return bool(current_words.changed_parts(before.words, await current_words.read(task, record, before.words)))


async def news(task: Task, turn: int) -> Told | None:
    """Returns changed words, if any, once the person stops typing. Many editors save in mid-sentence."""
    before, record = told(task), await task.record()
    if before and not await has_news(task, record) and not await _has_reached_rules(task, record, before):
        return None
    earlier, deadline = before.words if before else {}, time.monotonic() + _LONGEST_TYPING_SECONDS
    seen, entry = earlier, task.entry
    has_just_decided = entry and entry.turn == turn - 1  # A step begins when the person has finished.
    while before and not has_just_decided and time.monotonic() < deadline:
        now = await current_words.read(task, record, earlier)
        if not current_words.changed_parts(seen, now):
            break
        await asyncio.sleep(limits.TYPING_SECONDS)
        task.require_current()
        seen, record = now, await task.record()
    return await to_tell(task, record, turn)


async def _has_reached_rules(task: Task, record: Record, before: Told) -> bool:
    """They stop no held call, because the person has approved those as they are."""
    if not (task.approved and task.approved.other_folders):
        return False
    return bool(current_words.newly_reached_rules(before.words, await current_words.read(task, record, before.words)))


def since_last_turn(task: Task, now: Told) -> str:
    earlier = before.words if (before := told(task)) else {}
    rules = [tagged("rules", printable(text)) for text in current_words.newly_reached_rules(earlier, now.words)]
    return paragraphs(*rules, _changes_since(earlier, now))


def from_clients(said: list[str]) -> str:
    return paragraphs(tagged("another_agent_said", bullets(said)), prompt("client-words")) if said else ""


def _changes_since(earlier: Words, now: Told) -> str:
    """A new answer takes nothing back, so it needs no diff."""
    part = current_words.ANSWERS
    old, new = current_words.lines(earlier, part), current_words.lines(now.words, part)
    if not set(old) <= set(new):
        return _described(earlier, now.words, "changed-words")
    added = [printable(line) for line in new if line not in old]
    answers = tagged("the_person_said", bullets(line for line in added if not clients.has_mark(line)))
    by_clients = from_clients([line for line in added if clients.has_mark(line)])
    return paragraphs(answers, by_clients, _described(earlier | {part: "\n".join(new)}, now.words, "changed-words"))


async def since_the_proposal(task: Task, now: Told) -> str:
    """For a brief: how the words differ from those that the definition or the plan was made for."""
    planned_for: Words = task.ledger.tasks.noted(task.at, _PLANNED_FOR) or now.words
    earlier = {}
    stated = "\n".join(said.text for said in (await recall.memory_of(task.workspace)).statements)
    for part in planned_for.keys() - current_words.CONTRACT_PARTS:
        present = set(current_words.lines(now.words, part))
        # Words that the person has deleted and had Fabr forget are not quoted again.
        kept = [line for line in current_words.lines(planned_for, part) if line in present or line in stated]
        earlier[part] = "\n".join(kept)
    if contract := task.approved:
        earlier |= current_words.of_contract(task, contract.definition.text, contract.plan.text)
    else:
        earlier |= {part: now.words.get(part, "") for part in current_words.CONTRACT_PARTS}
    return _described(earlier, now.words, "changed-since-proposal")


async def require_heard(task: Task, call: str) -> None:
    """Refuses a call that the model made before it saw the person's latest words."""
    if not _must_go_on(task, call) and await has_news(task, await task.record()):
        saved = "What it saved before it asked for a grant stays." if task.ledger.journal.of_call(call) else ""
        raise Refused(paragraphs(prompt("not-run"), saved))


def note_submitting(task: Task, call: str) -> None:
    """A submit tool changes the record, which a repeat of the call must not take for the person's edit."""
    task.ledger.tasks.note(task.at, _SUBMITTING, call)


def _must_go_on(task: Task, call: str) -> bool:
    """New words do not stop a call that has begun to act, or that only waits for a decision or reports one."""
    ledger = task.ledger
    if ledger.tasks.noted(task.at, _SUBMITTING) == call:
        return True
    if (job := ledger.big_jobs.under_way(task.at)) and not ledger.big_jobs.waiting(job, range(job.files)):
        return True
    if any(not grant.state.pending for grant in ledger.grants.for_call(call)):
        return True
    entries, gate = ledger.journal.of_call(call), ledger.gates.last_of_call(task.ref, call)
    if not gate:
        return bool(entries)
    decision = ledger.decisions.at_gate(gate.id)
    if not decision or decision.command is not Command.GRANT:
        return True
    return any(entry.at >= decision.at for entry in entries)  # A page is saved before its run is asked for.


def _last_said(task: Task) -> int:
    return max((decision.seq for decision in task.ledger.decisions.made(task.at) if decision.text), default=0)


def _described(earlier: Words, now: Words, introduction: str) -> str:
    changes = []
    for part in current_words.changed_parts(earlier, now):
        old, new = ("".join(f"{line}\n" for line in current_words.lines(side, part)) for side in (earlier, now))
        changes.append(f"{part}:\n{diffs.of_texts(printable(old), printable(new), context=2)}")
    if not changes:
        return ""
    return paragraphs(prompt(introduction), tagged("changed_words", paragraphs(*changes)))
