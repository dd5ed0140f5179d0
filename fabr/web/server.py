"""Serving the app until the process is told to stop, or its workspace is gone."""

import asyncio
import gc

import uvicorn

from fabr.client import engine_control
from fabr.client.notes.note_lookup import Library
from fabr.client.tasks.board import Board
from fabr.core import limits
from fabr.web.app import app
from fabr.web.common import Site
from fabr.web.guard import Guard
from fabr.workspace.workspace import Workspace


class Server(uvicorn.Server):
    def __init__(self, workspace: Workspace, host: str, port: int) -> None:
        self.site = Site(workspace, Board(workspace), Library(workspace))
        config = uvicorn.Config(
            Guard(app, self.site),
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

    async def close_down_when_due(self) -> None:
        while not self.should_exit and self.site.workspace.exists:
            await asyncio.sleep(0.1)
        self.should_exit = True
        self.site.board.close()  # Or the streams of open tabs would never end.
        await engine_control.web_app_is_stopping(self.site.workspace)


async def serve(workspace: Workspace, host: str, port: int) -> None:
    gc.set_threshold(50_000)  # Otherwise the collector's passes over a large vault's notes grow faster than the vault.
    server = Server(workspace, host, port)
    await asyncio.gather(server.serve(), server.site.board.refresh(), server.close_down_when_due())
