"""Starting a home's engine when the person logs in: a systemd user unit, or a launchd agent."""

import hashlib
import os
import plistlib
import sys
from pathlib import Path

import platformdirs

from fabr.core import limits
from fabr.core.errors import FabrError
from fabr.core.text import printable
from fabr.home.home import Home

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


def install(home: Home) -> Path:
    """The service's file holds no API key. The engine reads that from the settings file."""
    command = [sys.executable, "-P", "-m", "fabr"]
    environment = {"FABR_HOME": str(home.path), "PATH": os.environ.get("PATH", os.defpath)}
    if any(printable(text) != text or "\n" in text for text in (*command, *environment.values())):
        raise FabrError("A path that the service needs holds a control character", "Rename that folder.")
    remove(home)
    file, *links = _files(_name_of(home))
    file.parent.mkdir(parents=True, exist_ok=True)
    if sys.platform == "darwin":
        agent = {"Label": file.stem, "ProgramArguments": [*command, "up"], "EnvironmentVariables": environment}
        agent["StandardOutPath"] = agent["StandardErrorPath"] = str(home.folder("logs") / "login.log")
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


def remove(home: Home) -> None:
    for name in (_name_of(home), *home.ledger.workspaces.ids()):  # An older Fabr had a service for each workspace.
        for file in _files(name):
            file.unlink(missing_ok=True)


def _name_of(home: Home) -> str:
    return hashlib.sha256(bytes(home.path)).hexdigest()[:8]


def _files(name: str) -> list[Path]:
    if sys.platform == "darwin":
        return [Path.home() / f"Library/LaunchAgents/fabr.{name}.plist"]
    units, unit = platformdirs.user_config_path("systemd") / "user", f"fabr-{name}.service"
    return [units / unit, units / "default.target.wants" / unit]


def _quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("%", "%%") + '"'
