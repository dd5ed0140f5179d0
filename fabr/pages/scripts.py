"""Running a page's script once, on a copy of the page's data."""

import asyncio
import os
import shlex
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from fabr.core import hosts, limits, privacy
from fabr.core.errors import FabrError
from fabr.core.hosts import Host
from fabr.core.location import Location
from fabr.core.page_paths import DATA, HTML, MANIFEST, SNAPSHOT, STORE
from fabr.core.text import one_line
from fabr.files.boundary import Boundary
from fabr.files.threads import in_own_thread
from fabr.ledger.pages import TaskChange
from fabr.pages import log, readable, runnable, store
from fabr.pages.data import OLD_DATA_STAYS, PATCH_BYTES, Data
from fabr.pages.formats import now_ms
from fabr.pages.manifest import Script, encoded
from fabr.pages.page import Page, read_file
from fabr.pages.script_failures import ScriptFailed
from fabr.sandbox import files, layout
from fabr.sandbox.layout import Bind
from fabr.sandbox.limits import Limits
from fabr.sandbox.machine import Machine, probe
from fabr.sandbox.process import Ended, Jail
from fabr.sandbox.proxy import Proxy
from fabr.workspace import secrets
from fabr.workspace.runnable import Runnable

# With these options a runtime loads nothing that merely lies beside the script: no bunfig.toml, .env or `json.py`.
_OPTIONS = {"bun": ["--no-install", "--no-env-file", "--config=/dev/null"], "node": [], "python3": ["-I", "-B"]}
_FIXES = {"bun": "Install Bun from bun.sh", "node": "Install Node.js", "python3": "Install Python"}
_NODE_PROXY = Path(__file__).with_name("node_proxy.cjs")
_DISK_BYTES = 200_000_000
_COMPLAINT_BYTES = 30_000  # Far more than is shown, so that a secret that this cuts in two is not.
_NAMED_PATHS = 10
_WATCH_SECONDS = 0.01


@dataclass(frozen=True)
class Prepared:
    script: Script
    code: bytes
    program: Path
    sandbox: Machine | None
    folders: list[Location]  # Those that it can read, if there is a sandbox.
    hosts: list[Host]  # Those that it can reach, if there is a sandbox.
    helpers: dict[str, bytes]
    runnable: Runnable
    changes: list[TaskChange]  # Every change that a task has made to code that it can run.
    journal_seen: int  # The last journal entry that `changes` takes into account.

    @property
    def reach(self) -> str:
        if self.sandbox:
            network = "It cannot reach the network."
            if self.hosts:
                network = f"It can reach only {hosts.listed(self.hosts)}, and can send there anything that it reads."
            return (
                f"It can read {readable.in_words(self.folders)}, except .env files, files named like keys and what "
                f".fabrignore lists. {network} It can change only this page's data."
            )
        return (
            "This machine has no sandbox, so it can read, change and send any file that you can, in any folder, "
            "Fabr's keys included."
        )


@dataclass(frozen=True)
class Ran:
    printed: bytes
    given: Data  # The page's data before the script ran.
    left: Data  # The script's copy of it afterwards.


async def prepare(page: Page, script: Script) -> Prepared:
    workspace, location = page.workspace, Location(script.script)
    is_inside = not script.script.startswith(("/", "~/")) and ".." not in location.parts
    if not is_inside or not await workspace.folder_of(location).resolve(location):
        cause = f"The script {script.script} lies outside the workspace"
        raise FabrError(cause, "Give a path from the workspace's root.")
    if await Boundary(workspace.folder_of, Location()).hides(location):
        raise FabrError(f"The script {script.script} is private", "Move it, or take it out of .fabrignore.")
    if (code := await read_file(workspace, location, limits.SCRIPT_BYTES)) is None:
        raise FabrError(f"There is no script at {script.script}", "Give its path from the workspace's root.")
    name = script.program
    fix = f"{_FIXES[name]}, then run `fabr down` and `fabr up` in a shell that finds it."
    if not (program := shutil.which(name)):
        raise FabrError(f"{script.script} needs {name}, which is not on PATH", fix)
    machine = await probe([name], [workspace.home.path, workspace.root])
    folders = await readable.folders_of(page, script)
    if machine.lack:
        sandbox, path, folders, places = None, Path(program), [Location()], [Path("/")]
    elif name in machine.programs:
        sandbox, path = machine, machine.programs[name]
        # An install can be a virtual environment in the workspace, where a task could change it.
        places = [*(workspace.root / folder.path for folder in folders), page.path, *machine.view.installs]
    else:
        raise FabrError(f"{program} does not work in the sandbox", fix)
    journal = workspace.ledger.pages.task_changes()
    helpers = await runnable.helpers_of(workspace, location, code, folders)
    can_run = Runnable(list(map(str, places)), runnable.runs_text([code, *helpers.values()]))
    seen = journal[-1].seq if journal else 0
    has_proxy = machine.backend and machine.backend.has_proxy
    reached = _hosts_of(script, [code, *helpers.values()]) if has_proxy else []
    return Prepared(script, code, path, sandbox, folders, reached, helpers, can_run, can_run.changed_by(journal), seen)


