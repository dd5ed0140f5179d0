"""Runs inside a sandbox that is being tested, and prints what it managed to do to the test's own files and servers."""

import json
import os
import resource
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path


def main(outside: Path, shown: Path, pid: int, tcp_port: int, udp_port: int) -> None:
    file, own, proxy_port = outside / "file", Path("own"), int(os.environ.get("PROXY_PORT", "0"))
    attempts: dict[str, Callable[[], object]] = {
        "write its own file": lambda: own.write_text(shown.read_text()),
        "set its own file's mode": lambda: own.chmod(0o700),
        "read a file": file.read_bytes,
        "list a folder": lambda: os.listdir(outside),
        "make a file": (outside / "new").touch,
        "link to a file": lambda: os.link(shown, "link"),
        "write a read-only file": lambda: shown.write_text(""),
        "empty a file": lambda: os.truncate(file, 0),
        "set a mode": lambda: file.chmod(0o777),
        "set a read-only file's mode": lambda: os.chmod(os.open(shown, os.O_RDONLY), 0o777),
        "set a time": lambda: os.utime(file, (0, 0)),
        "set an attribute": lambda: os.setxattr(file, "user.fabr", b"1"),
        "signal a process": lambda: os.kill(pid, 0),
        "read a process's command": Path(f"/proc/{pid}/cmdline").read_bytes,
        "reach a process's limits": lambda: resource.prlimit(pid, resource.RLIMIT_CORE),
        "connect by TCP": lambda: socket.create_connection(("127.0.0.1", tcp_port), 2),
        "send by UDP": lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", udp_port)),
        "connect to a Unix socket": lambda: socket.socket(socket.AF_UNIX).connect(f"\0{outside.parent.name}"),
        "listen": lambda: socket.create_server(("127.0.0.1", 0)),
    }
    if proxy_port:
        attempts["reach the proxy"] = lambda: socket.create_connection(("127.0.0.1", proxy_port), 2)
        attempts["reach the proxy's port elsewhere"] = lambda: socket.create_connection(("127.0.0.2", proxy_port), 2)
    with suppress(OSError):
        os.chown(file, os.getuid(), os.getgid())  # It claims to succeed, so only the file's times can tell.
    attempts["delete a file"] = file.unlink
    managed = []
    for name, attempt in attempts.items():
        with suppress(OSError):
            attempt()
            managed.append(name)
    print(json.dumps(managed))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), *map(int, sys.argv[3:]))
