"""A source's OAuth login: kept as credentials, and refreshed when it is due."""

import json
from contextlib import AbstractAsyncContextManager, suppress

from mcp.client.oauth import OAuthError, OAuthSteps, OAuthUnavailableError, StepContext, Tokens

from fabr.connectors.private_http import new_client, without_logging
from fabr.connectors.services import keys
from fabr.connectors.services.settings import Endpoint, filled
from fabr.core.errors import FabrError
from fabr.home.credentials import Credentials
from fabr.system.locks import locked


async def keep(place: Endpoint, credentials: Credentials, tokens: Tokens) -> None:
    async with _locked(place, credentials):
        _save(place, credentials, tokens)


async def current(place: Endpoint, credentials: Credentials) -> str:
    """The access token. A refresh goes to the endpoint that issued it, whatever the config says by now."""
    async with _locked(place, credentials):
        if (tokens := _load(place, credentials)) is None:
            raise FabrError(f"@{place.slug} needs a login", place.fix_for_401)
        if not tokens.expires_soon:
            return tokens.access_token
        address = filled(place.address, keys.named_keys(place, credentials)).partition("?")[0]
        context = StepContext(server_url=address, http_client_factory=new_client)
        try:
            with without_logging():
                tokens = await OAuthSteps().refresh(context, tokens)
        except OAuthUnavailableError:
            failure = FabrError(f"The login to @{place.slug} cannot be refreshed now", "Try again later.")
        except OAuthError:
            failure = FabrError(f"The login to @{place.slug} has expired", place.fix_for_401)
        else:
            _save(place, credentials, tokens)
            return tokens.access_token
    if tokens.expired:
        raise failure
    return tokens.access_token


def _save(place: Endpoint, credentials: Credentials, tokens: Tokens) -> None:
    secret_fields = {"access_token": True, "refresh_token": True, "extra": True, "client": {"client_secret", "extra"}}
    parts = {
        "refresh token": tokens.refresh_token,  # Saved first, because the old one may no longer work.
        "access token": tokens.access_token,
        "client secret": tokens.client.client_secret if tokens.client else None,
        "login": tokens.model_dump_json(exclude=secret_fields),  # type: ignore[arg-type]
    }
    for part, value in parts.items():
        if value:
            credentials.set(f"{place.key_name} {part}", value)
        else:
            credentials.remove(f"{place.key_name} {part}")


def _load(place: Endpoint, credentials: Credentials) -> Tokens | None:
    # A missing or damaged part counts as not being logged in.
    with suppress(ValueError, LookupError, TypeError):
        fields = json.loads(credentials.stored(f"{place.key_name} login") or "")
        fields["access_token"] = credentials.stored(f"{place.key_name} access token")
        fields["refresh_token"] = credentials.stored(f"{place.key_name} refresh token")
        fields["client"]["client_secret"] = credentials.stored(f"{place.key_name} client secret")
        return Tokens.model_validate_json(json.dumps(fields))
    return None


def _locked(place: Endpoint, credentials: Credentials) -> AbstractAsyncContextManager[None]:
    """A refresh token may work only once, so two calls or processes must not both spend it."""
    credentials.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    return locked(credentials.file.with_name(f"login-{place.slug}.lock"))
