"""Finds out whether this machine can sandbox a command, and which programs work inside."""

import math
import os
import platform
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from threading import Event

from fabr.core.errors import FabrError, explain_os_error
from fabr.files.threads import in_own_thread
from fabr.home import program_installer as conda
from fabr.sandbox import self_test
from fabr.sandbox.backend import Backend, NotStarted, helper
from fabr.sandbox.bubblewrap import Bubblewrap
from fabr.sandbox.installs import Installs
from fabr.sandbox.layout import SYSTEM_FOLDERS, View, within
from fabr.sandbox.limits import Limits
from fabr.sandbox.process import Jail
from fabr.sandbox.syscalls import PROCESSORS

_FAILURE_SECONDS = 5
_TRIAL = Limits(seconds=20)
_QUESTIONS = ("--version", "-version", "version", "--help")
_CANNOT_RUN = (126, 127)
_SWITCHES = (  # Each kernel setting that can refuse user namespaces, the value that does, and one that does not.
    ("kernel.unprivileged_userns_clone", "0", "1"),
    ("user.max_user_namespaces", "0", "15000"),
)
# Ubuntu's own profile, which covers only /usr/bin/bwrap and gives a command no capability.
_APPARMOR_STEP = (
    "AppArmor refuses bubblewrap its namespaces. To allow them, run this once, and then `fabr down`: "
    "`sudo apt install bubblewrap apparmor-profiles && "
    "sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/ && "
    "sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict`."
)


@dataclass(frozen=True)
class Machine:
    lack: FabrError | None = None  # Why there is no sandbox.
    programs: dict[str, Path] = field(default_factory=dict)
    backend: Backend | None = None
    view: View = field(default_factory=View)


_probed: dict[object, tuple[Machine, float]] = {}


async def probe(names: Sequence[str], private: Sequence[Path]) -> Machine:
    """Two callers at once may both probe, which is harmless. A lock would belong to one event loop."""
    key = (tuple(names), tuple(private), os.environ.get("PATH"), os.environ.get("HOME"))
    if key in _probed and time.monotonic() < _probed[key][1]:
        return _probed[key][0]
    try:
        backend = await _backend()
        machine = await in_own_thread(lambda cancelled: _try_out(backend, names, private, cancelled))
    except FabrError as lack:
        machine = Machine(lack)
    except OSError as error:
        machine = Machine(explain_os_error(error))
    _probed[key] = machine, time.monotonic() + (_FAILURE_SECONDS if machine.lack else math.inf)
    return machine


def in_words(machine: Machine) -> str:
    """Names the back end."""
    assert machine.backend
    if machine.backend.has_mounts:
        return machine.backend.name
    offline = "" if machine.backend.has_proxy else " It stays offline, because it cannot be held to the proxy."
    step = f" {_APPARMOR_STEP}" if _apparmor_refuses() else ""
    return f"{machine.backend.name}, because bubblewrap cannot run here.{offline}{step}"


async def _backend() -> Backend:
    if sys.platform != "linux" or platform.machine() not in PROCESSORS:
        cause = f"Commands run only on Linux for x86-64 or ARM64, and this is {platform.system()} {platform.machine()}"
        raise FabrError(cause, "Run Fabr on such a machine, or in containers, as docs/compose.md describes.")
    try:
        return await in_own_thread(partial(_tested_bubblewrap, await _bubblewrap()))
    except FabrError as first:
        try:
            return await in_own_thread(_tested_landlock)
        except FabrError as second:
            raise FabrError(f"{first.cause}, and Landlock cannot take its place: {second.cause}", first.fix) from None


async def _bubblewrap() -> Path:
    if own := await in_own_thread(lambda _: _own_bubblewrap()):
        return own
    prefix = conda.prefix_of("bubblewrap")
    program = prefix / "bin" / "bwrap"
    if not program.exists() and await in_own_thread(lambda _: subprocess.call(helper("namespaces")) != 0):
        raise FabrError("Bubblewrap cannot make its namespaces", _fix_for_namespaces(Path("bwrap")))
    fix = "Install bubblewrap 0.8 or later, as with `sudo apt install bubblewrap`, or check the network."
    await conda.install("bubblewrap>=0.8", prefix, lambda: None, fix)
    return program


def _own_bubblewrap() -> Path | None:
    """The bubblewrap on PATH, unless it is too old to forbid nested user namespaces."""
    if found := shutil.which("bwrap"):
        with suppress(OSError, subprocess.TimeoutExpired):
            if b"--disable-userns" in subprocess.run([found, "--help"], capture_output=True, timeout=30).stdout:
                return Path(found).absolute()
    return None


def _tested_bubblewrap(bwrap: Path, cancelled: Event) -> Bubblewrap:
    with _scratch() as folder:
        try:
            Jail(Bubblewrap(bwrap), View(), folder / "run").run("true", [], _TRIAL, cancelled)
        except NotStarted as failure:
            raise FabrError(failure.cause, _fix_for_namespaces(bwrap)) from None
    return Bubblewrap(bwrap)


def _tested_landlock(cancelled: Event) -> Backend:
    with _scratch() as folder:
        return self_test.tested_landlock(folder, cancelled)


def _try_out(backend: Backend, names: Sequence[str], private: Sequence[Path], cancelled: Event) -> Machine:
    installs = Installs(private)
    found = {name: program for name in names if (program := installs.find(name))}
    view = installs.view_for(list(found.values()))  # Of all together, since a script may need one of the others.
    with _scratch() as folder:
        jail = Jail(backend, view, folder / "run")
        working = {name: program for name, program in found.items() if _works(program, jail, cancelled)}
    return Machine(None, working, backend, installs.view_for(list(working.values())))


@contextmanager
def _scratch() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="fabr-probe-") as folder:
        yield Path(folder).resolve()


def _works(program: Path, jail: Jail, cancelled: Event) -> bool:
    """A system program need only start. Any other must succeed, because a shim starts even without its program."""
    command = " || ".join(f"{shlex.quote(str(program))} {question}" for question in _QUESTIONS)
    try:
        exit_code = jail.run(command, [], _TRIAL, cancelled).exit_code
    except NotStarted:
        return False
    return exit_code not in _CANNOT_RUN if within(program.resolve(), SYSTEM_FOLDERS) else exit_code == 0


def _fix_for_namespaces(bwrap: Path) -> str:
    if _is_container():
        options = " ".join(f"--security-opt {guard}=unconfined" for guard in ("seccomp", "apparmor", "systempaths"))
        return f"Run this container on Linux 6.12 or later with Landlock, or start it with `{options}`."
    if _apparmor_refuses():
        return _APPARMOR_STEP
    for setting, refusing, allowing in _SWITCHES:
        if _kernel_setting(setting) == refusing:
            return f"Allow user namespaces with `sudo sysctl -w {setting}={allowing}`."
    return f"Allow this user to create user namespaces, so that `{bwrap} --unshare-all --ro-bind / / true` succeeds."


def _is_container() -> bool:
    return any(Path(mark).exists() for mark in ("/.dockerenv", "/run/.containerenv"))


def _apparmor_refuses() -> bool:
    """As on Ubuntu 24.04. A container sees its host's setting, but cannot load a profile."""
    return _kernel_setting("kernel.apparmor_restrict_unprivileged_userns") == "1" and not _is_container()


def _kernel_setting(name: str) -> str | None:
    with suppress(OSError):
        return Path("/proc/sys", *name.split(".")).read_text().strip()
    return None
