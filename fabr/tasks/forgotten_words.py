"""Finding the tasks that were given forgotten words, and taking the words out of what the ledger holds of them."""

from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import suppress

from fabr.core.errors import FabrError
from fabr.core.memory_entry import Statement
from fabr.core.protocol import TaskRef
from fabr.core.status import Status
from fabr.ledger.events import EventKind
from fabr.ledger.redactions import FORGOTTEN
from fabr.ledger.tasks import TaskState
from fabr.records import receipt
from fabr.records.record import Record
from fabr.tasks import person_words
from fabr.tasks.task import Task
from fabr.workspace.workspace import Workspace


def clear_transcripts(
    workspace: Workspace, entries: Sequence[Statement], repeats: Sequence[Statement], apart_from: Container[str]
) -> dict[TaskRef, set[str]]:
    """Returns the words that each task has lost. Those of `repeats` stay where they still apply.

    Other tasks are left alone, because in theirs a short answer such as "yes" is some other word.
    """
    ledger, cleared, texts = workspace.ledger, {}, {said.text for said in entries}
    for said in entries:
        ledger.decisions.forget_words(workspace.ref(said.session), said.text)
    for state, folder in _tasks_in_folders(workspace):
        if state.ref.task in apart_from or not (given := _given(workspace, state.ref, folder, entries)):
            continue
        staying = {said.text for said in _given(workspace, state.ref, folder, repeats)}
        gone = [said for said in given if said.text not in staying]
        cleared[state.ref] = {said.text for said in gone} | set(map(receipt.quoted_words, gone))
        for said in gone:
            if said.session != state.ref.task:  # It came with its question, and perhaps with its task's title.
                cleared[state.ref] |= {said.question, said.short_title if said.task in texts else ""} - {""}
        with ledger.transaction():
            ledger.redactions.of_transcript(state.ref, cleared[state.ref])
            person_words.note_forgotten(Task(workspace, (ledger.tasks.get(state.ref) or state).checkpoint))
    for status in (Status.DONE, Status.FAILED, Status.CANCELLED):  # The ledger does not say what a question was given.
        with ledger.transaction():
            for question in ledger.tasks.questions(workspace.id, status):
                ledger.redactions.of_transcript(question, texts)
    return cleared


def changed_story(task: Task) -> bool:
    """Whether words are gone from the story, which the record tells too."""
    return any(FORGOTTEN in event.text for event in task.ledger.events.of_kind(task.ref, EventKind.STORY))


async def clear_revisions(
    workspace: Workspace, cleared: Mapping[TaskRef, set[str]], records: Mapping[TaskRef, Record | None]
) -> None:
    """A record that is gone is not in `records`, and one that cannot be read is None."""
    for ref, texts in cleared.items():
        record, state = records.get(ref, Record()), workspace.ledger.tasks.get(ref)
        if not (record and state):
            continue
        if ref.workspace != workspace.id or (ref not in records and state.status.is_unfinished):
            record = workspace.ledger.revisions.latest(ref) or record
        async with workspace.record_lock(ref.task):  # The text from before a save is kept until the save has settled.
            if ref.workspace == workspace.id:
                with suppress(FabrError, OSError):
                    await Task(workspace, state.checkpoint).live.settle()
            with workspace.ledger.transaction():
                workspace.ledger.redactions.of_record(ref, texts, record.text)


def _tasks_in_folders(workspace: Workspace) -> Iterator[tuple[TaskState, str]]:
    """With each, its folder. A workspace's rules also reach the tasks of the workspaces inside and around it."""
    ledger = workspace.ledger
    for state in ledger.tasks.in_workspace(workspace.id).values():
        yield state, state.location.parent.in_tree
    for other in set(ledger.workspaces.ids()) - {workspace.id}:
        root = ledger.workspaces.root_of(other)
        if root and (root.is_relative_to(workspace.root) or workspace.root.is_relative_to(root)):
            for state in ledger.tasks.in_workspace(other).values():
                folder = root if state.location.source else root / state.location.parent.path
                if folder.is_relative_to(workspace.root):
                    yield state, "/".join(folder.relative_to(workspace.root).parts)


def _given(workspace: Workspace, ref: TaskRef, folder: str, entries: Sequence[Statement]) -> list[Statement]:
    recalled = {one for ids in workspace.ledger.tasks.all_noted(ref, "recalled") for one in ids}
    return [said for said in entries if said.id in recalled or said.session == ref.task or said.binds(folder)]
