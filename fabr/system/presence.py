"""Looking for a workspace's marker on a disk that may hang, as a network mount does when its server is gone."""

import asyncio
import threading
import time
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path

from fabr.system.disk import real_path
from fabr.system.marker import Marker, read_marker

PATIENCE_SECONDS = 3


def marker_at(root: Path) -> Marker | None:
    """None too if a link has taken the root's place. The next command there finds out what that leads to."""
    return read_marker(root) if real_path(root) == root else None


class Look:
    """A file call that hangs cannot be cancelled. So it is made in a thread, which the process does not wait for."""

    def __init__(self, root: Path) -> None:
        self._deadline = time.monotonic() + PATIENCE_SECONDS
        self._found = Future[Marker | None]()
        self._found.set_running_or_notify_cancel()  # So that one who gives up does not cancel it for the others.
        threading.Thread(target=self._read, args=(root,), name="look", daemon=True).start()

    @property
    def is_under_way(self) -> bool:
        return not self._found.done()

    @property
    def is_overdue(self) -> bool:
        return self.is_under_way and time.monotonic() >= self._deadline

    def marker(self) -> Marker | None:
        """It blocks until the look has ended or is overdue."""
        with suppress(TimeoutError):
            return self._found.result(self._deadline - time.monotonic())
        return None

    async def ended(self) -> "Look":
        """After this, `marker` does not block."""
        if self.is_under_way and not self.is_overdue:
            await asyncio.wait([asyncio.wrap_future(self._found)], timeout=self._deadline - time.monotonic())
        return self

    def _read(self, root: Path) -> None:
        marker = None
        try:
            marker = marker_at(root)
        finally:
            self._found.set_result(marker)


_latest: dict[Path, Look] = {}


def look_at(root: Path) -> Look:
    """One that is under way is shared, so a disk that hangs costs one thread."""
    look = _latest.get(root)
    if not look or not look.is_under_way:
        look = _latest[root] = Look(root)
    return look


def is_silent(root: Path) -> bool:
    return root in _latest and _latest[root].is_overdue
