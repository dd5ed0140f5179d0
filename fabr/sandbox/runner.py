"""Runs one command on private copies of a task's folders, and reports what it changed."""

import asyncio
import errno
import os
import re
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from threading import Event
from urllib.parse import quote

from fabr.core.errors import Refused, explain_os_error
from fabr.core.text import size
from fabr.files.threads import in_own_thread, in_thread
from fabr.sandbox import files, git_history, layers, layout
from fabr.sandbox.changes import Changed, Comparison, Lasts
from fabr.sandbox.copies import Originals, Tree, originals_of
from fabr.sandbox.copy_limits import excess_in
from fabr.sandbox.key_scan import KeyScan
from fabr.sandbox.layout import Bind, SkillFile
from fabr.sandbox.limits import Limits
from fabr.sandbox.machine import Machine
from fabr.sandbox.process import Ended, Jail
from fabr.sandbox.shown_tree import ShownTree
from fabr.system.locks import locked

__all__ = ["Changed", "Limits", "Ran", "Sandbox", "Tree", "discard", "discard_copies", "has_scratch"]

_COMMAND_BYTES = 100_000  # The kernel takes no argument over 128 KiB.
_USUAL_LIMITS = Limits()
_WATCHED_RUNS = 2  # After these, every bound file is scanned first.
_REFUSAL = re.compile("read-only file system|resource busy|permission denied", re.IGNORECASE)
_BUSY = os.strerror(errno.EBUSY)
_RAN_AGAIN = "It ran twice, because large files had to be copied to be moved. Of the first run, only scratch is left."
_IS_BOUND = "it is too large to copy, so no command can move, replace or remove it or its folder. Use `move` or `trash`"
_IS_UNREAD = (
    "it only stands for a file that is too large to scan for keys, and has none of its content. "
    "A command may move or remove it, and nothing else"
)


@dataclass(frozen=True)
class Ran(Ended):
    notes: list[str] = field(default_factory=list)
    changes: list[Changed] = field(default_factory=list)
    new_scratch: list[str] = field(default_factory=list)  # As paths from the working folder.
    written_scratch: list[str] = field(default_factory=list)  # Looked for only if a file was deleted or cut short.
    refused: dict[str, str] = field(default_factory=dict)  # Paths that keep all changes from counting, each with why.


