"""What a file or folder would be if some of the tasks' changes had never been made.

The answer depends on which changes count, and not on the order in which they were undone.
"""

import math
from collections.abc import Collection, Iterable
from typing import NamedTuple

from fabr.core.changes import Action
from fabr.files.lineage import History, Place, Trail, is_incidental
from fabr.ledger.journal import JournalEntry

CONTENT = (Action.WRITE, Action.TRASH)
FOLDERS = (Action.MAKE_FOLDER, Action.TRASH_FOLDER)


class Edit(NamedTuple):
    """From one version of a file to another, by their digests. None stands for no file."""

    before: str | None
    after: str | None


class Replay:
    def __init__(self, history: History, undone: Collection[int]) -> None:
        """`undone` are the numbers of the changes that do not count."""
        self._history = history
        self._undone = undone

    def edits(self, trail: Trail, since: int, now: str | None) -> tuple[str | None, list[Edit]]:
        """A version of a file from before the entry `since`, and the edits to make to it, other programs' included."""
        entries = [entry for entry in trail.entries if self._history.original(entry).change.action in CONTENT]
        for entry in reversed(entries):  # An earlier change that was undone later is still in the versions between.
            if entry.seq >= since:
                since = min(since, self._history.original(entry).seq)
        written = [entry for entry in entries if entry.seq >= since and entry.change.action in CONTENT]
        first = last = written[0].change.before
        edits: list[Edit] = []
        for entry in written:
            _append(edits, Edit(last, entry.change.before))
            if self._counts(entry):
                _append(edits, Edit(entry.change.before, entry.change.after))
            last = entry.change.after
        _append(edits, Edit(last, now))
        return first, [edit for edit in edits if edit.before != edit.after]

    def place_after(self, move: JournalEntry) -> Place:
        """Where a file belongs once this move has been undone or restored."""
        moves = self._originals(self._history.trails[move.seq], [Action.MOVE])
        if self._counts(move) or self._was_overruled(move, moves):
            return self._history.destinations[max(one.seq for one in moves if self._counts(one))]
        first = move
        for earlier in reversed([one for one in moves if one.seq < move.seq]):
            if self._counts(earlier):
                break
            first = earlier
        return self._history.origins[first.seq]

    def place_while_gone(self, trail: Trail) -> Place | None:
        """Where it was removed from, unless one of its moves has been undone or restored since."""
        for entry in reversed(trail.entries):
            if entry.change.action is not Action.NOTHING:
                break
            if (original := self._history.original(entry)).change.destination:
                return self.place_after(original)
        return trail.last_place

    def folder_belongs(self, trail: Trail) -> bool:
        """False for a folder that is there only because of what it holds."""
        entries = self._originals(trail, FOLDERS)
        counted = [entry for entry in entries if self._counts(entry) and not is_incidental(entry)]
        if counted:
            return counted[-1].change.action is Action.MAKE_FOLDER
        return not entries or entries[0].change.action is Action.TRASH_FOLDER

    def _was_overruled(self, move: JournalEntry, moves: list[JournalEntry]) -> bool:
        """Whether the person gave the file a place of their own after they had undone this move."""
        entries = self._history.trails[move.seq].entries
        undone_at = min((entry.seq for entry in entries if entry.change.reverses == move.seq), default=math.inf)
        return any(not one.ref.task and one.seq > undone_at for one in moves)

    def _originals(self, trail: Trail, actions: Iterable[Action]) -> list[JournalEntry]:
        return [one for one in trail.entries if one.change.action in actions and not self._history.is_reversal(one)]

    def _counts(self, entry: JournalEntry) -> bool:
        """All that the person did counts, and so does their taking it back."""
        if not entry.ref.task:
            return not self._history.is_reversal(entry)
        return not self._history.is_reversal(entry) and entry.seq not in self._undone


def _append(edits: list[Edit], edit: Edit) -> None:
    """Edits that follow on from each other become one, which takes one merge and no version in between.

    A removal stays apart, so that a conflict is found now and not when the file is to come back.
    """
    if edit.before == edit.after:
        return
    if edits and edit.after and edits[-1].after == edit.before:
        edit = Edit(edits.pop().before, edit.after)
    edits.append(edit)
