"""A task as a person should see it: its record, corrected by what the ledger knows."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, datetime

from fabr.client.tasks import todos
from fabr.core import wording
from fabr.core.cron import read_repeat
from fabr.core.errors import Advice, FabrError
from fabr.core.grants import Request
from fabr.core.progress import FileProgress
from fabr.core.protocol import Step
from fabr.core.status import Command, Form, Status
from fabr.core.text import bullets, counted, one_line, printable
from fabr.core.verdicts import UndoExtent
from fabr.ledger.gates import Gate
from fabr.ledger.routines import StandingCall
from fabr.records.contract import OtherFolder, PinnedSkill
from fabr.system.zone import local_zone
from fabr.tasks.task import Task
from fabr.todos import catalog
from fabr.todos.catalog import Todo
from fabr.todos.dependencies import Order, order_for
from fabr.workspace.workspace import Workspace

_UNFINISHED = {status for status in Status if status.is_unfinished}
_WAITING = {status for status in Status if status.is_waiting}
_ENDED = (Status.DONE, Status.FAILED, Status.CANCELLED)


@dataclass(frozen=True)
class Waiting:
    gate: str
    digest: str  # Of what the person is asked to decide. For an approval, of the contract and what is shown with it.
    message: str
    commands: tuple[Command, ...]
    form: Form
    title: str
    advice: Advice | None = None
    questions: list[str] = field(default_factory=list)
    definition: str | None = None
    plan: str | None = None
    diff: str | None = None
    changes: list[str] = field(default_factory=list)  # With a plan: a line for each path in its `diff`.
    later: list[str] = field(default_factory=list)  # With a plan: the held calls that `diff` does not cover.
    calls: list[Request] = field(default_factory=list)
    cautions: list[str] = field(default_factory=list)  # One for each call, empty unless that call is a repeat.
    sources: Mapping[str, str] = field(default_factory=dict)
    other_folders: list[OtherFolder] = field(default_factory=list)
    skills: Mapping[str, PinnedSkill] = field(default_factory=dict)
    hits: list[int | None] = field(default_factory=list)  # One for each call: how many of a search's hits it covers.
    may_stand: list[bool] = field(default_factory=list)  # One for each call: if it can be granted for each occurrence.
    addresses: list[str] = field(default_factory=list)  # With a plan: the person's own, which they may grant too.

    @property
    def has_search(self) -> bool:
        return any(most is not None for most in self.hits)

    @property
    def all_may_stand(self) -> bool:
        return bool(self.may_stand) and all(self.may_stand)

    @property
    def own_addresses(self) -> str:
        heading = "Only if you choose so, the agent may also read these addresses from your words, once each:"
        return f"{heading}\n{bullets(self.addresses)}" if self.addresses else ""

    @property
    def prepared(self) -> str:
        """What goes above a plan's diff. A change with no text, such as a move, has its line in the diff itself."""
        in_diff = set((self.diff or "").split("\n"))
        listed = bullets(change for change in self.changes if change not in in_diff)
        return f"Approving makes {counted(len(self.changes), 'change')}:\n{listed}".strip() if self.changes else ""

    @property
    def afterwards(self) -> str:
        listed = bullets(call.replace("\n", "\n    ") for call in self.later)
        when = "Then" if self.changes else "First"
        return f"{when} come these calls, which have not been tried:\n{listed}" if listed else ""


@dataclass(frozen=True)
class TaskView:
    id: str
    title: str
    path: str
    status: str
    due: date | None = None  # For a routine, the day of its next run.
    step: Step | None = None
    spent_usd: float = 0.0
    budget_usd: float | None = None
    progress: FileProgress | None = None
    waiting: Waiting | None = None
    after: tuple[str, ...] = ()
    repeat: str | None = None
    when: str | None = None
    files_waiting: int | None = None  # How many have landed, and go to the routine's next occurrence.
    files_left: Mapping[str, list[str]] = field(default_factory=dict)  # By the occurrence that did not deal with them.
    next_run: datetime | None = None
    last_run: datetime | None = None
    standing_until: date | None = None
    standing_calls: list[StandingCall] = field(default_factory=list)
    elsewhere: str | None = None  # The machine that runs it, if that is another.
    offline: bool = False
    report: str | None = None  # What the agent said when it finished.
    outage: str | None = None  # What a working task cannot reach just now. It goes on by itself.
    model: str | None = None  # Only if the task has one of its own.
    added_by: str | None = None  # The task whose agent wrote this todo, or the MCP client that did.
    problem: str | None = None
    duplicate_of: str | None = None
    copies: list[str] = field(default_factory=list)
    undone: UndoExtent | None = None  # How much of its result has been taken back, once it has ended.

    @property
    def shown_status(self) -> str:
        return self.undone.label if self.undone else self.status

    @property
    def is_waiting(self) -> bool:
        return self.status in _WAITING and not self.duplicate_of

    @property
    def is_stuck(self) -> bool:
        """Whether it is queued, and can never start by itself."""
        return bool(self.problem) and self.status == Status.QUEUED

    @property
    def shown_report(self) -> str:
        """Only while it tells of the result as it stands."""
        has_result = self.status in (Status.DONE, Status.FAILED, Status.NEEDS_REVIEW, Status.SCHEDULED)
        return (self.report or "").strip() if has_result and not self.undone else ""

    @property
    def is_routine(self) -> bool:
        return bool(self.repeat or self.when)

    @property
    def is_open(self) -> bool:
        return self.status not in (Status.DONE, Status.CANCELLED)


