"""Where a task can stand, and the one table of what a person may do there."""

from enum import StrEnum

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
        """Whether a workflow has the task."""
        return self.may_run_activities or self is Status.PAUSED

    @property
    def is_managed(self) -> bool:
        """Whether it runs, or will by itself."""
        return self.has_workflow or self in (Status.QUEUED, Status.SCHEDULED)

    @property
    def is_unfinished(self) -> bool:
        """Whether the task was begun and has not ended, so that the ledger has the say on its status."""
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

# What decides each wait.
DECIDING: dict[Status, tuple[Command, ...]] = {
    Status.NEEDS_ANSWER: (Command.ANSWER,),
    Status.NEEDS_HARNESS: (Command.RESUME, Command.REJECT),
    Status.NEEDS_APPROVAL: (Command.APPROVE, Command.REJECT),
    Status.NEEDS_GRANT: (Command.GRANT, Command.DENY),
    Status.NEEDS_RECONCILE: (Command.RECONCILE,),
    Status.NEEDS_REVIEW: (Command.APPROVE, Command.REJECT),
    Status.NEEDS_HELP: (Command.RESUME,),
}

_ENDINGS = (Command.REDO, Command.COMPLETE, Command.CANCEL)
_CONTROLS = (Command.PAUSE, Command.RESUME, Command.SUSPEND, *_ENDINGS)

ALLOWED: dict[Status, tuple[Command, ...]] = {
    Status.TODO: (Command.RUN, *_ENDINGS),
    Status.QUEUED: (Command.RESUME, Command.SUSPEND, *_ENDINGS),
    Status.WORKING: _CONTROLS,
    **{status: tuple(dict.fromkeys(deciding + _CONTROLS)) for status, deciding in DECIDING.items()},
    Status.PAUSED: (Command.RESUME, Command.SUSPEND, *_ENDINGS),
    Status.SUSPENDED: (Command.RESUME, *_ENDINGS),
    Status.SCHEDULED: (Command.APPROVE, Command.REVOKE, Command.PAUSE, Command.SUSPEND, *_ENDINGS),
    Status.DONE: (Command.REDO,),
    Status.FAILED: (Command.RUN, *_ENDINGS),
    Status.CANCELLED: (Command.RUN, Command.REDO, Command.COMPLETE),
}


def require(command: Command, status: Status) -> None:
    if command not in ALLOWED[status]:
        fix = f"What applies now: {', '.join(ALLOWED[status])}."
        raise FabrError(f"The task's status is {status}, so `{command}` does not apply", fix)
