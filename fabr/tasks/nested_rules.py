"""The rules that a workspace gets from the others that it is inside, or that are inside it."""

from dataclasses import replace
from pathlib import Path

from fabr.core.location import Location
from fabr.core.memory_entry import Statement
from fabr.memory import recall
from fabr.memory.agents_md import rules_for
from fabr.tasks.nested_workspaces import others_holding, path_of
from fabr.workspace.workspace import Workspace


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
        place = other.location_of(path_of(workspace, folder)).path
        everything = (await recall.memory_of(other)).statements
        rules += [replace(said, folder=folder.in_tree) for said in everything if said.binds(place)]
    return rules
