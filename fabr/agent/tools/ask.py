"""The executor's ways to turn to the person: a question, a request to amend the contract, and its report."""

from pydantic import Field

from fabr.agent import late_words, preview
from fabr.agent.interruptions import decision_on
from fabr.agent.tools.base import Call, Line, Pattern, Tool, for_the_model
from fabr.agent.tools.proposals import Reads, readable, writable
from fabr.core.errors import Refused
from fabr.core.protocol import Wait
from fabr.core.status import Command, Status
from fabr.core.text import one_line, paragraphs
from fabr.ledger.conversations import Result
from fabr.ledger.events import EventKind
from fabr.records.definition import Definition
from fabr.records.record import Record
from fabr.records.sections import Section
from fabr.tasks import amendments, transitions


class Ask(Tool):
    """In the execute step, ask the person one question. It may take days, so ask only if you cannot go on."""

    name = "ask"
    question: Line

    async def run(self, call: Call) -> Result:
        wait = Wait(Status.NEEDS_ANSWER, call.id, one_line(self.question))
        if not call.task.ledger.gates.find(call.task.at, wait):
            await transitions.edit_record(call.task, self._asked)
        await decision_on(call.task, wait)
        return Result("The person has answered. Their words follow these results.")

    def _asked(self, record: Record) -> Record:
        definition = Definition(record.section(Section.DEFINITION))
        return record.with_section(Section.DEFINITION, definition.asking([self.question]).text)


class Amend(Tool):
    """Ask the person to approve more paths or changed assertions, and wait for the decision."""

    name = "amend"
    writes: list[Pattern] = Field([], max_length=200, description="The paths or globs to add.")
    reads: Reads = Field([])
    assertions: list[Line] = Field([], max_length=30, description="The whole new list.")
    reason: Line

    def subject(self) -> str:
        return ", ".join(
            ["the assertions"] * bool(self.assertions) + self.writes + ["what it reads"] * bool(self.reads)
        )

    async def run(self, call: Call) -> Result:
        writes, reads = [writable(call, pattern) for pattern in self.writes], readable(call, self.reads)
        if not (writes or reads or self.assertions):
            raise Refused("Give `writes`, `assertions`, or another folder in `reads`.")
        task, paths, read = call.task, ", ".join(writes), ", ".join(reads)
        what = " and ".join(filter(None, ["the assertions" if self.assertions else "", paths and f"{paths} too"]))
        wish = " and to ".join(filter(None, [what and f"change {what}", read and f"read {read}"]))
        wait = Wait(Status.NEEDS_APPROVAL, call.id, f"The agent asks to {wish}. {one_line(self.reason)}")
        amendments.note(task, self.assertions, reads)
        if task.approved and not task.ledger.gates.find(task.at, wait):
            with for_the_model():
                asked = await task.with_skills_pinned(task.approved.amended(writes, self.assertions, reads))
            await preview.prepare_behind(call, asked)
        decision = await decision_on(task, wait, writes)
        if decision.command is not Command.APPROVE:
            return Result("The person refused, so the approved paths and assertions stay as they were.", failed=True)
        if self.assertions and (contract := task.approved):
            approved = Record().with_section(Section.DEFINITION, contract.definition.text)
            late_words.note_own_words(task, approved.with_section(Section.PLAN, contract.plan.text))
        return Result(f"The person approved. You may now change {paths} too." if paths else "The person approved.")


class Finish(Tool):
    """End the execute step. It counts only if every call before it in its reply succeeded."""

    name = "finish"
    summary: str = Field(
        max_length=10_000,
        description="For the person, in a sentence or two: the answer, or what was done and anything they should know.",
    )
    answer: str = Field(
        "", max_length=10_000, description="Only if you changed files and were also asked to tell something: that."
    )
    impossible: str = Field("", max_length=2_000, description="Only if an assertion cannot be met: which, and why.")

    async def run(self, call: Call) -> Result:
        task, report = call.task, paragraphs(self.answer, self.summary)
        with task.ledger.transaction():
            if task.ledger.tasks.noted(task.at, "reported") != call.id:
                task.ledger.tasks.note(task.at, "reported", call.id)
                task.ledger.tasks.note(task.at, "report", report)
                task.ledger.tasks.note(task.at, "answer", self.answer.strip())
                task.ledger.tasks.note(task.at, "impossible", self.impossible.strip())
                task.tell(EventKind.STORY, f"The agent reported: {report}")
                if task.impossible:
                    task.tell(EventKind.STORY, f"The agent found this impossible: {task.impossible}")
        return Result("Your report is saved.", ends_step=True)
