"""Starting a task, and closing one."""

from contextlib import suppress

from fabr.client import todos, views
from fabr.client.deciding import allowed, store
from fabr.core.errors import FabrError
from fabr.core.status import Command, Status
from fabr.engine import engine
from fabr.home.events import Kind
from fabr.home.locks import locked
from fabr.workspace import records
from fabr.workspace.catalog import Todo
from fabr.workspace.workspace import Workspace


async def run(workspace: Workspace, todo: Todo, say: engine.Say) -> None:
    """Delegates a todo. For one that is running already, it only sees that the engine has it."""
    if not _is_running(workspace, todo):
        allowed(workspace, todo, Command.RUN)
    connection = await engine.start(workspace.home, workspace, say)
    ref, decision = workspace.ref(todo.id), None
    async with locked(workspace.records_lock):
        if not _is_running(workspace, todo):
            await _set_status(workspace, todo, Status.WORKING)
            with workspace.ledger.transaction():
                ran_before = workspace.ledger.tasks.get(ref) is not None
                workspace.ledger.tasks.start(ref, todo.location, todo.title, workspace.home.settings.task_budget_usd)
                task = views.task_of(workspace, todo)
                assert task
                decision = store(task, Command.RUN, "started the task afresh." * ran_before)
                task.tell(Kind.STEP, task.at.step)
    await (connection.deliver(workspace, decision) if decision else connection.wake(workspace, ref, "run"))


async def close(workspace: Workspace, todo: Todo, command: Command) -> None:
    """Completes or cancels. It needs no engine: once the ledger says so, no activity will act for the task."""
    status = Status.DONE if command is Command.COMPLETE else Status.CANCELLED
    async with locked(workspace.records_lock):
        todo = await todos.reread(workspace, todo)
        task = views.task_of(workspace, todo)
        if not task or not task.state.status.running:
            if todo.status != status or todo.duplicate_of:
                allowed(workspace, todo, command)
            await _set_status(workspace, todo, status)
            return
        with workspace.ledger.transaction():
            decision = store(task, command, "marked the task done." if status is Status.DONE else "cancelled the task.")
            workspace.ledger.tasks.set_status(task.ref, status)
            workspace.ledger.gates.close_all(task.ref)
    async with locked(workspace.files_lock):  # A change that is under way ends first, and is on the receipt.
        await task.show_ending()
    if endpoint := engine.endpoint(workspace.home):
        from fabr.engine.connection import Connection

        with suppress(FabrError):  # A worker sends it again.
            await (await Connection.open(endpoint)).deliver(workspace, decision)


def _is_running(workspace: Workspace, todo: Todo) -> bool:
    task = views.task_of(workspace, todo)
    return bool(task and task.state.status.running)


async def _set_status(workspace: Workspace, todo: Todo, status: Status) -> None:
    """A record that was made by hand gets its id here, so that the id that listed it goes on naming it."""
    await records.save(
        workspace, todo.location, lambda record: record.with_identity(todo.id, todo.title).with_status(status)
    )
