"""Fabr's memory: adding a rule, searching what it remembers, and forgetting."""

from collections.abc import Callable, Container
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from fabr.client.tasks import controls, views
from fabr.client.tasks.guards import typed
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.memory_entry import Said, Statement
from fabr.core.protocol import TaskRef
from fabr.core.text import one_line
from fabr.files.folder import Kind
from fabr.memory import recall, rule_folders, stated_log
from fabr.records import receipt
from fabr.records.record import Record
from fabr.records.sections import Section
from fabr.tasks import forgotten_words, transitions
from fabr.todos import catalog, record_store
from fabr.todos.catalog import Todo
from fabr.workspace.workspace import Workspace


@dataclass(frozen=True)
class Remembered:
    id: str
    day: str
    text: str
    kind: str
    folder: str | None
    question: str
    task_id: str
    task_title: str

    @classmethod
    def of(cls, said: Statement) -> "Remembered":
        return cls(said.id, said.day, said.text, said.kind, said.folder, said.question, said.session, said.task)


async def remember(workspace: Workspace, folder: Location, text: str) -> Statement:
    if not (text := typed(workspace, text)).strip():
        raise FabrError("There is nothing to remember", "Say it in a sentence.")
    if not (entry := await workspace.folder_of(folder).stat(folder)) or entry.kind is not Kind.FOLDER:
        raise FabrError(f"{folder} is not a folder", "Choose another with --in.", in_app="Choose another.")
    now = datetime.now().astimezone()
    now = now.replace(microsecond=now.microsecond // 1000 * 1000)  # The log stores milliseconds.
    statement = Statement(now, "", text, Said.REMEMBER, folder.in_tree)
    await recall.memory_of(workspace)  # Follows moved folders first, because this path may have been one of theirs.
    await stated_log.append(workspace, statement)
    await rule_folders.follow(workspace, [folder.in_tree])
    return statement


async def search(workspace: Workspace, words: str, say: Callable[[str], None]) -> list[Statement]:
    memory = await recall.memory_of(workspace)
    if memory.complaint:
        say(memory.complaint)
    return memory.search(words.strip())


async def matching(workspace: Workspace, what: str, by_text: bool = True) -> list[Statement]:
    """The entry with the id `what` and its repeats. Failing that, those whose text equals it, or else contains it."""
    everything, wanted = await search(workspace, "", say=lambda _: None), what.strip().casefold()
    named = {said.subject for said in everything if said.id == wanted}
    found = [said for said in everything if said.subject in named]
    if by_text and wanted and not found:
        found = [said for said in everything if said.text.strip().casefold() == wanted]
        found = found or [said for said in everything if wanted in said.text.casefold()]
    if not found:
        cause = f"Nothing that Fabr remembers has the id or the words `{what}`"
        raise FabrError(cause, "See it all with `fabr memory`.")
    return found


async def forget(workspace: Workspace, entries: list[Statement], say: Callable[[str], None] = print) -> list[Location]:
    """Removes entries from the log and from Fabr's copies of them. Returns the records that still have the words."""
    remaining = await remove(workspace, entries)
    workspace.ledger.file.compact()
    if remaining:
        named = ", ".join(map(str, remaining[:10])) + (", …" if len(remaining) > 10 else "")
        say(f"The words are still in these records, where tasks can read them: {named}")
    return remaining


async def remove(workspace: Workspace, entries: list[Statement], apart_from: Container[str] = ()) -> list[Location]:
    """Returns the records that still have the words. It leaves the tasks with the ids in `apart_from` alone."""
    await _clear_copies(workspace, entries, apart_from)  # First, because the log tells a second attempt what to find.
    await stated_log.remove(workspace, entries)
    return await _clear_copies(workspace, entries, apart_from)  # A task may have been given them in between.


async def _clear_copies(workspace: Workspace, entries: list[Statement], apart_from: Container[str]) -> list[Location]:
    texts, quotes = {said.text for said in entries}, {receipt.quoted_words(said) for said in entries}
    # The same words may also have been said for another folder, where they still apply.
    others = set(await stated_log.read(workspace)) - set(entries)
    repeats = [said for said in others if said.text in texts or receipt.quoted_words(said) in quotes]
    given = forgotten_words.clear_transcripts(workspace, entries, repeats, apart_from)
    remaining, records = [], dict[TaskRef, Record | None]()
    for todo in await catalog.scan(workspace):
        if todo.id in apart_from:
            continue
        applying = [said for said in repeats if said.binds(todo.location.parent.in_tree)]
        record = await _unquoted(workspace, todo, quotes - set(map(receipt.quoted_words, applying)), given)
        records.setdefault(workspace.ref(todo.id), record)
        forgotten = texts - {said.text for said in applying}
        if record and any(one_line(text) in one_line(record.text) for text in forgotten):
            remaining.append(todo.location)
    await forgotten_words.clear_revisions(workspace, given, records)
    return remaining


async def _unquoted(workspace: Workspace, todo: Todo, quotes: set[str], given: Container[TaskRef]) -> Record | None:
    """Takes the words out of the lines that Fabr wrote in a record. None if it cannot be read."""
    record, task = None, views.task_of(workspace, todo)
    with suppress(FabrError, OSError):
        record = await record_store.read(workspace, todo.location)
        if _without(quotes, record) != record:
            async with workspace.record_lock(todo.id):
                record = await controls.save(workspace, todo, partial(_without, quotes))
        if task and task.ref in given and record.status is task.state.status and forgotten_words.changed_story(task):
            await transitions.publish(task)
            record = await record_store.read(workspace, todo.location)
    return record


def _without(quotes: set[str], record: Record) -> Record:
    lines = record.section(Section.CONTEXT).split("\n")
    doomed = {f"- {label}: {quote}" for label in ("Rule", "Recalled") for quote in quotes}
    return record.with_section(Section.CONTEXT, "\n".join(line for line in lines if line not in doomed))
