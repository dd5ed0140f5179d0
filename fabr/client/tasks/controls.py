"""Starting a task, stopping it, and going on with it."""

import math
from contextlib import suppress
from datetime import date

from fabr.client.tasks import decisions, todos, views, waits
from fabr.client.tasks.guards import allowed, noticed, require_open, start_engine, tidy, typed, with_engine
from fabr.core.cron import after_tick
from fabr.core.errors import FabrError
from fabr.core.memory_entry import Said
from fabr.core.protocol import Step
from fabr.core.status import STOPS, Command, Status
from fabr.core.text import dollars
from fabr.engine import engine
from fabr.ledger.events import EventKind
from fabr.records.record import Record
from fabr.records.sections import Section
from fabr.tasks import checkbox_ticks, launch, person_words, record_locator, routines, ticks, transitions
from fabr.tasks.arrivals import handover
from fabr.tasks.own_lines import CURRENT_STATE_LABELS
from fabr.tasks.task import Task
from fabr.todos import record_store
from fabr.todos.catalog import Todo
from fabr.workspace.person import acting_client, person
from fabr.workspace.workspace import Workspace

_STOP_STORIES = {
    Command.PAUSE: "paused the task.",
    Command.SUSPEND: "suspended the task.",
    Command.COMPLETE: "marked the task done.",
    Command.CANCEL: "cancelled the task.",
}


async def run(
    workspace: Workspace, todo: Todo, say: engine.Say, ask: bool = False, model: str | None = None, yes: bool = False
) -> None:
    """Delegates a todo. If the agent has it already, this only makes sure that the engine runs."""
    todo = await noticed(workspace, todo, typing=False)
    if not _managed(workspace, todo):
        allowed(workspace, todo, Command.RUN)
        await launch.must_wait(workspace, todo)  # One that could never start is refused before the engine starts.
    await start_engine(workspace, say)
    async with workspace.record_lock(todo.id):
        if not (task := _managed(workspace, todo)):
            earlier, budget = views.task_of(workspace, todo), workspace.home.settings.task_budget_usd
            story = "started the task afresh." if earlier else ""
            if acting_client():
                story = story or "started the task."
                if earlier:  # It cannot lift the limits that the person set.
                    budget, ask = min(budget, earlier.state.budget), earlier.state.asks
            waits = await launch.must_wait(workspace, todo)
            task = await _begin(workspace, todo, Command.RUN, story, budget, waits, ask, model=model)
        transitions.choose_model(task, model)
        if ask:
            workspace.ledger.tasks.set_asks(task.ref, True)
        if yes:
            await decisions.approve_in_advance(task)


async def redo(
    workspace: Workspace, todo: Todo, say: engine.Say, hint: str = "", ask: bool = False, model: str | None = None
) -> None:
    """Starts from the first step, with the record and the files as they now are."""
    hint, todo = typed(workspace, hint).strip(), await noticed(workspace, todo)
    allowed(workspace, todo, Command.REDO)
    await start_engine(workspace, say)
    waits = await launch.must_wait(workspace, todo)  # Before the locks, because it may have to ask an SSH host.
    async with workspace.applier.turn(_sources(workspace, todo)), workspace.record_lock(todo.id):
        state = workspace.ledger.tasks.get(workspace.ref(todo.id))
        budget = state.budget if state else workspace.home.settings.task_budget_usd
        story = _with_words("asked for the task to be done again", hint)
        await _begin(
            workspace, todo, Command.REDO, story, budget, waits, ask or bool(state and state.asks), hint, model=model
        )


