"""What a failed model call means: try again, wait, start a fresh context, or ask the person.

Servers agree on few codes, so most failures are told apart by their words.
"""

import re
import ssl
from collections.abc import Mapping
from contextlib import suppress

import httpx2

from fabr.core import complaints
from fabr.core.errors import FabrError, Transient, Unreachable
from fabr.core.text import shorten
from fabr.llm.model import Format, Model

LEAST_ROOM = 1_000  # A reply with fewer tokens is of little use.
_LONGEST_DELAY = 300

_TOO_LONG = r"prompt is too long|context (window|length|size|limit)|too many input tokens|too much media"
_TOO_LARGE = r"request too large|input token count|context_length_exceeded"
_WINDOW = r"(?:context length is|context length of|context size \(|tokens >) ?(\d+)"
_ROOM = r"max_?(completion_|output_?)?tokens|in the (completion|output)|output tokens"
_FOREIGN_HISTORY = r"bound to a different conversation|signature|tool_use\W*\.?ids?\b"
_NO_TOOLS = r"support (tools|tool use|function call)|tool choice requires|requires --jinja|tools\W* is not supported"
_NO_PICTURES = r"image input|support (image|vision)|multimodal|image_url\W* is only supported"
_NO_MONEY = r"credit balance|insufficient[ _](quota|balance|credits|funds)|credits are depleted"
_SPEND_LIMIT = r"spend(ing)?[ _](limit|cap)|usage limits|key limit exceeded|billing_hard_limit|budget has been exceeded"
_WRONG_NAME = r"not a valid model|invalid model|model_not_found"
_NOT_FOUND = r"^model:|\bmodel\b.*(not found|not exist)|^models/|no endpoints found for"
_OVER_ALLOWANCE = r"request too large|limit: 0\b"  # No wait makes these pass.


class Overflow(Exception):
    """The conversation cannot go on as it is, but a fresh context can."""

    def __init__(self, window: int | None = None) -> None:
        self.window = window


class TooMuchRoom(Exception):
    """The server refused the limit on the reply's tokens, and may take a lower one."""

    def __init__(self, window: int | None) -> None:
        self.window = window


class CutOff(Exception):
    """The reply used up its room."""


class Declined(FabrError):
    """The model will decline again for as long as it is sent the same conversation."""


class BadRequest(FabrError):
    """The server refused this request, for a reason that Fabr does not know."""


class ServerFailing(Unreachable):
    """The server answered with an error of its own, which may have to do with this request alone."""


class WrongKey(FabrError):
    pass


class NoPictures(FabrError):
    pass


class NeedsWorkspace(FabrError):
    pass


class NotServed(FabrError):
    """The server has no such endpoint."""


