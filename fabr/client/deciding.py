"""What every decision goes through: is it allowed, store it in the ledger, signal it, see it take effect."""

import asyncio
import getpass
import os
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from fabr.client import views
from fabr.core import limits
from fabr.core.contract import Contract
from fabr.core.errors import FabrError
from fabr.core.status import Command, Status, require
from fabr.engine import engine
from fabr.home.decisions import Decision
from fabr.home.events import Kind
from fabr.home.gates import Gate
from fabr.home.locks import locked
from fabr.workspace.catalog import Todo
from fabr.workspace.task import Task
from fabr.workspace.workspace import Workspace

if TYPE_CHECKING:
    from fabr.engine.connection import Connection

_EFFECT_SECONDS = 20


@dataclass
class AtGate:
    task: Task
    gate: Gate
    command: Command
    decision: Decision | None = None

    def decide(self, story: str, text: str = "", contract: Contract | None = None) -> None:
        self.decision = store(self.task, self.command, story, gate=self.gate.id, text=text, contract=contract)


def allowed(workspace: Workspace, todo: Todo, command: Command) -> None:
    if todo.duplicate_of:
        cause = f"{todo.location} is a copy of {todo.duplicate_of}"
        raise FabrError(cause, "Use that one. To make the copy a todo of its own, rename it and delete its `id` line.")
    task = views.task_of(workspace, todo)
    if task and task.state.status.running:
        require(command, task.live_status())
    elif todo.problem:
        raise todo.problem
    elif not (status := Status(views.status_of(workspace, todo))).running:
        require(command, status)
    elif command not in (Command.RUN, Command.COMPLETE, Command.CANCEL):
        raise FabrError("This task was not started on this machine", f"To do it here, run `fabr run {todo.id}`.")


@asynccontextmanager
async def at_gate(
    workspace: Workspace, todo: Todo, command: Command, say: engine.Say, seen_gate: str | None = None
) -> AsyncIterator[AtGate]:
    """Holds the records lock while the caller decides, and then delivers the decision, if there is one."""
    allowed(workspace, todo, command)
    task = views.task_of(workspace, todo)
    gate = workspace.ledger.gates.current(workspace.ref(todo.id))
    assert task and gate
    # The engine comes first, so that a worker with a wrong key is replaced before it hears of a resume.
    connection, trouble = None, None
    try:
        connection = await engine.start(workspace.home, workspace, say)
    except FabrError as error:
        trouble = error
    async with locked(workspace.records_lock):
        if workspace.ledger.gates.current(task.ref) != gate or seen_gate not in (None, gate.id):
            raise FabrError("Someone else has just decided this", f"See `fabr show {todo.id}`.")
        deciding = AtGate(task, gate, command)
        yield deciding
    if deciding.decision:
        await _deliver(workspace, deciding.decision, connection, trouble, say)


def store(
    task: Task, command: Command, story: str, gate: str | None = None, text: str = "", contract: Contract | None = None
) -> Decision:
    with task.ledger.transaction():
        decision = task.ledger.decisions.add(task.at, command, who(), gate=gate, text=text, contract=contract)
        assert decision, "gates are decided under the records lock"
        if story:
            task.tell(Kind.STORY, f"{who()} {story}")
    return decision


def typed(text: str) -> str:
    """The person's words, if they can be stored."""
    if len(text) > limits.ANSWER_CHARS:
        raise FabrError(f"That is over {limits.ANSWER_CHARS:,} characters", "Put it in a file in the task's folder.")
    return text.encode(errors="replace").decode()


def who() -> str:
    with suppress(KeyError, OSError):
        return getpass.getuser()
    return f"user {os.getuid()}"


async def _deliver(
    workspace: Workspace,
    decision: Decision,
    connection: "Connection | None",
    trouble: FabrError | None,
    say: engine.Say,
) -> None:
    try:
        if connection:
            await connection.deliver(workspace, decision)
            if await _takes_effect(workspace, decision):
                return
    except FabrError as error:
        trouble = error
    say(f"Your decision is stored, and takes effect when a worker runs. {trouble or 'See `fabr doctor`.'}")


async def _takes_effect(workspace: Workspace, decision: Decision) -> bool:
    deadline = time.monotonic() + _EFFECT_SECONDS
    while time.monotonic() < deadline:
        gate = workspace.ledger.gates.get(decision.gate or "")
        if gate and gate.closed:
            async with locked(workspace.records_lock):  # The record is saved under it.
                return True
        await asyncio.sleep(0.02)
    return False
