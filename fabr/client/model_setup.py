"""The first run: choosing a service for the model, trying its key, and storing both."""

from dataclasses import dataclass, replace
from urllib.parse import urlsplit

from fabr.client import key_store, preferences
from fabr.core.errors import FabrError, Unreachable
from fabr.core.text import dollars
from fabr.home.home import Home
from fabr.llm.model import Format, Model, parse_name
from fabr.llm.variables import MODEL_KEYS


@dataclass(frozen=True)
class ModelService:
    name: str
    format: Format
    address: str
    model: str = ""  # A server of the person's own has no model to suggest.
    needs_key: bool = False  # It cannot do without one, and none is set for it.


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
    now = home.settings.main_model
    first = ModelService(f"{now}, as it is set now", now.format, now.base_url, now.name)
    first = next((known for known in _SERVICES if replace(first, name=known.name) == known), first)
    listed = [first, *(known for known in _SERVICES if known != first)]
    return [replace(one, needs_key=_model_at(home, one).lacks_key) for one in listed]


async def connect(
    home: Home, service: ModelService, key: str, workspace_id: str = "", for_tasks: Home | None = None
) -> str:
    """Stores nothing unless the model makes a tool call. An empty key stands for the one that this server has.

    `for_tasks` is the home as the tasks see it, if their variables may differ from those of this process.
    """
    for_tasks = for_tasks or home
    service = replace(service, model=_checked_name(service), address=_checked_address(service.address))
    key, workspace_id = key_store.checked_key(key) if key.strip() else "", workspace_id.strip()
    wanted = _settings_for(home, service, workspace_id)
    preferences.require_storable(for_tasks, wanted)
    # A format has one key, which goes to whatever address is set. So the key of another server must go.
    outdated = [] if _is_set_server(home, service) else [name for name in MODEL_KEYS if service.format.name in name]
    for one in (home, for_tasks):
        _require_no_other_key(one, [service.format.key_variable] if key else outdated, key)
    model = _model_at(home, service)
    model = replace(model, key=key or model.key, workspace_id=workspace_id or model.workspace_id)
    try:
        outcome = await try_out(model)
    except FabrError as error:
        raise _reworded(error, model) from None
    removed = [name for name in outdated if name in home.credentials.places()]
    for name in removed:
        home.credentials.remove(name)
    await preferences.change(home, wanted)
    if key:
        home.credentials.set(service.format.key_variable, key)
        outcome += f". The key is stored in {key_store.where_kept(home, service.format.key_variable)}"
    return f"{outcome}. The key of the earlier service is removed" if removed else outcome


async def try_out(model: Model) -> str:
    from fabr.llm import trial  # Plain todo commands do without the list of prices.

    cost = await trial.call_a_tool(model)
    return f"{model} called a tool and took its result, {f'for {dollars(cost)}' if cost else 'for free'}"


def _model_at(home: Home, service: ModelService) -> Model:
    model = home.settings.model_named(f"{service.format}:{service.model or 'unnamed'}", "the field Model")
    return replace(model, base_url=service.address, key=model.key if _is_set_server(home, service) else "")


def _is_set_server(home: Home, service: ModelService) -> bool:
    settings = home.settings
    address = settings.openai_base_url if service.format is Format.OPENAI else settings.anthropic_base_url
    return urlsplit(address)[:2] == urlsplit(service.address)[:2]


def _settings_for(home: Home, service: ModelService, workspace_id: str) -> dict[str, str]:
    now = home.settings.main_model
    wanted = {"FABR_MODEL": service.format.spelled(service.model), service.format.address_variable: service.address}
    if workspace_id:
        wanted["ANTHROPIC_WORKSPACE_ID"] = workspace_id
    if (service.format, service.model) != (now.format, now.name):  # Those were another model's prices.
        wanted |= {"FABR_INPUT_USD_PER_MTOK": "", "FABR_OUTPUT_USD_PER_MTOK": ""}
    return wanted


def _checked_name(service: ModelService) -> str:
    name = service.model.strip().removeprefix(f"{service.format}:").strip()
    if not name:
        raise FabrError("The model has no name", "Give the name that its server lists.")
    if parse_name(service.format.spelled(name))[0] is not service.format:
        raise FabrError(f"{name} is a model of another service", "Choose that service.")
    return name


def _checked_address(address: str) -> str:
    try:
        parts = urlsplit(address.strip())
        is_valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_valid = False
    if not is_valid:
        raise FabrError("That is not a server's address", "Give one such as http://127.0.0.1:8000/v1.")
    return address.strip()


def _require_no_other_key(home: Home, variables: list[str], key: str) -> None:
    """Fabr cannot remove a key from these places, and it would win over the person's choice."""
    for variable in variables:
        in_environment = home.environ.get(variable, "").strip()
        other = in_environment or home.credentials.from_settings().get(variable)
        if other and other != key:
            place = "the environment" if in_environment else home.settings_file
            fix = "Unset it, and start Fabr again." if in_environment else "Remove it there first."
            in_app = f"{fix} Its name there is {variable}."
            raise FabrError(f"{variable} is set in {place}, and would be sent to this service", fix, in_app=in_app)


def _reworded(error: FabrError, model: Model) -> FabrError:
    """The usual fixes name settings, but here the person has only to change what they typed."""
    from fabr.llm.api_errors import NeedsWorkspace, NotServed, WrongKey

    if isinstance(error, NeedsWorkspace):
        return NeedsWorkspace(error.cause, "It is under Settings, Workspaces in Anthropic's Console.")
    if isinstance(error, NotServed):
        return NotServed(error.cause, "Check the address.")
    if isinstance(error, WrongKey):
        if model.key:
            return FabrError(error.cause, "Copy it again, and see that it is for this service.")
        return FabrError(error.cause, "Give its key. If it is your own server and needs none, any word will do.")
    if isinstance(error, Unreachable) and model.runs_here:
        return Unreachable(error.cause, "See that the server is running, and check the address.")
    fix = error.fix.replace(model.format.address_variable, "the address")
    return FabrError(error.cause, fix)
