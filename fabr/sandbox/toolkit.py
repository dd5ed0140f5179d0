"""The Python that every sandbox has. It is installed while the first command that runs it waits.

No reading of a command's text can tell whether it will run Python, because `make` or a script may. So stand-ins come
first on PATH (helpers/python.sh), and ask for the install by opening a named pipe."""

import asyncio
import hashlib
import os
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from fabr.core.errors import FabrError, explain_os_error
from fabr.home import program_installer
from fabr.home.program_installer import Step, conda_command, is_installed, pip_arguments
from fabr.sandbox import layout
from fabr.sandbox.installs import is_taken_inside
from fabr.sandbox.layout import View

PYTHON = "3.13.15"
PROGRAMS = ("python3", "pytest")  # The capabilities that it gives.
PACKAGES = "openpyxl, python-docx, python-pptx, matplotlib, pandas, Pillow, pypdf, reportlab and pytest"
DOWNLOAD = "120 MB"

_STAND_INS = ("python", "python3", "pip", "pip3", "pytest", "toolkit-python")
_POLL_SECONDS = 0.05
_FIX = "Check the network. The next command that runs Python tries again."
# A sandbox cannot write there, so the bytecode and the list of fonts are made now. The imports prove the install.
_PREPARE = """
import compileall, os, re, sys, sysconfig
compileall.compile_dir(sysconfig.get_path("stdlib"), quiet=2, rx=re.compile("/site-packages/.*/tests/"))
os.environ.clear()
os.environ.update(MPLCONFIGDIR=f"{sys.prefix}/matplotlib", HOME=sys.prefix)
import docx, matplotlib.font_manager, openpyxl, pandas, PIL.Image, pptx, pypdf, reportlab
"""


def prefix() -> Path:
    return program_installer.prefix_of("toolkit") / _name()


async def install(say: Callable[[str], None]) -> None:
    version = PYTHON.rpartition(".")[0]
    packages = prefix() / f"lib/python{version}/site-packages"
    # Fabr's own pip fetches them, because it is known to trust the certificates of this person's network.
    pip = [sys.executable, *pip_arguments("toolkit"), "--python-version", version, "--ignore-requires-python"]
    failure, doing = "The Python toolkit could not be", "Installing the Python toolkit"
    steps = [
        Step(
            conda_command(f"python=={PYTHON}", prefix()),
            f"{failure} downloaded from conda-forge",
            lambda: say(f"{doing} (1 of 3): Python. This is done once, and downloads {DOWNLOAD}."),
        ),
        Step(
            [*pip, "--no-compile", "--target", packages],
            f"{failure} downloaded by pip",
            lambda: say(f"{doing} (2 of 3): packages."),
        ),
        Step(
            [prefix() / "bin/python3", "-I", "-c", _PREPARE],
            f"{failure} started",
            lambda: say(f"{doing} (3 of 3): bytecode and fonts."),
        ),
    ]
    await program_installer.install_by(steps, prefix(), _FIX)


class Toolkit:
    """Make one for each command."""

    def __init__(self, say: Callable[[str], None]) -> None:
        self.notes: list[str] = []  # For whoever reads the command's output.
        self._say = say
        self._asked_at: float | None = None
        self._answered_at: float | None = None

    @asynccontextmanager
    async def added_to(self, view: View, has_mounts: bool) -> AsyncIterator[View]:
        """The view for a command that runs inside this context. No failure to install stops that command."""
        try:
            stand_ins = _stand_ins()
        except OSError as error:
            self.notes.append(f"The Python toolkit is not there: {explain_os_error(error)}")
            yield view
            return
        view, inside = _showing(view, stand_ins.parent, has_mounts)
        path = f"{inside / stand_ins.name}:{layout.path_of(view)}"
        environment = {**view.environment, "PATH": path, "FABR_WORK": layout.WORKING_FOLDER}
        if is_installed(prefix()):
            yield replace(view, environment=environment)
            return
        async with self._listening() as pipe:
            view, inside = _showing(view, pipe.parent, has_mounts)
            environment["FABR_TOOLKIT_PIPE"] = str(inside / pipe.name)
            yield replace(view, environment=environment, clock=self._clock)

    @asynccontextmanager
    async def _listening(self) -> AsyncIterator[Path]:
        with tempfile.TemporaryDirectory(prefix="pipe-", dir=prefix().parent.parent) as folder:
            os.mkfifo(pipe := Path(folder, "pipe"))
            answering = asyncio.create_task(self._answer(pipe))
            try:
                yield pipe
                if self._asked_at is not None and self._answered_at is None:
                    self.notes.append("It ended while its Python was still being installed, so run it again.")
                    await answering
            finally:
                answering.cancel()
                await asyncio.gather(answering, return_exceptions=True)

    async def _answer(self, pipe: Path) -> None:
        while (writer := _open_if_read(pipe)) is None:
            await asyncio.sleep(_POLL_SECONDS)
        self._asked_at = time.monotonic()
        try:
            await install(self._say)
        except (FabrError, OSError) as error:
            failure = explain_os_error(error) if isinstance(error, OSError) else error
            self.notes.append(f"{failure} Until then, `python3` is this machine's own, if it has one.")
            self._say(str(failure))
        finally:
            self._answered_at = time.monotonic()
            pipe.unlink()
            os.close(writer)  # This ends the wait of every reader.

    def _clock(self) -> float:
        """It stands still during the install."""
        if self._asked_at is None:
            return time.monotonic()
        if self._answered_at is None:
            return self._asked_at
        return time.monotonic() - (self._answered_at - self._asked_at)


def _showing(view: View, folder: Path, has_mounts: bool) -> tuple[View, Path]:
    """Also returns its path inside, which differs if the cache lies in /work or /scratch, as on many clusters."""
    if has_mounts and is_taken_inside(folder):
        inside = Path("/fabr", folder.name)
        return replace(view, moved={**view.moved, folder: str(inside)}), inside
    return replace(view, installs=[*view.installs, folder]), folder


def _open_if_read(pipe: Path) -> int | None:
    with suppress(OSError):  # Nobody has opened it to read.
        return os.open(pipe, os.O_WRONLY | os.O_NONBLOCK)
    return None


@cache
def _name() -> str:
    return f"{program_installer.pinned_name('toolkit')}-{PYTHON}"


def _stand_ins() -> Path:
    """Their folder is named by their text, so that workers of two versions can share the cache."""
    text = (Path(__file__).parent / "helpers/python.sh").read_text().replace("@TOOLKIT@", _name())
    folder = prefix().with_name(f"bin-{hashlib.sha256(text.encode()).hexdigest()[:8]}")
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            (draft := Path(scratch, "bin")).mkdir()
            for name in _STAND_INS:
                (draft / name).write_text(text)
                (draft / name).chmod(0o755)
            with suppress(OSError):  # Another worker was first.
                draft.rename(folder)
    return folder
