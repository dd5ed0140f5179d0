"""Where a step joined a conversation that an earlier step began."""

from dataclasses import asdict, dataclass

from fabr.core.protocol import Checkpoint
from fabr.ledger.ledger import Ledger


@dataclass(frozen=True)
class StepEntry:
    conversation: int  # The visit that began it, which names it.
    turn: int  # Its last turn so far.
    position: int  # The first call of that turn that had not run. It and those after it were held.

    @classmethod
    def of(cls, ledger: Ledger, at: Checkpoint) -> "StepEntry | None":
        """None for a step that began its own conversation."""
        noted = ledger.tasks.noted(at, f"entry of visit {at.visit}")
        return cls(**noted) if noted else None

    def note(self, ledger: Ledger, at: Checkpoint) -> None:
        ledger.tasks.note(at, f"entry of visit {at.visit}", asdict(self))
