"""Who may use a workspace's web app: a browser that holds its token, which it gets for a ticket."""

import hashlib
import secrets
import time
from contextlib import suppress
from pathlib import Path

from fabr.system import disk

TICKET_SECONDS = 600


class Logins:
    """A login link shows in histories and process lists, so it holds only a ticket, which works once and expires."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._token = folder / "token"

    def new_ticket(self) -> str:
        if not self._token.exists():
            self.end_all()
        self._drop_tickets(older_than=TICKET_SECONDS)
        self._file_of(ticket := secrets.token_urlsafe(24)).touch()
        return ticket

    def redeem(self, ticket: str) -> str | None:
        self._drop_tickets(older_than=TICKET_SECONDS)
        with suppress(FileNotFoundError):
            self._file_of(ticket).unlink()
            return self._token.read_text()
        return None

    def admits(self, token: str) -> bool:
        return self._token.exists() and secrets.compare_digest(self._token.read_bytes(), token.encode())

    def end_all(self) -> None:
        self._drop_tickets(older_than=-1)
        disk.save_privately(self._token, secrets.token_urlsafe(32).encode())

    def _file_of(self, ticket: str) -> Path:
        return self._folder / f"{hashlib.sha256(ticket.encode(errors='replace')).hexdigest()}.ticket"

    def _drop_tickets(self, older_than: float) -> None:
        for file in self._folder.glob("*.ticket"):
            with suppress(FileNotFoundError):
                if time.time() - file.stat().st_mtime > older_than:
                    file.unlink()
