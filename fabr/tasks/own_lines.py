"""Which lines of a record Fabr wrote. It may replace those, and never the person's."""

import re
from collections.abc import Callable
from contextlib import suppress

from fabr.core.errors import MalformedRecord
from fabr.core.protocol import Checkpoint, TaskRef
from fabr.core.text import one_line, paragraphs
from fabr.ledger.tasks import Tasks
from fabr.records import labels, receipt
from fabr.records.definition import unticked
from fabr.records.plan import Plan
from fabr.records.record import Record
from fabr.records.sections import Section

# In Execution, these lines say what holds now, and are no part of the story.
CURRENT_STATE_LABELS = ("Now: step ", "Waiting: ", "Standing approval: ", "Cost: $")

_INHERITED = "inherited lines"
_CONTEXT_LABELS = ("rules", "rule", "source", "listed", "recalled")
_ITEM = re.compile(r"\s*(-|\d+\.) ")


class OwnLines:
    def __init__(self, tasks: Tasks, ref: TaskRef) -> None:
        self._tasks = tasks
        self._ref = ref

    def of(self, section: Section) -> set[str]:
        return self._tasks.own_lines(self._ref, section)

    def claim(self, section: Section, text: str) -> str:
        """Notes these lines as Fabr's own. Do so before they are saved, in case of a crash in between."""
        self._tasks.claim_lines(self._ref, section, text.split("\n"))
        return text

    def added(self, record: Record, section: Section) -> list[str]:
        """The lines that the person wrote in a section."""
        own = {*self.of(section), ""}
        others = [line.rstrip() for line in record.section(section).split("\n") if line.rstrip() not in own]
        fabrs = {_bare(line) for line in (*own, *self._inherited())} if others else own
        return [line for line in others if _bare(line) not in fabrs]

    def inherit(self, at: Checkpoint, record: Record) -> None:
        """Guesses by their form which lines Fabr wrote, in a record that was run with another ledger."""
        lines = self._inherited()
        for section in Section:
            lines += [line for line in self.added(record, section) if _looks_like_fabrs(section, line)]
        self._tasks.note(at, _INHERITED, lines)

    @property
    def has_inherited(self) -> bool:
        return self._tasks.ever_noted(self._ref, _INHERITED)

    def filled(self, record: Record, section: Section, text: str) -> Record:
        """The record with Fabr's lines in a section replaced, and the person's lines kept below them."""
        current, wanted = record.section(section), [line for line in text.split("\n") if line]
        own = self.of(section) | set(wanted)
        if [line for line in current.split("\n") if line and line.rstrip() in own] == wanted:
            return record
        return record.with_section(section, paragraphs(self.claim(section, text), receipt.added_lines(current, own)))

    def with_plan(self, record: Record, change: Callable[[Plan], Plan]) -> Record:
        """Changes the plan, unless it is malformed. The lines that differ become Fabr's own."""
        with suppress(MalformedRecord):
            text = change(record.plan).text
            self.claim(Section.PLAN, "\n".join(set(text.split("\n")) - set(record.plan.text.split("\n"))))
            return record.with_section(Section.PLAN, text)
        return record

    def _inherited(self) -> list[str]:
        return self._tasks.last_noted(self._ref, _INHERITED) or []


def _bare(line: str) -> str:
    """An editor's tidying, a tick or a quotation mark does not make a line the person's."""
    return unticked(one_line(line)).lstrip("-*+> ")


def _looks_like_fabrs(section: Section, line: str) -> bool:
    label = labels.split(line)[0]
    if section is Section.CONTEXT:
        return label in _CONTEXT_LABELS
    return bool(label or _ITEM.match(line) or line.endswith(":") or line.startswith(CURRENT_STATE_LABELS))
