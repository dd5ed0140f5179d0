"""A tree of names, for following files through moves."""

from typing import Self

from fabr.core.location import Location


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


class Origins:
    """Follows moves, and knows for each place where its occupant was before the first of them."""

    def __init__(self) -> None:
        self.first: dict[Branch, Location] = {}
        self._roots: dict[str, Branch] = {}

    def at(self, location: Location) -> Branch:
        if location.source not in self._roots:
            root = self._roots[location.source] = Branch(Location("", location.source))
            self.first[root] = Location("", location.source)
        branch = self._roots[location.source]
        for name in location.parts:
            if name not in branch.children:
                (child := Branch()).put(branch, name)
                self.first[child] = self.first[branch] / name
            branch = branch.children[name]
        return branch

    def move(self, origin: Location, destination: Location) -> Branch:
        branch = self.at(origin)
        branch.put(self.at(destination.parent), destination.name)
        return branch
