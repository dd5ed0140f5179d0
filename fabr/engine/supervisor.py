"""Starts a home's worker, web app or server again when it dies: `python -m fabr.engine.supervisor`."""

import asyncio
import logging
import os
import time
from contextlib import suppress

from fabr.core.errors import FabrError
from fabr.engine import engine, server, webapp, workers
from fabr.home.home import Home
from fabr.system.stamps import stamp_of

_POLL_SECONDS = 0.5
_POLLS_PER_LOOK = 10
# A process that dies this soon may be unable to run at all. After a few such deaths, each restart waits longer.
_SHORT_LIFE_SECONDS = 3
_SHORT_LIVES = 5
_LONGEST_WAIT_SECONDS = 60

log = logging.getLogger("fabr.supervisor")


async def supervise(home: Home) -> None:
    started, short_lives, had_web_app = time.monotonic(), 0, False
    while home.path.is_dir():
        roster = None
        try:
            roster = _Roster(home)  # First, so that nothing changes unnoticed during the look.
            if not (engine.endpoint(home) and workers.has_own_worker(home)):
                short_lives = short_lives + 1 if time.monotonic() - started < _SHORT_LIFE_SECONDS else 0
                if short_lives > _SHORT_LIVES:
                    await asyncio.sleep(min(2 ** (short_lives - _SHORT_LIVES), _LONGEST_WAIT_SECONDS))
                log.warning("The worker or the server has stopped, and is started again.")
                started = time.monotonic()
                await engine.revive(home, log.warning)
            if running := webapp.current(home):
                had_web_app = running.is_ours
            elif had_web_app:
                had_web_app = False  # One that cannot start again is left to `fabr up`.
                await webapp.ensure(home, renew=False)
        except (FabrError, OSError) as error:
            log.warning("%s", error)
            await asyncio.sleep(_SHORT_LIFE_SECONDS)
        with suppress(ChildProcessError):
            os.waitpid(-1, os.WNOHANG)
        for _ in range(_POLLS_PER_LOOK):
            await asyncio.sleep(_POLL_SECONDS)
            if not roster or roster.has_changed():
                break


class _Roster:
    """Tells whether a process of the engine has started or ended, at far less cost than a look."""

    def __init__(self, home: Home) -> None:
        top = home.folder("engine")
        self._stamps = {folder: stamp_of(folder) for folder in (top, *top.glob("*/"))}
        self._processes = [server.running(home), *workers.living(home), *webapp.living(home)]

    def has_changed(self) -> bool:
        if any(stamp_of(folder) != stamp for folder, stamp in self._stamps.items()):
            return True
        return any(process and not process.is_alive for process in self._processes)


if __name__ == "__main__":
    workers.log_to_stderr()
    asyncio.run(supervise(Home.default()))
