"""Giving files to a routine's first run or to an occurrence, which is then the only task that gets them."""

from collections.abc import Sequence
from dataclasses import dataclass

from fabr.core.location import Location
from fabr.core.protocol import TaskRef
from fabr.core.text import code_span, counted, some_paths
from fabr.core.when import When
from fabr.files.threads import in_thread
from fabr.ledger.events import EventKind
from fabr.ledger.watches import SeenFile, Watch
from fabr.system.stamps import stamp_of
from fabr.tasks.arrivals.survey import Survey
from fabr.tasks.task import Task
from fabr.workspace.workspace import Workspace

_GIVEN = "given files"
_NAMES_CHARS = 200_000  # A brief names all of a task's files. docs/routines.md states this limit.


@dataclass(frozen=True)
class AlreadyThere:
    when: When
    journal_seq: int
    files: dict[str, SeenFile]


async def already_there(workspace: Workspace, folder: Location, when: When) -> AlreadyThere:
    """A file that is still being written is left out, so that it lands later."""
    journal_seq = workspace.ledger.journal.settled_up_to()
    survey = await Survey.take(workspace, folder, when)
    usable = sorted(await survey.usable(list(survey.files)))

    def read() -> dict[str, SeenFile]:
        finished = (path for path in usable if not survey.is_being_written(path))
        return {path: survey.seen(path, is_waiting=True) for path in finished}

    return AlreadyThere(when, journal_seq, await in_thread(read))


def begin(task: Task, there: AlreadyThere | None) -> None:
    """Starts watching afresh, and gives the first run the files that are there. Call it in the run's transaction."""
    watches, state = task.ledger.watches, task.state
    if watches.get(task.ref):
        watches.remove(task.ref)
        task.ledger.tasks.note(task.at, _GIVEN, None)
    if not there:
        return
    pattern, folder = there.when.text, state.location.parent.path
    watches.save(Watch(task.ref, pattern, folder, state.folder_identity, there.journal_seq))
    watches.see(task.ref, there.files)
    task.tell(EventKind.STORY, first_run_line(pattern, _note(task, task, list(there.files))))


def first_run_line(pattern: str, paths: Sequence[str]) -> str:
    later = "After it, each file that lands starts an occurrence."
    if not paths:
        return f"No file matches {code_span(pattern)} yet, so this first run only settles the plan. {later}"
    matching = f"{counted(len(paths), 'file')} matching {code_span(pattern)}"
    return f"This first run gets the {matching} already there: {some_paths(paths)}. {later}"


def still_waiting(workspace: Workspace, ref: TaskRef) -> list[str]:
    """The waiting files, but none that has been changed or removed since the last look."""
    if not (watch := workspace.ledger.watches.get(ref)):
        return []
    folder, seen = workspace.root / watch.folder, workspace.ledger.watches.seen(ref)
    return sorted(path for path, file in seen.items() if file.is_waiting and stamp_of(folder / path) == file.stamp)


def give(routine: Task, occurrence: Task, paths: Sequence[str]) -> None:
    """Call it in the transaction that begins the occurrence, so that a crash neither loses nor repeats a file."""
    if paths := _note(routine, occurrence, paths):
        occurrence.tell(EventKind.STORY, occurrence_line(paths))


def occurrence_line(paths: Sequence[str]) -> str:
    return f"It is for {counted(len(paths), 'file')} that landed: {some_paths(paths)}."


def given_to(task: Task) -> list[str] | None:
    """From the task's folder. None unless the task is a routine with a `when:`, or an occurrence of one."""
    paths: list[str] | None = task.ledger.tasks.last_noted(task.ref, _GIVEN)
    return paths


def _note(routine: Task, task: Task, paths: Sequence[str]) -> list[str]:
    """Returns the files that the task got. Those whose names do not fit wait for the next occurrence."""
    taken, room = [], _NAMES_CHARS
    for path in paths:
        room -= len(path) + 1
        if room < 0:
            break
        taken.append(path)
    routine.ledger.watches.give(routine.ref, taken, task.ref)
    task.ledger.tasks.note(task.at, _GIVEN, taken)
    return taken
