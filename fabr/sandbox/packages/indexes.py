"""The person's own settings for pip and npm, without any login, as an install is given them."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from fabr.core import hosts
from fabr.core.hosts import Host
from fabr.sandbox.machine import Machine
from fabr.sandbox.packages.manifests import Install

# pip does not say what its default is. That index keeps its files on a second host.
_PIP_HOSTS = [Host("pypi.org"), Host("files.pythonhosted.org")]
# For each of pip's settings, the variables that give it to pip and to uv.
_FROM_PIP = {
    "index-url": ("PIP_INDEX_URL", "UV_DEFAULT_INDEX"),
    "extra-index-url": ("PIP_EXTRA_INDEX_URL", "UV_EXTRA_INDEX_URL"),
    "trusted-host": ("PIP_TRUSTED_HOST",),
}
# Besides the registries, those that decide what is installed and how it is written down.
_FROM_NPM = (
    *("legacy-peer-deps", "save-exact", "save-prefix", "package-lock", "lockfile-version", "install-strategy"),
    *("ignore-scripts", "engine-strict", "omit-lockfile-registry-resolved", "before", "min-release-age"),
)
_CERTIFICATE_VARIABLES = ("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "NODE_EXTRA_CA_CERTS")
_CERTIFICATE = re.compile(r"-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----")


@dataclass
class Indexes:
    hosts: list[Host] = field(default_factory=list)
    environment: dict[str, str] = field(default_factory=dict)
    files: dict[str, str] = field(default_factory=dict)  # The text of the file that each of these variables must name.
    with_logins: list[Path] = field(default_factory=list)  # Files of settings that may lie in a system folder.


def indexes_for(install: Install, machine: Machine, project: Path) -> Indexes:
    """`project` is the real folder in which the install starts. It blocks."""
    found = Indexes()
    for variable in _CERTIFICATE_VARIABLES:
        _trust(found, variable, os.environ.get(variable))
    if install.is_for_python:
        _add_pip(found, install)
    if install.is_for_node:
        _add_npm(found, install, machine.programs.get("npm"), project)
    return found


def _add_pip(found: Indexes, install: Install) -> None:
    settings = _pip_settings()
    for name, variables in _FROM_PIP.items():
        if name in settings:
            found.environment |= dict.fromkeys(variables, _without_logins(settings[name]))
    for variable in ("PIP_CERT", "REQUESTS_CA_BUNDLE"):  # In an old pip, the second wins.
        _trust(found, variable, settings.get("cert"))
    if not install.names_python_index:
        index = hosts.in_urls(settings.get("index-url", ""))
        found.hosts += _PIP_HOSTS if index in ([], _PIP_HOSTS[:1]) else index
    found.hosts += hosts.in_urls(settings.get("extra-index-url", ""))


def _pip_settings() -> dict[str, str]:
    """Fabr's own Python may have come without pip."""
    listing = _said([sys.executable, "-I", "-m", "pip", "config", "list"], Path("/"))
    if listing is None and (pip := shutil.which("pip3") or shutil.which("pip")):
        listing = _said([pip, "config", "list"], Path("/"))
    settings = {}
    for section in ("global", "install", ":env:"):  # A later one wins.
        for name, value in re.findall(rf"^{section}\.([\w-]+)=(.*)$", listing or "", re.MULTILINE):
            settings[name] = ast.literal_eval(value)
    return settings


def _add_npm(found: Indexes, install: Install, npm: Path | None, project: Path) -> None:
    """npm reads the project's .npmrc too, and itself leaves tokens out of what it lists."""
    words = [str(npm), "config", "list", "--json", "--workspaces=false", "--logs-max=0", "--no-update-notifier"]
    settings = json.loads((npm and _said(words, project)) or "{}")
    registries = {name: _without_logins(url) for name, url in settings.items() if re.fullmatch("(@.+:)?registry", name)}
    kept = registries | {name: settings[name] for name in _FROM_NPM if settings.get(name) is not None}
    found.files["NPM_CONFIG_USERCONFIG"] = "".join(f"{name}={json.dumps(value)}\n" for name, value in kept.items())
    found.files["NPM_CONFIG_GLOBALCONFIG"] = ""
    found.with_logins += [Path(settings["globalconfig"])] if settings else []
    _trust(found, "NPM_CONFIG_CAFILE", settings.get("cafile"))
    for name, url in registries.items():
        if name != "registry" or not install.names_node_index:
            found.hosts += hosts.in_urls(url)


def _said(words: list[str], folder: Path) -> str | None:
    """The program gets no keys, because an .npmrc can put any variable into an address."""
    wanted = ("HOME", "PATH", "PIP_", "NPM_CONFIG_", "XDG_CONFIG_")
    environment = {name: value for name, value in os.environ.items() if name.upper().startswith(wanted)}
    with suppress(OSError, subprocess.SubprocessError):
        return subprocess.run(
            words,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            cwd=folder,
            env=environment,
            timeout=60,
            check=True,
        ).stdout
    return None


def _without_logins(urls: str) -> str:
    return " ".join(re.sub(r"://[^/\s]*@", "://", urls).split())


def _trust(found: Indexes, variable: str, path: str | None) -> None:
    if path and (certificates := _certificates_in(Path(path).expanduser())):
        found.files[variable] = certificates


def _certificates_in(file: Path) -> str:
    """Without all else, because such a file may hold a private key too."""
    with suppress(OSError):
        return "".join(f"{certificate}\n" for certificate in _CERTIFICATE.findall(file.read_text(errors="replace")))
    return ""
