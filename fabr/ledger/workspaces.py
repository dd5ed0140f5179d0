"""The ids of workspaces. They are given here and not in the folder, so that copies and clones differ."""

import sqlite3
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from fabr.core.names import new_id
from fabr.ledger.database import Table
from fabr.system.disk import real_path
from fabr.system.identity import find_folder
from fabr.system.marker import Marker, read_marker, write_token

# Roots are unique. So when another workspace takes its place, a workspace's root is stored as `ID:ROOT`.
_DISPLACED = ":"


class _Known(NamedTuple):
    id: str
    root: Path  # Where it was last seen.
    marker: Marker
    handover: str = ""  # If a copy took over because the original seemed gone, what `Workspaces._handover` gave.

    def is_at(self, root: Path) -> bool:
        """Whether the very folder that was last seen is there."""
        marker = read_marker(root)
        return marker is not None and marker.is_same_folder(self.marker)

    def lives_elsewhere(self, root: Path) -> bool:
        """Whether it is still in its place, or was only renamed, so that the folder at `root` is a copy."""
        if real_path(self.root) != root:
            there = read_marker(self.root)
            if there and (there.is_same_folder(self.marker) or there.is_copy_of(self.marker, in_its_place=True)):
                return True
        return any(find_folder(parent, self.is_at) for parent in {self.root.parent, root.parent})


class Workspaces(Table[_Known]):
    _SELECT = "SELECT * FROM workspaces"

    def id_of(self, root: Path, end_approvals: Callable[[str], None]) -> str | None:
        """None if `root` is no workspace.

        A workspace that comes from another disk is known only by its files. That gives it its history back, but
        files give no authority, so `end_approvals` is called with its id.
        """
        known = self._one("root = ?", str(root))
        if known and known.marker == read_marker(root):
            return known.id
        with self.db.transaction():
            if not (marker := read_marker(root)):
                return None
            known = self._recognise(root, marker)
            if not known:
                return self._add(root, marker)
            handover = known.handover
            if not marker.is_same_folder(known.marker):
                is_original = bool(handover) and handover == self._handover(known.id, marker)
                handover = "" if is_original else self._handover(known.id, known.marker)
                if known.root != root and not is_original:
                    end_approvals(known.id)
            token = marker.token or write_token(root, known.marker.token)
            self._store(_Known(known.id, root, replace(marker, token=token), handover))
            return known.id

    def is_at(self, workspace: str, root: Path, marker: Marker | None) -> bool:
        """It changes nothing, so a process may ask while the person is moving folders about."""
        known = self._recognise(root, marker) if marker else None
        return known is not None and known.id == workspace

    def was_renamed(self, workspace: str) -> bool:
        """Whether its folder is now beside the place where it was last seen."""
        known = self._one("id = ?", workspace)
        return bool(known and any(known.is_at(folder) for folder in known.root.parent.glob("*/")))

    def roots(self) -> list[Path]:
        return [Path(root) for root in self.db.column("SELECT root FROM workspaces WHERE root GLOB '/*' ORDER BY 1")]

    def places(self) -> dict[str, Path]:
        """Where each was last seen. Two may have had the same root."""
        return {known.id: known.root for known in self._all("true")}

    def root_of(self, workspace: str) -> Path | None:
        known = self._one("id = ?", workspace)
        return known.root if known else None

    def ids(self) -> list[str]:
        return self.db.column("SELECT id FROM workspaces ORDER BY id")

    def _recognise(self, root: Path, marker: Marker) -> _Known | None:
        everything = sorted(
            self._all("true"), key=lambda known: (known.root != root, known.marker.token != marker.token)
        )
        for known in everything:
            if not marker.is_same_folder(known.marker):
                continue
            # The usual case comes first, because it needs no look at a disk that may hang.
            if known.root == root or real_path(known.root) == root or not known.is_at(known.root):
                return known
        for known in everything:
            if known.handover and known.handover == self._handover(known.id, marker):
                return known
        for known in everything:
            if marker.is_copy_of(known.marker, known.root == root) and not known.lives_elsewhere(root):
                return known
        return None

    def _handover(self, workspace: str, original: Marker) -> str:
        """An original that turns up again gets its history back, if no file has been changed through the copy."""
        last_change = self.db.value("SELECT max(seq) FROM journal WHERE workspace = ?", workspace)
        return f"{original.identity}/{last_change or 0}" if original.identity else ""

    def _add(self, root: Path, marker: Marker) -> str:
        if not marker.token or any(known.marker.token == marker.token for known in self._all("true")):
            marker = replace(marker, token=write_token(root))
        self._store(known := _Known(new_id(), root, marker))
        return known.id

    def _store(self, known: _Known) -> None:
        root, marker = str(known.root), known.marker
        stored = f"{marker.inode}-{marker.note_time} {marker.token} {marker.identity} {known.handover}"
        self.db.run("UPDATE workspaces SET root = id || ? || root WHERE root = ?", _DISPLACED, root)
        self.db.run(
            """INSERT INTO workspaces (id, root, marker) VALUES (?, ?, ?)
               ON CONFLICT (id) DO UPDATE SET root = excluded.root, marker = excluded.marker""",
            *(known.id, root, stored),
        )

    def _read(self, row: sqlite3.Row) -> _Known:
        stamp, token, identity, handover = [*(row["marker"] or "").split(" "), "", "", ""][:4]
        inode, _, note_time = stamp.partition("-")
        root = Path(row["root"].removeprefix(row["id"] + _DISPLACED))
        return _Known(row["id"], root, Marker(inode, note_time, token, identity), handover)
