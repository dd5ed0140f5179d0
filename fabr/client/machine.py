"""What a person can do with the engine: see it, start it, and find a task in it."""

import os
from dataclasses import dataclass

from fabr.client import views
from fabr.engine import engine, login, workers
from fabr.home.home import Home
from fabr.workspace.catalog import Todo
from fabr.workspace.workspace import Workspace


@dataclass(frozen=True)
class EngineStatus:
    home: str
    workspace: str | None
    temporal_address: str | None
    temporal_ui: str | None
    web_url: str | None
    worker_pids: list[int]


def status(home: Home, workspace: Workspace | None) -> EngineStatus:
    endpoint = engine.endpoint(home)
    return EngineStatus(
        home=str(home.path),
        workspace=str(workspace.root) if workspace else None,
        temporal_address=endpoint.address if endpoint else None,
        temporal_ui=endpoint.ui if endpoint else None,
        web_url=None,
        worker_pids=[worker.pid for worker in workers.living(home, workspace)],
    )


async def up(home: Home, workspace: Workspace | None, embedded: bool, say: engine.Say) -> None:
    if embedded:
        engine.return_to_embedded(home)
    await engine.start(home, workspace, say)


def at_login(workspace: Workspace, wanted: bool, say: engine.Say) -> None:
    if not wanted:
        login.remove(workspace)
        say("The engine no longer starts when you log in.")
        return
    say(f"The engine now starts when you log in, by {login.install(workspace)}.")
    from dotenv import dotenv_values

    file = workspace.home.settings_file
    stored = {name.upper() for name in dotenv_values(file, encoding="utf-8-sig")}
    ours = (
        name for name, value in os.environ.items() if value and name.startswith(("ANTHROPIC_", "FABR_", "TEMPORAL_"))
    )
    if lacking := sorted(set(ours) - stored - {"FABR_HOME"}):
        say(f"It will not have this shell's {', '.join(lacking)}. Put what it needs in {file}.")


async def history_page(workspace: Workspace, todo: Todo, say: engine.Say) -> str:
    task = views.delegated(workspace, todo)
    return (await engine.connect(await engine.start(workspace.home, workspace, say, renew=False))).page_of(task.ref)
