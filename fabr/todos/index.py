"""The catalog of todos, kept in memory for a process that shows it live."""

import asyncio
import hashlib
import time
from dataclasses import dataclass, field

from fabr.core import limits, names
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.files.scanner import Scanner
from fabr.todos import catalog
from fabr.todos.catalog import Todo
from fabr.workspace.workspace import Workspace

_REMOTE_SECONDS = 2
_IDLE_SHARE = 10  # A slow host is left alone for this many times as long as it took.


@dataclass
class _Remote:
    todos: list[Todo] = field(default_factory=list)
    trouble: str = ""
    due_at: float = 0
    looking: asyncio.Task[None] | None = None


class Index:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._scanner = Scanner(workspace.root, names.is_record, catalog.may_hold_todos, workspace.home.path)
        self._local: dict[str, tuple[str, Todo]] = {}
        self._remotes: dict[str, _Remote] = {}
        self._found: list[object] = []
        self.todos: list[Todo] = []

    @property
    def folders(self) -> list[str]:
        """The workspace's folders, and the root of each SSH source."""
        return [*self._scanner.folders, *(Location("", slug).in_tree for slug in self._remotes)]

    @property
    def troubles(self) -> dict[str, str]:
        return {f"@{slug}": remote.trouble for slug, remote in self._remotes.items()}

    def version_of(self, todo: Todo) -> str:
        """Changes with the record's bytes. A remote one is not compared, and changes with each look."""
        place = todo.location
        return f"{self._remotes[place.source].due_at:.0f}" if place.source else self._local[place.path][0]

    def hurry(self) -> None:
        for remote in self._remotes.values():
            remote.due_at = 0

    async def refresh(self) -> bool:
        """Whether anything has changed. Other machines are asked in the background, and count the next time."""
        local, remotes = await self._read_local(), self._ask_remotes()
        found: list[object] = [*local.values(), *((slug, remote.due_at) for slug, remote in remotes.items())]
        if found == self._found:
            return False
        described = [*(todo for _, todo in local.values()), *(todo for one in remotes.values() for todo in one.todos)]
        self.todos = await catalog.settled(self._workspace, described)
        self._local, self._remotes, self._found = local, remotes, found
        return True

    async def _read_local(self) -> dict[str, tuple[str, Todo]]:
        files = await asyncio.to_thread(self._scanner.take)
        stale = [Location(path) for path, changed in files.items() if changed or path not in self._local]
        contents = await self._workspace.folder_of(Location()).read_many(stale, limits.RECORD_BYTES + 1)
        local = {path: self._local[path] for path in files if path in self._local}
        for location, data in zip(stale, contents, strict=True):
            version = hashlib.sha256(data).hexdigest()[:8] if isinstance(data, bytes) else ""
            if isinstance(data, FileNotFoundError):
                local.pop(location.path, None)
            elif location.path not in local or local[location.path][0] != version:
                local[location.path] = version, catalog.describe(location, data)
        return local

    def _ask_remotes(self) -> dict[str, _Remote]:
        slugs = self._workspace.ledger.sources.remote(self._workspace.id)
        remotes = {slug: self._remotes.get(slug) or _Remote() for slug in slugs}
        for slug, remote in remotes.items():
            if time.monotonic() > remote.due_at and (not remote.looking or remote.looking.done()):
                remote.looking = asyncio.create_task(self._look(slug, remote))
        return remotes

    async def _look(self, slug: str, remote: _Remote) -> None:
        started, troubles = time.monotonic(), list[FabrError]()
        try:
            remote.todos = await catalog.todos_in(self._workspace, slug, troubles)
            remote.trouble = " ".join(map(str, troubles))
        finally:
            remote.due_at = time.monotonic() + min(max(_REMOTE_SECONDS, _IDLE_SHARE * (time.monotonic() - started)), 60)
