"""What other processes may know of a worker's variables, so that the app can show what a workspace's tasks use."""

from collections.abc import Iterable
from urllib.parse import urlsplit

from fabr.workspace import secrets

HIDDEN = "…"  # It stands for a key, and for each part of an address that could hold one.


def of(variables: Iterable[tuple[str, str]]) -> dict[str, str]:
    from fabr.home.settings import Settings  # Plain todo commands do without pydantic-settings.

    shown, keys = {}, secrets.key_names()
    for name, value in variables:
        bare = name.removeprefix("FABR_")
        if name.endswith("_URL"):
            shown[name] = _address(value)
        elif name in keys or bare in keys:
            shown[name] = HIDDEN
        elif bare.lower() in Settings.model_fields:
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
