"""The folders whose plans the person approves in advance."""

from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.workspace.folder_marks import FolderMarks
from fabr.workspace.workspace import Workspace


def listed(workspace: Workspace) -> list[Location]:
    return _marks(workspace).listed()


def forget_lapsed(workspace: Workspace) -> None:
    _marks(workspace).forget_lapsed()


def covering(workspace: Workspace, folder: Location) -> Location | None:
    return _marks(workspace).covering(folder)


def switch(workspace: Workspace, folder: Location, on: bool) -> None:
    if not on:
        _marks(workspace).remove(folder)
    elif folder.source:
        raise FabrError(
            "This cannot be set for a folder on another machine",
            "Use `fabr run --yes` for each task.",
            in_app="Approve each plan there yourself.",
        )
    else:
        _marks(workspace).add(folder)


def _marks(workspace: Workspace) -> FolderMarks:
    return FolderMarks(workspace.root, workspace.home.folder("auto-approve", workspace.id))
