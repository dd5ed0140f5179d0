"""Serving a workspace's task queue until the process is told to stop."""

import asyncio
import logging
import signal
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from datetime import timedelta
from importlib.metadata import version

from temporalio.worker import Interceptor, Worker
from temporalio.workflow import NondeterminismError

from fabr.activities.jobs import Jobs
from fabr.activities.pages import PageActivities
from fabr.activities.question import QuestionActivities
from fabr.activities.task import TaskActivities
from fabr.engine import workers
from fabr.engine.connection import Connection, task_queue
from fabr.engine.processes import comes_true
from fabr.system import locks
from fabr.worker import background, heartbeats, record_watcher, slots
from fabr.workflows.batch import BatchWorkflow
from fabr.workflows.question import QuestionWorkflow
from fabr.workflows.scheduled import OccurrenceWorkflow, RefreshWorkflow
from fabr.workflows.task import TaskWorkflow
from fabr.workspace.workspace import Workspace

_CACHED_WORKFLOWS = 300  # A cached workflow costs memory. One that is not cached costs only a short replay.

log = logging.getLogger(__name__)


async def serve(workspace: Workspace, connection: Connection) -> None:
    """At a signal it takes no more work, and finishes the outside calls, page scripts and replies that are under way.

    A second SIGTERM gives up the replies. A second Ctrl-C ends it at once.
    """
    loop, stopping, hurrying = asyncio.get_running_loop(), asyncio.Event(), asyncio.Event()

    def on_signal() -> None:
        if stopping.is_set():
            hurrying.set()
        stopping.set()
        loop.remove_signal_handler(signal.SIGINT)
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    for number in (signal.SIGTERM, signal.SIGINT):
        loop.add_signal_handler(number, on_signal)
    # Outside calls and model calls outlive their activities. Each holds a lock, which the next worker waits for.
    async with serving(workspace, connection, may_hang_up=lambda: hurrying.is_set() or not locks.any_in_use()):
        log.info("Serving %s on %s", workspace.root, connection.endpoint.address)
        while workspace.exists and not stopping.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(stopping.wait(), 1)
        log.info("Stopping, once the calls and page scripts that are under way have ended")
        if workspace.home.path.is_dir():
            workers.step_aside(workspace.home)
        else:
            hurrying.set()  # There is no ledger left to store a reply in.
    await comes_true(lambda: not locks.any_in_use())


@asynccontextmanager
async def serving(
    workspace: Workspace, connection: Connection, may_hang_up: Callable[[], bool] = lambda: True
) -> AsyncIterator[None]:
    """At its end, once it `may_hang_up`, the model calls that are still under way are given up."""
    slow_jobs = Jobs()
    activities = [*TaskActivities(workspace, slow_jobs).all(), *QuestionActivities(workspace, slow_jobs).all()]

    def make_worker(interceptor: Interceptor) -> Worker:
        return Worker(
            connection.client,
            task_queue=task_queue(workspace),
            workflows=[TaskWorkflow, BatchWorkflow, QuestionWorkflow, OccurrenceWorkflow, RefreshWorkflow],
            activities=[*activities, PageActivities(workspace).refresh_page],
            build_id=version("fabr"),  # Without it, the SDK hashes every loaded module at each start.
            # A history that this code cannot replay ends its run, and a new run goes on from the ledger.
            workflow_failure_exception_types=[NondeterminismError],
            max_cached_workflows=_CACHED_WORKFLOWS,
            interceptors=[interceptor],
            tuner=slots.tuner(),
            # How soon another worker takes over from a dead one.
            sticky_queue_schedule_to_start_timeout=timedelta(seconds=1),
            max_heartbeat_throttle_interval=timedelta(seconds=1),
            graceful_shutdown_timeout=timedelta(seconds=2),
        )

    for ref in workspace.ledger.tasks.due_to_work(workspace.id):  # It may have been cancelled while no worker ran.
        await record_watcher.notice(workspace, ref, typing=True)
    async with heartbeats.in_own_thread(make_worker):
        jobs = asyncio.create_task(background.run_jobs(workspace, connection))
        try:
            yield
        finally:
            jobs.cancel()
            await asyncio.wait([jobs])
    await comes_true(may_hang_up)
    await slow_jobs.hang_up()
