"""The two failures of a connection that callers tell apart from the rest."""

from dataclasses import dataclass
from pathlib import Path

from fabr.core.errors import FabrError, Unreachable


class Offline(Unreachable):
    """The host cannot be reached just now. It is not an OSError, so it is never taken for a missing file."""


@dataclass(frozen=True)
class HostKey:
    host: str  # As a known-hosts file spells it.
    algorithm: str
    fingerprint: str
    file: Path
    encoded: str


class UnknownHostKey(FabrError):
    key: HostKey


def offline(host: str, reason: object) -> Offline:
    return Offline(f"{host} is offline ({reason})", f"Check the network, and that `ssh {host}` works.")
