"""Sources that are on for a folder, so that the todos in and below it need not name them."""

import hashlib
import shutil
from pathlib import Path

from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.workspace import sources
from fabr.workspace.folder_marks import FolderMarks
from fabr.workspace.workspace import Workspace


def folders_of(workspace: Workspace, slug: str) -> list[Location]:
    marks = _marks(workspace, slug)
    return marks.listed() if marks else []


async def on_for(workspace: Workspace, folder: Location) -> list[str]:
    approved = workspace.ledger.sources.approved(workspace.id)
    marked = [slug for slug in approved if any(map(folder.within, folders_of(workspace, slug)))]
    known = await sources.slugs(workspace) if marked else []
    return [slug for slug in marked if slug in known and (await sources.config(workspace, slug)).enabled]


async def switch(workspace: Workspace, slug: str, folder: Location, on: bool) -> None:
    if folder.source:
        raise FabrError("This can be set only for a folder of the workspace", f"Name @{slug} in each todo there.")
    if on:
        await sources.opened(workspace, [slug])
    if marks := _marks(workspace, slug):
        marks.add(folder) if on else marks.remove(folder)


def switch_off_everywhere(workspace: Workspace, slug: str) -> None:
    for store in _top(workspace).glob(f"{slug}.*"):
        shutil.rmtree(store)


def forget_lapsed(workspace: Workspace) -> None:
    for store in _top(workspace).glob("*.*/"):
        FolderMarks(workspace.root, store).forget_lapsed()


def _marks(workspace: Workspace, slug: str) -> FolderMarks | None:
    """They belong to the approved place, so that another source of the same name is not on anywhere."""
    approval = workspace.ledger.sources.get(workspace.id, slug)
    if not approval or not approval.holds:
        return None
    place = ascii([str(approval.target.path), approval.target.host, approval.target.service])
    return FolderMarks(workspace.root, _top(workspace) / f"{slug}.{hashlib.sha256(place.encode()).hexdigest()[:32]}")


def _top(workspace: Workspace) -> Path:
    return workspace.home.folder("sources-on", workspace.id)
