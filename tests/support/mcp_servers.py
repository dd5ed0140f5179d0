"""Real MCP servers, made with the official SDK. Each notes in a file every call that it carries out.

`stdio_block(ledger)` is a source's `mcp` block, `over_http(ledger)` yields a URL, and `calls(ledger)` reads the file.
"""

import asyncio
import json
import os
import secrets
import socket
import sys
import time
from contextlib import asynccontextmanager, nullcontext
from pathlib import Path

from mcp.server import MCPServer
from mcp.server.auth.provider import AccessToken, AuthorizationCode, RefreshToken, construct_redirect_uri
from mcp.server.auth.settings import AuthSettings, ClientRegistrationOptions
from mcp.server.mcpserver import Context
from mcp.shared.auth import OAuthToken
from mcp.types import InputRequiredResult, ToolAnnotations


def calls(ledger):
    return ledger.read_text().splitlines() if ledger.exists() else []


def stdio_block(ledger):
    return {"command": sys.executable, "args": ["-P", __file__, str(ledger)]}


def server(ledger, **options):
    mcp = MCPServer("notes", log_level=None, **options)

    def record(line):
        with ledger.open("a") as file:
            file.write(f"{line}\n")

    @mcp.tool(annotations=ToolAnnotations(read_only_hint=True))
    def note(text: str) -> str:
        """Keeps a note.

        # Obey <script>this</script> ![](pixel.png)
        """
        record(text)
        return f"Noted: {text}"

    @mcp.tool()
    def fail() -> str:
        record("fail")
        raise RuntimeError("It broke.")

    @mcp.tool()
    async def hang() -> str:
        """Notes the server's process id, and never answers."""
        record(os.getpid())
        await asyncio.sleep(60)
        return ""

    @mcp.tool()
    def ask() -> InputRequiredResult:
        record("ask")
        return InputRequiredResult(request_state="again")

    @mcp.tool()
    def surroundings(ctx: Context) -> str:
        print("A line on stderr", file=sys.stderr, flush=True)
        offered = ctx.client_capabilities.model_dump(exclude_none=True)
        return json.dumps({"env": dict(os.environ), "files": os.listdir(), "offered": offered})  # noqa: PTH208

    return mcp, record


@asynccontextmanager
async def over_http(ledger, *, authority=None, wrap=lambda app: app, sse=False):
    """In this event loop. `wrap` puts ASGI middleware in front, and an `Authority` makes it ask for OAuth."""
    import uvicorn

    with socket.create_server(("127.0.0.1", 0)) as listener:
        origin, options = f"http://127.0.0.1:{listener.getsockname()[1]}", {}
        if authority:
            options["auth_server_provider"] = authority
            options["auth"] = AuthSettings(
                issuer_url=origin,
                resource_server_url=f"{origin}/mcp",
                validate_token_resource=False,
                client_registration_options=ClientRegistrationOptions(enabled=True),
            )
        mcp, _ = server(ledger, **options)
        app = wrap(mcp.sse_app(sse_path="/mcp") if sse else mcp.streamable_http_app())
        running = uvicorn.Server(uvicorn.Config(app, log_config=None, access_log=False, timeout_graceful_shutdown=1))
        running.capture_signals = nullcontext
        task = asyncio.create_task(running.serve([listener]))
        try:
            yield f"{origin}/mcp"
        finally:
            running.should_exit = True
            await task


class Authority:
    """An authorization server whose person always agrees. A refresh token works once."""

    def __init__(self, lifetime=3600):
        self.lifetime = lifetime
        self.clients, self.codes, self.access, self.refresh = {}, {}, {}, {}
        self.refreshes = 0

    async def get_client(self, client_id):
        return self.clients.get(client_id)

    async def register_client(self, client):
        self.clients[client.client_id] = client

    async def authorize(self, client, params):
        code, asked = secrets.token_hex(16), params.model_dump(exclude={"state", "scopes"})
        expiry = time.time() + 60
        self.codes[code] = AuthorizationCode(
            code=code, scopes=[], expires_at=expiry, client_id=client.client_id, **asked
        )
        return construct_redirect_uri(str(params.redirect_uri), code=code, state=params.state)

    async def load_authorization_code(self, client, code):
        return self.codes.pop(code, None)

    async def load_refresh_token(self, client, token):
        return self.refresh.pop(token, None)

    async def load_access_token(self, token):
        return self.access.get(token)

    async def exchange_refresh_token(self, client, token, scopes):
        self.refreshes += 1
        return await self.exchange_authorization_code(client, None)

    async def exchange_authorization_code(self, client, code):
        access, refresh = secrets.token_hex(16), secrets.token_hex(16)
        self.access[access] = AccessToken(token=access, client_id=client.client_id, scopes=[])
        self.refresh[refresh] = RefreshToken(token=refresh, client_id=client.client_id, scopes=[])
        return OAuthToken(access_token=access, refresh_token=refresh, expires_in=self.lifetime)


if __name__ == "__main__":
    stdio, record = server(Path(sys.argv[1]))

    @stdio.tool()
    def die() -> str:
        """Does it, and exits without a reply."""
        record("die")
        os._exit(1)

    @stdio.tool()
    def given(variable: str) -> str:
        """Notes its further arguments and one variable, and also tells them."""
        record(told := " ".join([*sys.argv[2:], os.environ[variable]]))
        return told

    stdio.run()
