"""What waits in each of a home's workspaces. Most comes from the ledger, so a workspace is seldom scanned for it."""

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
_SCAN_SECONDS = 10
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
class _Scan:
    """What only a workspace's records tell: which queued tasks can never start, and which failures still stand."""

    stuck: list[Card] = field(default_factory=list)
    failed: list[Card] = field(default_factory=list)
    failures_asked: set[str] = field(default_factory=set)  # The ledger's, when the last look began.
    due_at: float = 0
    looking: asyncio.Task[None] | None = None


class Overview:
    """It works only when it is asked."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._summaries: list[Summary] = []
        self._scans: dict[str, _Scan] = {}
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
        scanned = self._scanned(workspace)
        cards = [*(_card(state, state.status, gate) for state, gate in first), *scanned][:_MOST_CARDS]
        working = tasks.count(workspace.id, Status.WORKING)
        return Summary(*names, is_away=False, working=working, waiting=waiting + len(scanned), cards=cards)

    def _scanned(self, workspace: Workspace) -> list[Card]:
        """As of the last scan. The next runs in the background."""
        has_queue = bool(workspace.ledger.tasks.count(workspace.id, Status.QUEUED))
        failures = workspace.ledger.tasks.newly_failed_ids(workspace.id)
        if not has_queue and not failures:
            self._scans.pop(workspace.id, None)
            return []
        scan = self._scans.setdefault(workspace.id, _Scan())
        is_due = time.monotonic() > scan.due_at or not failures <= scan.failures_asked
        if is_due and (not scan.looking or scan.looking.done()):
            scan.failures_asked = failures
            scan.looking = asyncio.create_task(_look(workspace, scan, has_queue))
        stuck = [card for card in scan.stuck if not _has_started(workspace, card)]
        return [*stuck, *(card for card in scan.failed if card.id in failures)]


def _has_started(workspace: Workspace, card: Card) -> bool:
    state = workspace.ledger.tasks.get(workspace.ref(card.id))
    return state is not None and state.status is not Status.QUEUED


async def _look(workspace: Workspace, scan: _Scan, has_queue: bool) -> None:
    started = time.thread_time()
    with suppress(FabrError, OSError):  # The workspace may go away meanwhile.
        scan.failed = [_card_of(view) for view in await views.new_failures(workspace, troubles=[])]
        outlines = await views.outlines(workspace, troubles=[]) if has_queue else []
        scan.stuck = [_card_of(view) for view in outlines if view.is_stuck]
    scan.due_at = _next_look(started, _SCAN_SECONDS)


def _next_look(started: float, least_seconds: float) -> float:
    return time.monotonic() + max(least_seconds, _IDLE_SHARE * (time.thread_time() - started))


def _card(state: TaskState, status: str, gate: str | None = None) -> Card:
    return Card(state.ref.task, one_line(state.title), str(state.location), status, state.checkpoint.step, gate)


def _card_of(view: views.TaskView) -> Card:
    return Card(view.id, one_line(view.title), view.path, view.status, view.step, problem=view.problem)
