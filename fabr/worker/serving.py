"""Serving a workspace's task queue until the process is told to stop."""

import asyncio
import logging
import signal
import sqlite3
from datetime import timedelta

from temporalio.worker import Worker

from fabr.activities.task import TaskActivities
from fabr.core.errors import FabrError
from fabr.core.protocol import TaskRef
from fabr.core.status import Status
from fabr.engine.connection import Connection, task_queue
from fabr.workflows.task import TaskWorkflow
from fabr.workspace.workspace import Workspace

_REDELIVERY_SECONDS = 2

log = logging.getLogger(__name__)


def worker_for(workspace: Workspace, connection: Connection) -> Worker:
    return Worker(
        connection.client,
        task_queue=task_queue(workspace),
        workflows=[TaskWorkflow],
        activities=TaskActivities(workspace).all(),
        # How soon another worker takes over from a dead one, and how soon a model call hears of a cancel.
        sticky_queue_schedule_to_start_timeout=timedelta(seconds=1),
        max_heartbeat_throttle_interval=timedelta(seconds=1),
        graceful_shutdown_timeout=timedelta(seconds=2),
    )


async def serve(workspace: Workspace, connection: Connection) -> None:
    stopping = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, stopping.set)
    async with worker_for(workspace, connection):
        log.info("Serving %s on %s", workspace.root, connection.endpoint.address)
        delivering = asyncio.create_task(_redeliver(workspace, connection))
        await stopping.wait()
        delivering.cancel()


async def _redeliver(workspace: Workspace, connection: Connection) -> None:
    """Sends the decisions that were stored and never signalled, and wakes tasks that Temporal may have lost."""
    states = workspace.ledger.tasks.in_workspace(workspace.id).values()
    at_work = [state.ref for state in states if state.status is Status.WORKING or _is_decided(workspace, state.ref)]
    while True:
        try:
            while at_work:
                await connection.wake(workspace, at_work[-1], "a worker has started")
                at_work.pop()
            await asyncio.sleep(_REDELIVERY_SECONDS)
            for decision in workspace.ledger.decisions.undelivered(workspace.id):
                await connection.deliver(workspace, decision)
        except (FabrError, sqlite3.OperationalError) as error:
            log.warning("%s", error)
            await asyncio.sleep(_REDELIVERY_SECONDS)


def _is_decided(workspace: Workspace, ref: TaskRef) -> bool:
    gate = workspace.ledger.gates.current(ref)
    return bool(gate and gate.decided)
