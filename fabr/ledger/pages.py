"""What this machine knows of a workspace's pages, and what the person has let each do."""

import json
import posixpath
import time
from dataclasses import dataclass

from fabr.core import limits
from fabr.core.names import new_id
from fabr.core.protocol import PageRef
from fabr.ledger.database import Database

_PAGE = "workspace = ? AND slug = ?"
_SAVE = "save "  # Saves are listed with the calls, and do not count as calls.


@dataclass(frozen=True)
class PageState:
    schedule: str = ""
    slot: str = ""
    refreshed_at: float = 0
    poster: str = ""
    has_saves: bool = False  # Whether data was saved to it other than at its creation or by a refresh.


@dataclass(frozen=True)
class PageApproval:
    id: str
    for_refresh: bool
    action: str
    pin: str
    expires_at: float


@dataclass(frozen=True)
class TaskChange:
    """A path on this machine that a task, or the undo of one, has changed or is about to."""

    seq: int
    at: float
    is_pending: bool
    path: str  # Absolute, because a task can reach a folder through a source, also from another workspace.


@dataclass(frozen=True)
class Pages:
    db: Database

    def slugs(self, workspace: str) -> list[str]:
        return [row["slug"] for row in self.db.all("SELECT slug FROM pages WHERE workspace = ?", workspace)]

    def get(self, page: PageRef) -> PageState:
        sql = f"SELECT schedule, slot, refreshed_at, poster, has_saves FROM pages WHERE {_PAGE}"
        return PageState(*(self.db.one(sql, page.workspace, page.slug) or ()))

    def note(self, page: PageRef, **values: object) -> None:
        with self.db.transaction():
            self.db.insert("pages", workspace=page.workspace, slug=page.slug)
            for column, value in values.items():
                self.db.run(f"UPDATE pages SET {column} = ? WHERE {_PAGE}", value, page.workspace, page.slug)

    def writers(self, page: PageRef) -> dict[str, str]:
        """The script that last changed each key and series."""
        row = self.db.one(f"SELECT writers FROM pages WHERE {_PAGE}", page.workspace, page.slug)
        return json.loads(row["writers"]) if row else {}

    def note_writer(self, page: PageRef, script: str, changed: set[str], present: set[str]) -> None:
        with self.db.transaction():
            kept = {name: writer for name, writer in self.writers(page).items() if name in present}
            self.note(page, writers=json.dumps(kept | dict.fromkeys(changed, script)))

    def forget(self, page: PageRef) -> None:
        self.db.run(f"DELETE FROM pages WHERE {_PAGE}", page.workspace, page.slug)

    def approvals(self, page: PageRef) -> list[PageApproval]:
        rows = self.db.all(f"SELECT * FROM page_approvals WHERE {_PAGE} ORDER BY rowid", page.workspace, page.slug)
        return [
            PageApproval(row["id"], bool(row["for_refresh"]), row["action"], row["pin"], row["expires_at"])
            for row in rows
        ]

    def approve(self, page: PageRef, for_refresh: bool, action: str, pin: str, expires_at: float) -> None:
        """Replaces any earlier approval of the same action, or of the refresh."""
        with self.db.transaction():
            self.note(page)
            for old in self.approvals(page):
                if old.for_refresh == for_refresh and (for_refresh or old.action == action):
                    self.revoke(old)
            terms = {"for_refresh": for_refresh, "action": action, "pin": pin, "expires_at": expires_at}
            self.db.append("page_approvals", id=new_id(), workspace=page.workspace, slug=page.slug, **terms)

    def revoke(self, approval: PageApproval) -> None:
        self.db.run("DELETE FROM page_approvals WHERE id = ?", approval.id)

    def revoke_all(self, workspace: str) -> None:
        self.db.run("DELETE FROM page_approvals WHERE workspace = ?", workspace)

    def task_changes(self, after: int = 0) -> list[TaskChange]:
        """From the journal, oldest first. A move is there under both of its paths, and empty folders are left out."""
        rows = self.db.all(
            """WITH changes AS (SELECT * FROM journal WHERE seq > ? AND task NOTNULL AND state != 'skipped'
                                AND action IN ('write', 'move', 'trash')),
               ends AS (SELECT seq, at, state, workspace, source, path, 0 AS side FROM changes UNION ALL
                        SELECT seq, at, state, workspace, coalesce(destination_source, source), destination, 1
                        FROM changes WHERE destination NOTNULL)
               SELECT seq, at, state, path, iif(source = '', root, target) AS top, is_file FROM ends
               JOIN workspaces ON workspaces.id = ends.workspace
               LEFT JOIN sources ON sources.workspace = ends.workspace AND slug = source
               WHERE source = '' OR host = '' ORDER BY seq, side""",
            after,
        )
        changes = []
        for row in rows:
            top = posixpath.dirname(row["top"]) if row["is_file"] else row["top"]
            changes.append(TaskChange(row["seq"], row["at"], row["state"] == "pending", f"{top}/{row['path']}"))
        return changes

    def calls_since(self, page: PageRef, at: float) -> int:
        sql = f"SELECT count(*) FROM page_calls WHERE {_PAGE} AND at > ? AND request NOT GLOB ?"
        return int(self.db.all(sql, page.workspace, page.slug, at, f"{_SAVE}*")[0][0])

    def has_save(self, page: PageRef, save_id: str) -> bool:
        sql = f"SELECT 1 FROM page_calls WHERE {_PAGE} AND request = ?"
        return self.db.one(sql, page.workspace, page.slug, _SAVE + save_id) is not None

    def note_save(self, page: PageRef, save_id: str) -> None:
        self.claim_call(page, _SAVE + save_id)

    def claim_call(self, page: PageRef, request: str) -> bool:
        """False if this call has been made already."""
        with self.db.transaction():
            self.db.run("DELETE FROM page_calls WHERE at < ?", time.time() - limits.DAY_SECONDS)
            row = self.db.insert(
                "page_calls", workspace=page.workspace, slug=page.slug, request=request, at=time.time()
            )
        return row is not None
