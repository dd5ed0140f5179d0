"""Workspaces inside one another. Each has its own tasks, sources and pages, and the rules of all of them hold."""

import os
from collections.abc import Iterable
from pathlib import Path

from fabr.core import wording
from fabr.core.globs import RULE_FILES
from fabr.core.location import Location
from fabr.core.privacy import MARKER
from fabr.todos import catalog
from fabr.todos.catalog import Todo
from fabr.workspace.workspace import Workspace


def others_holding(workspace: Workspace, folder: Location) -> list[Workspace]:
    """The other workspaces that a folder of this one is in, outermost first.

    Another user's does not count, because a marker in a shared folder such as /tmp must not give this person rules.
    """
    path = path_of(workspace, folder)
    users = (os.getuid(), workspace.root.stat().st_uid)
    roots = [root for root in (*reversed(path.parents), path) if root != workspace.root]
    return [
        Workspace(root, workspace.home)
        for root in roots
        if Workspace.is_root(root, workspace.home) and (root / MARKER).stat().st_uid in users
    ]


def roots_inside(workspace: Workspace) -> list[Path]:
    """It walks the whole workspace."""
    found = []
    for folder, subfolders, _ in os.walk(workspace.root):
        if MARKER in subfolders and Path(folder) != workspace.root and Workspace.is_root(Path(folder), workspace.home):
            found.append(Path(folder))
        subfolders[:] = sorted(filter(catalog.may_hold_todos, subfolders))
    return found


def notice(inner: Path, outer: Path) -> str:
    return (
        f"{inner} is a workspace of its own, nested inside the workspace {outer}. The rules of both hold in it. "
        f"To keep only the outer one, delete {inner / MARKER}, which gives up the inner one's undo, sources and memory."
    )


def notices_for_new(workspace: Workspace) -> list[str]:
    """What to tell the person who has just made this workspace. It walks the whole of it."""
    notices = [notice(root, workspace.root) for root in roots_inside(workspace)]
    if outer := others_holding(workspace, Location()):
        return [*notices, notice(workspace.root, outer[-1].root)]
    adding = wording.either("`fabr init`", "you add a workspace")
    for folder in workspace.root.parents:
        for file in filter(os.path.isfile, (folder / name for name in RULE_FILES)):
            notices.append(f"{file} is in no workspace, so its rules hold here only after {adding} there.")
    return notices


def roots_holding(workspace: Workspace, paths: Iterable[str]) -> list[Path]:
    """The workspaces inside this one that hold any of these files."""
    folders = set[str]()
    for path in paths:
        while path := path.rpartition("/")[0]:
            folders.add(path)
    # Making a Path for each of thousands of folders would be slow.
    marked = [path for path in sorted(folders) if os.access(f"{workspace.root}/{path}/{MARKER}", os.F_OK)]
    return [workspace.root / path for path in marked if Workspace.is_root(workspace.root / path, workspace.home)]


def runner_of(workspace: Workspace, todo: Todo) -> Workspace:
    """A record is listed by each workspace that it is in, but only the one that ran it has its task and its undo."""
    if workspace.is_other(todo.machine):
        for other in others_holding(workspace, todo.location.parent):
            if not other.is_other(todo.machine):
                return other
    return workspace


def path_of(workspace: Workspace, folder: Location) -> Path:
    """A folder on another machine counts as lying at the root."""
    return workspace.root if folder.source else workspace.root / folder.path
