"""Starts a command under Landlock, answers its calls, and ends all that it has started.

It stays outside the sandbox, so the command cannot signal it. It ends the command when its standard input ends, and
so also when Fabr is killed."""

import marshal
import os
import select
import signal
import socket
import sys
from contextlib import suppress

from fabr.sandbox.helpers import kernel
from fabr.sandbox.helpers.answers import Answers
from fabr.sandbox.helpers.family import Family

_NOT_STARTED = 125


def main(orders_file: int) -> None:
    with open(orders_file, "rb") as file:
        orders = marshal.load(file)
    answers = Answers(orders)
    kernel.adopt_orphans()
    kernel.drop_privileges()
    ours, theirs = socket.socketpair()
    if (first := os.fork()) == 0:
        try:
            ours.close()
            _check_grants_and_confine(orders["grants"], orders["writable"], orders["folder"])
            listener = kernel.load_filter(orders["seccomp_call"], orders["filter"])
            socket.send_fds(theirs, [b"ready"], [listener])
            if theirs.recv(1):
                os.execve(orders["words"][0], orders["words"], orders["environment"])
        except OSError as error:
            print(error, flush=True)
        finally:
            os._exit(_NOT_STARTED)
    theirs.close()
    try:
        exit_code = _supervise(first, ours, answers)
    finally:
        _end_all()
    os._exit(exit_code)


def _check_grants_and_confine(grants: dict[str, int], writable: list[str], folder: str) -> None:
    os.setsid()
    os.chdir(folder)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    for number in (signal.SIGPIPE, signal.SIGXFSZ):  # Python ignores them, and a program would inherit that.
        signal.signal(number, signal.SIG_DFL)
    kernel.end_with_parent()
    kernel.restrict_to(grants)
    for path in writable:
        try:
            os.close(os.open(path, os.O_RDONLY))
        except PermissionError:  # As in a folder that Docker Desktop shares with its host.
            raise OSError(f"Landlock cannot grant {path} on its file system") from None


def _supervise(first: int, channel: socket.socket, answers: Answers) -> int:
    """Returns the command's exit code, as a shell would give it."""
    if not (received := socket.recv_fds(channel, 16, 1)[1]):
        return _NOT_STARTED
    listener, (signals, wake_up) = received[0], os.pipe2(os.O_NONBLOCK)
    kernel.wake_at_once(listener)
    signal.set_wakeup_fd(wake_up, warn_on_full_buffer=False)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(128 + signal.SIGTERM))
    waiting = select.poll()
    for descriptor in (0, listener, signals):
        waiting.register(descriptor, select.POLLIN)
    os.write(1, b"\0")
    while True:
        for descriptor, events in waiting.poll():
            if descriptor == signals:
                os.read(signals, 4096)
                if (exit_code := _reap(first)) is not None:
                    return exit_code
            elif descriptor == 0:
                if not os.read(0, 16):
                    return 128 + signal.SIGKILL
                channel.send(b"!")
            elif events & select.POLLIN:
                with suppress(OSError):  # The caller has died, or was interrupted.
                    answers.give(kernel.Request(listener))


def _reap(first: int) -> int | None:
    while (ended := os.waitpid(-1, os.WNOHANG))[0]:
        if ended[0] == first:
            code = os.waitstatus_to_exitcode(ended[1])
            return code if code >= 0 else 128 - code
    return None


def _end_all() -> None:
    """Whole groups are ended, which no fork can outrun. No process can leave its group, since no call is answered."""
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    family = Family(os.getpid())
    with suppress(ChildProcessError):
        while True:
            os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)  # Raises once no child is left.
            for group in set(family.members().values()) - {os.getpgrp()}:
                with suppress(ProcessLookupError):
                    os.killpg(group, signal.SIGKILL)
            while os.waitpid(-1, os.WNOHANG)[0]:
                pass
            select.select([], [], [], 0.002)
