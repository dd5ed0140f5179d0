"""Running a page's script once, on a copy of the page's data."""

import asyncio
import os
import shlex
import shutil
import signal
import subprocess
import tempfile
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from fabr.core import limits, privacy
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.pages import DATA, HTML, MANIFEST, SNAPSHOT, STORE
from fabr.core.text import one_line
from fabr.folders.boundary import Boundary
from fabr.pages import store
from fabr.pages.data import PATCH_BYTES, Data
from fabr.pages.formats import now_ms
from fabr.pages.manifest import Script, encoded
from fabr.pages.page import Page, read_file
from fabr.sandbox import files, layout
from fabr.sandbox.layout import Bind
from fabr.sandbox.limits import Limits
from fabr.sandbox.machine import Machine, probe
from fabr.sandbox.process import Ended, Jail
from fabr.sandbox.threads import in_thread
from fabr.workspace import secrets
from fabr.workspace.workspace import Workspace

# Each loads only what the script asks for, and nothing that merely lies beside it: no bunfig.toml, .env or `json.py`.
_OPTIONS = {"bun": ["--no-install", "--no-env-file", "--config=/dev/null"], "node": [], "python3": ["-I", "-B"]}
_FIXES = {"bun": "Install Bun from bun.sh", "node": "Install Node.js", "python3": "Install Python"}
_DISK_BYTES = 200_000_000
_COMPLAINT_CHARS = 400
_MOST_COVERED = 2_000


@dataclass(frozen=True)
class Prepared:
    script: Script
    code: bytes
    program: Path
    sandbox: Machine | None

    @property
    def reach(self) -> str:
        if self.sandbox:
            return (
                "It can read the whole workspace, except .env files, files named like keys and what .fabrignore lists, "
                "and can reach the network and this machine's own ports. It can change only this page's data. "
                "The approval does not cover changes to other files that it loads."
            )
        return "This machine has no sandbox, so it can read and change any file that you can, Fabr's keys included."


@dataclass(frozen=True)
class Ran:
    printed: bytes
    given: Data
    left: Data


async def prepare(workspace: Workspace, script: Script) -> Prepared:
    location = Location(script.script)
    is_inside = not script.script.startswith(("/", "~/")) and ".." not in location.parts
    if not is_inside or not await workspace.folder_of(location).resolve(location):
        raise FabrError(
            f"The script {script.script} lies outside the workspace", "Give a path from the workspace's root."
        )
    if await Boundary(workspace.folder_of, Location()).hides(location):
        raise FabrError(f"The script {script.script} is private", "Move it, or take it out of .fabrignore.")
    if (code := await read_file(workspace, location, limits.SCRIPT_BYTES)) is None:
        raise FabrError(f"There is no script at {script.script}", "Give its path from the workspace's root.")
    name, fix = (
        script.program,
        f"{_FIXES[script.program]}, then run `fabr down` and `fabr up` in a shell that finds it.",
    )
    if not (program := shutil.which(name)):
        raise FabrError(f"{script.script} needs {name}, which is not on PATH", fix)
    machine = await probe([name], [workspace.home.path, workspace.root])
    if machine.lack:
        return Prepared(script, code, Path(program), None)
    if name not in machine.programs:
        raise FabrError(f"{program} does not work in the sandbox", fix)
    return Prepared(script, code, machine.programs[name], machine)


async def run(page: Page, script: Prepared, seconds: float) -> Ran:
    """Raises FabrError unless it ends well. The page's own data is not touched."""
    given, scratch = await page.data(), Path(tempfile.mkdtemp(dir=page.workspace.home.folder("page-runs")))
    try:
        (scratch / "own").mkdir()
        await asyncio.to_thread(store.update, scratch / DATA, lambda _: given)
        snapshot = (scratch / DATA / SNAPSHOT).read_bytes()
        ended = await (_in_sandbox if script.sandbox else _in_the_open)(page, script, scratch, seconds)
        if ended.stopped or ended.exit_code:
            how = f"was stopped at {ended.stopped}" if ended.stopped else f"failed with exit code {ended.exit_code}"
            complaint = one_line(secrets.mask_of(page.workspace.home)(ended.output))[-_COMPLAINT_CHARS:]
            if privacy.holds_private_key(ended.output.encode(errors="replace")):
                complaint = "its message holds a private key"
            raise FabrError(f"{script.script.script} {how}{f': {complaint}' * bool(complaint)}", "The old data stays.")
        known, path = page.workspace.ledger.pages, script.script.script
        own = {name for name, writer in known.writers(page.ref).items() if writer == path}
        ran = await asyncio.to_thread(_outcome, scratch, given, snapshot, own)
        if ran.left != given:
            known.note_writer(page.ref, path, ran.left.new_since(given).names, given.names)
        return ran
    finally:
        await asyncio.to_thread(files.remove, scratch)


