"""The tools that end the define and plan steps, by writing their sections of the record."""

from typing import Annotated

from pydantic import Field, StringConstraints

from fabr.agent.tools import link_updates
from fabr.agent.tools.base import Call, Line, Pattern, Tool
from fabr.core import page_paths, privacy
from fabr.core.errors import MalformedRecord, Refused
from fabr.core.status import Command
from fabr.core.text import paragraphs
from fabr.ledger.conversations import Result
from fabr.records import receipt
from fabr.records.definition import Definition, checklist, goal_statement
from fabr.records.plan import Plan
from fabr.records.record import Record
from fabr.records.sections import Section
from fabr.tasks import transitions
from fabr.tasks.task import Task

Capability = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True, pattern=r"^[\w.+-]{1,40}$")]
Check = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[^\x00-\x1f\x7f]{1,500}$")]
Notes = Annotated[
    str,
    Field(
        max_length=4_000,
        description="For those who plan and do the work, not for the person or the checker: findings that would "
        "save them a search, and anything that the final report should mention.",
    ),
]


class SubmitDefinition(Tool):
    """End this step with your definition of the task."""

    name = "submit_definition"
    goal: Line = Field(description="One sentence: what will exist or be true when the todo is done.")
    assertions: list[Line] = Field(
        min_length=1, max_length=30, description="Statements that a checker can find true or false in the files."
    )
    questions: list[Line] = Field(max_length=10, description="Only what the folder cannot answer. Often empty.")
    notes: Notes = ""

    async def run(self, call: Call) -> Result:
        def defined(record: Record) -> Record:
            definition = _revised(call.task, record, self.goal, self.assertions)
            return record.with_section(Section.DEFINITION, definition.asking(self.questions).text)

        await transitions.edit_record(call.task, defined)
        _hand_on(call.task, self.notes)
        return Result("The definition is saved.", ends_step=True)


class SubmitPlan(Tool):
    """End this step with the plan that the person will be asked to approve."""

    name = "submit_plan"
    steps: list[Line] = Field(min_length=1, max_length=50, description="In order, without numbers.")
    writes: list[Pattern] = Field(
        max_length=200,
        description="Every path or glob to be created, edited, moved (both ends) or trashed, from the task's folder.",
    )
    requires: list[Capability] = Field(
        max_length=10, description="Capabilities beyond working with files, such as `shell` or `git`. Usually empty."
    )
    checks: list[Check] = Field(
        [], max_length=10, description="Commands, such as the tests, whose output the checker gets."
    )
    assertions: list[Line] = Field(
        [], max_length=30, description="Only if the definition's assertions must change: the whole new list."
    )
    goal: str = Field("", max_length=2_000, description="Only if the definition's goal must change.")
    notes: Notes = ""

    async def run(self, call: Call) -> Result:
        for pattern in self.writes:
            require_writable(call, pattern)
        has_links = await link_updates.could_break_links(call, self.writes)
        await transitions.edit_record(call.task, lambda record: self._planned(call.task, record, has_links))
        _hand_on(call.task, self.notes)
        return Result("The plan is saved.", ends_step=True)

    def _planned(self, task: Task, record: Record, has_links: bool) -> Record:
        if self.assertions or self.goal.strip():
            was = Definition(record.section(Section.DEFINITION))
            now = _revised(task, record, self.goal.strip() or was.goal, self.assertions or was.assertions)
            record = record.with_section(Section.DEFINITION, now.text)
        requires = [capability for capability in self.requires if capability != "none"]
        plan = Plan.of(self.steps, list(dict.fromkeys(self.writes)), requires, task.state.budget, self.checks)
        plan = plan.updating_links() if has_links else plan
        current = record.section(Section.PLAN)
        theirs = receipt.added_lines(current, task.lines.of(Section.PLAN))
        if theirs and _keeps_edited_plan(task, current):
            return record
        quoted = "\n".join(line if line.startswith(">") or not line else f"> {line}" for line in theirs.split("\n"))
        return record.with_section(Section.PLAN, paragraphs(task.lines.claim(Section.PLAN, plan.text), quoted))


def _hand_on(task: Task, notes: str) -> None:
    task.ledger.tasks.note(task.at, f"notes from {task.at.step}", notes)


def _keeps_edited_plan(task: Task, edited_plan: str) -> bool:
    """A plan that the person edited wins, unless it is incomplete or they went on to reject it."""
    try:
        _ = Plan(edited_plan).writes
    except MalformedRecord:
        return False
    rejected = any(decision.command is Command.REJECT for decision in task.ledger.decisions.made(task.at))
    return not rejected or edited_plan != task.ledger.tasks.noted(task.at, "plan_shown")


def _revised(task: Task, record: Record, goal: str, assertions: list[str]) -> Definition:
    definition = Definition(record.section(Section.DEFINITION))
    revised = definition.revised(goal, assertions, task.lines.of(Section.DEFINITION))
    new = {goal_statement(goal), *checklist(assertions)} - set(definition.text.split("\n"))
    task.lines.claim(Section.DEFINITION, "\n".join(new))
    return revised


def require_writable(call: Call, pattern: str) -> None:
    """Saves the person from approving a path that the write path would refuse anyway."""
    if pattern.lower().startswith(page_paths.IN_WRITES) and not page_paths.named_in([pattern]):
        raise Refused(f"{pattern} names no page. A slug has only a-z, 0-9 and -, and no wildcard.")
    location = call.boundary.spelled(pattern)
    if location.within(page_paths.PAGES):
        raise Refused(f"{pattern} is kept for Fabr's pages. To make or change one, give `{page_paths.IN_WRITES}SLUG`.")
    reason = call.boundary.why_fixed(location)
    # Whether a name that ends in `.key` is a presentation or a key is settled when the file is touched.
    if reason or privacy.is_hidden(location, keynotes=privacy.named_like_keys(location)):
        raise Refused(f"{pattern} can never be changed: {reason or 'it is private'}. Leave it out.")
