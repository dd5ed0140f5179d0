"""All of a home's workspaces, including those that are away."""

from pathlib import Path

from fabr.home.home import Home
from fabr.workspace.workspace import Workspace


def everything(home: Home) -> list[Workspace]:
    """Sorted by root. It changes nothing, so a process may ask while the person is moving folders about."""
    places = sorted(home.ledger.workspaces.places().items(), key=lambda place: place[1])
    found = (Workspace.last_seen(workspace_id, root, home) for workspace_id, root in places)
    return [workspace for workspace in found if not _given_up_file(workspace).exists() or workspace.exists]


def by_id(home: Home, workspace_id: str) -> Workspace | None:
    root = home.ledger.workspaces.root_of(workspace_id)
    return Workspace.last_seen(workspace_id, root, home) if root else None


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


def _given_up_file(workspace: Workspace) -> Path:
    return workspace.home.path / "given-up" / workspace.id
