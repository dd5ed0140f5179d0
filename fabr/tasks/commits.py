"""The git commits that a task has made, as its ledger holds them."""

from dataclasses import asdict, dataclass
from pathlib import Path

from fabr.core.changes import Action
from fabr.core.text import code_span
from fabr.git.repository import Repository
from fabr.ledger.journal import JournalEntry
from fabr.tasks.task import Task

_COMMITS = "commits"


@dataclass
class OnBranch:
    id: str
    branch: str

    def __str__(self) -> str:
        return f"{self.id[:10]} on the branch {code_span(self.branch)}"


@dataclass
class Commit(OnBranch):
    asked_for: str  # The plan's name for the branch, which may have been taken.
    repository: str
    base: str | None  # What HEAD was when the branch began.
    entries: list[int]  # The numbers of the journal's entries that it adds to the commit before it.
    visit: int
    story: str
    is_told: bool = False  # Until then, a crash may have kept it from its branch.
    is_undone: bool = False


def of(task: Task) -> list[Commit]:
    """Oldest first, from all rounds."""
    return [Commit(**noted) for noted in task.ledger.tasks.last_noted(task.ref, _COMMITS) or []]


def store(task: Task, commits: list[Commit]) -> None:
    task.ledger.tasks.note(task.state.checkpoint, _COMMITS, [asdict(commit) for commit in commits])


def in_effect(task: Task) -> list[OnBranch]:
    return [OnBranch(commit.id, commit.branch) for commit in of(task) if commit.is_told and not commit.is_undone]


def file_changes(task: Task) -> list[JournalEntry]:
    """Git knows nothing of folders, and the tick of the task's checkbox is no part of its plan."""
    kinds = (Action.WRITE, Action.MOVE, Action.TRASH, Action.SET_MODE)
    entries = task.ledger.journal.in_effect(task.ref)
    return [entry for entry in entries if entry.change.action in kinds and not entry.is_tick]


def repository_of(task: Task) -> Repository | None:
    """The one that the task's folder is in, if that is on this machine."""
    folder = task.state.location.parent
    return None if folder.source else Repository.around(task.workspace.root / folder.path)


def repository_with(task: Task, commit: Commit) -> Repository | None:
    """The person may have moved the repository with the task, or the task out of it."""
    top = Path(commit.repository)
    return Repository(top) if (top / ".git").exists() else repository_of(task)
