"""The one place that knows of an older Fabr's processes, which each served one workspace."""

import asyncio

from fabr.core.errors import FabrError
from fabr.engine import processes
from fabr.home.home import Home

# Today's processes have other folders, so neither kind ever reads the other's facts.
_FOLDERS = ("keepers", "workers", "web")  # Supervisors come first, so that none starts a worker again.


async def stop(home: Home) -> set[int]:
    """Returns the ids of those that it stopped. They finish the calls that are under way, as at any upgrade."""
    stopped: set[int] = set()
    for folder in _FOLDERS:
        running = processes.living(home.path / "engine" / folder)
        if not all(process.is_ours for process in running):
            cause = "An older Fabr's worker or web app still runs, in a terminal or a container"
            raise FabrError(cause, "Stop it there first.")
        await asyncio.gather(*(process.stop() for process in running))
        stopped.update(process.pid for process in running)
    return stopped
