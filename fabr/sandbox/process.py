"""The life of one sandbox, under any back end. It blocks."""

import resource
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Event

from fabr.files.threads import give_up_if
from fabr.sandbox import files
from fabr.sandbox.backend import Backend, Started, has_output
from fabr.sandbox.layout import Bind, View
from fabr.sandbox.limits import Limits
from fabr.sandbox.output import Output
from fabr.sandbox.watchdog import DiskUse, broken_limit

_POLL_SECONDS = 0.025


@dataclass(frozen=True)
class Ended:
    exit_code: int | None  # None if it was stopped.
    stopped: str | None  # Completes "It was stopped at …".
    output: str


@dataclass(frozen=True)
class Jail:
    backend: Backend
    view: View
    temporary: Path

    def run(self, command: str, binds: Sequence[Bind], limits: Limits, cancelled: Event) -> Ended:
        """Starts in the first of `binds`. Whether it returns or raises, none of the sandbox's processes is left."""
        files.make_empty(self.temporary)  # A back end makes files there, and would follow a link that a command left.
        written = [bind.outside for bind in binds if bind.writable]
        output = Output(limits.output)
        with self.backend.start(command, self.view, binds, self.temporary) as started:
            process, disk = started.process, DiskUse([self.temporary, *written])
            assert process.stdin and process.stdout
            _restrain(started, limits)
            process.stdin.write(b"go\n")
            stopped = _watch(started, output, disk, limits, self.view.clock, cancelled)
            started.end()
            while has_output(process, 0) and (rest := process.stdout.read(1 << 16)):
                output.add(rest)
        if not stopped and output.total_bytes > limits.flood:
            stopped = limits.over_output
        if not stopped and disk.growth() > limits.disk:
            stopped = limits.over_disk
        return Ended(None if stopped else process.returncode, stopped, output.text())


def _restrain(started: Started, limits: Limits) -> None:
    """Sets the limits that the kernel enforces between two checks by the watchdog."""
    pid, threads = started.first_pid, 2 * limits.threads + started.other_threads
    ceilings = {resource.RLIMIT_CORE: 0, resource.RLIMIT_FSIZE: limits.disk, resource.RLIMIT_NPROC: threads}
    for kind, ceiling in ceilings.items():
        inherited = resource.getrlimit(kind)[1]
        lowest = ceiling if inherited == resource.RLIM_INFINITY else min(ceiling, inherited)
        resource.prlimit(pid, kind, (lowest, lowest))
    with suppress(OSError):
        Path(f"/proc/{pid}/oom_score_adj").write_text("1000")  # If memory runs out, the command goes first.


def _watch(
    started: Started, output: Output, disk: DiskUse, limits: Limits, clock: Callable[[], float], cancelled: Event
) -> str | None:
    """Waits until the command ends or breaks a limit. Returns that limit, if any."""
    process = started.process
    assert process.stdout
    began, looked = clock(), time.monotonic()
    while process.poll() is None:
        give_up_if(cancelled)
        if has_output(process, _POLL_SECONDS):
            output.add(data := process.stdout.read(1 << 16))
            if not data:
                with suppress(subprocess.TimeoutExpired):
                    process.wait(_POLL_SECONDS)
                    return None
        if output.total_bytes > limits.flood:
            return limits.over_output
        if clock() - began > limits.seconds:
            return limits.over_time
        if time.monotonic() - looked >= _POLL_SECONDS:
            if broken := broken_limit(started.processes(), disk, limits):
                return broken
            looked = time.monotonic()
    return None
