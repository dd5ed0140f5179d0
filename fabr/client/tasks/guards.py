"""What every decision goes through: is it allowed, store it in the ledger, see it take effect."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from fabr.client.tasks import todos, views, waits
from fabr.core import limits
from fabr.core.errors import FabrError, Outdated
from fabr.core.status import Command, Status, WaitKind, require
from fabr.engine import engine, workers
from fabr.engine.processes import comes_true
from fabr.ledger.gates import Gate
from fabr.records.contract import Contract
from fabr.tasks import record_edits, transitions
from fabr.tasks.task import Task
from fabr.todos.catalog import Todo
from fabr.workspace import secrets
from fabr.workspace.person import REMOTE_PERSON, acting_client
from fabr.workspace.workspace import Workspace

_EFFECT_SECONDS = 20
_OPEN_TO_CLIENTS = (Command.RUN, Command.REPLY)
# In these statuses a client can do nothing, and the person goes on with this command.
_LEFT_TO_THE_PERSON = {
    Status.PAUSED: Command.RESUME,
    Status.SUSPENDED: Command.RESUME,
    Status.CANCELLED: Command.RUN,
    Status.NEEDS_RECONCILE: Command.RECONCILE,
}


@dataclass(frozen=True)
class AtGate:
    task: Task
    gate: Gate
    kind: WaitKind
    command: Command

    def decide(self, story: str, text: str = "", contract: Contract | None = None) -> None:
        transitions.decide(self.task, self.command, story, self.gate, text, contract)


async def noticed(workspace: Workspace, todo: Todo, typing: bool = True) -> Todo:
    """Applies any edits to the todo's record, in case no watcher runs, and reads the todo again."""
    if task := views.task_of(workspace, todo):
        with suppress(FabrError, OSError):
            await record_edits.notice(workspace, task.ref, typing)
    return await todos.reread(workspace, todo)


def allowed(workspace: Workspace, todo: Todo, command: Command) -> None:
    if todo.duplicate_of:
        cause = f"{todo.location} is a copy of {todo.duplicate_of}"
        raise FabrError(cause, "Use that one. To make the copy a todo of its own, rename it and delete its `id` line.")
    if acting_client():
        _require_open_to_clients(workspace, todo, command)
    task = views.task_of(workspace, todo)
    if views.is_elsewhere(workspace, todo):
        if command not in (Command.COMPLETE, Command.CANCEL):
            cause = f"This task runs elsewhere: on {todo.machine.rpartition('/')[0]}, or in another copy of this folder"
            raise FabrError(
                cause,
                f"To go on with it here, run `fabr resume {todo.id} --take-over`.",
                in_app="Press “Take it over here”.",
            )
    elif task and task.state.status.is_unfinished:
        require(command, task.live_status())
    elif todo.problem:
        raise todo.problem
    elif not (status := Status(views.status_of(workspace, todo))).is_unfinished:
        require(command, status)
    elif command not in (Command.RUN, Command.REDO, Command.COMPLETE, Command.CANCEL):
        raise FabrError("This task was not started on this machine", f"To do it here, run `fabr run {todo.id}`.")


def _require_open_to_clients(workspace: Workspace, todo: Todo, command: Command) -> None:
    if command not in _OPEN_TO_CLIENTS:
        raise FabrError(f"Only the person can {command}", f"Ask them to run `fabr {command} {todo.id}`.")
    for status, theirs in _LEFT_TO_THE_PERSON.items():
        if views.status_of(workspace, todo) == status:
            cause = f"The task's status is {status}, and only the person can go on from that"
            raise FabrError(cause, f"If they want to, they run `fabr {theirs} {todo.id}`.")


@asynccontextmanager
async def at_gate(
    workspace: Workspace, todo: Todo, command: Command, say: engine.Say, seen_gate: str | None = None
) -> AsyncIterator[AtGate]:
    """Checks that the command fits the open gate, and holds the task's lock while the caller decides."""
    todo = await noticed(workspace, todo)
    # Read it before the checks, because by their end another process may have decided it and opened the next.
    gate = workspace.ledger.gates.current(workspace.ref(todo.id))
    require_open(workspace, todo, seen_gate)
    allowed(workspace, todo, command)
    async with with_engine(workspace, todo, say):
        task = Task.current(workspace, workspace.ref(todo.id))
        require_open(workspace, todo, gate.id if gate else "")
        assert gate
        if command not in (kind := waits.kind_of(task, gate)).commands:
            raise FabrError(f"`{command}` does not apply to what this task waits for", f"See `fabr show {todo.id}`.")
        yield AtGate(task, gate, kind, command)


def require_open(workspace: Workspace, todo: Todo, seen_gate: str | None) -> None:
    task = views.task_of(workspace, todo)
    gate = task.open_gate if task and task.state.status.may_run_activities else None
    if seen_gate is not None and not (gate and gate.id == seen_gate):
        raise Outdated("Someone else has just decided this", f"See `fabr show {todo.id}`.")


async def start_engine(workspace: Workspace, say: engine.Say) -> engine.Endpoint:
    """Only the command line restarts it with new settings, because the app and Telegram would pass on stale ones."""
    return await engine.start(workspace.home, workspace, say, renew=not REMOTE_PERSON.get())


@asynccontextmanager
async def with_engine(workspace: Workspace, todo: Todo, say: engine.Say) -> AsyncIterator[None]:
    """Holds the task's lock, and afterwards waits for the workflow to take the gate that was decided, if any."""
    trouble = None
    try:  # The engine comes first, so that a worker with a wrong key is replaced before it hears of a resume.
        await start_engine(workspace, say)
    except FabrError as error:
        trouble = error
    async with workspace.record_lock(todo.id):
        yield
        gate = workspace.ledger.gates.current(workspace.ref(todo.id))
    if trouble or (gate and gate.decided and not await _is_taken(workspace, todo.id, gate)):
        say(f"Your decision is stored, and takes effect when a worker runs. {trouble or 'See `fabr doctor`.'}")
        await tidy(workspace, todo)


async def tidy(workspace: Workspace, todo: Todo) -> None:
    """Clears away a save's backup copy, if no worker will, or if it is in a source, where the person sees it."""
    task = views.task_of(workspace, todo)
    if task and (todo.location.source or not workers.living(workspace.home, workspace)):
        async with workspace.record_lock(todo.id):
            with suppress(FabrError, OSError):
                await task.live.settle()


def require_digest(todo: Todo, seen: str | None, actual: str) -> None:
    if seen is not None and seen != actual:
        cause = "What waits for you has changed since you read it"
        raise Outdated(cause, f"Read it again with `fabr show {todo.id}`.")


def typed(workspace: Workspace, text: str) -> str:
    """Checks the length of the person's words, and masks any key or bank value in them."""
    if len(text) > limits.ANSWER_CHARS:
        raise FabrError(f"That is over {limits.ANSWER_CHARS:,} characters", "Put it in a file in the task's folder.")
    return secrets.mask_of(workspace.home)(text.encode(errors="replace").decode()) if text else ""


async def _is_taken(workspace: Workspace, task_id: str, decided: Gate) -> bool:
    """Taking a decision closes its gate, which is the only change that a decided gate can have."""
    if not await comes_true(lambda: workspace.ledger.gates.get(decided.id) != decided, _EFFECT_SECONDS):
        return False
    async with workspace.record_lock(task_id):  # Wait until the record is saved too.
        return True
