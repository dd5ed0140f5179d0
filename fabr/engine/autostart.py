"""Starting a workspace's engine when the person logs in: a systemd user unit, or a launchd agent."""

import os
import plistlib
import sys
from pathlib import Path

import platformdirs

from fabr.core import limits
from fabr.core.errors import FabrError
from fabr.core.text import printable
from fabr.workspace.workspace import Workspace

_UNIT = """[Unit]
Description=Fabr

[Service]
Type=oneshot
RemainAfterExit=yes
TimeoutStartSec=600
{environment}
ExecStart={command} up
ExecStop={command} down
TimeoutStopSec={stop_seconds}

[Install]
WantedBy=default.target
"""


def install(workspace: Workspace) -> Path:
    """The service's file holds no API key. The engine reads that from the settings file."""
    command = [sys.executable, "-P", "-m", "fabr", "-C", str(workspace.root)]
    environment = {"FABR_HOME": str(workspace.home.path), "PATH": os.environ.get("PATH", os.defpath)}
    if any(printable(text) != text or "\n" in text for text in (*command, *environment.values())):
        raise FabrError("A path that the service needs holds a control character", "Rename that folder.")
    file, *links = _files(workspace)
    file.parent.mkdir(parents=True, exist_ok=True)
    if sys.platform == "darwin":
        agent = {"Label": file.stem, "ProgramArguments": [*command, "up"], "EnvironmentVariables": environment}
        file.write_bytes(plistlib.dumps(agent | {"RunAtLoad": True, "AbandonProcessGroup": True}))
    else:
        settings = "\n".join(f"Environment={_quoted(f'{name}={value}')}" for name, value in environment.items())
        program = " ".join(_quoted(word).replace("$", "$$") for word in command)
        unit = _UNIT.format(environment=settings, command=program, stop_seconds=limits.DRAIN_SECONDS)
        file.write_text(unit, encoding="utf-8")
    for link in links:  # What `systemctl --user enable` would make.
        link.parent.mkdir(exist_ok=True)
        link.unlink(missing_ok=True)
        link.symlink_to(file)
    return file


def remove(workspace: Workspace) -> None:
    for file in _files(workspace):
        file.unlink(missing_ok=True)


def _files(workspace: Workspace) -> list[Path]:
    if sys.platform == "darwin":
        return [Path.home() / f"Library/LaunchAgents/fabr.{workspace.id}.plist"]
    units, name = platformdirs.user_config_path("systemd") / "user", f"fabr-{workspace.id}.service"
    return [units / name, units / "default.target.wants" / name]


def _quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("%", "%%") + '"'
