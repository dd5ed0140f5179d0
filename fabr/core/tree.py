"""Following a path through moves."""

from collections.abc import Mapping
from typing import Generic, Self, TypeVar

from fabr.core.location import Location

Moves = Mapping[str, str]  # The old and new paths of files or folders that are all moved at once.


def moved(path: str, moves: Moves) -> str:
    """Where a path is after the moves. A folder takes its contents along."""
    above = path
    while above and above not in moves:
        above = above.rpartition("/")[0]
    return moves[above] + path[len(above) :] if above else path


class Branch:
    """A file or folder in a `Tree`. It stays the same object when it, or a folder above it, is moved."""

    def __init__(self, root: Location | None = None) -> None:
        self.children: dict[str, Self] = {}
        self.parent: Self | None = None
        self.name = ""
        self.first = root or Location()  # Where it was before any move, if `Tree.at` made it.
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


B = TypeVar("B", bound=Branch)


class Tree(Generic[B]):
    """Follows moves that are made one after another. It grows a branch for each path that it is asked about."""

    def __init__(self, kind: type[B]) -> None:
        self._kind = kind
        self._roots: dict[str, B] = {}

    def at(self, location: Location) -> B:
        if location.source not in self._roots:
            self._roots[location.source] = self._kind(Location("", location.source))
        branch = self._roots[location.source]
        for name in location.parts:
            if name not in branch.children:
                child = self._kind()
                child.first = branch.first / name
                child.put(branch, name)
            branch = branch.children[name]
        return branch

    def move(self, origin: Location, destination: Location) -> B:
        branch = self.at(origin)
        branch.put(self.at(destination.parent), destination.name)
        return branch
