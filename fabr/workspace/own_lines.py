"""Which lines of a record Fabr wrote. It may replace those, and never the person's."""

from fabr.core import receipt
from fabr.core.plan import Plan
from fabr.core.protocol import TaskRef
from fabr.core.record import Record
from fabr.core.sections import Section
from fabr.core.text import paragraphs
from fabr.home.tasks import Tasks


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

    def filled(self, record: Record, section: Section, text: str) -> Record:
        """The record with Fabr's lines in a section replaced, and the person's lines kept below them."""
        current, wanted = record.section(section), [line for line in text.split("\n") if line]
        own = self.of(section) | set(wanted)
        if [line for line in current.split("\n") if line and line.rstrip() in own] == wanted:
            return record
        return record.with_section(section, paragraphs(self.claim(section, text), receipt.added_lines(current, own)))

    def with_plan(self, record: Record, plan: Plan) -> Record:
        """For a change to a line or two, which become Fabr's own."""
        self.claim(Section.PLAN, "\n".join(set(plan.text.split("\n")) - set(record.section(Section.PLAN).split("\n"))))
        return record.with_section(Section.PLAN, plan.text)
