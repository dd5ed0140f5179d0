"""Starting, finding and stopping the engine: a Temporal server, the workers and their supervisors."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING

from fabr.core.errors import FabrError
from fabr.engine import older_engine, ports, server, webapp, workers
from fabr.engine.processes import comes_true, draining
from fabr.engine.server import Endpoint as Endpoint
from fabr.home.home import Home
from fabr.system.locks import locked
from fabr.workspace.workspace import Workspace

if TYPE_CHECKING:
    from fabr.engine.connection import Connection

Say = Callable[[str], None]
StartWorker = Callable[[str], Awaitable[None]]  # It is given the server's address.

REPLY_SECONDS = 20  # How long `stop` waits for the model's replies. One that is given up costs only money.
_SILENT_SECONDS = 2


def endpoint(home: Home) -> Endpoint | None:
    """The server that this home would use now. None if that is the embedded one, and it is not running."""
    if address := home.settings.temporal_address:
        return Endpoint(address, home.settings.temporal_ui, embedded=False)
    process = server.running(home)
    return Endpoint(process.facts["address"], process.facts["ui"], embedded=True) if process else None


async def start(home: Home, workspace: Workspace | None, say: Say, renew: bool = True) -> Endpoint:
    """Starts what is not running: the embedded server unless another is set, and a worker for the workspace.

    With `renew`, what runs outdated code or settings is replaced.
    """

    async def start_worker(address: str) -> None:
        if workspace:
            await workers.ensure(home, workspace, address, renew)

    return await _start(home, start_worker, say, renew)


async def start_all(home: Home, say: Say, renew: bool = True) -> Endpoint:
    """Like `start`, from outside any workspace. The worker serves them all."""
    return await _start(home, lambda address: workers.ensure(home, None, address, renew), say, renew)


async def revive(home: Home, say: Say) -> None:
    await _start(home, lambda address: workers.revive(home, address), say, renew=False)


async def _start(home: Home, start_worker: StartWorker, say: Say, renew: bool) -> Endpoint:
    async with locked(home.folder("engine") / "lock"):
        await older_engine.stop(home)
        if address := home.settings.temporal_address:
            target = Endpoint(address, home.settings.temporal_ui, embedded=False)
            await connect(target)  # So that the person hears of a wrong address, and not only a worker's log.
            _outside_marker(home).write_text(address)
            await start_worker(address)
            return target
        refuse_to_stray(home)
        return await _start_embedded(home, start_worker, say, renew)


async def connect(target: Endpoint) -> "Connection":
    from fabr.engine.connection import Connection  # Importing Temporal takes a second.

    return await Connection.open(target)


def is_up(workspace: Workspace) -> bool:
    return bool(endpoint(workspace.home) and workers.living(workspace.home, workspace))


async def stop(home: Home, say: Say = lambda _: None) -> int:
    """Stops Fabr's supervisors, then its workers and web apps, then its server. Returns how many processes that was."""
    stopped: set[int] = set()
    while True:
        async with locked(home.folder("engine") / "lock"):
            stopped |= await older_engine.stop(home)
            for group in (workers.supervisors(home), [*workers.living(home), *webapp.living(home)]):
                ours = [process for process in group if process.is_ours]
                await asyncio.gather(*(process.stop() for process in ours))
                stopped.update(process.pid for process in ours)
            if not (unfinished := draining(home)):
                if (temporal := server.running(home)) and temporal.is_ours:
                    await server.stop(temporal)
                    stopped.add(temporal.pid)
                return len(stopped)
        stopped.update(process.pid for process in unfinished)
        await _wait_for_drain(home, say)  # Without the lock, so that no other command hangs meanwhile.


async def _wait_for_drain(home: Home, say: Say) -> None:
    if await comes_true(lambda: not draining(home), _SILENT_SECONDS):
        return
    say("Waiting for the calls and page scripts that are under way to end.")
    await comes_true(lambda: not draining(home), REPLY_SECONDS - _SILENT_SECONDS)
    for process in draining(home):
        process.ask_to_stop()  # Asked a second time, a worker gives up the model's replies.
    await comes_true(lambda: not draining(home))


async def _start_embedded(home: Home, start_worker: StartWorker, say: Say, renew: bool) -> Endpoint:
    old = server.running(home)
    if old and old.is_ours and renew and server.is_outdated(old):
        await server.stop(old)
    for afresh in (False, False, True):  # After two failures, its database is set aside.
        process = server.running(home) or await server.launch(home, say, afresh)
        await start_worker(process.facts["address"])  # It loads while the server starts.
        if await ports.comes_up(process):
            return Endpoint(process.facts["address"], process.facts["ui"], embedded=True)
        await server.stop(process)
    raise FabrError("The embedded Temporal server did not start", f"Its log says why: {server.log_file(home)}")


def return_to_embedded(home: Home) -> None:
    if home.settings.temporal_address:
        raise FabrError("TEMPORAL_ADDRESS is set", "Unset it to use the embedded server.")
    _outside_marker(home).unlink(missing_ok=True)


def refuse_to_stray(home: Home) -> None:
    """Refuses to fall back to the embedded server, where tasks that run on the outside one would start again."""
    if _outside_marker(home).exists():
        address = _outside_marker(home).read_text()
        cause = f"This home uses the Temporal server at {address}, but TEMPORAL_ADDRESS is not set"
        raise FabrError(cause, "Set it, or move to the embedded server with `fabr up --embedded`.")


def _outside_marker(home: Home) -> Path:
    return home.folder("engine") / "outside"
