"""Telling the person's words from an agent's, be it Fabr's own or an MCP client, in a record that they may edit."""

import re
from difflib import SequenceMatcher
from itertools import groupby
from typing import TYPE_CHECKING

from fabr.core import clients
from fabr.core.status import Command
from fabr.core.text import plain
from fabr.ledger.decisions import Decision
from fabr.ledger.tasks import OCCURRENCE_OF
from fabr.records.definition import unticked
from fabr.records.record import Record

if TYPE_CHECKING:
    from fabr.tasks.task import Task

_ADDRESS = re.compile(r"@[\w-]+|(?:[\w-]+\.)+[^\W\d_]{2,}(?:/[^\s<>()\[\]]*\w)?|(?<=//)[^\s<>()\[\]]*\w")
_PHRASE_WORDS = 3


def persons_part(task: "Task", record: Record) -> tuple[str, str]:
    """The title and the notes, without what an agent wrote. Only these may be logged, or give any authority."""
    title, notes = record.title or task.state.title, unmarked(record.notes)
    if not (added := task.ledger.added_todos.get(task.ref.task)):
        return title, notes
    own_title, *own_notes = _without(added.text, [" ".join(title.split()), *notes.split("\n")])
    return own_title, "\n".join(own_notes).strip("\n")


def persons_lines(task: "Task", lines: list[str]) -> list[str]:
    """For the lines of a section, into which the person may have moved some of an agent's."""
    added = task.ledger.added_todos.get(task.ref.task)
    agents = set(map(_wording, added.text.split("\n"))) if added else set()
    return [line for line in lines if _wording(line) not in agents and not clients.has_mark(line)]


def persons_answer(task: "Task", answer: str) -> str:
    """To delete the mark on a client's answer does not make it the person's."""
    given = [one for one in ever_by_clients(task) if one.command is Command.ANSWER]
    # A decision at a gate may hold the person's answers too. A client's own always has one without a gate.
    sent = [" ".join(one.text.split()) for one in given if not one.gate]
    return "\n".join(_without("\n".join(sent), unmarked(answer).split("\n"))).strip("\n")


def ever_by_clients(task: "Task") -> list[Decision]:
    """An occurrence has those of its routine too."""
    routine = task.ledger.tasks.noted(task.at, OCCURRENCE_OF)
    refs = [task.ref, task.workspace.ref(routine)] if routine else [task.ref]
    return [one for ref in refs for one in task.ledger.decisions.ever_made(ref) if clients.is_client(one.who)]


def unmarked(text: str) -> str:
    """Without the lines that say that they are a client's."""
    return "\n".join(line for line in text.split("\n") if not clients.has_mark(line))


def client_that_added(task: "Task") -> str:
    added = task.ledger.added_todos.get(task.ref.task)
    return added.added_by if added and clients.is_client(added.added_by) else ""


def _without(agents_text: str, lines: list[str]) -> list[str]:
    """A line that the agent wrote becomes empty, and one that the person edited keeps only its new words."""
    agents = {_wording(line): line for line in agents_text.split("\n") if _wording(line)}
    wordings = [_wording(line) for line in lines]
    present = set(wordings)
    changed = [line for wording, line in agents.items() if wording not in present]
    return [
        "" if wording in agents else _new_words(line, changed) for line, wording in zip(lines, wordings, strict=True)
    ]


def _new_words(line: str, changed: list[str]) -> str:
    """`changed` are the agent's lines that are no longer as it wrote them. This line may have been made from those."""
    words, agents = line.split(), set[int]()
    for old in changed:
        old_words = [_wording(word) for word in old.split()]
        runs = SequenceMatcher(
            None, [_wording(word) for word in words], old_words, autojunk=False
        ).get_matching_blocks()
        shared = {position for run in runs for position in range(run.a, run.a + run.size)}
        has_phrase = max(run.size for run in runs) >= _PHRASE_WORDS
        if has_phrase or 2 * len(shared) >= min(len(words), len(old_words)):
            agents |= shared
        addresses = _ADDRESS.findall(old.casefold())
        agents |= {at for at, word in enumerate(words) if any(address in word.casefold() for address in addresses)}
    if not agents:
        return line
    stretches = groupby(enumerate(words), lambda placed: placed[0] in agents)
    return " … ".join(" ".join(word for _, word in stretch) for is_agents, stretch in stretches if not is_agents)


def _wording(line: str) -> str:
    """An editor's tidying or a tick does not make a line the person's."""
    return " ".join(re.findall(r"[^\W_]+", unticked(plain(line)).casefold())) or line.strip()
