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
    REJECT = "reject"
    GRANT = "grant"
    DENY = "deny"
    HAPPENED = "happened"
    DID_NOT_HAPPEN = "did-not-happen"
    RESUME = "resume"

    @property
    def command(self) -> Command:
        return Command.RECONCILE if self in (Choice.HAPPENED, Choice.DID_NOT_HAPPEN) else Command(self)


def offered(waiting: Waiting) -> list[Choice]:
    return [choice for command in waiting.commands for choice in Choice if choice.command is command]


async def make(
    workspace: Workspace, todo: Todo, waiting: Waiting, choice: Choice, words: str, say: Say, question: str = ""
) -> None:
    """It is refused if the task no longer waits for what the person was shown."""
    match choice:
        case Choice.ANSWER:
            await decisions.answer(workspace, todo, [words], say, waiting.gate, [question])
        case Choice.APPROVE:
            await decisions.approve(workspace, todo, waiting.digest, say, waiting.gate)
        case Choice.REJECT:
            await decisions.reject(workspace, todo, words, say, waiting.gate)
        case Choice.GRANT:
            await grants.grant(workspace, todo, waiting.digest, say, waiting.gate)
        case Choice.DENY:
            await grants.deny(workspace, todo, words, say, waiting.gate)
        case Choice.HAPPENED | Choice.DID_NOT_HAPPEN:
            await grants.reconcile(workspace, todo, choice is Choice.HAPPENED, words, say, waiting.gate)
        case Choice.RESUME:
            await controls.resume(workspace, todo, say, hint=words, gate=waiting.gate)
        case _:
            assert_never(choice)
