"""What every way of confining a command must offer, and how each starts its first process."""

import os
import select
import signal
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from fabr.core.errors import FabrError
from fabr.core.text import shorten
from fabr.sandbox.layout import Bind, View

_START_SECONDS = 60
_READY = b"\0"


class NotStarted(FabrError):
    """The back end could not build the sandbox."""


@dataclass(frozen=True)
class Started:
    """A sandbox that waits for a line on the standard input of `process` before it runs its command."""

    process: subprocess.Popen[bytes]
    first_pid: int  # The command inherits this process's limits.
    processes: Callable[[], list[Path]]  # The folder in /proc of each process inside, the first one included.
    end: Callable[[], None]  # Returns once none of them is left.
    other_threads: int = 0  # At most this many of the user's threads outside count towards the kernel's limit.


class Backend(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def has_mounts(self) -> bool:
        """Whether each bind is really at its `inside`."""

    @property
    def has_proxy(self) -> bool:
        """Whether a command can be held to a proxy. If not, a view with one is refused."""

    def start(
        self, command: str, view: View, binds: Sequence[Bind], temporary: Path
    ) -> AbstractContextManager[Started]:
        """`temporary` is an empty folder. When the context ends, none of the sandbox's processes is left."""


def helper(name: str, *numbers: int) -> list[str]:
    """The words that call `main` in one of the modules in helpers/."""
    code = f"import sys; sys.path.append(sys.argv[1]); from fabr.sandbox.helpers.{name} import main; main(*{numbers})"
    return [sys.executable, "-I", "-S", "-Xutf8", "-c", code, str(Path(__file__).parents[2])]


def launch(words: Sequence[str], descriptors: Sequence[int], stack: ExitStack) -> subprocess.Popen[bytes]:
    """Starts a program, and waits for the NUL with which it says that it is ready."""
    process = subprocess.Popen(
        words,
        bufsize=0,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env={},
        cwd="/",
        pass_fds=descriptors,
        start_new_session=True,
    )
    stack.enter_context(process)
    assert process.stdout
    said = b""
    while has_output(process, _START_SECONDS) and (data := process.stdout.read(4096)):
        if (said := said + data).endswith(_READY):
            return process
    os.killpg(process.pid, signal.SIGKILL)
    reason = shorten(said.decode(errors="replace"), 300) or "it gave no answer"
    raise NotStarted(f"The sandbox did not start ({reason})", "Run `fabr doctor`.")


def in_memory(data: bytes, stack: ExitStack) -> int:
    descriptor = os.memfd_create("sandbox")
    stack.callback(os.close, descriptor)
    os.pwrite(descriptor, data, 0)
    return descriptor


def has_output(process: subprocess.Popen[bytes], seconds: float) -> bool:
    assert process.stdout
    waiting = select.poll()  # Not `select`, which fails in a worker with over 1,024 open files.
    waiting.register(process.stdout, select.POLLIN)
    return bool(waiting.poll(1000 * seconds))
