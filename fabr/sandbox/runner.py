"""Runs one command on private copies of a task's folders, and reports what it changed."""

import asyncio
import errno
import os
import stat
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from threading import Event
from urllib.parse import quote

from fabr.core.errors import Refused, explain_os_error
from fabr.core.text import counted, size
from fabr.files.threads import in_own_thread
from fabr.sandbox import files, git_history, layout
from fabr.sandbox.changes import Changed, Comparison, Lasts
from fabr.sandbox.copies import Copy, Originals, Tree, originals_of
from fabr.sandbox.layout import Bind
from fabr.sandbox.limits import Limits
from fabr.sandbox.machine import Machine
from fabr.sandbox.process import Ended, Jail
from fabr.system.locks import locked

__all__ = ["Changed", "Limits", "Ran", "Sandbox", "Tree", "discard", "discard_copies", "has_scratch"]

_COMMAND_BYTES = 100_000  # The kernel takes no argument over 128 KiB.
_USUAL_LIMITS = Limits()


@dataclass(frozen=True)
class Ran(Ended):
    notes: list[str] = field(default_factory=list)
    changes: list[Changed] = field(default_factory=list)
    new_scratch: list[str] = field(default_factory=list)  # As paths from the working folder.
    written_scratch: list[str] = field(default_factory=list)  # Looked for only if a file was deleted or cut short.


class Sandbox:
    """Make one for each command. `state` holds the copies and the scratch files between commands."""

    def __init__(self, machine: Machine, state: Path, trees: Mapping[str, Tree]) -> None:
        self._machine = machine
        self._state = state.absolute()
        self._trees = trees
        self._originals: dict[str, Originals] = {}
        self._copies: dict[str, Copy] = {}
        self._notes: list[str] = []
        self._started = 0

    async def run(self, command: str, lasts: Lasts, read_only: bool = False, limits: Limits = _USUAL_LIMITS) -> Ran:
        """Raises Refused for what is too large, and FabrError if there is no sandbox. Runs take turns."""
        if self._machine.lack:
            raise self._machine.lack
        if "\0" in command or any("\ud800" <= character <= "\udfff" for character in command):
            raise Refused("A command must be plain text, with no NUL.")
        if len(command.encode()) > _COMMAND_BYTES:
            raise Refused(f"A command can have at most {size(_COMMAND_BYTES)}. Put the script in a file.")
        try:
            self._originals = await in_own_thread(lambda _: _originals_within(limits, self._trees))
            await in_own_thread(lambda _: _make_private(self._state))
            async with locked(self._state / "lock", poll_seconds=0.05):
                ran = await in_own_thread(partial(self._run, command, read_only, limits))
                return ran if ran.stopped or read_only else await self._with_changes(ran, lasts)
        except OSError as error:
            raise explain_os_error(error) from error

    def _run(self, command: str, read_only: bool, limits: Limits, cancelled: Event) -> Ran:
        jail, home = self._jail(), self._state / "home"
        binds, mount_points = [], []
        for key, tree in self._trees.items():
            copy = self._copies[key] = Copy(self._state / f"tree-{quote(key, safe='')}")
            copy.refresh(tree, self._originals[key], cancelled)
            binds.append(Bind(copy.folder, _inside(key), writable=not read_only))
            if git := self._git_for(key, jail, cancelled):
                mount_points.append(files.make_empty(copy.folder / ".git"))
                binds.append(Bind(git, f"{_inside(key)}/.git"))
        if not read_only:
            home.mkdir(exist_ok=True)
            home.chmod(0o700)
            binds.append(Bind(home, layout.HOME, writable=True))
            jail = replace(jail, view=replace(jail.view, environment={**jail.view.environment, "HOME": layout.HOME}))
        self._state.touch()
        self._started = self._state.stat().st_ctime_ns  # By the file system's clock, which lags behind ours.
        try:
            ended = jail.run(command, binds, limits, cancelled)
        finally:
            files.remove(jail.temporary)
        for mount_point in mount_points:
            mount_point.parent.chmod(0o700)
            mount_point.rmdir()
        if ended.stopped == limits.over_disk and not read_only:
            for folder in (home, *(copy.place for copy in self._copies.values())):
                files.remove(folder)
            self._notes.append("All scratch files of earlier commands were cleared too, to free the disk.")
        return Ran(ended.exit_code, ended.stopped, ended.output, self._notes)

    async def _with_changes(self, ran: Ran, lasts: Lasts) -> Ran:
        comparisons = {key: Comparison(key, copy, self._trees[key].root) for key, copy in self._copies.items()}
        for key, comparison in comparisons.items():
            try:
                await comparison.make(lasts, self._originals[key])
            except OSError as error:
                if error.errno != errno.ENAMETOOLONG:
                    raise
                return Ran(None, "the limit on the length of a path", ran.output, ran.notes)
            ran.changes.extend(comparison.changes)
            ran.new_scratch.extend(_from_working_folder(key, comparison.new_scratch))
        if any(comparison.removes for comparison in comparisons.values()):
            for key, comparison in comparisons.items():
                written = await in_own_thread(partial(comparison.written_scratch, self._started))
                ran.written_scratch.extend(_from_working_folder(key, written))
        return ran

    def _jail(self) -> Jail:
        assert self._machine.backend
        closed = [path.resolve() for path in (self._state, *(tree.root for tree in self._trees.values()))]
        view = replace(self._machine.view, private=[*self._machine.view.private, *closed])
        return Jail(self._machine.backend, view, self._state / "temporary")

    def _git_for(self, key: str, jail: Jail, cancelled: Event) -> Path | None:
        copy = self._copies[key]
        try:
            return git_history.stand_in(self._trees[key], copy.withheld, copy.place / "history", jail, cancelled)
        except git_history.NoGit as reason:
            self._notes.append(f"git is unavailable in {_inside(key)}: {reason}.")
        except OSError as error:
            self._notes.append(f"git is unavailable in {_inside(key)}: {error.strerror or 'it is being changed'}.")
        return None


