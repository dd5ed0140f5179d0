"""The engine's processes. Each holds a lock on a file of its own for as long as it lives.

A lock, unlike a process id, cannot be mistaken for another's, and is seen from inside a container too.
"""

import asyncio
import json
import math
import os
import secrets
import signal
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fabr.core import limits
from fabr.home import leftovers
from fabr.home.home import Home
from fabr.system.locks import try_lock

Facts = dict[str, Any]

_PATIENCE_SECONDS = 30  # A process that has neither ended nor stepped aside by then is taken to be hung.
_KILL_SECONDS = 3


@dataclass(frozen=True)
class Process:
    file: Path
    facts: Facts

    @property
    def pid(self) -> int:
        return int(self.facts["pid"])

    @property
    def is_ours(self) -> bool:
        """Whether Fabr started it in the background, and not in another container, where process ids differ."""
        return bool(self.facts["background"] and self.facts["namespace"] == _pid_namespace())

    @property
    def is_this_one(self) -> bool:
        return self.pid == os.getpid() and self.facts["namespace"] == _pid_namespace()

    @property
    def is_alive(self) -> bool:
        descriptor = try_lock(self.file, shared=True)
        if descriptor is None:
            return True
        os.close(descriptor)
        self.file.unlink(missing_ok=True)
        return False

    def ask_to_stop(self) -> None:
        """Its children get no signal, because they may be doing work that it wants to finish."""
        if self.is_alive:
            with suppress(ProcessLookupError):
                os.kill(self.pid, signal.SIGTERM)

    async def stop(self, patience_seconds: float = _PATIENCE_SECONDS) -> None:
        """Returns once it has ended, or has stepped aside to finish its work."""
        self.ask_to_stop()
        if not await comes_true(lambda: not self.is_alive, patience_seconds):
            with suppress(ProcessLookupError):
                os.killpg(self.pid, signal.SIGKILL)
            await comes_true(lambda: not self.is_alive, _KILL_SECONDS)


async def comes_true(condition: Callable[[], bool], seconds: float = math.inf) -> bool:
    """Waits for something that sends no event. False if the time runs out first."""
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        await asyncio.sleep(0.02)
    return True


def living(folder: Path) -> list[Process]:
    found = []
    for file in sorted(folder.glob("*.json")):
        with suppress(FileNotFoundError, json.JSONDecodeError):
            found.append(Process(file, json.loads(file.read_text())))
    return [process for process in found if process.is_alive]


def register_self(folder: Path, facts: Mapping[str, Any]) -> None:
    draft, _held_until_exit = _new_locked_file(folder)
    _publish(draft, {**facts, "pid": os.getpid(), "background": False})


def draining(home: Home) -> list[Process]:
    """Our processes that take no new work, and end once they have finished what they began."""
    return [process for process in living(home.folder("engine", "draining")) if process.is_ours]


def step_aside(home: Home, role: str) -> None:
    """Moves this process from its role to `draining`, so that another can take its place at once."""
    for process in living(home.folder("engine", role)):
        if process.is_this_one:
            process.file.rename(home.folder("engine", "draining") / process.file.name)  # Its lock goes with it.
            signal.alarm(limits.DRAIN_SECONDS)  # Nothing handles this signal, so it ends a drain that hangs.


def launch(
    folder: Path, command: Sequence[str], log: Path, facts: Mapping[str, Any], env: Mapping[str, str]
) -> Process:
    """Starts a process that outlives this one and its terminal. It inherits its lock, so it counts at once."""
    leftovers.rotate(log)
    draft, lock = _new_locked_file(folder)
    try:
        with log.open("ab") as output:
            child = subprocess.Popen(
                command,
                cwd=folder,
                env=env,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                pass_fds=[lock],
                start_new_session=True,
            )
        return _publish(draft, {**facts, "pid": child.pid, "background": True})
    finally:
        os.close(lock)


def _new_locked_file(folder: Path) -> tuple[Path, int]:
    draft = folder / f"{secrets.token_hex(8)}.starting"
    lock = try_lock(draft)
    assert lock is not None
    return draft, lock


def _publish(draft: Path, facts: Facts) -> Process:
    facts["namespace"] = _pid_namespace()
    draft.write_text(json.dumps(facts))
    return Process(draft.rename(draft.with_suffix(".json")), facts)


def _pid_namespace() -> str:
    link = Path("/proc/self/ns/pid")
    return str(link.readlink()) if link.is_symlink() else ""
