"""Changes to files, as the journal holds them and summed up for a person."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from fabr.core.location import Location
from fabr.core.text import counted
from fabr.core.tree import Branch, Tree, moved


class Action(StrEnum):
    WRITE = "write"
    MAKE_FOLDER = "make-folder"
    MOVE = "move"
    TRASH = "trash"
    TRASH_FOLDER = "trash-folder"
    SET_MODE = "set-mode"  # Of a file that exists.
    NOTHING = "nothing"  # It reverses an entry, and the files needed no change for that.


REMOVALS = (Action.TRASH, Action.TRASH_FOLDER)


@dataclass(frozen=True)
class Change:
    action: Action
    location: Location
    before: str | None = None  # The digest of the file's bytes, which the blob store holds.
    after: str | None = None
    mode: int | None = None
    destination: Location | None = None
    modified: float | None = None  # Of a trashed file, which comes back with it.
    reverses: int | None = None  # The number of the journal's entry that this takes back.
    attributes: str | None = field(default=None, repr=False)  # Of what was trashed or copied. No grant covers it.
    updates_links: bool = field(default=False, repr=False)  # Fabr added it because of the moves of its call.
    adds_todo: bool = field(default=False, repr=False)  # Fabr's own code made this new record. It is not journalled.

    @classmethod
    def of_mode(cls, location: Location, old: int, new: int) -> "Change":
        return cls(Action.SET_MODE, location, mode=new, attributes=json.dumps({"mode": old}))

    @property
    def modes(self) -> tuple[int, int]:
        """The old and the new mode of a `SET_MODE`."""
        assert self.attributes and self.mode is not None
        return json.loads(self.attributes)["mode"], self.mode

    @property
    def ends(self) -> list[Location]:
        return [self.location, self.destination] if self.destination else [self.location]

    def follow(self, location: Location) -> Location:
        """Where `location` is after this change. `inverse.follow` gives where it was before."""
        if not self.destination or location.source != self.location.source:
            return location
        path = moved(location.path, {self.location.path: self.destination.path})
        return Location(path, self.destination.source) if location.within(self.location) else location

    @property
    def changes_source(self) -> bool:
        return bool(self.destination and self.destination.source != self.location.source)

    @property
    def inverse(self) -> "Change":
        """The change that takes this one back, if nothing else has happened since."""
        if self.destination:
            return Change(Action.MOVE, self.destination, destination=self.location)
        if self.action is Action.SET_MODE:
            old, new = self.modes
            return Change.of_mode(self.location, new, old)
        if self.action is Action.MAKE_FOLDER:
            return replace(self, action=Action.TRASH_FOLDER)
        if self.action is Action.TRASH_FOLDER:
            return replace(self, action=Action.MAKE_FOLDER)
        return replace(self, action=Action.WRITE if self.before else Action.TRASH, before=self.after, after=self.before)


@dataclass(frozen=True)
class Effect:
    """What became of one path in the end."""

    kind: str  # created, edited, moved, moved and edited, trashed, made folder, changed mode
    location: Location
    origin: Location | None = None
    before: str | None = None
    after: str | None = None

    @property
    def loses_content(self) -> bool:
        """Whether something that was there before was deleted or overwritten."""
        return self.kind == "trashed" or self.before is not None

    def told_from(self, folder: Location) -> str:
        origin = f"{self.origin.seen_from(folder)} → " if self.origin else ""
        return f"{self.kind} {origin}{self.location.seen_from(folder)}"


def effects(changes: Iterable[Change]) -> list[Effect]:
    """Folds the journal: a file that was made and then edited was created, and one made and trashed never was."""
    tree = Tree(Branch)
    live: dict[Branch, Effect] = {}
    gone: dict[Location, Effect] = {}
    modes: dict[Branch, tuple[int, int]] = {}
    for change in changes:
        if change.action is Action.NOTHING:
            continue
        branch = tree.at(change.location)
        if change.action is Action.SET_MODE:
            modes[branch] = modes.get(branch, change.modes)[0], change.modes[1]
            continue
        was, first = live.pop(branch, None), branch.first
        if change.destination:
            tree.move(change.location, change.destination)
            live[branch] = was or Effect("moved", first)
        elif change.action is Action.MAKE_FOLDER:
            if first in gone and not gone[first].before:
                del gone[first]
            else:
                live[branch] = Effect("made folder", first)
        elif change.action is Action.WRITE:
            if not was and first in gone and gone[first].before:
                was = gone.pop(first)
            before = was.before if was and was.kind != "moved" else change.before
            live[branch] = Effect("edited" if before else "created", first, None, before, change.after)
        else:
            branch.remove()
            if not was or was.kind not in ("created", "made folder"):
                gone[first] = Effect("trashed", first, None, (was and was.before) or change.before)
    placed = [_placed(effect, branch.location) for branch, effect in live.items() if branch.location]
    told = [effect for effect in placed if effect.kind != "moved" or effect.origin]
    described = {effect.location for effect in told}
    for branch, (old, new) in modes.items():
        if branch.location and branch.location not in described and old != new:
            told.append(Effect("changed mode", branch.location))
    filled = {folder for effect in told for folder in effect.location.lineage[:-1]}
    told = [effect for effect in told if effect.kind != "made folder" or effect.location not in filled]
    return told + list(gone.values())


def _placed(effect: Effect, location: Location) -> Effect:
    """The effect with the place where its file is now, after its own moves and those of the folders above it."""
    if location == effect.location or effect.kind in ("created", "made folder"):
        return replace(effect, location=location)
    kind = "moved and edited" if effect.before else "moved"
    return replace(effect, kind=kind, location=location, origin=effect.location)


def shortened(effects: Sequence[Effect], most: int) -> tuple[list[Effect], list[str]]:
    """Those to list, and lines that count the rest. Deletions and overwrites are the last to be left out."""
    if len(effects) <= most:
        return list(effects), []
    ordered = sorted(effects, key=lambda effect: (effect.kind != "trashed", not effect.loses_content))
    rest = Counter(effect.kind for effect in ordered[most:])
    return ordered[:most], [f"and {counted(number, 'more path')} {kind}" for kind, number in rest.items()]
