"""Logging in to a source: the OAuth authorization code flow with PKCE, using the MCP SDK."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import closing, suppress
from urllib.parse import parse_qsl, urlencode

import httpx2
from mcp.client import oauth

from fabr.connectors.http import reason_for
from fabr.connectors.private_http import new_client, without_logging
from fabr.connectors.services import keys, settings, tokens
from fabr.connectors.services.settings import Endpoint, OAuthClient
from fabr.core.errors import FabrError
from fabr.core.source_config import Service
from fabr.core.text import shorten
from fabr.home.credentials import Credentials

LOGIN_SECONDS = 300

_REQUEST_SECONDS = 10
_THANKS = b"HTTP/1.0 200 OK\r\nContent-Type: text/plain\r\n\r\nYou can close this tab and go back to Fabr."
_NOT_FOUND = b"HTTP/1.0 404 Not Found\r\n\r\n"


async def log_in(service: Service, credentials: Credentials, show_url: Callable[[str], None]) -> None:
    place = settings.read(service)
    if not isinstance(place, Endpoint) or place.auth != "oauth":
        raise FabrError(f"@{service.slug} has no login", "Only a source whose `authType` is `oauth` has one.")
    fix, browser = place.fix_for_401, _Browser(place.client.port if place.client else 0, show_url)
    try:
        with without_logging(), browser.listener:
            async with asyncio.timeout(LOGIN_SECONDS):
                if place.client:
                    granted = await _as_configured(place.client, browser)
                else:
                    url, _ = place.filled(keys.named_keys(place, credentials))
                    granted = await _as_discovered(url, browser)
        return await tokens.keep(place, credentials, granted)
    except TimeoutError:
        reason = f"it was not finished within {LOGIN_SECONDS // 60} minutes"
    except oauth.PreRegistrationRequiredError:
        reason, fix = "its server does not let new clients register", "Use a token, with the `authType` `bearer`."
    except oauth.OAuthError as error:
        reason = f"{error.reason} {error.error_code or ''}".replace("_", " ")  # Its message may quote a whole URL.
    except (httpx2.HTTPError, httpx2.InvalidURL, UnicodeError) as error:
        reason = f"it could not be reached ({reason_for(error)})"
    raise FabrError(f"The login to @{service.slug} failed: {shorten(reason, 200)}", fix)


class _Browser:
    """The person's browser, which goes to the login page and comes back to a loopback address."""

    def __init__(self, port: int, show_url: Callable[[str], None]) -> None:
        try:
            self.listener = socket.create_server(("127.0.0.1", port))
        except OSError:
            raise FabrError(f"Port {port} cannot take the login's callback", "Stop what uses it.") from None
        self.origin = f"http://127.0.0.1:{self.listener.getsockname()[1]}"
        self._show_url = show_url

    async def visit(self, pending: oauth.PendingAuthorization) -> str:
        """The URL that it comes back to. Any web page can reach the port, so a request must have the right state."""
        targets = asyncio.Queue[str]()

        async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            with suppress(OSError, EOFError, ValueError, asyncio.LimitOverrunError, asyncio.CancelledError):
                head = await asyncio.wait_for(reader.readuntil(b"\r\n\r\n"), _REQUEST_SECONDS)
                _, target, _ = head.decode("latin-1").split(" ", 2)
                is_awaited = ("state", pending.state) in parse_qsl(target.partition("?")[2])
                writer.write(_THANKS if is_awaited else _NOT_FOUND)
                if is_awaited:
                    targets.put_nowait(target)
            writer.close()

        with closing(await asyncio.start_server(answer, sock=self.listener)):
            self._show_url(pending.url)
            return self.origin + await targets.get()


async def _as_discovered(url: str, browser: _Browser) -> oauth.Tokens:
    # A server's 401 says where its metadata is, and which scopes it wants.
    ping, headers = {"jsonrpc": "2.0", "id": 0, "method": "ping"}, {"Accept": "application/json, text/event-stream"}
    async with new_client(timeout=30) as http, http.stream("POST", url, json=ping, headers=headers) as reply:
        challenge = oauth.Challenge.from_response(reply, url)
    own = oauth.ServerSettings(redirect_uri=browser.origin + "/{issuer_hash}/callback")
    steps = oauth.OAuthSteps()
    context = oauth.StepContext(
        server_url=url, settings=own, http_client_factory=new_client, client_name="Fabr", challenge=challenge
    )
    discovery = await steps.discover(context)
    scopes = await steps.select_scopes(context, discovery)
    client = await steps.get_client(context, discovery, scopes)
    pending = await steps.start_authorization(context, discovery, client, scopes)
    return await steps.finish_authorization(context, pending, await browser.visit(pending))


async def _as_configured(configured: OAuthClient, browser: _Browser) -> oauth.Tokens:
    issuer = settings.origin(configured.token_url)
    server = oauth.AuthorizationServerMetadata(
        issuer=issuer,
        authorization_endpoint=configured.authorization_url,
        token_endpoint=configured.token_url,
        code_challenge_methods_supported=("S256",),
    )
    client = oauth.RegisteredClient(issuer=issuer, client_id=configured.client_id, token_endpoint_auth_method="none")
    own = oauth.ServerSettings(redirect_uri=f"{browser.origin}/callback", allow_fixed_redirect_uri=True)
    steps = oauth.OAuthSteps()
    context = oauth.StepContext(server_url=issuer, settings=own, http_client_factory=new_client)
    discovery = oauth.Discovery(authorization_server=server, resource=issuer)
    pending = await steps.start_authorization(context, discovery, client, configured.scopes, resource=None)
    # The config names endpoints and no issuer, so there is nothing to compare an `iss` with.
    page, _, query = (await browser.visit(pending)).partition("?")
    answer = urlencode([pair for pair in parse_qsl(query) if pair[0] != "iss"])
    granted = await steps.finish_authorization(context, pending, f"{page}?{answer}", resource=None)
    return granted.model_copy(update={"resource": None})
