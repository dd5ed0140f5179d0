"""The one table of what a person can do from the chat."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from fabr.client.tasks import controls, decisions, grants
from fabr.client.tasks.views import Waiting
from fabr.core.status import Command
from fabr.engine.engine import Say
from fabr.todos.catalog import Todo
from fabr.workspace.workspace import Workspace


@dataclass(frozen=True)
class Choice:
    workspace: Workspace
    todo: Todo
    waiting: Waiting
    question: str
    words: str
    say: Say


@dataclass(frozen=True)
class Action:
    name: str  # It is in buttons that were sent, so it must not change.
    command: Command
    button: str  # Without one, it is done only by typing.
    receipt: str
    do: Callable[[Choice], Awaitable[None]]
    by_reply: str = ""  # How to do it by typing. Without this, no reply does it.
    asks: str = ""  # If it cannot be done without words, its button asks this.
    consents: bool = False  # It needs all of the wait to have been shown, and a press.


ACTIONS = (
    Action(
        "answer",
        Command.ANSWER,
        "",
        "Answered",
        lambda c: decisions.answer(c.workspace, c.todo, [c.words], c.say, c.waiting.gate, [c.question]),
        by_reply="Reply to this message to answer.",
    ),
    Action(
        "approve",
        Command.APPROVE,
        "Approve",
        "Approved",
        lambda c: decisions.approve(c.workspace, c.todo, c.waiting.digest, c.say, c.waiting.gate),
        consents=True,
    ),
    Action(
        "reject",
        Command.REJECT,
        "Reject",
        "Rejected",
        lambda c: decisions.reject(c.workspace, c.todo, c.words, c.say, c.waiting.gate),
        by_reply="A reply to this message rejects it, with your words as the reason.",
        asks="What should be different?",
    ),
    Action(
        "grant",
        Command.GRANT,
        "Grant",
        "Granted",
        lambda c: grants.grant(c.workspace, c.todo, c.waiting.digest, c.say, c.waiting.gate),
        consents=True,
    ),
    Action(
        "deny",
        Command.DENY,
        "Deny",
        "Denied",
        lambda c: grants.deny(c.workspace, c.todo, c.words, c.say, c.waiting.gate),
        by_reply="A reply to this message denies it, with your words as the reason.",
    ),
    Action(
        "happened",
        Command.RECONCILE,
        "It happened",
        "Noted that it happened",
        lambda c: grants.reconcile(c.workspace, c.todo, True, "", c.say, c.waiting.gate),
    ),
    Action(
        "did-not-happen",
        Command.RECONCILE,
        "It did not",
        "Noted that it did not happen",
        lambda c: grants.reconcile(c.workspace, c.todo, False, "", c.say, c.waiting.gate),
    ),
    Action(
        "resume",
        Command.RESUME,
        "Resume",
        "Resumed",
        lambda c: controls.resume(c.workspace, c.todo, c.say, hint=c.words, gate=c.waiting.gate),
        by_reply="A reply to this message resumes the task, with your words as a hint.",
    ),
)


def offered(waiting: Waiting, is_whole: bool) -> list[Action]:
    fitting = [action for command in waiting.commands for action in ACTIONS if action.command is command]
    return [action for action in fitting if is_whole or not action.consents]


def taking_replies(actions: list[Action]) -> Action | None:
    """Where two could, the later one does: a reply to a plan that cannot run is a reason, not a hint."""
    return next((action for action in reversed(actions) if action.by_reply and not action.consents), None)
