"""Which workers serve which workspace.

One worker serves them all, unless they are used from shells whose settings differ. A process has only one
environment, and one workspace's files must not go to the model that was chosen for another. So each workspace is
assigned a digest of its shell's variables, and keeps to the workers that have those for as long as one runs.
"""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from fabr.engine.processes import Process, comes_true
from fabr.home.home import Home
from fabr.system import disk
from fabr.system.locks import polled, try_lock
from fabr.workspace.workspace import Workspace

_RELEASE_SECONDS = 30


def serving(workspace: Workspace, workers: list[Process], supervisors: list[Process]) -> list[Process]:
    """A supervisor stands in for its worker, so that no other takes its workspaces during a restart."""
    older = [worker for worker in workers if worker.facts.get("workspace") == workspace.id]
    if any(worker.facts["background"] for worker in older):
        return older  # An older Fabr's worker, which is left running because it has a key that the others lack.
    current = [worker for worker in workers if "shell" in worker.facts]
    shells = {
        one.facts["shell"] for one in (*current, *supervisors) if one.facts["background"] and "shell" in one.facts
    }
    assigned = shell_of(workspace)
    found = older
    for worker in current:
        if assigned in shells:
            serves = worker.facts["shell"] == assigned or worker.facts.get("started_in") == workspace.id
        else:
            serves = not worker.facts["background"] or worker.facts["shell"] == min(shells)
        if serves:
            found.append(worker)
    return found


def shell_of(workspace: Workspace) -> str | None:
    with suppress(FileNotFoundError):
        return (_folder(workspace.home) / workspace.id).read_text()
    return None


def shells_in_use(home: Home) -> set[str]:
    return {file.read_text() for file in _folder(home).glob("[!.]*")}


def assign(workspace: Workspace, shell: str) -> None:
    if shell_of(workspace) != shell:
        disk.save(_folder(workspace.home) / workspace.id, shell.encode())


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
    """Not while a command holds the engine's lock, because it may be replacing the workspace's own worker."""
    return shell_of(workspace) in (None, shell) or _is_free(workspace.home.folder("engine") / "lock")


def _is_free(lock: Path) -> bool:
    descriptor = try_lock(lock)
    if descriptor is not None:
        os.close(descriptor)
    return descriptor is not None


def _folder(home: Home) -> Path:
    return home.folder("engine", "shells")


def _lock(workspace: Workspace, shell: str) -> Path:
    return workspace.home.lock(f"{workspace.id}.{shell}.served")
