"""One step's conversation with the model, a turn at a time. Turns are only appended."""

from fabr.agent import briefs, late_words, tool_runner
from fabr.agent.next_turn import NextTurn
from fabr.agent.prompt import prompt
from fabr.core.text import paragraphs
from fabr.system.locks import locked
from fabr.tasks import transitions
from fabr.tasks.task import Task
from fabr.workspace import mirrors


async def start(task: Task) -> int:
    """Stores the prompt, tools and brief of a new step, which never change afterwards.

    Returns the turn to go on from, or 0 if the step's remote folders must be fetched first.
    """
    conversations, step = task.ledger.conversations, task.at.step
    if not conversations.get(task.at):
        is_remote = mirrors.mirrors_of(task.workspace, await transitions.checked_boundary(task))
        if is_remote and task.ledger.tasks.noted(task.at, "snapshot") != task.at.visit:
            return 0
        system, tools = paragraphs(prompt("common"), prompt(step)), await tool_runner.declarations(task)
        opening, told = await briefs.opening(task)
        with task.ledger.transaction():
            if not conversations.get(task.at):
                conversations.start(task.at, system, tools, task.mask(opening))
                late_words.note_told(task, told)
    return max(conversations.last_turn(task.at), 1)


async def take_snapshots(task: Task) -> None:
    for mirror in mirrors.mirrors_of(task.workspace, await transitions.checked_boundary(task)).values():
        await mirror.refresh()
    task.ledger.tasks.note(task.at, "snapshot", task.at.visit)


async def take_turn(task: Task, number: int) -> list[str]:
    """Gets the model's reply, unless the ledger has it. Returns a summary of each of its calls."""
    conversations = task.ledger.conversations
    # A second attempt waits for a first that is still being answered, in whichever worker.
    async with locked(task.workspace.home.lock(f"{task.ref.key}.model"), poll_seconds=0.05):
        if not conversations.turn(task.at, number):
            await NextTurn(task, number, await late_words.news(task, number)).take()
    turn = conversations.turn(task.at, number)
    assert turn
    return [tool_runner.summary(task.at.step, call) for call in turn.calls]
