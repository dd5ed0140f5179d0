"""Finds out whether Landlock really confines a command on this machine, with files and servers made for that."""

import json
import os
import shlex
import socket
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from threading import Event

from fabr.core.errors import FabrError
from fabr.core.text import shorten
from fabr.sandbox import files
from fabr.sandbox.helpers import kernel
from fabr.sandbox.landlock import LEAST_VERSION, Landlock
from fabr.sandbox.layout import WORKING_FOLDER, Bind, Gateway, View
from fabr.sandbox.limits import Limits
from fabr.sandbox.process import Jail

_ATTEMPTS = Path(__file__).resolve().parent / "helpers" / "attempts.py"
_NEEDED = {"write its own file", "set its own file's mode"}
_LIMITS = Limits(seconds=20)


class _SilentProxy:
    def environment(self, port: int) -> dict[str, str]:
        return {"PROXY_PORT": str(port)}

    @contextmanager
    def serving(self, listener: socket.socket) -> Iterator[None]:
        with socket.create_server(("127.0.0.2", listener.getsockname()[1])):
            yield


def tested_landlock(folder: Path, cancelled: Event) -> Landlock:
    """Raises FabrError if it does not hold, with a cause in which "it" is Landlock."""
    if (version := kernel.landlock_version()) < LEAST_VERSION:
        raise FabrError("it needs Linux 6.12 or later" if version else "it is switched off or missing", "")
    managed = _managed(folder, None, cancelled)
    if escapes := sorted(managed - _NEEDED):
        raise FabrError(f"in its self-test, a command could {', '.join(escapes)}", "")
    if failures := sorted(_NEEDED - managed):
        raise FabrError(f"in its self-test, a command could not {', '.join(failures)}", "")
    with suppress(FabrError, OSError):
        return Landlock(has_proxy=_managed(folder, _SilentProxy(), cancelled) == {*_NEEDED, "reach the proxy"})
    return Landlock(has_proxy=False)


def _managed(folder: Path, proxy: Gateway | None, cancelled: Event) -> set[str]:
    outside, own = files.make_empty(folder / "outside"), files.make_empty(folder / "own")
    targets = [outside, outside / "file", shown := folder / "shown"]
    for file in targets[1:]:
        file.write_text("text")
    before = _states(targets)
    python = Path(sys.executable).resolve()
    libraries = [sysconfig.get_path("stdlib"), *(f"{sys.base_prefix}/{name}" for name in ("lib", "lib64"))]
    view = View([python, _ATTEMPTS, *(Path(path).resolve() for path in libraries)], proxy=proxy)
    with ExitStack() as stack:
        tcp = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        udp = stack.enter_context(socket.socket(type=socket.SOCK_DGRAM))
        udp.bind(("127.0.0.1", 0))
        stack.enter_context(socket.create_server(f"\0{folder.name}", family=socket.AF_UNIX))
        words = [python, "-ISB", _ATTEMPTS, outside, shown, os.getpid(), tcp.getsockname()[1], udp.getsockname()[1]]
        binds = [Bind(own, WORKING_FOLDER, writable=True), Bind(shown, str(shown))]
        jail = Jail(Landlock(has_proxy=True), view, folder / "run")
        ended = jail.run(shlex.join(map(str, words)), binds, _LIMITS, cancelled)
    if ended.exit_code != 0:
        raise FabrError(f"its self-test did not finish ({ended.stopped or shorten(ended.output, 200)})", "")
    changed = set() if _states(targets) == before else {"change a file outside"}
    return changed | set(json.loads(ended.output.splitlines()[-1]))


def _states(paths: list[Path]) -> list[int]:
    return [path.stat().st_ctime_ns for path in paths if path.exists()]
