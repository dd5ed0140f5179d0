"""The life of a worker process, in the foreground or the background."""

import gc

from fabr.engine import engine, ports, server, workers
from fabr.workspace.workspace import Workspace


async def run_in_foreground(workspace: Workspace, say: engine.Say) -> None:
    """It registers before anything slow, so that no command starts a background worker beside it."""
    workers.register_self(workspace, workspace.home.settings.temporal_address or "")
    connection = await engine.connect(await engine.start(workspace.home, None, say))

    from fabr.worker.task_queue import serve

    workers.log_to_stderr()
    await serve(workspace, connection)


async def run_in_background(workspace: Workspace) -> None:
    gc.set_threshold(50_000)  # The same as for every command, including `fabr worker`.
    from fabr.worker.task_queue import serve

    gc.freeze()  # The SDKs' classes are never freed, so skipping them speeds up each collection, and the exit.
    workers.log_to_stderr()
    if process := server.running(workspace.home):
        await ports.comes_up(process)
    if endpoint := engine.endpoint(workspace.home):
        await serve(workspace, await engine.connect(endpoint))
