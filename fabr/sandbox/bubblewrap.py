"""Confines a command with bubblewrap, in namespaces of its own."""

import json
import os
import signal
import socket
import stat
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from fabr.sandbox import layout
from fabr.sandbox.backend import Started, helper, in_memory, launch
from fabr.sandbox.layout import SYSTEM_FOLDERS, Bind, View, within
from fabr.sandbox.syscalls import filter_with_namespaces

_ISOLATION = (
    *("--unshare-all", "--unshare-user", "--disable-userns", "--cap-drop", "ALL", "--uid", "1000", "--gid", "1000"),
    *("--hostname", "sandbox", "--new-session", "--die-with-parent", "--as-pid-1"),
)
_DEVICES = ("null", "zero", "full", "random", "urandom", "tty")
# The first process: when it ends, the kernel ends all others. It waits for a word from us, which proves that we were
# still alive once it was set to die with us. The `exit` keeps the shell from replacing itself with the command.
_FIRST_PROCESS = r'printf "\000"; read -r word || exit; unset word; "$@" </dev/null; exit $?'
_PROXY_PORT = 3128


@dataclass(frozen=True)
class Bubblewrap:
    program: Path
    name = "bubblewrap"
    has_mounts = True
    has_proxy = True

    @contextmanager
    def start(self, command: str, view: View, binds: Sequence[Bind], temporary: Path) -> Iterator[Started]:
        """The calling thread must outlive the sandbox, which dies with it."""
        with ExitStack() as stack:
            info, seccomp = in_memory(b"", stack), in_memory(filter_with_namespaces(), stack)
            texts = layout.made_up_files(1000, 1000, layout.HOME)
            made_up = {in_memory(text.encode(), stack): path for path, text in texts.items()}
            words = [str(self.program), *_arguments(view, binds, temporary)]
            words += [word for number, path in made_up.items() for word in ("--ro-bind-data", str(number), path)]
            words += ["--info-fd", str(info), "--seccomp", str(seccomp), "--remount-ro", "/"]
            words += ["/bin/sh", "-c", _FIRST_PROCESS, "sandbox", *layout.shell_words(command)]
            process = launch(words, [info, seccomp, *made_up], stack)
            first_pid = json.loads(os.pread(info, 1 << 16, 0))["child-pid"]
            stack.callback(_end, process, first_pid)
            if view.proxy:
                stack.enter_context(view.proxy.serving(stack.enter_context(_listener_inside(first_pid))))
            yield Started(process, first_pid, lambda: _processes(first_pid), lambda: _end(process, first_pid))


def _listener_inside(first_pid: int) -> socket.socket:
    """Another program makes it, because one with threads cannot join a user namespace."""
    ours, theirs = socket.socketpair()
    with ours, theirs, ExitStack() as stack:
        launch(helper("listener", first_pid, _PROXY_PORT, theirs.fileno()), [theirs.fileno()], stack)
        return socket.socket(fileno=socket.recv_fds(ours, 16, 1)[1][0])


def _end(process: subprocess.Popen[bytes], first_pid: int) -> None:
    """Bubblewrap itself is left to exit, because it does so only once the kernel has ended all that was inside."""
    if process.poll() is None:
        with suppress(ProcessLookupError):
            os.killpg(first_pid, signal.SIGKILL)  # The whole group, so that forking stops at once.
    process.wait()


def _processes(first_pid: int) -> list[Path]:
    """The sandbox's own /proc lists exactly its processes, however they have detached themselves."""
    try:
        return [path for path in Path(f"/proc/{first_pid}/root/proc").iterdir() if path.name.isdigit()]
    except OSError:  # It is ending.
        return []


def _arguments(view: View, binds: Sequence[Bind], temporary: Path) -> list[str]:
    tmp = temporary / "tmp"
    tmp.mkdir()
    found = [*_ISOLATION, "--proc", "/proc", "--dev", "/dev", *_own_devices(temporary)]
    found += ["--bind", str(tmp), layout.TEMPORARY]
    if any(bind.writable for bind in binds):
        found += ["--bind", str(tmp), "/dev/shm"]  # On disk, where it is counted.
    for folder in filter(Path.exists, SYSTEM_FOLDERS):
        found += _shown(folder)
    for path in layout.system_settings(view):
        found += ["--ro-bind-try", str(path), str(path)]
    exposed = {path for path in view.private if within(path, SYSTEM_FOLDERS) and path.is_dir()}
    covered = [str(path) for path in exposed if not within(path.parent, exposed)]
    for cover in covered:
        found += ["--tmpfs", cover]
    for path in view.installs:
        found += _shown(path)
    for path, inside in view.moved.items():
        found += ["--ro-bind", str(path), inside]
    for path, target in view.links.items():
        found += ["--symlink", target, str(path)]
    for bind in binds:
        found += ["--bind" if bind.writable else "--ro-bind", str(bind.outside), bind.inside, *_covers(bind, temporary)]
    for name, value in layout.environment(view, _PROXY_PORT).items():
        found += ["--setenv", name, value]
    for mount in (*covered, "/proc", "/dev"):
        found += ["--remount-ro", mount]
    return [*found, "--chdir", binds[0].inside if binds else layout.TEMPORARY]


def _covers(bind: Bind, temporary: Path) -> list[str]:
    """A link is left as it is, because a mount would cover its target."""
    found = []
    for path in bind.hidden:
        real = bind.outside / path
        if real.is_symlink() or not real.exists():
            continue
        if real.is_dir():
            (cover := temporary / "no-folder").mkdir(exist_ok=True)
        else:
            (cover := temporary / "no-file").touch(0)
        found += ["--ro-bind", str(cover), f"{bind.inside}/{path}"]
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
