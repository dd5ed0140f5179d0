"""Serving the app until the process is told to stop, or its workspace is gone."""

import asyncio
import gc

import uvicorn

from fabr.client.board import Board
from fabr.client.notes import Library
from fabr.web.app import guarded
from fabr.web.common import Site
from fabr.workspace.workspace import Workspace


class Server(uvicorn.Server):
    def __init__(self, workspace: Workspace, host: str, port: int) -> None:
        self.site = Site(workspace, Board(workspace), Library(workspace))
        config = uvicorn.Config(
            guarded(self.site),
            host,
            port,
            ws="none",
            lifespan="off",
            log_level="warning",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)

    async def on_tick(self, counter: int) -> bool:
        if await super().on_tick(counter) or (counter % 10 == 0 and not self.site.workspace.exists):
            self.site.board.close()
            return True
        return False


async def serve(workspace: Workspace, host: str, port: int) -> None:
    gc.set_threshold(50_000)  # Otherwise the collector's passes over a large vault's notes grow faster than the vault.
    server = Server(workspace, host, port)
    await asyncio.gather(server.serve(), server.site.board.refresh())
