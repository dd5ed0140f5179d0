"""Serving the app until the process is told to stop, or its home is gone."""

import asyncio
import gc
import sqlite3
from contextlib import suppress

import uvicorn

from fabr.client import engine_control
from fabr.core import limits
from fabr.home.home import Home
from fabr.web.app import app
from fabr.web.guard import Guard
from fabr.web.sites import Sites

_TICK_SECONDS = 0.1
_UNUSED_TICK_SECONDS = 1


class Server(uvicorn.Server):
    def __init__(self, home: Home, host: str, port: int) -> None:
        self.sites = Sites(home)
        config = uvicorn.Config(
            Guard(app, self.sites),
            host,
            port,
            ws="none",
            lifespan="off",
            log_level="warning",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=limits.DRAIN_SECONDS,  # A page's action must not be cut.
        )
        super().__init__(config)

    async def main_loop(self) -> None:
        """Uvicorn's own wakes ten times a second, which is all that an unused app would cost."""
        while not await self.on_tick(0):
            with suppress(sqlite3.DatabaseError):  # Each request says what is wrong with the ledger.
                self.sites.tidy()
            await self._rest()

    async def _rest(self) -> None:
        await asyncio.sleep(_TICK_SECONDS if self.sites.held else _UNUSED_TICK_SECONDS)

    async def close_down_when_due(self) -> None:
        while not self.should_exit and self.sites.home.path.is_dir():
            await self._rest()
        self.should_exit = True
        self.sites.close()
        await engine_control.web_app_is_stopping(self.sites.home)


async def serve(home: Home, host: str, port: int) -> None:
    gc.set_threshold(50_000)  # Otherwise the collector's passes over a large vault's notes grow faster than the vault.
    server = Server(home, host, port)
    await asyncio.gather(server.serve(), server.close_down_when_due())
