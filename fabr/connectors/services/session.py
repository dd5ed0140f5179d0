"""One connection to an MCP server, for one job. The SDK is given no `auth`, because it would then resend calls."""

import asyncio
import os
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import anyio
import httpx2
from mcp import Client, MCPError, StdioServerParameters, stdio_client
from mcp.client import Transport
from mcp.client.sse import sse_client
from mcp.client.streamable_http import streamable_http_client
from mcp.types import INVALID_PARAMS, PARSE_ERROR, CallToolResult, ListToolsResult, TextContent

from fabr.connectors.connector import Declined, LoggedOut, Unknown
from fabr.connectors.http import REPLY_BYTES, masked
from fabr.connectors.private_http import new_client, without_logging
from fabr.connectors.services import keys
from fabr.connectors.services.settings import Endpoint, Program, filled
from fabr.core.text import shorten

START_SECONDS = 60
CLOSE_SECONDS = 5
MOST_PAGES = 50

Outcome = TypeVar("Outcome")

# These statuses mean that the tool did not run. 400 does not, because a tool that fails midway gives it too.
_NOT_RUN = (401, 402, 403, 404, 405, 413, 429)


class Session:
    def __init__(self, place: Endpoint | Program, key: keys.Key) -> None:
        self._place = place
        self._key = key
        self._scope = anyio.CancelScope()
        self._seconds: float = START_SECONDS
        self._http: httpx2.AsyncClient | None = None
        self._settled_url: httpx2.URL | None = None
        self._status = 0  # Of the latest request.
        self._is_sent = False
        self._failure = ""

    async def run(self, work: Callable[[Client], Awaitable[Outcome]]) -> Outcome:
        """A failure raises Declined, or Unknown once a tool has been called."""
        # asyncio's own cancel would cut short the SDK's shutdown and leave the server running. anyio's does not.
        task = asyncio.create_task(self._attempt(work))
        try:
            outcome = await asyncio.shield(task)
        finally:
            self._scope.cancel()
            while not task.done():
                with suppress(asyncio.CancelledError):
                    await asyncio.wait([task])
        if outcome is None:
            raise self._error()
        return outcome

    async def call_tool(self, client: Client, tool: str, arguments: dict[str, Any]) -> CallToolResult:
        # Listing the tools also tells the SDK which arguments the server wants repeated as headers.
        names = [listed.name async for page in pages_of_tools(client) for listed in page.tools]
        if tool not in names:
            raise Declined(f"it has no tool {tool}, only: {', '.join(names) or 'none'}")
        self._is_sent, self._status = True, 0
        self._set_timeout(self._place.seconds)
        if self._http:
            self._http.max_redirects = 0  # Following a redirect would send the call again.
        try:
            # `client.call_tool` would send it again when the server asks for input or other headers.
            result = await client.session.call_tool(tool, arguments, allow_input_required=True)
        except MCPError as error:
            if error.code != INVALID_PARAMS:
                raise
            return CallToolResult(content=[TextContent(text=error.message)], is_error=True)
        if not isinstance(result, CallToolResult):
            raise Unknown("the tool stopped to ask for input, which Fabr does not give")
        return result

    def _set_timeout(self, seconds: float) -> None:
        self._seconds = seconds
        self._scope.deadline = asyncio.get_running_loop().time() + seconds

    async def _attempt(self, work: Callable[[Client], Awaitable[Outcome]]) -> Outcome | None:
        outcome = None
        self._set_timeout(START_SECONDS)
        try:
            with without_logging(), self._scope:
                async with AsyncExitStack() as stack:
                    place = self._place
                    transport = self._start(place, stack) if isinstance(place, Program) else self._dial(place, stack)
                    # With no callbacks, it offers no sampling, elicitation or roots.
                    client = Client(transport, cache=None, validate_tool_results=False)
                    outcome = await work(await stack.enter_async_context(client))
                    self._set_timeout(CLOSE_SECONDS)
            self._failure = f"the limit of {self._seconds:g} seconds passed"
        except Exception as error:  # It is not chained, because it may quote a key.
            cause = _first(error)
            self._failure = _reason(cause)
            if isinstance(cause, httpx2.ConnectError) and not self._status:
                self._is_sent = False  # The server went away between the listing and the call.
        return outcome  # Even if closing the connection failed.

    def _start(self, program: Program, stack: AsyncExitStack) -> Transport:
        if program.cwd and not Path(program.cwd).is_dir():
            raise Declined(f"there is no folder {program.cwd} to start it in")
        folder = program.cwd or stack.enter_context(TemporaryDirectory(prefix="fabr-mcp-", ignore_cleanup_errors=True))
        args = [filled(word, self._key.named) for word in program.words[1:]]
        env = {name: filled(value, self._key.named) for name, value in program.env.items()}
        if program.key_variable:
            env[program.key_variable] = self._key.value
        server = StdioServerParameters(command=program.words[0], args=args, env=env, cwd=folder)
        return stdio_client(server, errlog=stack.enter_context(Path(os.devnull).open("w")))

    def _dial(self, endpoint: Endpoint, stack: AsyncExitStack) -> Transport:
        url, headers = endpoint.filled(self._key.named)
        client = self._http = new_client(
            headers=headers, timeout=None, event_hooks={"request": [self._on_request], "response": [self._on_response]}
        )
        client.headers.update(keys.headers_for(endpoint, self._key))
        stack.push_async_callback(client.aclose)
        if endpoint.is_sse:
            return sse_client(url, httpx_client_factory=lambda *_, **__: client, max_sse_event_size=REPLY_BYTES)
        return streamable_http_client(url, http_client=client, max_sse_event_size=REPLY_BYTES)

    async def _on_request(self, request: httpx2.Request) -> None:
        """The call goes straight to where the handshake was redirected, such as from `/mcp` to `/mcp/`."""
        if self._is_sent and self._settled_url:
            request.url = self._settled_url

    async def _on_response(self, response: httpx2.Response) -> None:
        # Once the tool call has a status, the statuses of later messages must not replace it.
        if response.request.method == "POST" and not (self._is_sent and self._status):
            if not self._is_sent or b'"method":"tools/call"' in response.request.content:
                self._status = response.status_code
            if response.is_success:
                self._settled_url = response.request.url
        elif not self._settled_url:  # HTTP+SSE begins with a GET.
            self._status = response.status_code

    def _error(self) -> Declined | Unknown:
        name, status = f"@{self._place.slug}", self._status
        if status in _NOT_RUN and isinstance(self._place, Endpoint):
            fix = self._place.fix_for_401 if status in (401, 403) else ""
            return (LoggedOut if status == 401 else Declined)(f"{name} answered {status}. {fix}".strip())
        reason = shorten(masked(self._failure, self._key.secrets), 500) + (f", HTTP {status}" if status >= 300 else "")
        if self._is_sent:
            return Unknown(f"The call went to {name}, but no result came back ({reason}).")
        return Declined(f"{name} could not be used, and no tool was called ({reason}).")


async def pages_of_tools(client: Client) -> AsyncIterator[ListToolsResult]:
    cursor = None
    for _ in range(MOST_PAGES):
        yield (page := await client.list_tools(cursor=cursor))
        if not (cursor := page.next_cursor):
            return


def _first(error: BaseException) -> BaseException:
    return _first(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error


def _reason(error: BaseException) -> str:
    if isinstance(error, MCPError):
        # The SDK's message quotes pieces of a reply that it cannot parse, and half a key cannot be masked.
        return "a malformed reply" if error.code == PARSE_ERROR else error.message
    if isinstance(error, Declined | Unknown):
        return str(error)
    return (error.strerror if isinstance(error, OSError) else None) or type(error).__name__
