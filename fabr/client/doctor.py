"""`fabr doctor`: checks of everything that a task needs. They start nothing, and cost nothing unless asked to."""

import sqlite3
import tempfile
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from fabr.client import model_setup, rules_found, skills, sources, whereabouts
from fabr.core import wording
from fabr.core.errors import DiskFull, FabrError, LedgerUnusable, explain_os_error
from fabr.core.location import WORKSPACE
from fabr.core.status import Status
from fabr.core.text import counted, dollars
from fabr.engine import engine, failures, server, workers
from fabr.engine.shown_settings import HIDDEN
from fabr.home import program_installer, transcript_grace
from fabr.home.disk_reserve import is_nearly_full
from fabr.home.home import Home
from fabr.llm.model import Model
from fabr.memory import meaning
from fabr.sandbox import machine, toolkit
from fabr.todos import catalog
from fabr.workspace import capabilities, known
from fabr.workspace.workspace import Workspace


@dataclass(frozen=True)
class Check:
    name: str
    ok: bool
    detail: str
    in_app: str = ""  # A failure's detail, worded for the app.


async def examine(home: Home, workspace: Workspace | None, calls_model: bool = False) -> list[Check]:
    checks: dict[str, Callable[[Home, Workspace | None], Awaitable[str]]] = {
        "home": _home,
        "disk": _disk,
        "workspace": _workspace,
        "away": _away,
        "rules": _rules,
        "skills": _skills,
        "sources": _sources,
        "pages": _pages,
        "capabilities": _capabilities,
        "web": _web,
        "sandbox": _sandbox,
        "toolkit": _toolkit,
        "recall": _recall,
        "model": partial(_model, calls_it=calls_model),
        "evaluator": partial(_evaluator, calls_it=calls_model),
        "budget": _budget,
        "temporal": _temporal,
        "workers": _workers,
    }
    with suppress(FabrError):  # The check of the model says what is wrong with the settings.
        if reader := home.settings.own_reader:
            checks["reader"] = lambda *_: _tried(reader, calls_model)
    results = []
    for name, check in checks.items():
        try:
            found = await check(home, workspace)
            results.append(Check(name, True, wording.either(found, wording.labelled(found))))
        except FabrError as error:
            results.append(Check(name, False, str(error), error.advice.message))
        except (OSError, sqlite3.OperationalError) as error:  # On a full disk, the other checks must still be made.
            failure = explain_os_error(error) if isinstance(error, OSError) else LedgerUnusable(error)
            results.append(Check(name, False, str(failure), failure.advice.message))
    return results


async def _home(home: Home, _: Workspace | None) -> str:
    _ledger = home.ledger  # Raises if the ledger cannot be opened.
    with suppress(FabrError):  # The check of the model says what is wrong with the settings.
        if warning := transcript_grace.warning(home):
            return f"{home.path}. {warning}"
    return str(home.path)


async def _workspace(_: Home, workspace: Workspace | None) -> str:
    if not workspace:
        return "none here; `fabr init` makes one"
    todos = await catalog.scan(workspace, WORKSPACE)
    for todo in todos:
        if todo.problem:
            raise todo.problem
    return f"{workspace.root}, with {counted(len(todos), 'todo')}"


async def _model(home: Home, _: Workspace | None, calls_it: bool) -> str:
    return await _tried(home.settings.main_model, calls_it)


async def _evaluator(home: Home, _: Workspace | None, calls_it: bool) -> str:
    model = home.settings.own_evaluator
    return await _tried(model, calls_it) if model else "the same model"


async def _tried(model: Model, calls_it: bool) -> str:
    from fabr.llm import prices, trial

    if HIDDEN in model.key + model.base_url:
        found = f"{model} is not tried, because only its worker has its settings; run `fabr doctor` in the workspace"
    elif calls_it:
        found = await model_setup.try_out(model)
    elif await trial.look_up(model):
        found = str(model)
    else:
        trial_by = wording.either("`fabr doctor --model`", "“Choose a model”")
        found = f"{model} answers, but not about its models, so try it with {trial_by}"
    return f"{found}; {prices.price_of(model)}"


async def _budget(home: Home, _: Workspace | None) -> str:
    settings, spent = home.settings, dollars(home.ledger.spend.today())
    return (
        f"{dollars(settings.task_budget_usd)} a task; {spent} of today's {dollars(settings.daily_budget_usd)} is spent"
    )


async def _temporal(home: Home, _: Workspace | None) -> str:
    if endpoint := engine.endpoint(home):
        await engine.connect(endpoint)
        return f"{'embedded' if endpoint.embedded else 'outside'}, at {endpoint.address}"
    engine.refuse_to_stray(home)
    return f"embedded; it is {'started' if server.program().exists() else 'installed'} when a task needs it"


