"""Logging in to a source: the OAuth authorization code flow with PKCE, using the MCP SDK."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, urlencode

from fabr.connectors.private_http import new_client, without_logging
from fabr.connectors.services import settings, tokens
from fabr.connectors.services.callback import Callback
from fabr.connectors.services.settings import Endpoint, OAuthClient
from fabr.core.errors import FabrError
from fabr.core.source_config import Service
from fabr.core.text import shorten
from fabr.home.credentials import Credentials

if TYPE_CHECKING:
    from mcp.client.oauth import Challenge, Tokens

LOGIN_SECONDS = 300


async def log_in(service: Service, credentials: Credentials, show_url: Callable[[str], None]) -> None:
    import httpx2
    from mcp.client.oauth import OAuthError, PreRegistrationRequiredError

    place = settings.read(service)
    if not isinstance(place, Endpoint) or place.auth != "oauth":
        raise FabrError(f"@{service.slug} has no login", "Only a source whose `authType` is `oauth` has one.")
    fix = tokens.login_fix(service)
    try:
        with without_logging():
            async with asyncio.timeout(LOGIN_SECONDS), Callback(place.client.port if place.client else 0) as callback:
                if place.client:
                    granted = await _as_configured(place.client, callback, show_url)
                else:
                    granted = await _as_discovered(place.url, callback, show_url)
        return await tokens.keep(service, credentials, granted)
    except TimeoutError:
        reason = f"it was not finished within {LOGIN_SECONDS // 60} minutes"
    except PreRegistrationRequiredError:
        reason, fix = "its server does not let new clients register", "Use a token, with the `authType` `bearer`."
    except OAuthError as error:
        reason = f"{error.reason} {error.error_code or ''}".replace("_", " ")  # Its message may quote a whole URL.
    except (httpx2.HTTPError, httpx2.InvalidURL, UnicodeError) as error:
        reason = f"it could not be reached ({type(error).__name__})"
    raise FabrError(f"The login to @{service.slug} failed: {shorten(reason, 200)}", fix)


async def _as_discovered(url: str, callback: Callback, show_url: Callable[[str], None]) -> "Tokens":
    from mcp.client.oauth import OAuthSteps, ServerSettings, StepContext

    steps, challenge = OAuthSteps(), await _challenge(url)
    own = ServerSettings(redirect_uri=callback.origin + "/{issuer_hash}/callback")
    context = StepContext(
        server_url=url, settings=own, http_client_factory=new_client, client_name="Fabr", challenge=challenge
    )
    discovery = await steps.discover(context)
    scopes = await steps.select_scopes(context, discovery)
    client = await steps.get_client(context, discovery, scopes)
    pending = await steps.start_authorization(context, discovery, client, scopes)
    callback.state = pending.state
    show_url(pending.url)
    return await steps.finish_authorization(context, pending, await callback.url())


async def _challenge(url: str) -> "Challenge | None":
    """A server's 401 says where its metadata is, and which scopes it wants."""
    from mcp.client.oauth import Challenge

    ping, headers = {"jsonrpc": "2.0", "id": 0, "method": "ping"}, {"Accept": "application/json, text/event-stream"}
    async with new_client(timeout=30) as client, client.stream("POST", url, json=ping, headers=headers) as reply:
        return Challenge.from_response(reply, url)


async def _as_configured(configured: OAuthClient, callback: Callback, show_url: Callable[[str], None]) -> "Tokens":
    from mcp.client import oauth

    issuer = settings.origin(configured.token_url)
    server = oauth.AuthorizationServerMetadata(
        issuer=issuer,
        authorization_endpoint=configured.authorization_url,
        token_endpoint=configured.token_url,
        code_challenge_methods_supported=("S256",),
    )
    client = oauth.RegisteredClient(issuer=issuer, client_id=configured.client_id, token_endpoint_auth_method="none")
    own = oauth.ServerSettings(redirect_uri=f"{callback.origin}/callback", allow_fixed_redirect_uri=True)
    steps = oauth.OAuthSteps()
    context = oauth.StepContext(server_url=issuer, settings=own, http_client_factory=new_client)
    discovery = oauth.Discovery(authorization_server=server, resource=issuer)
    pending = await steps.start_authorization(context, discovery, client, configured.scopes, resource=None)
    callback.state = pending.state
    show_url(pending.url)
    # The config names endpoints and no issuer, so there is nothing to compare an `iss` with.
    page, _, query = (await callback.url()).partition("?")
    answer = urlencode([pair for pair in parse_qsl(query) if pair[0] != "iss"])
    granted = await steps.finish_authorization(context, pending, f"{page}?{answer}", resource=None)
    return granted.model_copy(update={"resource": None})
