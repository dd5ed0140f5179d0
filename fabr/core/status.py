"""A task's statuses, the one table of what it can wait for, and the commands that apply in each status."""

from enum import Enum, StrEnum, auto

from fabr.core.errors import FabrError


class Status(StrEnum):
    TODO = "todo"
    QUEUED = "queued"
    WORKING = "working"
    NEEDS_ANSWER = "needs-answer"
    NEEDS_HARNESS = "needs-harness"
    NEEDS_APPROVAL = "needs-approval"
    NEEDS_GRANT = "needs-grant"
    NEEDS_RECONCILE = "needs-reconcile"
    NEEDS_REVIEW = "needs-review"
    NEEDS_HELP = "needs-help"
    PAUSED = "paused"
    SUSPENDED = "suspended"
    SCHEDULED = "scheduled"
    DONE = "done"
    FAILED = "failed"
    CANCELLED = "cancelled"

    @property
    def is_waiting(self) -> bool:
        return self.startswith("needs-")

    @property
    def may_run_activities(self) -> bool:
        """Whether activities may act for the task."""
        return self.is_waiting or self is Status.WORKING

    @property
    def has_workflow(self) -> bool:
        """Whether a Temporal workflow is open for the task. That is also true of a paused task."""
        return self.may_run_activities or self is Status.PAUSED

    @property
    def is_managed(self) -> bool:
        """Whether the task runs, or will start by itself."""
        return self.has_workflow or self in (Status.QUEUED, Status.SCHEDULED)

    @property
    def is_unfinished(self) -> bool:
        """Whether the task was begun and has not ended, so that its status comes from the ledger."""
        return self.is_managed or self is Status.SUSPENDED


class Command(StrEnum):
    RUN = "run"
    ANSWER = "answer"
    APPROVE = "approve"
    REJECT = "reject"
    GRANT = "grant"
    DENY = "deny"
    RECONCILE = "reconcile"
    REVOKE = "revoke"
    PAUSE = "pause"
    RESUME = "resume"
    SUSPEND = "suspend"
    REPLY = "reply"
    REDO = "redo"
    COMPLETE = "complete"
    CANCEL = "cancel"


# The status that each command for stopping a task leaves it in.
STOPS = {
    Command.PAUSE: Status.PAUSED,
    Command.SUSPEND: Status.SUSPENDED,
    Command.COMPLETE: Status.DONE,
    Command.CANCEL: Status.CANCELLED,
}


class Form(StrEnum):
    """What the person is shown of a wait. The terminal, the app and Telegram each know how to draw every form."""

    QUESTIONS = "questions"
    CONTRACT = "contract"
    REQUEST = "request"  # Something to allow, with its diff or its outside calls.
    LOST_CALL = "lost-call"
    RESULT = "result"
    PROBLEM = "problem"


class Holds(Enum):
    """What a gate stores. It tells apart the kinds of wait that share a status."""

    CALLS = auto()
    ASSERTIONS = auto()
    PATHS = auto()
    DIFF = auto()
    MESSAGE = auto()  # And none of the above.
    NOTHING = auto()


_APPROVAL = (Command.APPROVE, Command.REJECT)
_GRANT = (Command.GRANT, Command.DENY)


class WaitKind(Enum):
    """All that a task can wait for. To add a kind, add a row here, and open a gate that matches it."""

    QUESTIONS = Status.NEEDS_ANSWER, Form.QUESTIONS, "The agent asks", (Command.ANSWER,)
    REQUIREMENT = Status.NEEDS_HARNESS, Form.PROBLEM, "The plan needs some setup", (Command.RESUME, Command.REJECT)
    PLAN = Status.NEEDS_APPROVAL, Form.CONTRACT, "Approve this plan?", _APPROVAL, Holds.NOTHING
    MORE_PATHS = Status.NEEDS_APPROVAL, Form.CONTRACT, "Let the agent change more files?", _APPROVAL, Holds.PATHS
    NEW_ASSERTIONS = Status.NEEDS_APPROVAL, Form.CONTRACT, "Change the assertions?", _APPROVAL, Holds.ASSERTIONS
    CHANGES = Status.NEEDS_GRANT, Form.REQUEST, "Allow these changes?", _GRANT, Holds.DIFF
    OUTSIDE_CALLS = Status.NEEDS_GRANT, Form.REQUEST, "Allow this to be sent?", _GRANT, Holds.CALLS
    NEW_SOURCE = Status.NEEDS_GRANT, Form.REQUEST, "Allow this?", _GRANT, Holds.MESSAGE
    RECONCILE = Status.NEEDS_RECONCILE, Form.LOST_CALL, "Did this happen?", (Command.RECONCILE,)
    REVIEW = Status.NEEDS_REVIEW, Form.RESULT, "Accept the result?", _APPROVAL
    HELP = Status.NEEDS_HELP, Form.PROBLEM, "The agent has stopped", (Command.RESUME,)
    # A routine between its occurrences has no gate.
    ROUTINE = Status.SCHEDULED, Form.CONTRACT, "Routine", (Command.APPROVE, Command.REVOKE)
    UNKNOWN = None, Form.PROBLEM, "Fabr does not know what this task waits for. Redo it or cancel it.", ()

    def __init__(
        self, status: Status | None, form: Form, title: str, commands: tuple[Command, ...], holds: Holds | None = None
    ) -> None:
        self.status, self.form, self.title, self.commands, self.holds = status, form, title, commands, holds

    @classmethod
    def of(cls, status: Status, holds: Holds) -> "WaitKind":
        return next((kind for kind in cls if kind.status is status and kind.holds in (None, holds)), cls.UNKNOWN)


def _deciding(status: Status) -> tuple[Command, ...]:
    return tuple(command for kind in WaitKind if kind.status is status for command in kind.commands)


_ENDINGS = (Command.REDO, Command.COMPLETE, Command.CANCEL)
_CONTROLS = (Command.PAUSE, Command.RESUME, Command.SUSPEND, Command.REPLY, *_ENDINGS)

ALLOWED: dict[Status, tuple[Command, ...]] = {
    Status.TODO: (Command.RUN, *_ENDINGS),
    Status.QUEUED: (Command.RESUME, Command.SUSPEND, Command.REPLY, *_ENDINGS),
    Status.WORKING: _CONTROLS,
    **{status: tuple(dict.fromkeys(_deciding(status) + _CONTROLS)) for status in Status if status.is_waiting},
    Status.PAUSED: (Command.RESUME, Command.SUSPEND, Command.REPLY, *_ENDINGS),
    Status.SUSPENDED: (Command.RESUME, Command.REPLY, *_ENDINGS),
    Status.SCHEDULED: (*WaitKind.ROUTINE.commands, Command.PAUSE, Command.SUSPEND, *_ENDINGS),
    Status.DONE: (Command.REPLY, Command.REDO),
    Status.FAILED: (Command.RUN, Command.REPLY, *_ENDINGS),
    Status.CANCELLED: (Command.RUN, Command.REPLY, Command.REDO, Command.COMPLETE),
}


def require(command: Command, status: Status) -> None:
    if command not in ALLOWED[status]:
        fix = f"What applies now: {', '.join(ALLOWED[status])}."
        raise FabrError(f"The task's status is {status}, so `{command}` does not apply", fix)