def explain(model: Model, status: int, body: object, headers: Mapping[str, str], room: int) -> Exception:
    """An error in mid-stream has the status 200."""
    said, api, another = _message(body, model) or f"HTTP {status}", f"The API at {model.host}", choose_another(model)

    def mentions(pattern: str) -> bool:
        return bool(re.search(pattern, str(body), re.IGNORECASE))

    if status == 401 or mentions(r"API key not valid|pass a valid API key"):
        return wrong_key(model)
    if mentions("anthropic-workspace-id"):
        fix = "Set ANTHROPIC_WORKSPACE_ID to the id under Settings, Workspaces in Anthropic's Console."
        return NeedsWorkspace(f"{api} needs the id of a workspace that this key may use", fix)
    if mentions(_SPEND_LIMIT):
        return FabrError(f"The account has reached a spend limit: {said}", "Raise it at the service, or wait.")
    if status == 402 or mentions(_NO_MONEY):
        return FabrError(f"The account's balance is too low: {said}", "Add credit at the service.")
    if mentions(_NO_TOOLS):
        return FabrError(f"{model} cannot call tools: {said}", f"Turn that on in its server, or {another}.")
    if mentions(_NO_PICTURES):
        return NoPictures(f"{model} cannot see pictures", f"To go on without them, change nothing. Or {another}.")
    if status == 429 and mentions(_OVER_ALLOWANCE):
        fix = f"Raise the account's limits, lower FABR_REPLY_TOKENS and FABR_CONTEXT_TOKENS, or {another}."
        return FabrError(f"The request is more than the account may send: {said}", fix)
    if status in (429, 529) or mentions("rate_limit_error|overloaded_error"):
        return Unreachable(f"{api} is busy: {said}", "", _delay(headers))
    if status == 400 and mentions(_ROOM) and not mentions("unsupported parameter") and room >= 2 * LEAST_ROOM:
        return TooMuchRoom(_window(body))
    if status == 413 or mentions(_TOO_LONG) or mentions(_TOO_LARGE) or (status == 400 and mentions(_FOREIGN_HISTORY)):
        return Overflow(_window(body))
    if mentions(_WRONG_NAME) or (status == 404 and re.search(_NOT_FOUND, said, re.IGNORECASE)):
        return FabrError(f"{api} does not know the model {model.name}", f"Correct the name with {model.chosen_by}.")
    if status in (404, 405, 501) and not re.search(r"\bmodel\b|\bendpoints\b", said, re.IGNORECASE):
        return _not_served(model)
    if status == 403:
        return FabrError(f"{api} refused the account: {said}", "Check what the key is allowed to use.")
    # A server of one's own that fails is more likely short of memory than in an outage.
    if status in (200, 409) or (status == 500 and not model.is_hosted):
        return Transient(f"{api} failed: {said}", "Look in the server's log, if it is your own.", _delay(headers))
    if status == 408 or status >= 500:
        return ServerFailing(f"{api} is failing: {said}", "", _delay(headers))
    if mentions("effort") and model.effort:
        return FabrError(f"{api} refused the request: {said}", "Change or remove FABR_EFFORT.")
    if mentions("retention"):
        return FabrError(f"{api} refused the request: {said}", f"Turn on data retention at the service, or {another}.")
    return BadRequest(f"{api} refused the request: {said}", f"See to that, or {another}.")


def explain_connection(model: Model, error: BaseException, has_started: bool) -> FabrError:
    if has_started:
        return broke_off(model)
    fix = f"Check the network and {model.format.address_variable}."
    if is_untrusted_certificate(error):
        return FabrError(f"The certificate of {model.host} is not trusted", fix)
    return Unreachable(f"The model's API at {model.host} cannot be reached", fix)


def is_untrusted_certificate(error: BaseException | None) -> bool:
    while error and not isinstance(error, ssl.SSLCertVerificationError):
        error = error.__cause__ or error.__context__
    return error is not None


def require_stream(model: Model, response: httpx2.Response) -> None:
    """LM Studio and web sites answer an unknown path with the status 200."""
    if response.headers.get("content-type", "").startswith(("application/json", "text/html")):
        raise _not_served(model)


def broke_off(model: Model) -> Transient:
    return Transient("The model's reply broke off", f"Check the network and {model.format.address_variable}.")


def wrong_key(model: Model) -> WrongKey:
    variable = model.format.key_variable
    if not model.key:
        return WrongKey(f"There is no key for {model.host}", f"Set {variable}.", in_app="Set the key in Settings.")
    cause = f"The API at {model.host} refused the key"
    return WrongKey(cause, f"Set {variable} to a valid key.", in_app="Set a valid key in Settings.")


def choose_another(model: Model) -> str:
    return f"choose another model with {model.chosen_by}"


def _not_served(model: Model) -> NotServed:
    names = {Format.ANTHROPIC: "Anthropic's Messages format", Format.OPENAI: "OpenAI's chat completions format"}
    [other] = names.keys() - {model.format}
    return NotServed(
        f"The server at {model.host} does not speak {names[model.format]} at that address",
        f"If it speaks {names[other]}, name the model {other.spelled(model.name)} with {model.chosen_by}, and put the "
        f"address in {other.address_variable}. If not, correct {model.format.address_variable}.",
    )


def _message(body: object, model: Model) -> str:
    said = complaints.message_in(body)
    return shorten(said.replace(model.key, "[the key]") if len(model.key) > 8 else said, 300)


def _window(body: object) -> int | None:
    found = re.search(_WINDOW, str(body))
    return int(found[1]) if found else None


def _delay(headers: Mapping[str, str]) -> float | None:
    for header, seconds in (("retry-after-ms", 0.001), ("retry-after", 1)):
        with suppress(KeyError, ValueError):
            return min(max(0.01, float(headers[header]) * seconds), _LONGEST_DELAY)
    return None