class Sandbox:
    """Make one for each command. `state` holds the copies and the scratch files between commands."""

    def __init__(
        self, machine: Machine, state: Path, trees: Mapping[str, Tree], skills: Mapping[str, SkillFile] | None = None
    ) -> None:
        self._machine = machine
        self._state = state.absolute()
        self._unchecked = self._state / "unchecked"  # It marks a watched run, and outlasts a crash.
        self._trees = trees
        self._skills = skills or {}
        self._originals: dict[str, Originals] = {}
        self._shown: dict[str, ShownTree] = {}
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
            await in_own_thread(lambda _: make_private(self._state))
            async with locked(self._state / "lock", poll_seconds=0.05):
                ran = await in_own_thread(partial(self._run, command, read_only, limits))
                if not (ran.stopped or read_only) and await in_thread(partial(self._unbind_if_moved, ran, limits)):
                    self._notes = [_RAN_AGAIN]
                    ran = await in_own_thread(partial(self._run, command, read_only, limits))
                return ran if ran.stopped or read_only else await self._with_changes(ran, lasts)
        except OSError as error:
            raise explain_os_error(error) from error

    def _run(self, command: str, read_only: bool, limits: Limits, cancelled: Event) -> Ran:
        """A run that opened a file which would have been kept from it is thrown away, and made again without it."""
        scans = {key: KeyScan(tree, cancelled) for key, tree in self._trees.items()}
        is_first = not any(self._state.glob("tree-*"))
        # A layer cannot be cleared as scratch is, so a command that has one must never see too much.
        watched_runs = 0 if layers.paths_in(self._state) else _WATCHED_RUNS
        while True:
            self._clear_after_unchecked_run()
            with ExitStack() as stack:
                for scan in scans.values():
                    scan.before(stack, may_watch=watched_runs > 0)
                try:
                    ended = self._run_once(command, scans, read_only, limits, cancelled)
                finally:
                    if not [scan for scan in scans.values() if scan.opened_too_much()]:
                        self._unchecked.unlink(missing_ok=True)
            if not self._unchecked.exists():
                break
            watched_runs -= 1
        assert self._machine.backend
        has_failed = ended.exit_code != 0 or _REFUSAL.search(ended.output) is not None
        for shown in self._shown.values():
            self._notes += shown.notes(has_failed, is_first, self._machine.backend.has_mounts)
        if ended.stopped == limits.over_disk and not read_only:
            for folder in (self._state / "home", *self._state.glob("tree-*")):
                files.remove(folder)
            self._notes.append("All scratch files of earlier commands were cleared too, to free the disk.")
        return Ran(ended.exit_code, ended.stopped, ended.output, list(dict.fromkeys(self._notes)))

    def _unbind_if_moved(self, ran: Ran, limits: Limits) -> bool:
        """A mount cannot be moved. So if the command tried, the large files that it may change are now to be copied."""
        trees, is_needed = dict(self._trees), False
        for key, shown in self._shown.items():
            bound = shown.tree.bound
            if movable := bound.movable & bound.files:
                is_needed |= _BUSY in ran.output or not movable.isdisjoint(shown.disturbed())
                trees[key] = replace(shown.tree, bound=replace(bound, files=bound.files - movable))
        if not is_needed or excess_in(trees, self._originals, limits):
            return False
        self._trees = trees
        return True

    def _run_once(
        self, command: str, scans: Mapping[str, KeyScan], read_only: bool, limits: Limits, cancelled: Event
    ) -> Ended:
        jail = jail_for(self._machine, self._state, [tree.root for tree in self._trees.values()])
        home = self._state / "home"
        binds, mount_points = [], []
        own_layers = {path: layers.place(self._state, path) for path in layers.paths_in(self._state)}
        for key, tree in self._trees.items():
            shown = self._shown[key] = ShownTree(tree, scans[key], place_of(self._state, key), _inside(key))
            its_layers, has_mounts = {} if key else own_layers, jail.backend.has_mounts
            binds += shown.prepare(self._originals[key], its_layers, has_mounts, not read_only, cancelled)
            if git := self._git_for(key, jail, cancelled):
                mount_points.append(files.make_empty(shown.copy.folder / ".git"))
                binds.append(Bind(git, f"{_inside(key)}/.git"))
        if not read_only:
            home.mkdir(exist_ok=True)
            home.chmod(0o700)
            binds.append(Bind(home, layout.HOME, writable=True))
            jail = replace(jail, view=replace(jail.view, environment={**jail.view.environment, "HOME": layout.HOME}))
        if self._skills:
            binds.append(Bind(self._copy_of_skills(), layout.SKILLS))
            environment = {**jail.view.environment, "SKILLS": layout.SKILLS}
            jail = replace(jail, view=replace(jail.view, environment=environment))
        if any(scan.is_watched for scan in scans.values()):
            self._unchecked.touch()
        self._state.touch()
        self._started = self._state.stat().st_ctime_ns  # By the file system's clock, which lags behind ours.
        try:
            ended = jail.run(command, binds, limits, cancelled)
        finally:
            files.remove(jail.temporary)
            files.remove(self._state / "skills")
        for mount_point in mount_points:
            mount_point.parent.chmod(0o700)
            files.remove(mount_point)
        return ended

    def _copy_of_skills(self) -> Path:
        folder = self._state / "skills"
        files.remove(folder)  # A crash may have left one.
        for path, file in self._skills.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(file.data)
            (folder / path).chmod(0o755 if file.is_program else 0o644)
        return folder

    def _clear_after_unchecked_run(self) -> None:
        """Removes each place that it wrote to, because what it read may be there."""
        if not self._unchecked.exists():
            return
        started = self._unchecked.stat().st_ctime_ns
        for folder in (*self._state.glob("home"), *self._state.glob("tree-*/files")):
            if files.has_changed_since(folder, started):
                files.remove(folder)
                self._notes.append("Scratch files were cleared, because a run may have read a file that is hidden now.")
        self._unchecked.unlink()

    async def _with_changes(self, ran: Ran, lasts: Lasts) -> Ran:
        for key, shown in self._shown.items():
            ran.refused.update(dict.fromkeys(_from_working_folder(key, await in_thread(shown.disturbed)), _IS_BOUND))
        if ran.refused:
            return ran
        comparisons = {
            key: Comparison(key, shown.copy, shown.tree.root, shown.mount_points) for key, shown in self._shown.items()
        }
        for key, comparison in comparisons.items():
            try:
                await comparison.make(lasts, self._originals[key])
            except OSError as error:
                if error.errno != errno.ENAMETOOLONG:
                    raise
                return Ran(None, "the limit on the length of a path", ran.output, ran.notes)
            ran.changes.extend(comparison.changes)
            ran.new_scratch.extend(_from_working_folder(key, comparison.new_scratch))
            ran.refused.update(dict.fromkeys(_from_working_folder(key, comparison.altered_placeholders), _IS_UNREAD))
        if any(comparison.removes for comparison in comparisons.values()):
            for key, comparison in comparisons.items():
                written = await in_own_thread(partial(comparison.written_scratch, self._started))
                ran.written_scratch.extend(_from_working_folder(key, written))
        return ran

    def _git_for(self, key: str, jail: Jail, cancelled: Event) -> Path | None:
        shown = self._shown[key]
        withheld = {*shown.copy.withheld, *shown.scan.withheld}
        try:
            return git_history.stand_in(shown.tree, withheld, shown.copy.place / "history", jail, cancelled)
        except git_history.NoGit as reason:
            self._notes.append(f"git is unavailable in {_inside(key)}: {reason}.")
        except OSError as error:
            self._notes.append(f"git is unavailable in {_inside(key)}: {error.strerror or 'it is being changed'}.")
        return None


