"""Removing a task from every table.

What stays is a stub in `tasks`, with the task's id and no words. It carries the spending, so that the day's total
holds, and it lets an erase that was cut short be run again.
"""

import json
import time
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from fabr.core.changes import Action
from fabr.core.location import Location
from fabr.core.names import new_id
from fabr.core.protocol import Step, TaskRef
from fabr.core.status import Command, Status
from fabr.ledger.database import Database
from fabr.ledger.events import EventKind
from fabr.ledger.handed_checkboxes import HandedCheckboxes
from fabr.ledger.journal import Cause, EntryState, Journal, JournalEntry
from fabr.ledger.tasks import OCCURRENCE_OF

IN_CONVERSATION = "conversation IN (SELECT id FROM conversations WHERE task = ?1)"
# Which rows of each table belong to the task whose key is ?1, in an order in which they can be deleted.
ROWS_OF_A_TASK = {
    "results": IN_CONVERSATION,
    "turns": IN_CONVERSATION,
    "sightings": "reader >= ?1 || ' ' AND reader < ?1 || '0'",  # A space or a slash follows the key.
    "big_job_rows": "job IN (SELECT id FROM big_jobs WHERE task = ?1)",
    **dict.fromkeys(("big_jobs", "conversations", "grants", "decisions", "gates", "events", "journal"), "task = ?1"),
    **dict.fromkeys(("notes", "own_lines", "revisions", "displacements"), "task = ?1"),
    **dict.fromkeys(("standing_calls", "standings", "routines", "seen_files", "watches"), "task = ?1"),
    "tasks": "key = ?1",
}
# Each of these has a step of its own in `Erasures.erase`.
OTHER_TRACES = ("spend", "added_todos", "handed_checkboxes", "sources")
WITHOUT_TASKS = ("workspaces", "pages", "page_approvals", "page_calls")


@dataclass(frozen=True)
class Erasures:
    db: Database

    def ids(self) -> set[str]:
        """Of all workspaces, because one that is nested shares its records with the one around it."""
        return set(self.db.column("SELECT id FROM tasks WHERE key GLOB 'erased-*'"))

    def occurrences(self, routine: TaskRef) -> list[TaskRef]:
        """Erased ones too."""
        sql = "SELECT DISTINCT id FROM notes JOIN tasks ON key = task WHERE name = ? AND value = ? AND workspace = ?"
        found = self.db.column(sql, OCCURRENCE_OF, json.dumps(routine.task), routine.workspace)
        return [TaskRef(routine.workspace, task) for task in found]

    def versions_beside(self, workspace: str, refs: Collection[TaskRef], records: Collection[Location]) -> set[str]:
        """The versions that the journal still names once these tasks are erased."""
        keys, digests = {ref.key for ref in refs}, set[str | None]()
        for row in self.db.run("SELECT workspace, task, source, path, before, after FROM journal"):
            is_edit_of_record = not row["task"] and Location(row["path"], row["source"]) in records
            if row["task"] not in keys and not (is_edit_of_record and row["workspace"] == workspace):
                digests |= {row["before"], row["after"]}
        return {digest for digest in digests if digest}

    def erase(self, workspace: str, refs: Collection[TaskRef], records: Collection[Location]) -> None:
        """`records` are theirs. The person's edits of those in the web app are in the journal too."""
        with self.db.transaction():
            self.db.run("PRAGMA defer_foreign_keys = ON")
            self.db.run("CREATE INDEX reversals ON journal (reverses)")  # Or each deleted entry reads the whole table.
            self._hold_place_in_journal(workspace)
            for record in records:
                sql = "DELETE FROM journal WHERE task ISNULL AND workspace = ? AND source = ? AND path = ?"
                self.db.run(sql, workspace, record.source, record.path)
                sql = "UPDATE sources SET listing = '{}' WHERE workspace = ? AND slug = ?"
                self.db.run(sql, workspace, record.source)
            for entry in _needed_by_others(Journal(self.db).done_in(workspace), {ref.task for ref in refs}):
                sql = "UPDATE journal SET task = NULL, epoch = 0, call = ?, cause = ?, reverses = NULL WHERE seq = ?"
                self.db.run(sql, new_id(), Cause.PERSON, entry.seq)
            for ref in refs:
                self._leave_stub(ref)
                self._delete(ref)
            self.db.run("UPDATE journal SET reverses = NULL WHERE reverses NOT IN (SELECT seq FROM journal)")
            self.db.run("DROP INDEX reversals")

    def _delete(self, ref: TaskRef) -> None:
        # The mark of a todo that has been run stays, or else the agent's text in it would count as the person's.
        sql = "DELETE FROM added_todos WHERE (id = ?1 OR added_by = ?1) AND id NOT IN ({})"
        self.db.run(sql.format("SELECT id FROM tasks WHERE key GLOB 'task-*' AND key != ?2"), ref.task, ref.key)
        HandedCheckboxes(self.db).remove(ref)
        self.db.run("UPDATE seen_files SET given_to = NULL WHERE given_to = ?", ref.key)
        for table, where in ROWS_OF_A_TASK.items():
            self.db.run(f"DELETE FROM {table} WHERE {where}", ref.key)

    def _leave_stub(self, ref: TaskRef) -> None:
        stub = f"erased-{ref.task}-{ref.workspace}"
        blank = {"source": "", "path": "", "title": "", "budget": 0, "epoch": 0, "visit": 0, "repairs": 0}
        names = {"key": stub, "workspace": ref.workspace, "id": ref.task}
        self.db.insert("tasks", **names, **blank, status=Status.CANCELLED, step=Step.CLOSE)
        self.db.run("UPDATE spend SET task = ?, job = NULL, lane = NULL WHERE task = ?", stub, ref.key)
        sql = "REPLACE INTO notes SELECT ?, 0, name, value FROM notes WHERE task = ? AND name = ?"
        self.db.run(sql, stub, ref.key, OCCURRENCE_OF)
        # SQLite would give the highest numbers out again, and those who follow these tables would miss new rows.
        row = {"task": stub, "at": time.time(), "text": ""}
        self.db.append("events", **row, kind=EventKind.STORY)
        self.db.append("decisions", **row, epoch=0, command=Command.CANCEL, who="", delivered=1)

    def _hold_place_in_journal(self, workspace: str) -> None:
        """For the same reason as a stub's event."""
        blank = {"epoch": 0, "source": "", "path": "", "action": Action.NOTHING, "state": EntryState.SKIPPED}
        self.db.append("journal", **blank, workspace=workspace, call=new_id(), at=time.time(), cause=Cause.PERSON)


def _needed_by_others(entries: list[JournalEntry], erased: set[str]) -> Iterable[JournalEntry]:
    """The erased tasks' moves and trashings of what others had changed before. Undo follows a file through these.

    Their writes are not needed, because undo merges around any edit that it does not know of.
    """
    below: dict[Location, set[Location]] = defaultdict(set)  # The places that others have changed, in or at each one.
    taken_back = {entry.change.reverses for entry in entries}

    def note(places: Iterable[Location]) -> None:
        for place in places:
            for above in place.lineage:
                below[above].add(place)

    for entry in entries:
        change, is_erased = entry.change, entry.ref.task in erased
        affected = below.get(change.location, ())
        stays_trashed = change.action is Action.TRASH and entry.seq not in taken_back
        if is_erased and affected and (change.destination or stays_trashed):
            yield entry
        if change.destination:
            note([change.follow(place) for place in affected])
        if not is_erased:
            note(change.ends)
