"""Programs that are installed from conda-forge on first use, in the user's cache folder, which all homes share."""

import asyncio
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import platformdirs

from fabr.core.errors import FabrError
from fabr.core.text import shorten
from fabr.system.locks import locked


def prefix_of(name: str) -> Path:
    return platformdirs.user_cache_path("fabr") / name


async def install(spec: str, prefix: Path, announce: Callable[[], None], fix: str) -> None:
    """It runs in a process of its own, to keep the installer's native threads away from Temporal's."""
    prefix.parent.mkdir(parents=True, exist_ok=True)
    finished = prefix / ".installed"
    async with locked(prefix.parent / "install.lock", poll_seconds=0.1):
        if finished.exists():
            return
        announce()
        shutil.rmtree(prefix, ignore_errors=True)
        command = [sys.executable, "-P", "-m", "fabr.home.conda", spec, str(prefix)]
        outcome = await asyncio.to_thread(subprocess.run, command, capture_output=True, text=True, check=False)
        if outcome.returncode:
            raise FabrError(f"{spec} could not be installed from conda-forge ({shorten(outcome.stderr, 200)})", fix)
        finished.touch()
