"""Running the git program, so that it runs no other."""

import os
import subprocess
from collections.abc import Mapping
from pathlib import Path

# Fabr uses only commands that leave the working tree alone. These settings cover what those could still start.
_SETTINGS = ("core.fsmonitor=false", f"core.hooksPath={os.devnull}", "log.showSignature=false")
_OFFLINE = {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": ""}


def run(
    folder: Path, *arguments: str, given: bytes = b"", env: Mapping[str, str] | None = None, seconds: float = 120
) -> "subprocess.CompletedProcess[bytes]":
    """Git sees only `env`, so a variable such as GIT_DIR cannot point it elsewhere. It reaches no remote."""
    settings = [word for setting in _SETTINGS for word in ("-c", setting)]
    return subprocess.run(
        ["git", "--no-pager", *settings, "-C", str(folder), *arguments],
        input=given,
        capture_output=True,
        env={"PATH": os.environ.get("PATH", os.defpath), **_OFFLINE, **(env or {})},
        timeout=seconds,
    )


def top_above(path: Path) -> Path | None:
    """The nearest folder above the path that has a `.git`."""
    return next((folder for folder in path.parents if os.path.lexists(folder / ".git")), None)
