"""The ways in which a tool call stops before it has a result. The workflow then makes the same call again."""

from collections.abc import Sequence
from typing import NoReturn

from fabr.core.protocol import Outcome, Wait
from fabr.ledger.decisions import Decision
from fabr.tasks import transitions
from fabr.tasks.task import Task


class Interrupted(Exception):
    """The outcome names a gate to wait at, the activity that must run a slow call, or batches for children to read."""

    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


async def decision_on(task: Task, wait: Wait, writes: Sequence[str] = (), diff: str = "") -> Decision:
    """Returns what the person decided. Until they have, the call is interrupted."""
    return task.decision_on(wait) or await wait_for_person(task, wait, writes, diff)


async def wait_for_person(task: Task, wait: Wait, writes: Sequence[str] = (), diff: str = "") -> NoReturn:
    gate = await transitions.wait_for(task, wait, writes, diff)
    raise Interrupted(Outcome(gate=gate.id))
