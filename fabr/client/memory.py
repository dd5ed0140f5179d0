"""Telling Fabr a rule, seeing what it holds, and making it forget."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from fabr.client.tasks import views
from fabr.client.tasks.guards import tidy, typed
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.memory_entry import Said, Statement
from fabr.core.text import one_line
from fabr.files.folder import Kind
from fabr.memory import recall, rule_folders, stated_log
from fabr.records import receipt
from fabr.records.record import Record
from fabr.records.sections import Section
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
        raise FabrError(f"{folder} is not a folder", "Choose another with --in.")
    now = datetime.now().astimezone()
    statement = Statement(
        now.replace(microsecond=now.microsecond // 1000 * 1000), "", text, Said.REMEMBER, folder.in_tree
    )
    await recall.memory_of(workspace)  # Earlier rules for that path may belong to a folder that has moved.
    await stated_log.append(workspace, statement)
    await rule_folders.follow(workspace, [folder.in_tree])
    return statement


async def search(workspace: Workspace, words: str, say: Callable[[str], None]) -> list[Statement]:
    memory = await recall.memory_of(workspace)
    if memory.complaint:
        say(memory.complaint)
    return memory.search(words.strip())


async def given_to(workspace: Workspace, todo: Todo) -> list[Statement]:
    task = views.task_of(workspace, todo)
    ids = task and workspace.ledger.tasks.noted(task.at, "recalled")
    return [said for said in await stated_log.read(workspace) if said.id in ids] if ids else []


async def matching(workspace: Workspace, what: str, by_text: bool = True) -> list[Statement]:
    """The entry with that id and its repeats in its folder, or else all with that text, or with that text in them."""
    everything, wanted = await search(workspace, "", say=lambda _: None), what.strip().casefold()
    named = {said.subject for said in everything if said.id == wanted}
    found = [said for said in everything if said.subject in named]
    if by_text and wanted and not found:
        found = [said for said in everything if said.text.strip().casefold() == wanted]
        found = found or [said for said in everything if wanted in said.text.casefold()]
    if not found:
        raise FabrError(
            f"Nothing that Fabr remembers has the id or the words `{what}`", "See it all with `fabr memory`."
        )
    return found


async def forget(workspace: Workspace, doomed: list[Statement], say: Callable[[str], None] = print) -> list[Location]:
    """From the log, and wherever Fabr has copied them. Returns the records in which the words still stand."""
    await stated_log.remove(workspace, doomed)
    for said in doomed:
        workspace.ledger.decisions.forget_words(workspace.ref(said.session), said.text)
    quotes, standing = {receipt.recalled(said) for said in doomed}, []
    twins = [said for said in await stated_log.read(workspace) if receipt.recalled(said) in quotes]  # In other folders.
    for todo in await catalog.scan(workspace):
        task, folder = views.task_of(workspace, todo), todo.location.parent.in_tree
        holding = [twin for twin in twins if twin.binds(folder)]
        unquote = partial(_without, {f"- {quote}" for quote in quotes - set(map(receipt.recalled, holding))})
        with suppress(FabrError, OSError):
            record = await record_store.read(workspace, todo.location)
            if unquote(record) != record:
                async with workspace.record_lock(todo.id):
                    record = await (
                        task.live.save(unquote) if task else record_store.save(workspace, todo.location, unquote)
                    )
                await tidy(workspace, todo)
            gone = {said.text for said in doomed} - {twin.text for twin in holding}
            if any(one_line(text) in one_line(record.text) for text in gone):
                standing.append(todo.location)
    if standing:
        named = ", ".join(map(str, standing[:10])) + ", …" * (len(standing) > 10)
        say(f"The words still stand in records, where tasks can read them: {named}")
    return standing


def _without(quotes: set[str], record: Record) -> Record:
    lines = record.section(Section.CONTEXT).split("\n")
    return record.with_section(Section.CONTEXT, "\n".join(line for line in lines if line not in quotes))
