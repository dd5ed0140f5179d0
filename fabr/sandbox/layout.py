"""What the inside of every sandbox looks like, as arguments for bubblewrap."""

import os
import stat
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from fabr.sandbox import files

WORKING_FOLDER = "/work"
SOURCES = "/sources"
HOME = "/scratch"
SYSTEM_PATH = ("/usr/local/bin", "/usr/bin", "/bin", "/usr/local/sbin", "/usr/sbin", "/sbin")
SYSTEM_FOLDERS = tuple(map(Path, ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc/alternatives")))
MADE_UP_FILES = {
    "/etc/passwd": f"fabr:x:1000:1000::{HOME}:/bin/sh\n",
    "/etc/group": "fabr:x:1000:\n",
    "/etc/hosts": "127.0.0.1 localhost sandbox\n::1 localhost\n",
}

_FROM_ETC = (
    *("ld.so.cache", "ld.so.conf*", "localtime", "os-release", "mime.types", "protocols", "services", "magic"),
    *("fonts", "terminfo", "ssl/certs", "ssl/openssl.cnf", "java*", "python3*", "perl", "R", "texmf", "ImageMagick*"),
)
_FROM_ETC_ONLINE = ("resolv.conf", "nsswitch.conf", "ca-certificates", "pki/tls/certs", "pki/ca-trust", "ssl/cert.pem")
_ISOLATION = (
    *("--unshare-all", "--unshare-user", "--disable-userns", "--cap-drop", "ALL", "--uid", "1000", "--gid", "1000"),
    *("--hostname", "sandbox", "--new-session", "--die-with-parent", "--as-pid-1"),
)
_DEVICES = ("null", "zero", "full", "random", "urandom", "tty")


@dataclass(frozen=True)
class View:
    """What a sandbox shows of this machine, besides the system folders."""

    installs: Sequence[Path] = ()  # Each is seen at its own path, and a link as a link.
    private: Sequence[Path] = ()  # Covered up where they lie in a system folder.
    environment: Mapping[str, str] = field(default_factory=dict)
    online: bool = False


@dataclass(frozen=True)
class Bind:
    outside: Path
    inside: str
    writable: bool = False


def within(path: Path, folders: Iterable[Path]) -> bool:
    return any(map(path.is_relative_to, folders))


def arguments(view: View, binds: Sequence[Bind], temporary: Path) -> list[str]:
    """`temporary` is emptied: bubblewrap makes mount points there, and would follow a link that a command left."""
    tmp = files.make_empty(temporary) / "tmp"
    tmp.mkdir()
    found = [*_ISOLATION, "--proc", "/proc", "--dev", "/dev", *_own_devices(temporary), "--bind", str(tmp), "/tmp"]
    from_etc = _FROM_ETC + _FROM_ETC_ONLINE if view.online else _FROM_ETC
    if view.online:
        found.append("--share-net")
    if any(bind.writable for bind in binds):
        found += ["--bind", str(tmp), "/dev/shm"]  # On disk, where it is counted.
    for folder in filter(Path.exists, SYSTEM_FOLDERS):
        found += _shown(folder)
    for path in (path for pattern in from_etc for path in Path("/etc").glob(pattern)):
        found += ["--ro-bind-try", str(path), str(path)]
    exposed = {path for path in view.private if within(path, SYSTEM_FOLDERS) and path.is_dir()}
    covered = [str(path) for path in exposed if not within(path.parent, exposed)]
    for cover in covered:
        found += ["--tmpfs", cover]
    for path in view.installs:
        found += _shown(path)
    for bind in binds:
        found += ["--bind" if bind.writable else "--ro-bind", str(bind.outside), bind.inside]
    for name, value in {**_environment(), **view.environment}.items():
        found += ["--setenv", name, value]
    for mount in (*covered, "/proc", "/dev"):
        found += ["--remount-ro", mount]
    return found


def _shown(path: Path) -> list[str]:
    if path.is_symlink():
        return ["--symlink", str(path.readlink()), str(path)]
    return ["--ro-bind-try", os.path.realpath(path), str(path)]


def _own_devices(folder: Path) -> list[str]:
    """Root owns the machine's devices, and could change their modes even with no capabilities, so it gets copies."""
    found = []
    for name in _DEVICES if os.geteuid() == 0 and not os.statvfs(folder).f_flag & os.ST_NODEV else ():
        with suppress(OSError):
            os.mknod(folder / name, stat.S_IFCHR | 0o600, Path("/dev", name).stat().st_rdev)
            found += ["--dev-bind", str(folder / name), f"/dev/{name}"]
    return found


def _environment() -> dict[str, str]:
    zone = os.environ.get("TZ") or os.path.realpath("/etc/localtime").partition("zoneinfo/")[2] or ":/etc/localtime"
    return {"PATH": ":".join(SYSTEM_PATH), "HOME": "/tmp", "LANG": "C.UTF-8", "TZ": zone, "TERM": "dumb"}
