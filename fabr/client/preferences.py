"""The settings that a person changes most, and where each value comes from."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from fabr.core import amounts, validation, wording
from fabr.core.errors import FabrError
from fabr.core.text import BOM
from fabr.home.home import Home
from fabr.system import disk
from fabr.system.locks import locked

_FIELDS = {
    "FABR_MODEL": "model",
    "FABR_EVALUATOR_MODEL": "evaluator_model",
    "FABR_READER_MODEL": "reader_model",
    "ANTHROPIC_BASE_URL": "anthropic_base_url",
    "ANTHROPIC_WORKSPACE_ID": "anthropic_workspace_id",
    "OPENAI_BASE_URL": "openai_base_url",
    "FABR_EFFORT": "effort",
    "FABR_CONTEXT_TOKENS": "context_tokens",
    "FABR_REPLY_TOKENS": "reply_tokens",
    "FABR_TASK_BUDGET_USD": "task_budget_usd",
    "FABR_DAILY_BUDGET_USD": "daily_budget_usd",
    "FABR_INPUT_USD_PER_MTOK": "input_usd_per_mtok",
    "FABR_OUTPUT_USD_PER_MTOK": "output_usd_per_mtok",
    "FABR_CAPABILITIES": "capabilities",
    "FABR_WEB_SEARCH": "web_search",
    "FABR_FETCH_PAGE": "fetch_page",
    "FABR_NOTIFY": "notify",
}
_PLAIN = re.compile(r"[^\x00-\x1f\x7f-\x9f\ud800-\udfff$\\]{0,500}")


@dataclass(frozen=True)
class Preference:
    name: str
    label: str
    value: str
    origin: Literal["environment", "file", "default"]


def everything(home: Home) -> list[Preference]:
    """The values are not validated, so that the person can see a wrong one and fix it."""
    from fabr.home.settings import Settings  # Imported late, so that plain todo commands start quickly.

    def preference(name: str) -> Preference:
        label = wording.LABELS[name]
        if value := home.environ.get(name, "").strip():
            return Preference(name, label, value, "environment")
        if value := home.credentials.from_settings().get(name, ""):
            return Preference(name, label, value, "file")
        default = Settings.model_fields[_FIELDS[name]].default
        return Preference(name, label, "on" if default is True else str(default or ""), "default")

    return list(map(preference, _FIELDS))


async def change(home: Home, values: Mapping[str, str]) -> None:
    """Changes all of the values or none. An empty one restores the default. The file's other lines are kept."""
    from dotenv import dotenv_values, set_key, unset_key

    wanted = dict(_checked(name, value) for name, value in values.items())
    async with locked(home.lock("settings")):
        with TemporaryDirectory(dir=home.path) as scratch:
            draft, real = Path(scratch, "settings.env"), home.settings_file.resolve()
            draft.write_bytes(real.read_bytes().removeprefix(BOM.encode()) if real.exists() else b"")
            for name, value in wanted.items():
                for spelling in dotenv_values(draft):
                    if spelling.upper() == name and not (value and spelling == name):
                        unset_key(draft, spelling)
                if value:
                    set_key(draft, name, value, quote_mode="auto")
            disk.save_privately(real, draft.read_bytes())


def require_storable(home: Home, values: Mapping[str, str]) -> None:
    """Raises unless each value is valid, and would take effect."""
    for name, value in values.items():
        _checked(name, value)
        if (winner := home.environ.get(name, "").strip()) and winner != value:
            cause = f"{name} is set in the environment, which wins over this choice"
            raise FabrError(cause, "Remove it there first.", in_app=f"Unset {name}, and start Fabr again.")


def _checked(name: str, value: str) -> tuple[str, str]:
    from pydantic import TypeAdapter, ValidationError

    from fabr.home.settings import Settings

    spelled, value = name.strip().upper().replace("-", "_"), value.strip()
    if not (name := next((known for known in (spelled, f"FABR_{spelled}") if known in _FIELDS), "")):
        raise FabrError("There is no such setting", f"Give one of {', '.join(_FIELDS)}. For a key, use `fabr key set`.")
    if value and name.endswith(("_USD", "_MTOK")):
        value = f"{amounts.typed_dollars(value, name):f}"
    elif value and name.endswith("_TOKENS"):
        value = str(amounts.typed_count(value, name))
    elif name in ("FABR_EFFORT", "FABR_WEB_SEARCH", "FABR_FETCH_PAGE"):
        value = value.lower()
    if not _PLAIN.fullmatch(value):
        raise FabrError(f"{name} is one line of up to 500 characters, with no `$` or `\\`", "Type it again.")
    try:
        if value:
            TypeAdapter(Settings.model_fields[_FIELDS[name]].rebuild_annotation()).validate_python(value)
    except ValidationError as error:
        raise FabrError(f"{name} is not valid: {validation.why(error.errors()[0])}", "Nothing was changed.") from None
    return name, value
