"""A workspace: a folder with `.fabr/` at its root."""

import os
from contextlib import AbstractAsyncContextManager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from fabr.core.errors import Away, FabrError
from fabr.core.location import Location
from fabr.core.privacy import MARKER
from fabr.core.protocol import TaskRef
from fabr.core.source_config import Target
from fabr.files.folder import Folder
from fabr.files.local import LocalFolder
from fabr.home.home import Home
from fabr.system.disk import real_path
from fabr.system.identity import KnownFolders
from fabr.system.locks import locked_once
from fabr.system.marker import Marker, make_marker
from fabr.system.presence import Look, is_silent, look_at, marker_at
from fabr.workspace import moved_sources

if TYPE_CHECKING:
    from fabr.files.applier import Applier
    from fabr.ssh.folder import SshFolder
    from fabr.ssh.hosts import Host


class Workspace:
    def __init__(self, root: Path, home: Home, known_as: str = "") -> None:
        """With `known_as`, it is the ledger's workspace of that id, which may be away. Its disk is not touched."""
        self.root = root if known_as else real_path(root)
        self.home = home
        self.ledger = home.ledger
        self._local = LocalFolder(self.root, private=home.path, check=self.require_in_place)
        self._id = known_as
        self._seen_in_place: tuple[int, int] | None = None  # The marker's inode and time of change, at the last check.

    @staticmethod
    def is_root(folder: Path, home: Home) -> bool:
        return os.path.isdir(folder / MARKER) and folder / MARKER != home.path  # noqa: PTH112 - It never raises.

    @classmethod
    def around(cls, folder: Path, home: Home) -> "Workspace | None":
        for candidate in (folder.resolve(), *folder.resolve().parents):
            if cls.is_root(candidate, home):
                return cls(candidate, home)
        return None

    @classmethod
    def create(cls, root: Path, home: Home) -> "Workspace":
        if root.resolve().is_relative_to(home.path) or root.resolve() / MARKER == home.path:
            raise FabrError(f"{root} is where Fabr keeps its own state", "Set FABR_HOME to another folder.")
        make_marker(root)
        workspace = cls(root, home)
        _ = workspace.id  # This puts it in the ledger, where the engine finds it.
        return workspace

    @classmethod
    def create_or_open(cls, root: Path, home: Home) -> "Workspace":
        workspace = cls(root, home) if cls.is_root(root, home) else cls.create(root, home)
        _ = workspace.id  # So that the engine takes up a clone or a renamed folder.
        return workspace

    @property
    def id(self) -> str:
        """It stays with the folder through a move. A copy or a clone has another."""
        if not self._id:
            if not (found := self.ledger.workspaces.id_of(self.root, self.ledger.end_approvals)):
                raise self.away_error()
            self._id = found
        return self._id

    @property
    def exists(self) -> bool:
        """False while it is away. If its disk hangs, the first to ask waits a few seconds, and later ones do not."""
        return self.is_shown_by(look_at(self.root))

    async def is_there(self) -> bool:
        """Like `exists`, for an event loop that other workspaces share."""
        return self.is_shown_by(await look_at(self.root).ended())

    async def require_there(self) -> None:
        if not await self.is_there():
            raise self.away_error()

    def is_shown_by(self, look: Look) -> bool:
        is_in_place = self._is_own(look.marker()) if self._id else self.is_root(self.root, self.home)
        return is_in_place and self.home.path.is_dir()

    def require_in_place(self) -> None:
        if self._id and not self._is_in_place():
            raise self.away_error()

    def away_error(self) -> Away:
        if is_silent(self.root):
            return Away(f"The workspace is away: {self.root} does not answer", "Check its disk or its network mount.")
        return Away(
            f"The workspace is away: it is no longer at {self.root}",
            "Bring it back, or run a command in the folder where it is now.",
            in_app="Bring it back, or add it from its new place.",
        )

    @property
    def machine(self) -> str:
        """This machine and workspace, for a record. The host's name is for people, and only the id is compared."""
        return f"{os.uname().nodename}/{self.id}"

    def is_other(self, machine: str) -> bool:
        return machine.rpartition("/")[2] not in ("", self.id)

    def ref(self, task_id: str) -> TaskRef:
        return TaskRef(self.id, task_id)

    def folder_of(self, location: Location) -> Folder:
        """A source's folder is where the ledger says, never where a file in the workspace says."""
        if not location.source:
            self.require_in_place()
            return self._local
        approval = self.ledger.sources.get(self.id, location.source)
        if not approval or approval.target.service:
            raise FabrError(f"There is no source named @{location.source}", "See them with `fabr source list`.")
        return self.folder_at(moved_sources.follow(self, location.source, approval), location.source, approval.is_file)

    def folder_at(self, target: Target, slug: str, is_file: bool = False) -> Folder:
        """If a source holds the workspace, the workspace is closed to it, so that its rules cannot be bypassed."""
        if target.host:
            return self.remote_folder(target, slug)
        root = target.path.parent if is_file else target.path
        return LocalFolder(root, self.home.path, slug, closed=[] if root.is_relative_to(self.root) else [self.root])

    def remote_folder(self, target: Target, slug: str) -> "SshFolder":
        from fabr.ssh.folder import SshFolder  # Most workspaces have no remote folder.

        return SshFolder(self.host(target.host), str(target.path), slug)

    def host(self, name: str) -> "Host":
        from fabr.ssh.hosts import host_named

        config = self.home.settings.ssh_config
        return host_named(name, config.expanduser() if config else None)

    def location_of(self, path: Path) -> Location:
        real = path.resolve()
        if not real.is_relative_to(self.root):
            real = real_path(real)
        if not real.is_relative_to(self.root):
            raise FabrError(f"{path} is outside the workspace {self.root}", "Run Fabr there with `fabr -C FOLDER`.")
        return Location("/".join(real.relative_to(self.root).parts))

    def record_lock(self, task_id: str) -> AbstractAsyncContextManager[None]:
        """The lock of one todo. To hold the files' lock too, take that one first."""
        return locked_once(self.home.lock(f"{self.id}.{task_id}.record"))

    @cached_property
    def applier(self) -> "Applier":
        from fabr.files.applier import Applier  # Plain todo commands do without the write path.

        return Applier(self.home, self.id, self.folder_of)

    @cached_property
    def known_folders(self) -> KnownFolders:
        """Those of sources by their whole paths, and those of rules by their paths from the root."""
        return KnownFolders(self.home.folder("folders", self.id))

    def _is_in_place(self) -> bool:
        """A worker or the web app may outlive a move, and must not take a new folder of the old name for this one."""
        try:
            status = (self.root / MARKER).stat()
        except OSError:
            return False
        now = status.st_ino, status.st_ctime_ns
        if now != self._seen_in_place and not self._is_own(marker_at(self.root)):
            return False
        self._seen_in_place = now
        return True

    def _is_own(self, marker: Marker | None) -> bool:
        return self.ledger.workspaces.is_at(self.id, self.root, marker)
