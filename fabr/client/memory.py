"""Telling Fabr a rule, seeing what it holds, and making it forget."""

import json
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial

from fabr.client import views
from fabr.client.deciding import typed
from fabr.core import receipt
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.record import Record
from fabr.core.sections import Section
from fabr.core.statements import Said, Statement
from fabr.folders.folder import Kind
from fabr.home.locks import locked
from fabr.workspace import recall, stated
from fabr.workspace.catalog import Todo
from fabr.workspace.task import Task
from fabr.workspace.workspace import Workspace


async def remember(workspace: Workspace, folder: Location, text: str) -> Statement:
    if not typed(text).strip():
        raise FabrError("There is nothing to remember", "Say it in a sentence.")
    if not (entry := await workspace.folder_of(folder).stat(folder)) or entry.kind is not Kind.FOLDER:
        raise FabrError(f"{folder} is not a folder", "Choose another with --in.")
    now = datetime.now().astimezone()
    statement = Statement(
        now.replace(microsecond=now.microsecond // 1000 * 1000), "", typed(text), Said.REMEMBER, folder.path
    )
    await stated.append(workspace, statement)
    return statement


async def search(workspace: Workspace, words: str, say: Callable[[str], None]) -> list[Statement]:
    memory = await recall.memory_of(workspace)
    if memory.complaint:
        say(memory.complaint)
    return memory.search(words.strip())


async def given_to(workspace: Workspace, todo: Todo) -> list[Statement]:
    task = views.task_of(workspace, todo)
    ids = task and workspace.ledger.tasks.noted(task.at, "recalled")
    return [said for said in await stated.read(workspace) if said.id in ids] if ids else []


async def matching(workspace: Workspace, what: str) -> list[Statement]:
    """The entries with that id, or else with that text, or else with that text in them. Repeats come along."""
    everything, wanted = await stated.read(workspace), what.strip().casefold()
    texts = (
        {said.text for said in everything if said.id == wanted}
        or {said.text for said in everything if said.text.strip().casefold() == wanted}
        or {said.text for said in everything if wanted and wanted in said.text.casefold()}
    )
    if not texts:
        raise FabrError(
            f"Nothing that Fabr remembers has the id or the words `{what}`", "See it all with `fabr memory`."
        )
    asked = {said.question for said in everything if said.id == wanted}  # One "yes" is not every other.
    return [said for said in everything if said.text in texts and (not asked or said.question in asked)]


async def forget(workspace: Workspace, doomed: list[Statement]) -> None:
    """From the log and its copies, and from the Context of each record that was given them."""
    spellings = (json.dumps(said.text, ensure_ascii=escaped) for said in doomed for escaped in (True, False))
    await stated.remove(
        workspace, set(doomed).__contains__, [text[1:-1].encode(errors="replace") for text in spellings]
    )
    quotes = {f"- {receipt.recalled(said)}" for said in doomed}
    async with locked(workspace.records_lock):
        for state in workspace.ledger.tasks.in_workspace(workspace.id).values():
            task = Task(workspace, state.checkpoint)
            if quotes & task.own_lines(Section.CONTEXT):
                with suppress(FabrError):
                    await task.live.save(partial(_without, quotes))
                    await task.live.settle()


def _without(quotes: set[str], record: Record) -> Record:
    lines = record.section(Section.CONTEXT).split("\n")
    return record.with_section(Section.CONTEXT, "\n".join(line for line in lines if line not in quotes))