def _outcome(scratch: Path, given: Data, snapshot: bytes, own: set[str]) -> Ran:
    try:
        with files.open_regular(scratch / "own" / "printed") as output:
            printed = output.read(PATCH_BYTES + 1)
    except OSError:
        raise FabrError("The script removed its own output", "The old data stays.") from None
    if len(printed) > PATCH_BYTES:
        raise FabrError("The script printed over 1 MiB", "Print less. The old data stays.")
    store.require_plain(scratch / DATA)
    left, drawn = store.read(scratch / DATA) if (scratch / DATA / STORE).exists() else given, scratch / DATA / SNAPSHOT
    if left == given and drawn.exists() and drawn.read_bytes() != snapshot:
        shown = Data.from_snapshot(given.snapshot(0), now_ms())  # The points that were too old to be in it stay.
        written = store.read_snapshot(scratch / DATA)
        # It may be written from nothing, by a script that knows nothing of what the person has saved.
        left = given.with_changes(shown.only(written.names | own), written)
    if any(map(privacy.holds_private_key, (printed, *(text.encode() for text in left.values.values())))):
        raise FabrError("What the script gave holds a private key", "The old data stays.")
    return Ran(printed, given, left)


def _command(page: Page, script: Prepared, own: Path | str) -> str:
    words = [
        script.program,
        *_OPTIONS[script.script.program],
        page.workspace.root / script.script.script,
        *script.script.args,
    ]
    return f"exec {shlex.join(map(str, words))} > {shlex.quote(f'{own}/printed')}"


def _environment(page: Page, data: Path, own: Path | str) -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if name.startswith("FABRIC_")} | {
        "FABRIC_WORKSPACE_PATH": str(page.workspace.root),
        "FABRIC_PAGE_SLUG": page.slug,
        "FABRIC_PAGE_DIR": str(data.parent),
        "FABRIC_PAGE_DATA_DIR": str(data),
        "HOME": str(own),
    }


async def _in_sandbox(page: Page, script: Prepared, scratch: Path, seconds: float) -> Ended:
    machine, root = script.sandbox, page.workspace.root
    assert machine and machine.bwrap
    (page.path / DATA).mkdir(exist_ok=True)
    (scratch / "script").write_bytes(script.code)  # The approved bytes, whatever the file holds by now.
    (scratch / "no-file").touch(0)
    (scratch / "no-folder").mkdir()
    covers = [
        Bind(scratch / ("no-folder" if path.is_dir() else "no-file"), str(path))
        for path in await _private(page.workspace)
    ]
    binds = [
        Bind(root, str(root)),
        Bind(scratch / "script", str(root / script.script.script)),
        Bind(scratch / DATA, str(page.path / DATA), writable=True),
        *covers,
        Bind(scratch / "own", layout.HOME, writable=True),
    ]
    environment = {**machine.view.environment, **_environment(page, page.path / DATA, layout.HOME)}
    jail = Jail(machine.bwrap, replace(machine.view, environment=environment, online=True), scratch / "run")
    command, allowance = _command(page, script, layout.HOME), Limits(seconds=seconds, disk=_DISK_BYTES)
    return await in_thread(lambda cancelled: jail.run(command, binds, allowance, cancelled))


async def _private(workspace: Workspace) -> list[Path]:
    boundary, root, found = Boundary(workspace.folder_of, Location()), workspace.root, list[Path]()
    ignores = await workspace.folder_of(Location()).find(privacy.IGNORE_FILE.__eq__, lambda _: True)
    for file in ignores:
        await boundary.hides(file)  # Which reads it.
    is_private = boundary.is_private if ignores else lambda location, _: privacy.is_hidden(location)

    def walk() -> None:
        for folder, folders, names in os.walk(root):
            here = Location(folder[len(str(root)) + 1 :])
            hidden = {
                name for name in folders if is_private(here / name, True) or Path(folder, name) == workspace.home.path
            }
            folders[:] = set(folders) - hidden
            paths = (
                Path(folder, name) for name in (*hidden, *(name for name in names if is_private(here / name, False)))
            )
            reals = (Path(os.path.realpath(path)) for path in paths)  # What a private link leads to is private too.
            found.extend(path for path in reals if root in path.parents and os.path.exists(path))  # noqa: PTH110

    await asyncio.to_thread(walk)
    if len(found) > _MOST_COVERED:
        raise FabrError(
            f"Over {_MOST_COVERED:,} private paths must be hidden from the script",
            "In .fabrignore, name their folders.",
        )
    covered = set(found)
    return sorted(path for path in covered if covered.isdisjoint(path.parents))


async def _in_the_open(page: Page, script: Prepared, scratch: Path, seconds: float) -> Ended:
    own = scratch / "own"
    (scratch / HTML).write_bytes(page.html)  # The scratch folder stands for the page's.
    (scratch / MANIFEST).write_bytes(encoded(page.fields))
    environment = {"PATH": os.environ.get("PATH", os.defpath), "LANG": "C.UTF-8"} | _environment(
        page, scratch / DATA, Path.home()
    )
    with (scratch / "complaints").open("w+b") as complaints:
        process = await asyncio.create_subprocess_shell(
            f"ulimit -f {_DISK_BYTES // 1024}; {_command(page, script, own)}",
            stdin=subprocess.DEVNULL,
            stdout=complaints,
            stderr=complaints,
            cwd=page.workspace.root,
            env=environment,
            start_new_session=True,
        )
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(process.wait(), seconds)
            code = process.returncode
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
            await process.wait()
        complaints.seek(max(complaints.seek(0, os.SEEK_END) - 10 * _COMPLAINT_CHARS, 0))
        return Ended(
            code, Limits(seconds).over_time if code is None else None, complaints.read().decode(errors="replace")
        )
