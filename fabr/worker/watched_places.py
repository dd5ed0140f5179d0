"""Where the watched records of one source are. There may be thousands, so most changes cost only their own share."""

from collections.abc import Iterable, Iterator

from fabr.core.location import Location
from fabr.workspace.workspace import Workspace


class WatchedPlaces:
    def __init__(self, workspace: Workspace, source: str) -> None:
        self._workspace = workspace
        self._source = source
        self._mark = workspace.ledger.events.mark()
        self._loaded_at: object = None  # The ledger's stamp.
        self._in_folder: dict[str, set[str]] = {}
        self.by_id: dict[str, Location] = {}

    def folders(self) -> Iterator[str]:
        """Those in which a task was active last come first."""
        return reversed(self._in_folder)

    def at(self, paths: Iterable[str]) -> set[str]:
        """The tasks whose records are at these paths, or directly in them."""
        found = set[str]()
        for path in paths:
            beside = self._in_folder.get(_folder_of(path), ())
            found.update(self._in_folder.get(path, ()), (one for one in beside if self.by_id[one].path == path))
        return found

    def load(self) -> None:
        """Reads them all, and drops the tasks that ended long ago."""
        ledger = self._workspace.ledger
        if (stamp := ledger.stamp()) == self._loaded_at:
            return
        mark, places = ledger.events.mark(), ledger.tasks.watched_places(self._workspace.id, self._source)
        for task_id in self.by_id.keys() - places.keys():
            self._drop(task_id)
        for task_id, place in places.items():
            if self.by_id.get(task_id) != place:
                self._put(task_id, place)
        self._loaded_at, self._mark = stamp, mark

    def update(self, task_ids: Iterable[str]) -> set[str]:
        """Reads those of these tasks, and of any that something has happened to. Returns the new and the moved."""
        workspace, events = self._workspace, self._workspace.ledger.events
        mark, moved = events.mark(), set[str]()
        keys = events.tasks_since(self._mark) | {workspace.ref(task_id).key for task_id in task_ids}
        for task_id, place in workspace.ledger.tasks.places_of(workspace.id, self._source, keys).items():
            if self.by_id.get(task_id) != place:
                moved.add(task_id)
            self._put(task_id, place)
        self._mark = mark
        return moved

    def _put(self, task_id: str, place: Location) -> None:
        self._drop(task_id)
        self.by_id[task_id], folder = place, _folder_of(place.path)
        self._in_folder[folder] = self._in_folder.pop(folder, set())  # Which moves it to the end.
        self._in_folder[folder].add(task_id)

    def _drop(self, task_id: str) -> None:
        if place := self.by_id.pop(task_id, None):
            self._in_folder[folder := _folder_of(place.path)].remove(task_id)
            if not self._in_folder[folder]:
                del self._in_folder[folder]


def _folder_of(path: str) -> str:
    return path.rpartition("/")[0]
