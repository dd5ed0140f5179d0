"""Runs one install in a folder of its own, and gives the packages to the task's commands as layers.

That folder keeps the packages from one install to the next. Commands get a copy, because they see the source, and so
nothing that they write may reach a sandbox that has the network.
"""

import hashlib
import os
import re
import shlex
import shutil
import stat
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePosixPath
from threading import Event

from fabr.files.threads import in_own_thread
from fabr.sandbox import files, layers, layout, node_folders
from fabr.sandbox.changes import Changed
from fabr.sandbox.copies import Copy
from fabr.sandbox.layout import Bind
from fabr.sandbox.limits import Limits
from fabr.sandbox.machine import Machine
from fabr.sandbox.packages.indexes import Indexes
from fabr.sandbox.packages.linked_projects import Link, link_for
from fabr.sandbox.packages.manifests import Install, is_manifest
from fabr.sandbox.process import Ended
from fabr.sandbox.proxy import Proxy
from fabr.sandbox.runner import Ran, jail_for, make_private, place_of
from fabr.system.locks import locked

_LIMITS = Limits(seconds=600, output=6_000, disk=5_000_000_000)
_SETTINGS = "/settings"
_SCRIPT_BYTES = 100_000
_ENVIRONMENT = {
    "PIP_DISABLE_PIP_VERSION_CHECK": "1",
    "PIP_NO_CACHE_DIR": "1",
    "PIP_PROGRESS_BAR": "off",
    "PIP_RETRIES": "2",
    "NPM_CONFIG_AUDIT": "false",
    "NPM_CONFIG_FUND": "false",
    "NPM_CONFIG_UPDATE_NOTIFIER": "false",
    "NPM_CONFIG_FETCH_RETRY_MINTIMEOUT": "1000",
    "NPM_CONFIG_FETCH_RETRY_MAXTIMEOUT": "3000",
}
# A new environment has the person's own Python if that can make one. An environment that uv made has no pip.
_ENTER_ENVIRONMENT = """
if ! .venv/bin/python -c '' 2>/dev/null; then
    echo 'Making a new .venv.'
    {python} -m venv --clear .venv >/dev/null 2>&1 || toolkit-python -m venv --clear .venv || exit
fi
.venv/bin/python -m pip --version >/dev/null 2>&1 || .venv/bin/python -m ensurepip --default-pip >/dev/null
export VIRTUAL_ENV="$PWD/.venv" PATH="$PWD/.venv/bin:$PATH"
"""
_SKIPPED_SCRIPTS = (
    "No install script was run, because the project's own need its source. Run `npm rebuild` with run_command. "
    "For a package that downloads something, install with `npm rebuild NAME --ignore-scripts=false`."
)
_LINKED = "The project itself was linked to its source, so edits count at once, but nothing of it was compiled."

CopyPackages = Callable[[str, Path], Awaitable[None]]  # Fills a folder with the person's own packages at that path.