async def _workers(home: Home, workspace: Workspace | None) -> str:
    tasks, log = home.ledger.tasks, workers.log_file(home)
    for one in await known.in_place(home):
        if failure := failures.of(one) or failures.of_jobs(one):
            raise failure
        if not engine.is_up(one):
            waiting = [*tasks.due_to_work(one.id), *tasks.with_status(one.id, Status.SCHEDULED)]
            if (waiting or home.ledger.pages.slugs(one.id)) and (obstacle := workers.why_left_out(one)):
                raise obstacle
            if waiting:
                cause = f"No worker runs for {one.root}, which holds up {counted(len(waiting), 'task')}"
                again = f"If it stops again, see {log}."
                raise FabrError(cause, f"Run `fabr up`. {again}", in_app=f"Start the engine. {again}")
    return f"{len(workers.living(home, workspace))} running; log: {log}"


async def _disk(home: Home, _: Workspace | None) -> str:
    home.reserve.require_room()
    with tempfile.TemporaryFile(dir=home.folder()) as file:  # A quota does not show in the free space.
        file.write(bytes(4096))
    for one in await known.in_place(home):
        if is_nearly_full(one.root):
            raise DiskFull(f"The disk that holds {one.root} is full", "Free some space.")
    return "there is room for the home and its workspaces"


async def _away(home: Home, _: Workspace | None) -> str:
    away = [one for one in await whereabouts.everything(home) if one.away]
    if blocked := [one for one in away if one.held_up or home.ledger.pages.slugs(one.id)]:
        cause = " ".join(f"{one.in_words}." for one in blocked)
        fix = "Bring it back, or run a command where it is now. If it is deleted, run `fabr doctor --gone FOLDER`."
        raise FabrError(cause, fix)
    return f"{', '.join(one.root for one in away)}, with no unfinished task" if away else "no workspace is away"


async def _capabilities(home: Home, workspace: Workspace | None) -> str:
    found = await capabilities.declared(home, workspace)
    return ", ".join(found.names) + (f"; no shell: {found.why_no_shell}" if found.why_no_shell else "")


async def _web(home: Home, _: Workspace | None) -> str:
    ready = {connector.capability: connector for connector in capabilities.connectors(home)}
    search, fetch = ready.get(capabilities.WEB_SEARCH), ready.get(capabilities.FETCH_PAGE)
    searches = f"searches go to {search.name}" if search else "searches are off, or need Claude or Bright Data"
    if not fetch:
        return f"{searches}; no page is fetched"
    return f"{searches}; pages are fetched {f'through {fetch.name}' if fetch.settings else 'directly'}"


async def _toolkit(home: Home, workspace: Workspace | None) -> str:
    found = await capabilities.declared(home, workspace)
    if not found.from_toolkit:
        return "switched off by FABR_CAPABILITIES" if found.machine else "not needed, because no command can run"
    what = f"Python {toolkit.PYTHON} with {toolkit.PACKAGES}"
    if program_installer.is_installed(toolkit.prefix()):
        return f"installed in {toolkit.prefix()}: {what}"
    return f"not installed yet; the first command that runs Python downloads {toolkit.DOWNLOAD}: {what}"


async def _recall(home: Home, _: Workspace | None) -> str:
    return await meaning.in_words(home)


async def _sandbox(home: Home, workspace: Workspace | None) -> str:
    found = await capabilities.declared(home, workspace)
    return machine.in_words(found.machine) if found.machine else "none, so no command runs"


async def _rules(_: Home, workspace: Workspace | None) -> str:
    return (workspace and await rules_found.in_words(workspace)) or "no AGENTS.md or CLAUDE.md at the root"


async def _skills(_: Home, workspace: Workspace | None) -> str:
    return (workspace and await skills.in_words(workspace)) or "none at the root"


async def _sources(_: Home, workspace: Workspace | None) -> str:
    views = await sources.everything(workspace) if workspace else []
    for view in views:
        if view.problem:
            raise FabrError(f"@{view.slug} cannot be used", view.problem)
    return ", ".join(f"@{view.slug}" for view in views) or "none"


async def _pages(home: Home, workspace: Workspace | None) -> str:
    from fabr.client.pages import page_manager
    from fabr.pages import devtools

    views = await page_manager.everything(workspace) if workspace else []
    for view in views:
        unfit = view.refresh and view.refresh.enabled and not view.refresh.can_be_approved and view.refresh.needs
        if problem := view.problem or unfit:
            raise FabrError(f"The page {view.slug} needs fixing", problem)
    try:
        return f"{len(views)}, with thumbnails by {devtools.find_browser(home)}"
    except FabrError as error:
        return f"{len(views)}, with plain tiles: {error}"
