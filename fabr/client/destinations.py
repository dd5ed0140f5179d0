"""What tasks can do on this machine, and the outside services that Fabr can send data to."""

from dataclasses import dataclass
from typing import Literal
from urllib.parse import urlsplit

from fabr.client import engine_control
from fabr.connectors import anthropic_search, direct
from fabr.connectors.registry import CONNECTORS
from fabr.core import wording
from fabr.home.home import Home
from fabr.llm.model import Model
from fabr.pages import published_copy
from fabr.workspace import capabilities
from fabr.workspace.workspace import Workspace

Place = Literal["environment", "settings", "keyring", "file"]


@dataclass(frozen=True)
class Key:
    name: str
    label: str
    kept_in: Place | None


@dataclass(frozen=True)
class DataDestination:
    """A service that Fabr can send to, once its keys are set."""

    name: str
    host: str
    sends: str
    is_ready: bool
    keys: list[Key]


@dataclass(frozen=True)
class Reach:
    capabilities: list[str]
    why_no_shell: str | None
    spent_today_usd: float
    destinations: list[DataDestination]  # The model comes first.


async def of(workspace: Workspace) -> Reach:
    home = engine_control.home_as_tasks_see_it(workspace)
    model_gets = "A task's record, the files that its agent reads, and your remembered words that bear on it"
    telegram_gets = "Titles, plans, grants, diffs and verdicts, which quote files, to the chat of `fabr telegram pair`"
    telegram = home.credentials.get("TELEGRAM_BASE_URL") or "https://api.telegram.org"
    found = [_describe_model(home, "The model", home.settings.main_model, model_gets)]
    if evaluator := home.settings.own_evaluator:
        found.append(_describe_model(home, "The evaluator's model", evaluator, f"{model_gets}, to check the result"))
    if reader := home.settings.own_reader:
        found.append(
            _describe_model(home, "The model for big jobs", reader, "The files of a big job, and its instruction")
        )
    found.append(_describe(home, "Telegram", telegram, telegram_gets, "TELEGRAM_BOT_TOKEN"))
    if server := home.credentials.get(published_copy.SERVER):
        found.append(_describe(home, "The share server", server, "The pages that you publish", published_copy.TOKEN))
    ready = capabilities.connectors(home)
    site_gets = "The address of each page that you grant, and this machine's IP address: fetch_page"
    found.append(DataDestination(direct.CONNECTOR.name, "any public host", site_gets, direct.CONNECTOR in ready, []))
    searcher, query = anthropic_search.CONNECTOR, "The query of each search that you grant: web_search"
    found.append(DataDestination(searcher.name, _host(home.settings.anthropic_base_url), query, searcher in ready, []))
    for connector in CONNECTORS:
        in_use = [act for one in ready if one.name == connector.name for act in one.acts]
        address = next(setting for setting in connector.settings if setting.name.endswith("_BASE_URL"))
        host = _host(home.credentials.get(address.name) or address.default or "")
        sends = f"The input of each call that you grant: {', '.join(act.name for act in in_use or connector.acts)}"
        keys = [_key(home, setting.name) for setting in connector.settings if setting.default is None]
        found.append(DataDestination(connector.name, host, sends, bool(in_use), keys))
    declared = await capabilities.declared(home, workspace)
    why_no_shell = str(declared.why_no_shell) if declared.why_no_shell else None
    return Reach(declared.names, why_no_shell, home.ledger.spend.today(), found)


def _describe_model(home: Home, name: str, model: Model, sends: str) -> DataDestination:
    return DataDestination(name, model.host, sends, not model.lacks_key, [_key(home, model.format.key_variable)])


def _describe(home: Home, name: str, url: str, sends: str, key_name: str) -> DataDestination:
    key = _key(home, key_name)
    return DataDestination(name, _host(url), sends, bool(key.kept_in), [key])


def _key(home: Home, name: str) -> Key:
    label = wording.LABELS[name]
    if home.environ.get(name, "").strip():
        return Key(name, label, "environment")
    if name in home.credentials.from_settings():
        return Key(name, label, "settings")
    place = home.credentials.places().get(name)
    return Key(name, label, "keyring" if place == "keyring" else "file" if place else None)


def _host(url: str) -> str:
    return urlsplit(url).netloc.rpartition("@")[2]
