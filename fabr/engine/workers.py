"""A workspace's worker processes."""

import hashlib
import os
import sys
from pathlib import Path

import fabr
from fabr.engine import processes
from fabr.engine.processes import Process
from fabr.home.home import Home
from fabr.workspace.workspace import Workspace

_NOT_THE_WORKERS = ("FABR_HOME", "FABR_TASK_BUDGET_USD")


def living(home: Home, workspace: Workspace | None = None) -> list[Process]:
    everyone = processes.living(home.folder("engine", "workers"))
    return [worker for worker in everyone if not workspace or worker.facts["workspace"] == workspace.id]


def log_file(workspace: Workspace) -> Path:
    return workspace.home.folder("logs") / f"worker-{workspace.id}.log"


def register_self(workspace: Workspace, address: str) -> None:
    processes.register_self(workspace.home.folder("engine", "workers"), _facts(workspace, address))


async def ensure(workspace: Workspace, address: str, renew: bool) -> None:
    """Starts a worker if none serves this address. With `renew`, an outdated one of ours is replaced."""
    wanted = _facts(workspace, address)
    for worker in living(workspace.home, workspace):
        # A shell without the key must not take it away from a worker that has one.
        outdated = worker.facts["build"] != wanted["build"] and wanted["has_key"] >= worker.facts["has_key"]
        if worker.is_ours and (worker.facts["address"] != address or (renew and outdated)):
            await worker.stop()
    if not any(
        worker.facts["address"] == address or not worker.is_ours for worker in living(workspace.home, workspace)
    ):
        # With -P, Python imports nothing from the current folder.
        command = [sys.executable, "-P", "-m", "fabr.worker", str(workspace.root)]
        env = {**os.environ, "FABR_HOME": str(workspace.home.path)}
        processes.launch(workspace.home.folder("engine", "workers"), command, log_file(workspace), wanted, env)


def _facts(workspace: Workspace, address: str) -> dict[str, str | bool]:
    """`build` changes with Fabr's code and with the settings that a worker takes from its environment."""
    package = Path(fabr.__file__).parent
    code = max(file.stat().st_mtime_ns for file in package.rglob("*.py"))
    settings = sorted(
        (name, value)
        for name, value in os.environ.items()
        if name.startswith(("FABR_", "ANTHROPIC_", "TEMPORAL_")) and value and name not in _NOT_THE_WORKERS
    )
    build = hashlib.sha256(repr((package, code, settings)).encode()).hexdigest()[:16]
    has_key = workspace.home.settings.api_key is not None
    return {"workspace": workspace.id, "address": address, "build": build, "has_key": has_key}
