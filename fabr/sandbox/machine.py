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
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event

from fabr.core.errors import FabrError, explain_os_error
from fabr.files.threads import in_own_thread
from fabr.home import program_installer as conda
from fabr.sandbox import files
from fabr.sandbox.backend import Backend, NotStarted
from fabr.sandbox.bubblewrap import Bubblewrap
from fabr.sandbox.installs import Installs
from fabr.sandbox.layout import SYSTEM_FOLDERS, WORKING_FOLDER, Bind, View, within
from fabr.sandbox.limits import Limits
from fabr.sandbox.process import Jail
from fabr.sandbox.syscalls import PROCESSORS

_FAILURE_SECONDS = 5
_TRIAL = Limits(seconds=20)
_QUESTIONS = ("--version", "-version", "version", "--help")
_CANNOT_RUN = (126, 127)
_SWITCHES = (  # Each kernel setting that can refuse user namespaces, the value that does, and one that does not.
    ("kernel.apparmor_restrict_unprivileged_userns", "1", "0"),
    ("kernel.unprivileged_userns_clone", "0", "1"),
    ("user.max_user_namespaces", "0", "15000"),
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
        bwrap = await _bubblewrap()
        machine = await in_own_thread(lambda cancelled: _try_out(bwrap, names, private, cancelled))
    except FabrError as lack:
        machine = Machine(lack)
    except OSError as error:
        machine = Machine(explain_os_error(error))
    _probed[key] = machine, time.monotonic() + (_FAILURE_SECONDS if machine.lack else math.inf)
    return machine


async def _bubblewrap() -> Path:
    if sys.platform != "linux" or platform.machine() not in PROCESSORS:
        cause = f"Commands run only on Linux for x86-64 or ARM64, and this is {platform.system()} {platform.machine()}"
        raise FabrError(cause, "Run Fabr on such a machine, or in a Linux virtual machine.")
    if own := await in_own_thread(lambda _: _own_bubblewrap()):
        return own
    prefix = conda.prefix_of("bubblewrap")
    fix = "Install bubblewrap 0.8 or later, as with `sudo apt install bubblewrap`, or check the network."
    await conda.install("bubblewrap>=0.8", prefix, lambda: None, fix)
    return prefix / "bin" / "bwrap"


def _own_bubblewrap() -> Path | None:
    """The bubblewrap on PATH, unless it is too old to forbid nested user namespaces."""
    if found := shutil.which("bwrap"):
        with suppress(OSError, subprocess.TimeoutExpired):
            if b"--disable-userns" in subprocess.run([found, "--help"], capture_output=True, timeout=30).stdout:
                return Path(found).absolute()
    return None


def _try_out(bwrap: Path, names: Sequence[str], private: Sequence[Path], cancelled: Event) -> Machine:
    installs = Installs(private)
    found = {name: program for name in names if (program := installs.find(name))}
    view = installs.view_for(list(found.values()))  # Of all together, since a script may need one of the others.
    with tempfile.TemporaryDirectory(prefix="fabr-probe-") as folder:
        try:
            Jail(Bubblewrap(bwrap), View(), Path(folder, "run")).run("true", [], _TRIAL, cancelled)
        except NotStarted as failure:
            raise FabrError(failure.cause, _fix_for_namespaces(bwrap)) from None
        backend = Bubblewrap(bwrap, _has_layers(bwrap, Path(folder), cancelled))
        jail = Jail(backend, view, Path(folder, "run"))
        working = {name: program for name, program in found.items() if _works(program, jail, cancelled)}
    return Machine(None, working, backend, installs.view_for(list(working.values())))


def _has_layers(bwrap: Path, folder: Path, cancelled: Event) -> bool:
    """They need bubblewrap 0.11, and a file system that can hold an overlay."""
    bind = Bind(files.make_empty(folder / "below"), WORKING_FOLDER, layer=folder / "layer")
    try:
        jail = Jail(Bubblewrap(bwrap, has_layers=True), View(), folder / "run")
        return jail.run("mkdir new", [bind], _TRIAL, cancelled).exit_code == 0
    except NotStarted:
        return False
    finally:
        files.remove(folder / "layer")


def _works(program: Path, jail: Jail, cancelled: Event) -> bool:
    """A system program need only start. Any other must succeed, because a shim starts even without its program."""
    command = " || ".join(f"{shlex.quote(str(program))} {question}" for question in _QUESTIONS)
    try:
        exit_code = jail.run(command, [], _TRIAL, cancelled).exit_code
    except NotStarted:
        return False
    return exit_code not in _CANNOT_RUN if within(program.resolve(), SYSTEM_FOLDERS) else exit_code == 0


def _fix_for_namespaces(bwrap: Path) -> str:
    if any(Path(mark).exists() for mark in ("/.dockerenv", "/run/.containerenv")):
        options = " ".join(f"--security-opt {guard}=unconfined" for guard in ("seccomp", "apparmor", "systempaths"))
        return f"This container must allow user namespaces: start it with `{options}`, or run Fabr outside it."
    for setting, refusing, allowing in _SWITCHES:
        with suppress(OSError):
            if Path("/proc/sys", *setting.split(".")).read_text().strip() == refusing:
                profile = f", or give {bwrap} an AppArmor profile with `userns,`" if "apparmor" in setting else ""
                return f"Allow user namespaces with `sudo sysctl -w {setting}={allowing}`{profile}."
    return f"Allow this user to create user namespaces, so that `{bwrap} --unshare-all --ro-bind / / true` succeeds."
