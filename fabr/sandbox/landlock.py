"""Confines a command with Landlock and seccomp, which need no namespaces and so work in a container."""

import marshal
import os
import socket
import subprocess
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from fabr.sandbox import files, layout, syscalls
from fabr.sandbox.backend import NotStarted, Started, helper, in_memory, launch
from fabr.sandbox.helpers.family import Family
from fabr.sandbox.helpers.kernel import READ, WRITE
from fabr.sandbox.layout import SYSTEM_FOLDERS, Bind, View, within
from fabr.sandbox.places import Places, real

LEAST_VERSION = 6  # That of Linux 6.12, the first that keeps signals inside.
_GIT_SETTINGS = "/etc/gitconfig"
_DEVICES = ("/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom")


@dataclass(frozen=True)
class Landlock:
    has_proxy: bool
    name = "Landlock"
    has_mounts = False

    @contextmanager
    def start(self, command: str, view: View, binds: Sequence[Bind], temporary: Path) -> Iterator[Started]:
        if view.proxy and not self.has_proxy:
            raise NotStarted("This sandbox stays offline, because it cannot be held to the proxy", "Run `fabr doctor`.")
        with ExitStack() as stack:
            port = 0
            if view.proxy:
                listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
                stack.enter_context(view.proxy.serving(listener))
                port = listener.getsockname()[1]
            places = Places(binds, temporary)
            stack.enter_context(places.linked())
            orders = in_memory(marshal.dumps(_orders(command, view, places, temporary, port)), stack)
            process = launch(helper("supervisor", orders), [orders], stack)
            stack.callback(_end, process)
            family = Family(process.pid)
            if not (waiting := list(family.members())):
                raise NotStarted("The sandbox did not start (its first process is not in /proc)", "Run `fabr doctor`.")

            def processes() -> list[Path]:
                return [Path(f"/proc/{pid}") for pid in (process.pid, *family.members())]

            yield Started(process, waiting[0], processes, lambda: _end(process), _threads_on_the_machine())


def _end(supervisor: subprocess.Popen[bytes]) -> None:
    assert supervisor.stdin
    supervisor.stdin.close()
    supervisor.wait()


def _threads_on_the_machine() -> int:
    return int(Path("/proc/loadavg").read_text().split()[3].partition("/")[2])


def _orders(command: str, view: View, places: Places, temporary: Path, proxy_port: int) -> dict[str, object]:
    """All that helpers/supervisor.py is told."""
    grants = _Grants()
    private = [path for path in map(Path.resolve, view.private) if within(path, SYSTEM_FOLDERS)]
    for path in {path.resolve() for path in (*SYSTEM_FOLDERS, *layout.system_settings(view))}:
        grants.add_around(path, private)
    for path in view.installs:
        grants.add_around(real(path), [])  # A link gets nothing, because its target is listed if it may be seen.
    covered = [real(Path(bind.inside)) for bind in places.covers]
    unlisted: dict[str, list[str]] = {}
    for bind in places.shown:
        if not bind.writable:
            closed = (*bind.hidden, *bind.unread)
            grants.add_around(top := real(bind.outside), [*covered, *(top / path for path in closed)])
            for path in (top / path for path in bind.hidden):
                unlisted.setdefault(str(path.parent), []).append(path.name)
    writable = [str(real(bind.outside)) for bind in places.shown if bind.writable]

    variables = layout.environment(view, proxy_port)
    environment = {name: places.translated(value, view.installs) for name, value in variables.items()}
    stand_ins = {str(folder): str(folder) for folder in grants.split}
    stand_ins |= {bind.inside: str(bind.outside) for bind in places.covers if not bind.writable}
    texts = layout.made_up_files(os.getuid(), os.getgid(), environment["HOME"])
    with suppress(OSError):  # Cargo's git library fails unless it can read as many bytes as the file's size says.
        texts[_GIT_SETTINGS] = "\n" * Path(_GIT_SETTINGS).stat().st_size
    for name, text in texts.items():
        (stand_in := temporary / Path(name).name).write_text(text)
        stand_ins[name] = str(stand_in)
    return {
        "words": layout.shell_words(command),
        "environment": environment,
        "folder": str(real(places.shown[0].outside)),
        "grants": dict.fromkeys(grants.readable, READ) | dict.fromkeys([*writable, *_DEVICES], WRITE),
        "writable": writable,
        "stand_ins": stand_ins,
        "unlisted": unlisted,
        "proxy_port": proxy_port,
        "filter": syscalls.filter_without_namespaces(
            asks_for_folders=bool(grants.split), asks_for_names=bool(unlisted)
        ),
        "calls": syscalls.handed_over(),
        "seccomp_call": syscalls.number_of("seccomp"),
    }


class _Grants:
    """Landlock can only allow, so a folder with a hidden path below it is granted entry by entry."""

    def __init__(self) -> None:
        self.readable: list[str] = []
        self.split: list[Path] = []  # The supervisor opens these, because a right to list one reaches all below it.

    def add_around(self, top: Path, hidden: Collection[Path]) -> None:
        if within(top, hidden):
            return
        closed, above = set(hidden), {folder for path in hidden for folder in path.parents}
        pending = [top]
        while pending:
            if (path := pending.pop()) in above and files.is_real_folder(path):
                self.split.append(path)
                with suppress(OSError):
                    pending += [entry for entry in path.iterdir() if entry not in closed]
            else:
                self.readable.append(str(path))
