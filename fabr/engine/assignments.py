"""Which workers serve which workspace.

One worker serves them all, unless they are used from shells whose settings differ. A process has only one
environment, and one workspace's files must not go to the model that was chosen for another. So each workspace is
assigned a digest of its shell's variables, and keeps to the workers that have those for as long as one runs. After
that, it is taken only by a worker that has its keys, and the same choices of where its files may go.
"""

import hashlib
import json
import os
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from fabr.core.errors import FabrError
from fabr.engine.processes import Facts, Process, comes_true
from fabr.home.home import Home
from fabr.system import disk
from fabr.system.locks import polled, try_lock
from fabr.workspace.workspace import Workspace

_RELEASE_SECONDS = 30
_CHOICES = (
    "ANTHROPIC_BASE_URL",
    "OPENAI_BASE_URL",
    "FABR_MODEL",
    "FABR_EVALUATOR_MODEL",
    "FABR_READER_MODEL",
    "FABR_CAPABILITIES",
    "FABR_PRIVATE_HOSTS",
    "FABR_WEB_SEARCH",
    "FABR_FETCH_PAGE",
    "FABR_SSH_CONFIG",
)


def serving(workspace: Workspace, workers: list[Process], supervisors: list[Process]) -> list[Process]:
    """A supervisor stands in for its worker, so that no other takes its workspaces during a restart."""
    suited = [one for one in (*workers, *supervisors) if suits(workspace, one.facts)]
    shells = {one.facts["shell"] for one in suited if one.facts["background"]}
    assigned = shell_of(workspace)

    def serves(worker: Process) -> bool:
        if worker.facts.get("started_in") == workspace.id:
            return True
        if worker not in suited:
            return False
        if assigned in shells:
            return bool(worker.facts["shell"] == assigned)
        return not worker.facts["background"] or worker.facts["shell"] == min(shells)

    return [worker for worker in workers if serves(worker)]


def suits(workspace: Workspace, facts: Facts) -> bool:
    """Whether a process can stand in for the shell that the workspace was last used from."""
    if not (assigned := assigned_to(workspace)):
        # Such tasks come from an older Fabr or from a backup, and nothing says which model they were given to.
        return not workspace.ledger.tasks.unfinished_ids(workspace.id)
    if assigned["shell"] == facts["shell"]:
        return True
    stored = choices_in(workspace.home.credentials.from_settings())
    return set(assigned["keys"]) <= set(facts["keys"]) and stored | assigned["choices"] == stored | facts["choices"]


def choices_in(variables: Mapping[str, str]) -> dict[str, str]:
    """Only digests, because an address may hold a password."""
    return {name: digest(variables[name]) for name in _CHOICES if variables.get(name)}


def digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]


def unsuited_error(workspace: Workspace) -> FabrError:
    cause = f"The workspace {workspace.root} waits, because no worker has the settings that it was last used with"
    assigned = assigned_to(workspace)
    names = ", ".join([*assigned.get("choices", []), *assigned.get("keys", [])])
    return FabrError(cause, "Run `fabr up` there." + (f" It had {names}." if names else ""))


def shell_of(workspace: Workspace) -> str | None:
    return assigned_to(workspace).get("shell")


def assign(workspace: Workspace, facts: Facts) -> None:
    if shell_of(workspace) != facts["shell"]:
        kept = {name: facts[name] for name in ("shell", "choices", "keys", "shown")}  # No key is among them.
        disk.save(_file(workspace), json.dumps(kept).encode())


@asynccontextmanager
async def held(workspace: Workspace, shell: str) -> AsyncIterator[None]:
    """A worker is inside this for as long as it takes the workspace's work."""
    descriptor = await polled(_lock(workspace, shell), 0.01, shared=True)
    try:
        yield
    finally:
        os.close(descriptor)


async def wait_until_released(workspace: Workspace, shell: str) -> None:
    await comes_true(lambda: _is_free(_lock(workspace, shell)), _RELEASE_SECONDS)


def may_adopt(workspace: Workspace, shell: str) -> bool:
    return shell_of(workspace) in (None, shell) or is_settled(workspace.home)


def is_settled(home: Home) -> bool:
    """False while a command holds the engine's lock, because it may be replacing a workspace's own worker."""
    return _is_free(home.folder("engine") / "lock")


def _is_free(lock: Path) -> bool:
    descriptor = try_lock(lock)
    if descriptor is not None:
        os.close(descriptor)
    return descriptor is not None


def assigned_to(workspace: Workspace) -> Facts:
    with suppress(FileNotFoundError, ValueError):
        return dict(json.loads(_file(workspace).read_bytes()))
    return {}


def _file(workspace: Workspace) -> Path:
    return workspace.home.folder("engine", "shells") / workspace.id


def _lock(workspace: Workspace, shell: str) -> Path:
    return workspace.home.lock(f"{workspace.id}.{shell}.served")
