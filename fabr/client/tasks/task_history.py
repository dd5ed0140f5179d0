"""Looking back at a task: what it changed, and how it went."""

from dataclasses import dataclass
from datetime import datetime

from fabr.client.tasks import views
from fabr.client.tasks.guards import noticed
from fabr.core import wording
from fabr.files.diff import diff_of
from fabr.ledger.events import Event, EventKind
from fabr.todos.catalog import Todo
from fabr.workspace.workspace import Workspace


@dataclass(frozen=True)
class ChangeView:
    kind: str
    path: str  # From the task's folder.
    origin: str | None
    diff: str


@dataclass(frozen=True)
class LogLine:
    at: datetime
    kind: EventKind
    text: str

    @classmethod
    def of(cls, event: Event) -> "LogLine":
        is_error = event.kind in (EventKind.TROUBLE, EventKind.OUTAGE)  # The others hold people's and models' words.
        text = wording.for_reader(event.text) if is_error else event.text
        return cls(datetime.fromtimestamp(round(event.at)).astimezone(), event.kind, text)


async def diff(workspace: Workspace, todo: Todo, only: str | None = None) -> list[ChangeView]:
    """The task's changes that have not been undone, without the person's later edits."""
    task = views.delegated(workspace, await noticed(workspace, todo))
    folder = task.state.location.parent
    return [
        ChangeView(
            effect.kind,
            effect.location.seen_from(folder),
            effect.origin.seen_from(folder) if effect.origin else None,
            await diff_of(effect, folder, workspace.home.blobs, task.mask),
        )
        for effect in task.effects
        if only in (None, effect.location.seen_from(folder))
    ]


def log(workspace: Workspace, todo: Todo, last: int = -1) -> list[LogLine]:
    events = workspace.ledger.events.last(views.delegated(workspace, todo).ref, last)
    return [LogLine.of(event) for event in events]
