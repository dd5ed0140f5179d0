"""Following each file and folder through the journal, whichever task changed it."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple, Self

from fabr.core.changes import REMOVALS, Action
from fabr.core.location import Location
from fabr.core.tree import Branch, Tree
from fabr.ledger.journal import Cause, JournalEntry


class Place(NamedTuple):
    """A name in a folder. Unlike a path, it stays true when the folder is moved."""

    folder: "Trail"
    name: str


class Trail(Branch):
    """One file or folder, under whatever names it has had."""

    def __init__(self, root: Location | None = None) -> None:
        super().__init__(root)
        self.entries: list[JournalEntry] = []
        self.last_place: Place | None = None  # Kept after it is gone.
        self.removal: JournalEntry | None = None  # The entry that removed it, while it is gone.

    def put(self, parent: Self, name: str) -> None:
        super().put(parent, name)
        self.last_place, self.removal = Place(parent, name), None


class History(Tree[Trail]):
    """What a run of journal entries did to each file and folder. `entries` are those that were made, in order."""

    def __init__(self, entries: Iterable[JournalEntry]) -> None:
        super().__init__(Trail)
        self.trails: dict[int, Trail] = {}  # This and the next two are keyed by an entry's number.
        self.origins: dict[int, Place] = {}
        self.destinations: dict[int, Place] = {}
        self.reversed: set[int] = set()
        self._originals: dict[int, JournalEntry] = {}
        self._gone_folders: dict[Place, Trail] = {}
        in_order = list(entries)
        for entry in in_order:
            self._follow(entry)
        for entry in reversed(in_order):
            if entry.change.reverses and entry.seq not in self.reversed:
                self.reversed.add(entry.change.reverses)

    def original(self, entry: JournalEntry) -> JournalEntry:
        """The task's change that an undo or a restore is about. Any other entry is its own original."""
        return self._originals[entry.seq]

    def is_reversal(self, entry: JournalEntry) -> bool:
        return self.original(entry).seq != entry.seq

    def _follow(self, entry: JournalEntry) -> None:
        change = entry.change
        original = self._originals.get(change.reverses or 0)
        self._originals[entry.seq] = original if original and original.ref.task else entry
        trail = self.trails[entry.seq] = self.trails.get(change.reverses or 0) or self._trail_for(entry)
        trail.entries.append(entry)
        if change.action is Action.NOTHING:
            return
        place = self._place_of(change.location)
        if change.action in REMOVALS:
            trail.remove()
            trail.last_place, trail.removal = place, entry
            if change.action is Action.TRASH_FOLDER:
                self._gone_folders[place] = trail
        elif change.destination:
            self.origins[entry.seq], self.destinations[entry.seq] = place, self._place_of(change.destination)
            trail.put(*self.destinations[entry.seq])
        else:
            trail.put(*place)

    def _trail_for(self, entry: JournalEntry) -> Trail:
        change = entry.change
        if change.action is Action.NOTHING:
            return Trail()
        if change.action is Action.MAKE_FOLDER and entry.ref.task:  # A task that makes a folder again continues it.
            gone = self._gone_folders.get(self._place_of(change.location))
            return gone if gone and gone.removal else Trail()
        if change.action in (Action.WRITE, Action.MAKE_FOLDER) and not change.before:
            return Trail()
        return self.at(change.location)

    def _place_of(self, location: Location) -> Place:
        return Place(self.at(location.parent), location.name)


def is_incidental(entry: JournalEntry) -> bool:
    """Whether an undo or a restore made or removed this folder only because of what it was to hold."""
    is_folder = entry.change.action in (Action.MAKE_FOLDER, Action.TRASH_FOLDER)
    return is_folder and entry.cause in (Cause.UNDO, Cause.RESTORE) and not entry.change.reverses


def by_trail(entries: Iterable[JournalEntry], trails: dict[int, Trail]) -> dict[Trail, list[JournalEntry]]:
    grouped = defaultdict(list)
    for entry in entries:
        grouped[trails[entry.seq]].append(entry)
    return grouped


def places(trail: Trail, entries: Iterable[JournalEntry]) -> set[Location]:
    """Where it is, and where these entries found or left it."""
    ends = (end for entry in entries for end in (entry.change.location, entry.change.destination))
    return {place for place in (trail.location, *ends) if place}


def at_once(made: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Turns moves that are made one after another into a map from each first path to its last."""
    tree = Tree(Branch)
    moved = [tree.move(Location(old), Location(new)) for old, new in made]
    return {branch.first.path: branch.location.path for branch in moved if branch.location}
