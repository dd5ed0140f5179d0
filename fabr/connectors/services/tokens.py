"""A source's OAuth login: kept as credentials, and refreshed when it is due."""

import json
from contextlib import AbstractAsyncContextManager, suppress
from typing import TYPE_CHECKING

from fabr.connectors.private_http import new_client, without_logging
from fabr.connectors.services import settings
from fabr.core.errors import FabrError
from fabr.core.source_config import Service
from fabr.home.credentials import Credentials
from fabr.system.locks import locked

if TYPE_CHECKING:
    from mcp.client.oauth import Tokens


def login_fix(service: Service) -> str:
    return f"Run `fabr source login {service.slug}`."


async def keep(service: Service, credentials: Credentials, tokens: "Tokens") -> None:
    async with _locked(service, credentials):
        _save(service, credentials, tokens)


async def current(service: Service, credentials: Credentials) -> str:
    """The access token. A refresh goes to the endpoint that issued it, whatever the config says by now."""
    from mcp.client.oauth import OAuthError, OAuthSteps, OAuthUnavailableError, StepContext

    async with _locked(service, credentials):
        if (tokens := _load(service, credentials)) is None:
            raise FabrError(f"@{service.slug} needs a login", login_fix(service))
        if not tokens.expires_soon:
            return tokens.access_token
        context = StepContext(server_url=settings.address(service), http_client_factory=new_client)
        try:
            with without_logging():
                tokens = await OAuthSteps().refresh(context, tokens)
        except OAuthUnavailableError:
            failure = FabrError(f"The login to @{service.slug} cannot be refreshed now", "Try again later.")
        except OAuthError:
            failure = FabrError(f"The login to @{service.slug} has expired", login_fix(service))
        else:
            _save(service, credentials, tokens)
            return tokens.access_token
    if tokens.expired:
        raise failure
    return tokens.access_token


def _save(service: Service, credentials: Credentials, tokens: "Tokens") -> None:
    secret_fields = {"access_token": True, "refresh_token": True, "extra": True, "client": {"client_secret", "extra"}}
    parts = {
        "refresh token": tokens.refresh_token,  # Saved first, because the old one may no longer work.
        "access token": tokens.access_token,
        "client secret": tokens.client.client_secret if tokens.client else None,
        "login": tokens.model_dump_json(exclude=secret_fields),  # type: ignore[arg-type]
    }
    for part, value in parts.items():
        if value:
            credentials.set(_name(service, part), value)
        else:
            credentials.remove(_name(service, part))


def _load(service: Service, credentials: Credentials) -> "Tokens | None":
    from mcp.client.oauth import Tokens

    # A missing or damaged part counts as not being logged in.
    with suppress(ValueError, LookupError, TypeError):
        fields = json.loads(credentials.stored(_name(service, "login")) or "")
        fields["access_token"] = credentials.stored(_name(service, "access token"))
        fields["refresh_token"] = credentials.stored(_name(service, "refresh token"))
        fields["client"]["client_secret"] = credentials.stored(_name(service, "client secret"))
        return Tokens.model_validate_json(json.dumps(fields))
    return None


def _name(service: Service, part: str) -> str:
    return f"{settings.key_name(service)} {part}"


def _locked(service: Service, credentials: Credentials) -> AbstractAsyncContextManager[None]:
    """A refresh token may work only once, so two calls or processes must not both spend it."""
    credentials.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    return locked(credentials.file.with_name(f"login-{service.slug}.lock"))
