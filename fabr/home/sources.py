"""Which folders outside a workspace the person has opened to it, on this machine."""

from dataclasses import dataclass
from pathlib import Path

from fabr.core.names import new_id
from fabr.home.database import Database

_OF_WORKSPACE = "task IN (SELECT key FROM tasks WHERE workspace = ?)"


@dataclass(frozen=True)
class Approval:
    target: Path
    is_file: bool
    holds: bool
    guide: str  # As it was last generated, which is the base for keeping the person's edits.


@dataclass(frozen=True)
class Sources:
    db: Database

    def get(self, workspace: str, slug: str) -> Approval | None:
        row = self.db.one("SELECT * FROM sources WHERE workspace = ? AND slug = ?", workspace, slug)
        return Approval(Path(row["target"]), bool(row["is_file"]), bool(row["approved"]), row["guide"]) if row else None

    def approve(self, workspace: str, slug: str, target: Path, is_file: bool) -> None:
        """If the name pointed elsewhere, that place gets another, so that undo still goes to the right one."""
        with self.db.transaction():
            if (old := self.get(workspace, slug)) and (old.target, old.is_file) != (target, is_file):
                retired = f"{slug}~{new_id()[:4]}"
                sql = "UPDATE sources SET slug = ?, approved = 0 WHERE workspace = ? AND slug = ?"
                self.db.run(sql, retired, workspace, slug)
                self.db.run(
                    f"UPDATE journal SET source = ? WHERE source = ? AND {_OF_WORKSPACE}", retired, slug, workspace
                )
            self.db.run(
                "INSERT INTO sources VALUES (?, ?, ?, ?, 1, '') ON CONFLICT DO UPDATE SET approved = 1",
                *(workspace, slug, str(target), is_file),
            )

    def revoke(self, workspace: str, slug: str) -> None:
        self.db.run("UPDATE sources SET approved = 0 WHERE workspace = ? AND slug = ?", workspace, slug)

    def set_guide(self, workspace: str, slug: str, guide: str) -> None:
        self.db.run("UPDATE sources SET guide = ? WHERE workspace = ? AND slug = ?", guide, workspace, slug)
