"""All of a workspace's todos at a glance, live. It works only while somebody follows it."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime

from fabr.client import engine_control
from fabr.client.tasks import task_history, todos, views
from fabr.client.tasks.overview import Overview, Summary
from fabr.core.errors import Away
from fabr.core.location import Location
from fabr.core.progress import FileProgress
from fabr.core.protocol import Step
from fabr.core.status import Status
from fabr.core.text import one_line, shorten
from fabr.core.verdicts import UndoExtent
from fabr.ledger.events import EventKind
from fabr.pages.page_refresh import stamps_with_runs
from fabr.tasks import live_text
from fabr.todos.catalog import Todo
from fabr.todos.index import Index
from fabr.workspace.workspace import Workspace

_LEDGER_SECONDS = 0.1
_DISK_SECONDS = 0.25
_LONGEST_REST_SECONDS = 5
_IDLE_SHARE = 15  # After a scan of the tree, rest this many times as long as the scan took.
_SAYING_CHARS = 1_000
_NOT_FOR_TODOS = {"node_modules", "__pycache__"}
_ACTIVITY = (EventKind.TOOL, EventKind.TROUBLE, EventKind.OUTAGE)
_FABRS_FOLDERS = {"pages", "sources", "System"}


@dataclass(frozen=True)
class Row:
    id: str
    title: str
    path: str
    status: Status | str  # A record may hold any word there.
    due: date | None
    repeat: str | None
    repeats: bool  # By the clock, or when files land.
    next_run: datetime | None
    is_agents: bool  # An agent wrote the todo.
    step: Step | None
    spent_usd: float
    progress: FileProgress | None
    activity: str
    saying: str  # The end of the model's reply that is under way.
    active_at: float | None  # The time of the task's latest event.
    gate: str | None
    is_in_inbox: bool
    problem: str | None
    is_copy: bool
    undone: UndoExtent | None
    version: str  # Changes whenever there is more to see of the task.


@dataclass(frozen=True)
class Update:
    """What has changed since the previous update. The first update holds everything."""

    rows: list[Row]
    gone: list[str]
    folders: list[str] | None
    remotes: dict[str, str]  # The SSH sources, each with why it cannot be reached, or nothing.
    health: engine_control.Health
    pages: dict[str, str]  # For each, something that changes when it does.
    workspaces: list[Summary] | None  # All of the home's, this one too.


class Board:
    def __init__(self, workspace: Workspace, overview: Overview) -> None:
        self._workspace = workspace
        self._overview = overview
        self._pages: dict[str, str] = {}
        self._health = engine_control.Health(workspace.root.name, False, False, None)
        self._index = Index(workspace)
        self._todos: list[Todo] = []
        self._shown: dict[Location, tuple[Todo, str, Row]] = {}
        self._rows: dict[str, Row] = {}
        self._all_folders: list[str] = []
        self._folders: list[str] = []
        self._mark = workspace.ledger.events.mark()
        self._lock = asyncio.Lock()
        self._is_open = True
        self._disk_due_at = self._quickest_scan = 0.0

    async def follow(self) -> AsyncIterator[Update]:
        sent: dict[str, Row] | None = None
        sent_folders, sent_news, sent_summaries = None, None, None
        while self._is_open:
            await self.refresh()
            rows, folders, news = self._rows, self._folders, (self._index.troubles, self._health, self._pages)
            summaries = await self._overview.summaries()
            if rows is not sent or folders is not sent_folders or news != sent_news or summaries is not sent_summaries:
                changed = [row for path, row in rows.items() if not sent or sent.get(path) is not row]
                gone = [path for path in sent or () if path not in rows]
                workspaces = None if summaries is sent_summaries else summaries
                yield Update(changed, gone, None if folders is sent_folders else folders, *news, workspaces)
                sent, sent_folders, sent_news, sent_summaries = rows, folders, news, summaries
            await asyncio.sleep(_LEDGER_SECONDS)

    def close(self) -> None:
        self._is_open = False

    async def find(self, task_id: str) -> Todo:
        known = next((todo for todo in self._index.todos if todo.id == task_id and not todo.duplicate_of), None)
        if known:
            return await todos.reread(self._workspace, known)
        return await todos.find(self._workspace, task_id, self._workspace.root)

    def hurry(self) -> None:
        """Makes the next refresh scan the disk. Call it after the person has changed something."""
        self._disk_due_at = 0
        self._index.hurry()

    async def refresh(self) -> None:
        with suppress(Away):  # Its rows stay as they were until it returns.
            await asyncio.shield(self._refresh())  # A tab that closes must not cancel a refresh halfway.

    async def _refresh(self) -> None:
        async with self._lock:
            await self._workspace.require_there()
            has_changed = time.monotonic() > self._disk_due_at and await self._look_at_disk()
            events, mark = self._workspace.ledger.events, self._workspace.ledger.events.mark()
            with_events = events.tasks_since(self._mark) if mark != self._mark else set()
            self._mark = mark
            if has_changed or with_events or any(map(_changes_by_itself, self._rows.values())):
                self._draw(with_events)

    async def _look_at_disk(self) -> bool:
        started = time.monotonic()
        self._disk_due_at = started + _DISK_SECONDS
        self._health, self._pages = engine_control.health(self._workspace), stamps_with_runs(self._workspace)
        if has_changed := await self._index.refresh():
            self._todos = await views.in_order(self._workspace, self._index.todos)
        if (folders := self._index.folders) != self._all_folders:
            self._all_folders, self._folders = folders, sorted(filter(_is_listed, folders))
        if not has_changed and self._disk_due_at:
            took = time.monotonic() - started
            self._quickest_scan = min(took, 1.2 * self._quickest_scan or took)  # One slow scan barely counts.
            rest = min(_IDLE_SHARE * self._quickest_scan, _LONGEST_REST_SECONDS)
            self._disk_due_at = max(self._disk_due_at, started + rest)
        return has_changed

    def _draw(self, with_events: set[str]) -> None:
        workspace, shown = self._workspace, {}
        for todo in self._todos:
            version, was = self._index.version_of(todo), self._shown.get(todo.location)
            is_still = was and not _changes_by_itself(was[2]) and was[:2] == (todo, version)
            if not (was and is_still and workspace.ref(todo.id).key not in with_events):
                row = self._row(todo, version)
                was = todo, version, was[2] if was and was[2] == row else row
            shown[todo.location] = was
        self._shown, rows = shown, {row.path: row for _, _, row in shown.values()}
        self._rows = self._rows if rows == self._rows else rows

    def _row(self, todo: Todo, version: str) -> Row:
        workspace = self._workspace
        view, events = views.outline(workspace, todo), workspace.ledger.events.last(workspace.ref(todo.id), 1)
        gate = views.gate_of(workspace, view)
        saying = live_text.read(workspace.home, workspace.ref(todo.id)) if view.status == Status.WORKING else ""
        is_busy = view.status == Status.WORKING and events and events[0].kind in _ACTIVITY
        return Row(
            id=view.id,
            title=one_line(view.title),
            path=view.path,
            status=view.status,
            due=view.due,
            repeat=view.repeat,
            repeats=view.is_routine and view.is_open,
            next_run=view.next_run,
            is_agents=bool(view.added_by),
            step=view.step,
            spent_usd=view.spent_usd,
            progress=view.progress,
            activity=shorten(task_history.LogLine.of(events[0]).text, 200) if is_busy else "",
            saying=live_text.as_line(saying[-_SAYING_CHARS:]),
            active_at=events[0].at if events else None,
            gate=gate.id if gate else None,
            is_in_inbox=bool(gate) or view.is_stuck or views.is_new_failure(workspace, view),
            problem=view.problem,
            is_copy=bool(view.duplicate_of),
            undone=view.undone,
            version=f"{version}-{events[0].seq if events else 0}-{len(view.copies)}",
        )


def _changes_by_itself(row: Row) -> bool:
    return row.status == Status.WORKING or bool(row.next_run and row.next_run.timestamp() <= time.time())


def _is_listed(folder: str) -> bool:
    """Whether a folder is shown even when there is no todo in or below it."""
    parts = folder.split("/")
    return parts[0] not in _FABRS_FOLDERS and not any(part[0] == "." or part in _NOT_FOR_TODOS for part in parts)
