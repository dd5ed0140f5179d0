"""What this machine can do for a task, and what leaves it."""

import os
from dataclasses import dataclass
from typing import Literal
from urllib.parse import urlsplit

from fabr.connectors.registry import CONNECTORS
from fabr.home.home import Home
from fabr.pages import published_copy
from fabr.workspace import capabilities
from fabr.workspace.workspace import Workspace

Place = Literal["environment", "settings", "keyring", "file"]


@dataclass(frozen=True)
class Key:
    name: str
    kept_in: Place | None


@dataclass(frozen=True)
class Outlet:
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
    outlets: list[Outlet]  # The model's comes first.


async def of(workspace: Workspace) -> Reach:
    home = workspace.home
    declared, ready = await capabilities.declared(home, workspace), capabilities.connectors(home)
    outlets = [
        _outlet(
            home,
            "The model",
            home.settings.base_url,
            "A task's record, the files that its agent reads, and your remembered words that bear on it",
            ["ANTHROPIC_API_KEY"],
        ),
        _outlet(
            home,
            "Telegram",
            home.credentials.get("TELEGRAM_BASE_URL") or "https://api.telegram.org",
            "Titles, plans, grants, diffs and verdicts, which quote files, to the chat of `fabr telegram pair`",
            ["TELEGRAM_BOT_TOKEN"],
        ),
    ]
    if server := home.credentials.get(published_copy.SERVER):
        outlets.append(_outlet(home, "The share server", server, "The pages that you publish", [published_copy.TOKEN]))
    for connector in CONNECTORS:
        address = next(setting for setting in connector.settings if setting.name.endswith("_BASE_URL"))
        tools = ", ".join(act.name for act in connector.acts)
        outlets.append(
            Outlet(
                connector.name,
                _host(home.credentials.get(address.name) or address.default or ""),
                f"The input of each call that you grant: {tools}",
                connector in ready,
                [_key(home, setting.name) for setting in connector.settings if setting.default is None],
            )
        )
    why_no_shell = str(declared.why_no_shell) if declared.why_no_shell else None
    return Reach(declared.names, why_no_shell, home.ledger.spend.today(), outlets)


def _outlet(home: Home, name: str, url: str, sends: str, key_names: list[str]) -> Outlet:
    keys = [_key(home, key) for key in key_names]
    return Outlet(name, _host(url), sends, all(key.kept_in for key in keys), keys)


def _key(home: Home, name: str) -> Key:
    if os.environ.get(name, "").strip():
        return Key(name, "environment")
    if name in home.credentials.from_settings():
        return Key(name, "settings")
    place = home.credentials.places().get(name)
    return Key(name, "keyring" if place == "keyring" else "file" if place else None)


def _host(url: str) -> str:
    return urlsplit(url).netloc.rpartition("@")[2]
