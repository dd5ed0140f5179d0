"""What a failed model call means: try again, start a fresh context, or ask the person."""

import re
from contextlib import suppress
from urllib.parse import urlsplit

import anthropic

from fabr.core.errors import FabrError
from fabr.core.text import shorten
from fabr.home.settings import Settings

_TOO_LONG = re.compile(
    r"prompt is too long|context (window|length|size|limit)|too many (input )?tokens|too much media", re.I
)
_SPEND_LIMITS = ("enforced_spend_limit_reached", "contract_spend_limit_reached")
_LONGEST_DELAY = 300


class Transient(FabrError):
    """A failure that may pass. Temporal makes up to `patience` attempts, and the SDK's own retries are off."""

    def __init__(self, cause: str, fix: str, patience: int = 5, delay: float | None = None) -> None:
        super().__init__(cause, fix)
        self.patience = patience
        self.delay = delay


class Overflow(Exception):
    """The conversation cannot go on as it is, but a fresh context can."""


def explain(error: anthropic.APIError, settings: Settings) -> Exception:
    address = host_of(settings)
    if not isinstance(error, anthropic.APIStatusError):
        return Transient(f"The model's API at {address} cannot be reached", "Check the network and ANTHROPIC_BASE_URL.")

    said, status = _message(error, settings), error.status_code
    if status == 413 or (status == 400 and (_TOO_LONG.search(said) or "bound to a different conversation" in said)):
        return Overflow()
    if status == 401:
        cause = f"The API at {address} refused the key"
        return FabrError(cause, "Set ANTHROPIC_API_KEY to a valid key.", in_app="Set a valid key in Settings.")
    if status == 404:
        cause = f"The API at {address} does not know the model {settings.model}"
        return FabrError(cause, "Check FABR_MODEL and ANTHROPIC_BASE_URL.")
    if status in (402, 403) or error.error_code in _SPEND_LIMITS:
        return FabrError(f"The API refused the account: {said}", "Check the account's billing and limits.")
    if status in (429, 529) or error.type in ("rate_limit_error", "overloaded_error"):
        return Transient(f"The API is busy: {said}", "Wait a while.", patience=20, delay=_delay(error))
    if status in (200, 408, 409) or status >= 500:  # An error in mid-stream has the status 200.
        return Transient(f"The API failed: {said}", "Wait a while.", patience=6, delay=_delay(error))
    return FabrError(f"The API refused the request: {said}", "Check FABR_MODEL and what that model needs.")


def host_of(settings: Settings) -> str:
    return urlsplit(settings.base_url).netloc.rpartition("@")[2]


def _message(error: anthropic.APIStatusError, settings: Settings) -> str:
    match error.body:
        case {"error": {"message": str(said)} | str(said)}:
            key = settings.api_key.get_secret_value() if settings.api_key else ""
            return shorten(said.replace(key, "[the key]") if len(key) > 8 else said, 300)
    return f"HTTP {error.status_code}"


def _delay(error: anthropic.APIStatusError) -> float | None:
    for header, seconds in (("retry-after-ms", 0.001), ("retry-after", 1)):
        with suppress(KeyError, ValueError):
            return min(max(0.01, float(error.response.headers[header]) * seconds), _LONGEST_DELAY)
    return None
