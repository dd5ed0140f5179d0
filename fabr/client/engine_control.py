"""What a person can do with the engine: see its status, start it, and open a task in Temporal's UI."""

import os
import sys
from dataclasses import dataclass

from fabr.client import whereabouts
from fabr.client.tasks import views
from fabr.client.whereabouts import WorkspaceState
from fabr.core import clients
from fabr.core.errors import FabrError
from fabr.engine import autostart, engine, failures, webapp, workers
from fabr.home import transcript_grace
from fabr.home.home import Home
from fabr.home.web_sessions import Logins
from fabr.llm.variables import MODEL_PREFIXES
from fabr.todos.catalog import Todo
from fabr.workspace import known
from fabr.workspace.person import REMOTE_PERSON, person
from fabr.workspace.workspace import Workspace


@dataclass(frozen=True)
class EngineStatus:
    home: str
    workspace: str | None
    temporal_address: str | None
    temporal_ui: str | None
    web_url: str | None
    worker_pids: list[int]
    workspaces: list[WorkspaceState]


@dataclass(frozen=True)
class Health:
    """Whether a todo can be handed to the agent now, and if not, why."""

    workspace: str
    engine_is_up: bool
    lacks_key: bool
    problem: str | None


async def status(home: Home, workspace: Workspace | None) -> EngineStatus:
    endpoint = engine.endpoint(home)
    return EngineStatus(
        home=str(home.path),
        workspace=str(workspace.root) if workspace else None,
        temporal_address=endpoint.address if endpoint else None,
        temporal_ui=endpoint.ui if endpoint else None,
        web_url=webapp.url(home),
        worker_pids=[worker.pid for worker in workers.living(home, workspace)],
        workspaces=await whereabouts.everything(home),
    )


def home_as_tasks_see_it(workspace: Workspace) -> Home:
    """For showing settings. One app serves all workspaces, and each may have the variables of another shell."""
    variables = workers.variables_of(workspace)
    return workspace.home if variables is None else workspace.home.seen_with(variables)


def health(workspace: Workspace) -> Health:
    try:
        model = home_as_tasks_see_it(workspace).settings.main_model
        if obstacle := workers.why_left_out(workspace) or failures.of(workspace):
            raise obstacle
        return Health(workspace.root.name, engine.is_up(workspace), model.lacks_key, None)
    except FabrError as error:
        return Health(workspace.root.name, False, False, str(error))


async def up(home: Home, workspace: Workspace | None, embedded: bool, say: engine.Say) -> None:
    if embedded:
        engine.return_to_embedded(home)
    if workspace:
        await engine.start(home, workspace, say)
    else:
        await engine.start_all(home, say)
    if warning := transcript_grace.warning(home):
        say(warning)
    for one in await known.in_place(home):
        has_work = home.ledger.tasks.unfinished_ids(one.id) or home.ledger.pages.slugs(one.id)
        if has_work and (obstacle := workers.why_left_out(one)):
            say(str(obstacle))
    try:
        await webapp.ensure(home)
    except FabrError as error:  # Tasks run without it.
        say(f"There is no web app. {error}")


async def web_app(workspace: Workspace, say: engine.Say) -> str:
    """Starts the engine and the web app, and returns its URL. The app starts even if the engine fails."""
    try:
        await engine.start(workspace.home, workspace, say)
    except FabrError as error:
        say(f"The engine did not start. {error}")
    return await webapp.ensure(workspace.home)


async def web_app_is_stopping(home: Home) -> None:
    if home.path.is_dir():  # Otherwise this would create a deleted home again.
        await webapp.step_aside(home)


def act_from_background() -> None:
    """Marks this process as a long-running interface, whose settings may be older than the engine's."""
    REMOTE_PERSON.set(person())


def act_for_client(name: str) -> None:
    """From here on, all that is said and decided is this MCP client's, and not the person's."""
    REMOTE_PERSON.set(clients.id_for(name))


def logins(workspace: Workspace) -> Logins:
    return Logins(workspace.home, workspace.id)


def login_link(workspace: Workspace, url: str) -> str:
    """The ticket is in the URL's fragment, which is sent to no server and so appears in no log."""
    return f"{url}#/login/{logins(workspace).new_ticket()}"


def at_login(home: Home, wanted: bool, say: engine.Say) -> None:
    if not wanted:
        autostart.remove(home)
        say("The engine no longer starts when you log in.")
        return
    say(f"The engine now starts when you log in, by {autostart.install(home)}.")
    if sys.platform == "darwin":
        say(
            "It will not have Terminal's access to Documents, Desktop, Downloads, iCloud Drive or other disks. For a "
            f"workspace there, give {os.path.realpath(sys.executable)} Full Disk Access in System Settings."
        )
    prefixes = (*MODEL_PREFIXES, "FABR_", "TEMPORAL_")
    in_shell = {name for name, value in os.environ.items() if value and name.startswith(prefixes)}
    if lacking := sorted(in_shell - {"FABR_HOME", *home.credentials.from_settings()}):
        say(f"It will not have this shell's {', '.join(lacking)}. Put what it needs in {home.settings_file}.")


async def history_page(workspace: Workspace, todo: Todo, say: engine.Say) -> str:
    task = views.delegated(workspace, todo)
    endpoint = await engine.start(workspace.home, workspace, say, renew=False)
    return (await engine.connect(endpoint)).page_of(task.ref)
