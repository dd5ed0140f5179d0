"""The first run: choosing a service for the model, trying its key, and storing both."""

import os
from dataclasses import dataclass, replace

from fabr.client import key_store, preferences
from fabr.core.errors import FabrError
from fabr.core.text import dollars
from fabr.home.home import Home
from fabr.llm.model import Format, Model, parse_name


@dataclass(frozen=True)
class ModelService:
    name: str
    format: Format
    address: str
    model: str = ""  # A server of the person's own has no model to suggest.


_SERVICES = (
    ModelService("Anthropic", Format.ANTHROPIC, "https://api.anthropic.com", "claude-opus-5-6"),
    ModelService("OpenAI", Format.OPENAI, "https://api.openai.com/v1", "gpt-6.2-sol"),
    ModelService("OpenRouter", Format.OPENAI, "https://openrouter.ai/api/v1", "anthropic/claude-opus-5.6"),
    ModelService(
        "Gemini", Format.OPENAI, "https://generativelanguage.googleapis.com/v1beta/openai", "gemini-3.8-flash"
    ),
    ModelService("Ollama", Format.OPENAI, "http://127.0.0.1:11434/v1"),
    ModelService("LM Studio", Format.OPENAI, "http://127.0.0.1:1234/v1"),
    ModelService("llama.cpp", Format.OPENAI, "http://127.0.0.1:8080/v1"),
    ModelService("vLLM or another server", Format.OPENAI, "http://127.0.0.1:8000/v1"),
)


def services(home: Home) -> list[ModelService]:
    """What the person has set up already comes first, so that only its key is missing."""
    model, default = home.settings.main_model, _SERVICES[0]
    if (model.format, model.base_url, model.name) == (default.format, default.address, default.model):
        return list(_SERVICES)
    return [ModelService(f"{model}, as it is set now", model.format, model.base_url, model.name), *_SERVICES]


async def connect(home: Home, service: ModelService, key: str, workspace_id: str = "") -> str:
    """Stores nothing unless the model makes a tool call. An empty key stands for the one that is set, if any."""
    if not (name := service.model.strip().removeprefix(f"{service.format}:")):
        raise FabrError("The model has no name", "Give the name that its server lists.")
    now, spelled = home.settings.main_model, service.format.spelled(name)
    wanted = {"FABR_MODEL": spelled, service.format.address_variable: service.address.strip()}
    if workspace_id.strip():
        wanted["ANTHROPIC_WORKSPACE_ID"] = workspace_id.strip()
    if parse_name(spelled) != (now.format, now.name):  # Those were another model's prices.
        wanted |= {"FABR_INPUT_USD_PER_MTOK": "", "FABR_OUTPUT_USD_PER_MTOK": ""}
    preferences.require_storable(wanted)
    model, address = home.settings.model_named(spelled, "the field Model"), service.address.strip()
    key = key_store.checked_key(key) if key.strip() else ""
    if key:
        _require_no_other_key(home, service.format.key_variable, key)
    present_key = model.key if address == model.base_url else ""  # It must not be sent to another service.
    workspace = workspace_id.strip() or model.workspace_id
    outcome = await try_out(replace(model, base_url=address, key=key or present_key, workspace_id=workspace))
    await preferences.change(home, wanted)
    if key:
        home.credentials.set(service.format.key_variable, key)
    return outcome


async def try_out(model: Model) -> str:
    from fabr.llm import trial  # Plain todo commands do without the list of prices.

    cost = await trial.call_a_tool(model)
    return f"{model} called a tool and took its result, {f'for {dollars(cost)}' if cost else 'for free'}"


def _require_no_other_key(home: Home, variable: str, key: str) -> None:
    """It would win over the new key, and be sent to the new service."""
    other = os.environ.get(variable, "").strip() or home.credentials.from_settings().get(variable)
    if other and other != key:
        raise FabrError(f"{variable} is set already, in the environment or in settings.env", "Remove it there first.")
