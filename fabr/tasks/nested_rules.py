"""The rules that a workspace gets from the others that it is inside, or that are inside it."""

import os
from dataclasses import replace
from pathlib import Path

from fabr.core.location import Location
from fabr.core.memory_entry import Statement
from fabr.core.text import code_span, inert
from fabr.memory import recall
from fabr.memory.rules import Rules, Unread
from fabr.tasks.nested_workspaces import others_holding, path_of
from fabr.workspace.workspace import Workspace

_LISTED_UNREAD = 20


async def rules_in(workspace: Workspace, folder: Location) -> Rules:
    """The rule files from the root of the outermost workspace down to this folder."""
    rules = Rules()
    if outer := others_holding(workspace, Location()):
        await rules.add(outer[0], outer[0].location_of(workspace.root.parent))
    return await rules.add(workspace, folder)


def way_to(root: Path, file: Location, workspace: Workspace, folder: Location) -> str:
    """The path from a folder to a file of the workspace at `root`, which may be one that holds this one."""
    if root == workspace.root:
        return file.seen_from(folder)
    return os.path.relpath(root / file.path, workspace.root / folder.path)


def left_out(unread: list[Unread], workspace: Workspace, folder: Location) -> list[str]:
    """A sentence for each file that was not read, with the cause."""
    told = [_why_unread(one, workspace, folder) for one in unread[:_LISTED_UNREAD]]
    if more := len(unread) - len(told):
        told.append(f"{more:,} more are not read")
    return told


def _why_unread(unread: Unread, workspace: Workspace, folder: Location) -> str:
    file = code_span(way_to(unread.root, unread.file, workspace, folder))
    what = f"{code_span('@' + unread.imported)} in {file}" if unread.imported else file
    return f"{what} is not read, because {inert(unread.cause)}"


async def remembered_by_others(workspace: Workspace, folder: Location) -> list[Statement]:
    """The rules that other workspaces have for this folder, as if they were this one's."""
    rules = []
    for other in others_holding(workspace, folder):
        place = other.location_of(path_of(workspace, folder)).path
        everything = (await recall.memory_of(other)).statements
        rules += [replace(said, folder=folder.in_tree) for said in everything if said.binds(place)]
    return rules
