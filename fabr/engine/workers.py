"""A home's worker processes, and the supervisor that starts one again when it dies."""

import logging
import os
import sys
from collections.abc import Collection
from pathlib import Path

from fabr.core.errors import FabrError
from fabr.engine import assignments, processes, shown_settings
from fabr.engine.assignments import digest
from fabr.engine.processes import Facts, Process
from fabr.home.home import Home
from fabr.llm.model import Format
from fabr.llm.variables import MODEL_KEYS, MODEL_PREFIXES
from fabr.workspace import known, secrets
from fabr.workspace.person import REMOTE_PERSON
from fabr.workspace.workspace import Workspace

_WORKERS = "worker"
_SUPERVISORS = "supervisor"
_UNUSED_BY_WORKERS = ("FABR_HOME", "FABR_TASK_BUDGET_USD", "FABR_WEB_PORT", "FABR_WORKSPACE")
_PREFIXES = ("FABR_", "FABRIC_", *MODEL_PREFIXES, "TELEGRAM_", "TEMPORAL_", "PYTHON_KEYRING_")


def living(home: Home, workspace: Workspace | None = None) -> list[Process]:
    """All of the home's workers, or those that serve this workspace while it is in its place."""
    found = processes.living(home.folder("engine", _WORKERS))
    return assignments.serving(workspace, found, supervisors(home)) if workspace else found


def why_left_out(workspace: Workspace) -> FabrError | None:
    """Set if workers run, but none may serve this workspace."""
    running = _with_supervisors(workspace.home)
    is_suited = any(assignments.suits(workspace, process.facts) for process in running)
    if not running or is_suited or living(workspace.home, workspace):
        return None
    return assignments.unsuited_error(workspace)


def supervisors(home: Home) -> list[Process]:
    return processes.living(home.folder("engine", _SUPERVISORS))


def log_file(home: Home) -> Path:
    return home.folder("logs") / "worker.log"


def log_to_stderr() -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.getLogger("fabr").setLevel(logging.INFO)


def register_self(started_in: Workspace | Home, address: str) -> None:
    home, here = (started_in, None) if isinstance(started_in, Home) else (started_in.home, started_in.id)
    processes.register_self(home.folder("engine", _WORKERS), facts_of(home, address) | {"started_in": here})


def step_aside(home: Home) -> None:
    processes.step_aside(home, _WORKERS)


async def ensure(home: Home, workspace: Workspace | None, address: str, renew: bool) -> None:
    """Starts a worker unless one serves the workspace, or with no workspace, unless it would have nothing to do.

    With `renew`, a workspace gets a worker with this shell's variables, and outdated ones of ours are replaced.
    """
    wanted = facts_of(home, address)
    for process in _with_supervisors(home):
        # What has other variables is left to the next command in its own workspaces.
        await stop_outdated([process], wanted, renew and process.facts["shell"] == wanted["shell"])

    if workspace:
        await _ensure_for(workspace, wanted, renew)
        return
    if renew:
        await _stop_unneeded(home, wanted)
    is_awaited = any(assignments.suits(one, wanted) and not living(home, one) for one in known.everything(home))
    if is_awaited or _has_shell(living(home), wanted["shell"]) or not living(home):
        _launch_pair(home, wanted)


def has_own_worker(home: Home) -> bool:
    """Whether a background worker has the variables of this process."""
    return _has_shell(living(home), digest(_variables(_UNUSED_BY_WORKERS)))


async def revive(home: Home, address: str) -> None:
    """For a supervisor, whose worker must get the same variables again."""
    wanted = facts_of(home, address)
    await stop_outdated(living(home), wanted, renew=False)
    _launch_pair(home, wanted)


async def stop_outdated(running: list[Process], wanted: Facts, renew: bool) -> None:
    for process in running:
        rebuilt = process.facts["build"] != wanted["build"] and _keeps_keys(process, wanted)
        misplaced = process.facts["address"] != wanted["address"]
        if process.is_ours and not process.is_this_one and (misplaced or (renew and rebuilt)):
            await process.stop()


def launch(home: Home, role: str, module: str, facts: Facts, *arguments: str) -> Process:
    command = [sys.executable, "-P", "-m", module, *arguments]  # -P: import nothing from the current folder.
    env = {**os.environ, "FABR_HOME": str(home.path)}
    return processes.launch(home.folder("engine", role), command, log_file(home), facts, env)


def facts_of(home: Home, address: str, unused: Collection[str] = _UNUSED_BY_WORKERS) -> Facts:
    """`shell` changes with the settings that a process takes from its environment, and `build` with the code too."""
    package = Path(__file__).parents[1]
    code = max(file.stat().st_mtime_ns for file in package.rglob("*.py"))
    return {"address": address, "build": digest((package, code, _variables(unused))), **_shell_facts(home, unused)}


