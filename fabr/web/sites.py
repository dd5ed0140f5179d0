"""What the app holds in memory for a workspace. It is made for the first request, and dropped soon after the last."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from fabr.client.notes.note_lookup import Library
from fabr.client.tasks.board import Board
from fabr.client.tasks.overview import Overview
from fabr.core.errors import Missing
from fabr.home.home import Home
from fabr.workspace import known
from fabr.workspace.workspace import Workspace

KEPT_SECONDS = 60  # So that a reload, or a glance at another tab, needs no new scan.


@dataclass
class Site:
    workspace: Workspace
    board: Board
    library: Library
    requests: int = 0  # Those under way, which includes the stream of each tab.
    used_at: float = 0


class Sites:
    def __init__(self, home: Home) -> None:
        self.home = home
        self.overview = Overview(home)
        self.held: dict[str, Site] = {}

    @contextmanager
    def using(self, workspace_id: str) -> Iterator[Site]:
        if workspace_id not in self.held:
            if not (workspace := known.by_id(self.home, workspace_id)):
                raise Missing("Fabr knows no workspace at this address", "Run `fabr open` in the workspace.")
            self.held[workspace_id] = Site(workspace, Board(workspace, self.overview), Library(workspace))
        site = self.held[workspace_id]
        site.requests += 1
        try:
            yield site
        finally:
            site.requests, site.used_at = site.requests - 1, time.monotonic()

    def hurry(self, workspace_id: str) -> None:
        """Call it after the person has changed something."""
        self.overview.hurry()
        if site := self.held.get(workspace_id):
            site.board.hurry()

    def tidy(self) -> None:
        """Drops those that nobody uses. One that has moved is dropped too, and its tabs connect again."""
        for workspace_id, site in list(self.held.items()):
            is_unused = not site.requests and time.monotonic() - site.used_at > KEPT_SECONDS
            if is_unused or self.home.ledger.workspaces.root_of(workspace_id) != site.workspace.root:
                self.held.pop(workspace_id).board.close()

    def close(self) -> None:
        """Ends the streams of open tabs."""
        for site in self.held.values():
            site.board.close()
