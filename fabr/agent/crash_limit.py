"""Giving up on a tool call or a check that keeps killing its worker.

The count is kept in the ledger, because Temporal does not count the attempts of a local activity across a crash.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from fabr.core.errors import FabrError
from fabr.ledger.journal import EntryState
from fabr.tasks.task import Task

MOST_CRASHES = 5
_NOTE = "unfinished starts"


@contextmanager
def crash_limit(task: Task, work_id: str, summary: str) -> Iterator[None]:
    """Counts each start. An exception resets the count, so only starts that a crash cut short add up.

    So does progress: a long move that gets further each time is not what kills the worker.
    """
    tasks = task.ledger.tasks
    made = sum(entry.state is EntryState.DONE for entry in task.ledger.journal.of_call(work_id))
    stage = f"{work_id} after {made} changes"
    crashes = (tasks.noted(task.at, _NOTE) or {}).get(stage, 0)
    try:
        if crashes >= MOST_CRASHES:
            cause = f"The worker died {crashes} times in a row during `{summary}`"
            raise FabrError(cause, "Look in the worker's log. To find it, run `fabr doctor`.")
        tasks.note(task.at, _NOTE, {stage: crashes + 1})
        yield
    except BaseException:
        tasks.note(task.at, _NOTE, {})
        raise
