"""What every activity shares: its name, and how its failures reach the workflow."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable
from datetime import timedelta
from functools import wraps
from typing import TypeVar

from temporalio import activity
from temporalio.exceptions import ApplicationError, ApplicationErrorCategory

from fabr.core import limits
from fabr.core.errors import FabrError, Superseded, Transient, Unreachable, explain_os_error
from fabr.core.protocol import NEEDS_HELP, OUTAGE, SUPERSEDED
from fabr.workspace.workspace import Workspace

_CHECK_SECONDS = 0.1
_EXPECTED = ApplicationErrorCategory.BENIGN  # The log gets no traceback for it.

T = TypeVar("T")

log = logging.getLogger(__name__)


def adapted(
    workspace: Workspace, name: str, method: Callable[..., Awaitable[T]], can_resume: bool = True
) -> Callable[..., Awaitable[T]]:
    """Makes a method the activity of that name, with its errors turned into failures that the workflow knows."""

    @wraps(method)
    async def run(*arguments: object) -> T:
        try:
            return await method(*arguments)
        except Exception as error:
            is_away = not isinstance(error, Superseded) and not workspace.exists  # Then that is the real cause.
            failure = _failure(workspace.away_error() if is_away else error, can_resume)
        raise failure  # Outside `except`, because a chained cause could carry file contents into history.

    return activity.defn(name=str(name))(run)


def _failure(error: Exception, can_resume: bool) -> ApplicationError:
    if isinstance(error, Superseded):
        return ApplicationError("The task was stopped.", type=SUPERSEDED, non_retryable=True, category=_EXPECTED)
    if isinstance(error, sqlite3.OperationalError):  # Busy, or the disk is full: no gate could be opened either.
        return ApplicationError(f"The ledger cannot be written ({error}).")
    if isinstance(error, Unreachable):  # The workflow waits on a timer, and then takes its step again.
        return ApplicationError(str(error), error.delay, type=OUTAGE, non_retryable=True, category=_EXPECTED)
    if isinstance(error, Transient) and activity.info().attempt < limits.MODEL_CALL_ATTEMPTS:
        delay = timedelta(seconds=error.delay) if error.delay else None
        return ApplicationError(str(error), type=NEEDS_HELP, next_retry_delay=delay, category=_EXPECTED)
    if isinstance(error, OSError):
        error = explain_os_error(error)
    if not isinstance(error, FabrError):
        log.error("%s failed", activity.info().activity_type, exc_info=error)
        cause = f"Fabr hit an internal error ({type(error).__name__} in {activity.info().activity_type})"
        error = FabrError(cause, "Please report it, with the worker's log. To find that, run `fabr doctor`.")
    if can_resume:
        error = error.for_waiting_task()
    return ApplicationError(str(error), error.advice, type=NEEDS_HELP, non_retryable=True, category=_EXPECTED)


async def so_long_as(check: Callable[[], object], work: Awaitable[T]) -> T:
    """Cancels the work as soon as `check` raises, which is sooner than Temporal's own cancellation would arrive."""
    job = asyncio.ensure_future(work)
    try:
        while not (await asyncio.wait([job], timeout=_CHECK_SECONDS))[0]:
            check()
        return job.result()
    finally:
        if job.cancel():
            await asyncio.wait([job])
