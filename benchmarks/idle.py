"""An idle worker in a workspace with 100,000 finished tasks: `python -m benchmarks.idle`. It reads Linux's /proc."""

import asyncio

from benchmarks.report import Report, run
from benchmarks.rig import cpu_seconds, finished_task, proposed_task, rig
from fabr.core.location import Location
from fabr.core.status import Status
from fabr.engine import engine, workers
from fabr.ledger.events import EventKind
from fabr.todos.catalog import Todo
from fabr.workspace.workspace import Workspace

FINISHED = 100_000

_SETTLE_SECONDS = 20
_IDLE_SECONDS = 60


def copy_finished(workspace: Workspace, todo: Todo) -> None:
    """Running so many would take hours, so each gets the record and the events of one that really ran."""
    ledger, text = workspace.ledger, (workspace.root / todo.location.path).read_text()
    events = ledger.events.after(workspace.ref(todo.id), 0)
    assert (events[-1].kind, events[-1].text) == (EventKind.STATUS, Status.DONE)
    with ledger.transaction():
        for number in range(FINISHED):
            ref, location = workspace.ref(f"t{number}"), Location(f"{number // 50}/{number}.todo.md")
            (workspace.root / location.parent.path).mkdir(exist_ok=True)
            (workspace.root / location.path).write_text(text.replace(todo.id, ref.task))
            ledger.tasks.start(ref, location, todo.title, budget=1)
            ledger.tasks.set_status(ref, Status.DONE)
            for event in events:
                ledger.events.add(ref, event.kind, event.text)


async def main(report: Report) -> None:
    async with rig() as workspace:
        finished = await finished_task(workspace)
        await proposed_task(workspace)
        await engine.stop(workspace.home)
        copy_finished(workspace, finished)
        await engine.start(workspace.home, workspace, print)
        await asyncio.sleep(_SETTLE_SECONDS)
        [worker] = workers.living(workspace.home)
        before = cpu_seconds(worker.pid)
        await asyncio.sleep(_IDLE_SECONDS)
        share = 100 * (cpu_seconds(worker.pid) - before) / _IDLE_SECONDS
        report.figure(f"An idle worker with {FINISHED:,} finished tasks and one waiting, of one core", share, "%", 0.5)


if __name__ == "__main__":
    run(main)
