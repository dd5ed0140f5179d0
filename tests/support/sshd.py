"""A real OpenSSH server on loopback, behind a link that a test can silence or cut. It uses nothing in ~/.ssh."""

import asyncio
import getpass
import os
import select
import shutil
import socket
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from fabr.home import program_installer


class Cable:
    """A TCP proxy."""

    def __init__(self, target: int) -> None:
        self.connections = 0
        self._target = target
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port: int = self._listener.getsockname()[1]
        self._ends: list[socket.socket] = []
        self._is_cut = False
        self._bytes_left = float("inf")
        threading.Thread(target=self._accept, daemon=True).start()

    @property
    def is_silent(self) -> bool:
        return self._bytes_left <= 0

    def silence(self, after_bytes: int = 0) -> None:
        """Connections stay open, but nothing more gets through."""
        self._bytes_left = after_bytes

    def drop(self) -> None:
        """Ends every connection, and new ones as they come."""
        self._is_cut = True
        while self._ends:
            with suppress(OSError):
                self._ends.pop().shutdown(socket.SHUT_RDWR)

    def restore(self) -> None:
        """What a silence held up is delivered."""
        self._is_cut, self._bytes_left = False, float("inf")

    def close(self) -> None:
        self.drop()
        self.restore()
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                threading.Thread(target=self._carry, args=[self._listener.accept()[0]], daemon=True).start()

    def _carry(self, client: socket.socket) -> None:
        with client, suppress(OSError), socket.create_connection(("127.0.0.1", self._target)) as server:
            self.connections += 1
            self._ends += [client, server]
            for end in (client, server):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while not self._is_cut:
                for end in select.select([client, server], [], [])[0]:
                    while self.is_silent and not self._is_cut:
                        time.sleep(0.01)
                    if self._is_cut or not (data := end.recv(1 << 16)):
                        return
                    self._bytes_left -= len(data)
                    (server if end is client else client).sendall(data)


@dataclass(frozen=True)
class Server:
    config: Path  # Names the server `box` through the cable, and `direct` without it.
    known_hosts: Path
    key: Path  # The one that may log in.
    home: Path  # Where `~` leads.
    port: int
    cable: Cable


@contextmanager
def sshd(*settings: str) -> Iterator[Server]:
    """`settings` are lines for sshd_config, and win over those here."""
    program = _own() or _installed()
    with tempfile.TemporaryDirectory(prefix="fabr-sshd-") as scratch:
        folder = Path(scratch).resolve()
        (folder / "home").mkdir()
        host_key = new_key(folder / "host_key")
        new_key(folder / "key")
        with _listening(program, folder, settings) as port:
            cable = Cable(port)
            (folder / "known_hosts").write_text("".join(f"[127.0.0.1]:{at} {host_key}\n" for at in (port, cable.port)))
            (folder / "config").write_text(_client_config(folder, port, cable.port))
            try:
                yield Server(folder / "config", folder / "known_hosts", folder / "key", folder / "home", port, cable)
            finally:
                cable.close()


def new_key(path: Path) -> str:
    """Returns the public half."""
    import asyncssh

    key = asyncssh.generate_private_key("ssh-ed25519")
    path.touch(0o600)
    key.write_private_key(path)
    key.write_public_key(f"{path}.pub")
    return key.export_public_key().decode().strip()


def _client_config(folder: Path, port: int, cable_port: int) -> str:
    return f"""\
Host box
  Port {cable_port}
Host *
  HostName 127.0.0.1
  Port {port}
  User {getpass.getuser()}
  IdentityFile {folder}/key
  IdentitiesOnly yes
  IdentityAgent none
  UserKnownHostsFile {folder}/known_hosts
  GlobalKnownHostsFile /dev/null
  BatchMode yes
"""


@contextmanager
def _listening(program: Path, folder: Path, settings: tuple[str, ...]) -> Iterator[int]:
    lines = [*settings, f"HostKey {folder}/host_key", f"AuthorizedKeysFile {folder}/key.pub", "PidFile none"]
    lines += ["StrictModes no", "PasswordAuthentication no", "KbdInteractiveAuthentication no", "PermitUserRC no"]
    lines += [f"SetEnv HOME={folder}/home"]
    if not any(line.startswith("Subsystem") for line in settings):
        lines += [f"Subsystem sftp internal-sftp -d {folder}/home"]
    if b"PerSourcePenalties".lower() in program.read_bytes():  # Newer servers shun an address after failed logins.
        lines += ["PerSourcePenalties no"]
    (folder / "sshd_config").write_text("\n".join(lines) + "\n")
    log = folder / "log"
    for _ in range(5):  # Another program may take the port first, or what root's sshd needs may be missing.
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        command = [str(program), "-D", "-e", "-f", f"{folder}/sshd_config", "-o", f"ListenAddress=127.0.0.1:{port}"]
        with log.open("w") as errors, subprocess.Popen(command, stdin=subprocess.DEVNULL, stderr=errors) as process:
            try:
                while process.poll() is None and "Server listening" not in log.read_text():
                    time.sleep(0.01)
                if process.poll() is None:
                    yield port
                    return
            finally:
                process.terminate()
        _provide_for_root(log.read_text())
    raise RuntimeError(f"sshd did not start: {log.read_text()}")


def _provide_for_root(complaint: str) -> None:
    """Run by root, sshd drops to an account and an empty folder of its own, which a system's package would make."""
    if "Privilege separation user sshd does not exist" in complaint:
        no_login = ["--no-create-home", "--home-dir", "/nonexistent", "--shell", "/usr/sbin/nologin"]
        subprocess.run(["useradd", "--system", *no_login, "sshd"], check=False)  # Another test may be first.
    if missing := complaint.partition("Missing privilege separation directory: ")[2].strip():
        Path(missing).mkdir(0o755, parents=True, exist_ok=True)


def client_program(name: str) -> Path:
    return Path(shutil.which(name) or _installed().parents[1] / "bin" / name)


def _own() -> Path | None:
    found = shutil.which("sshd", path=f"{os.environ.get('PATH', '')}:/usr/sbin:/usr/local/sbin")
    return Path(found) if found else None


def _installed() -> Path:
    prefix = program_installer.prefix_of("openssh")
    installing = program_installer.install("openssh", prefix, lambda: None, "Install an OpenSSH server.")
    with ThreadPoolExecutor() as pool:  # The caller may be inside an event loop.
        pool.submit(asyncio.run, installing).result()
    return next(path for path in (prefix / "bin/sshd", prefix / "sbin/sshd") if path.exists())
