"""What held calls would do, as the person is shown it with the plan or the amendment that holds them."""

import hashlib
from dataclasses import asdict, dataclass

from fabr.tasks.task import Task


@dataclass(frozen=True)
class Preview:
    visit: int  # Of the step in which it is shown.
    contract_digest: str  # It holds for this contract alone.
    turn: int
    position: int  # Of the first held call.
    calls: int  # How many of the held calls its changes cover.
    changes_digest: str
    changes: list[str]  # A line for each path.
    diff: str
    later: list[str]  # A line for each held call after those, such as a command. None of them has been tried.
    places: list[list[str]]  # The path and the source of all that its changes touch.

    @classmethod
    def of(cls, task: Task, visit: int) -> "Preview | None":
        noted = task.ledger.tasks.noted(task.at, "preview")
        return cls(**noted) if noted and noted["visit"] == visit else None

    def note(self, task: Task, documents: dict[str, str]) -> None:
        with task.ledger.transaction():
            task.ledger.tasks.note(task.at, "preview", asdict(self))
            task.ledger.tasks.note(task.at, "previewed documents", documents)

    @staticmethod
    def documents(task: Task) -> dict[str, str]:
        """The version that each new document would get, by its path. It is no field, because `digest` covers those."""
        return task.ledger.tasks.noted(task.at, "previewed documents") or {}

    @property
    def digest(self) -> str:
        """Of the contract and of all that is shown with it."""
        return hashlib.sha256(repr(self).encode()).hexdigest()[:16]
