"""Workspaces inside one another. Each has its own tasks, sources and pages, and the rules of all of them hold."""

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from fabr.core.location import Location
from fabr.core.memory_entry import Statement
from fabr.core.privacy import MARKER
from fabr.memory import recall
from fabr.memory.agents_md import rules_for
from fabr.todos import catalog
from fabr.todos.catalog import Todo
from fabr.workspace.workspace import Workspace


def others_holding(workspace: Workspace, folder: Location) -> list[Workspace]:
    """The other workspaces that a folder of this one is in, outermost first.

    Another user's does not count, because a marker in a shared folder such as /tmp must not give this person rules.
    """
    path = _path_of(workspace, folder)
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


def roots_holding(workspace: Workspace, paths: Iterable[str]) -> list[Path]:
    """The workspaces inside this one that hold any of these files."""
    folders = {folder.path for path in paths for folder in Location(path).lineage[1:-1]}
    return [
        workspace.root / path for path in sorted(folders) if Workspace.is_root(workspace.root / path, workspace.home)
    ]


def runner_of(workspace: Workspace, todo: Todo) -> Workspace:
    """A record is listed by each workspace that it is in, but only the one that ran it has its task and its undo."""
    if workspace.is_other(todo.machine):
        for other in others_holding(workspace, todo.location.parent):
            if not other.is_other(todo.machine):
                return other
    return workspace


async def rules_files_above(workspace: Workspace) -> dict[Path, str]:
    """Each AGENTS.md from the root of the outermost workspace down to the folder that holds this one."""
    outer = others_holding(workspace, Location())
    if not outer:
        return {}
    rules = await rules_for(outer[0], outer[0].location_of(workspace.root.parent))
    return {outer[0].root / location.path: text for location, text in rules.items()}


async def remembered_by_others(workspace: Workspace, folder: Location) -> list[Statement]:
    """The rules that other workspaces have for this folder, as if they were this one's."""
    rules = []
    for other in others_holding(workspace, folder):
        place = other.location_of(_path_of(workspace, folder)).path
        everything = (await recall.memory_of(other)).statements
        rules += [replace(said, folder=folder.in_tree) for said in everything if said.binds(place)]
    return rules


def _path_of(workspace: Workspace, folder: Location) -> Path:
    """A folder on another machine counts as lying at the root."""
    return workspace.root if folder.source else workspace.root / folder.path
