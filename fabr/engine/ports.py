"""The ports on loopback that the engine's processes listen on."""

import socket
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from fabr.core.errors import FabrError
from fabr.engine.processes import Process, comes_true

LOOPBACK = "127.0.0.1"

_START_SECONDS = 60


def choose(memory: Path, pins: Mapping[str, int | None]) -> list[int]:
    """The ports that the settings name. Otherwise those used last time if they are free, so that links keep working."""
    last = [int(port) for port in memory.read_text().split()] if memory.exists() else []
    ports = []
    with ExitStack() as held:
        for index, (variable, pin) in enumerate(pins.items()):
            for candidate in [pin] if pin else [*last[index : index + 1], 0]:
                with suppress(OSError):
                    ports.append(held.enter_context(socket.create_server((LOOPBACK, candidate))).getsockname()[1])
                    break
            else:
                raise FabrError(f"Port {pin} is taken", f"Free it, or change or unset {variable}.")
    memory.write_text(" ".join(map(str, ports)))
    return ports


async def comes_up(process: Process) -> bool:
    await comes_true(lambda: listens(process) or not process.is_alive, _START_SECONDS)
    return listens(process)


def listens(process: Process) -> bool:
    """Whether all of its ports are open."""
    try:
        for port in process.facts["ports"]:
            socket.create_connection((LOOPBACK, port), timeout=1).close()
    except OSError:
        return False
    return True
