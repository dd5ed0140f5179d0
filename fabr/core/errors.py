"""Failures, sorted by who can fix them."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from fabr.core import wording


@dataclass(frozen=True)
class Advice:
    """A wait's message as the app words it, and a budget to suggest. It is stored with the gate, so rename no field."""

    message: str = ""
    budget_usd: float | None = None


class FabrError(Exception):
    """The person can fix this. It reads as one line: the cause, then the fix.

    The cause is true everywhere, and `fix` is worded for the terminal. `wording` turns it into the app's fix, so give
    `in_app` only if its sentence says more than a command. As text, the error has the fix for its present reader.
    To tell errors apart, use their class or its `code`, never their words.
    """

    def __init__(self, cause: str, fix: str, *, in_app: str | None = None) -> None:
        super().__init__(cause, fix)
        self.cause = cause
        self.fix = fix
        self.in_app = wording.in_app(fix) if in_app is None else in_app

    def __str__(self) -> str:
        return wording.either(_joined(self.cause, self.fix), self.advice.message)

    @property
    def code(self) -> str:
        return type(self).__name__

    @property
    def advice(self) -> Advice:
        return Advice(_joined(wording.labelled(self.cause), self.in_app))

    def for_waiting_task(self) -> "FabrError":
        """The same error, with a fix that ends by saying how to resume the task."""
        fix = f"{self.fix} Then run `fabr resume` on the task."
        return Blocked(self.cause, fix, in_app=f"{self.in_app} Then press Resume.")


def _joined(cause: str, fix: str) -> str:
    return " ".join(f"{cause.rstrip('. ')}. {fix}".split())


class Blocked(FabrError):
    """A task cannot go on, and the fix already says how to resume it."""

    def for_waiting_task(self) -> FabrError:
        return self


class OverBudget(Blocked):
    def __init__(self, cause: str, task_id: str, enough_usd: int) -> None:
        fix = f"Raise it with `fabr resume {task_id} --budget {enough_usd}`."
        super().__init__(cause, fix, in_app="Raise it below.")
        self.enough_usd = enough_usd

    @property
    def advice(self) -> Advice:
        return Advice(super().advice.message, self.enough_usd)


class MalformedRecord(FabrError):
    """A record says something that Fabr cannot read, so Fabr will not rewrite it."""

    def __init__(self, cause: str, line: int | None = None, fix: str = "Correct it in an editor.") -> None:
        super().__init__(cause, fix)
        self.line = line

    def at(self, path: object) -> FabrError:
        place = f"{path}:{self.line}" if self.line else path
        return FabrError(f"{place}: {self.cause}", self.fix)


class Missing(FabrError):
    """There is no such task or page."""


class Outdated(FabrError):
    """The person acted on something that has changed since they saw it."""


class TimedOut(FabrError):
    """The time to wait for a task has run out. The task goes on."""


class Transient(FabrError):
    """A failure that may pass, but may cost money each time. It is tried a few times before the person is asked."""

    def __init__(self, cause: str, fix: str, delay: float | None = None, *, in_app: str | None = None) -> None:
        super().__init__(cause, fix, in_app=in_app)
        self.delay = delay  # The seconds that the server asked Fabr to wait.


class Unreachable(Transient):
    """An outage of the model's API or an SSH host. A task waits for as long as it lasts."""


class Away(Unreachable):
    """A workspace is not in its place, as when its disk is unplugged."""


class DiskFull(FabrError):
    pass


class LedgerUnusable(FabrError):
    def __init__(self, error: Exception) -> None:
        super().__init__(f"The ledger cannot be used ({error})", "Free some disk space. Then run `fabr doctor`.")


class Refused(Exception):
    """The model can fix this. It becomes the error result of a tool call."""


class Superseded(Exception):
    """The task was stopped or restarted, so whoever holds its old checkpoint must stop."""


@contextmanager
def blaming(path: object) -> Iterator[None]:
    """Adds the file's path to any MalformedRecord raised inside."""
    try:
        yield
    except MalformedRecord as error:
        raise error.at(path) from None


def explain_os_error(error: OSError, path: object = None) -> FabrError:
    cause = f"{path or error.filename or 'A file'} cannot be used: {error.strerror or error}"
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return DiskFull(cause, "Free some disk space.")
    return FabrError(cause, "Check that it is there, and its permissions.")
