"""Which folders outside a workspace the person has opened to it, on this machine."""

import json
import sqlite3
from pathlib import Path
from typing import NamedTuple

from fabr.core.names import new_id
from fabr.core.source_config import RETIRED, Target
from fabr.ledger.database import Table


class Approval(NamedTuple):
    target: Target
    is_file: bool
    holds: bool
    guide: str  # As it was last generated, which is the base for keeping the person's edits.
    patterns: list[str]


class Sources(Table[Approval]):
    _SELECT = "SELECT * FROM sources"

    def get(self, workspace: str, slug: str) -> Approval | None:
        return self._one("workspace = ? AND slug = ?", workspace, slug)

    def approved(self, workspace: str) -> list[str]:
        return self.db.column("SELECT slug FROM sources WHERE workspace = ? AND approved ORDER BY slug", workspace)

    def local(self, workspace: str) -> list[Path]:
        return [one.target.path for one in self._all("workspace = ? AND host || service = '' AND approved", workspace)]

    def remote(self, workspace: str) -> list[str]:
        sql = "SELECT slug FROM sources WHERE workspace = ? AND host != '' AND approved ORDER BY slug"
        return self.db.column(sql, workspace)

    def services(self, workspace: str) -> list[str]:
        return self.db.column("SELECT slug FROM sources WHERE workspace = ? AND service != '' AND approved", workspace)

    def folders(self, workspace: str) -> list[str]:
        sql = "SELECT slug FROM sources WHERE workspace = ? AND service = '' AND approved AND NOT is_file ORDER BY slug"
        return self.db.column(sql, workspace)

    def approve(self, workspace: str, slug: str, target: Target, is_file: bool, patterns: list[str]) -> None:
        """If the slug pointed elsewhere, that old place gets a new slug, so that its tasks and undo stay with it."""
        with self.db.transaction():
            if (old := self.get(workspace, slug)) and (old.target, old.is_file) != (target, is_file):
                self.revoke(workspace, slug)
                self._rename(workspace, slug, f"{slug}{RETIRED}{new_id()[:4]}")
                retired = "SELECT slug FROM sources WHERE workspace = ? AND slug GLOB ?"
                for name in self.db.column(retired, workspace, f"{slug}{RETIRED}*"):
                    earlier = self.get(workspace, name)
                    if earlier and (earlier.target, earlier.is_file) == (target, is_file):
                        self._rename(workspace, name, slug)
            self.db.run(
                """INSERT INTO sources (workspace, slug, target, host, service, is_file, approved, patterns)
                   VALUES (?, ?, ?, ?, ?, ?, 1, ?)
                   ON CONFLICT DO UPDATE SET approved = 1, patterns = excluded.patterns""",
                *(workspace, slug, str(target.path), target.host, target.service, is_file, json.dumps(patterns)),
            )

    def _rename(self, workspace: str, old: str, new: str) -> None:
        self.db.run("UPDATE sources SET slug = ? WHERE slug = ? AND workspace = ?", new, old, workspace)
        self.db.run("UPDATE tasks SET source = ? WHERE source = ? AND workspace = ?", new, old, workspace)
        for column in ("source", "destination_source"):
            self.db.run(f"UPDATE journal SET {column} = ? WHERE {column} = ? AND workspace = ?", new, old, workspace)

    def revoke(self, workspace: str, slug: str) -> None:
        self.db.run("UPDATE sources SET approved = 0 WHERE workspace = ? AND slug = ?", workspace, slug)

    def revoke_all(self, workspace: str) -> None:
        self.db.run("UPDATE sources SET approved = 0 WHERE workspace = ?", workspace)

    def move_folder(self, workspace: str, old: Path, new: Path) -> None:
        sql = "UPDATE sources SET target = ? WHERE workspace = ? AND target = ? AND host || service = ''"
        self.db.run(sql, str(new), workspace, str(old))

    def set_guide(self, workspace: str, slug: str, guide: str) -> None:
        self.db.run("UPDATE sources SET guide = ? WHERE workspace = ? AND slug = ?", guide, workspace, slug)

    def listing(self, workspace: str, slug: str) -> dict[str, str]:
        row = self.db.one("SELECT listing FROM sources WHERE workspace = ? AND slug = ?", workspace, slug)
        return dict(json.loads(row["listing"])) if row else {}

    def set_listing(self, workspace: str, slug: str, listing: dict[str, str]) -> None:
        if listing != self.listing(workspace, slug):
            sql = "UPDATE sources SET listing = ? WHERE workspace = ? AND slug = ?"
            self.db.run(sql, json.dumps(listing), workspace, slug)

    def _read(self, row: sqlite3.Row) -> Approval:
        target = Target(Path(row["target"]), row["host"], row["service"])
        return Approval(target, bool(row["is_file"]), bool(row["approved"]), row["guide"], json.loads(row["patterns"]))
