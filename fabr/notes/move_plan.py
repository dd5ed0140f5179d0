"""The link updates that some moves in a source need, whether the person makes them or the agent."""

import asyncio
from dataclasses import dataclass

from fabr.core.location import WORKSPACE, Location
from fabr.core.tree import Moves, moved
from fabr.notes import link_updates, referrers
from fabr.notes.index import Vault
from fabr.workspace.workspace import Workspace


@dataclass(frozen=True)
class NotUpdated:
    origin: Location  # Where the file is before the moves.
    location: Location
    why: str


@dataclass(frozen=True)
class MovePlan:
    updates: dict[str, list[link_updates.LinkUpdate]]  # By the source that their files are in.
    doubts: list[NotUpdated]


async def after(workspace: Workspace, vault: Vault, source: str, moves: Moves) -> MovePlan:
    """`vault` is the source as it is before the moves, with its referrers."""
    updates = {source: await asyncio.to_thread(link_updates.needed, vault, moves)}
    if source:  # Pages are in the workspace, and name a folder of a source as `@slug/path`.
        in_tree = {Location(old, source).in_tree: Location(new, source).in_tree for old, new in moves.items()}
        updates[WORKSPACE] = link_updates.needed(await referrers.pages_alone(workspace.folder_of(Location())), in_tree)
    doubts = [
        NotUpdated(Location(path, source), Location(moved(path, moves), source), why)
        for path, why in (await asyncio.to_thread(link_updates.doubts, vault, moves)).items()
    ]
    return MovePlan(updates, doubts)
