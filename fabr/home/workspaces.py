"""The ids of workspaces. They are given here and not in the folder, so that clones differ."""

from dataclasses import dataclass
from pathlib import Path

from fabr.core.names import new_id
from fabr.core.privacy import MARKER
from fabr.home.database import Database


@dataclass(frozen=True)
class Workspaces:
    db: Database

    def id_of(self, root: Path, marker: str) -> str:
        """`marker` is something that a move keeps and a copy does not."""
        while not (row := self.db.one("SELECT * FROM workspaces WHERE root = ?", str(root))):
            moved = self.db.one("SELECT * FROM workspaces WHERE marker = ?", marker)
            if moved and (Path(moved["root"]).resolve() == root or not Path(moved["root"], MARKER).exists()):
                self.db.run("UPDATE OR IGNORE workspaces SET root = ? WHERE id = ?", str(root), moved["id"])
            else:
                self.db.insert("workspaces", id=new_id(), root=str(root), marker=marker)
        if row["marker"] != marker:
            self.db.run("UPDATE workspaces SET marker = ? WHERE id = ?", marker, row["id"])
        return str(row["id"])

    def roots(self) -> list[Path]:
        return [Path(row["root"]) for row in self.db.all("SELECT root FROM workspaces ORDER BY root")]

    def ids(self) -> list[str]:
        return [row["id"] for row in self.db.all("SELECT id FROM workspaces ORDER BY id")]
