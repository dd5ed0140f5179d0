"""Logging in as the SSH config says. Fabr dials jump hosts itself, because asyncssh might not check their keys."""

import asyncio
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import asyncssh

from fabr.core.errors import FabrError
from fabr.ssh.config import HostConfig
from fabr.ssh.errors import offline
from fabr.ssh.known_hosts import KeyCheck

ANSWER_SECONDS = 7
_MOST_JUMPS = 8
_ADDRESS = re.compile(r"(?:ssh://)?(?:(?P<user>.+)@)?(?:\[(?P<literal>.+)\]|(?P<host>[^:]+))(?::(?P<port>\d+))?")
_PLAIN_KEYS = "ssh-ed25519,ecdsa-sha2-nistp256,ecdsa-sha2-nistp384,ecdsa-sha2-nistp521,rsa-sha2-512,rsa-sha2-256"
_FAST_CIPHERS = "^aes128-gcm@openssh.com,aes256-gcm@openssh.com"
_WHATEVER_THE_CONFIG_SAYS: dict[str, Any] = {
    "agent_forwarding": False,
    "x11_forwarding": False,
    "request_pty": False,
    "command": None,
    "x509_trusted_certs": None,
    "x509_trusted_cert_paths": [],
    "keepalive_interval": 2,
    "keepalive_count_max": 2,  # Silence is noticed after three intervals.
}


@dataclass(frozen=True)
class _Hop:
    name: str
    check: KeyCheck
    arguments: dict[str, Any]


async def dial(destination: str, config: Path | None) -> list[asyncssh.SSHClientConnection]:
    """The connections to the jump hosts, and last the one to the destination."""
    connections: list[asyncssh.SSHClientConnection] = []
    try:
        for hop in await asyncio.to_thread(_route, destination, config):
            connections.append(await _log_in(hop, connections[-1] if connections else None, destination))
    except BaseException as error:
        for connection in connections:
            connection.abort()
        if isinstance(error, OSError | ValueError):
            cause = f"The SSH settings for {destination} cannot be used: {error}"
            raise FabrError(cause, f"Correct {config or '~/.ssh/config'}, or the file that it names.") from None
        raise
    return connections


async def _log_in(
    hop: _Hop, tunnel: asyncssh.SSHClientConnection | None, destination: str
) -> asyncssh.SSHClientConnection:
    via = "" if hop.name == destination else f"jump host {hop.name}: "
    try:
        async with asyncio.timeout(ANSWER_SECONDS):
            return await asyncssh.connect(tunnel=tunnel, client_factory=lambda: hop.check, **hop.arguments)
    except asyncssh.HostKeyNotVerifiable:
        raise hop.check.refusal(destination) from None
    except asyncssh.KeyExchangeFailed as error:
        if hop.check.keys and "host key" in error.reason:  # It no longer has a key of the kind that is known.
            raise hop.check.refusal(destination) from None
        raise FabrError(f"The handshake with {hop.name} failed: {error}", "Check its SSH algorithms.") from None
    except (asyncssh.Error, OSError) as error:
        if isinstance(error, asyncssh.PermissionDenied) or "authentication failures" in str(error):
            fix = f"Make `ssh {hop.name}` work without a prompt: check the user, and load the key with `ssh-add`."
            raise FabrError(f"{hop.name} refused the login", fix) from None
        raise offline(destination, via + (str(error) or "no answer")) from None


def _route(name: str, config: Path | None, depth: int = 0) -> list[_Hop]:
    if depth > _MOST_JUMPS:
        raise ValueError("its jump hosts lead in a circle")
    hop, jumps = _hop(name, config)
    if not jumps:
        return [hop]
    first, *others = jumps
    return [*_route(first, config, depth + 1), *(_hop(other, config)[0] for other in others), hop]


def _hop(name: str, config: Path | None) -> tuple[_Hop, list[str]]:
    """The hop, and the jump hosts that the config gives it."""
    parts = found.groupdict() if (found := _ADDRESS.fullmatch(name)) else {"host": name}
    host = parts.get("literal") or parts["host"]
    settings = HostConfig(config, host, parts.get("user"), parts.get("port"))
    check = KeyCheck(settings)
    arguments = _WHATEVER_THE_CONFIG_SAYS | {
        "host": host,
        "port": int(parts["port"]) if parts.get("port") else (),
        "username": parts.get("user") or (),
        "config": [config] if config else (),
        "known_hosts": (check.keys, check.authorities, check.revoked),
    }
    if settings.identity_files:
        arguments |= {"client_keys": _usable_keys(settings), "ignore_encrypted": True}
    if not (check.keys or check.authorities or settings.value("hostkeyalgorithms")):
        arguments["server_host_key_algs"] = _PLAIN_KEYS  # A certificate would give the person no key to trust.
    if not settings.value("ciphers"):
        arguments["encryption_algs"] = _FAST_CIPHERS
    if not settings.is_on("compression"):
        arguments["compression_algs"] = "none,zlib@openssh.com"
    return _Hop(name, check, arguments), settings.jump_hosts


def _usable_keys(settings: HostConfig) -> list[str]:
    """Unlike ssh, asyncssh stops at a key file that is missing."""
    usable = []
    for file in settings.identity_files:
        if file.exists():
            usable.append(str(file))
        elif settings.is_on("identitiesonly") and Path(f"{file}.pub").exists():
            usable.append(f"{file}.pub")  # The public half says which of the agent's keys to use.
    return usable
