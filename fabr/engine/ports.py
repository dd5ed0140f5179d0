"""The ports on loopback that the engine's processes listen on."""

import asyncio
import socket
import time
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from fabr.core.errors import FabrError
from fabr.engine.processes import Process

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
    deadline = time.monotonic() + _START_SECONDS
    while not all(map(_is_open, process.facts["ports"])):
        if not process.is_alive or time.monotonic() > deadline:
            return False
        await asyncio.sleep(0.05)
    return True


async def closes(process: Process) -> None:
    while any(map(_is_open, process.facts["ports"])):
        await asyncio.sleep(0.05)


def _is_open(port: int) -> bool:
    with suppress(OSError), socket.create_connection((LOOPBACK, port), timeout=1):
        return True
    return False