def variables_of(workspace: Workspace) -> dict[str, str] | None:
    """The variables that its tasks would have, with keys hidden. None if they are those of this process."""
    own = _shell_facts(workspace.home, _UNUSED_BY_WORKERS)
    if serving := living(workspace.home, workspace):
        facts = serving[0].facts
    elif not assignments.suits(workspace, own):  # Otherwise this process would start its worker.
        facts = assignments.assigned_to(workspace)
    else:
        return None
    if not facts or facts["shell"] == own["shell"]:
        return None
    from_here = {name: os.environ[name] for name in _UNUSED_BY_WORKERS if name in os.environ}
    return {**from_here, **facts.get("shown", {})}


def _shell_facts(home: Home, unused: Collection[str]) -> Facts:
    variables, key_names = _variables(unused), set(secrets.key_names()) - set(MODEL_KEYS)
    keys = [name for name, _ in variables if name in key_names or name.startswith("FABR_KEY_")]
    keys += [format.key_variable for format in Format if home.settings.key_for(format)]
    return {
        "shell": digest(variables),
        "variables": [digest(variable) for variable in variables],
        "choices": assignments.choices_in(os.environ),
        "keys": keys,
        "shown": shown_settings.of(variables),
    }


async def _ensure_for(workspace: Workspace, wanted: Facts, renew: bool) -> None:
    home = workspace.home
    serving = living(home, workspace)
    if not serving and REMOTE_PERSON.get() and not assignments.suits(workspace, wanted):
        raise assignments.unsuited_error(workspace)  # The app and Telegram may have another workspace's variables.
    has_own = any(worker.is_ours for worker in serving) if renew else bool(serving)
    if not has_own or not assignments.shell_of(workspace):
        assignments.assign(workspace, wanted)
        serving = living(home, workspace)

    if not serving or (renew and _needs_other_worker(workspace, serving, wanted)):
        _launch_pair(home, wanted)
        assignments.assign(workspace, wanted)
        if renew:
            await _stop_unneeded(home, wanted)
    elif renew:
        assignments.assign(workspace, next((one for one in serving if one.is_ours), serving[0]).facts)

    serving = living(home, workspace)
    if _has_shell(serving, wanted["shell"]):
        _launch_pair(home, wanted)  # Its supervisor may have died.
    # Or a worker with another model or a wrong key might still hear of the start or the resume that follows.
    for shell in _shells(living(home)) - _shells(serving):
        await assignments.wait_until_released(workspace, shell)


def _needs_other_worker(workspace: Workspace, serving: list[Process], wanted: Facts) -> bool:
    ours = [worker for worker in serving if worker.is_ours]
    if not ours or ours[0].facts["shell"] == wanted["shell"]:
        return False
    if _keeps_keys(ours[0], wanted):
        return True
    # This shell lacks a key. If it also sets something of its own, such as a local model, a newcomer gets that.
    is_newcomer = assignments.shell_of(workspace) != ours[0].facts["shell"]
    return is_newcomer and not set(wanted["variables"]) <= set(ours[0].facts["variables"])


async def _stop_unneeded(home: Home, wanted: Facts) -> None:
    """Those with other variables, if no workspace was last used with these or would be left without a worker."""
    needed = {wanted["shell"]}
    for workspace in known.everything(home):
        needed.add(assignments.shell_of(workspace) or wanted["shell"])
        if not assignments.suits(workspace, wanted):
            needed |= _shells(living(home, workspace))
    for process in _with_supervisors(home):
        if process.is_ours and process.facts["shell"] not in needed and _keeps_keys(process, wanted):
            await process.stop()


def _launch_pair(home: Home, wanted: Facts) -> None:
    if not _has_shell(living(home), wanted["shell"]):
        launch(home, _WORKERS, "fabr.worker", wanted)
    if not _has_shell(supervisors(home), wanted["shell"]):
        launch(home, _SUPERVISORS, "fabr.engine.supervisor", wanted)


def _with_supervisors(home: Home) -> list[Process]:
    """Supervisors come first, so that none starts a worker again that has just been stopped."""
    return [*supervisors(home), *living(home)]


def _shells(running: list[Process]) -> set[str]:
    return {process.facts["shell"] for process in running}


def _has_shell(running: list[Process], shell: str) -> bool:
    return any(process.is_ours and process.facts["shell"] == shell for process in running)


def _keeps_keys(process: Process, wanted: Facts) -> bool:
    """A shell without a key must not take it away from a process that has one."""
    return set(wanted["keys"]) >= set(process.facts["keys"])


def _variables(unused: Collection[str]) -> list[tuple[str, str]]:
    names = {"TZ", *secrets.key_names()} - set(MODEL_KEYS)
    return sorted(
        (name, value)
        for name, value in os.environ.items()
        if (name in names or name.startswith(_PREFIXES)) and value and name not in unused
    )
