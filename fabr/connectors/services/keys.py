"""The credential that one call to a source carries, and what must be masked in its answer."""

from base64 import b64encode
from dataclasses import dataclass
from urllib.parse import parse_qsl, unquote, urlsplit

from fabr.connectors.services import settings, tokens
from fabr.connectors.services.settings import Endpoint, Program
from fabr.core.errors import FabrError
from fabr.core.source_config import Service
from fabr.home.credentials import Credentials

_LIKELY_KEY_LENGTH = 12  # A shorter value in a config is more likely `json` or `production` than a key.


@dataclass(frozen=True, repr=False)
class Key:
    value: str  # Empty for a source that takes none.
    secrets: tuple[str, ...]


async def key_for(service: Service, credentials: Credentials) -> Key:
    place = settings.read(service)
    if isinstance(place, Program):
        value = _stored(service, credentials) if place.key_variable else ""
        return Key(value, (value, *_likely_keys(list(place.env.values()))))
    url = urlsplit(place.url)
    secrets = _likely_keys([value for _, value in parse_qsl(url.query)])
    if place.auth == "none":
        login = f"{unquote(url.username or '')}:{unquote(url.password or '')}"
        return Key("", (*secrets, *(_basic_spellings(login) if "@" in url.netloc else ())))
    value = await tokens.current(service, credentials) if place.auth == "oauth" else _stored(service, credentials)
    return Key(value, (*secrets, *(_basic_spellings(value) if place.auth == "basic" else (value,))))


def require_stored(service: Service, credentials: Credentials) -> None:
    if settings.takes_key(service):
        _stored(service, credentials)


def headers_for(place: Endpoint, key: Key) -> dict[str, str]:
    if place.auth in ("bearer", "oauth"):
        return {"Authorization": f"Bearer {key.value}"}
    if place.auth == "basic":
        return {"Authorization": f"Basic {_basic(key.value)}"}
    return {place.key_field: key.value} if place.auth == "header" else {}


def fix_for_401(service: Service, place: Endpoint) -> str:
    if place.auth == "none":
        return f"It needs a key or a login: set `{service.type}.authType` in its config."
    return tokens.login_fix(service) if place.auth == "oauth" else _key_fix(service)


def variable_of(service: Service) -> str:
    return f"FABR_KEY_{service.slug.upper().replace('-', '_')}"


def _stored(service: Service, credentials: Credentials) -> str:
    if key := credentials.stored(settings.key_name(service)) or credentials.get(variable_of(service)):
        return key
    raise FabrError(f"@{service.slug} has no key for its present address", _key_fix(service))


def _key_fix(service: Service) -> str:
    return f"Run `fabr key set @{service.slug}`."


def _likely_keys(values: list[str]) -> list[str]:
    return [value for value in values if len(value) >= _LIKELY_KEY_LENGTH and not value.startswith("/")]


def _basic(login: str) -> str:
    return b64encode((login if ":" in login else f"{login}:").encode()).decode()


def _basic_spellings(login: str) -> tuple[str, ...]:
    user, _, password = login.partition(":")
    return login, _basic(login), password or user
