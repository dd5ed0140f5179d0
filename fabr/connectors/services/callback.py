"""The loopback address to which a browser comes back from a login."""

import asyncio
from contextlib import suppress
from typing import Self
from urllib.parse import parse_qsl

from fabr.core.errors import FabrError

_REQUEST_SECONDS = 10
_THANKS = b"HTTP/1.0 200 OK\r\nContent-Type: text/plain\r\n\r\nYou can close this tab and go back to Fabr."
_NOT_FOUND = b"HTTP/1.0 404 Not Found\r\n\r\n"


class Callback:
    def __init__(self, port: int) -> None:
        self._port = port
        self.state: str | None = None  # Any web page can reach the port, so only a request with this is accepted.
        self._targets: asyncio.Queue[str] = asyncio.Queue()

    async def __aenter__(self) -> Self:
        try:
            self._server = await asyncio.start_server(self._answer, "127.0.0.1", self._port)
        except OSError:
            raise FabrError(f"Port {self._port} cannot take the login's callback", "Stop what uses it.") from None
        self.origin = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *error: object) -> None:
        self._server.close()

    async def url(self) -> str:
        return self.origin + await self._targets.get()

    async def _answer(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError, EOFError, ValueError, asyncio.LimitOverrunError, asyncio.CancelledError):
            head = await asyncio.wait_for(reader.readuntil(b"\r\n\r\n"), _REQUEST_SECONDS)
            _, target, _ = head.decode("latin-1").split(" ", 2)
            is_awaited = ("state", self.state) in parse_qsl(target.partition("?")[2])
            writer.write(_THANKS if is_awaited else _NOT_FOUND)
            if is_awaited:
                self._targets.put_nowait(target)
        writer.close()
