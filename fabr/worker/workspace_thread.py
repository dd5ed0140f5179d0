"""Each workspace that a worker serves has its own thread, event loop and connection to the ledger.

A file call on a network mount can block for ever, and work makes many small ones on its loop. Here that stalls no other
workspace.
"""

import asyncio
import logging
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from fabr.activities.jobs import Jobs
from fabr.engine import assignments
from fabr.engine.connection import Connection
from fabr.engine.processes import comes_true
from fabr.home.home import Home
from fabr.system import locks
from fabr.worker.task_queue import serving
from fabr.workspace import known
from fabr.workspace.workspace import Workspace

_RETRY_SECONDS = 5
_PROVEN_SECONDS = 3  # A task queue may fail just after it has started.
_THREADS = 32  # They start only when needed. With the default few, some slow reads would hold up the rest.

log = logging.getLogger(__name__)


class WorkspaceThread:
    """It lasts until the worker stops, so that a model's reply is kept while the workspace is away."""

    def __init__(self, workspace: Workspace, connection: Connection, hurrying: threading.Event) -> None:
        self.failure: Exception | None = None  # Why it cannot be served, until it has been served for a while.
        self.root = workspace.root  # Where it is served, or was last.
        self._id, self._connection, self._hurrying = workspace.id, connection, hurrying
        self._home = Home(workspace.home.path)
        self._slow_jobs = Jobs()
        self._job: Future[None] | None = None
        self._released, self._stopping = asyncio.Event(), asyncio.Event()
        self._loop = asyncio.new_event_loop()
        self._loop.set_default_executor(ThreadPoolExecutor(_THREADS))
        self._thread = threading.Thread(target=self._run, name=f"workspace {workspace.id}", daemon=True)
        self._thread.start()

    @property
    def is_serving(self) -> bool:
        return self._job is not None and not self._job.done()

    @property
    def has_ended(self) -> bool:
        return not self._thread.is_alive()

    def serve(self, root: Path, shell: str) -> None:
        self.root, self._released = root, asyncio.Event()
        self._job = asyncio.run_coroutine_threadsafe(self._serve(root, shell, self._released), self._loop)

    def release(self) -> None:
        self._loop.call_soon_threadsafe(self._released.set)

    def stop(self) -> None:
        """It ends once it has finished what is under way."""
        self.release()
        self._loop.call_soon_threadsafe(self._stopping.set)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._finish_when_stopped())

    async def _finish_when_stopped(self) -> None:
        await self._stopping.wait()
        await comes_true(lambda: not self.is_serving)
        # Outside calls and model calls outlive their activities. Each holds a lock, which the next worker waits for.
        await comes_true(lambda: self._hurrying.is_set() or not locks.any_in_use())
        await self._slow_jobs.hang_up()
        await comes_true(lambda: not locks.any_in_use())

    async def _serve(self, root: Path, shell: str, released: asyncio.Event) -> None:
        try:
            workspace = Workspace(root, self._home, self._id)
            known.welcome_back(workspace)
            async with assignments.held(workspace, shell), serving(workspace, self._connection, self._slow_jobs):
                log.info("Serving %s on %s", root, self._connection.endpoint.address)
                await _wait(released, _PROVEN_SECONDS)
                self.failure = None
                await released.wait()
        except Exception as error:
            log.exception("%s cannot be served just now", root)
            self.failure = error
            await _wait(released, _RETRY_SECONDS)


async def _wait(event: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
