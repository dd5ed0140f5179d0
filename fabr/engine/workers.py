"""A workspace's worker processes, and the supervisor that starts one again when it dies."""

import hashlib
import logging
import os
import sys
from collections.abc import Collection
from pathlib import Path
from typing import Any

import fabr
from fabr.engine import processes
from fabr.engine.processes import Process
from fabr.home.home import Home
from fabr.llm.model import MODEL_KEYS, MODEL_PREFIXES, Format
from fabr.workspace import secrets
from fabr.workspace.workspace import Workspace

_SUPERVISORS = "keepers"  # The folder keeps its old name, so that those of an older Fabr are still found.
_UNUSED_BY_WORKERS = ("FABR_HOME", "FABR_TASK_BUDGET_USD", "FABR_WEB_PORT")


def living(home: Home, workspace: Workspace | None = None) -> list[Process]:
    return serving(home, "workers", workspace)


def supervisors(home: Home, workspace: Workspace | None = None) -> list[Process]:
    return serving(home, _SUPERVISORS, workspace)


def log_file(workspace: Workspace) -> Path:
    return workspace.home.folder("logs") / f"worker-{workspace.id}.log"


def log_to_stderr() -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.getLogger("fabr").setLevel(logging.INFO)


def register_self(workspace: Workspace, address: str) -> None:
    processes.register_self(workspace.home.folder("engine", "workers"), facts_of(workspace, address))


def step_aside(home: Home) -> None:
    processes.step_aside(home, "workers")


async def ensure(workspace: Workspace, address: str, renew: bool) -> None:
    """Starts a worker if none serves this address. With `renew`, an outdated one of ours is replaced."""
    home, wanted = workspace.home, facts_of(workspace, address)
    await stop_outdated([*supervisors(home, workspace), *living(home, workspace)], wanted, renew)
    if not living(home, workspace):
        launch(workspace, "workers", "fabr.worker", wanted)
    if not supervisors(home, workspace) and any(worker.is_ours for worker in living(home, workspace)):
        launch(workspace, _SUPERVISORS, "fabr.engine.supervisor", wanted)


async def stop_outdated(running: list[Process], wanted: dict[str, Any], renew: bool) -> None:
    for process in running:
        # A shell without a key must not take it away from a process that has one.
        keeps_keys = set(wanted["keys"]) >= set(process.facts.get("keys", []))
        rebuilt = process.facts["build"] != wanted["build"] and keeps_keys
        misplaced = any(process.facts.get(fact) != wanted[fact] for fact in ("address", "root"))
        if process.is_ours and not process.is_this_one and (misplaced or (renew and rebuilt)):
            await process.stop()


def serving(home: Home, role: str, workspace: Workspace | None) -> list[Process]:
    found = processes.living(home.folder("engine", role))
    return [process for process in found if not workspace or process.facts["workspace"] == workspace.id]


def launch(workspace: Workspace, role: str, module: str, facts: dict[str, Any], *arguments: str) -> Process:
    # -P: import nothing from the current folder.
    command = [sys.executable, "-P", "-m", module, str(workspace.root), *arguments]
    env = {**os.environ, "FABR_HOME": str(workspace.home.path)}
    return processes.launch(workspace.home.folder("engine", role), command, log_file(workspace), facts, env)


def facts_of(workspace: Workspace, address: str, unused: Collection[str] = _UNUSED_BY_WORKERS) -> dict[str, Any]:
    """`build` changes with Fabr's code and with the settings that a worker takes from its environment."""
    package = Path(fabr.__file__).parent
    code = max(file.stat().st_mtime_ns for file in package.rglob("*.py"))
    key_names = set(secrets.key_names()) - set(MODEL_KEYS)
    settings = sorted(
        (name, value)
        for name, value in os.environ.items()
        if (name in key_names or name.startswith(("FABR_", "FABRIC_", *MODEL_PREFIXES, "TELEGRAM_", "TEMPORAL_")))
        and value
        and name not in unused
    )
    build = hashlib.sha256(repr((package, code, settings)).encode()).hexdigest()[:16]
    keys = [name for name, _ in settings if name in key_names or name.startswith("FABR_KEY_")]
    keys += [format.key_variable for format in Format if workspace.home.settings.key_for(format)]
    return {"workspace": workspace.id, "root": str(workspace.root), "address": address, "build": build, "keys": keys}
