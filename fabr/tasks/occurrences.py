"""Beginning an occurrence of a routine: a task of its own, with a record of its own."""

import hashlib
from collections.abc import Sequence
from datetime import datetime

from fabr.core import names
from fabr.core.cron import read_repeat, slot_of
from fabr.core.errors import FabrError, Unreachable
from fabr.core.protocol import Step, TaskRef
from fabr.core.status import Command, Status
from fabr.core.text import code_span, dollars
from fabr.ledger.events import EventKind
from fabr.ledger.routines import Routine
from fabr.ledger.tasks import OCCURRENCE_OF
from fabr.ledger.watches import Watch
from fabr.records.contract import Contract
from fabr.records.record import ADDED_BY, Record
from fabr.records.sections import Section
from fabr.system.zone import local_zone
from fabr.tasks import launch, person_words, record_edits, record_locator, ticks, transitions
from fabr.tasks.arrivals import handover
from fabr.tasks.task import Task
from fabr.todos import catalog, record_store
from fabr.todos.catalog import Todo
from fabr.workspace.workspace import Workspace


async def begin(workspace: Workspace, ref: TaskRef, due_at: float) -> str | float:
    """Returns what came of it, or the seconds until the next try if the routine's host is out of reach.

    It is safe to repeat, because the occurrence's id follows from its time.
    """
    if not workspace.ledger.routines.get(ref):
        return "skipped: there is no such routine"
    due = datetime.fromtimestamp(due_at, local_zone())
    try:
        await record_edits.notice(workspace, ref)
        async with workspace.record_lock(ref.task):
            task, routine = Task.current(workspace, ref), workspace.ledger.routines.get(ref)
            assert routine
            if not (why_not := _why_not(workspace, routine, due)):
                paths = handover.still_waiting(workspace, ref)
                return f"began {await _begin(task, slot_of(due), slot_of(due), paths)}"
    except (FabrError, OSError) as error:
        task, why_not = Task.current(workspace, ref), str(error)
        if isinstance(error, Unreachable) and task.state.status is Status.SCHEDULED:
            return transitions.report_outage(task, why_not)
    trouble = f"The occurrence of {due:%Y-%m-%d %H:%M} was skipped: {why_not}"
    workspace.ledger.events.add(ref, EventKind.TROUBLE, trouble)
    return f"skipped: see `fabr log {ref.task}`"


async def begin_for(workspace: Workspace, watch: Watch, paths: Sequence[str]) -> bool:
    """For files that have landed. False if they must wait. The id follows from the one before, so a repeat is safe."""
    ledger, ref = workspace.ledger, watch.ref
    if not is_free(workspace, ref):
        return False
    await record_edits.notice(workspace, ref)
    async with workspace.record_lock(ref.task):
        routine, now, waiting = ledger.routines.get(ref), ledger.watches.get(ref), set(ledger.watches.waiting(ref))
        is_as_seen = now and (now.pattern, now.folder) == (watch.pattern, watch.folder) and waiting >= set(paths)
        if not (routine and is_as_seen and is_free(workspace, ref)):
            return False
        await _begin(Task.current(workspace, ref), f"after {routine.occurrence}", None, paths)
    return True


def is_free(workspace: Workspace, ref: TaskRef) -> bool:
    """Whether an occurrence may begin now."""
    routine = workspace.ledger.routines.get(ref)
    return bool(routine and not _why_not(workspace, routine, None))


def _why_not(workspace: Workspace, routine: Routine, due: datetime | None) -> str | None:
    last = workspace.ledger.tasks.get(workspace.ref(routine.occurrence)) if routine.occurrence else None
    if routine.status is not Status.SCHEDULED:
        return f"the routine's status is {routine.status}."
    if due and not routine.cron:
        return "the routine no longer has a `repeat:`."
    if due and (why_not := read_repeat(routine.cron).why_not_at(due, routine.slot or "", routine.started_at or 0)):
        return why_not
    if last and last.status.has_workflow:
        return f"the one before, {last.ref.task}, has not ended."
    return None


async def _begin(routine: Task, seed: str, slot: str | None, paths: Sequence[str]) -> str:
    workspace, ledger, state = routine.workspace, routine.ledger, routine.state
    template, standing = await routine.record(), ledger.routines.standing(routine.ref)
    task_id = names.new_id(hashlib.sha256(f"{routine.ref.key} {seed}".encode()).digest())
    if ledger.tasks.get(workspace.ref(task_id)):
        return task_id
    title = f"{template.title or state.title} {datetime.now():%Y-%m-%d}"
    record = _record_for(routine, template, standing.contract if standing else None, task_id, title)
    # An attempt that crashed may have made the record already.
    made = [todo.location for todo in await catalog.scan(workspace, state.location.source) if todo.id == task_id]
    location = made[0] if made else await record_store.create(workspace, state.location.parent, title, record)
    todo, budget = Todo(location, task_id, title, Status.WORKING), standing.budget if standing else state.budget
    step = Step.EXECUTE if standing else launch.first_step(record)
    with ledger.transaction():
        task = launch.begin(workspace, todo, budget, state.asks, step)
        ledger.tasks.note(task.at, OCCURRENCE_OF, routine.ref.task)
        transitions.choose_model(task, routine.own_model or None)
        ledger.routines.note_occurrence(routine.ref, task_id, slot)
        ledger.added_todos.pass_on(routine.ref.task, task_id)
        person_words.pass_over(task, record)
        for section in (Section.DEFINITION, Section.PLAN):
            task.lines.claim(section, "\n".join(routine.lines.of(section)))
        transitions.decide(task, Command.RUN, f"began this occurrence of {code_span(state.location.name)}.", who="Fabr")
        if template.when:
            handover.give(routine, task, paths)
        if standing:
            writes = ", ".join(standing.contract.plan.writes) or "no files"
            terms = f"it may spend {dollars(budget)} and change {writes}."
            story = f"approved the plan for each time until {standing.until}: {terms}"
            transitions.decide(task, Command.APPROVE, story, contract=standing.contract, who=standing.who)
        routine.tell(EventKind.STORY, f"An occurrence began: {code_span(location.name)}")
    await record_locator.note_place(workspace, task.ref, location)
    await transitions.publish(routine, even_without_record=True)
    return task_id


def _record_for(routine: Task, template: Record, contract: Contract | None, task_id: str, title: str) -> Record:
    record = Record().with_identity(task_id, title).with_status(Status.WORKING)
    record = record.with_field(OCCURRENCE_OF, routine.ref.task).with_machine(routine.workspace.machine)
    if template.added_by:  # Another machine's ledger does not know whose words these are.
        record = record.with_field(ADDED_BY, template.added_by)
    record = record.with_notes(template.notes)
    definition = contract.definition.text if contract else template.section(Section.DEFINITION)
    plan = contract.plan.text if contract else template.section(Section.PLAN)
    return ticks.cleared(record.with_section(Section.DEFINITION, definition).with_section(Section.PLAN, plan))
