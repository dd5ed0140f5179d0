"""What a command gets, whichever back end confines it."""

import os
import socket
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Protocol

WORKING_FOLDER = "/work"
SOURCES = "/sources"
SKILLS = "/skills"
HOME = "/scratch"
TEMPORARY = "/tmp"
SYSTEM_PATH = ("/usr/local/bin", "/usr/bin", "/bin", "/usr/local/sbin", "/usr/sbin", "/sbin")
SYSTEM_FOLDERS = tuple(map(Path, ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc/alternatives")))

_FROM_ETC = (
    *("ld.so.cache", "ld.so.conf*", "localtime", "os-release", "mime.types", "protocols", "services", "magic"),
    *("fonts", "terminfo", "ssl/certs", "ssl/openssl.cnf", "java*", "python3*", "perl", "R", "texmf", "ImageMagick*"),
)
_CERTIFICATES = ("ca-certificates", "pki/tls/certs", "pki/ca-trust", "ssl/cert.pem")


class Gateway(Protocol):
    """What a back end needs of a proxy."""

    def serving(self, listener: socket.socket) -> AbstractContextManager[object]: ...

    def environment(self, port: int) -> Mapping[str, str]:
        """The variables that lead programs to it, on that port of the loopback address."""


@dataclass(frozen=True)
class View:
    """What a sandbox shows of this machine, besides the system folders."""

    installs: Sequence[Path] = ()  # Each is seen at its own path, and a link as a link.
    private: Sequence[Path] = ()  # Covered up where they lie in a system folder.
    environment: Mapping[str, str] = field(default_factory=dict)
    proxy: Gateway | None = None  # With one, it is all that a command can connect to.
    links: Mapping[Path, str] = field(default_factory=dict)  # Made-up links, if the back end `has_mounts`.
    moved: Mapping[Path, str] = field(default_factory=dict)  # Installs seen at another path, likewise.
    clock: Callable[[], float] = time.monotonic  # The time limit goes by it.


@dataclass(frozen=True)
class Bind:
    """A file or folder that a command gets. One that lies inside another comes after it, and needs a mount point there.

    A back end without mounts shows it at another path than `inside`. So a command must find it from its working folder,
    or through a variable of the environment, where such paths are translated."""

    outside: Path
    inside: str
    writable: bool = False
    hidden: Sequence[str] = ()  # Paths from `outside` that cannot be read. Only for a read-only bind.
    unread: Sequence[str] = ()  # Without mounts, more such paths, whose names stay in their folders' lists.


class SkillFile(NamedTuple):
    data: bytes
    is_program: bool


def within(path: Path, folders: Iterable[Path]) -> bool:
    return any(map(path.is_relative_to, folders))


def path_of(view: View) -> str:
    return view.environment.get("PATH", ":".join(SYSTEM_PATH))


def system_settings(view: View) -> list[Path]:
    """The parts of /etc that programs need, and that hold no secret."""
    patterns = _FROM_ETC + _CERTIFICATES if view.proxy else _FROM_ETC
    return [path for pattern in patterns for path in Path("/etc").glob(pattern)]


def made_up_files(user: int, group: int, home: str) -> dict[str, str]:
    return {
        "/etc/passwd": f"fabr:x:{user}:{group}::{home}:/bin/sh\n",
        "/etc/group": f"fabr:x:{group}:\n",
        "/etc/hosts": "127.0.0.1 localhost sandbox\n::1 localhost\n",
    }


def environment(view: View, proxy_port: int) -> dict[str, str]:
    zone = os.environ.get("TZ") or os.path.realpath("/etc/localtime").partition("zoneinfo/")[2] or ":/etc/localtime"
    found = {"PATH": ":".join(SYSTEM_PATH), "LANG": "C.UTF-8", "TZ": zone, "TERM": "dumb"}
    found |= {"HOME": TEMPORARY, "TMPDIR": TEMPORARY, "SOURCES": SOURCES}
    if view.proxy:
        found |= view.proxy.environment(proxy_port)
    return {**found, **view.environment}


def shell_words(command: str) -> list[str]:
    return ["/bin/bash" if Path("/bin/bash").exists() else "/bin/sh", "-c", "--", command]