async def everything(workspace: Workspace, troubles: list[FabrError] | None = None) -> list[TaskView]:
    found = await in_order(workspace, await catalog.scan(workspace, troubles=troubles))
    return [await _view(workspace, todo) for todo in found]


async def outlines(workspace: Workspace, troubles: list[FabrError]) -> list[TaskView]:
    """Everything without its `waiting`, which would mean reading each record."""
    found = await in_order(workspace, await catalog.scan(workspace, troubles=troubles))
    ledger = workspace.ledger
    known = ledger.tasks.ids(workspace.id) | ledger.added_todos.ids()  # This saves two queries for each other todo.
    return [outline(workspace, todo) if todo.id in known else _as_recorded(workspace, todo) for todo in found]


async def inbox(workspace: Workspace, troubles: list[FabrError], skip: int, most: int | None) -> list[TaskView]:
    """The tasks that wait for the person, after the first `skip`. Only the records of those it returns are read."""
    found = await catalog.scan(workspace, troubles=troubles)
    order, under_way = _order_of(workspace, found), workspace.ledger.tasks.unfinished_ids(workspace.id)
    waiting: list[Todo] = []
    for todo in found:
        if most is not None and len(waiting) == skip + most:
            break
        if todo.id in under_way or todo.status == Status.QUEUED:
            seen = outline(workspace, checked := _checked(order, await _with_true_status(workspace, todo)))
            if gate_of(workspace, seen) or seen.is_stuck:
                waiting.append(checked)
    return [await _view(workspace, todo) for todo in waiting[skip:]]


async def new_failures(workspace: Workspace, troubles: list[FabrError]) -> list[TaskView]:
    """The failed tasks that are in the inbox. The ledger does not know of a record that was closed or deleted since."""
    failed = workspace.ledger.tasks.newly_failed_ids(workspace.id)
    found = await catalog.scan(workspace, troubles=troubles) if failed else []
    seen = (outline(workspace, todo) for todo in found if todo.id in failed)
    return [view for view in seen if is_new_failure(workspace, view)]


def is_new_failure(workspace: Workspace, seen: TaskView) -> bool:
    has_failed = seen.status == Status.FAILED and not seen.duplicate_of
    return has_failed and workspace.ledger.tasks.has_newly_failed(workspace.ref(seen.id))


async def in_order(workspace: Workspace, found: list[Todo]) -> list[Todo]:
    """Marks with a problem each todo whose `after:` could never let it start."""
    order = _order_of(workspace, found)
    return [_checked(order, await _with_true_status(workspace, todo)) for todo in found]


async def view(workspace: Workspace, todo: Todo) -> TaskView:
    todo = await _with_true_status(workspace, todo)
    if todo.after and todo.status in (Status.TODO, Status.QUEUED):
        todo = _checked(await order_for(workspace, [todo]), todo)
    return await _view(workspace, todo)


async def current(workspace: Workspace, todo: Todo) -> TaskView:
    """Reads the todo again first."""
    return await view(workspace, await todos.reread(workspace, todo))


def task_of(workspace: Workspace, todo: Todo) -> Task | None:
    """None for a todo that was never delegated on this machine."""
    state = None if todo.duplicate_of else workspace.ledger.tasks.get(workspace.ref(todo.id))
    return Task(workspace, state.checkpoint) if state else None


def delegated(workspace: Workspace, todo: Todo) -> Task:
    if task := task_of(workspace, todo):
        return task
    raise FabrError("This todo has not been run on this machine", f"Run it with `fabr run {todo.id}`.")


def is_elsewhere(workspace: Workspace, todo: Todo) -> bool:
    return workspace.is_other(todo.machine) and todo.status in _UNFINISHED


def status_of(workspace: Workspace, todo: Todo) -> str:
    """It comes from the ledger while the task is unfinished here, unless the record ends it. Else from the record."""
    task = task_of(workspace, todo)
    if not task or workspace.is_other(todo.machine) or todo.status in (Status.DONE, Status.CANCELLED):
        return todo.status
    status = task.live_status()
    return status if status.is_unfinished or todo.status in _UNFINISHED else todo.status


