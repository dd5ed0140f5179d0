"""Which of a home's workspaces are away, and what that holds up."""

from dataclasses import dataclass
from pathlib import Path

from fabr.core.errors import Away, FabrError
from fabr.core.text import counted
from fabr.home.home import Home
from fabr.system.disk import expanded
from fabr.system.presence import is_silent
from fabr.workspace import known
from fabr.workspace.workspace import Workspace


@dataclass(frozen=True)
class HeldUp:
    id: str
    title: str


@dataclass(frozen=True)
class WorkspaceState:
    id: str
    root: str
    away: bool
    held_up: list[HeldUp]  # Its unfinished tasks, while it is away.

    @property
    def in_words(self) -> str:
        how = "does not answer" if is_silent(Path(self.root)) else "is away"
        return f"The workspace {self.root} {how}, with {counted(len(self.held_up), 'unfinished task')}"


async def everything(home: Home) -> list[WorkspaceState]:
    return [_state_of(workspace, not is_there) for workspace, is_there in await known.survey(home)]


def give_up(home: Home, folder: Path) -> None:
    if not (found := known.away_from(home, expanded(folder))):
        raise FabrError(f"No workspace is away from {folder}", "See those that are with `fabr status`.")
    known.give_up(found[-1])


def refuse_place_of_away(home: Home, folder: Path, unless_renamed: bool = False) -> None:
    """The folder may be an empty mount point, where the disk would later hide whatever is written."""
    for workspace in known.away_from(home, folder):
        state = _state_of(workspace, is_away=True)
        if state.held_up and not (unless_renamed and home.ledger.workspaces.was_renamed(workspace.id)):
            raise Away(
                state.in_words,
                "Bring it back, go to where it is now, or make a new one here with `fabr init`.",
                in_app="Bring it back, or add it where it is now.",
            )


def _state_of(workspace: Workspace, is_away: bool) -> WorkspaceState:
    tasks = workspace.ledger.tasks.unfinished(workspace.id) if is_away else []
    held_up = [HeldUp(task.ref.task, task.title) for task in tasks]
    return WorkspaceState(workspace.id, str(workspace.root), is_away, held_up)
