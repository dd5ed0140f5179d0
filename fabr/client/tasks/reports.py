"""What a task has done, and what it was given from memory."""

from dataclasses import dataclass

from fabr.client.tasks.views import task_of
from fabr.core.memory_entry import Statement
from fabr.core.text import one_line, printable
from fabr.core.verdicts import Finding
from fabr.memory import stated_log
from fabr.tasks import commits
from fabr.tasks.arrivals import handover
from fabr.tasks.commits import OnBranch
from fabr.todos.catalog import Todo
from fabr.workspace.workspace import Workspace


@dataclass(frozen=True)
class Report:
    changes: list[str]
    verdicts: list[Finding]
    commits: list[OnBranch]
    landed: list[str] | None = None  # The files that a routine's `when:` gave it.

    def first_changes(self, most: int = 30) -> list[str]:
        listed = [one_line(change) for change in self.changes[:most]]
        return listed if len(self.changes) <= most else [*listed, f"and {len(self.changes) - most:,} more"]


def report(workspace: Workspace, todo: Todo) -> Report:
    task = task_of(workspace, todo)
    if not task:
        return Report([], [], [])
    changes = [effect.told_from(todo.location.parent) for effect in task.effects]
    landed = handover.given_to(task)
    return Report(changes, task.findings, commits.in_effect(task), landed and list(map(printable, landed)))


async def recalled(workspace: Workspace, todo: Todo) -> list[Statement]:
    """What the task was given from memory: the rules first, and then the entries that bear most on the task."""
    task = task_of(workspace, todo)
    ids = task and workspace.ledger.tasks.noted(task.at, "recalled")
    by_id = {said.id: said for said in await stated_log.read(workspace)} if ids else {}
    return [by_id[given] for given in ids or [] if given in by_id]
