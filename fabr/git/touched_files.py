"""A task's changes, sorted by the file that they were made to."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from fabr.core.changes import Action, Change
from fabr.core.location import Location
from fabr.core.tree import Branch, Tree


@dataclass
class TouchedFile:
    old: str  # Its path before the task. Empty if the task created it.
    new: str  # Empty if the task trashed it.
    writes: list[Change]
    is_executable: bool | None  # None if the task has left that as it was.
    trashed: str | None = None  # The digest of the version that the task trashed.


def touched_files(changes: Sequence[Change], committed: Collection[str]) -> list[TouchedFile]:
    """They include the committed files of a folder that was moved or removed whole."""
    tree = Tree(Branch)
    origins = {change.location.path for change in changes if change.action in (Action.MOVE, Action.TRASH)}
    writes: dict[Branch, list[Change]] = {}
    trashed: dict[Branch, Change] = {}
    executable: dict[Branch, bool] = {}
    for path in committed if origins else ():
        if any(above.path in origins for above in Location(path).lineage):
            writes[tree.at(Location(path))] = []
    for change in changes:
        branch = tree.at(change.location)
        if change.destination:
            tree.move(change.location, change.destination)
            if not branch.children:
                writes.setdefault(branch, [])
        elif change.action is Action.WRITE:
            writes.setdefault(branch, []).append(change)
            if not change.before:
                executable[branch] = _runs(change.mode or 0)
        elif change.action is Action.SET_MODE and _runs(change.modes[0]) != _runs(change.modes[1]):
            writes.setdefault(branch, [])
            executable[branch] = _runs(change.modes[1])
        elif change.action is Action.TRASH:
            writes.setdefault(branch, [])
            trashed[branch] = change
            branch.remove()
    files = {branch: _file(branch, made, executable.get(branch)) for branch, made in writes.items()}
    # To trash a file and create one in its place is to edit it, and the new one may repeat uncommitted lines.
    created = {file.new: file for file in files.values() if not file.old}
    for branch, removal in trashed.items():
        old = files[branch]
        old.trashed = removal.before
        if old.old in committed and (new := created.get(old.old)):
            new.old, new.writes = old.old, [*old.writes, replace(new.writes[0], before=removal.before), *new.writes[1:]]
    return list(files.values())


def _file(branch: Branch, writes: list[Change], is_executable: bool | None) -> TouchedFile:
    is_created = writes and not writes[0].before
    old, new = "" if is_created else branch.first.path, branch.location.path if branch.location else ""
    return TouchedFile(old, new, writes, is_executable)


def _runs(mode: int) -> bool:
    return bool(mode & 0o100)
