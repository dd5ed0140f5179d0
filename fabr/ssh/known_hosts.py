"""Judging the key that one host offers."""

from contextlib import suppress
from pathlib import Path

import asyncssh

from fabr.core.errors import FabrError
from fabr.ssh.config import HostConfig
from fabr.ssh.errors import HostKey, UnknownHostKey

_USERS_FILES = ("~/.ssh/known_hosts", "~/.ssh/known_hosts2")
_MACHINES_FILES = [Path("/etc/ssh/ssh_known_hosts")]


class KeyCheck(asyncssh.SSHClient):
    def __init__(self, config: HostConfig) -> None:
        alias = config.value("hostkeyalias")
        bare = alias or config.hostname
        self._name = bare if alias or config.port == 22 else f"[{bare}]:{config.port}"
        self._offered: asyncssh.SSHKey | None = None
        self._listed_in: Path | None = None
        self._keys_without_port: list[asyncssh.SSHKey] = []
        self.keys: list[asyncssh.SSHKey] = []
        self.authorities: list[asyncssh.SSHKey] = []
        self.revoked: list[asyncssh.SSHKey] = []
        # A config that throws keys away would turn checking off, so the usual files are used instead.
        self._files = config.files("userknownhostsfile") or [Path(name).expanduser() for name in _USERS_FILES]
        machines_files = config.files("globalknownhostsfile")
        for file in self._files + (_MACHINES_FILES if machines_files is None else machines_files):
            known = _read(file)
            exact, without_port = known.match(self._name, "", None), known.match(bare, "", None)
            self.keys += exact[0]
            self._keys_without_port += without_port[0]
            self.authorities += [*exact[1], *without_port[1]]
            self.revoked += [*exact[2], *without_port[2]]
            if exact[0] or exact[1]:
                self._listed_in = self._listed_in or file

    def validate_host_public_key(self, host: str, addr: str, port: int, key: asyncssh.SSHKey) -> bool:
        """Called for a key that is not among `keys`. Like ssh, it accepts one that is listed without the port."""
        self._offered = key
        return not self.keys and key in self._keys_without_port

    def refusal(self, destination: str) -> FabrError:
        if self.keys or not self._offered:
            file = self._listed_in or self._files[0]
            cause = f"The host key of {self._name} has changed or was revoked, so this may be another machine"
            return FabrError(cause, f"Ask whoever runs it. If the change is expected, remove its line from {file}.")
        algorithm, encoded = self._offered.export_public_key().decode().split()[:2]
        error = UnknownHostKey(f"The host key of {self._name} is unknown", f"Run `fabr source trust {destination}`.")
        error.key = HostKey(self._name, algorithm, self._offered.get_fingerprint(), self._files[0], encoded)
        return error


def _read(file: Path) -> asyncssh.SSHKnownHosts:
    sound_lines = []
    with suppress(FileNotFoundError, NotADirectoryError):
        for line in file.read_text(errors="replace").splitlines():
            with suppress(ValueError):  # As ssh does, pass over a line that is damaged.
                asyncssh.import_known_hosts(line)
                sound_lines.append(line)
    return asyncssh.import_known_hosts("\n".join(sound_lines))
