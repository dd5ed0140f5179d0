"""All of a home's workspaces, including those that are away."""

from pathlib import Path

from fabr.home.home import Home
from fabr.system.presence import look_at
from fabr.workspace.workspace import Workspace


def everything(home: Home) -> list[Workspace]:
    """Sorted by root. It changes nothing, so a process may ask while the person is moving folders about."""
    return [workspace for workspace in _ever_seen(home) if not _given_up_file(workspace).exists() or workspace.exists]


async def survey(home: Home) -> list[tuple[Workspace, bool]]:
    """Everything, and whether each is there. Disks that hang are waited for together, and do not block the loop."""
    found = []
    for workspace, look in [(workspace, look_at(workspace.root)) for workspace in _ever_seen(home)]:
        is_there = workspace.is_shown_by(await look.ended())
        if is_there or not _given_up_file(workspace).exists():
            found.append((workspace, is_there))
    return found


async def in_place(home: Home) -> list[Workspace]:
    return [workspace for workspace, is_there in await survey(home) if is_there]


def by_id(home: Home, workspace_id: str) -> Workspace | None:
    root = home.ledger.workspaces.root_of(workspace_id)
    return Workspace(root, home, workspace_id) if root else None


def away_from(home: Home, folder: Path) -> list[Workspace]:
    """The workspaces that are away, and that held this folder."""
    real = folder.resolve()
    return [one for one in everything(home) if real.is_relative_to(one.root) and not one.exists]


def give_up(workspace: Workspace) -> None:
    """It is no longer listed while it is away. Its history stays, in case it does come back."""
    workspace.home.folder("given-up")
    _given_up_file(workspace).touch()


def welcome_back(workspace: Workspace) -> None:
    _given_up_file(workspace).unlink(missing_ok=True)


def _ever_seen(home: Home) -> list[Workspace]:
    places = sorted(home.ledger.workspaces.places().items(), key=lambda place: place[1])
    return [Workspace(root, home, workspace_id) for workspace_id, root in places]


def _given_up_file(workspace: Workspace) -> Path:
    return workspace.home.path / "given-up" / workspace.id
