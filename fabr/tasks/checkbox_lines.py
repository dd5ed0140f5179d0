"""The checkboxes in a workspace's notes: finding them, finding one again later, and the change that ticks one."""

import asyncio
import hashlib
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from fabr.core import limits, names
from fabr.core.changes import Change
from fabr.core.errors import FabrError, Outdated, blaming
from fabr.core.location import WORKSPACE, Location
from fabr.core.protocol import TaskRef
from fabr.core.text import lines_of
from fabr.ledger.handed_checkboxes import Handed
from fabr.notes import checkbox_repeats
from fabr.notes.checkbox_rules import CheckboxRules, is_own_note
from fabr.notes.checkboxes import Checkbox, same_as, with_status
from fabr.notes.index import Vault
from fabr.notes.parser import Note
from fabr.notes.settings import Settings
from fabr.workspace import user_edits
from fabr.workspace.workspace import Workspace


class Line(NamedTuple):
    """A checkbox, with its note and the rules of its vault."""

    path: str
    box: Checkbox
    rules: CheckboxRules

    @property
    def id(self) -> str:
        """It holds while the line moves about in its note. Only a twin's depends on its place."""
        known_by = "\0".join([self.path, self.box.words, self.box.place if self.box.has_twin else ""])
        return names.checkbox_id(hashlib.sha256(known_by.encode(errors="replace")).digest())

    @property
    def is_open(self) -> bool:
        return self.rules.is_open(self.box)


@dataclass(frozen=True)
class Lines:
    """Every checkbox at one look, open or not: by note, and in each by line."""

    all: list[Line]
    paths: set[str]  # Of all files, also those without a checkbox.
    problems: list[str]  # In the vaults' settings.

    @classmethod
    async def of(cls, workspace: Workspace, vault: Vault) -> "Lines":
        rules, problems = {}, []
        for root in sorted({"", *vault.roots}):
            settings = await Settings.read(workspace.folder_of(Location()), root, WORKSPACE)
            rules[root] = CheckboxRules.of(settings)
            problems += settings.problems
        return cls(await asyncio.to_thread(_lines_in, vault, rules), {*vault.shown, *vault.excluded}, problems)

    def as_handed(self, line: Line, ref: TaskRef) -> Handed:
        """What `find` knows it by later."""
        box = line.box
        gist = box.gist if self._only_one_titled(line.path, box.gist) else None
        is_unique = len(self._notes_with[box.words]) == 1
        return Handed(ref.workspace, ref.task, line.path, box.words, box.place, gist, box.has_twin, is_unique)

    def find(self, handed: Handed) -> Line | None:
        """It would rather find nothing than another line."""
        path = self._note_of(handed)
        lines = self._by_note.get(path, [])
        if box := same_as(handed.words, handed.place, handed.had_twin, [line.box for line in lines]):
            return lines[0]._replace(box=box)
        if handed.gist and handed.settled_in is None:  # After its end, the same title with a new date is new work.
            return self._only_one_titled(path, handed.gist)
        return None

    def _note_of(self, handed: Handed) -> str:
        """A note that is gone was renamed, if only it had the line's words and only one note has them now."""
        notes = self._notes_with.get(handed.words, set())
        if handed.path not in self.paths and handed.was_unique and len(notes) == 1 and handed.settled_in is None:
            return min(notes)
        return handed.path

    def _only_one_titled(self, path: str, gist: str) -> Line | None:
        """Never one that repeats, for which another date is another time."""
        alike = [line for line in self._by_note.get(path, []) if line.box.gist == gist]
        return alike[0] if len(alike) == 1 and not alike[0].box.fields.value("repeat") else None

    @cached_property
    def _by_note(self) -> dict[str, list[Line]]:
        return {path: list(lines) for path, lines in groupby(self.all, lambda line: line.path)}

    @cached_property
    def _notes_with(self) -> dict[str, set[str]]:
        found = defaultdict[str, set[str]](set)
        for line in self.all:
            found[line.box.words].add(line.path)
        return found


async def ticking(workspace: Workspace, line: Line) -> list[Change]:
    """Call it in the applier's turn."""
    note, box = await _read_again(workspace, line)
    if not line.rules.is_open(box):
        return []

    def ticked(row: str) -> str:
        if checkbox_repeats.comes_back(box.fields):
            return with_status(checkbox_repeats.moved_on(row, date.today()), " ")
        return with_status(row, line.rules.done_status)

    return await _changing(workspace, Location(line.path), note, box, ticked)


async def unticking(workspace: Workspace, line: Line) -> list[Change]:
    """Call it in the applier's turn."""
    note, box = await _read_again(workspace, line)
    if line.rules.is_open(box):
        return []
    return await _changing(workspace, Location(line.path), note, box, lambda row: with_status(row, " "))


async def moving(workspace: Workspace, line: Line, shift: timedelta) -> list[Change]:
    """Moves its dates. Call it in the applier's turn."""
    note, box = await _read_again(workspace, line)
    return await _changing(workspace, Location(line.path), note, box, lambda row: checkbox_repeats.moved_by(row, shift))


def require_plain_name(path: str) -> None:
    if path != path.encode(errors="replace").decode():
        raise FabrError(f"The name of {path} is not UTF-8 text", "Rename the note.")


async def _read_again(workspace: Workspace, line: Line) -> tuple[Note, Checkbox]:
    """The note may have changed since the line was found."""
    require_plain_name(line.path)
    location = Location(line.path)
    [before] = await workspace.folder_of(location).read_many([location], limits.NOTE_BYTES + 1)
    note = Note.of(before) if isinstance(before, bytes) and len(before) <= limits.NOTE_BYTES else Note("")
    box = same_as(line.box.words, line.box.place, line.box.has_twin, note.checkboxes)
    if not box:
        raise Outdated(f"The line has changed in {location} just now", "Nothing was saved. Look again.")
    return note, box


async def _changing(
    workspace: Workspace, location: Location, note: Note, box: Checkbox, change: Callable[[str], str]
) -> list[Change]:
    def changed(text: str) -> str:
        rows = lines_of(text)
        rows[box.line] = change(rows[box.line])
        return "".join(rows)

    with blaming(location):
        return await user_edits.write_changes(workspace, location, note.data, note.edited(changed))


def _lines_in(vault: Vault, rules_by_root: dict[str, CheckboxRules]) -> list[Line]:
    lines = []
    for path in sorted(vault.shown, key=str.casefold):
        if path in vault.notes and is_own_note(path):
            rules = rules_by_root[vault.root_of(path)]
            if not rules.settings.is_template(path):
                lines += [Line(path, box, rules) for box in vault.notes[path].checkboxes]
    return lines
