"""The replies that a terminal prompt or a chat button can give to a wait, and what each one does."""

from enum import StrEnum
from typing import assert_never

from fabr.client.tasks import controls, decisions, grants
from fabr.client.tasks.views import Waiting
from fabr.core.status import Command
from fabr.engine.engine import Say
from fabr.todos.catalog import Todo
from fabr.workspace.workspace import Workspace


class Choice(StrEnum):
    """Buttons that were sent to Telegram hold these values, so they must not change."""

    ANSWER = "answer"
    APPROVE = "approve"
    APPROVE_AND_READ = "approve-and-read"
    REJECT = "reject"
    GRANT = "grant"
    GRANT_WITHOUT_HITS = "grant-without-hits"
    GRANT_EACH_TIME = "grant-each-time"
    DENY = "deny"
    HAPPENED = "happened"
    DID_NOT_HAPPEN = "did-not-happen"
    RESUME = "resume"

    @property
    def command(self) -> Command:
        return _COMMANDS.get(self) or Command(self)


_COMMANDS = {
    Choice.APPROVE_AND_READ: Command.APPROVE,
    Choice.GRANT_WITHOUT_HITS: Command.GRANT,
    Choice.GRANT_EACH_TIME: Command.GRANT,
    Choice.HAPPENED: Command.RECONCILE,
    Choice.DID_NOT_HAPPEN: Command.RECONCILE,
}


def offered(waiting: Waiting) -> list[Choice]:
    applies = {
        Choice.APPROVE_AND_READ: bool(waiting.addresses),
        Choice.GRANT_WITHOUT_HITS: any(waiting.hits),
        Choice.GRANT_EACH_TIME: waiting.all_may_stand,
    }
    fitting = [choice for command in waiting.commands for choice in Choice if choice.command is command]
    return [choice for choice in fitting if applies.get(choice, True)]


async def make(
    workspace: Workspace, todo: Todo, waiting: Waiting, choice: Choice, words: str, say: Say, question: str = ""
) -> None:
    """It is refused if the task no longer waits for what the person was shown."""
    match choice:
        case Choice.ANSWER:
            await decisions.answer(workspace, todo, [words], say, waiting.gate, [question])
        case Choice.APPROVE:
            await decisions.approve(workspace, todo, waiting.digest, say, waiting.gate)
        case Choice.APPROVE_AND_READ:
            await decisions.approve(workspace, todo, waiting.digest, say, waiting.gate, waiting.addresses)
        case Choice.REJECT:
            await decisions.reject(workspace, todo, words, say, waiting.gate)
        case Choice.GRANT:
            await grants.grant(workspace, todo, waiting.digest, say, waiting.gate)
        case Choice.GRANT_WITHOUT_HITS:
            await grants.grant(workspace, todo, waiting.digest, say, waiting.gate, hits=0)
        case Choice.GRANT_EACH_TIME:
            await grants.grant(workspace, todo, waiting.digest, say, waiting.gate, each_time=True)
        case Choice.DENY:
            await grants.deny(workspace, todo, words, say, waiting.gate)
        case Choice.HAPPENED | Choice.DID_NOT_HAPPEN:
            await grants.reconcile(workspace, todo, choice is Choice.HAPPENED, words, say, waiting.gate)
        case Choice.RESUME:
            await controls.resume(workspace, todo, say, hint=words, gate=waiting.gate)
        case _:
            assert_never(choice)
