"""What this machine can do for a plan: found by probing, and adjusted by FABR_CAPABILITIES."""

import re
import shutil
from collections.abc import Iterable
from dataclasses import dataclass

from fabr.core.errors import FabrError
from fabr.home.home import Home
from fabr.sandbox.machine import Machine, probe
from fabr.workspace.workspace import Workspace

FILES, SHELL = "files", "shell"

_PROGRAMS = ("git", "python3", "pytest", "node", "npm", "make", "gcc", "go", "cargo", "java", "ruby", "sqlite3", "jq")
_NOT_PROGRAMS = {FILES, SHELL, "web_search"}


@dataclass(frozen=True)
class Declared:
    machine: Machine | None = None  # None if there is no sandbox.
    why_no_shell: FabrError | None = None

    @property
    def names(self) -> list[str]:
        return [FILES, *([SHELL, *self.machine.programs] if self.machine else [])]


async def declared(home: Home, workspace: Workspace | None) -> Declared:
    words = re.findall(r"[^\s,;]+", home.settings.capabilities)
    off = {word[1:].lower() for word in words if word.startswith("-")}
    if SHELL in off:
        return Declared(why_no_shell=FabrError("FABR_CAPABILITIES switches `shell` off", "Take out its `-shell`."))
    added = [word.removeprefix("+") for word in words if not word.startswith("-")]
    names = [name for name in dict.fromkeys([*_PROGRAMS, *added]) if name.lower() not in off | _NOT_PROGRAMS]
    machine = await probe(
        [name for name in names if shutil.which(name)],
        [home.path, *([workspace.root, *home.ledger.sources.local(workspace.id)] if workspace else [])],
    )
    return Declared(why_no_shell=machine.lack) if machine.lack else Declared(machine)


async def lack(workspace: Workspace, required: Iterable[str], task_id: str) -> FabrError | None:
    if not (needed := [name for name in required if name != FILES]):
        return None
    found = await declared(workspace.home, workspace)
    if not (missing := [name for name in needed if name not in map(str.lower, found.names)]):
        return None
    programs = [name for name in missing if name not in _NOT_PROGRAMS]
    mend = ""
    if found.why_no_shell and (programs or SHELL in missing):
        mend = f"{found.why_no_shell} Then run `fabr resume {task_id}`. "
    elif programs:
        mend = f"If it is a program, install it, name it in FABR_CAPABILITIES and run `fabr resume {task_id}`. "
    return FabrError(
        f"The plan requires {', '.join(missing)}, which this machine does not declare",
        f'{mend}For another plan, run `fabr reject {task_id} --why "…"`, or edit `Requires:` and `Checks:`.',
    )


def needs_shell(required: Iterable[str]) -> bool:
    """To require a program is to require the shell that runs it."""
    return any(name == SHELL or name not in _NOT_PROGRAMS for name in required)
