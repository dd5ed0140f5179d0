"""The embedded Temporal server: the dev server on a SQLite file in the home, on loopback."""

import asyncio
import json
import os
import socket
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path

from fabr.core.errors import FabrError
from fabr.engine import processes, program
from fabr.engine.processes import Process
from fabr.home.home import Home

LOOPBACK = "127.0.0.1"

_START_SECONDS = 60
_DYNAMIC_CONFIG = {
    # These two, with the write-ahead log, make a turn five times as fast.
    "history.transferProcessorMaxPollRPS": 1000,
    "system.enableActivityEagerExecution": True,
    # Any web page could otherwise post to the HTTP API.
    "frontend.httpAllowedHosts": ["none.invalid"],
}


def running(home: Home) -> Process | None:
    return next(iter(processes.living(home.folder("engine", "server"))), None)


def log_file(home: Home) -> Path:
    return home.folder("logs") / "temporal.log"


async def launch(home: Home, say: Callable[[str], None], afresh: bool) -> Process:
    """The caller holds the engine's lock: the dev server would not refuse to share its file with another."""
    executable = await program.installed(say)
    port, ui_port = _choose_ports(home)
    # The dev server never migrates its file, so each version has its own. Tasks go on from the ledger.
    database = home.folder("engine") / f"temporal-{program.VERSION}.sqlite"
    if afresh and database.exists():
        aside = home.folder("engine", f"broken-{time.time():.0f}")
        say(f"Temporal does not start on its database, which is moved to {aside}. Tasks go on from the ledger.")
        for part in database.parent.glob(f"{database.name}*"):
            part.rename(aside / part.name)
    command = [
        *(str(executable), "server", "start-dev", "--db-filename", str(database)),
        *("--ip", LOOPBACK, "--port", str(port), "--ui-port", str(ui_port), "--log-level", "warn"),
        *("--sqlite-pragma", "journal_mode=WAL", "--sqlite-pragma", "synchronous=FULL"),
        *(f"--dynamic-config-value={key}={json.dumps(value)}" for key, value in _DYNAMIC_CONFIG.items()),
    ]
    facts = {
        "address": f"{LOOPBACK}:{port}",
        "ui": f"http://{LOOPBACK}:{ui_port}",
        "ports": [port, ui_port],
        "version": program.VERSION,
    }
    env = {name: os.environ[name] for name in ("HOME", "PATH", "TMPDIR") if name in os.environ}
    return processes.launch(home.folder("engine", "server"), command, log_file(home), facts, env)


async def comes_up(server: Process) -> bool:
    deadline = time.monotonic() + _START_SECONDS
    while not all(map(_is_open, server.facts["ports"])):
        if not server.is_alive or time.monotonic() > deadline:
            return False
        await asyncio.sleep(0.05)
    return True


def _is_open(port: int) -> bool:
    with suppress(OSError), socket.create_connection((LOOPBACK, port), timeout=1):
        return True
    return False


def _choose_ports(home: Home) -> list[int]:
    """Those that the settings pin, or else the last ones if they are free, so that links keep working."""
    memory = home.folder("engine") / "ports"
    last = [int(port) for port in memory.read_text().split()] if memory.exists() else []
    pins = {"FABR_TEMPORAL_PORT": home.settings.temporal_port, "FABR_TEMPORAL_UI_PORT": home.settings.temporal_ui_port}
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
