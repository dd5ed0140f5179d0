"""A model of the files, on which changes can be tried before any is made."""

from collections.abc import Callable

from fabr.core.changes import Change
from fabr.core.location import Location
from fabr.core.tree import Branch
from fabr.files.folder import Entry, Folder, Kind


class Node(Branch):
    """A file or folder as it will be once the changes so far are made."""

    def __init__(self, found: Entry, on_disk: bool = True) -> None:
        super().__init__(None if found.location.path else found.location)
        self.found = found
        self.on_disk = on_disk
        self.digest: str | None = None
        self.listed: dict[str, Node] | None = None  # What the folder holds on disk, once that has been read.

    @property
    def place(self) -> Location:
        assert self.location
        return self.location


class FileModel:
    """It reads each folder when that is first needed."""

    def __init__(self, folder_of: Callable[[Location], Folder]) -> None:
        self._folder_of = folder_of
        self._roots: dict[str, Node] = {}

    async def on_disk(self, location: Location) -> Node | None:
        """What is at this location on disk, wherever the model has moved it since."""
        if location.source not in self._roots:
            self._roots[location.source] = Node(Entry(Location("", location.source), Kind.FOLDER, 0, 0, 0))
        node = self._roots[location.source]
        for name in location.parts:
            listed = await self._listed(node)
            if name not in listed:
                return None
            node = listed[name]
        return node

    async def children(self, folder: Node) -> dict[str, Node]:
        await self._listed(folder)
        return folder.children

    def add(self, folder: Node, name: str, kind: Kind, gone: Change) -> Node:
        """It gets the mode and the time that it had when it was removed."""
        node = Node(Entry(folder.place / name, kind, 0, gone.mode or 0, gone.modified or 0), on_disk=False)
        node.put(folder, name)
        return node

    async def _listed(self, node: Node) -> dict[str, Node]:
        if node.listed is None:
            location, entries = node.found.location, []
            if node.on_disk and node.found.kind is Kind.FOLDER:
                entries = await self._folder_of(location).entries(location)
            node.listed = {entry.location.name: Node(entry) for entry in entries}
            for name, child in node.listed.items():
                child.put(node, name)
        return node.listed
