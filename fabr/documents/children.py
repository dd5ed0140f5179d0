"""Runs jobs in child processes, so that a file which hangs or crashes a parser harms nothing else.

Each thread of a small pool owns one child and reuses it. Nothing here belongs to an event loop.
"""

import asyncio
import json
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing import Pipe
from typing import Any

from fabr.core.errors import Refused
from fabr.documents import limits

_INHERITED = ("PYTHON", "LD_", "DYLD_", "HOME", "TMPDIR")  # A parser has no use for the API key.
_CANCEL_CHECK_SECONDS = 0.05

_threads = ThreadPoolExecutor(limits.CHILDREN, thread_name_prefix="documents")
_owned = threading.local()


class _Child:
    def __init__(self) -> None:
        self.connection, theirs = Pipe()
        with theirs:
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-m", "fabr.documents.jobs"],  # -P: import nothing from the person's folder.
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env={name: value for name, value in os.environ.items() if name.startswith(_INHERITED)},
                start_new_session=True,
            )

    def ask(self, request: object, cancelled: threading.Event) -> bytes | None:
        """Returns None if the child crashed, ran out of time, or was killed because the job was cancelled."""
        with suppress(EOFError, OSError):
            self.connection.send(request)
            while not cancelled.is_set():
                if self.connection.poll(_CANCEL_CHECK_SECONDS):
                    return self.connection.recv_bytes()
        self.process.kill()
        self.process.wait()
        self.connection.close()
        return None


async def in_child(subject: str, job: str, *arguments: object) -> Any:
    cancelled = threading.Event()
    try:
        return await asyncio.wrap_future(_threads.submit(_run, subject, job, arguments, cancelled))
    finally:
        cancelled.set()


def _run(subject: str, job: str, arguments: tuple[object, ...], cancelled: threading.Event) -> Any:
    child: _Child | None = getattr(_owned, "child", None)
    if child is None or child.process.poll() is not None:
        child = _owned.child = _Child()
    answer = child.ask((subject, job, arguments), cancelled)
    if answer is None and child.process.returncode == -signal.SIGALRM:
        raise Refused(f"Reading {subject} was stopped after {limits.CHILD_SECONDS} s. It is too large or complex.")
    if answer is None:
        raise Refused(f"Reading {subject} crashed the reader. It is damaged, or needs too much memory.")
    reply = json.loads(answer)  # JSON, because a pickle would let a compromised parser run code here.
    if "refused" in reply:
        raise Refused(reply["refused"])
    return reply["result"]
