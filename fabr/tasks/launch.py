"""Starting a task: now, or when the todos before it are done."""

from contextlib import suppress

from fabr.core.errors import MalformedRecord
from fabr.core.location import Location
from fabr.core.protocol import Step
from fabr.core.status import Command, Status
from fabr.ledger.events import EventKind
from fabr.records.contract import Contract
from fabr.records.record import Record
from fabr.tasks import transitions
from fabr.tasks.task import Task
from fabr.todos.catalog import Todo
from fabr.todos.dependencies import order_for
from fabr.workspace.workspace import Workspace


def begin(workspace: Workspace, todo: Todo, budget: float, asks: bool, step: Step) -> Task:
    """Call it in a transaction with the decision that starts the task."""
    ledger, ref = workspace.ledger, workspace.ref(todo.id)
    ledger.tasks.start(ref, todo.location, todo.title, budget, step)
    ledger.tasks.set_asks(ref, asks)
    ledger.gates.close_all(ref)
    ledger.events.add(ref, EventKind.STEP, step)
    return Task.current(workspace, ref)


def first_step(record: Record) -> Step:
    """For a task that goes on from what its record holds."""
    definition = record.definition
    with suppress(MalformedRecord):
        if Contract.of(record, Location()) and not definition.open_questions:
            return Step.CHECK
    return Step.CLARIFY if definition.assertions else Step.GATHER


async def must_wait(workspace: Workspace, todo: Todo) -> bool:
    return bool(todo.after and (await order_for(workspace, [todo])).unfinished_before(todo))


async def release(task: Task) -> None:
    async with task.locked():
        if task.state.status is not Status.QUEUED:
            return
        with task.ledger.transaction():
            transitions.decide(task, Command.RESUME, "started the task, as the todos before it are done.", who="Fabr")
            transitions.set_status(task, Status.WORKING)
        await transitions.publish(task, even_without_record=True)
