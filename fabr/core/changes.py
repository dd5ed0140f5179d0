"""Changes to files, as the journal holds them and as a person wants them told."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from fabr.core.location import Location


class Action(StrEnum):
    WRITE = "write"
    MAKE_FOLDER = "make-folder"
    MOVE = "move"
    TRASH = "trash"
    TRASH_FOLDER = "trash-folder"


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


@dataclass(frozen=True)
class Effect:
    """What became of one path in the end."""

    kind: str  # created, edited, moved, moved and edited, trashed, made folder
    location: Location
    origin: Location | None = None
    before: str | None = None
    after: str | None = None

    def told_from(self, folder: Location) -> str:
        origin = f"{self.origin.seen_from(folder)} → " if self.origin else ""
        return f"{self.kind} {origin}{self.location.seen_from(folder)}"


def effects(changes: Iterable[Change]) -> list[Effect]:
    """Folds the journal: a file that was made and then edited was created, and one made and trashed never was."""
    live: dict[Location, Effect] = {}
    gone: dict[Location, Effect] = {}
    for change in changes:
        here = change.location
        was = live.pop(here, None)
        origin = was.origin if was else None
        new = was is not None and was.kind in ("created", "made folder")
        if change.action is Action.MAKE_FOLDER:
            live[here] = Effect("made folder", here)
        elif change.action is Action.WRITE:
            earlier = was or gone.pop(here, None)
            before = earlier.before if earlier and earlier.before else change.before
            kind = "created" if new or not before else "moved and edited" if origin else "edited"
            live[here] = Effect(kind, here, origin, None if new else before, change.after)
        elif change.destination:
            there = change.destination
            kind = was.kind if was and new else "moved and edited" if was and was.before else "moved"
            versions = (was.before, was.after) if was else ()
            live[there] = Effect(kind, there, None if new else origin or here, *versions)
        elif not new:
            gone[origin or here] = Effect("trashed", origin or here, None, (was and was.before) or change.before)
    filled = {folder for effect in live.values() for folder in effect.location.lineage[:-1]}
    told = [effect for effect in live.values() if effect.kind != "made folder" or effect.location not in filled]
    return told + list(gone.values())
