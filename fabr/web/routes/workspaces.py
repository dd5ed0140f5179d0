"""The home's workspaces. Put `/w/ID` before any path of the API to act in one of them."""

import asyncio
from dataclasses import dataclass
from pathlib import Path

from fastapi import APIRouter

from fabr.client.tasks.overview import Summary
from fabr.core.errors import FabrError, Missing
from fabr.core.typed_paths import typed_path
from fabr.system.disk import expanded
from fabr.tasks import nested_workspaces
from fabr.web.common import Body, TheSites
from fabr.workspace.workspace import Workspace

router = APIRouter(prefix="/workspaces", tags=["workspaces"])


class NewWorkspace(Body):
    path: str


@dataclass(frozen=True)
class Added:
    id: str
    notices: list[str]


@router.get("")
async def list_workspaces(sites: TheSites) -> list[Summary]:
    return await sites.overview.summaries()


@router.post("")
async def add_workspace(sites: TheSites, body: NewWorkspace) -> Added:
    """Does what `fabr init` does in that folder."""
    root = expanded(Path(typed_path(body.path)))
    if not root.is_absolute():
        raise FabrError(f"“{body.path}” is not a whole path", "Start it with / or ~.")
    if not await asyncio.to_thread(root.is_dir):
        raise Missing(f"There is no folder at {root}", "Choose a folder that exists.")
    workspace = Workspace.create_or_open(root, sites.home)
    return Added(workspace.id, await asyncio.to_thread(nested_workspaces.notices_for_new, workspace))
