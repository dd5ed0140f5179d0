"""What an MCP client has done to a task. No approval from before that counts."""

from fabr.core import clients, wording
from fabr.core.status import Command
from fabr.core.text import shorten
from fabr.ledger.decisions import Decision
from fabr.records.contract import Contract
from fabr.tasks import agent_words
from fabr.tasks.task import Task, routine_of

_REPLACED = "replaced by a client"
_SHOWN_REPLIES, _SHOWN_CHARS = 5, 500


def decisions(task: Task) -> list[Decision]:
    """Since the task was last started afresh. An occurrence has those of its routine too."""
    routine = routine_of(task)
    inherited = [] if routine is task else task.ledger.decisions.made(routine.at)
    return [made for made in (*inherited, *task.ledger.decisions.made(task.at)) if clients.is_client(made.who)]


def has_shaped(task: Task, contract: Contract) -> bool:
    """A redo does not change this, because the record keeps a client's words and the plan that they led to."""
    is_in_ledger = agent_words.client_that_added(task) or agent_words.ever_by_clients(task)
    return bool(is_in_ledger) or clients.has_mark(contract.definition.text)


def has_acted_since(task: Task, moment: float) -> bool:
    return any(made.at > moment for made in decisions(task))


def note_replacing(task: Task) -> None:
    """The person may have read what waited for their approval, and be about to approve that."""
    task.ledger.tasks.note(task.at, _REPLACED, task.at.epoch)


def has_replaced(task: Task) -> bool:
    return bool(task.ledger.tasks.noted(task.at, _REPLACED) == task.at.epoch)


def notice(task: Task) -> str:
    """For whoever approves the plan. Empty if no client has had a hand in the task."""
    made, author = decisions(task), agent_words.client_that_added(task)
    lines = [f"{clients.named(author)} wrote this todo."] if author else []
    lines += [f"{clients.named(one.who)} started this task." for one in made if one.command is Command.RUN]
    said = [one for one in made if one.text and one.command is not Command.ANSWER]  # The Definition shows those.
    lines += [f"{clients.named(one.who)} said: {shorten(one.text, _SHOWN_CHARS)}" for one in said[-_SHOWN_REPLIES:]]
    if len(said) > _SHOWN_REPLIES or any(len(one.text) > _SHOWN_CHARS for one in said):
        lines.append(f"It said more, which {wording.either(f'`fabr log {task.ref.task}`', 'Activity')} shows.")
    return "\n".join(lines)
