"""Who may use a home's web app: a browser that holds its token, which it gets for a ticket."""

import hashlib
import secrets
import time
from contextlib import suppress
from pathlib import Path

from fabr.home.home import Home
from fabr.system import disk

TICKET_SECONDS = 600


def workspace_of(ticket_or_token: str) -> str:
    """Both start with the id of the workspace where the login began. It is a default, and limits nothing."""
    return ticket_or_token.partition("-")[0]


class Logins:
    """A login link shows in histories and process lists, so it holds only a ticket, which works once and expires."""

    def __init__(self, home: Home, workspace_id: str = "") -> None:
        self._folder = home.folder("web")
        self._secret = self._folder / "token"
        self._workspace_id = workspace_id  # Where new tickets lead.

    def new_ticket(self) -> str:
        if not self._secret.exists():
            self.end_all()
        self._drop_tickets(older_than=TICKET_SECONDS)
        self._file_of(ticket := f"{self._workspace_id}-{secrets.token_urlsafe(24)}").touch()
        return ticket

    def redeem(self, ticket: str) -> str | None:
        self._drop_tickets(older_than=TICKET_SECONDS)
        with suppress(FileNotFoundError):
            self._file_of(ticket).unlink()
            return f"{workspace_of(ticket)}-{self._secret.read_text()}"
        return None

    def admits(self, token: str) -> bool:
        secret = token.partition("-")[2]
        return self._secret.exists() and secrets.compare_digest(self._secret.read_bytes(), secret.encode())

    def end_all(self) -> None:
        self._drop_tickets(older_than=-1)
        disk.save_privately(self._secret, secrets.token_urlsafe(32).encode())

    def _file_of(self, ticket: str) -> Path:
        return self._folder / f"{hashlib.sha256(ticket.encode(errors='replace')).hexdigest()}.ticket"

    def _drop_tickets(self, older_than: float) -> None:
        for file in self._folder.glob("*.ticket"):
            with suppress(FileNotFoundError):
                if time.time() - file.stat().st_mtime > older_than:
                    file.unlink()
