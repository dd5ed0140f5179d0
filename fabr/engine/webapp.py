"""The process that serves a home's web app. It stands apart from the workers, so it outlives their restarts."""

from fabr.core.errors import FabrError
from fabr.engine import older_engine, ports, processes, workers
from fabr.engine.processes import Process
from fabr.home.home import Home
from fabr.system.locks import locked

_ROLE = "webapp"


def living(home: Home) -> list[Process]:
    return processes.living(home.folder("engine", _ROLE))


def current(home: Home) -> Process | None:
    return next(iter(living(home)), None)


def url(home: Home) -> str | None:
    process = current(home)
    return _url_of(process) if process else None


def choose_port(home: Home) -> int:
    memory = home.folder("web") / "port"
    # An older Fabr had a port for each workspace. The last one used is kept, with what browsers have stored for it.
    if not memory.exists() and (older := list(memory.parent.glob("*/port"))):
        memory.write_text(max(older, key=lambda file: file.stat().st_mtime).read_text())
    return ports.choose(memory, {"FABR_WEB_PORT": home.settings.web_port})[0]


def register_self(home: Home, port: int) -> None:
    processes.register_self(home.folder("engine", _ROLE), workers.facts_of(home, "") | {"ports": [port]})


async def step_aside(home: Home) -> None:
    """It waits until its port is free, so that the next web app gets the same address and browsers stay logged in."""
    this_one = [process for process in living(home) if process.is_this_one]
    await processes.comes_true(lambda: not any(map(ports.listens, this_one)))
    processes.step_aside(home, _ROLE)


async def ensure(home: Home, renew: bool = True) -> str:
    """Returns its address once it listens. With `renew`, one that runs outdated code or settings is replaced."""
    wanted = workers.facts_of(home, "", unused=["FABR_HOME", "FABR_WORKSPACE"])
    async with locked(home.lock("web")):
        await older_engine.stop(home)  # It may have the port.
        await workers.stop_outdated(living(home), wanted, renew)
        if not (process := current(home)):
            port = choose_port(home)
            process = workers.launch(home, _ROLE, "fabr.web", wanted | {"ports": [port]}, str(port))
    if process.is_ours and not await ports.comes_up(process):
        raise FabrError("The web app did not start", f"Its log says why: {workers.log_file(home)}")
    return _url_of(process)


def _url_of(process: Process) -> str:
    return f"http://{ports.LOOPBACK}:{process.facts['ports'][0]}/"