async def stop(workspace: Workspace, todo: Todo, command: Command) -> None:
    """Pauses, suspends, completes or cancels. It needs no engine.

    A plain todo that repeats is not ended by `complete`, but moves on from the due day that the caller saw.
    """
    seen_due, todo, status = todo.due, await noticed(workspace, todo), STOPS[command]
    async with workspace.record_lock(todo.id):
        task = views.task_of(workspace, todo)
        if views.status_of(workspace, todo) != status or todo.duplicate_of or views.is_elsewhere(workspace, todo):
            allowed(workspace, todo, command)
        if command is Command.COMPLETE and todo.repeat and views.status_of(workspace, todo) == Status.TODO:
            await save(workspace, todo, lambda record: _moved_on(record.with_identity(todo.id, todo.title), seen_due))
            return
        if not task or not task.state.status.is_unfinished or views.is_elsewhere(workspace, todo):
            # A record that was made by hand gets its id now, so that the id shown in lists keeps working.
            await save(workspace, todo, lambda record: record.with_identity(todo.id, todo.title).with_status(status))
            if task:
                transitions.dismiss_failure(task)
            task = None
        elif task.state.status is not status:
            transitions.stop(task, command, _STOP_STORIES[command])
    if task:
        # Let a file change that is under way finish first, so that the record lists it.
        with suppress(FabrError):  # If its host is out of reach, the watcher does this later.
            async with workspace.applier.turn(_sources(workspace, todo)):
                await transitions.publish(task, even_without_record=True)
    if command is Command.COMPLETE:
        await checkbox_ticks.after_complete(workspace, workspace.ref(todo.id))
    await tidy(workspace, todo)


def _moved_on(record: Record, seen_due: date | None) -> Record:
    if not record.repeat or record.due != seen_due:  # Another tick came first.
        return record
    try:
        repeat, due = after_tick(record.repeat_as_typed, record.due, date.today())
    except (OverflowError, ValueError):
        raise FabrError(f"`{record.repeat_as_typed}` has no next date", "Change its repeat or its due date.") from None
    record = record if repeat == record.repeat_as_typed else record.with_field("repeat", repeat)
    return record.with_field("due", due).checked()


async def dismiss(workspace: Workspace, todo: Todo) -> None:
    """Takes a failed task out of the inbox, and leaves it failed. It needs no engine."""
    async with workspace.record_lock(todo.id):
        if (status := views.status_of(workspace, todo)) != Status.FAILED:
            raise FabrError(f"The task's status is {status}", "Only a failed task can be dismissed.")
        task = views.delegated(workspace, todo)
        with workspace.ledger.transaction():
            transitions.dismiss_failure(task)
            task.tell(EventKind.STORY, f"{person()} dismissed the failure.")


async def resume(
    workspace: Workspace,
    todo: Todo,
    say: engine.Say,
    budget: float | None = None,
    hint: str = "",
    take_over: bool = False,
    gate: str | None = None,
    model: str | None = None,
) -> None:
    if budget is not None and not (math.isfinite(budget) and budget > 0):
        raise FabrError(f"A budget of {budget} makes no sense", "Give a sum in dollars, such as 10.")
    hint, todo = typed(workspace, hint).strip(), await noticed(workspace, todo)
    require_open(workspace, todo, gate)
    takes_over = take_over and views.is_elsewhere(workspace, todo)
    if not takes_over:
        allowed(workspace, todo, Command.RESUME)
    story = "resumed the task" + (f" with a budget of {dollars(budget)}" if budget else "")
    async with with_engine(workspace, todo, say):
        if takes_over:
            await _take_over(workspace, todo, model)
        else:
            require_open(workspace, todo, gate)
            allowed(workspace, todo, Command.RESUME)
        task = Task.current(workspace, workspace.ref(todo.id))
        transitions.choose_model(task, model)
        is_unbegun = task.state.status is Status.SUSPENDED and task.at.step is Step.GATHER
        await _go_on(task, story, budget, hint, queues=is_unbegun and await launch.must_wait(workspace, todo))


