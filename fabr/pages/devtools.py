"""Starts a headless Chromium, and drives it over a pipe with the DevTools protocol."""

import asyncio
import itertools
import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

from fabr.core.errors import FabrError
from fabr.home.home import Home

Message = dict[str, Any]

_BROWSERS = (
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge", "brave-browser"),
    *(f"/Applications/{name}.app/Contents/MacOS/{name}" for name in ("Chromium", "Google Chrome", "Microsoft Edge")),
)
_OPTIONS = (
    *("--headless", "--remote-debugging-pipe", "--disable-gpu", "--hide-scrollbars", "--mute-audio", "--no-first-run"),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-extensions"),
    *("--password-store=basic", "--use-mock-keychain", "--disable-quic", "--no-proxy-server"),
    # These block the network even in a browser that is too old for the page's own guards.
    *("--host-resolver-rules=MAP * ~NOTFOUND", "--force-webrtc-ip-handling-policy=disable_non_proxied_udp"),
)
_MESSAGE_BYTES = 50_000_000


def find_browser(home: Home) -> str:
    if (chosen := home.settings.browser).lower() == "off":
        raise FabrError("FABR_BROWSER switches thumbnails off", "Unset it to have them.")
    if found := next(filter(None, map(shutil.which, [chosen] if chosen else _BROWSERS)), None):
        return found
    cause = f"Fabr finds no {chosen or 'Chromium, Chrome or Edge'} to draw pages with"
    raise FabrError(cause, "Install one, or name it in FABR_BROWSER.")


class Tab:
    def __init__(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, on_event: Callable[["Tab", Message], None]
    ) -> None:
        self._reader, self._writer, self._on_event = reader, writer, on_event
        self._numbers = itertools.count(1)
        self._session: Message = {}
        self.id = ""  # Also the id of its top frame.

    async def open(self) -> None:
        self.id = (await self.call("Target.createTarget", url="about:blank"))["targetId"]
        self._session = await self.call("Target.attachToTarget", targetId=self.id, flatten=True)

    def send(self, method: str, **params: object) -> int:
        number = next(self._numbers)
        message = {"id": number, "method": method, "params": params, **self._session}
        self._writer.write(json.dumps(message).encode() + b"\0")
        return number

    async def call(self, method: str, **params: object) -> Message:
        """Sends a command and returns its result, handling any events that arrive first."""
        number = self.send(method, **params)
        while (message := json.loads((await self._reader.readuntil(b"\0"))[:-1])).get("id") != number:
            self._on_event(self, message)
        return dict(message.get("result", {}))


@asynccontextmanager
async def tab(browser: str, on_event: Callable[[Tab, Message], None]) -> AsyncIterator[Tab]:
    ours, theirs = socket.socketpair()
    with tempfile.TemporaryDirectory(prefix="fabr-thumbnail-", ignore_cleanup_errors=True) as profile, ours, theirs:
        options = [*_OPTIONS, f"--user-data-dir={profile}"]
        if os.geteuid() == 0:
            options.append("--no-sandbox")  # Chromium's own sandbox does not start as root.
        process = await asyncio.create_subprocess_exec(
            *("/bin/sh", "-c", 'exec "$@" 3<&0 4>&0 </dev/null', "sh", browser, *options),
            stdin=theirs.fileno(),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env={name: os.environ[name] for name in ("PATH", "HOME", "LANG", "TZ", "TMPDIR") if name in os.environ},
            start_new_session=True,
        )
        theirs.close()
        reader, writer = await asyncio.open_connection(sock=ours, limit=_MESSAGE_BYTES)
        try:
            opened = Tab(reader, writer, on_event)
            await opened.open()
            yield opened
        finally:
            writer.close()
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
            await process.wait()
