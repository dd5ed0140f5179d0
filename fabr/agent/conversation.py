"""A step's conversation with the model, a turn at a time. Turns are only appended.

Define, plan and execute share one conversation, so that each step finds the last one's prompt in the cache.
The evaluator always has one of its own.
"""

from contextlib import suppress

from fabr.agent import briefs, held_calls, late_words, tool_runner
from fabr.agent.next_turn import ForgottenMeanwhile, NextTurn
from fabr.agent.prompt import prompt
from fabr.core.protocol import Step
from fabr.core.text import paragraphs
from fabr.records.sections import Section
from fabr.system.locks import locked
from fabr.tasks import transitions
from fabr.tasks.step_entry import StepEntry
from fabr.tasks.task import Task
from fabr.workspace import mirrors


async def start(task: Task) -> int:
    """Joins the step to its conversation, or begins one. Its prompt, tools and brief never change afterwards.

    Returns the turn to go on from, or 0 if the step's remote folders must be fetched first.
    """
    conversations = task.ledger.conversations
    if not conversations.get(task.thread):
        is_remote = mirrors.mirrors_of(task.workspace, await transitions.checked_boundary(task))
        if is_remote and task.ledger.tasks.noted(task.at, "snapshot") != task.at.visit:
            return 0
        if task.at.step is Step.PLAN:
            task.ledger.tasks.note(task.at, "plan_shown", (await task.record()).section(Section.PLAN))
        if entry := held_calls.next_entry(task):
            await _join(task, entry)
        else:
            await _begin(task)
    return max(conversations.last_turn(task.thread), 1)


async def _begin(task: Task) -> None:
    is_evaluator = task.at.step is Step.EVALUATE
    system = paragraphs(prompt("common"), prompt("evaluate" if is_evaluator else "work"))
    tools, brief = await tool_runner.declarations(task), await briefs.opening(task)
    with task.ledger.transaction():
        if task.ledger.conversations.get(task.at):
            return
        task.ledger.conversations.start(task.at, system, tools, task.mask(brief.text))
        briefs.note_given(task, brief, turn=1)
        late_words.note_told(task, brief.told)
        if not is_evaluator:
            held_calls.note_shared(task)


async def _join(task: Task, entry: StepEntry) -> None:
    why_dropped = await held_calls.why_dropped(task, entry)
    with task.ledger.transaction():
        if not task.entry:
            entry.note(task.ledger, task.at)
            late_words.note_agent_goes_on(task)
            if why_dropped:
                held_calls.drop(task, entry.turn, why_dropped)


async def take_snapshots(task: Task) -> None:
    for mirror in mirrors.mirrors_of(task.workspace, await transitions.checked_boundary(task)).values():
        await mirror.refresh()
    task.ledger.tasks.note(task.at, "snapshot", task.at.visit)


async def take_turn(task: Task, number: int) -> list[str]:
    """Gets the model's reply, unless the ledger has it.

    Returns a summary of each of its calls, which is empty for a call that belongs to an earlier step.
    """
    conversations, entry = task.ledger.conversations, task.entry
    # A second attempt waits for a first that is still being answered, in whichever worker.
    async with locked(task.workspace.home.lock(f"{task.ref.key}.model"), poll_seconds=0.05):
        while not (turn := conversations.turn(task.thread, number)):
            with suppress(ForgottenMeanwhile):
                await NextTurn(task, number, await late_words.news(task, number)).take()
    first = entry.position if entry and entry.turn == number else 0
    return [tool_runner.summary(call) if position >= first else "" for position, call in enumerate(turn.calls)]
