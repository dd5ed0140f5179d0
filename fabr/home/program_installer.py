"""What is installed on first need, in the user's cache folder, which all homes share."""

import asyncio
import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from fabr.core.errors import FabrError
from fabr.core.text import shorten
from fabr.system.locks import polled
from fabr.system.trials import require_working_locks

FINISHED = ".installed"  # Written last. A folder without it is never used, and the next install empties it.
PINS = Path(__file__).with_name("pins")

_STEP_SECONDS = 1_200
# The person's pip settings name their index and proxy, so they are kept, except those that move or refuse an install.
_PIP_SETTINGS = {
    "PIP_USER": "0",
    "PIP_REQUIRE_VIRTUALENV": "0",
    "PIP_REQUIRE_HASHES": "0",
    "PIP_CONSTRAINT": os.devnull,
}


@dataclass(frozen=True)
class Step:
    command: Sequence[str | Path]
    failure: str  # What to say if it fails.
    announce: Callable[[], None] = lambda: None


def prefix_of(name: str) -> Path:
    return platformdirs.user_cache_path("fabr") / name


def is_installed(prefix: Path) -> bool:
    return (prefix / FINISHED).exists()


def pinned_name(name: str) -> str:
    """It changes with the pins, so that a new Fabr never changes what an older worker is using."""
    return f"{name}-{hashlib.sha256((PINS / f'{name}.txt').read_bytes()).hexdigest()[:8]}"


async def install(spec: str, prefix: Path, announce: Callable[[], None], fix: str) -> None:
    """Installs a program from conda-forge."""
    failure = f"{spec} could not be installed from conda-forge"
    await install_by([Step(conda_command(spec, prefix), failure, announce)], prefix, fix)


async def python_packages(name: str, announce: Callable[[], None]) -> Path:
    """A folder with the packages of `pins/NAME.txt`, for a child process of Fabr's own Python to put on its path."""
    folder = prefix_of(f"{pinned_name(name)}-{sys.implementation.cache_tag}")
    command = [sys.executable, *pip_arguments(name), "--target", str(folder)]
    step = Step(command, f"{name} could not be downloaded and installed", announce)
    await install_by([step], folder, "Check the network, and try again.")
    return folder


def conda_command(spec: str, prefix: Path) -> list[str]:
    """It runs in a process of its own, to keep the installer's native threads away from Temporal's."""
    return [sys.executable, "-P", "-m", "fabr.home.conda", spec, str(prefix), str(prefix_of("conda"))]


def pip_arguments(name: str) -> list[str]:
    """Only the pinned wheels are taken, so no package's code runs during the install."""
    exact = ["--no-deps", "--only-binary", ":all:", "--requirement", str(PINS / f"{name}.txt")]
    quiet = ["--quiet", "--no-input", "--disable-pip-version-check", "--no-warn-script-location"]
    return ["-I", "-m", "pip", "install", *exact, *quiet, "--no-cache-dir", "--retries", "2"]


async def install_by(steps: Sequence[Step], prefix: Path, fix: str) -> None:
    """Runs the steps that fill `prefix`, unless it is installed. Those who ask at the same time take turns."""
    if is_installed(prefix):
        return
    prefix_of("").mkdir(parents=True, exist_ok=True)
    require_working_locks(prefix_of(""), "Set XDG_CACHE_HOME to a folder on a local disk.")
    steps[0].announce()
    lock = await polled(prefix_of(f"{prefix.name}.lock"), 0.1)
    try:
        if is_installed(prefix):
            return
        await asyncio.to_thread(shutil.rmtree, prefix, ignore_errors=True)
        for step in steps:
            if step is not steps[0]:
                step.announce()
            await _run(step, lock, fix)
        (prefix / FINISHED).touch()
    finally:
        if not is_installed(prefix):
            shutil.rmtree(prefix, ignore_errors=True)
        os.close(lock)


async def _run(step: Step, lock: int, fix: str) -> None:
    """The child shares the lock, so that if it outlives a killed worker, nobody else writes there until it ends."""
    with subprocess.Popen(
        step.command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        env=os.environ | _PIP_SETTINGS,
        pass_fds=[lock],
    ) as process:
        try:
            _, complaint = await asyncio.to_thread(process.communicate, timeout=_STEP_SECONDS)
        except subprocess.TimeoutExpired:
            raise FabrError(f"{step.failure} in {_STEP_SECONDS // 60} minutes", fix) from None
        finally:
            process.kill()
    if process.returncode:
        last_line = complaint.decode(errors="replace").strip().rpartition("\n")[2].removeprefix("Caused by: ")
        raise FabrError(f"{step.failure} ({shorten(last_line, 200) or 'the installer was stopped'})", fix)
