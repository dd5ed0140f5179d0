"""Forgetting how a task was worked out, long after it has ended. What undo, its log and its record need stays."""

from dataclasses import dataclass

from fabr.core.status import Status
from fabr.ledger.database import Database
from fabr.ledger.erasures import ROWS_OF_A_TASK
from fabr.ledger.tasks import COMMAND_NOTE

_ENDED = ", ".join(f"'{status}'" for status in Status if not status.is_unfinished)
_IS_OLD = f"status IN ({_ENDED}) AND (SELECT max(at) FROM events WHERE events.task = tasks.key) < ?"
_TRANSCRIPT_TABLES = ("results", "turns", "conversations", "big_job_rows", "big_jobs")
_FORGETTING = (
    *(f"DELETE FROM {table} WHERE {ROWS_OF_A_TASK[table]}" for table in _TRANSCRIPT_TABLES),
    "DELETE FROM sightings WHERE reader > ?1 || '/' AND reader < ?1 || '0'",  # Those that start with `KEY/`.
    "UPDATE spend SET job = NULL WHERE task = ?1 AND job NOTNULL",  # A later job may get the same number.
    f"DELETE FROM notes WHERE task = ?1 AND name GLOB '{COMMAND_NOTE}*'",
)


@dataclass(frozen=True)
class Retention:
    db: Database

    def old_transcripts(self, workspace: str, before: float) -> list[str]:
        """The keys of the ended tasks and questions that have a transcript, and no event since that time."""
        has_one = "EXISTS (SELECT 1 FROM conversations WHERE task = key)"
        return self.db.column(
            f"SELECT key FROM tasks WHERE workspace = ? AND {has_one} AND {_IS_OLD}", workspace, before
        )

    def forget_transcript(self, key: str, before: float) -> None:
        """Does nothing if the task has been taken up again meanwhile."""
        with self.db.transaction():
            if self.db.one(f"SELECT 1 FROM tasks WHERE key = ? AND {_IS_OLD}", key, before):
                for sql in _FORGETTING:
                    self.db.run(sql, key)