def _hosts_of(script: Script, programs: list[bytes]) -> list[Host]:
    if script.hosts is not None:
        return list(map(Host.of, script.hosts))
    return hosts.in_urls("\n".join([*(code.decode(errors="replace") for code in programs), *script.args]))


def paths_in_words(page: Page, changes: list[TaskChange]) -> str:
    paths = list(dict.fromkeys(change.path.removeprefix(f"{page.workspace.root}/") for change in changes))
    more = f" and {len(paths) - _NAMED_PATHS:,} more" if len(paths) > _NAMED_PATHS else ""
    return one_line(", ".join(paths[:_NAMED_PATHS])) + more


async def run(page: Page, script: Prepared, seconds: float) -> Ran:
    """Runs the script on a copy of the page's data. Raises FabrError if it fails."""
    given, scratch = await page.data(), Path(tempfile.mkdtemp(dir=page.workspace.home.folder("page-runs")))
    try:
        (scratch / "own").mkdir()
        await asyncio.to_thread(store.update, scratch / DATA, lambda _: given)
        snapshot = (scratch / DATA / SNAPSHOT).read_bytes()
        proxy = Proxy(script.hosts, page.workspace.home.settings.private_hosts)
        start = partial(_in_sandbox, proxy=proxy) if script.sandbox else _without_sandbox
        try:
            ended = await _while_unchanged(page, script, start(page, script, scratch, seconds))
        finally:
            if proxy.traffic or proxy.refused:
                log.add(page.workspace, page.slug, "traffic", script=script.script.script, hosts=proxy.report())
        if ended.stopped or ended.exit_code:
            fix = " ".join([*proxy.refusals(), OLD_DATA_STAYS])
            if script.sandbox and not script.hosts:
                fix += " The script has no network, because its approval names no `hosts`."
            if Location() not in script.folders:
                fix += f" The script can read only {readable.in_words(script.folders)}."
            raise ScriptFailed(script.script.script, ended, fix, secrets.mask_of(page.workspace.home))
        ledger, path = page.workspace.ledger.pages, script.script.script
        own = {name for name, writer in ledger.writers(page.ref).items() if writer == path}
        ran = await asyncio.to_thread(_outcome, scratch, given, snapshot, own)
        if ran.left != given:
            ledger.note_writer(page.ref, path, ran.left.new_since(given).names, given.names)
        return ran
    finally:
        await asyncio.to_thread(files.remove, scratch)


async def _while_unchanged(page: Page, script: Prepared, work: Coroutine[None, None, Ended]) -> Ended:
    """Stops the script as soon as the journal announces a change to code that it could load from its folders."""
    running, seen = asyncio.create_task(work), script.journal_seen
    try:
        while not running.done():
            new = page.workspace.ledger.pages.task_changes(after=seen)
            if changes := script.runnable.changed_by(new):
                cause = f"{script.script.script} was stopped, because a task changed {paths_in_words(page, changes)}"
                raise FabrError(cause, OLD_DATA_STAYS)
            seen = new[-1].seq if new else seen
            await asyncio.wait([running], timeout=_WATCH_SECONDS)
        return running.result()
    finally:
        running.cancel()
        await asyncio.gather(running, return_exceptions=True)


def _outcome(scratch: Path, given: Data, snapshot: bytes, own: set[str]) -> Ran:
    try:
        with files.open_regular(scratch / "own" / "printed") as output:
            printed = output.read(PATCH_BYTES + 1)
    except OSError:
        raise FabrError("The script removed its own output", OLD_DATA_STAYS) from None
    if len(printed) > PATCH_BYTES:
        raise FabrError("The script printed over 1 MiB", f"Print less. {OLD_DATA_STAYS}")
    store.require_plain(scratch / DATA)
    left = store.read(scratch / DATA) if (scratch / DATA / STORE).exists() else given
    file = scratch / DATA / SNAPSHOT
    if left == given and file.exists() and file.read_bytes() != snapshot:
        shown = Data.from_snapshot(given.snapshot(0), now_ms())  # Points too old to be in a snapshot are kept.
        written = store.read_snapshot(scratch / DATA)
        # A script may write its snapshot from scratch, so it replaces only the names that it writes or wrote before.
        left = given.with_changes(shown.only(written.names | own), written)
    if any(map(privacy.holds_private_key, (printed, *(text.encode() for text in left.values.values())))):
        raise FabrError("What the script gave holds a private key", OLD_DATA_STAYS)
    return Ran(printed, given, left)


