"""Plays services of the compose file without Docker: each runs with its own mounts, process ids and seccomp rules."""

import asyncio
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from fabr.home import program_installer
from fabr.sandbox import machine
from tests.support.person import Terminal

REPOSITORY = Path(__file__).parents[2]
# Without root there is no other user to become, so the containers then run as this one from their start.
PERSON = (4321, 4322) if os.geteuid() == 0 else (os.getuid(), os.getgid())
_FOR_DOWNLOADS = re.compile(r"PIP_.*|SSL_CERT_.*|.*_proxy", re.IGNORECASE)


class Stack:
    """A fresh clone, which belongs to PERSON. `addresses` gives what stands in for the names of Docker's network."""

    def __init__(self, folder, addresses):
        self.folder, self.clone, self.addresses = folder, folder / "clone", addresses
        shutil.copytree(REPOSITORY / "deploy", self.clone / "deploy")
        shutil.copy(REPOSITORY / "docker-compose.yml", self.clone)
        give_to(PERSON, self.clone)
        self.bwrap = asyncio.run(machine._bubblewrap())
        self.services = {}

    def configure(self, **variables):
        prefix = program_installer.prefix_of("docker-compose")
        asyncio.run(program_installer.install("docker-compose", prefix, lambda: None, "Check the network."))
        command = [prefix / "bin/docker-compose", "config", "--format", "json"]
        done = subprocess.run(command, cwd=self.clone, env=variables, capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (0, "")
        self.services = json.loads(done.stdout.replace("$$", "$"))["services"]

    def volume(self, name):
        return self.folder / "volumes" / name

    @contextmanager
    def up(self, name):
        with subprocess.Popen(self.command_of(name), env=self._environment(name)) as process:
            try:
                yield process
            finally:
                process.kill()

    def command_of(self, name):
        service = self.services[name]
        words = [*(service.get("entrypoint") or []), *(service.get("command") or [])]
        return [*self.container(name), *(self.addresses.get(word, word) for word in words)]

    def exec(self, name):
        """`docker compose exec NAME fabr`, which has the container's user and folder, but no entrypoint."""
        program = self.folder / f"exec-{name}"
        program.write_text(f'#!/bin/sh\nexec {shlex.join(self.container(name))} fabr "$@"\n')
        program.chmod(0o755)
        return Terminal(self.clone, self._environment(name), program)

    def container(self, name):
        service = self.services[name]
        words = [self.bwrap, "--die-with-parent", "--unshare-pid", "--proc", "/proc", "--dev", "/dev"]
        words += ["--perms", "1777", "--tmpfs", "/tmp"]
        shown = ["/usr", "/etc", "/bin", "/sbin", "/lib", "/lib64", sys.base_prefix, Path(sys.prefix).resolve()]
        for folder in [*shown, REPOSITORY]:
            words += ["--dir", folder, "--ro-bind-try", folder, folder]
        [(script, installed)] = re.findall(r"^COPY (deploy/\S+) (\S+)$", self._dockerfile(), re.MULTILINE)
        words += ["--dir", Path(installed).parent, "--ro-bind", self.clone / script, installed]
        for mount in service["volumes"]:
            source = self.volume(mount["source"]) if mount["type"] == "volume" else Path(mount["source"])
            if not source.exists():
                assert mount.get("bind", {}).get("create_host_path", True)
                source.mkdir(parents=True)  # Docker makes it as root too.
            words += ["--ro-bind" if mount.get("read_only") else "--bind", source, mount["target"]]
        if os.geteuid() == 0:
            words += ["--cap-add", "ALL"]
        words += ["--chdir", service.get("working_dir", "/"), _python(), REPOSITORY / "tests/support/no_namespaces.py"]
        return list(map(str, words))

    def _environment(self, name):
        [line] = re.findall(r"^ENV (.*)$", self._dockerfile(), re.MULTILINE)
        image = dict(pair.split("=") for pair in line.replace("$PATH", f"{_python().parent}:/usr/bin:/bin").split())
        given = {key: value for key, value in self.services[name].get("environment", {}).items() if value is not None}
        network = {key: value for key, value in os.environ.items() if _FOR_DOWNLOADS.fullmatch(key)}
        given = {key: self.addresses.get(value, value) for key, value in given.items()}
        return network | {"PYTHONPATH": str(REPOSITORY)} | image | given

    def _dockerfile(self):
        return (self.clone / "deploy/Dockerfile").read_text()


def give_to(owner, folder):
    for path in (folder, *folder.rglob("*")):
        os.chown(path, *owner)


def owners_in(folder):
    return {(path.lstat().st_uid, path.lstat().st_gid) for path in (folder, *folder.rglob("*"))}


def _python():
    return Path(sys.prefix).resolve() / "bin/python"
