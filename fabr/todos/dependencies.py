"""Which todos a todo comes after."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter

from fabr.core import names
from fabr.core.errors import FabrError
from fabr.core.status import Status
from fabr.todos import catalog
from fabr.todos.catalog import Todo
from fabr.workspace.workspace import Workspace


class Order:
    """`after:` names a todo by its id, its title, or its record's name or path, which may be a [[link]]."""

    def __init__(self, workspace: Workspace, todos: Sequence[Todo]) -> None:
        self._workspace = workspace
        self._named: dict[str, list[Todo]] = defaultdict(list)
        self.todos = [todo for todo in todos if not todo.duplicate_of]
        for todo in self.todos:
            for name in set(map(_plain, (todo.id, todo.title, todo.location.name, str(todo.location)))):
                self._named[name].append(todo)

    def unfinished_before(self, todo: Todo) -> list[Todo]:
        """Raises FabrError if the todo could never start."""
        graph: dict[Todo, list[Todo]] = {}
        pending = [todo := next((known for known in self._named[_plain(todo.id)] if known.id == todo.id), todo)]
        for later in pending:
            if later not in graph:
                earlier = [found for name in later.after for found in self._find(name, later)]
                graph[later] = [found for found in earlier if not self._is_done(found)]
                pending += graph[later]
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            circle = " after ".join(f"“{link.title}”" for link in reversed(error.args[1]))
            raise FabrError(f"These todos wait for each other: {circle}", "Take one out of an `after:`.") from None
        return graph[todo]

    def named(self, name: str) -> list[Todo]:
        return self._named[_plain(name)]

    def is_undone(self, task_id: str) -> bool:
        ledger = self._workspace.ledger
        state = ledger.tasks.get(self._workspace.ref(task_id))
        return bool(state and not state.status.is_unfinished and ledger.undone(state))

    def _is_done(self, todo: Todo) -> bool:
        """While a task is under way here, a `done` in its record may be an older text that has come back."""
        if todo.status != Status.DONE:
            return False
        state = self._workspace.ledger.tasks.get(self._workspace.ref(todo.id))
        if not state or self._workspace.is_other(todo.machine):
            return True
        return not state.status.is_unfinished and not self.is_undone(todo.id)

    def _find(self, name: str, later: Todo) -> list[Todo]:
        found = self._named[_plain(name)]
        found = [todo for todo in found if todo.location.parent == later.location.parent] or found
        if len(found) > 1:
            raise FabrError(f"{later.location}: `after: {name}` names {len(found)} todos", "Give the id of one.")
        if not found and len(parts := name.replace(";", ",").split(",")) > 1:
            return [todo for part in parts if part.strip() for todo in self._find(part.strip(), later)]
        # An undo may take away one of an agent's todos and keep the next. A queued one must not start because of that.
        is_agents = later.added_by and self._workspace.ledger.added_todos.get(name)
        if not found and is_agents and later.status != Status.QUEUED:
            return []
        deleted = None if found else self._workspace.ledger.tasks.get(self._workspace.ref(name))
        if not found and not (deleted and deleted.status is Status.DONE and not self.is_undone(name)):
            raise FabrError(
                f"{later.location}: `after: {name}` names no todo",
                "Take it out, or give an id from `fabr list --all`.",
                in_app="Take it out, or choose another todo.",
            )
        return found


async def order_for(workspace: Workspace, later: Collection[Todo]) -> Order:
    """It tries these todos' own source first, so that a silent SSH host holds up only the todos that need it."""
    sources = {todo.location.source for todo in later}
    if len(sources) == 1:
        with suppress(FabrError):
            nearby = Order(workspace, await catalog.scan(workspace, sources.pop()))
            for todo in later:
                nearby.unfinished_before(todo)
            return nearby
    return Order(workspace, await catalog.scan(workspace))


def _plain(name: str) -> str:
    link = name.strip().removeprefix("[[").removesuffix("]]").partition("|")[0].casefold().replace("\\", "/")
    return link.removesuffix(names.SUFFIX).removesuffix(".todo")
