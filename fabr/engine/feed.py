"""The one feed that background jobs follow: writes to the ledger, file events, and a slow poll behind both.

Only the folders that jobs ask for are watched, and not those below them, so the size of the workspace does not matter.
The slow poll finds what sends no events: a network mount, a folder whose parent was moved, or one past the limit.
"""

import asyncio
import logging
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

import watchfiles

from fabr.workspace.workspace import Workspace

SLOW_POLL_SECONDS = 3
MOST_FOLDERS = 500  # For each subscription. Linux may allow as few as 8,192 watches for all of a user's programs.
_TICK_MS = 100
_FILE_TICK_MS = 200
_IDLE_TICK_MS = 400  # Waking is most of what an idle worker costs.
_IDLE_AFTER_SECONDS = 15

log = logging.getLogger(__name__)


@dataclass
class News:
    """What has happened since a job last asked. A write to the ledger sends news with neither field set."""

    paths: set[str] = field(default_factory=set)  # From the root. A folder stands for all that is directly in it.
    is_slow_poll: bool = False


class Subscription:
    """Gathers news while its job is busy, so that none is lost."""

    def __init__(self) -> None:
        self.folders: frozenset[str] = frozenset()
        self._news = News()
        self._has_news = asyncio.Event()
        self.add(News(is_slow_poll=True))

    def watch(self, folders: Iterable[str]) -> None:
        """Replaces the folders that send this job file events. Give paths from the root, the most important first."""
        wanted = set[str]()
        for folder in folders:
            if len(wanted) == MOST_FOLDERS:
                break
            wanted.add(folder)
        self.folders = frozenset(wanted)

    def add(self, news: News) -> None:
        self._news.paths |= news.paths
        self._news.is_slow_poll |= news.is_slow_poll
        self._has_news.set()

    async def next(self, timeout: float | None = None) -> News:
        """Waits for news. After `timeout` seconds without any, it returns empty news."""
        with suppress(TimeoutError):
            async with asyncio.timeout(timeout):
                await self._has_news.wait()
        self._has_news.clear()
        news, self._news = self._news, News()
        return news


class Feed:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._subscriptions: list[Subscription] = []

    def subscribe(self) -> Subscription:
        self._subscriptions.append(subscription := Subscription())
        return subscription

    async def run(self) -> None:
        loop, stop = asyncio.get_running_loop(), threading.Event()

        def report(paths: set[str]) -> None:
            loop.call_soon_threadsafe(self._send_paths, paths)

        watching = threading.Thread(target=self._watch_files, args=(report, stop), name="file events", daemon=True)
        watching.start()
        try:
            await self._follow_ledger()
        finally:
            stop.set()
            await asyncio.to_thread(watching.join)

    async def _follow_ledger(self) -> None:
        """It asks SQLite for its change counter, because a file event would come before the commit can be read."""
        seen, polled_at, changed_at = None, time.monotonic(), time.monotonic()
        while True:
            is_idle = time.monotonic() - changed_at > _IDLE_AFTER_SECONDS
            await asyncio.sleep((_IDLE_TICK_MS if is_idle else _TICK_MS) / 1000)
            is_slow_poll = time.monotonic() - polled_at >= SLOW_POLL_SECONDS
            if is_slow_poll:
                polled_at = time.monotonic()
            stamp = self._workspace.ledger.stamp()
            if stamp != seen:
                changed_at = time.monotonic()
            if is_slow_poll or stamp != seen:
                seen = stamp
                for subscription in self._subscriptions:
                    subscription.add(News(is_slow_poll=is_slow_poll))

    def _send_paths(self, paths: set[str]) -> None:
        for subscription in self._subscriptions:
            folders = subscription.folders
            if wanted := {path for path in paths if path in folders or path.rpartition("/")[0] in folders}:
                subscription.add(News(wanted))

    def _watch_files(self, report: Callable[[set[str]], None], stop: threading.Event) -> None:
        trouble = ""
        while not stop.is_set():
            try:
                self._watch_until_folders_change(report, stop)
            except (OSError, RuntimeError) as error:  # The system may have no watches left.
                if str(error) != trouble:
                    trouble = str(error)
                    log.warning("Files cannot be watched just now, so edits are noticed later: %s", error)
                stop.wait(SLOW_POLL_SECONDS)

    def _watch_until_folders_change(self, report: Callable[[set[str]], None], stop: threading.Event) -> None:
        root, wanted = self._workspace.root, self._wanted_folders()
        present = {folder for folder in wanted if (root / folder).is_dir()}
        batches = watchfiles.watch(
            *(root / folder for folder in present),
            recursive=False,
            force_polling=False,
            ignore_permission_denied=True,
            watch_filter=None,
            step=_FILE_TICK_MS,
            debounce=_TICK_MS,
            rust_timeout=3 * _FILE_TICK_MS,
            yield_on_timeout=True,
            stop_event=stop,
        )
        with closing(batches):
            for number, changes in enumerate(batches):
                paths = {_from_root(root, path) for _, path in changes}
                if number == 0:  # Anything may have changed before the watches were set.
                    report(paths | wanted)
                elif paths:
                    report(paths)
                removed = {_from_root(root, path) for change, path in changes if change is watchfiles.Change.deleted}
                has_appeared = any((root / folder).is_dir() for folder in wanted - present)
                if has_appeared or removed & present or wanted != self._wanted_folders():
                    return

    def _wanted_folders(self) -> set[str]:
        return {folder for subscription in self._subscriptions for folder in subscription.folders}


def _from_root(root: Path, path: str) -> str:
    return path.removeprefix(str(root)).strip("/")
