"""Following each file and folder through the journal's moves, whichever task made them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Self

from fabr.core.changes import Action
from fabr.core.location import Location
from fabr.home.journal import Entry


class Branch:
    """A place in a tree of names. Moving a folder takes all that is below it along."""

    def __init__(self, root: Location | None = None) -> None:
        self.children: dict[str, Self] = {}
        self.parent: Self | None = None
        self.name = ""
        self._root = root

    @property
    def location(self) -> Location | None:
        """None once it, or a folder above it, is gone."""
        above = self.parent.location if self.parent else None
        return above / self.name if above else self._root

    def put(self, parent: Self, name: str) -> None:
        self.remove()
        if name in parent.children:
            parent.children[name].remove()
        parent.children[name], self.parent, self.name = self, parent, name

    def remove(self) -> None:
        if self.parent:
            del self.parent.children[self.name]
        self.parent = None


class Trail(Branch):
    """One file or folder, under whatever names it has had."""


def follow(entries: Iterable[Entry]) -> dict[int, Trail]:
    """The trail of each entry, by its number. `entries` are those that were made, in order."""
    roots: dict[str, Trail] = {}
    trails: dict[int, Trail] = {}

    def at(location: Location) -> Trail:
        trail = roots.setdefault(location.source, Trail(location.lineage[0]))
        for name in location.parts:
            if name not in trail.children:
                Trail().put(trail, name)
            trail = trail.children[name]
        return trail

    for entry in entries:
        change = entry.change
        is_new = change.action in (Action.WRITE, Action.MAKE_FOLDER) and not change.before
        trail = trails[entry.seq] = trails.get(change.reverses or 0) or (Trail() if is_new else at(change.location))
        if change.action in (Action.TRASH, Action.TRASH_FOLDER):
            trail.remove()
        else:
            place = change.destination or change.location
            trail.put(at(place.parent), place.name)
    return trails


def by_trail(entries: Iterable[Entry], trails: dict[int, Trail]) -> dict[Trail, list[Entry]]:
    grouped = defaultdict(list)
    for entry in entries:
        grouped[trails[entry.seq]].append(entry)
    return grouped


def places(trail: Trail, entries: Iterable[Entry]) -> set[Location]:
    """Where it is, and where these entries found or left it."""
    ends = (end for entry in entries for end in (entry.change.location, entry.change.destination))
    return {place for place in (trail.location, *ends) if place}


def at_once(made: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Moves that are made one after the other, as moves that are made at once."""
    root, gone = Branch(Location()), []
    firsts = {root: Location()}

    def at(location: Location) -> Branch:
        branch = root
        for name in location.parts:
            if name not in branch.children:
                (child := Branch()).put(branch, name)
                firsts[child] = firsts[branch] / name
            branch = branch.children[name]
        return branch

    for old, new in made:
        gone.append(branch := at(Location(old)))
        branch.put(at(Location(new).parent), Location(new).name)
    return {firsts[branch].path: branch.location.path for branch in gone if branch.location}
