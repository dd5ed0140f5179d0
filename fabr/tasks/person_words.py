"""Putting in the stated log what the person says to a task, and what the task gets back from it."""

import hashlib
from datetime import datetime

from fabr.core.errors import FabrError
from fabr.core.memory_entry import Said, Statement
from fabr.core.text import one_line
from fabr.ledger.events import EventKind
from fabr.memory import recall, stated_log
from fabr.records import labels
from fabr.records.record import Record
from fabr.records.sections import Section
from fabr.tasks import agent_words
from fabr.tasks.task import Task
from fabr.workspace.person import acting_client

_STATED_LINES, _FORGETS = "stated lines", "forgets"


async def keep(task: Task, kind: Said, text: str, question: str = "") -> None:
    """For the words that come with a decision. Those of an MCP client are not kept."""
    if not acting_client():
        await _log(task, kind, text, question)


async def _log(task: Task, kind: Said, text: str, question: str = "") -> None:
    """A log that cannot be written does not stop the task."""
    if not text.strip():
        return
    text, state, now = task.mask(text), task.state, datetime.now().astimezone()
    title = "" if kind is Said.TITLE else task.mask(agent_words.persons_part(task, Record())[0])
    try:
        await stated_log.append(
            task.workspace, Statement(now, task.ref.task, text, kind, state.location.parent.in_tree, question, title)
        )
    except (FabrError, OSError) as error:
        task.tell(
            EventKind.STORY, f"Your words could not be added to the stated log, so later tasks lack them. {error}"
        )


async def keep_once(task: Task, kind: Said, text: str, question: str = "") -> None:
    """Keeps words from the record, which is read many times, only the first time."""
    key = _key(kind, text, question)
    if not task.ledger.tasks.ever_noted(task.ref, key):
        await _log(task, kind, text, question)
        task.ledger.tasks.note(task.at, key, True)


async def keep_all(task: Task, record: Record) -> None:
    for said in _said_in(task, record):
        await keep_once(task, *said)
    if new := _unstated_lines(task, record):
        await _log(task, Said.NOTES, "\n".join(new))
        _note_stated(task, new)


async def recalled(task: Task) -> list[Statement]:
    """What the task was given and the log still holds, and any rule that has been remembered since."""
    ids, folder = set(task.ledger.tasks.noted(task.at, "recalled") or []), task.state.location.parent.in_tree
    everything = (await recall.memory_of(task.workspace)).statements
    return list(dict.fromkeys(said for said in everything if said.id in ids or said.binds(folder)))


def note_forgotten(task: Task) -> None:
    """Counts a `forget` against a task whose conversation may hold the words."""
    task.ledger.tasks.note(task.at, _FORGETS, times_forgotten(task) + 1)


def times_forgotten(task: Task) -> int:
    return int(task.ledger.tasks.noted(task.at, _FORGETS) or 0)


def take_forgotten(task: Task) -> bool:
    """Whether words were forgotten since this was last asked for the task's conversation."""
    tasks, seen = task.ledger.tasks, f"{_FORGETS} seen in {task.thread.visit}"
    forgets = tasks.noted(task.at, _FORGETS)
    if forgets == tasks.noted(task.at, seen):
        return False
    tasks.note(task.at, seen, forgets)
    return True


def pass_over(task: Task, record: Record) -> None:
    """Marks a record's words as logged already, because they were said to another task."""
    for said in _said_in(task, record):
        task.ledger.tasks.note(task.at, _key(*said), True)
    _note_stated(task, _unstated_lines(task, record))


def _unstated_lines(task: Task, record: Record) -> list[str]:
    """The lines that the person added to the sections and the log lacks, without answers and the plan's terms."""
    known = set(task.ledger.tasks.last_noted(task.ref, _STATED_LINES) or [])
    definition = record.definition
    statements = {line.rstrip() for line in definition.without_questions.split("\n")}
    lines = []
    for section in Section:
        for line in task.lines.added(record, section):
            is_question = section is Section.DEFINITION and line not in statements
            is_term = section is Section.PLAN and labels.is_term(line)
            if not is_question and not is_term and _key(Said.NOTES, line, "") not in known:
                lines.append(line)
    return agent_words.persons_lines(task, lines)


def _note_stated(task: Task, lines: list[str]) -> None:
    known = task.ledger.tasks.last_noted(task.ref, _STATED_LINES) or []
    task.ledger.tasks.note(task.at, _STATED_LINES, known + [_key(Said.NOTES, line, "") for line in lines])


def _said_in(task: Task, record: Record) -> list[tuple[Said, str, str]]:
    questions = record.definition.questions
    answers = [(Said.ANSWER, agent_words.persons_answer(task, one.answer), one.text) for one in questions]
    title, notes = agent_words.persons_part(task, record)
    said = [(Said.TITLE, title, ""), (Said.NOTES, notes, ""), *answers]
    return [entry for entry in said if entry[1].strip()]


def _key(kind: Said, text: str, question: str) -> str:
    """It ignores line breaks, because the record holds an answer on one line."""
    return f"stated {hashlib.sha256(ascii([kind.value, one_line(text), question]).encode()).hexdigest()[:24]}"