def jail_for(machine: Machine, state: Path, roots: list[Path]) -> Jail:
    assert machine.backend
    closed = [path.resolve() for path in (state, *roots)]
    return Jail(machine.backend, replace(machine.view, private=[*machine.view.private, *closed]), state / "temporary")


def place_of(state: Path, key: str) -> Path:
    """Where the copy of one tree is kept."""
    return state / f"tree-{quote(key, safe='')}"


async def discard_copies(state: Path) -> None:
    """Keeps what commands have left in `/scratch`, and the layers."""
    if await in_own_thread(lambda _: any(state.glob("tree-*"))):
        async with locked(state / "lock", poll_seconds=0.05):
            for copy in list(state.glob("tree-*")):
                await asyncio.to_thread(files.remove, copy)


def has_scratch(state: Path) -> bool:
    return any(state.glob("home/*")) or bool(layers.paths_in(state))


async def discard(state: Path) -> None:
    """Waits for a command that is running there."""
    if await in_own_thread(lambda _: state.is_dir()):
        async with locked(state / "lock", poll_seconds=0.05):
            await in_own_thread(lambda _: files.remove(state))


def _inside(key: str) -> str:
    return f"{layout.SOURCES}/{key}" if key else layout.WORKING_FOLDER


def _from_working_folder(key: str, paths: list[str]) -> list[str]:
    return [f"{_inside(key)}/{path}" if key else path for path in paths]


def make_private(state: Path) -> None:
    """Other users must not reach what a command makes, which could be a set-user-id program."""
    state.mkdir(parents=True, exist_ok=True)
    state.chmod(0o700)


def _originals_within(limits: Limits, trees: Mapping[str, Tree]) -> dict[str, Originals]:
    for tree in trees.values():
        os.scandir(tree.root).close()  # A folder that has gone away must not pass for an empty one.
    originals = {key: originals_of(tree) for key, tree in trees.items()}
    if excess := excess_in(trees, originals, limits):
        raise Refused(f"No command can run here. {excess}")
    return originals
