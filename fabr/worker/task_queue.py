"""Serving a workspace's task queue, and running its background jobs."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta
from importlib.metadata import version

from temporalio.worker import Interceptor, Worker
from temporalio.workflow import NondeterminismError

from fabr.activities.jobs import Jobs
from fabr.activities.pages import PageActivities
from fabr.activities.question import QuestionActivities
from fabr.activities.task import TaskActivities
from fabr.engine.connection import Connection, task_queue
from fabr.worker import background, heartbeats, record_watcher, slots
from fabr.workflows.batch import BatchWorkflow
from fabr.workflows.question import QuestionWorkflow
from fabr.workflows.scheduled import OccurrenceWorkflow, RefreshWorkflow
from fabr.workflows.task import TaskWorkflow
from fabr.workspace.workspace import Workspace

_CACHED_WORKFLOWS = 300  # A cached workflow costs memory. One that is not cached costs only a short replay.


@asynccontextmanager
async def serving(workspace: Workspace, connection: Connection, shared_jobs: Jobs | None = None) -> AsyncIterator[None]:
    """At its end the model calls that are still under way are given up, unless they are among the caller's jobs."""
    slow_jobs = shared_jobs or Jobs()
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
    if not shared_jobs:
        await slow_jobs.hang_up()
