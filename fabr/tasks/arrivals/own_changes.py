"""Telling the files that Fabr put somewhere from those that landed, by the journal."""

from contextlib import suppress
from pathlib import Path

from fabr.core.changes import REMOVALS
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.files import atomic_save
from fabr.files.local import LocalFolder
from fabr.ledger.journal import Cause, JournalEntry
from fabr.system.stamps import Stamp
from fabr.workspace.workspace import Workspace


class OwnChanges:
    """What was journalled after an entry. It goes by whole paths, because sources and workspaces may overlap."""

    def __init__(self, workspace: Workspace, after_seq: int) -> None:
        self._workspace = workspace
        self._roots: dict[tuple[str, str], Path | None] = {}
        self._came: dict[Path, JournalEntry] = {}  # The last entry that put something at each path.
        self._left: dict[Path, int] = {}  # The number of the last one that took something away.
        self._written: set[str] = set()
        self._first_places: dict[Path, Path | None] = {}
        for entry in workspace.ledger.journal.after(after_seq):
            change = entry.change
            if digest := change.after or (change.before if change.destination else None):
                self._written.add(digest)
            target = change.destination or (change.location if change.after else None)
            if target and (path := self._path(entry, target)):
                self._first_places[path] = self._first_place_before(entry, path)
                self._came[path] = entry
            if (change.destination or change.action in REMOVALS) and (path := self._path(entry, change.location)):
                self._left[path] = entry.seq

    def emptied(self, path: Path) -> bool:
        """Whether Fabr has moved or trashed the file that was here, so that the name is free for another."""
        return any(place in self._left for place in (path, *path.parents))

    def made(self, path: Path, stamp: Stamp) -> bool:
        """Whether the file that is here now is one that Fabr wrote or moved here. It blocks."""
        places = (path, *path.parents)
        last = max(
            (place for place in places if place in self._came), key=lambda one: self._came[one].seq, default=None
        )
        if not last:
            return False
        entry = self._came[last]
        if any(self._left.get(place, 0) > entry.seq for place in places):
            return False
        if entry.change.destination:
            # A move sets the time of change of what is moved, but not of the files in a moved folder.
            is_older = (stamp.modified_ns if last == path else stamp.changed_ns) <= entry.at * 1e9
            if is_older or stamp.modified_ns > stamp.changed_ns:  # The second is a date in the future.
                return True
        with suppress(OSError):
            return atomic_save.digest(path) in self._written
        return False

    def first_place(self, path: Path) -> Path | None:
        """Where this file was at first, if Fabr has only edited it, or renamed it in its folder for the person."""
        return self._first_places.get(path)

    def _first_place_before(self, entry: JournalEntry, path: Path) -> Path | None:
        change, source = entry.change, self._path(entry, entry.change.location)
        is_edit_or_rename = entry.cause is Cause.PERSON if change.destination else change.before
        if not (is_edit_or_rename and source and source.parent == path.parent):
            return None
        was_brought = any(place in self._came for place in (source, *source.parents))
        return self._first_places.get(source) if was_brought else source

    def _path(self, entry: JournalEntry, location: Location) -> Path | None:
        key = entry.ref.workspace, location.source
        if key not in self._roots:
            self._roots[key] = self._root(*key)
        return root / location.path if (root := self._roots[key]) else None

    def _root(self, workspace_id: str, source: str) -> Path | None:
        """None for a folder on another machine."""
        workspace = self._workspace
        if workspace_id != workspace.id:
            if not source:
                return workspace.ledger.workspaces.root_of(workspace_id)
            approval = workspace.ledger.sources.get(workspace_id, source)
            is_here = approval and not (approval.target.host or approval.target.service)
            return Path(approval.target.path) if approval and is_here else None
        with suppress(FabrError):
            if isinstance(folder := workspace.folder_of(Location("", source)), LocalFolder):
                return folder.root
        return None
