"""What other processes may know of a worker's variables, so that the app can show what a workspace's tasks use."""

from collections.abc import Iterable
from urllib.parse import urlsplit

from fabr.connectors.settings import SETTINGS
from fabr.workspace import secrets

HIDDEN = "…"  # It stands for a key, and for each part of an address that could hold one.

# The addresses that the app shows. Any other may be a key itself, as a webhook's is.
_ADDRESSES = (
    "ANTHROPIC_BASE_URL",
    "OPENAI_BASE_URL",
    "TELEGRAM_BASE_URL",
    "FABRIC_PAGES_SHARE_API_URL",
    "FABR_TEMPORAL_UI",
    *(setting.name for setting in SETTINGS if setting.name.endswith("_BASE_URL")),
)


def of(variables: Iterable[tuple[str, str]]) -> dict[str, str]:
    from fabr.home.settings import Settings  # Plain todo commands do without pydantic-settings.

    shown, keys = {}, secrets.key_names()
    for name, value in variables:
        capitals = name.upper()  # The settings take a name in any letter case.
        field = Settings.model_fields.get(name.removeprefix("FABR_").lower())
        if capitals in _ADDRESSES:
            shown[name] = _address(value)
        elif capitals in keys:
            shown[name] = HIDDEN
        elif capitals == "TEMPORAL_ADDRESS":
            shown[name] = value.rpartition("@")[2]
        elif field and field.validation_alias in (None, capitals):
            shown[name] = value
    return shown


def _address(url: str) -> str:
    try:
        parts = urlsplit(url.strip())
    except ValueError:
        return HIDDEN
    if not parts.netloc or "@" in parts.path + parts.query + parts.fragment:  # A password may have been cut in two.
        return HIDDEN
    _, at, host = parts.netloc.rpartition("@")
    is_plain = parts.path in ("", "/", "/v1", "/v1/") and not parts.query
    return f"{parts.scheme}://{HIDDEN + at if at else ''}{host}{parts.path if is_plain else '/' + HIDDEN}"
