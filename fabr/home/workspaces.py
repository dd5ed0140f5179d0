"""The ids of workspaces. They are given here and not in the folder, so that clones differ."""

from dataclasses import dataclass
from pathlib import Path

from fabr.core.names import new_id
from fabr.home.database import Database


@dataclass(frozen=True)
class Workspaces:
    db: Database

    def id_of(self, root: Path) -> str:
        while not (row := self.db.one("SELECT id FROM workspaces WHERE root = ?", str(root))):
            self.db.insert("workspaces", id=new_id(), root=str(root))
        return str(row["id"])
