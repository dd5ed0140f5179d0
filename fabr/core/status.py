"""Where a task can stand, and the one table of what a person may do there."""

from enum import StrEnum

from fabr.core.errors import FabrError


class Status(StrEnum):
    TODO = "todo"
    WORKING = "working"
    NEEDS_ANSWER = "needs-answer"
    NEEDS_HARNESS = "needs-harness"
    NEEDS_APPROVAL = "needs-approval"
    NEEDS_REVIEW = "needs-review"
    NEEDS_HELP = "needs-help"
    DONE = "done"
    FAILED = "failed"
    CANCELLED = "cancelled"

    @property
    def waits(self) -> bool:
        return self.startswith("needs-")

    @property
    def running(self) -> bool:
        """Whether a workflow has the task."""
        return self.waits or self is Status.WORKING


class Command(StrEnum):
    RUN = "run"
    ANSWER = "answer"
    APPROVE = "approve"
    REJECT = "reject"
    RESUME = "resume"
    COMPLETE = "complete"
    CANCEL = "cancel"


_CLOSE = (Command.COMPLETE, Command.CANCEL)

ALLOWED: dict[Status, tuple[Command, ...]] = {
    Status.TODO: (Command.RUN, *_CLOSE),
    Status.WORKING: _CLOSE,
    Status.NEEDS_ANSWER: (Command.ANSWER, *_CLOSE),
    Status.NEEDS_HARNESS: (Command.RESUME, Command.REJECT, *_CLOSE),
    Status.NEEDS_APPROVAL: (Command.APPROVE, Command.REJECT, *_CLOSE),
    Status.NEEDS_REVIEW: (Command.APPROVE, Command.REJECT, *_CLOSE),
    Status.NEEDS_HELP: (Command.RESUME, *_CLOSE),
    Status.DONE: (),
    Status.FAILED: (Command.RUN, *_CLOSE),
    Status.CANCELLED: (Command.RUN, Command.COMPLETE),
}


def require(command: Command, status: Status) -> None:
    if command in ALLOWED[status]:
        return
    choices = ", ".join(ALLOWED[status])
    fix = f"What applies now: {choices}." if choices else "To reopen it, set `status: todo` in its record."
    raise FabrError(f"The task's status is {status}, so `{command}` does not apply", fix)
