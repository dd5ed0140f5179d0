"""Calling the async client from any thread, whether or not an event loop runs in it.

Each call has a thread, an event loop and a ledger connection of its own, and they end with it. So nothing is shared
between callers, and nothing is left to close.
"""

import asyncio
import logging
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, wait
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from fabr.home.home import Home
from fabr.system.failures import explained
from fabr.workspace.workspace import Workspace

T = TypeVar("T")

log = logging.getLogger(__name__)


def say(notice: str) -> None:
    """Below the level that Python prints when logging is not set up."""
    log.info("%s", notice)


@dataclass(frozen=True)
class WorkspaceRef:
    """What is kept of a workspace between calls."""

    id: str
    root: Path
    home: Path

    @classmethod
    def of(cls, workspace: Workspace) -> "WorkspaceRef":
        return cls(workspace.id, workspace.root, workspace.home.path)

    def call(self, work: Callable[[Workspace], Awaitable[T]]) -> T:
        async def in_workspace(home: Home) -> T:
            workspace = Workspace(self.root, home, known_as=self.id)
            workspace.require_in_place()
            return await work(workspace)

        return call(Home(self.home), in_workspace)


def call(home: Home, work: Callable[[Home], Awaitable[T]]) -> T:
    """Ctrl-C cancels the work as it does a command's, and is raised once the work has let go of its locks."""
    outcome, interrupted = Future[T](), Future[None]()

    async def cancellable() -> T:
        job = asyncio.ensure_future(work(home))
        asyncio.wrap_future(interrupted).add_done_callback(lambda _: job.cancel())
        return await job

    def run() -> None:
        try:
            with explained(), closing(home):
                result = asyncio.run(cancellable())
        except BaseException as error:
            outcome.set_exception(error)
        else:
            outcome.set_result(result)

    # The caller waits for it, so whether the interpreter waits too depends on the caller's thread alone.
    thread = threading.Thread(target=run, name="fabr", daemon=True)
    try:
        thread.start()
        wait([outcome])
    finally:
        interrupted.set_result(None)
        if thread.is_alive():
            thread.join()
    return outcome.result()
