"""Starting, finding and stopping the engine: a Temporal server and the workers."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from fabr.core.errors import FabrError
from fabr.engine import server, workers
from fabr.home.home import Home
from fabr.home.locks import locked
from fabr.workspace.workspace import Workspace

if TYPE_CHECKING:
    from fabr.engine.connection import Connection

Say = Callable[[str], None]


@dataclass(frozen=True)
class Endpoint:
    address: str
    ui: str | None
    embedded: bool


def endpoint(home: Home) -> Endpoint | None:
    """The server that this home would use now. None if that is the embedded one, and it is not running."""
    if address := home.settings.temporal_address:
        return Endpoint(address, home.settings.temporal_ui, embedded=False)
    process = server.running(home)
    return Endpoint(process.facts["address"], process.facts["ui"], embedded=True) if process else None


async def start(home: Home, workspace: Workspace | None, say: Say, renew: bool = True) -> "Connection":
    """Starts what is not running: the embedded server unless another is set, and a worker for the workspace."""
    async with locked(home.folder("engine") / "lock"):
        if not home.settings.temporal_address:
            refuse_to_stray(home)
        launched = None if endpoint(home) else await server.launch(home, say)
        target = endpoint(home)
        if workspace and target and target.embedded:  # It loads while the server starts.
            await workers.ensure(workspace, target.address, renew)

        from fabr.engine.connection import Connection  # Importing Temporal takes a second.

        if launched:
            await server.until_listening(home, launched)
        if not target:
            raise FabrError("The embedded Temporal server has just stopped", "Run `fabr up`.")
        connection = await Connection.open(target)
        if launched:
            await connection.keep_histories()
        if not target.embedded:
            _outside_marker(home).write_text(target.address)
            if workspace:
                await workers.ensure(workspace, target.address, renew)
    return connection


async def stop(home: Home) -> int:
    """Stops the workers that Fabr started, then its server. Returns how many processes that was."""
    async with locked(home.folder("engine") / "lock"):
        ours = [worker for worker in workers.living(home) if worker.is_ours]
        await asyncio.gather(*(worker.stop() for worker in ours))
        process = server.running(home)
        if process and process.is_ours:
            await process.stop()
            ours.append(process)
    return len(ours)


def return_to_embedded(home: Home) -> None:
    if home.settings.temporal_address:
        raise FabrError("TEMPORAL_ADDRESS is set", "Unset it to use the embedded server.")
    _outside_marker(home).unlink(missing_ok=True)


def refuse_to_stray(home: Home) -> None:
    """Tasks that are alive on one server would otherwise be started again on a second."""
    if _outside_marker(home).exists():
        address = _outside_marker(home).read_text()
        cause = f"This home uses the Temporal server at {address}, but TEMPORAL_ADDRESS is not set"
        raise FabrError(cause, "Set it, or move to the embedded server with `fabr up --embedded`.")


def _outside_marker(home: Home) -> Path:
    return home.folder("engine") / "outside"
