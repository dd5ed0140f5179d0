"""What each of a task's commands printed and changed, kept so that a repeat of its call does not run it again."""

import json
from dataclasses import dataclass
from typing import Any

from fabr.core.protocol import Checkpoint, TaskRef
from fabr.ledger.tasks import Tasks

_PREFIX = "ran "


@dataclass(frozen=True)
class Commands:
    tasks: Tasks

    def keep(self, at: Checkpoint, call: str, ran: dict[str, Any]) -> None:
        self.tasks.note(at, _PREFIX + call, ran)

    def get(self, at: Checkpoint, call: str) -> dict[str, Any] | None:
        ran: dict[str, Any] | None = self.tasks.noted(at, _PREFIX + call)
        return ran

    def of_task(self, ref: TaskRef) -> list[dict[str, Any]]:
        rows = self.tasks.db.all("SELECT value FROM notes WHERE task = ? AND name GLOB ?", ref.key, f"{_PREFIX}*")
        return [json.loads(row["value"]) for row in rows]
