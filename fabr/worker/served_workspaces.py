"""Serving a home's workspaces as they come and go, until the process is told to stop."""

import asyncio
import logging
import signal
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from fabr.activities.jobs import Jobs
from fabr.core.errors import FabrError
from fabr.engine import assignments, workers
from fabr.engine.connection import Connection
from fabr.engine.processes import Process, comes_true
from fabr.home.home import Home
from fabr.system import locks
from fabr.tasks import transitions
from fabr.tasks.task import Task
from fabr.worker.task_queue import serving
from fabr.workspace import known
from fabr.workspace.workspace import Workspace

_TICK_SECONDS = 0.5
_SURVEY_SECONDS = 2
_RETRY_SECONDS = 5
_THREADS = 128  # They start only when needed. With the default few, one workspace's slow reads would hold up all.

log = logging.getLogger(__name__)


async def serve(home: Home, connection: Connection) -> None:
    """At a signal it takes no more work, and finishes the outside calls, page scripts and replies that are under way.

    A second SIGTERM gives up the replies. A second Ctrl-C ends it at once.
    """
    loop, stopping, hurrying = asyncio.get_running_loop(), asyncio.Event(), asyncio.Event()
    loop.set_default_executor(ThreadPoolExecutor(_THREADS))

    def on_signal() -> None:
        if stopping.is_set():
            hurrying.set()
        stopping.set()
        loop.remove_signal_handler(signal.SIGINT)
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    for number in (signal.SIGTERM, signal.SIGINT):
        loop.add_signal_handler(number, on_signal)

    slow_jobs = Jobs()
    served = ServedWorkspaces(home, connection, slow_jobs)
    while home.path.is_dir() and not stopping.is_set():
        try:
            served.update()
        except (OSError, sqlite3.OperationalError) as error:
            log.warning("%s", error)
            await asyncio.sleep(_SURVEY_SECONDS)
        with suppress(TimeoutError):
            await asyncio.wait_for(stopping.wait(), _TICK_SECONDS)

    log.info("Stopping, once the calls and page scripts that are under way have ended")
    if home.path.is_dir():
        workers.step_aside(home)
    else:
        hurrying.set()  # There is no ledger left to store a reply in.
    await served.release_all()
    # Outside calls and model calls outlive their activities. Each holds a lock, which the next worker waits for.
    await comes_true(lambda: hurrying.is_set() or not locks.any_in_use())
    await slow_jobs.hang_up()
    await comes_true(lambda: not locks.any_in_use())


class ServedWorkspaces:
    def __init__(self, home: Home, connection: Connection, slow_jobs: Jobs) -> None:
        self._home, self._connection, self._slow_jobs = home, connection, slow_jobs
        self._workspaces: dict[str, Workspace] = {}
        self._running: dict[str, _Served] = {}
        self._obstacles: dict[str, str] = {}  # What each workspace was last said to wait for.
        self._ledger_stamp: object = None
        self._survey_at = 0.0

    def update(self) -> None:
        """A new workspace is taken up at the next tick, and one that comes or goes is noticed at the next survey."""
        if self._read_ledger() or time.monotonic() >= self._survey_at:
            self._survey_at = time.monotonic() + _SURVEY_SECONDS
            time.tzset()  # So that today's date and the times in records follow a change of the time zone.
            self._survey()

    async def release_all(self) -> None:
        for served in self._running.values():
            served.released.set()
        await asyncio.gather(*(served.job for served in self._running.values()))

    def _read_ledger(self) -> bool:
        """True if a workspace is new, or has a new root."""
        ledger, has_changed = self._home.ledger, False
        if (stamp := ledger.stamp()) != self._ledger_stamp:
            for workspace_id, root in ledger.workspaces.places().items():
                if workspace_id not in self._workspaces or self._workspaces[workspace_id].root != root:
                    self._workspaces[workspace_id] = Workspace.last_seen(workspace_id, root, self._home)
                    has_changed = True
            self._ledger_stamp = stamp
        return has_changed

    def _survey(self) -> None:
        self._running = {key: served for key, served in self._running.items() if not served.job.done()}
        living, supervisors = workers.living(self._home), workers.supervisors(self._home)
        for workspace in self._workspaces.values():
            try:
                self._look_at(workspace, assignments.serving(workspace, living, supervisors))
            except Exception:  # One workspace must not keep the others from being served.
                log.exception("%s cannot be looked at just now", workspace.root)

    def _look_at(self, workspace: Workspace, its_workers: list[Process]) -> None:
        is_in_place, served = workspace.exists, self._running.get(workspace.id)
        shell = next((worker.facts["shell"] for worker in its_workers if worker.is_this_one and is_in_place), None)
        if served and (not shell or served.workspace is not workspace):
            served.released.set()
        elif shell and not served and assignments.may_adopt(workspace, shell):
            self._running[workspace.id] = _Served(workspace, self._connection, self._slow_jobs, shell)

        if not is_in_place:
            self._report(workspace, workspace.away_error())
        elif its_workers:
            self._obstacles.pop(workspace.id, None)
        elif (obstacle := workers.why_left_out(workspace)) and assignments.is_settled(self._home):
            self._report(workspace, obstacle)

    def _report(self, workspace: Workspace, obstacle: FabrError) -> None:
        if self._obstacles.get(workspace.id) != str(obstacle):
            log.info("%s", obstacle)
            for ref in workspace.ledger.tasks.due_to_work(workspace.id):
                transitions.report_outage(Task.current(workspace, ref), str(obstacle))
            self._obstacles[workspace.id] = str(obstacle)


class _Served:
    """One workspace's task queue and background jobs. If they fail, no other workspace is concerned."""

    def __init__(self, workspace: Workspace, connection: Connection, slow_jobs: Jobs, shell: str) -> None:
        self.workspace = workspace
        self.released = asyncio.Event()
        self.job = asyncio.create_task(self._run(connection, slow_jobs, shell))

    async def _run(self, connection: Connection, slow_jobs: Jobs, shell: str) -> None:
        try:
            known.welcome_back(self.workspace)
            async with assignments.held(self.workspace, shell), serving(self.workspace, connection, slow_jobs):
                log.info("Serving %s on %s", self.workspace.root, connection.endpoint.address)
                await self.released.wait()
        except Exception:
            log.exception("%s cannot be served just now", self.workspace.root)
            with suppress(TimeoutError):
                await asyncio.wait_for(self.released.wait(), _RETRY_SECONDS)
