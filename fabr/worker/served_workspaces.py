"""Serving a home's workspaces as they come and go, until the process is told to stop.

This loop decides which are served, and waits for no workspace's disk. The work is done in `workspace_thread.py`.
"""

import asyncio
import logging
import os
import signal
import sqlite3
import threading
import time
from contextlib import suppress

from fabr.core.errors import FabrError
from fabr.engine import assignments, failures, workers
from fabr.engine.connection import Connection
from fabr.engine.processes import comes_true
from fabr.home.home import Home
from fabr.system import presence
from fabr.tasks import transitions
from fabr.tasks.task import Task
from fabr.worker.workspace_thread import WorkspaceThread
from fabr.workspace.workspace import Workspace

_TICK_SECONDS = 0.5
_SURVEY_SECONDS = 2

log = logging.getLogger(__name__)


async def serve(home: Home, connection: Connection) -> None:
    """At a signal it takes no more work, and finishes the outside calls, page scripts and replies that are under way.

    A second SIGTERM gives up the replies. A second Ctrl-C ends it at once.
    """
    loop, stopping, served = asyncio.get_running_loop(), asyncio.Event(), ServedWorkspaces(home, connection)

    def on_signal() -> None:
        if stopping.is_set():
            served.hurrying.set()
        stopping.set()
        loop.remove_signal_handler(signal.SIGINT)
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    for number in (signal.SIGTERM, signal.SIGINT):
        loop.add_signal_handler(number, on_signal)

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
        served.hurrying.set()  # There is no ledger left to store a reply in.
    if not await served.stop():
        log.warning("Stopping without the work in a workspace that does not answer")
        os._exit(0)  # The usual exit would wait for the threads that hang.


class ServedWorkspaces:
    def __init__(self, home: Home, connection: Connection) -> None:
        self.hurrying = threading.Event()  # Once it is set, stopping gives up the model's replies.
        self._home, self._connection = home, connection
        self._workspaces: dict[str, Workspace] = {}
        self._threads: dict[str, WorkspaceThread] = {}
        self._looking: dict[str, asyncio.Task[None]] = {}
        self._obstacles: dict[str, str] = {}  # What each workspace was last said to wait for.
        self._ledger_stamp: object = None
        self._survey_at = 0.0

    def update(self) -> None:
        """A new workspace is taken up at the next tick, and one that comes or goes is noticed at the next survey."""
        if self._read_ledger() or time.monotonic() >= self._survey_at:
            self._survey_at = time.monotonic() + _SURVEY_SECONDS
            time.tzset()  # So that today's date and the times in records follow a change of the time zone.
            for workspace_id, workspace in self._workspaces.items():
                if workspace_id not in self._looking or self._looking[workspace_id].done():
                    self._looking[workspace_id] = asyncio.create_task(self._look_at(workspace))

    async def stop(self) -> bool:
        """False if a thread is left behind, because its workspace does not answer."""
        for looking in self._looking.values():
            looking.cancel()
        return all(await asyncio.gather(*map(_stop, self._threads.values())))

    def _read_ledger(self) -> bool:
        """True if a workspace is new, or has a new root."""
        ledger, has_changed = self._home.ledger, False
        if (stamp := ledger.stamp()) != self._ledger_stamp:
            for workspace_id, root in ledger.workspaces.places().items():
                if workspace_id not in self._workspaces or self._workspaces[workspace_id].root != root:
                    self._workspaces[workspace_id] = Workspace(root, self._home, workspace_id)
                    has_changed = True
            self._ledger_stamp = stamp
        return has_changed

    async def _look_at(self, workspace: Workspace) -> None:
        try:
            is_there = await workspace.is_there()
            if self._home.path.is_dir():  # Otherwise this would create a deleted home again.
                self._serve_or_release(workspace, is_there)
        except Exception as error:
            log.exception("%s cannot be looked at just now", workspace.root)
            failures.note(workspace, error)

    def _serve_or_release(self, workspace: Workspace, is_there: bool) -> None:
        its_workers, thread = workers.living(self._home, workspace), self._threads.get(workspace.id)
        shell = next((worker.facts["shell"] for worker in its_workers if worker.is_this_one and is_there), None)
        if thread and thread.is_serving:
            if not shell or thread.root != workspace.root:
                thread.release()
        elif shell and assignments.may_adopt(workspace, shell):
            if not thread:
                thread = self._threads[workspace.id] = WorkspaceThread(workspace, self._connection, self.hurrying)
            thread.serve(workspace.root, shell)

        failure = thread.failure if thread and shell else None
        if not is_there:
            self._report(workspace, workspace.away_error())
        elif failure:
            self._report(workspace, failures.explain(workspace, failure))
        elif its_workers:
            self._obstacles.pop(workspace.id, None)
        elif (obstacle := workers.why_left_out(workspace)) and assignments.is_settled(self._home):
            self._report(workspace, obstacle)
        failures.note(workspace, failure)

    def _report(self, workspace: Workspace, obstacle: FabrError) -> None:
        if self._obstacles.get(workspace.id) != str(obstacle):
            log.info("%s", obstacle)
            for ref in workspace.ledger.tasks.due_to_work(workspace.id):
                transitions.report_outage(Task.current(workspace, ref), str(obstacle))
            self._obstacles[workspace.id] = str(obstacle)


async def _stop(thread: WorkspaceThread) -> bool:
    thread.stop()
    while not await comes_true(lambda: thread.has_ended, _TICK_SECONDS):
        if presence.look_at(thread.root).is_overdue:
            return False
    return True
