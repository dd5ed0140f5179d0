"""The Temporal program, which is installed from conda-forge on first use and shared by all homes."""

import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import platformdirs

from fabr.core.errors import FabrError
from fabr.core.text import shorten
from fabr.home.locks import locked

VERSION = "1.7.0"


def location() -> Path:
    return platformdirs.user_cache_path("fabr") / f"temporal-{VERSION}" / "bin" / "temporal"


async def installed(say: Callable[[str], None]) -> Path:
    program = location()
    prefix = program.parents[1]
    prefix.parent.mkdir(parents=True, exist_ok=True)
    async with locked(prefix.parent / "install.lock"):
        if not program.exists():
            say(f"Installing Temporal {VERSION} in {prefix.parent}. This is done once, and downloads 48 MB.")
            _install(prefix)
    return program


def _install(prefix: Path) -> None:
    """In a process of its own, so that the installer's native threads never live beside Temporal's."""
    draft = prefix.with_name(f"{prefix.name}.partial")
    shutil.rmtree(draft, ignore_errors=True)
    command = [sys.executable, "-P", "-m", "fabr.engine.conda", f"temporalio-cli=={VERSION}", str(draft)]
    outcome = subprocess.run(command, capture_output=True, text=True, check=False)
    if outcome.returncode:
        cause = f"Temporal could not be installed from conda-forge ({shorten(outcome.stderr, 200)})"
        raise FabrError(cause, "Check the network, or set TEMPORAL_ADDRESS to a server of your own.")
    shutil.rmtree(prefix, ignore_errors=True)
    draft.rename(prefix)
