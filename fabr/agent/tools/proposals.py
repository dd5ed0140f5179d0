"""The tools that end the define and plan steps, by writing their sections of the record."""

import re
from typing import Annotated

from pydantic import Field, StringConstraints
from pydantic.json_schema import SkipJsonSchema

from fabr.agent import held_calls, late_words
from fabr.agent.prompt import prompt
from fabr.agent.tools import link_updates
from fabr.agent.tools.base import Call, Line, Pattern, Tool
from fabr.agent.tools.read import files_read
from fabr.core import clients, globs, limits, losses, names, new_todos, page_paths, privacy, skill_paths
from fabr.core.errors import MalformedRecord, Refused
from fabr.core.location import Location
from fabr.core.protocol import Step
from fabr.core.status import Command
from fabr.core.text import one_line, paragraphs
from fabr.ledger.conversations import Block, Result
from fabr.records import receipt
from fabr.records.definition import Definition, checklist, goal_statement
from fabr.records.plan import Plan, PlannedCommit
from fabr.records.record import Record
from fabr.records.sections import Section
from fabr.tasks import final_commit, skill_reach, transitions
from fabr.tasks.task import Task
from fabr.todos.record_store import Edit

Capability = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True, pattern=r"^[\w.+-]{1,40}$")]
Check = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[^\x00-\x1f\x7f]{1,500}$")]
# Stored conversations offer this field, and their models may still give it.
Notes = SkipJsonSchema[str]
Reads = Annotated[list[Pattern], Field(max_length=20, description="Other folders, as `../Archive`.")]

_BRANCH_WORDS = 6


class SubmitDefinition(Tool):
    """End the define step. After a rejection, call it again if the definition must change."""

    name = "submit_definition"
    goal: Line
    assertions: list[Line] = Field(min_length=1, max_length=30)
    questions: list[Line] = Field(max_length=10, description="Usually empty.")
    notes: Notes = ""

    async def run(self, call: Call) -> Result:
        def defined(record: Record) -> Record:
            definition = _revised(call.task, record, self.goal, self.assertions)
            return record.with_section(Section.DEFINITION, definition.asking(self.questions).text)

        is_first = call.task.at.step is Step.DEFINE
        if self.questions and not is_first:
            raise Refused("It is too late for questions here. Say in the plan what you assume, or `ask` once it runs.")
        await _save(call.task, defined)
        return Result("Saved.", ends_step=is_first)


class SubmitPlan(Tool):
    """End the plan step, with the plan that the person is asked to approve."""

    name = "submit_plan"
    steps: list[Line] = Field(min_length=1, max_length=50, description="Without numbers.")
    writes: list[Pattern] = Field(max_length=200, description="All that is created, edited, moved or trashed.")
    reads: Reads = Field([])
    requires: list[Capability] = Field(max_length=10, description="Usually empty.")
    checks: list[Check] = Field([], max_length=10, description="Commands whose output the checker gets.")
    assertions: list[Line] = Field([], max_length=30, description="Only if they must change: the whole new list.")
    goal: str = Field("", max_length=2_000, description="Only if it must change.")
    commit: str = Field("", max_length=200, description=prompt("commit"))
    branch: str = Field("", pattern=r"^[^\s`]{0,100}$", description="For the commit, if the person names one.")
    notes: Notes = ""

    async def run(self, call: Call) -> Result:
        writes = [writable(call, pattern) for pattern in self.writes]
        reads = readable(call, [*self.reads, *_skills_at_work(call, self.checks)])
        asked = self.model_copy(update={"writes": writes, "reads": reads})
        has_links = await link_updates.could_break_links(call, writes)
        commit = await self._commit(call.task)
        record = await _save(call.task, lambda record: asked._planned(call.task, record, has_links, commit))
        is_all_its_own = all(line.startswith(">") for line in call.task.lines.added(record, Section.PLAN))
        held_calls.note_proposed(call.task, record if is_all_its_own else None)
        return Result("Saved.", ends_step=True)

    async def _commit(self, task: Task) -> PlannedCommit | None:
        if not (message := one_line(self.commit)):
            return None
        words = re.findall(r"[^\W_]{1,20}", message.lower())[:_BRANCH_WORDS] or [task.ref.task]
        return PlannedCommit(message, await final_commit.branch_for(task, self.branch or f"fabr/{'-'.join(words)}"))

    def _planned(self, task: Task, record: Record, has_links: bool, commit: PlannedCommit | None) -> Record:
        if self.assertions or self.goal.strip():
            was = Definition(record.section(Section.DEFINITION))
            now = _revised(task, record, self.goal.strip() or was.goal, self.assertions or was.assertions)
            record = record.with_section(Section.DEFINITION, now.text)
        requires = [capability for capability in self.requires if capability != "none"]
        writes = record.when.in_both_cases(self.writes) if record.when else self.writes
        writes = list(dict.fromkeys([*writes, *losses.terms_for(self.steps, writes)]))
        plan = Plan.of(self.steps, writes, requires, task.state.budget, self.checks).also_reading(self.reads)
        plan = plan.updating_links() if has_links else plan
        plan = plan.with_term(commit.line) if commit else plan
        current = record.section(Section.PLAN)
        theirs = receipt.added_lines(current, task.lines.of(Section.PLAN))
        if theirs and _keeps_edited_plan(task, current):
            return record
        quoted = "\n".join(line if line.startswith(">") or not line else f"> {line}" for line in theirs.split("\n"))
        return record.with_section(Section.PLAN, paragraphs(task.lines.claim(Section.PLAN, plan.text), quoted))


