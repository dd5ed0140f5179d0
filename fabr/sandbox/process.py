"""The life of one bubblewrap process. It blocks, and its thread must outlive the sandbox, which dies with it."""

import json
import os
import resource
import select
import signal
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Event

from fabr.core.errors import FabrError
from fabr.core.text import shorten
from fabr.files.threads import give_up_if
from fabr.sandbox import layout
from fabr.sandbox.layout import Bind, View
from fabr.sandbox.limits import Limits
from fabr.sandbox.output import Output
from fabr.sandbox.syscalls import seccomp_filter
from fabr.sandbox.watchdog import DiskUse, broken_limit

_POLL_SECONDS = 0.025
_START_SECONDS = 60
_READY = b"\0"
# The first process: when it ends, the kernel ends all others. It waits for a word from us, which proves that we were
# still alive once it was set to die with us. The `exit` keeps the shell from replacing itself with the command.
_FIRST_PROCESS = r'printf "\000"; read -r word || exit; unset word; "$@" </dev/null; exit $?'


class NotStarted(FabrError):
    """Bubblewrap could not build the sandbox."""


@dataclass(frozen=True)
class Ended:
    exit_code: int | None  # None if it was stopped.
    stopped: str | None  # Completes "It was stopped at …".
    output: str


@dataclass(frozen=True)
class Jail:
    bwrap: Path
    view: View
    temporary: Path

    def run(self, command: str, binds: Sequence[Bind], limits: Limits, cancelled: Event) -> Ended:
        """Starts in the first of `binds`. Whether it returns or raises, none of the sandbox's processes is left."""
        options = [*layout.arguments(self.view, binds, self.temporary), "--chdir", binds[0].inside if binds else "/tmp"]
        disk = DiskUse([self.temporary, *(bind.outside for bind in binds if bind.writable)])
        output = Output(limits.output)
        with _started([str(self.bwrap), *options], command, self.view.online) as (process, first_pid):
            assert process.stdin and process.stdout
            with _ending(process, first_pid):
                _restrain(first_pid, limits)
                process.stdin.write(b"go\n")
                stopped = _watch(process, first_pid, output, disk, limits, cancelled)
            while _has_output(process, 0) and (rest := process.stdout.read(1 << 16)):
                output.add(rest)
        if not stopped and output.total_bytes > limits.flood:
            stopped = limits.over_output
        if not stopped and disk.growth() > limits.disk:
            stopped = limits.over_disk
        return Ended(None if stopped else process.returncode, stopped, output.text())


@contextmanager
def _started(bwrap: list[str], command: str, online: bool) -> Iterator[tuple[subprocess.Popen[bytes], int]]:
    """Bubblewrap and the id of the sandbox's first process, which is waiting to run the command."""
    with ExitStack() as stack:
        info, seccomp = _in_memory(b"", stack), _in_memory(seccomp_filter(online), stack)
        made_up = {_in_memory(text.encode(), stack): path for path, text in layout.MADE_UP_FILES.items()}
        options = [word for number, path in made_up.items() for word in ("--ro-bind-data", str(number), path)]
        options += ["--info-fd", str(info), "--seccomp", str(seccomp), "--remount-ro", "/"]
        shell = "/bin/bash" if Path("/bin/bash").exists() else "/bin/sh"
        process = subprocess.Popen(
            [*bwrap, *options, "/bin/sh", "-c", _FIRST_PROCESS, "sandbox", shell, "-c", "--", command],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env={},
            cwd="/",
            pass_fds=[info, seccomp, *made_up],
            start_new_session=True,
        )
        stack.enter_context(process)
        _await_ready(process)
        yield process, json.loads(os.pread(info, 1 << 16, 0))["child-pid"]


def _in_memory(data: bytes, stack: ExitStack) -> int:
    descriptor = os.memfd_create("sandbox")
    stack.callback(os.close, descriptor)
    os.pwrite(descriptor, data, 0)
    return descriptor


def _has_output(process: subprocess.Popen[bytes], seconds: float) -> bool:
    assert process.stdout
    waiting = select.poll()  # Not `select`, which fails in a worker with over 1,024 open files.
    waiting.register(process.stdout, select.POLLIN)
    return bool(waiting.poll(1000 * seconds))


def _await_ready(process: subprocess.Popen[bytes]) -> None:
    assert process.stdout
    said = b""
    while _has_output(process, _START_SECONDS) and (data := process.stdout.read(4096)):
        if (said := said + data).endswith(_READY):
            return
    os.killpg(process.pid, signal.SIGKILL)
    reason = shorten(said.decode(errors="replace"), 300) or "it gave no answer"
    raise NotStarted(f"The sandbox did not start ({reason})", "Run `fabr doctor`.")


@contextmanager
def _ending(process: subprocess.Popen[bytes], first_pid: int) -> Iterator[None]:
    """Bubblewrap itself is left to exit, because it does so only once the kernel has ended all that was inside."""
    try:
        yield
    finally:
        if process.poll() is None:
            with suppress(ProcessLookupError):
                os.killpg(first_pid, signal.SIGKILL)  # The whole group, so that forking stops at once.
        process.wait()


def _restrain(pid: int, limits: Limits) -> None:
    """Sets the limits that the kernel enforces between two checks by the watchdog."""
    ceilings = {resource.RLIMIT_CORE: 0, resource.RLIMIT_FSIZE: limits.disk, resource.RLIMIT_NPROC: 2 * limits.threads}
    for kind, ceiling in ceilings.items():
        inherited = resource.getrlimit(kind)[1]
        lowest = ceiling if inherited == resource.RLIM_INFINITY else min(ceiling, inherited)
        resource.prlimit(pid, kind, (lowest, lowest))
    with suppress(OSError):
        Path(f"/proc/{pid}/oom_score_adj").write_text("1000")  # If memory runs out, the command goes first.


def _watch(
    process: subprocess.Popen[bytes], first_pid: int, output: Output, disk: DiskUse, limits: Limits, cancelled: Event
) -> str | None:
    """Waits until the command ends or breaks a limit. Returns that limit, if any."""
    assert process.stdout
    started = looked = time.monotonic()
    while process.poll() is None:
        give_up_if(cancelled)
        if _has_output(process, _POLL_SECONDS):
            output.add(data := process.stdout.read(1 << 16))
            if not data:
                with suppress(subprocess.TimeoutExpired):
                    process.wait(_POLL_SECONDS)
                    return None
        if output.total_bytes > limits.flood:
            return limits.over_output
        if time.monotonic() - started > limits.seconds:
            return limits.over_time
        if time.monotonic() - looked >= _POLL_SECONDS:
            if broken := broken_limit(first_pid, disk, limits):
                return broken
            looked = time.monotonic()
    return None
