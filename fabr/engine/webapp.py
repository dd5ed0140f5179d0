"""The process that serves a workspace's web app. It stands apart from the workers, so it outlives their restarts."""

from fabr.core.errors import FabrError
from fabr.engine import ports, processes, workers
from fabr.engine.processes import Process
from fabr.home.home import Home
from fabr.system.locks import locked
from fabr.workspace.workspace import Workspace

_ROLE = "web"


def living(home: Home, workspace: Workspace | None = None) -> list[Process]:
    found = processes.living(home.folder("engine", _ROLE))
    return [one for one in found if not workspace or workspace.id in (one.facts["workspace"], one.facts.get("serves"))]


def url(workspace: Workspace) -> str | None:
    return next(map(_url_of, living(workspace.home, workspace)), None)


def choose_port(workspace: Workspace) -> int:
    memory = workspace.home.folder("web", workspace.id) / "port"
    return ports.choose(memory, {"FABR_WEB_PORT": workspace.home.settings.web_port})[0]


def register_self(workspace: Workspace, port: int) -> None:
    facts = workers.facts_of(workspace.home, "") | {"serves": workspace.id, "ports": [port]}
    processes.register_self(workspace.home.folder("engine", _ROLE), facts)


async def step_aside(workspace: Workspace) -> None:
    """It waits until its port is free, so that the next web app gets the same address and browsers stay logged in."""
    this_one = [process for process in living(workspace.home, workspace) if process.is_this_one]
    await processes.comes_true(lambda: not any(map(ports.listens, this_one)))
    processes.step_aside(workspace.home, _ROLE)


async def ensure(workspace: Workspace, renew: bool = True) -> str:
    """Returns its address once it listens. With `renew`, one that runs outdated code or settings is replaced."""
    home, wanted = workspace.home, workers.facts_of(workspace.home, "", unused=["FABR_HOME"])
    async with locked(home.lock(f"{workspace.id}.web")):
        await workers.stop_outdated(living(home, workspace), wanted, renew)
        if not (process := next(iter(living(home, workspace)), None)):
            port = choose_port(workspace)
            facts = wanted | {"serves": workspace.id, "ports": [port]}
            process = workers.launch(home, _ROLE, "fabr.web", facts, str(workspace.root), str(port))
    if process.is_ours and not await ports.comes_up(process):
        raise FabrError("The web app did not start", f"Its log says why: {workers.log_file(home)}")
    return _url_of(process)


def _url_of(process: Process) -> str:
    return f"http://{ports.LOOPBACK}:{process.facts['ports'][0]}/"
