"""The executor's ways to turn to the person: a question, a request for more paths, and its report."""

from pydantic import Field

from fabr.agent.interruptions import decision_on
from fabr.agent.tools.base import Call, Line, Pattern, Tool
from fabr.agent.tools.proposals import require_writable
from fabr.core.protocol import Wait
from fabr.core.status import Command, Status
from fabr.core.text import one_line
from fabr.ledger.conversations import Result
from fabr.ledger.events import EventKind
from fabr.records.definition import Definition
from fabr.records.record import Record
from fabr.records.sections import Section
from fabr.tasks import transitions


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
    """Ask the person to approve more paths than the plan's `Writes:` has, and wait for the decision."""

    name = "amend"
    writes: list[Pattern] = Field(min_length=1, max_length=200, description="The paths or globs to add.")
    reason: Line = Field(description="Why the task cannot be done without them.")

    def subject(self) -> str:
        return ", ".join(self.writes)

    async def run(self, call: Call) -> Result:
        for pattern in self.writes:
            require_writable(call, pattern)
        paths = ", ".join(self.writes)
        wait = Wait(Status.NEEDS_APPROVAL, call.id, f"The agent asks to change {paths} too. {one_line(self.reason)}")
        decision = await decision_on(call.task, wait, self.writes)
        if decision.command is Command.APPROVE:
            return Result(f"The person approved. You may now change {paths} too.")
        return Result("The person refused, so the approved paths stay as they were.", failed=True)


class Finish(Tool):
    """End the execute step. It counts only if every call before it in its reply succeeded."""

    name = "finish"
    summary: str = Field(
        max_length=10_000,
        description="For the person, in a sentence or two: the answer, or what was done and anything they should know.",
    )

    async def run(self, call: Call) -> Result:
        task = call.task
        with task.ledger.transaction():
            if task.ledger.tasks.noted(task.at, "reported") != call.id:
                task.ledger.tasks.note(task.at, "reported", call.id)
                task.ledger.tasks.note(task.at, "report", self.summary)
                task.tell(EventKind.STORY, f"The agent reported: {self.summary}")
        return Result("Your report is saved.", ends_step=True)
