"""What waits in each of a home's workspaces. It comes from the ledger, so a workspace need not be scanned for it."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import starmap

from fabr.client.tasks import views
from fabr.core.errors import FabrError
from fabr.core.protocol import Step
from fabr.core.status import Status
from fabr.core.text import one_line
from fabr.home.home import Home
from fabr.ledger.tasks import TaskState
from fabr.workspace import known
from fabr.workspace.workspace import Workspace

_MOST_CARDS = 100  # Of each workspace. The next ones move up as these are decided.
_LEDGER_SECONDS = 0.5
_QUEUE_SECONDS = 10
_IDLE_SHARE = 30  # After a look, rest this many times the processor time that it took.


@dataclass(frozen=True)
class Card:
    id: str
    title: str
    path: str
    status: str
    step: Step | None
    gate: str | None = None
    problem: str | None = None


@dataclass(frozen=True)
class Summary:
    id: str
    name: str
    root: str
    is_away: bool
    working: int
    waiting: int  # How many the person can decide now.
    cards: list[Card]  # The first of those. While it is away, the first of its unfinished tasks.


@dataclass
class _Queue:
    """A workspace's queued tasks that can never start. Only a scan finds them, so it runs in the background."""

    stuck: list[Card] = field(default_factory=list)
    due_at: float = 0
    looking: asyncio.Task[None] | None = None


class Overview:
    """It works only when it is asked."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._summaries: list[Summary] = []
        self._queues: dict[str, _Queue] = {}
        self._due_at = 0.0

    async def summaries(self) -> list[Summary]:
        """The very same list for as long as nothing changes. Those that are away come last."""
        if time.monotonic() > self._due_at:
            surveyed = await known.survey(self._home)
            started = time.thread_time()
            found = sorted(starmap(self._summary, surveyed), key=lambda summary: summary.is_away)
            self._summaries = self._summaries if found == self._summaries else found
            self._due_at = _next_look(started, _LEDGER_SECONDS)
        return self._summaries

    def hurry(self) -> None:
        self._due_at = 0

    def _summary(self, workspace: Workspace, is_there: bool) -> Summary:
        tasks, names = workspace.ledger.tasks, (workspace.id, workspace.root.name, str(workspace.root))
        if not is_there:
            cards = [_card(state, "away") for state in tasks.unfinished(workspace.id)[:_MOST_CARDS]]
            return Summary(*names, is_away=True, working=0, waiting=0, cards=cards)
        waiting, first = tasks.at_open_gates(workspace.id, _MOST_CARDS)
        stuck = self._stuck(workspace)
        cards = [*(_card(state, state.status, gate) for state, gate in first), *stuck][:_MOST_CARDS]
        working = tasks.count(workspace.id, Status.WORKING)
        return Summary(*names, is_away=False, working=working, waiting=waiting + len(stuck), cards=cards)

    def _stuck(self, workspace: Workspace) -> list[Card]:
        if not workspace.ledger.tasks.count(workspace.id, Status.QUEUED):
            self._queues.pop(workspace.id, None)
            return []
        queue = self._queues.setdefault(workspace.id, _Queue())
        if time.monotonic() > queue.due_at and (not queue.looking or queue.looking.done()):
            queue.looking = asyncio.create_task(_look_at_queue(workspace, queue))
        return queue.stuck


async def _look_at_queue(workspace: Workspace, queue: _Queue) -> None:
    started = time.thread_time()
    with suppress(FabrError, OSError):  # The workspace may go away meanwhile.
        queue.stuck = [
            Card(view.id, one_line(view.title), view.path, view.status, view.step, problem=view.problem)
            for view in await views.outlines(workspace, troubles=[])
            if view.problem and view.status == Status.QUEUED
        ]
    queue.due_at = _next_look(started, _QUEUE_SECONDS)


def _next_look(started: float, least_seconds: float) -> float:
    return time.monotonic() + max(least_seconds, _IDLE_SHARE * (time.thread_time() - started))


def _card(state: TaskState, status: str, gate: str | None = None) -> Card:
    return Card(state.ref.task, one_line(state.title), str(state.location), status, state.checkpoint.step, gate)
