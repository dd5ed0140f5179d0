"""What this machine can do for a plan: found by probing, and adjusted by FABR_CAPABILITIES."""

import re
import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from fabr.core import wording
from fabr.core.errors import Blocked, FabrError
from fabr.home.home import Home
from fabr.sandbox import toolkit
from fabr.sandbox.machine import Machine, probe
from fabr.workspace.workspace import Workspace

if TYPE_CHECKING:
    from fabr.connectors.connector import Connector

FILES, SHELL, INSTALL = "files", "shell", "install"
WEB_SEARCH, FETCH_PAGE = "web_search", "fetch_page"

_PROGRAMS = ("git", "python3", "pytest", "node", "npm", "make", "gcc", "go", "cargo", "java", "ruby", "sqlite3", "jq")


@dataclass(frozen=True)
class Declared:
    machine: Machine | None = None  # None if there is no sandbox.
    why_no_shell: FabrError | None = None
    services: tuple[str, ...] = ()
    from_toolkit: tuple[str, ...] = ()  # The programs that the toolkit gives. Empty if commands do not get it.
    can_install: bool = False

    @property
    def names(self) -> list[str]:
        programs = dict.fromkeys([SHELL, *self.machine.programs, *self.from_toolkit]) if self.machine else {}
        return [FILES, *programs, *([INSTALL] if self.can_install else []), *self.services]


async def declared(home: Home, workspace: Workspace | None) -> Declared:
    added, off = _adjustments(home)
    services = tuple(connector.capability for connector in connectors(home))
    if SHELL in off:
        return Declared(None, FabrError("FABR_CAPABILITIES switches `shell` off", "Take out its `-shell`."), services)
    names = [name for name in dict.fromkeys([*_PROGRAMS, *added]) if name.lower() not in off and _is_program(name)]
    machine = await probe(
        [name for name in names if shutil.which(name)],
        [home.path, *([workspace.root, *home.ledger.sources.local(workspace.id)] if workspace else [])],
    )
    if machine.lack:
        return Declared(None, machine.lack, services)
    has_toolkit = off.isdisjoint(["toolkit", "python3"])
    from_toolkit = tuple(name for name in toolkit.PROGRAMS if has_toolkit and name not in off)
    can_install = bool(machine.backend and machine.backend.has_proxy) and INSTALL not in off
    return Declared(machine, None, services, from_toolkit, can_install)


def connectors(home: Home) -> "list[Connector]":
    """Those that are set up and not switched off."""
    _, off = _adjustments(home)
    if WEB_SEARCH in off:  # That keeps tasks off the web altogether.
        off.add(FETCH_PAGE)
    return [one for one in _chosen(home) if one.capability not in off and not one.missing(home.credentials)]


async def lack(workspace: Workspace, required: Iterable[str], task_id: str) -> FabrError | None:
    if not (needed := [name for name in required if name != FILES]):
        return None
    found = await declared(workspace.home, workspace)
    if not (missing := [name for name in needed if name not in map(str.lower, found.names)]):
        return None
    programs = [name for name in missing if _is_program(name)]
    unset = [
        name
        for connector in _chosen(workspace.home)
        if connector.capability in missing
        for name in connector.missing(workspace.home.credentials)
    ]
    switched_off = _adjustments(workspace.home)[1] - {SHELL}
    off = [name for name in [*missing, *([WEB_SEARCH] if FETCH_PAGE in missing else [])] if name in switched_off]
    searcher = workspace.home.settings.web_search

    def fix(set_key: str, resume: str, reject: str) -> str:
        first = ""
        if off:
            first = f"Take `-{off[0]}` out of FABR_CAPABILITIES, and {resume}. "
        elif WEB_SEARCH in missing and searcher == "off":
            first = f"Change FABR_WEB_SEARCH, which is `off`, and {resume}. "
        elif WEB_SEARCH in missing and searcher == "anthropic":
            first = f"Set ANTHROPIC_API_KEY{set_key}, and {resume}. "
        elif unset:
            first = f"Set {', '.join(unset)}{set_key}, and {resume}. "
            if WEB_SEARCH in missing and not searcher:
                first += "With an Anthropic key, `anthropic` in FABR_WEB_SEARCH works too. "
        elif found.why_no_shell and (programs or SHELL in missing or INSTALL in missing):
            first = f"{found.why_no_shell} Then {resume}. "
        elif INSTALL in missing:
            first = "This sandbox cannot be held to a proxy, so install the packages yourself. "
        elif programs:
            first = f"If it is a program, install it, name it in FABR_CAPABILITIES and {resume}. "
        return f"{first}For another plan, {reject}, or edit `Requires:` and `Checks:`."

    return Blocked(
        f"The plan requires {', '.join(missing)}, which is not set up on this machine",
        fix(" with `fabr key set`", f"run `fabr resume {task_id}`", f'run `fabr reject {task_id} --why "…"`'),
        in_app=wording.in_app(fix("", "press Resume", "press Reject")),
    )


def needs_shell(required: Iterable[str]) -> bool:
    """To require a program is to require the shell that runs it."""
    return any(name in (SHELL, INSTALL) or _is_program(name) for name in required)


def _adjustments(home: Home) -> tuple[list[str], set[str]]:
    """What FABR_CAPABILITIES adds, and what it switches off."""
    words = re.findall(r"[^\s,;]+", home.settings.capabilities)
    added = [word.removeprefix("+") for word in words if not word.startswith("-")]
    return added, {word[1:].lower() for word in words if word.startswith("-")}


def _is_program(name: str) -> bool:
    return name not in (FILES, SHELL, INSTALL, FETCH_PAGE, *(connector.capability for connector in _connectors()))


def _chosen(home: Home) -> "list[Connector]":
    from fabr.connectors import web

    return [*(one for one in _connectors() if one.capability != WEB_SEARCH), *web.chosen(home)]


def _connectors() -> "tuple[Connector, ...]":
    from fabr.connectors.registry import CONNECTORS  # It is slow to import, and plain todo commands do not need it.

    return CONNECTORS
