"""Opening a workspace, and adding and finding its todos."""

import os
from datetime import date
from pathlib import Path

from fabr.api.calls import WorkspaceRef, call, say
from fabr.api.task import Task
from fabr.client import places
from fabr.client.tasks import todos, views
from fabr.client.tasks.views import TaskView
from fabr.core.errors import FabrError, Missing
from fabr.home.home import Home
from fabr.system.disk import expanded
from fabr.system.failures import explained
from fabr.workspace.workspace import Workspace as OpenWorkspace

AnyPath = str | os.PathLike[str]


class Workspace:
    """A workspace, seen from the folder that was given to `fabr.open`."""

    def __init__(self, ref: WorkspaceRef, here: Path) -> None:
        self._ref = ref
        self._here = here

    def __repr__(self) -> str:
        return f"<fabr.Workspace {self.root}>"

    @property
    def root(self) -> Path:
        return self._ref.root

    def add(self, title: str, *, folder: AnyPath = ".", notes: str = "", due: date | str | None = None) -> Task:
        """Adds a todo. Nothing starts until it is run."""

        async def added(workspace: OpenWorkspace) -> Task:
            day, repeat = todos.timing_of(str(due)) if due else (None, "")
            holder, location = await places.folder_within(workspace, Path(folder), self._here)
            return Task(WorkspaceRef.of(holder), await todos.add(holder, location, title, day, notes, repeat))

        return self._ref.call(added)

    def task(self, name: AnyPath) -> Task:
        """The todo with this id, start of an id, or path of its record."""

        async def found(workspace: OpenWorkspace) -> Task:
            todo = await todos.find(workspace, os.fspath(name), self._here)
            runner, todo = await places.where_it_runs(workspace, todo)
            return Task(WorkspaceRef.of(runner), todo)

        return self._ref.call(found)

    def tasks(self) -> list[TaskView]:
        """Every todo of the workspace, open or closed."""
        troubles: list[FabrError] = []
        found = self._ref.call(lambda workspace: views.everything(workspace, troubles))
        for trouble in troubles:
            say(f"Offline: {trouble}")
        return found


def open(folder: AnyPath = ".", *, create: bool = False, home: AnyPath | None = None) -> Workspace:
    """The workspace that `folder` is in. If there is none, `create` makes the folder one. `home` replaces FABR_HOME."""

    async def opened(its_home: Home) -> Workspace:
        here = expanded(Path(folder)).resolve()
        if not here.is_dir():
            raise Missing(f"{here} is not a folder", "Check the path that `fabr.open` is given.")
        workspace = OpenWorkspace.around(here, its_home)
        if not workspace and not create:
            raise places.no_workspace(its_home, here, "Make one with `fabr.open(folder, create=True)`.")
        return Workspace(WorkspaceRef.of(workspace or places.new_workspace(its_home, here)), here)

    with explained():
        return call(Home(Path(home)) if home else Home.default(), opened)