async def discard_copies(state: Path) -> None:
    """Keeps what commands have left in `/scratch`."""
    if await in_own_thread(lambda _: any(state.glob("tree-*"))):
        async with locked(state / "lock", poll_seconds=0.05):
            for copy in list(state.glob("tree-*")):
                await asyncio.to_thread(files.remove, copy)


def has_scratch(state: Path) -> bool:
    return any(state.glob("home/*"))


async def discard(state: Path) -> None:
    """Waits for a command that is running there."""
    if await in_own_thread(lambda _: state.is_dir()):
        async with locked(state / "lock", poll_seconds=0.05):
            await in_own_thread(lambda _: files.remove(state))


def _inside(key: str) -> str:
    return f"{layout.SOURCES}/{key}" if key else layout.WORKING_FOLDER


def _from_working_folder(key: str, paths: list[str]) -> list[str]:
    return [f"{_inside(key)}/{path}" if key else path for path in paths]


def _make_private(state: Path) -> None:
    """Other users must not reach what a command makes, which could be a set-user-id program."""
    state.mkdir(parents=True, exist_ok=True)
    state.chmod(0o700)


def _originals_within(limits: Limits, trees: Mapping[str, Tree]) -> dict[str, Originals]:
    refusal = "No command can run here: it needs a private copy of the task's folders, which hold {}, over {}."
    if (count := sum(len(tree.paths) for tree in trees.values())) > limits.copied_files:
        raise Refused(refusal.format(counted(count, "file"), f"the limit of {limits.copied_files:,}"))
    for tree in trees.values():
        os.scandir(tree.root).close()  # A folder that has gone away must not pass for an empty one.
    originals = {key: originals_of(tree) for key, tree in trees.items()}
    statuses = (status for found in originals.values() for status in found.values())
    if (total := sum(status.st_size for status in statuses if stat.S_ISREG(status.st_mode))) > limits.copied_bytes:
        raise Refused(refusal.format(size(total), f"the limit of {size(limits.copied_bytes)}"))
    return originals