class Installer:
    """Make one for each install. `state` is that of the task's sandbox, and `root` is the task's real folder."""

    def __init__(self, machine: Machine, state: Path, root: Path, install: Install) -> None:
        assert machine.backend
        self._machine = machine
        self._state = state.absolute()
        self._root = root
        self._install = install
        self._folder = self._state / "install" / "files"
        self._links: dict[str, Link] = {}
        # The paths by which the install and later commands know the task's folder.
        self._seen_now = self._seen_later = Path(layout.WORKING_FOLDER)
        if not machine.backend.has_mounts:
            self._seen_now, self._seen_later = self._folder, Copy(place_of(self._state, "")).folder

    async def run(self, indexes: Indexes, proxy: Proxy, copy_packages: CopyPackages) -> Ran:
        """The changes are those to manifests. If it fails there are none, and commands keep what they had."""
        await in_own_thread(lambda _: make_private(self._state))
        async with locked(self._state / "lock", poll_seconds=0.05):
            await in_own_thread(lambda _: self._lay_out())
            for path in self._install.package_folders:
                if not (self._folder / path).exists():
                    draft = await in_own_thread(lambda _: files.make_empty(self._folder.with_name("draft")))
                    await copy_packages(path, draft)
                    await in_own_thread(partial(self._adopt, draft, path))
            ended = await in_own_thread(partial(self._run, indexes, proxy))
            if ended.stopped == _LIMITS.over_disk:
                await in_own_thread(lambda _: files.remove(self._folder))
            if ended.stopped or ended.exit_code:
                return Ran(ended.exit_code, ended.stopped, ended.output)
            return await in_own_thread(lambda _: Ran(0, None, ended.output, self._hand_over(), self._changes()))

    def _lay_out(self) -> None:
        """Leaves only packages and today's manifests."""
        self._folder.mkdir(parents=True, exist_ok=True)
        for place, status in list(self._contents()):
            if not stat.S_ISDIR(status.st_mode):
                (self._folder / place).unlink()
        given = dict(self._install.manifests)
        for path, data in self._install.manifests.items():
            place = PurePosixPath(path)
            is_linkable = place.name == "pyproject.toml" and not self._install.manages_python_project
            if is_linkable and (link := link_for(data)):
                self._links[path] = link
                given |= {str(place.with_name(name)): content for name, content in link.files.items()}
        (self._folder / self._install.folder).mkdir(parents=True, exist_ok=True)
        for path, data in given.items():
            files.remove(self._folder / path)
            (self._folder / path).parent.mkdir(parents=True, exist_ok=True)
            (self._folder / path).write_bytes(data)

    def _adopt(self, draft: Path, path: str, _: Event) -> None:
        if path == self._install.environment:
            files.remove(draft / "pip.conf")  # It may hold a login.
            _repoint(draft, self._root, self._seen_now)
        else:
            for name in node_folders.TOOL_CACHES:  # They hold the project's compiled source.
                files.remove(draft / name)
        draft.rename(self._folder / path)

    def _run(self, indexes: Indexes, proxy: Proxy, cancelled: Event) -> Ended:
        install, settings = self._install, files.make_empty(self._folder.with_name("settings"))
        environment = _ENVIRONMENT | indexes.environment
        for variable, text in indexes.files.items():
            (settings / variable).write_text(text)
            environment[variable] = f"{_SETTINGS}/{variable}"
        if install.has_own_scripts:
            environment["NPM_CONFIG_IGNORE_SCRIPTS"] = "true"
        binds = [Bind(self._folder, layout.WORKING_FOLDER, writable=True), Bind(settings, _SETTINGS)]
        jail = jail_for(self._machine, self._state, [self._root])
        for path in indexes.with_logins:
            if jail.backend.has_mounts and layout.within(path, layout.SYSTEM_FOLDERS) and path.is_file():
                binds.append(Bind(settings / "NPM_CONFIG_GLOBALCONFIG", str(path.resolve())))
        jail = replace(jail, view=replace(jail.view, environment={**jail.view.environment, **environment}, proxy=proxy))
        start = f"cd ./{shlex.quote(install.folder)} || exit"
        if install.is_for_python:
            start += _ENTER_ENVIRONMENT.format(python=shlex.quote(str(self._machine.programs.get("python3", "false"))))
        try:
            return jail.run(f"{start}\n{install.command}", binds, _LIMITS, cancelled)
        finally:
            files.remove(jail.temporary)

    def _hand_over(self) -> list[str]:
        """Returns notes for the model."""
        notes = [_SKIPPED_SCRIPTS] if self._install.is_for_node and self._install.has_own_scripts else []
        kinds = {layers.NODE_FOLDER: self._install.is_for_node, layers.PYTHON_FOLDER: self._install.is_for_python}
        projects = {PurePosixPath(path).parent for path in [*self._install.manifests, self._install.environment]}
        for path, status in list(self._contents()):
            if not (stat.S_ISDIR(status.st_mode) and kinds[path.name] and path.parent in projects):
                continue
            draft, layer = self._folder.with_name("draft"), layers.place(self._state, str(path))
            files.remove(draft)
            shutil.copytree(self._folder / path, draft, symlinks=True)
            if self._seen_later != self._seen_now:
                _repoint(draft, self._seen_now, self._seen_later)
                _anchor_links(draft, self._seen_later / path)
            if path.name == layers.PYTHON_FOLDER:
                notes.append(f"`python3` now uses {path} in its folder. For tests, pytest must be installed there too.")
            if any(draft.glob("lib/*/site-packages/*-linked.pth")):
                notes.append(_LINKED)
            files.remove(layer)
            layer.parent.mkdir(parents=True, exist_ok=True)
            draft.rename(layer)
        return notes

    def _changes(self) -> list[Changed]:
        changes = []
        for place, status in sorted(self._contents()):
            path, file = str(place), self._folder / place
            if not (stat.S_ISREG(status.st_mode) and is_manifest(path)):
                continue
            if path in self._links:
                file.write_bytes(self._links[path].taken_out_of(file.read_bytes()))
            given = self._install.manifests.get(path)
            if given is None or len(given) != file.stat().st_size or given != file.read_bytes():
                before = None if given is None else hashlib.sha256(given).hexdigest()
                changes.append(Changed("", path, "file", before, file, False, 0o644))
        return changes

    def _contents(self) -> Iterator[tuple[PurePosixPath, os.stat_result]]:
        """The folders of packages, and all files and links outside them."""
        pending = [PurePosixPath()]
        for folder in pending:
            for name, status in files.children(self._folder / folder):
                if stat.S_ISDIR(status.st_mode) and name not in layers.PACKAGE_FOLDERS:
                    pending.append(folder / name)
                else:
                    yield folder / name, status


def _really_inside(folder: Path, pattern: str) -> list[Path]:
    """The matches that no link leads to."""
    real = folder.resolve()
    return [path for path in folder.glob(pattern) if Path(os.path.realpath(path)) == real / path.relative_to(folder)]


def _repoint(environment: Path, old: Path, new: Path) -> None:
    """A Python environment names its project by absolute paths, in its scripts and its links to sources."""
    for pattern in ("bin/*", "lib/*/site-packages/*.pth", "lib/*/site-packages/__editable__*.py"):
        for file in _really_inside(environment, pattern):
            if file.is_file() and file.stat().st_size < _SCRIPT_BYTES:
                data = file.read_bytes()
                changed = re.sub(re.escape(bytes(old)) + rb"(?![\w.-])", lambda _: bytes(new), data)
                if changed != data and b"\0" not in data:
                    file.write_bytes(changed)


def _anchor_links(packages: Path, seen_at: Path) -> None:
    """Without mounts a layer lies away from the source, so a workspace's link must name its target in full."""
    for folder, folders, names in os.walk(packages):
        for link in (Path(folder, name) for name in (*folders, *names)):
            if link.is_symlink():
                target = Path(os.path.normpath(seen_at / link.parent.relative_to(packages) / link.readlink()))
                if not target.is_relative_to(seen_at):
                    link.unlink()
                    link.symlink_to(target)
