"""The engine's processes. Each holds a lock on a file of its own for as long as it lives.

A lock, unlike a process id, cannot be mistaken for another's, and is seen from inside a container too.
"""

import asyncio
import json
import os
import secrets
import signal
import subprocess
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fabr.home.locks import try_lock

_PATIENCE_SECONDS = 3  # Being killed loses nothing.
_LOG_BYTES = 5_000_000


@dataclass(frozen=True)
class Process:
    file: Path
    facts: dict[str, Any]

    @property
    def pid(self) -> int:
        return int(self.facts["pid"])

    @property
    def is_ours(self) -> bool:
        """Whether Fabr started it in the background, where its id means the same process as it does here."""
        return bool(self.facts["background"] and self.facts["namespace"] == _pid_namespace())

    @property
    def is_alive(self) -> bool:
        descriptor = try_lock(self.file, shared=True)
        if descriptor is None:
            return True
        os.close(descriptor)
        self.file.unlink(missing_ok=True)
        return False

    async def stop(self) -> None:
        for how in (signal.SIGTERM, signal.SIGKILL):
            if self.is_alive:
                with suppress(ProcessLookupError):
                    os.killpg(self.pid, how)
            deadline = time.monotonic() + _PATIENCE_SECONDS
            while self.is_alive and time.monotonic() < deadline:
                await asyncio.sleep(0.02)


def living(folder: Path) -> list[Process]:
    found = []
    for file in sorted(folder.glob("*.json")):
        with suppress(FileNotFoundError, json.JSONDecodeError):
            found.append(Process(file, json.loads(file.read_text())))
    return [process for process in found if process.is_alive]


def register_self(folder: Path, facts: Mapping[str, Any]) -> None:
    draft, _held_until_exit = _seat(folder)
    _publish(draft, {**facts, "pid": os.getpid(), "background": False})


def launch(
    folder: Path, command: Sequence[str], log: Path, facts: Mapping[str, Any], env: Mapping[str, str]
) -> Process:
    """Starts a process that outlives this one and its terminal. It inherits its lock, so it counts at once."""
    if log.exists() and log.stat().st_size > _LOG_BYTES:
        log.replace(log.with_suffix(".old.log"))
    draft, lock = _seat(folder)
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


def _seat(folder: Path) -> tuple[Path, int]:
    draft = folder / f"{secrets.token_hex(8)}.starting"
    lock = try_lock(draft)
    assert lock is not None
    return draft, lock


def _publish(draft: Path, facts: dict[str, Any]) -> Process:
    facts["namespace"] = _pid_namespace()
    draft.write_text(json.dumps(facts))
    return Process(draft.rename(draft.with_suffix(".json")), facts)


def _pid_namespace() -> str:
    link = Path("/proc/self/ns/pid")
    return str(link.readlink()) if link.is_symlink() else ""
