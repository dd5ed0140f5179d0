"""Every change that Fabr makes to a file, written down before it is made."""

import json
import sqlite3
import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import groupby

from fabr.core.changes import Action, Change
from fabr.core.location import Location
from fabr.core.protocol import Checkpoint, TaskRef
from fabr.ledger.database import Table

TICK = "/checkbox/"  # After a task's key, it begins the call that ticks the checkbox which the task was made from.

_PLAIN_FIELDS = ("before", "after", "mode", "modified", "reverses", "attributes")  # A Change's, stored as they are.
_LEAVE_IN_PLACE = (Action.WRITE, Action.MAKE_FOLDER, Action.SET_MODE)


class EntryState(StrEnum):
    PENDING = "pending"
    DONE = "done"
    SKIPPED = "skipped"


class Cause(StrEnum):
    AGENT = "agent"
    UNDO = "undo"
    RESTORE = "restore"
    PERSON = "person"


@dataclass(frozen=True)
class JournalEntry:
    seq: int
    ref: TaskRef  # Its task is empty for a change that the person made themselves.
    epoch: int
    call: str
    at: float
    cause: Cause
    state: EntryState
    change: Change

    @property
    def is_tick(self) -> bool:
        return self.call.startswith(self.ref.key + TICK)


class Journal(Table[JournalEntry]):
    _SELECT = "SELECT journal.*, coalesce((SELECT id FROM tasks WHERE key = task), '') AS id FROM journal"

    def intend(self, at: Checkpoint, call: str, changes: Sequence[Change], cause: Cause = Cause.AGENT) -> None:
        self._intend(changes, workspace=at.ref.workspace, task=at.ref.key, epoch=at.epoch, call=call, cause=cause)

    def intend_for_person(self, workspace: str, call: str, changes: Sequence[Change], cause: Cause) -> None:
        self._intend(changes, workspace=workspace, task=None, epoch=0, call=call, cause=cause)

    def _intend(self, changes: Sequence[Change], **whose: object) -> None:
        with self.db.transaction():
            for change in changes:
                row = {column: getattr(change, column) for column in _PLAIN_FIELDS}
                row |= {"action": change.action, "source": change.location.source, "path": change.location.path}
                row["destination"] = change.destination.path if change.destination else None
                row["destination_source"] = change.ends[-1].source if change.changes_source else None
                row["updates_links"] = change.updates_links
                self.db.append("journal", **whose, **row, at=time.time(), state=EntryState.PENDING)

    def mark(self, entry: JournalEntry, state: EntryState) -> None:
        self.db.run("UPDATE journal SET state = ? WHERE seq = ?", state, entry.seq)

    def keep_attributes(self, entry: JournalEntry, attributes: str) -> None:
        self.db.run("UPDATE journal SET attributes = ? WHERE seq = ?", attributes, entry.seq)

    def abandon(self, call: str) -> None:
        self.db.run("UPDATE journal SET state = 'skipped' WHERE call = ? AND state = 'pending'", call)

    def abandon_ticks(self, ref: TaskRef) -> None:
        sql = "UPDATE journal SET state = 'skipped' WHERE task = ? AND state = 'pending' AND instr(call, ?) = 1"
        self.db.run(sql, ref.key, ref.key + TICK)

    def rebase(self, ref: TaskRef, old: Location, new: Location) -> None:
        """Follows a task's folder that the person has moved, unless they did so through the journal."""
        for move in reversed(self._moves_by_person(ref.workspace, self.first(ref))):
            if old.within(move.change.location) or new.within(move.change.location):
                if move.change.follow(old) == new:
                    return
                break
        for column, source in (("path", "source"), ("destination", "coalesce(destination_source, source)")):
            self.db.run(
                f"""UPDATE journal SET {column} = ? || substr({column}, ?)
                    WHERE task = ? AND {source} = ? AND instr({column}, ?) = 1""",
                *(f"{new.path}/".lstrip("/"), len(old.path) + 2, ref.key, old.source, f"{old.path}/"),
            )

    def of_call(self, call: str) -> list[JournalEntry]:
        return self._entries("call = ?", call)

    def in_doubt(self, workspace: str) -> list[JournalEntry]:
        """A call's changes are made in order, so only its first pending one can have been begun."""
        firsts = "SELECT min(seq) FROM journal WHERE state = 'pending' GROUP BY call"
        return self._entries(f"seq IN ({firsts}) AND workspace = ?", workspace)

    def settled_up_to(self) -> int:
        """The number of the entry, in any workspace, up to which none is still to be made."""
        first_pending = self.db.value("SELECT min(seq) FROM journal INDEXED BY journal_pending WHERE state = 'pending'")
        return int(first_pending - 1 if first_pending else self.db.value("SELECT max(seq) FROM journal") or 0)

    def after(self, seq: int) -> list[JournalEntry]:
        """What was or may yet be done, in any workspace."""
        return self._entries("seq > ? AND state != 'skipped'", seq)

    def done_in(self, workspace: str) -> list[JournalEntry]:
        return self._entries("state = 'done' AND workspace = ?", workspace)

    def since_first(self, ref: TaskRef) -> list[JournalEntry]:
        """All that was done in the workspace since a task's first change, and the earlier entries that it reversed."""
        since, earliest = self.first(ref), "SELECT min(reverses) FROM journal WHERE seq >= ? AND workspace = ?"
        while (reversed_ := self.db.value(earliest, since, ref.workspace)) and reversed_ < since:
            since = reversed_
        return self._entries("seq >= ? AND state = 'done' AND workspace = ?", since, ref.workspace)

    def about(self, workspace: str, location: Location) -> list[JournalEntry]:
        """All moves that were made, and all else that was done under a name which this file may have had."""
        done, names = "state = 'done' AND workspace = ?", {location}
        for move in reversed(self._entries(f"action = 'move' AND {done}", workspace)):
            names |= set(map(move.change.inverse.follow, names))
        named = "(action = 'move' OR path IN (SELECT value FROM json_each(?)))"
        found = self._entries(f"{named} AND {done}", json.dumps([name.path for name in names]), workspace)
        return [entry for entry in found if entry.change.destination or entry.change.location in names]

    def trashings(self, workspace: str, most: int) -> list[list[JournalEntry]]:
        """The latest that nothing has reversed, newest first: each file of a task's, and each call of the person's."""
        trashed = """state = 'done' AND workspace = ? AND (action = 'trash' OR action = 'trash-folder' AND task ISNULL)
                      AND seq NOT IN (SELECT reverses FROM journal WHERE reverses NOTNULL AND state = 'done')"""
        whole = "iif(task ISNULL, call, seq)"
        latest = f"SELECT {whole} FROM journal WHERE {trashed} GROUP BY 1 ORDER BY max(seq) DESC LIMIT ?"
        found = self._entries(f"{trashed} AND {whole} IN ({latest})", workspace, workspace, most)
        return [list(group) for _, group in groupby(found, lambda one: one.seq if one.ref.task else one.call)][::-1]

    def in_effect(self, ref: TaskRef, cause: Cause = Cause.AGENT) -> list[JournalEntry]:
        """What was done for a task, in any epoch, and is not reversed. Reversing a reversal puts it back in effect.

        Its paths follow what the person has moved since, and the folders whose moves were undone.
        """
        in_effect, reversed_ = [], set()
        for entry in reversed(self._entries("task = ? AND state = 'done'", ref.key)):
            if entry.seq not in reversed_:
                in_effect.append(entry)
                reversed_.add(entry.change.reverses)
        in_effect.reverse()
        moves = self._moves_by_person(ref.workspace, in_effect[0].seq) if in_effect else []
        if cause is Cause.AGENT:
            moves += [entry for entry in in_effect if entry.cause is Cause.UNDO and entry.change.destination]
        moves.sort(key=lambda move: move.seq)
        origins = {move.change.location for move in moves}
        chosen = (entry for entry in in_effect if entry.cause is cause)
        return [_as_now(entry, moves) if moves and _is_below(entry.change, origins) else entry for entry in chosen]

    def sources(self, ref: TaskRef) -> set[str]:
        sql = "SELECT DISTINCT source, coalesce(destination_source, source) FROM journal WHERE task = ?"
        return {source for row in self.db.all(sql, ref.key) for source in row}

    def first(self, ref: TaskRef) -> int:
        return int(self.db.value("SELECT min(seq) FROM journal WHERE task = ?", ref.key) or 0)

    def last_undo(self, workspace: str) -> JournalEntry | None:
        """An entry of the latest undo that has not been taken back."""
        refs = {entry.ref for entry in self._entries("cause = 'undo' AND workspace = ?", workspace)}
        return max(
            (entry for ref in refs for entry in self.in_effect(ref, Cause.UNDO)),
            key=lambda entry: entry.seq,
            default=None,
        )

    def versions(self) -> list[tuple[TaskRef, float, set[str]]]:
        """For each task of the home, and each call of the person's: when it last changed a file, and its digests."""
        sql = f"""SELECT workspace, id, max(at) AS at, group_concat(before, ' ') AS old, group_concat(after, ' ') AS new
                  FROM ({self._SELECT}) GROUP BY coalesce(task, call)"""
        return [
            (TaskRef(row["workspace"], row["id"]), row["at"], set(f"{row['old'] or ''} {row['new'] or ''}".split()))
            for row in self.db.all(sql)
        ]

    def with_versions(self, digests: Collection[str]) -> list[JournalEntry]:
        """The entries, in any workspace and state, that name one of these."""
        listed = "(SELECT value FROM json_each(?1))"
        return self._entries(f"(before IN {listed} OR after IN {listed})", json.dumps(list(digests)))

    def not_named(self, digests: Collection[str]) -> set[str]:
        sql = "SELECT value FROM json_each(?) EXCEPT SELECT before FROM journal EXCEPT SELECT after FROM journal"
        return set(self.db.column(sql, json.dumps(list(digests))))

    def versions_around(self, entry: JournalEntry) -> list[str]:
        """The last version that was journalled at this entry's path, and then the entry's own."""
        sql = """SELECT coalesce(after, before) FROM journal INDEXED BY journal_by_path
                 WHERE path = ? AND seq < ? AND source = ? AND workspace = ? AND coalesce(after, before) NOTNULL
                 ORDER BY seq DESC LIMIT 1"""
        change = entry.change
        last = self.db.value(sql, change.location.path, entry.seq, change.location.source, entry.ref.workspace)
        return list(dict.fromkeys(digest for digest in (last, change.before, change.after) if digest))

    def _moves_by_person(self, workspace: str, since: int) -> list[JournalEntry]:
        return self._entries(
            "task IS NULL AND seq > ? AND action = 'move' AND state = 'done' AND workspace = ?", since, workspace
        )

    def _entries(self, where: str, *values: object) -> list[JournalEntry]:
        return self._all(f"{where} ORDER BY seq", *values)

    def _read(self, row: sqlite3.Row) -> JournalEntry:
        far_source = row["source"] if row["destination_source"] is None else row["destination_source"]
        change = Change(
            Action(row["action"]),
            Location(row["path"], row["source"]),
            destination=None if row["destination"] is None else Location(row["destination"], far_source),
            updates_links=bool(row["updates_links"]),
            **{column: row[column] for column in _PLAIN_FIELDS},
        )
        ref = TaskRef(row["workspace"], row["id"])
        return JournalEntry(
            row["seq"], ref, row["epoch"], row["call"], row["at"], Cause(row["cause"]), EntryState(row["state"]), change
        )


def _is_below(change: Change, places: set[Location]) -> bool:
    return any(not places.isdisjoint(end.lineage) for end in (change.location, change.destination) if end)


def _as_now(entry: JournalEntry, moves: Sequence[JournalEntry]) -> JournalEntry:
    # An entry from before the move that an undo took back has the old path already.
    later = (move for move in moves if move.seq > entry.seq > (move.change.reverses or 0))
    for move in (move.change for move in later):
        change = entry.change
        # If the entry moved or removed the file, a later move from that path is about a different file.
        is_others = change.location == move.location and change.action not in _LEAVE_IN_PLACE
        location = change.location if is_others else move.follow(change.location)
        destination = change.destination and move.follow(change.destination)
        if (location, destination) != (change.location, change.destination):
            entry = replace(entry, change=replace(change, location=location, destination=destination))
    return entry
