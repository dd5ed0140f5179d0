"""The embedded Temporal server: the dev server on a SQLite file in the home, on loopback."""

import json
import os
import time
from collections.abc import Callable
from pathlib import Path

from fabr.engine import ports, processes, program
from fabr.engine.ports import LOOPBACK
from fabr.engine.processes import Process
from fabr.home.home import Home

_DYNAMIC_CONFIG = {
    # These two, with the write-ahead log, make a turn five times as fast.
    "history.transferProcessorMaxPollRPS": 1000,
    "system.enableActivityEagerExecution": True,
    # It would keep every waiting workflow in memory.
    "history.hostLevelCacheMaxSize": 1000,
    # It would report to its makers.
    "frontend.enableServerVersionCheck": False,
    # Any web page could otherwise post to the HTTP API.
    "frontend.httpAllowedHosts": ["none.invalid"],
}


def running(home: Home) -> Process | None:
    return next(iter(processes.living(home.folder("engine", "server"))), None)


async def stop(process: Process) -> None:
    await process.stop(patience_seconds=3)  # Being killed loses it nothing.


def log_file(home: Home) -> Path:
    return home.folder("logs") / "temporal.log"


async def launch(home: Home, say: Callable[[str], None], afresh: bool) -> Process:
    """The caller holds the engine's lock: the dev server would not refuse to share its file with another."""
    executable = await program.installed(say)
    pins = {"FABR_TEMPORAL_PORT": home.settings.temporal_port, "FABR_TEMPORAL_UI_PORT": home.settings.temporal_ui_port}
    port, ui_port = ports.choose(home.folder("engine") / "ports", pins)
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
