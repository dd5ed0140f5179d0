"""The life of a worker process, in the foreground or the background."""

import gc

from fabr.engine import engine, ports, server, workers
from fabr.home.home import Home
from fabr.workspace.workspace import Workspace

# Few young collections make it quick. Only a full one frees a workflow that has left the cache, so those come sooner.
_GC_THRESHOLDS = (50_000, 2, 2)


async def run_in_foreground(home: Home, here: Workspace | None, say: engine.Say) -> None:
    """It registers before anything slow, so that no command starts a background worker beside it."""
    gc.set_threshold(*_GC_THRESHOLDS)
    workers.register_self(here or home, home.settings.temporal_address or "")
    connection = await engine.connect(await engine.start(home, None, say))

    from fabr.worker.served_workspaces import serve

    workers.log_to_stderr()
    await serve(home, connection)


async def run_in_background(home: Home) -> None:
    gc.set_threshold(*_GC_THRESHOLDS)
    from fabr.worker.served_workspaces import serve

    gc.freeze()  # The SDKs' classes are never freed, so skipping them speeds up each collection, and the exit.
    workers.log_to_stderr()
    if process := server.running(home):
        await ports.comes_up(process)
    if endpoint := engine.endpoint(home):
        await serve(home, await engine.connect(endpoint))
