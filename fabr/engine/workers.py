"""A workspace's worker processes, and the keeper that starts one again when it dies."""

import hashlib
import os
import sys
from pathlib import Path
from typing import Any

import fabr
from fabr.engine import processes
from fabr.engine.processes import Process
from fabr.home.home import Home
from fabr.workspace.workspace import Workspace

_NOT_THE_WORKERS = ("FABR_HOME", "FABR_TASK_BUDGET_USD")


def living(home: Home, workspace: Workspace | None = None) -> list[Process]:
    return _serving(home.folder("engine", "workers"), workspace)


def keepers(home: Home, workspace: Workspace | None = None) -> list[Process]:
    return _serving(home.folder("engine", "keepers"), workspace)


def log_file(workspace: Workspace) -> Path:
    return workspace.home.folder("logs") / f"worker-{workspace.id}.log"


def register_self(workspace: Workspace, address: str) -> None:
    processes.register_self(workspace.home.folder("engine", "workers"), _facts(workspace, address))


async def ensure(workspace: Workspace, address: str, renew: bool) -> None:
    """Starts a worker if none serves this address. With `renew`, an outdated one of ours is replaced."""
    home, wanted = workspace.home, _facts(workspace, address)

    def is_outdated(process: Process) -> bool:
        # A shell without a key must not take it away from a worker that has one.
        rebuilt = process.facts["build"] != wanted["build"] and set(wanted["keys"]) >= set(
            process.facts.get("keys", [])
        )
        misplaced = any(process.facts.get(fact) != wanted[fact] for fact in ("address", "root"))
        return process.is_ours and process.pid != os.getpid() and (misplaced or (renew and rebuilt))

    for process in filter(is_outdated, [*keepers(home, workspace), *living(home, workspace)]):
        await process.stop()
    if not living(home, workspace):
        _launch(workspace, "workers", "fabr.worker", wanted)
    if not keepers(home, workspace) and any(worker.is_ours for worker in living(home, workspace)):
        _launch(workspace, "keepers", "fabr.engine.keeper", wanted)


def _serving(folder: Path, workspace: Workspace | None) -> list[Process]:
    return [
        process for process in processes.living(folder) if not workspace or process.facts["workspace"] == workspace.id
    ]


def _launch(workspace: Workspace, role: str, module: str, facts: dict[str, Any]) -> None:
    command = [sys.executable, "-P", "-m", module, str(workspace.root)]  # -P: import nothing from the current folder.
    env = {**os.environ, "FABR_HOME": str(workspace.home.path)}
    processes.launch(workspace.home.folder("engine", role), command, log_file(workspace), facts, env)


def _facts(workspace: Workspace, address: str) -> dict[str, Any]:
    """`build` changes with Fabr's code and with the settings that a worker takes from its environment."""
    from fabr.connectors.registry import CONNECTORS  # Plain todo commands do without it.

    package = Path(fabr.__file__).parent
    code = max(file.stat().st_mtime_ns for file in package.rglob("*.py"))
    theirs = {"TELEGRAM_BOT_TOKEN", *(setting.name for connector in CONNECTORS for setting in connector.settings)}
    settings = sorted(
        (name, value)
        for name, value in os.environ.items()
        if (name in theirs or name.startswith(("FABR_", "ANTHROPIC_", "TELEGRAM_", "TEMPORAL_")))
        and value
        and name not in _NOT_THE_WORKERS
    )
    build = hashlib.sha256(repr((package, code, settings)).encode()).hexdigest()[:16]
    keys = [name for name, _ in settings if name in theirs or name.startswith("FABR_KEY_")]
    keys += ["ANTHROPIC_API_KEY"] * (workspace.home.settings.api_key is not None)
    return {"workspace": workspace.id, "root": str(workspace.root), "address": address, "build": build, "keys": keys}
