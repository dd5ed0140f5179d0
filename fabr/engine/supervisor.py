"""Starts a workspace's worker, web app or server again when it dies: `python -m fabr.engine.supervisor WORKSPACE`."""

import asyncio
import logging
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from fabr.core.errors import FabrError
from fabr.engine import engine, webapp, workers
from fabr.home.home import Home
from fabr.workspace.workspace import Workspace

_POLL_SECONDS = 0.5
# A process that dies this soon may be unable to run at all. After a few such deaths, each restart waits longer.
_SHORT_LIFE_SECONDS = 3
_SHORT_LIVES = 5
_LONGEST_WAIT_SECONDS = 60

log = logging.getLogger("fabr.supervisor")


async def supervise(workspace: Workspace) -> None:
    started, short_lives, had_web_app = time.monotonic(), 0, False
    while workspace.exists:
        try:
            if not engine.is_up(workspace):
                short_lives = short_lives + 1 if time.monotonic() - started < _SHORT_LIFE_SECONDS else 0
                if short_lives > _SHORT_LIVES:
                    await asyncio.sleep(min(2 ** (short_lives - _SHORT_LIVES), _LONGEST_WAIT_SECONDS))
                log.warning("The worker or the server has stopped, and is started again.")
                started = time.monotonic()
                await engine.start(workspace.home, workspace, log.warning, renew=False)
            if running := webapp.living(workspace.home, workspace):
                had_web_app = running[0].is_ours
            elif had_web_app:
                had_web_app = False  # One that cannot start again is left to `fabr up`.
                await webapp.ensure(workspace, renew=False)
        except (FabrError, OSError) as error:
            log.warning("%s", error)
            await asyncio.sleep(_SHORT_LIFE_SECONDS)
        with suppress(ChildProcessError):
            os.waitpid(-1, os.WNOHANG)
        await asyncio.sleep(_POLL_SECONDS)


if __name__ == "__main__":
    workers.log_to_stderr()
    asyncio.run(supervise(Workspace(Path(sys.argv[1]), Home.default())))
