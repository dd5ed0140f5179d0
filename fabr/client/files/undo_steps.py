"""What an undo or a restore does, as a step for each path that a person can read before they agree to it."""

from fabr.core.changes import Effect
from fabr.core.location import Location
from fabr.ledger.journal import Cause

# For each kind of effect that the reversal has: its words in an undo, and in a restore.
_WORDS = {
    "created": ("Bring back {path}", "Bring back {path}"),
    "made folder": ("Bring back the folder {path}", "Bring back the folder {path}"),
    "trashed": ("Remove {path}", "Remove {path} again"),
    "edited": ("Take back the edits to {path}", "Make the edits to {path} again"),
    "moved": ("Move {origin} back to {path}", "Move {origin} to {path} again"),
    "moved and edited": (
        "Move {origin} back to {path}, and take back its edits",
        "Move {origin} to {path}, and make its edits again",
    ),
    "changed mode": ("Put back the permissions of {path}", "Change the permissions of {path} again"),
}


def for_file(effect: Effect, cause: Cause, folder: Location) -> str:
    undoing, restoring = _WORDS[effect.kind]
    origin = effect.origin and effect.origin.seen_from(folder)
    return (undoing if cause is Cause.UNDO else restoring).format(path=effect.location.seen_from(folder), origin=origin)


def for_branch(name: str, tip: str | None) -> str:
    return f"Put {name} at {tip[:10]}" if tip else f"Remove {name}"