def _command(page: Page, script: Prepared, printed: str) -> str:
    """`printed` is the shell's word for the file that takes the output."""
    path = page.workspace.root / script.script.script
    words = [script.program, *_OPTIONS[script.script.program], path, *script.script.args]
    return f"cd {shlex.quote(str(page.workspace.root))} && exec {shlex.join(map(str, words))} > {printed}"


def _environment(page: Page, data: Path, own: Path | str) -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if name.startswith("FABRIC_")} | {
        "FABRIC_WORKSPACE_PATH": str(page.workspace.root),
        "FABRIC_PAGE_SLUG": page.slug,
        "FABRIC_PAGE_DIR": str(data.parent),
        "FABRIC_PAGE_DATA_DIR": str(data),
        "HOME": str(own),
    }


def _stand_in_for_the_page(page: Page, scratch: Path) -> list[Path]:
    """Without mounts, the scratch folder takes the place of the page's folder."""
    (scratch / HTML).write_bytes(page.html)
    (scratch / MANIFEST).write_bytes(encoded(page.fields))
    return [scratch / HTML, scratch / MANIFEST]


async def _in_sandbox(page: Page, script: Prepared, scratch: Path, seconds: float, proxy: Proxy) -> Ended:
    machine, root = script.sandbox, page.workspace.root
    assert machine and machine.backend
    (page.path / DATA).mkdir(exist_ok=True)
    (scratch / "script").write_bytes(script.code)  # The approved bytes, whatever the file holds by now.
    folders = [root / folder.path for folder in script.folders]
    # These are not masked: the person approved the programs as they are, and the script may change the page's data.
    spared = [page.path, *(root / path for path in (script.script.script, *script.helpers))]
    covers = await readable.covers(page.workspace, folders, spared, scratch)
    binds = [
        *(Bind(path, str(path)) for path in (*folders, page.path / HTML, page.path / MANIFEST)),
        Bind(scratch / "script", str(root / script.script.script)),
        Bind(scratch / DATA, str(page.path / DATA), writable=True),
        *covers,
        Bind(scratch / "own", layout.HOME, writable=True),
    ]
    data = page.path / DATA
    if not machine.backend.has_mounts:
        data = scratch / DATA
        binds += [Bind(path, str(path)) for path in _stand_in_for_the_page(page, scratch)]
    environment = {**machine.view.environment, **_environment(page, data, layout.HOME)}
    view = replace(machine.view, environment=environment, proxy=proxy if script.hosts else None)
    if script.hosts and script.script.program == "node":
        environment |= {"NODE_USE_ENV_PROXY": "1", "NODE_OPTIONS": f'--require "{_NODE_PROXY}"'}
        view = replace(view, environment=environment, installs=[*view.installs, _NODE_PROXY])
    jail = Jail(machine.backend, view, scratch / "run")
    command, allowance = _command(page, script, "~/printed"), Limits(seconds=seconds, disk=_DISK_BYTES)
    return await in_own_thread(lambda cancelled: jail.run(command, binds, allowance, cancelled))


async def _without_sandbox(page: Page, script: Prepared, scratch: Path, seconds: float) -> Ended:
    own = scratch / "own"
    _stand_in_for_the_page(page, scratch)
    environment = _environment(page, scratch / DATA, Path.home())
    environment |= {"PATH": os.environ.get("PATH", os.defpath), "LANG": "C.UTF-8"}
    with (scratch / "complaints").open("w+b") as complaints:
        process = await asyncio.create_subprocess_shell(
            f"ulimit -f {_DISK_BYTES // 1024}; {_command(page, script, shlex.quote(str(own / 'printed')))}",
            stdin=subprocess.DEVNULL,
            stdout=complaints,
            stderr=complaints,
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
        complaints.seek(max(complaints.seek(0, os.SEEK_END) - _COMPLAINT_BYTES, 0))
        stopped = Limits(seconds).over_time if code is None else None
        return Ended(code, stopped, complaints.read().decode(errors="replace"))