def without_commit(declared: Block) -> Block:
    """A tool's declaration for a folder that is in no repository."""
    if declared["name"] != SubmitPlan.name:
        return declared
    schema = declared["input_schema"]
    fields = {name: field for name, field in schema["properties"].items() if name not in ("commit", "branch")}
    return declared | {"input_schema": schema | {"properties": fields}}


async def _save(task: Task, change: Edit) -> Record:
    """Returns the record as the change left it, without anything that the person saved just after."""
    versions = []

    def remembered(record: Record) -> Record:
        versions.append(change(record))
        return versions[-1]

    await transitions.edit_record(task, remembered)
    late_words.note_own_words(task, versions[-1])
    return versions[-1]


def _keeps_edited_plan(task: Task, edited_plan: str) -> bool:
    """A plan that the person edited wins, unless it is incomplete or they went on to reject it."""
    try:
        _ = Plan(edited_plan).writes
    except MalformedRecord:
        return False
    by_person = any(not clients.is_client(who) for who in _rejecters(task))
    return not by_person or edited_plan != task.ledger.tasks.noted(task.at, "plan_shown")


def _revised(task: Task, record: Record, goal: str, assertions: list[str]) -> Definition:
    definition = Definition(record.section(Section.DEFINITION))
    revised = definition.revised(goal, assertions, task.lines.of(Section.DEFINITION))
    new = {goal_statement(goal), *checklist(assertions)} - set(definition.text.split("\n"))
    task.lines.claim(Section.DEFINITION, "\n".join(new))
    return revised


def readable(call: Call, patterns: list[str]) -> list[str]:
    """The paths that need asking for, as the plan is to spell them."""
    paths = []
    for pattern in filter(globs.leaves, patterns):
        location = _asked_for(call, globs.fixed_part(pattern))
        if privacy.is_hidden(location, keynotes=privacy.named_like_keys(location)):
            raise Refused(f"{pattern} is private, and can never be read. Leave it out.")
        paths.append(call.boundary.show(location))
    return [*filter(globs.leaves, paths), *_skills_in(call, patterns)]


def _skills_in(call: Call, patterns: list[str]) -> list[str]:
    wanted = dict.fromkeys(filter(None, map(skill_paths.name_in, patterns)))
    if unknown := [name for name in wanted if name not in skill_reach.offered(call.task)]:
        raise Refused(f"{unknown[0]} is not among the skills that the brief lists.")
    return list(map(skill_paths.path_of, wanted))


def _skills_at_work(call: Call, checks: list[str]) -> list[str]:
    """A plan names the skills that the model has read or is about to run, even if the model leaves them out."""
    task = call.task
    if not (offered := skill_reach.offered(task)):
        return []
    turn = task.ledger.conversations.turn(task.thread, call.turn)
    commands = [*checks, *(str(block["input"].get("command")) for block in (turn.calls if turn else []))]
    used = skill_paths.used_by("\n".join(commands))
    if not _rejecters(task):  # The person may have said to do without one.
        used += [skill_paths.name_in(str(place)) for place in files_read(task)]
    return [skill_paths.path_of(name) for name in used if name in offered]


def _rejecters(task: Task) -> list[str]:
    return [made.who for made in task.ledger.decisions.made(task.at) if made.command is Command.REJECT]


def _asked_for(call: Call, pattern: str) -> Location:
    """It goes by the spelling alone, so a refusal tells nothing of what another folder holds."""
    return call.boundary.reaching([Location()] if call.boundary.may_ask else []).spelled(pattern)


def writable(call: Call, pattern: str) -> str:
    """The pattern as the plan is to spell it. Saves the person from approving one that would be refused anyway."""
    if pattern.lower().startswith(page_paths.IN_WRITES) and not page_paths.named_in([pattern]):
        raise Refused(f"{pattern} names no page. A slug has only a-z, 0-9 and -, and no wildcard.")
    if (
        pattern.lower().startswith(new_todos.IN_WRITES)
        and not 0 < new_todos.allowed_by([pattern]) <= limits.ADDED_TODOS
    ):
        raise Refused(f"{pattern} needs a number from 1 to {limits.ADDED_TODOS}: the most todos that you may add.")
    if names.is_record(pattern):
        raise Refused(f"{pattern} can never be changed. To add todos, give `{new_todos.IN_WRITES}COUNT`.")
    location = _asked_for(call, pattern)
    if location.within(page_paths.PAGES):
        raise Refused(f"{pattern} is kept for Fabr's pages. To make or change one, give `{page_paths.IN_WRITES}SLUG`.")
    reason = call.boundary.why_fixed(location)
    # Whether a name that ends in `.key` is a presentation or a key is settled when the file is touched.
    if reason or privacy.is_hidden(location, keynotes=privacy.named_like_keys(location)):
        raise Refused(f"{pattern} can never be changed: {reason or 'it is private'}. Leave it out.")
    return globs.checked_in_plan(call.boundary.show(location)) if globs.leaves(pattern) else pattern