async def _view(workspace: Workspace, todo: Todo) -> TaskView:
    seen = outline(workspace, todo)
    gate = gate_of(workspace, seen)
    if not gate:
        return seen
    from fabr.client.tasks.waits import waiting_at  # It is slow to import, and most todos wait for nothing.

    return replace(seen, waiting=await waiting_at(delegated(workspace, todo), gate))


def gate_of(workspace: Workspace, seen: TaskView) -> Gate | None:
    gate = workspace.ledger.gates.current(workspace.ref(seen.id)) if seen.is_waiting else None
    return gate if gate and gate.status == seen.status else None


def outline(workspace: Workspace, todo: Todo) -> TaskView:
    """The view without its `waiting`, which would mean reading the record."""
    added = workspace.ledger.added_todos.get(todo.id)
    plain = _as_recorded(workspace, todo._replace(added_by=added.added_by) if added else todo)
    state = workspace.ledger.tasks.get(workspace.ref(todo.id))
    if not state or todo.duplicate_of:
        return plain
    status, task = status_of(workspace, todo), Task(workspace, state.checkpoint)
    outage = task.outage if status in (Status.WORKING, Status.SCHEDULED) else None
    plain = replace(plain, due=_own_due(todo, status))
    return replace(
        _with_times(workspace, plain) if plain.is_routine else plain,
        status=status,
        undone=workspace.ledger.undone(state) if status in _ENDED else None,
        step=state.checkpoint.step if state.status.is_unfinished and not plain.elsewhere else None,
        spent_usd=workspace.ledger.spend.by_task(state.ref),
        budget_usd=state.budget,
        progress=task.progress if status in _UNFINISHED else None,
        outage=wording.for_reader(outage.text) if outage else None,
        report=task.report or None,
        model=task.own_model or None,
    )


def _as_recorded(workspace: Workspace, todo: Todo) -> TaskView:
    return TaskView(
        todo.id,
        todo.title,
        str(todo.location),
        todo.status,
        _own_due(todo, todo.status),
        after=todo.after,
        repeat=todo.repeat or None,
        when=todo.when or None,
        elsewhere=todo.machine if is_elsewhere(workspace, todo) else None,
        offline=todo.offline,
        added_by=todo.added_by or None,
        problem=str(todo.problem) if todo.problem else None,
        duplicate_of=str(todo.duplicate_of) if todo.duplicate_of else None,
        copies=[str(copy) for copy in todo.copies],
    )


def _own_due(todo: Todo, status: str) -> date | None:
    """Between a routine's runs, the `due:` of its record only says which days its repeat falls on."""
    return None if (todo.repeat or todo.when) and status in (Status.SCHEDULED, Status.PAUSED) else todo.due


async def _with_true_status(workspace: Workspace, todo: Todo) -> Todo:
    """If an editor or git brings back an older text, a `done` or `cancelled` in it does not end the task."""
    task = task_of(workspace, todo) if todo.status in (Status.DONE, Status.CANCELLED) else None
    if task and task.state.status.is_unfinished:
        with suppress(FabrError, OSError):
            return todo._replace(status=(await task.record()).status)
    return todo


def _order_of(workspace: Workspace, found: list[Todo]) -> Order:
    return Order(workspace, found if any(todo.after for todo in found) else [])


def _checked(order: Order, todo: Todo) -> Todo:
    try:
        if todo.after and todo.status in (Status.TODO, Status.QUEUED) and not todo.duplicate_of:
            undone = [earlier for earlier in order.unfinished_before(todo) if order.is_undone(earlier.id)]
            if undone and todo.status == Status.QUEUED:
                fix = f"Restore or redo that, or start this anyway with `fabr resume {todo.id}`."
                in_app = "Restore or redo that, or press “Start now”."
                raise FabrError(f"It waits for “{one_line(undone[0].title)}”, which was undone", fix, in_app=in_app)
    except FabrError as error:
        return todo._replace(problem=error)
    return todo


def _with_times(workspace: Workspace, view: TaskView) -> TaskView:
    routines, ref, zone = workspace.ledger.routines, workspace.ref(view.id), local_zone()
    routine, standing = routines.get(ref), routines.standing(ref)
    if not routine:
        return view
    fires, watches = routine.cron and routine.status is Status.SCHEDULED, workspace.ledger.watches
    next_run = next(read_repeat(routine.cron).after(datetime.now(zone)), None) if fires else None
    return replace(
        view,
        due=next_run.date() if next_run else view.due,
        next_run=next_run,
        last_run=datetime.fromtimestamp(int(routine.started_at), zone) if routine.started_at else None,
        standing_until=standing.until if standing else None,
        standing_calls=routines.standing_calls(ref),
        files_waiting=len(watches.waiting(ref)) if view.when else None,
        files_left={task_id: list(map(printable, paths)) for task_id, paths in watches.left(ref).items()},
    )
