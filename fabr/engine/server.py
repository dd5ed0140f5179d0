"""The embedded Temporal server: the dev server on a SQLite file in the home, on loopback."""

import asyncio
import json
import os
import secrets
import socket
import sqlite3
import sys
import time
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from fabr.core.errors import FabrError
from fabr.engine import ports, processes
from fabr.engine.ports import LOOPBACK
from fabr.engine.processes import Process
from fabr.home import program_installer
from fabr.home.home import Home

VERSION = "1.7.0"
# Some of the "bad ports" of the Fetch standard.
PORTS_THAT_BROWSERS_REFUSE = (10080, 6566, 6665, 6666, 6668, 6669, 4045, 3659, 6667, 6697)

_WORTH_SHRINKING_BYTES = 20_000_000
_INHERITED = ("HOME", "PATH", "TMPDIR", "LD_LIBRARY_PATH", "PYTHONHOME", "PYTHONPATH", "PYTHONUSERBASE")
_DYNAMIC_CONFIG = {
    # These two, with the write-ahead log, make a turn five times as fast.
    "history.transferProcessorMaxPollRPS": 1000,
    "system.enableActivityEagerExecution": True,
    # By default it keeps every waiting workflow in memory.
    "history.hostLevelCacheMaxSize": 1000,
    # Upkeep for a large cluster, whose polling is half of what an idle server costs.
    "system.namespaceCacheRefreshInterval": "10s",
    "system.enableParentClosePolicyWorker": False,  # The server then closes a workflow's children itself.
    "worker.historyScannerEnabled": False,
    "worker.taskQueueScannerEnabled": False,
    # The version check sends data to Temporal's makers.
    "frontend.enableServerVersionCheck": False,
    # Any web page could otherwise post to the HTTP API.
    "frontend.httpAllowedHosts": ["none.invalid"],
}


@dataclass(frozen=True)
class Endpoint:
    address: str
    ui: str | None
    embedded: bool


def program() -> Path:
    return program_installer.prefix_of(f"temporal-{VERSION}") / "bin" / "temporal"


async def installed(say: Callable[[str], None]) -> Path:
    prefix = program().parents[1]
    notice = f"Installing Temporal {VERSION} in {prefix.parent}. This is done once, and downloads 48 MB."
    fix = "Check the network, or set TEMPORAL_ADDRESS to a server of your own."
    await program_installer.install(f"temporalio-cli=={VERSION}", prefix, lambda: say(notice), fix)
    return program()


def running(home: Home) -> Process | None:
    return next(iter(processes.living(home.folder("engine", "server"))), None)


def is_outdated(process: Process) -> bool:
    return process.facts.get("version") != VERSION or not process.facts.get("guarded")


async def stop(process: Process) -> None:
    await process.stop(patience_seconds=3)  # It loses nothing if it is killed.


def log_file(home: Home) -> Path:
    return home.folder("logs") / "temporal.log"


def database_of(home: Home) -> Path:
    """The dev server never migrates its file, so each version has its own. Tasks go on from the ledger."""
    return home.folder("engine") / f"temporal-{VERSION}.sqlite"


async def launch(home: Home, say: Callable[[str], None], afresh: bool) -> Process:
    """The caller holds the engine's lock: the dev server would not refuse to share its file with another."""
    executable = await installed(say)
    pins = {"FABR_TEMPORAL_PORT": home.settings.temporal_port, "FABR_TEMPORAL_UI_PORT": home.settings.temporal_ui_port}
    port, ui_port = ports.choose(home.folder("engine") / "ports", pins)
    database = database_of(home)
    if afresh and database.exists():
        aside = home.folder("engine", f"broken-{time.time():.0f}")
        say(f"Temporal does not start on its database, which is moved to {aside}. Tasks go on from the ledger.")
        for part in database.parent.glob(f"{database.name}*"):
            part.rename(aside / part.name)
    await asyncio.to_thread(_give_back_free_space, database)
    hidden_host, hidden_port = _address_that_browsers_refuse()
    command = [
        *(sys.executable, "-P", "-m", "fabr.engine.ui_guard", f"{LOOPBACK}:{ui_port}", f"{hidden_host}:{hidden_port}"),
        *(str(executable), "server", "start-dev", "--db-filename", str(database)),
        *("--ip", LOOPBACK, "--port", str(port), "--log-level", "warn"),
        *("--ui-ip", hidden_host, "--ui-port", str(hidden_port)),
        *("--sqlite-pragma", "journal_mode=WAL", "--sqlite-pragma", "synchronous=FULL"),
        *(f"--dynamic-config-value={key}={json.dumps(value)}" for key, value in _DYNAMIC_CONFIG.items()),
    ]
    facts = {
        "address": f"{LOOPBACK}:{port}",
        "ui": f"http://{LOOPBACK}:{ui_port}",
        "ports": [port, ui_port],
        "version": VERSION,
        "guarded": True,
    }
    env = {name: value for name, value in os.environ.items() if name in _INHERITED}
    return processes.launch(home.folder("engine", "server"), command, log_file(home), facts, env)


def _give_back_free_space(database: Path) -> None:
    """SQLite never shrinks a file by itself. A file that cannot be rewritten is left for the server to judge."""
    if not database.exists() or database.stat().st_size < _WORTH_SHRINKING_BYTES:
        return
    with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(database)) as connection:
        [(free, pages)] = connection.execute("SELECT * FROM pragma_freelist_count, pragma_page_count")
        if free > pages / 2:
            connection.execute("VACUUM")


def _address_that_browsers_refuse() -> tuple[str, int]:
    """Where the UI itself listens, so that no web page can go round its guard.

    Linux has millions of loopback addresses, so there the address is hard to guess too, and homes do not compete.
    """
    unusual = f"127.{1 + secrets.randbelow(254)}.{secrets.randbelow(256)}.{1 + secrets.randbelow(254)}"
    for host in (unusual, LOOPBACK):
        for port in PORTS_THAT_BROWSERS_REFUSE:
            with suppress(OSError), socket.create_server((host, port)):
                return host, port
    listed = ", ".join(map(str, PORTS_THAT_BROWSERS_REFUSE))
    raise FabrError(f"Temporal's UI needs one of the ports {listed}, and all are taken", "Free one of them.")
