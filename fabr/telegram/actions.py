"""How each choice is offered in the chat: as a button, as a reply, or both."""

from dataclasses import dataclass

from fabr.client.tasks import choices
from fabr.client.tasks.choices import Choice
from fabr.client.tasks.views import Waiting


@dataclass(frozen=True)
class Action:
    choice: Choice
    button: str  # Empty if it is done only by typing.
    receipt: str
    by_reply: str = ""  # How to do it by typing. Empty if a reply cannot do it.
    asks: str = ""  # If it cannot be done without words, its button asks this.
    consents: bool = False  # It takes a press, and is offered only if all of the wait was shown.


_REPLY = "A reply to this message {}, with your words as {}."
_ACTIONS = (
    Action(Choice.ANSWER, "", "Answered", by_reply="Reply to this message to answer."),
    Action(Choice.APPROVE, "Approve", "Approved", consents=True),
    Action(Choice.APPROVE_AND_READ, "Approve and read", "Approved, with its addresses", consents=True),
    Action(Choice.REJECT, "Reject", "Rejected", _REPLY.format("rejects it", "the reason"), "What should be different?"),
    Action(Choice.GRANT, "Grant", "Granted", consents=True),
    Action(Choice.GRANT_WITHOUT_HITS, "Grant without hits", "Granted, without hits", consents=True),
    Action(Choice.GRANT_EACH_TIME, "Grant each time", "Granted for each occurrence", consents=True),
    Action(Choice.DENY, "Deny", "Denied", _REPLY.format("denies it", "the reason")),
    Action(Choice.HAPPENED, "It happened", "Noted that it happened"),
    Action(Choice.DID_NOT_HAPPEN, "It did not", "Noted that it did not happen"),
    Action(Choice.RESUME, "Resume", "Resumed", _REPLY.format("resumes the task", "a hint")),
)


def offered(waiting: Waiting, is_whole: bool) -> list[Action]:
    fitting = [action for choice in choices.offered(waiting) for action in _ACTIONS if action.choice is choice]
    return [action for action in fitting if is_whole or not action.consents]


def taking_replies(actions: list[Action]) -> Action | None:
    """If two could take a reply, the later one does. So a reply to a plan that cannot run rejects it."""
    return next((action for action in reversed(actions) if action.by_reply and not action.consents), None)
