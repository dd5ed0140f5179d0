"""The credential that one call to a source carries, and what must be masked in its answer."""

from base64 import b64encode
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, unquote, urlsplit

from fabr.connectors.services.settings import Endpoint, Program, key_fix, named_key_fix
from fabr.core.errors import FabrError
from fabr.home.credentials import UNMASKED, Credentials

_LIKELY_KEY_LENGTH = 12  # A shorter value in a config is more likely `json` or `production` than a key.


@dataclass(frozen=True, repr=False)
class Key:
    value: str  # Empty for a source that takes none.
    secrets: tuple[str, ...]
    named: dict[str, str] = field(default_factory=dict)  # Those that its config has as placeholders.


async def key_for(place: Endpoint | Program, credentials: Credentials) -> Key:
    value, named = stored_key(place, credentials), named_keys(place, credentials)
    others = [named[name] for name, stored_as in place.named_keys.items() if stored_as.endswith(UNMASKED)]
    known = [named[name] for name, stored_as in place.named_keys.items() if not stored_as.endswith(UNMASKED)]
    secrets = [*known, *map(unquote, known), *_likely_keys(others)]
    if isinstance(place, Program):
        return Key(value, (value, *secrets, *_likely_keys(list(place.env.values()))), named)
    url = urlsplit(place.filled(named)[0])
    secrets += _likely_keys([value for _, value in parse_qsl(url.query)])
    if place.auth == "none":
        login = f"{unquote(url.username or '')}:{unquote(url.password or '')}"
        return Key("", (*secrets, *(_basic_spellings(login) if "@" in url.netloc else ())), named)
    if place.auth == "oauth":
        from fabr.connectors.services import tokens  # It loads the MCP SDK, which is slow.

        value = await tokens.current(place, credentials)
    return Key(value, (*secrets, *(_basic_spellings(value) if place.auth == "basic" else (value,))), named)


def stored_key(place: Endpoint | Program, credentials: Credentials) -> str:
    """Empty for a source that takes none."""
    if place.login != "key":
        return ""
    variable = f"FABR_KEY_{place.slug.upper().replace('-', '_')}"
    if key := credentials.stored(place.key_name) or credentials.get(variable):
        return key
    raise FabrError(f"@{place.slug} has no key for its present address", key_fix(place.slug))


def named_keys(place: Endpoint | Program, credentials: Credentials) -> dict[str, str]:
    found = {}
    for name, stored_as in place.named_keys.items():
        if not (value := credentials.stored(stored_as)):
            raise FabrError(f"@{place.slug} has no key {name} for its present address", named_key_fix(place.slug, name))
        found[name] = value
    return found


def headers_for(place: Endpoint, key: Key) -> dict[str, str]:
    if place.auth in ("bearer", "oauth"):
        return {"Authorization": f"Bearer {key.value}"}
    if place.auth == "basic":
        return {"Authorization": f"Basic {_basic(key.value)}"}
    return {place.key_field: key.value} if place.auth == "header" else {}


def _likely_keys(values: list[str]) -> list[str]:
    return [value for value in values if len(value) >= _LIKELY_KEY_LENGTH and not value.startswith("/")]


def _basic(login: str) -> str:
    return b64encode((login if ":" in login else f"{login}:").encode()).decode()


def _basic_spellings(login: str) -> tuple[str, ...]:
    user, _, password = login.partition(":")
    return login, _basic(login), password or user
