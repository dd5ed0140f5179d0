"""The programs that Fabr is measured against, installed on first use in the user's cache folder."""

import shutil
import subprocess
import sys
from pathlib import Path

from fabr.home import program_installer

PEERS = Path(__file__).with_name("peers")

_BACKLOG = "backlog.md@1.52.0"


async def ripgrep() -> str:
    return await _program("rg", "ripgrep")


async def rsync() -> str:
    return await _program("rsync", "rsync")


async def sqlite() -> str:
    return await _program("sqlite3", "sqlite")


async def _program(name: str, package: str) -> str:
    if not (found := shutil.which(name)):
        await program_installer.install(
            package, prefix := program_installer.prefix_of(package), lambda: None, f"Install {package}."
        )
    return found or str(prefix / "bin" / name)


def python_with_peers() -> Path:
    if not (python := program_installer.prefix_of("peers") / "bin/python").exists():
        subprocess.run([sys.executable, "-m", "venv", python.parents[1]], check=True)
    subprocess.run([python, "-m", "pip", "install", "-qq", "-r", PEERS / "requirements.txt"], check=True)
    return python


def backlog() -> Path:
    """Its own program, without the launcher that would add Node's start to its time."""
    npm, prefix = Path(__file__).parents[1] / "frontend/npm.py", program_installer.prefix_of("backlog")
    subprocess.run([sys.executable, npm, "install", "--silent", "--prefix", prefix, _BACKLOG], check=True)
    return next(prefix.glob("node_modules/backlog.md-*/backlog"))