async def _go_on(task: Task, story: str, budget: float | None, hint: str, queues: bool) -> None:
    """If the task waits for some other decision, this leaves it waiting and only wakes its workflow."""
    was, gate = task.state.status, task.open_gate
    gate = gate if gate and Command.RESUME in waits.kind_of(task, gate).commands else None
    if was is Status.SUSPENDED:
        await task.record()  # It must be there, and readable.
    is_routine = task.ledger.routines.get(task.ref) and task.at.step is Step.CLOSE  # Its Plan is for later occurrences.
    if budget and (was is Status.SUSPENDED or is_routine or not task.approved):
        # Approving takes the budget from the Plan, so a new budget must be written there.
        saved = await task.live.save(lambda record: task.lines.with_plan(record, lambda plan: plan.with_budget(budget)))
        routines.follow(task, saved)
    await person_words.keep(task, Said.HINT, hint)
    with task.ledger.transaction():
        if budget:
            task.ledger.tasks.set_budget(task.ref, budget)
        if was is Status.SUSPENDED:
            transitions.rewind(task)
        is_news = gate or budget or hint or not was.may_run_activities
        transitions.decide(task, Command.RESUME, _with_words(story, hint) if is_news else "", gate, hint)
        transitions.set_status(task, Status.QUEUED if queues else task.gated_status)
    await transitions.publish(task, even_without_record=True)


async def _take_over(workspace: Workspace, todo: Todo, model: str | None) -> None:
    """Goes on from what the record holds. An approval on the other machine does not count here."""
    record = await record_store.read(workspace, todo.location)
    step = launch.first_step(record)
    story = f"took the task over from {todo.machine}."
    waits = step is Step.GATHER and await launch.must_wait(workspace, todo)
    task = await _begin(
        workspace, todo, Command.RUN, story, workspace.home.settings.task_budget_usd, waits, step=step, model=model
    )
    stale = [line for line in record.section(Section.EXECUTION).split("\n") if line.startswith(CURRENT_STATE_LABELS)]
    task.lines.claim(Section.EXECUTION, "\n".join(stale))
    person_words.pass_over(task, record)


async def _begin(
    workspace: Workspace,
    todo: Todo,
    command: Command,
    story: str,
    budget: float,
    waits: bool,
    ask: bool = False,
    hint: str = "",
    step: Step = Step.GATHER,
    model: str | None = None,
) -> Task:
    """The record is saved first, because a `done` left in it would end the task at once."""

    def begun(record: Record) -> Record:
        record = record.with_identity(todo.id, todo.title).with_status(Status.WORKING)
        record = ticks.cleared(record) if record.machine else record  # They are from an earlier run.
        is_ours = record.machine and not workspace.is_other(record.machine)
        return record.with_machine(record.machine if is_ours else workspace.machine)

    todo = await todos.reread(workspace, todo)
    is_known, found = views.task_of(workspace, todo), await record_store.read(workspace, todo.location)
    there = await handover.already_there(workspace, todo.location.parent, found.when) if found.when else None
    record = await save(workspace, todo, begun)
    with workspace.ledger.transaction():
        workspace.ledger.added_todos.mark(record)  # It may be a copy, or come from another machine.
        task = launch.begin(workspace, todo, budget, ask, step)
        if not is_known:  # An editor or git may bring back the text from before the run.
            workspace.ledger.revisions.add(task.ref, found)
            workspace.ledger.revisions.add(task.ref, record)
        if workspace.is_other(found.machine) or (found.machine and not is_known):
            task.lines.inherit(task.at, record)
        transitions.choose_model(task, model)
        transitions.decide(task, command, story, text=hint)
        handover.begin(task, there)
        routines.follow(task, record)
        if waits:
            transitions.set_status(task, Status.QUEUED)
    await record_locator.note_place(workspace, task.ref, todo.location)
    await person_words.keep(task, Said.HINT, hint)
    if waits:
        await transitions.publish(task)
    return task


async def save(workspace: Workspace, todo: Todo, edit: record_store.Edit) -> Record:
    """The caller holds the task's lock."""
    task = views.task_of(workspace, todo)
    is_live = task and not views.is_elsewhere(workspace, todo)
    return await (task.live.save(edit) if task and is_live else record_store.save(workspace, todo.location, edit))


def _sources(workspace: Workspace, todo: Todo) -> set[str]:
    return {todo.location.source, *workspace.ledger.journal.sources(workspace.ref(todo.id))}


def _managed(workspace: Workspace, todo: Todo) -> Task | None:
    task = views.task_of(workspace, todo)
    return task if task and task.state.status.is_managed else None


def _with_words(story: str, hint: str) -> str:
    return f"{story}: {hint}" if hint else f"{story}."
