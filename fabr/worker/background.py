"""A workspace's background jobs. The one worker that holds their lock runs them, and another takes over if it dies."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial

from temporalio.service import RPCError

from fabr.core.errors import FabrError
from fabr.core.page_paths import DATA, PAGES
from fabr.core.protocol import QuestionRef
from fabr.core.status import Status
from fabr.engine import failures
from fabr.engine.connection import Connection
from fabr.engine.feed import Feed, News, Subscription
from fabr.llm import calls, prices
from fabr.system.locks import locked
from fabr.tasks import checkbox_ticks
from fabr.telegram import poller
from fabr.worker.arrival_watcher import ArrivalWatcher
from fabr.worker.lost_workflows import LostWorkflows
from fabr.worker.notifications import Notifier
from fabr.worker.queued_tasks import QueuedTasks
from fabr.worker.record_watcher import RemoteWatchers, Watcher
from fabr.worker.retention import RetentionJob
from fabr.worker.schedule_sync import ScheduleSync
from fabr.worker.thumbnails import Thumbnails
from fabr.workspace import scratch
from fabr.workspace.workspace import Workspace

# A job may return the seconds after which it wants to run again, even without news.
Job = Callable[[News], Awaitable[float | None]]
Folders = Callable[[], Iterable[str]]  # Those whose file events a job wants.

_RETRY_SECONDS = 1
_TRIES_BEFORE_TELLING = 3  # One or two failures are usual while Temporal restarts.
_REST_SECONDS_PER_SANDBOX = 0.05  # Thousands of waiting tasks may each keep one.
_EXPECTED_ERRORS = (FabrError, RPCError, OSError, sqlite3.OperationalError)

log = logging.getLogger(__name__)


async def run_jobs(workspace: Workspace, connection: Connection) -> None:
    ledger, feed = workspace.ledger, Feed(workspace)
    started_questions = set[QuestionRef]()
    sweep_at = 0.0

    async def deliver_decisions(_: News) -> None:
        for decision in ledger.decisions.undelivered(workspace.id):
            await connection.deliver(workspace, decision)

    async def start_questions(news: News) -> None:
        """A new one at once, and each of the others again at every slow poll, in case Temporal has lost it."""
        if news.is_slow_poll:
            started_questions.clear()
        for question in set(ledger.tasks.questions(workspace.id, Status.WORKING)) - started_questions:
            await connection.start_question(workspace, question)
            started_questions.add(question)

    async def free_disk_space(news: News) -> None:
        nonlocal sweep_at
        if not news.is_slow_poll:
            return
        workspace.home.reserve.release_if_needed()
        if time.monotonic() >= sweep_at:
            sandboxes = await scratch.sweep(workspace)
            sweep_at = time.monotonic() + _REST_SECONDS_PER_SANDBOX * sandboxes

    async with locked(workspace.home.lock(f"{workspace.id}.chores"), poll_seconds=0.2), asyncio.TaskGroup() as jobs:

        def start(job: Job, folders: Folders = tuple, rest_seconds: float = 0.5) -> None:
            jobs.create_task(_follow(workspace, feed.subscribe(), job, folders, rest_seconds))

        records, queue, page_folders = Watcher(workspace), QueuedTasks(workspace), partial(_page_folders, workspace)
        start(lambda _: feed.run())  # As a job, so that it is started again if the ledger cannot be read.
        start(deliver_decisions, rest_seconds=0)
        lost = LostWorkflows(workspace, connection)
        start(lost.restart_working)
        start(lost.restart_waiting)
        start(start_questions, rest_seconds=0.05)
        start(records.follow, records.folders, rest_seconds=0.1)
        start(RemoteWatchers(workspace, jobs).start_missing)
        start(queue.release, queue.folders)
        arrivals = ArrivalWatcher(workspace)
        start(arrivals.follow, arrivals.folders)
        start(ScheduleSync(workspace, connection).sync, page_folders)
        start(Thumbnails(workspace).redraw, page_folders)
        start(Notifier(workspace).notify)
        start(free_disk_space)
        start(lambda _: checkbox_ticks.catch_up(workspace))
        retention = RetentionJob(workspace, connection)
        start(retention.prune_home)
        start(retention.prune_histories)
        jobs.create_task(_prepare_for_decisions(workspace))
        jobs.create_task(poller.serve(workspace.home, feed.subscribe()))


async def _follow(
    workspace: Workspace, subscription: Subscription, job: Job, folders: Folders, rest_seconds: float
) -> None:
    """The rest after each run limits what a job costs while news keeps coming."""
    again_in, failed_tries = None, 0
    while True:
        news = await subscription.next(again_in)
        try:
            again_in = await job(news)
            subscription.watch(folders())
            failed_tries = 0
        except Exception as error:  # One failure must not end the job for every task.
            log.warning("%s", error, exc_info=not isinstance(error, _EXPECTED_ERRORS))
            failed_tries += 1
            if failed_tries >= _TRIES_BEFORE_TELLING:
                failures.note_job(workspace, error)
            subscription.add(news)
            await asyncio.sleep(_RETRY_SECONDS)
        await asyncio.sleep(rest_seconds)


async def _prepare_for_decisions(workspace: Workspace) -> None:
    """Otherwise the first task to go on after a restart would wait for the model's SDK and the prices to load."""
    with suppress(*_EXPECTED_ERRORS):  # That task will say what is wrong with the settings.
        if workspace.ledger.tasks.with_workflow(workspace.id):
            model = workspace.home.settings.main_model
            await asyncio.to_thread(calls.load_sdk, model.format)
            await asyncio.to_thread(prices.price_of, model)


def _page_folders(workspace: Workspace) -> list[str]:
    pages = [f"{PAGES.path}/{path.name}" for path in (workspace.root / PAGES.path).glob("*/")]
    return [PAGES.path, *pages, *(f"{page}/{DATA}" for page in pages)]
